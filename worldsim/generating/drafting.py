"""Asking a model for a new storyline, and what such a storyline may hold."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from worldsim.actions.registry import Services
from worldsim.errors import BadInput, shorten
from worldsim.generating.composing import Composition
from worldsim.generating.documents import truth_of
from worldsim.generating.library import Library
from worldsim.generating.prose import Question
from worldsim.generating.templates import read_template
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import Location

_MANUAL = Path(__file__).with_name("storylines.md")  # A link to the manual's page.
_ACTION = re.compile(r"(?!shell\.|android\.)\w+\.\w+")
# Keys that would run code, read the disk or call a model: anywhere, or under this key of a task.
_FORBIDDEN = {"python": None, "file": None, "judge": None, "folder": "files", "model": "people"}

_INSTRUCTIONS = """\
You write storylines for worldsim, which simulates one invented person's digital life. Its manual \
and the actions that a step can call follow.

Write one new storyline that suits the persona whom you are given, in their language, unlike \
those that exist. It unfolds over days and across services, names its `facts`, and has at least \
one task with a solution that reads its evidence and whose every write a check notices. Invent \
no real company or address. Name no Python, file, model or shell command.

Answer with one YAML file and nothing else. Its only key is `storylines`."""


def draft_question(
    composition: Composition, library: Library, number: int, earlier: Sequence[str]
) -> Question:
    """`earlier` names the drafts so far."""
    life, truth = composition.life, truth_of(composition)
    actions = "\n".join(_signatures(Services(composition.services)))
    manual = _MANUAL.read_text(encoding="utf-8")
    wish = {
        "draft": number,
        "persona": truth["persona"],
        "roles": sorted({tie["role"] for tie in truth["circle"]}),
        "traits": [name for name in life.traits if life.has(name, life.frame.start)],
        "lists of words": sorted(life.words),
        "storylines that exist": [*library.storylines, *earlier],
    }
    system = f"{_INSTRUCTIONS}\n\n{manual}\n# Actions\n\n{actions}"
    return Question(f"draft-{number}", system, json.dumps(wish, ensure_ascii=False))


def _signatures(services: Services) -> Iterator[str]:
    for action in services.actions.values():
        names = [name for name in action.arguments.shape if "." not in name]
        if _ACTION.fullmatch(action.name) and action.offer == "listed" and "file" not in names:
            optional = action.arguments.defaults
            arguments = ", ".join(name + "?" * (name in optional) for name in names)
            yield f"{action.name}({arguments}), by {action.who}"


def check_draft(source: Source, taken: Sequence[str]) -> str:
    """Gives the storyline's name. Raises BadInput, before anything of the draft has run."""
    document = source.document
    storylines = document.get("storylines") if isinstance(document, dict) else None
    if not isinstance(storylines, dict) or len(storylines) != 1 or len(document) != 1:
        raise BadInput(f"{source.where(())}: a draft holds one storyline, and nothing else")
    [name] = storylines
    if name in taken:
        raise BadInput(f"{source.where(('storylines', name))}: the name {name} is taken")
    if problems := list(_beyond_the_world(source, document, ())):
        raise BadInput(*problems)
    return str(name)


def _beyond_the_world(source: Source, value: Any, location: Location) -> Iterator[str]:
    """Every wording and choice is read, since another seed may draw it."""
    if isinstance(value, list):
        for number, item in enumerate(value):
            yield from _beyond_the_world(source, item, (*location, number))
    elif isinstance(value, dict):
        for key, item in value.items():
            inside = (*location, key)
            if key in _FORBIDDEN and _FORBIDDEN[key] in (None, *location):
                yield f"{source.where(inside)}: a draft may not name a `{key}`"
            elif _could_be_any_word(key):
                yield f"{source.where(inside)}: a draft spells out a key such as {shorten(key)!r}"
            elif key == "do" and not _ACTION.fullmatch(str(item)):
                yield f"{source.where(inside)}: a draft may not do {shorten(str(item))!r}"
            else:
                yield from _beyond_the_world(source, item, inside)


def _could_be_any_word(key: str) -> bool:
    """A key is filled in as text is. A path keeps its slash or dot, however it is filled."""
    try:
        parts = read_template(key)
    except ValueError:
        return True
    fixed = [part for part in parts if isinstance(part, str)]
    return len(fixed) < len(parts) and not re.search("[/.]", "".join(fixed))
