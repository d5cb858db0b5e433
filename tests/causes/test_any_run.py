"""However a solution is mangled, each failed check gets an explanation that holds together."""

from copy import deepcopy
from random import Random

import pytest
from causes.planting import CASES, Case

MANGLINGS = 12


def mangled(solution, random):
    """Steps are dropped, repeated and moved, and their arguments spoiled."""
    script = deepcopy(solution)
    for _ in range(random.randint(1, 4)):
        one = random.randrange(len(script))
        match random.choice(["drop", "repeat", "hasten", "delay", "spoil"]):
            case "drop" if len(script) > 1:
                del script[one]
            case "repeat":
                script[one:one] = deepcopy([script[one]] * random.choice([1, 6]))
            case "hasten":
                script[one].pop("at", None)
            case "delay":
                script = [
                    without(call, "at") if place > one else call
                    for place, call in enumerate(script)
                ]
                script[one]["at"] = "end - 5m"
            case "spoil":
                for name in {"id", "body", "title", "text"} & set(script[one].get("with", ())):
                    script[one]["with"][name] = "something else"
    return [without(call, "id") for call in script]


def without(call, key):
    return {name: value for name, value in call.items() if name != key}


@pytest.mark.parametrize("name", CASES)
def test_each_failed_check_is_explained_and_can_be_forked(name, tmp_path):
    case, random, explained = Case(name, tmp_path), Random(name), 0
    case.good.close()
    for _ in range(MANGLINGS):
        script = mangled(case.solution, random)
        result, world = case.play(case.scenario, script)
        with world:
            found = world.why(trust=True)
            assert [e.check for e in found] == [c.id for c in result.checks if c.passed is False]
            for each in found:
                assert all(1 <= seq <= result.events for seq in each.events), each
                assert each.cause == "unknown" or each.decisive in each.events, each
                assert "None" not in each.summary, each
                if each.fork_at is not None:
                    assert world.fork(each.fork_at, trust=True).at().seq >= 1
            explained += len(found)
    assert explained > 0
