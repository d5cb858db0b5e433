"""The language of storylines, through users' own files."""

import json
import re
from datetime import timedelta
from decimal import Decimal
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

import worldsim
from worldsim import BadInput
from worldsim.generating.formats import number_in_words
from worldsim.generating.library import load_library

PERSONA = {"city": "Leeds", "occupation": "accountant", "hours": "09:00-17:00"}


def generated(content, days=28, persona=PERSONA, **options):
    """The last moment of a world with only these fragments, and its truth."""
    Path("own.yaml").write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
    only = [*content.get("storylines", ()), *content.get("routines", ())]
    options = {"services": ["mail", "calendar", "todo"], "persona": persona, **options}
    made = worldsim.generate("out", days=days, add=["own.yaml"], only=only, **options)
    assert made.refused == []
    truth = json.loads(Path(made.world).with_suffix(".json").read_bytes())
    return worldsim.open(made.world).at(), truth


def noting(title, **keys):
    return {"do": "todo.create_task", "with": {"title": title}, **keys}


def titles(view):
    return [task.title for task in view["todo.tasks"]]


def noted_at(view):
    return [event.time for event in view.events if event.kind == "todo.create_task"]


def booking(**slot):
    event = {"title": "Visit", "start": "$visit", "end": "$visit.end"}
    return {
        "parameters": {"visit": {"slot": "start", "length": "2h", **slot}},
        "timeline": [{"do": "calendar.create_event", "with": event}],
    }


def test_slots_never_overlap_and_keep_to_working_hours_across_a_clock_change():
    view, _ = generated({"routines": {"visits": {"per_week": 14, **booking()}}}, days=100)
    events = sorted(view["calendar.events"], key=lambda event: event.start)
    assert len(events) > 150 and len({event.start.utcoffset() for event in events}) == 2
    assert all(one.end <= other.start for one, other in pairwise(events))
    assert all(e.start.weekday() < 5 and 9 <= e.start.hour <= 15 for e in events)


def test_a_trip_stops_what_happens_at_home_and_starts_what_happens_away():
    trip = {
        "parameters": {
            "city": {"city": "other"},
            "trip": {"away": "start + 3d", "days": 3, "city": "$city"},
        },
        "facts": {"city": "$city", "first": "{{trip | date}}"},
        "timeline": [noting("Pack")],
    }
    routines = {
        "home": {"every": "day", "timeline": [noting("{{here}} {{start | date}}")]},
        "away": {
            "every": "day",
            "where": "away",
            "timeline": [noting("{{here}} {{start | date}}")],
        },
    }
    view, truth = generated({"storylines": {"trip": trip}, "routines": routines}, days=14)
    facts = truth["storylines"][0]["facts"]
    away = [title for title in titles(view) if title.startswith(facts["city"])]
    assert len(away) == 3 and away[0].endswith(facts["first"])
    assert sum(title.startswith("Leeds") for title in titles(view)) == 11


def test_a_habit_and_a_friend_are_there_only_from_when_they_are_gained():
    lesson = {
        "parameters": {"coach": {"newcomer": "coach"}, "first": {"time": "start + 10d"}},
        "facts": {"coach": "{{coach}}", "first": "$first"},
        "gains": {"at": "$first", "people": {"coach": "$coach"}, "traits": {"rows": True}},
    }
    rowing = {
        "every": "day",
        "suits": "rows",
        "parameters": {"coach": {"person": "coach"}},
        "timeline": [noting("Row with {{coach}}")],
    }
    view, truth = generated({"storylines": {"lesson": lesson}, "routines": {"rowing": rowing}})
    facts = truth["storylines"][0]["facts"]
    assert set(titles(view)) == {f"Row with {facts['coach']}"}
    assert facts["first"] <= noted_at(view)[0].isoformat() and len(titles(view)) in (17, 18)
    assert {"name": "rows", "has": True, "since": facts["first"]} in truth["habits"]


def test_a_list_is_dealt_out_before_it_repeats():
    choice = {"en": ["a", "b", "c", "d"], "zh": "一"}
    view, _ = generated({"routines": {"r": {"every": "day", "timeline": [noting(choice)]}}}, days=8)
    assert sorted(titles(view)[:4]) == sorted(titles(view)[4:]) == ["a", "b", "c", "d"]


def test_choices_nest_and_leave_bars_and_brackets_alone():
    step = noting("x|y (((a|b ((c|d)))))")
    view, _ = generated({"routines": {"r": {"per_week": 20, "timeline": [step]}}})
    assert set(titles(view)) == {"x|y (a)", "x|y (b c)", "x|y (b d)"}


@pytest.mark.parametrize(
    ("city", "expected"),
    [
        ("Leeds", "Monday 5 January £1,250.50 £2,501"),
        ("Boston", "Monday 5 January $1,250.50 $2,501"),
        ("Hangzhou", "1月5日（周一） ¥5,002 ¥10,004"),
    ],
)
def test_days_and_money_are_in_the_personas_words(city, expected):
    routine = {
        "every": "monday",
        "parameters": {"fee": {"money": 1250.5}, "twice": {"product": ["$fee", 2]}},
        "timeline": [noting("{{start | day}} {{fee | money}} {{twice | money}}")],
    }
    view, _ = generated({"routines": {"r": routine}}, days=1, persona={"city": city})
    assert titles(view) == [expected]


@pytest.mark.parametrize(
    ("amount", "right", "wrong"),
    [
        ("1250.00", ["£1,250.", "1250.00", "是1250元"], ["11250", "1250.5", "1,250,000", "0.1250"]),
        ("42.50", ["42.5", "$42.50,"], ["42", "42.55", "142.50", "1,042.50"]),
    ],
)
def test_a_pattern_finds_an_amount_however_it_is_written_and_no_other(amount, right, wrong):
    pattern = number_in_words(Decimal(amount), "pattern", load_library().countries["britain"])
    assert [text for text in right + wrong if re.search(pattern, text)] == right


