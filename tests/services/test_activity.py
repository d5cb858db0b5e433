import re
from pathlib import Path

import pytest
import yaml
from helpers import named, step

import worldsim
from worldsim.kernel import log

SERVICES = ["activity", "mail", "todo"]
ROWS = {"activity.entries": [{"time": "start - 40d", "service": "maps", "text": "Way to Ghent"}]}
TIMELINE = [
    named("chore", step("day 1 09:00", "me", "todo.create_task", title="Pack")),
    step("day 1 09:00", "me", "activity.note", service="web", text="Searched: ferry times"),
    step("day 1 09:00", "me", "mail.send", to="ivo", subject="Trip", body="So. " * 99 + "Ferry!"),
    step("day 2 09:00", "me", "todo.delete_task", id="$chore"),
    step("day 4 09:00", "me", "activity.note", text="Still to come"),
]
HIDDEN = [
    step("day 1 09:00", "me", "activity.note", text="Hush") | {"silent": True},
    step("day 1 09:00", "me", "todo.create_task", title="Gift") | {"silent": True},
    step("day 1 09:00", "ivo", "mail.send", to="lena", subject="Gossip"),
    step("day 1 10:00", "me", "mail.trash", id="refused"),
    step("day 1 11:00", "me", "mail.list") | {"if": {"did": "mail.send"}},
]


@pytest.fixture
def on_day_3(live):
    def fork(timeline=TIMELINE):
        world = live(services=SERVICES, records=ROWS, timeline=timeline)
        world.advance("day 3")
        return world

    return fork


def pages(world, **args):
    found = [world.call("activity.list", **args)]
    while found[-1]["next"]:
        found.append(world.call("activity.list", **args, cursor=found[-1]["next"]))
    return found


def beginnings(world, **args):
    return [item["text"][:12] for page in pages(world, **args) for item in page["items"]]


@pytest.mark.parametrize("limit", [1, 2, 20])
def test_it_lists_what_the_persona_did_newest_first(on_day_3, limit):
    world = on_day_3()
    world.call("todo.create_task", title="The agent's own")
    assert beginnings(world, limit=limit) == [
        "Deleted task",
        'Sent mail "T',
        "Searched: fe",
        "Created task",
        "Way to Ghent",
    ]
    assert world.replay().identical


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ({"service": "Web"}, ["Searched: fe"]),
        ({"query": "FERRY"}, ['Sent mail "T', "Searched: fe"]),
        ({"query": "pack -deleted"}, ["Created task"]),
        ({"query": '"to ghent" OR times'}, ["Searched: fe", "Way to Ghent"]),
        ({"start": "day 2 09:00", "end": "end"}, ["Deleted task"]),
        ({"end": "day 1 09:00"}, ["Way to Ghent"]),
        ({"start": "day 4"}, []),
    ],
)
def test_filters(on_day_3, args, expected):
    assert beginnings(on_day_3(), limit=1, **args) == expected


def test_hidden_steps_leave_no_trace_even_in_a_cursor(on_day_3):
    def seen(timeline):
        found = pages(on_day_3(timeline), limit=1)
        return [(page["next"], page["items"][0] | {"record": None}) for page in found]

    assert seen([*TIMELINE[:2], *HIDDEN, *TIMELINE[2:]]) == seen(TIMELINE)


@pytest.mark.parametrize(
    ("action", "args", "code"),
    [
        ("activity.list", {"cursor": "12"}, "invalid"),
        ("activity.list", {"start": "day 2", "end": "day 1"}, "invalid"),
        ("activity.note", {"text": "Forged"}, "forbidden"),
    ],
)
def test_refusals(on_day_3, action, args, code):
    with pytest.raises(worldsim.Refusal) as refusal:
        on_day_3().call(action, **args)
    assert refusal.value.code == code


def test_a_row_cannot_lie_in_the_future(play):
    with pytest.raises(worldsim.BadInput, match="after the start"):
        play(services=SERVICES, records={"activity.entries": [{"time": "day 2", "text": "Soon"}]})


def test_a_recent_page_reads_little_of_a_long_log(play, monkeypatch):
    often = {"every": "5m", "do": "activity.note", "with": {"text": "Tick"}}
    view = play(services=SERVICES, timeline=[often])[1].at("end")
    decoded, decode = [], log.decode_event
    monkeypatch.setattr(log, "decode_event", lambda body: decoded.append(body) or decode(body))
    assert len(view.call("activity.list")["items"]) == 20
    assert view.seq > 1_000 and 20 <= len(decoded) < 60


def test_the_manuals_example(play):
    page = (Path(__file__).parents[2] / "docs" / "services.md").read_text(encoding="utf-8")
    keys, rest = re.search(r"## Activity.*?```yaml\n(.*?)```(.*)", page, re.DOTALL).groups()
    items = play(**yaml.safe_load(keys))[1].at("end").call("activity.list")["items"]
    rows = [f"| `{item['time']}` | `{item['service']}` | `{item['text']}` |" for item in items]
    assert len(rows) == 3 and "\n".join(rows) in rest
