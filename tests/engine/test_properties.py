"""The engine's promises, tried on random scenarios with random agents."""

import random
from collections import defaultdict
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from engine.stories import (
    LABELS,
    WORDS,
    agent_making,
    moves,
    patches,
    stories,
    times,
    with_ids,
)
from helpers import ME, scenario
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import worldsim

agents = st.just("solution") | moves.map(agent_making)


def examples(count):
    # Shrinking a whole scenario takes minutes. Add Phase.shrink when there is a failure to study.
    return settings(max_examples=count, phases=[Phase.generate])


@contextmanager
def played(story, agent):
    with TemporaryDirectory() as folder:
        path = Path(folder, "world.db")
        result = worldsim.run(story, agent, path)
        assert result.problem is None
        with worldsim.open(path) as world:
            yield world


def any_event(data, world, first=1):
    return data.draw(st.sampled_from(range(first, world.at().seq + 1)))


def drive(fork, moves):
    """Make the moves by hand, on any record that exists."""
    for action, args in moves:
        view = fork.at()
        ids = {
            "mail": [copy.message for copy in view["mail.copies"] if copy.owner == ME],
            "task": [task.id for task in view["todo.tasks"]],
            "meeting": [meeting.id for meeting in view["calendar.events"]],
        }
        with suppress(worldsim.Refusal):
            if action == "clock.wait":
                fork.advance(args.get("until", "10m"))
            else:
                fork.call(action, **with_ids(args, ids))


def family(data, world):
    """The run, a fork of it, a fork of that and so on, and a sibling; each goes its own way."""
    line = [world]
    for depth, parent in enumerate([0, 1, 2, 1]):
        patch = data.draw(st.none() | patches(f"patch-{depth}"))
        line.append(line[parent].fork(any_event(data, line[parent]), patch=patch))
        drive(line[-1], data.draw(moves))
    drive(line[1], data.draw(moves))  # A parent's later writes must not show through.
    return line


def folds(world):
    """After each event, the state that plain dictionaries give."""
    state = defaultdict(dict)
    for event in world.events():
        for collection, key, op, record in event.changes:
            if op == "delete":
                del state[collection][key]
            else:
                state[collection][key] = record.to_json()
        yield event, state


def all_pages(view, action, **args):
    page = view.call(action, limit=3, **args)
    ids = [item["id"] for item in page["items"]]
    while page["next"]:
        page = view.call(action, limit=3, cursor=page["next"], **args)
        ids += [item["id"] for item in page["items"]]
    return ids


def assert_indexes_agree(view, state):
    copies = [copy for copy in state["mail.copies"].values() if copy["owner"] == ME]
    copies.sort(key=lambda copy: datetime.fromisoformat(copy["date"]))
    for label in LABELS:
        if label != "work" or f"{ME}:work" in state["mail.labels"]:
            expected = [
                copy["message"]
                for copy in reversed(copies)
                if label in copy["labels"] and ("trash" in copy["labels"]) == (label == "trash")
            ]
            assert all_pages(view, "mail.list", label=label) == expected, (view, label)
    kept = [copy["message"] for copy in reversed(copies) if "trash" not in copy["labels"]]
    assert all_pages(view, "mail.list", label="all") == kept
    for word in WORDS:
        messages = [state["mail.messages"][key] for key in kept]
        expected = [m["id"] for m in messages if word in f"{m['subject']} {m['body']}"]
        assert all_pages(view, "mail.search", query=word) == expected
    for status, flags in {"open": [False], "done": [True], "all": [False, True]}.items():
        tasks = state["todo.tasks"].values()
        expected = [task["id"] for task in tasks if task["owner"] == ME and task["done"] in flags]
        assert all_pages(view, "todo.list_tasks", status=status) == expected


@examples(8)
@given(stories(), st.data())
def test_a_view_and_its_indexes_equal_a_fold_of_the_log_on_forks_of_forks(story, data):
    with played(story, "solution") as world:
        for branch in family(data, world):
            for event, state in folds(branch):
                view = branch.at(event.seq)
                for name in view.collections:
                    assert [record.to_json() for record in view[name]] == [*state[name].values()]
                if any(change.op != "create" for change in event.changes) or event.seq % 5 == 0:
                    assert_indexes_agree(view, state)


def churn(chance, count):
    """Moves that keep taking a few records in and out of the indexes."""
    for _ in range(count):
        mail, task = ("mail", chance.randrange(10)), ("task", chance.randrange(10))
        labels = {"add": [chance.choice(LABELS)], "remove": [chance.choice(LABELS)]}
        yield "mail.label", {"id": mail, **labels}
        yield chance.choice(["todo.complete_task", "todo.reopen_task"]), {"id": task}


@pytest.mark.parametrize("seed", range(2))
def test_indexes_equal_a_fold_where_many_entries_open_and_close(seed):
    chance = random.Random(seed)
    mail = {"sender": "ivo", "to": ["me"], "subject": "lunch", "body": "", "date": "start - 1d"}
    records = {"mail.messages": [mail] * 8, "todo.tasks": [{"title": "Sweep"}] * 8}
    with played(scenario(records=records), "idle") as world:
        branch = world.fork("start")
        for _ in range(3):
            drive(branch, churn(chance, 25))
            parent, branch = branch, branch.fork(branch.at().seq - chance.randrange(20))
        for event, state in folds(parent):
            assert_indexes_agree(parent.at(event.seq), state)


@examples(15)
@given(stories(), st.data())
def test_every_branch_replays_identically_and_the_file_verifies(story, data):
    with played(story, "solution") as world:
        taken_over = world.fork(any_event(data, world))
        taken_over.run(agent_making(data.draw(moves)))
        for branch in [*family(data, world), taken_over]:
            replay = branch.replay()
            assert (replay.divergence, replay.hash) == (None, branch.hash)
        assert world.verify(deep=True).problems == []


@examples(25)
@given(stories(), agents, st.data())
def test_a_fork_at_any_event_or_time_ends_on_the_same_hash(story, agent, data):
    with played(story, agent) as world:
        branch = world
        for _ in range(4):
            for position in (any_event(data, branch), any_event(data, branch), data.draw(times)):
                fork = branch.fork(position)
                assert fork.run(agent).hash == world.hash, position
            branch = fork


@examples(20)
@given(stories(), agents, patches("patch"), st.data())
def test_a_patch_is_inherited_by_later_forks_and_not_by_earlier_ones(story, agent, patch, data):
    with played(story, agent) as world:
        position = any_event(data, world)
        patched = world.fork(position, patch=patch)
        patched.run(agent)
        [note] = patched.events(kind="world.patch")
        assert world.fork(position, patch=patch).run(agent).hash == patched.hash != world.hash
        assert patched.fork(note.seq - 1).run(agent).hash == world.hash
        for _ in range(3):
            later = any_event(data, patched, first=note.seq)
            assert patched.fork(later).run(agent).hash == patched.hash, later


def consequences(world):
    return [
        (event.time, event.actor, event.kind, event.args, event.result, event.changes)
        for event in world.events()
        if event.kind != "mail.list_labels"
    ]


@examples(25)
@given(stories(), moves, st.sets(st.integers(0, 5), min_size=1))
def test_an_extra_read_changes_no_id_time_or_record(story, moves, extra_reads):
    with (
        played(story, agent_making(moves)) as plain,
        played(story, agent_making(moves, extra_reads)) as curious,
    ):
        assert consequences(curious) == consequences(plain)
        assert plain.diff(against=curious) == []
