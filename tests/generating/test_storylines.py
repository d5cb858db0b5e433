"""Each bundled storyline, and each routine that has tasks, told alone in each language."""

import json

import pytest

import worldsim
from worldsim.api.generation.growing import Job, compose, grow
from worldsim.generating.library import load_library
from worldsim.generating.model import Persona
from worldsim.generating.recipes import Recipe

LIBRARY = load_library()
FRAGMENTS = {
    **LIBRARY.storylines,
    **{n: e for n, e in LIBRARY.routines.items() if e.fragment.tasks},
}


def suited(name, language):
    """A recipe whose persona the fragment suits."""
    suits = FRAGMENTS[name].fragment.suits
    occupations = [
        key for key, each in LIBRARY.occupations.items() if {key, *each.traits} & set(suits)
    ]
    persona = Persona(language=language, occupation=next(iter(occupations), None))
    days = 100 if name in LIBRARY.storylines else 21
    for seed in range(30):
        recipe = Recipe(seed, days, persona=persona, conflicts=1, only=(name,))
        composition = compose(recipe)
        if composition.storylines or composition.routines:
            return recipe
    pytest.fail(f"{name} is never told: {composition.passed_over}")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", FRAGMENTS)
def test_it_adds_up_and_its_tasks_prove_themselves(name, language, tmp_path):
    job = Job(suited(name, language), tasks=100)
    grow(job, tmp_path)

    truth = json.loads((tmp_path / job.truth).read_bytes())
    assert truth["refused"] == []
    with worldsim.open(tmp_path / job.world) as world:
        assert world.audit().findings == []
    assert truth["set_aside"] == []
    derived = " ".join(task["file"] for task in truth["tasks"])
    missing = [task for task in FRAGMENTS[name].fragment.tasks if f"-{task}.yaml" not in derived]
    assert missing == [], truth["passed_over"]
    if name in LIBRARY.storylines:
        storyline, told = FRAGMENTS[name].fragment, truth["storylines"][0]
        assert told["facts"].keys() == storyline.facts.keys() != set()
        assert len(told["conflicts"]) == len(storyline.conflicts)
