"""`$step`, `{{step.field}}` and files."""

from pathlib import Path

import pytest
from helpers import IVO, LENA, ME, call, named, step

MEETING = named(
    "sync",
    step(
        "day 1 09:00",
        "ivo",
        "calendar.create_event",
        title="Sync",
        start="day 3 14:00",
        attendees=["me", "lena"],
    ),
)


def note(text, at="day 2 10:15"):
    return step(at, "me", "todo.create_task", title=text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("$sync.title", "Sync"),
        ("$sync.attendees.1", LENA),
        ("About {{sync.title}} and {{ $sync.organizer }}", f"About Sync and {IVO}"),
        ("{{sync.attendees}}", f"{ME}, {LENA}"),
        ("{{sync.start}}", "2026-03-04T14:00:00+01:00"),
        ("{{sync.start | weekday}} {{sync.start|date}}", "Wednesday 2026-03-04"),
        ("{{sync.start | time}}, set at {{sync | time}}", "14:00, set at 09:00"),
        ("{{now}}", "2026-03-03T10:15:00+01:00"),
        ("$$sync", "$sync"),
        ("$5, or US$ 6, in $HOME", "$5, or US$ 6, in $HOME"),
        ("{{{{name}}", "{{name}}"),
    ],
)
def test_text_is_filled_in(tasks, text, meant):
    assert tasks(MEETING, note(text))[0][1] == meant


def test_a_bare_reference_is_the_id_of_the_record_and_not_of_its_invitation(play):
    _, world = play(timeline=[MEETING, note("$sync")])
    view = world.at("end")
    assert view["todo.tasks"][0].title == view["calendar.events"][0].id


def test_a_field_is_the_current_value_and_outlives_its_record(tasks):
    made = tasks(
        MEETING,
        note("$sync.title", "day 2"),
        step("day 3", "ivo", "calendar.update_event", id="$sync", title="Retro"),
        note("$sync.title", "day 3"),
        step("day 4", "ivo", "calendar.delete_event", id="$sync"),
        note("$sync.title", "day 4"),
    )
    assert [title for _, title in made] == ["Sync", "Retro", "Retro"]


@pytest.mark.parametrize(
    ("due", "meant"),
    [("$sync + 2h", "02 11:00"), ("$sync.start - 30m", "04 13:30"), ("now + 1d", "04 00:00")],
)
def test_where_a_time_goes_a_reference_is_a_time(play, due, meant):
    _, world = play(timeline=[MEETING, step("day 2", "me", "todo.create_task", title="x", due=due)])
    assert f"{world.at('end')['todo.tasks'][0].due:%d %H:%M}" == meant


def test_a_repeating_step_is_known_by_its_first_firing(tasks):
    daily = {"id": "daily", "every": "2d", **call("todo.create_task", title="No. {{occurrence}}")}
    made = tasks(daily, note("$daily.title", "end"))
    assert [title for _, title in made] == ["No. 1", "No. 2", "No. 1"]


def test_a_reply_takes_its_thread_and_people_from_the_trigger(play):
    reply = call(
        "mail.send", to=["me", "$trigger.cc"], reply_to="$trigger", body="Got {{trigger.body}}"
    )
    _, world = play(
        lambda turn: turn.call("mail.send", to=[IVO], cc=[LENA], body="{{now}} $$"),
        timeline=[
            {"at": "start", "tell": "Write"},
            {"when": {"did": "mail.send"}, "actor": "ivo", **reply},
        ],
    )
    sent, answer = world.at("end")["mail.messages"]
    assert (answer.thread, list(answer.to)) == (sent.thread, [ME, LENA])
    assert answer.body == "Got {{now}} $$"


def test_a_step_that_needs_an_unfired_one_is_refused_as_it_runs(play):
    result, _ = play(timeline=[note("$sync.title", "start"), MEETING])
    assert [refused.message for refused in result.refused] == ["$sync has not fired"]


def test_a_file_is_stored_with_its_name_and_type(play):
    Path("价目.csv").write_bytes(b"tea,12\r\n")
    files = [{"file": "价目.csv"}, {"file": "价目.csv", "name": "copy.txt"}]
    _, world = play(timeline=[step("start", "ivo", "mail.send", to="me", attachments=files)])
    view = world.at("end")
    assert [(f.name, f.type, view.read(f)) for f in view["mail.messages"][0].attachments] == [
        ("价目.csv", "text/csv", b"tea,12\r\n"),
        ("copy.txt", "text/plain", b"tea,12\r\n"),
    ]


@pytest.mark.parametrize(
    ("a_step", "cause"),
    [
        (note("$synk"), "did you mean '$sync'"),
        (note("{{sync.titel}}"), "did you mean 'title'"),
        (note("{{sync.start | tiem}}"), "did you mean 'time'"),
        (note("$trigger"), "a step with `when`"),
        (note("$now"), "write {{now}}"),
        (note("About $sync.title today"), "inside text, write {{sync.title}}"),
        (note("About ${sync.title}"), "inside text, write {{sync.title}}"),
        (note("About {{sync.title}"), "cannot read '{{sync.title}'"),
        (note("At {{sync.start + 1h}}"), "cannot read"),
        (step("day 2", "ivo", "calendar.delete_event", id="sync"), "write $sync"),
        (step("day 2", "me", "todo.complete_task", id="$tax"), "write it without $"),
        (step("day 2", "me", "mail.send", to="ivo", attachments=["a.pdf"]), "write {file: a.pdf}"),
        (step("day 2", "me", "mail.send", to="ivo", attachments={"file": "a"}), "no such file"),
    ],
)
def test_a_mistyped_reference_never_goes_out_as_text(refusal, a_step, cause):
    rows = {"todo.tasks": [{"id": "tax", "title": "File taxes"}]}
    assert cause in refusal(records=rows, timeline=[MEETING, a_step])


def test_a_row_may_share_its_id_with_a_step(play):
    result, _ = play(
        records={"todo.tasks": [{"id": "sync", "title": "Prepare"}]},
        timeline=[MEETING, step("day 2", "me", "todo.complete_task", id="sync")],
    )
    assert result.refused == []


def test_a_script_has_no_occurrence_to_count(refusal):
    assert "only has a meaning" in refusal(solution=[{"say": "{{occurrence}}"}])
