"""What every service promises, tried with a month of seeded random calls on its starting rows."""

import re
from collections import defaultdict

import pytest
from jsonschema import Draft202012Validator
from months import Month

from worldsim import Refusal
from worldsim.actions.registry import load_service, service_names


@pytest.fixture(scope="module", params=service_names())
def month(request, tmp_path_factory):
    played = Month(request.param, tmp_path_factory.mktemp("contract") / "world.db")
    yield played
    played.root.close()


@pytest.mark.parametrize("name", service_names())
def test_schemas_are_valid_and_described(name):
    service = load_service(name)
    assert service.description
    for action in service.actions.values():
        Draft202012Validator.check_schema(action.arguments.json_schema())
        assert re.fullmatch(r"[a-z0-9_]{1,64}", action.tool_name) and action.description


def test_random_calls_reach_most_actions(month):
    events = month.fork.at().events
    worked = {(event.via or {}).get("kind", event.kind) for event in events if not event.error}
    missed = [each.name for each in month.actions() if each.name not in worked]
    assert len(missed) <= len(month.actions()) / 2, missed


def test_reads_and_refusals_change_nothing(month):
    caller = month.caller()
    for action in month.actions():
        before = month.fork.at()
        answer = month.try_(action.name, caller.arguments(action))
        if isinstance(answer, Refusal) or not action.writes:
            others = [e for e in month.fork.at().events[len(before.events) :] if e.actor != "agent"]
            after = month.fork.at()
            assert others or all(after[name] == before[name] for name in after.collections)
    for event in month.fork.at().events:
        action = month.services.actions.get(event.kind)
        assert not event.changes or (not event.error and (action is None or action.writes))


def test_every_record_fits_its_type(month):
    for event in month.fork.at().events:
        for change in event.changes:
            if change.record and change.collection in month.services.collections:
                month.services.collections[change.collection].convert(change.record._values)


def test_paging_returns_each_record_once(month, every_page):
    caller = month.caller()
    for action in month.actions():
        for _ in range(4 if "cursor" in action.arguments.shape and not action.writes else 0):
            args = caller.arguments(action, odd=False)
            args.pop("limit", None)
            whole = month.try_(action.name, args | {"limit": 100})
            if not isinstance(whole, Refusal) and whole["next"] is None:
                assert every_page(month.fork, action.name, **args) == whole["items"], action.name
                assert all(whole["items"].count(item) == 1 for item in whole["items"]), action.name


def test_the_agent_is_shown_only_what_its_persona_may_see(month):
    for event in month.fork.at().events:
        views = [month.fork.at(f"event {event.seq - n}") for n in (0, 1)] if event.shown else []
        for name, id, _ in event.shown:
            versions = [(record, view) for view in views if (record := view.get(name, id))]
            seen = (month.is_visible(name, *version) for version in versions)
            assert not versions or any(seen), (event.kind, name, id)


def test_a_hidden_record_looks_like_a_missing_one(month):
    view, caller, hidden = month.fork.at(), month.caller(), defaultdict(list)
    for name in month.service.collections:
        for record in view[name]:
            hidden[record.id].append(not month.is_visible(name, record, view))
    ids = [id for id, flags in hidden.items() if all(flags)]
    for action in (each for each in month.actions() if "id" in each.arguments.shape):
        args = caller.arguments(action, odd=False)
        missing = month.try_(action.name, args | {"id": "no-such-record"})
        for id in ids[:6] if isinstance(missing, Refusal) else ():
            answer = month.try_(action.name, args | {"id": id})
            assert isinstance(answer, Refusal), (action.name, id)
            assert (answer.code, answer.field) == (missing.code, missing.field), (action.name, id)


def test_what_takes_money_is_marked(month):
    for event in month.fork.at().events:
        for name, _, op, record in event.changes if event.actor == "agent" else ():
            if (name, op) == ("bank.transactions", "create") and record.amount.startswith("-"):
                assert "spends" in month.services.actions[event.kind].marks, event.kind


def test_random_calls_replay_identically(month):
    assert month.fork.replay().divergence is None
    assert month.fork.verify().intact