def test_a_step_is_left_out_with_the_one_that_it_needs():
    timeline = [
        noting("asked", id="ask", chance=0.5),
        noting("answered", at="$ask + 1h"),
        noting("thanked", follows="$ask"),
    ]
    routine = {"every": "day", "during": "morning", "timeline": timeline}
    view, _ = generated({"routines": {"r": routine}})
    days = titles(view).count("asked")
    assert 0 < days < 28 and titles(view) == ["asked", "answered", "thanked"] * days


def test_storylines_that_hold_the_same_thing_take_turns():
    def story(name):
        timeline = [noting(f"{name} begins"), noting(f"{name} ends", at="start + 5d")]
        return {"holds": "home", "gap": "1d", "timeline": timeline}

    view, _ = generated({"storylines": {"a": story("a"), "b": story("b")}}, days=60)
    assert len(titles(view)) > 6
    assert all(title.endswith(("begins", "ends")[n % 2]) for n, title in enumerate(titles(view)))


def test_a_storyline_that_is_asked_for_and_never_told_is_reported():
    story = {"parameters": {"pal": {"person": "freind"}}, "timeline": [noting("x")]}
    Path("own.yaml").write_text(yaml.safe_dump({"storylines": {"s": story}}), encoding="utf-8")
    made = worldsim.generate("out", days=3, add=["own.yaml"], only=["s"], services=["todo"])
    assert made.refused == ["s was never told: no one is in the role of freind"]


def test_a_monthly_routine_takes_a_short_months_last_day():
    view, _ = generated({"routines": {"r": {"every": "month 31", "timeline": [noting("x")]}}}, 90)
    assert [(time + timedelta(1)).day for time in noted_at(view)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"parameters": {"x": {"money": [9, 1]}}}, "own.yaml:5: there is nothing from 9 to 1"),
        ({"parameters": {"x": {"slot": "start", "lenght": "1h"}}}, "did you mean 'length'"),
        ({"parameters": {"x": {"word": "projcet"}}}, "did you mean 'project'"),
        ({"parameters": {"x": {"code": "A#"}}}, "too few # and"),
        ({"parameters": {"x": {"mony": [1, 9]}}}, "did you mean 'money'"),
        ({"suits": "has_dgo"}, "own.yaml:4: .*did you mean 'has_dog'"),
        ({"during": "evenings"}, "did you mean 'evening'"),
        ({"timeline": [noting("((a|b")]}, "does not close"),
        ({"timeline": [noting("{{start | dya}}")]}, "did you mean 'day'"),
        ({"timeline": [noting("{{nobody.name}}")]}, r"own.yaml:7: unknown step '\$nobody'"),
        ({"timeline": [noting("x", at="$later")]}, "unknown parameter or earlier step"),
        ({"timeline": [{"do": "todo.make"}]}, "own.yaml:5: unknown action"),
        ({"timeline": [{"do": "tood.create_task"}]}, "did you mean 'todo'"),
        ({"timeline": [noting("x", every="1h")]}, "only a task's steps"),
    ],
)
def test_a_mistake_names_its_place_and_leaves_nothing(keys, expected):
    with pytest.raises(BadInput, match=expected):
        generated({"routines": {"r": {"every": "day", **keys}}})
    assert list(Path().glob("out/*")) == []


def test_the_personas_steps_wait_for_an_appointment_to_end_and_keep_their_order():
    chore = [noting("Begin", id="begun"), noting("Go on", at="$begun + 30m..3h")]
    chore.append(noting("Finish", at="start + 190m"))
    routines = {
        "chores": {"every": "workday", "during": "work", "timeline": chore},
        "visits": {"every": "workday", "during": "morning", **booking()},
    }
    view, _ = generated({"routines": routines})
    visits = list(view["calendar.events"])
    noted = [event for event in view.events if event.kind == "todo.create_task"]
    assert [event.args["title"] for event in noted] == ["Begin", "Go on", "Finish"] * 20
    own = [event.time for event in noted if event.args["title"] != "Finish"]
    assert not any(visit.start <= time < visit.end for visit in visits for time in own)
    assert {visit.end for visit in visits} & set(own)


def test_a_named_deck_is_dealt_out_whatever_else_draws_from_its_list():
    def drawing(**keys):
        return {"parameters": {"job": {"word": "job", **keys}}, "timeline": [noting("$job")]}

    talk = drawing() | {"per_week": 20, "timeline": []}
    routines = {"jobs": {"every": "day", **drawing(deck="given")}, "talk": talk}
    view, _ = generated({"routines": routines, "words": {"job": list("abcdefgh")}}, days=8)
    assert sorted(titles(view)) == list("abcdefgh")


def test_a_draws_keys_may_stand_in_any_order():
    routine = {
        "every": "day",
        "parameters": {"fee": {"step": 5, "money": [70, 70]}},
        "timeline": [noting("{{fee | money}}")],
    }
    view, _ = generated({"routines": {"r": routine}}, days=1)
    assert titles(view) == ["£70"]


def test_the_truth_says_why_a_storylines_step_was_not_told():
    storyline = {"timeline": [noting("Begin"), noting("Hello {{me.frist}}")]}
    view, truth = generated({"storylines": {"typo": storyline}}, days=1)
    assert titles(view) == ["Begin"]
    skipped = {"name": "typo: a step", "reason": "the persona has no 'frist'", "times": 1}
    assert skipped in truth["passed_over"]
