"""One scenario, however it is saved or built, gives one history."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import yaml
from helpers import MOVED_REVIEW, call, scenario, step

import worldsim
from worldsim import Check, Scenario, Step

GOOD = MOVED_REVIEW.read_text(encoding="utf-8")
HEAD = GOOD[: GOOD.index("timeline:")]


def hash_of(given):
    return worldsim.run(given, "solution").hash


def titles_in(path):
    worldsim.run(path, "idle", "run.db")
    with worldsim.open("run.db") as world:
        return [task.title for task in world.at("end")["todo.tasks"]]


@pytest.mark.parametrize(
    "content",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.replace("\n", "\r\n").encode(),
        GOOD.replace("2026-03-02 08:00", '"2026-03-02 08:00"').encode(),
        GOOD.replace("2026-03-02 08:00", "2026-03-02T07:00:00Z").encode(),
        GOOD.replace("day 1 09:00", "Day 1 9:00").encode(),
        GOOD.replace("silent: true", "silent: yes").encode(),
        GOOD.replace("to: [me]", "to: me").encode(),
        f"---\nformat: 1\nrecords:\n{GOOD}...\n".encode(),
    ],
    ids=["bom", "utf-16", "crlf", "quoted", "utc", "Day", "yes", "single", "markers"],
)
def test_another_spelling_gives_the_same_hash(content):
    Path("other.yaml").write_bytes(content)
    assert hash_of("other.yaml") == hash_of(MOVED_REVIEW)


def test_json_with_sorted_keys_and_escapes_reads_as_the_same_values():
    keys = scenario(
        records={"todo.tasks": [{"title": "茶 🍵"}], "contacts.contacts": [{"name": "Ivo"}]},
        solution=[],
    )
    Path("s.json").write_text(json.dumps(keys, sort_keys=True, indent="\t"))
    assert hash_of("s.json") == hash_of(keys)


def test_text_stays_as_it_was_typed():
    typed = [
        "no",
        "09:30",
        "007",
        "+4930123",
        "1.10",
        "1e3",
        "2026-03-02",
        "12",
        "季度预算",
        "مرحبا",
    ]
    rows = "".join(f"    - title: {text}\n" for text in typed)
    Path("s.yaml").write_text(f"{HEAD}records:\n  todo.tasks:\n{rows}", encoding="utf-8")
    assert titles_in("s.yaml") == typed


def test_anchors_and_merges_share_parts_of_steps():
    Path("s.yaml").write_text(
        f"{HEAD}timeline:\n"
        "  - &chore {at: start, do: todo.create_task, with: {title: a}}\n"
        "  - {<<: *chore, with: {title: b}}\n"
    )
    assert titles_in("s.yaml") == ["a", "b"]


def test_models_dicts_and_a_saved_file_give_one_history():
    keys = scenario(solution=[call("todo.list_tasks")])
    built = Scenario(
        **keys | {"start": datetime(2026, 3, 2, 7, tzinfo=UTC)},
        timeline=[
            Step(
                every=timedelta(hours=hours),
                from_="day 2",
                if_={"exists": "todo.tasks", "count": 0},
                do="mail.send",
                with_={"to": ("ivo",)},
            )
            for hours in (10, 20)
        ],
        checks=[Check(id="sent", did="mail.send", by="me", count=13)],
    )
    gate = {"from": "day 2", "if": {"exists": "todo.tasks", "count": 0}}
    plain = [{"every": every, **gate, **call("mail.send", to="ivo")} for every in ("10h", "20h")]
    built.save("saved.yaml")
    assert hash_of(built) == hash_of("saved.yaml") == hash_of(keys | {"timeline": plain})
    assert worldsim.run("saved.yaml").score == 1
    assert "with" in yaml.safe_load(Path("saved.yaml").read_text())["timeline"][0]


def test_saving_keeps_text_that_looks_like_something_else():
    titles = ["true", "nULL", "~", "1.0", "a: b #c", "two\nlines ", "\x85", "陈 🍵", "<<"]
    Scenario(**scenario(records={"todo.tasks": [{"title": t} for t in titles]})).save("s.yaml")
    assert titles_in("s.yaml") == titles


def test_a_mistake_in_python_is_named_by_its_path(refusal):
    timeline = [{"at": "start", "tell": "x"}, step("start", "ivo", "mail.send", to=["lenna"])]
    message = refusal(timeline=timeline)
    assert "timeline[1].with.to[0]" in message
    assert "did you mean 'lena'" in message


def test_a_value_that_no_file_could_hold_is_refused(refusal):
    assert "cannot hold a set" in refusal(tools={"mail.send"})
