"""Each reader of text gives a value, or its own error. `make fuzz` tries many more examples."""

import json
from contextlib import suppress

import pytest
from fuzzed import altered, phrases
from helpers import MOVED_REVIEW
from hypothesis import given
from hypothesis import strategies as st

from worldsim import BadInput, Refusal
from worldsim.actions.arguments import Arguments
from worldsim.actions.registry import load_service
from worldsim.adapters.vendors.google.errors import GoogleError
from worldsim.adapters.vendors.google.masks import masked, parse_mask
from worldsim.generating.templates import Choice, read_reference, read_template
from worldsim.kernel import times
from worldsim.kernel.events import plain
from worldsim.scenario.rules import parse_rule
from worldsim.scenario.yaml_reader import read_yaml
from worldsim.services.sheets import ranges

ZONE = times.load_zone("Europe/Berlin")
START = times.parse_start("2026-03-02 08:00", ZONE)
FRAME = times.Timeframe(ZONE, START, START + 4 * times.DAY)

TIME = (
    "start end now day␣1 day␣28 day␣-999999 day␣999999 2026-03-29 0001-01-01 9999-12-31 2026-2-30 "
    "02:30 24:00 23:59:59.999999999 12am T Z utc +01:00 -23:59 +99 + - 2h 1.5d 0s 99999999w , . :"
)
TIMES = phrases(TIME) | altered(["day 2 09:00 + 1h30m", "2026-03-02T09:00:00.5+01:00"], TIME)
OUR_WORDS_ON_TIME = "time|duration|day|date|clocks|offset|how often|interval"


def value_or_none(read, *given_):
    """Python's own messages, as of `int` or `datetime`, would not say what to write."""
    try:
        return read(*given_)
    except ValueError as error:
        pytest.ExceptionInfo.from_exception(error).match(OUR_WORDS_ON_TIME)
        return None


@given(TIMES)
def test_a_time_that_is_read_can_be_written_and_read_again(text):
    for instant in (
        value_or_none(FRAME.parse, text, START),
        value_or_none(times.parse_start, text, ZONE),
    ):
        assert instant is None or FRAME.parse(FRAME.iso(instant)) == instant


@given(phrases("1 0 1.5 .5 99999999999 s m h d w min hours x"))
def test_a_duration_is_never_negative(text):
    assert (value_or_none(times.parse_duration, text) or 0) >= 0


@given(phrases(f"day weekday mondays month 6 31 at {TIME}"))
def test_a_rule_ticks_no_earlier_than_it_is_asked_to(text):
    rule = value_or_none(parse_rule, text, ZONE)
    assert rule is None or rule.next_tick(START, START).time >= START


def test_a_position_lies_within_the_log(world):
    last = world.at().seq

    @given(phrases(f"event seq # 1 999999999 $ $offer $offer.date {TIME}") | TIMES)
    def holds(text):
        with suppress(BadInput):
            assert 0 <= world.at(text).seq <= last

    holds()


YAML = r"""a: b: -␣ ? : , [ ] { } &x *x <<: !!str !!python/name:os.system ! | >- --- ... %YAML␣1.1
%TAG␣!␣%ff !%ff # "\ud800" "\U00110000" "\0" ~ 007 1.5 .inf"""


@given(
    st.binary(max_size=20)
    | (phrases(YAML, ("", " ", "\n", "\n  ")) | altered([MOVED_REVIEW.read_text()], YAML)).map(
        str.encode
    )
)
def test_yaml_gives_plain_values_or_names_the_line(content):
    try:
        document, _ = read_yaml(content, "given.yaml")
    except BadInput as error:
        assert str(error).split(":")[1].isdigit()
    else:
        assert json.loads(json.dumps(document, ensure_ascii=False).encode()) == document


@given(phrases("files id owners * , / . ( ) files(id) a/b"))
def test_a_field_mask_only_takes_away(text):
    answer = {"id": 1, "files": [{"id": 2, "owners": [{"id": 3}]}]}
    with suppress(GoogleError):
        assert masked(answer, parse_mask(text)).keys() <= answer.keys()


RANGE = "A 1 A1 $B$2 XFD ZZZ 99999999 : ! March 'March' '' R1C1"


@given(phrases(RANGE, [""]))
def test_a_range_runs_forwards_and_its_title_can_be_quoted(text):
    with suppress(Refusal):
        title, area = ranges.parse_range(text)
        assert area.bottom is None or area.top < area.bottom
        assert area.right is None or area.left < area.right
        assert title is None or ranges.parse_range(f"{ranges.quoted(title)}!A1")[0] == title


def test_any_range_is_read_or_refused(fork):
    @given(phrases(RANGE, [""]))
    def holds(text):
        try:
            assert "range" in fork.call("sheets.read", id="budget", range=text)
        except Refusal as refusal:
            assert refusal.field == "range"

    holds()


TEMPLATE = "$ $a a . b-c + - .. 2h 1x {{ }} {{{{ | (( )) ( ) {{a.b|time}} ((x|y))"


@given(phrases(TEMPLATE))
def test_a_storylines_template_is_read_or_refused(text):
    reference = value_or_none(read_reference, text)
    assert not (reference and reference.shift) or reference.shift[0] <= reference.shift[1]
    try:
        parts = read_template(text)
    except ValueError as error:
        assert "choice" in str(error)
    else:
        assert "((" in text or not any(isinstance(part, Choice) for part in parts)


WORDS = 'crane rota cra* OR AND NOT NEAR | ( ) { } “ ” "a␣b" : ^ me 2026-03-02 2026/3/2 0001-01-01'
DRIVE = (
    "name fullText mimeType modifiedTime trashed sharedWithMe visibility properties has parents "
    "owners in contains = != < >= and or not ( ) { } key value true 'rota' 'me' '' "
    "'0001-01-01T00:00+23:59' '9999-12-31T23:59-23:59' name='a' 'root'␣in␣parents"
)
SEARCHES = {
    "mail.search": (
        "query",
        phrases(
            "from: to: subject: filename: label: in: is: has: after: before: newer_than: larger: "
            f"list: category: inbox drafts unread attachment 7d 99999y 9999999999 5m {WORDS}"
        ),
    ),
    "chat.search": (
        "query",
        phrases(f"in: from: with: has: is: on: after: #ops @ivo today thread :x: {WORDS}"),
    ),
    "drive.list_files": (
        "q",
        phrases(DRIVE)
        | altered(
            [
                "not (name contains 'rota' or fullText contains 'Noor') and 'me' in owners",
                "modifiedTime > '2026-03-02T09:00:00Z' or properties has {key='a' and value='b'}",
            ],
            DRIVE,
        ),
    ),
}


@pytest.mark.parametrize("action", SEARCHES)
def test_any_search_is_answered_or_refused(fork, action):
    field, queries = SEARCHES[action]

    @given(queries)
    def holds(query):
        try:
            assert isinstance(fork.call(action, **{field: query})["items"], list)
        except Refusal as refusal:
            assert refusal.field == field

    holds()


ARGUMENTS = {
    "web.fetch": "url",
    "mail.send": "to",
    "sms.send": "to",
    "bank.transfer": "amount",
    "drive.create_file": "type",
}
ARGUMENT = (
    "https:// a.example A ? # / @ < > , ivo me Ivo␣Marek + 00 49 (0) 1715550142 . 5 text/plain"
)


def test_an_argument_as_it_is_logged_is_read_the_same_by_replay(fork):
    context = fork._seat.session.agent_context()

    def logged(action, value):
        name = ARGUMENTS[action]
        annotation = load_service(action.partition(".")[0]).actions[action].arguments._annotations
        return plain(Arguments({name: annotation[name]}, {}).parse({name: value}, context)[name])

    @given(st.sampled_from(sorted(ARGUMENTS)), phrases(ARGUMENT, [""]))
    def holds(action, text):
        try:
            value = logged(action, text)
        except Refusal:
            return
        assert logged(action, value) == value

    holds()
