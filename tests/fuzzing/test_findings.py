"""Input that once took minutes, or broke its reader."""

import pytest
from fuzzed import capped, linux_only

from worldsim import Refusal
from worldsim.adapters.vendors.google.masks import parse_mask
from worldsim.adapters.vendors.imap import syntax
from worldsim.generating.templates import read_template
from worldsim.scenario.yaml_reader import read_yaml

MANY = 100_000


@linux_only
def test_many_yaml_merges_are_read_quickly():
    def read():
        merged = ", ".join(f"{{k{number}: 1}}" for number in range(MANY))
        assert len(read_yaml(f"<<: [{merged}]".encode(), "given.yaml")[0]) == MANY

    capped(read)


def test_of_merged_keys_the_maps_own_wins_and_then_the_first():
    document, _ = read_yaml(b"{a: 0, <<: [{a: 1, b: 1}, {b: 2, c: 2}]}", "given.yaml")
    assert document == {"a": 0, "b": 1, "c": 2}


@linux_only
def test_a_field_mask_of_many_names_is_read_quickly():
    def read():
        assert len(parse_mask(",".join(f"a/b{number}" for number in range(MANY)))["a"]) == MANY

    capped(read)


@linux_only
def test_imap_sections_that_never_close_are_read_quickly():
    def read():
        assert len(syntax.parse([b"BODY[ " * MANY]).left) == MANY

    capped(read)


def test_a_drive_query_stops_at_the_first_quote_that_is_not_closed(fork):
    with pytest.raises(Refusal, match="the quote is not closed"):
        fork.call("drive.list_files", q="name = " + "'\\" * 14_000)


def test_a_templates_choices_cannot_nest_without_end():
    with pytest.raises(ValueError, match="nested more than 40 deep"):
        read_template("((a|" * 1_000 + "))" * 1_000)


@pytest.mark.parametrize("start", ["1900-01-01 12:00", "2199-12-24 12:00"])
def test_an_event_that_no_client_could_list_is_refused(fork, start):
    with pytest.raises(Refusal, match="from 1900-01-03 to 2199-11-30"):
        fork.call("calendar.create_event", title="Lunch", start=start)


def test_a_web_address_that_grows_past_its_limit_is_refused_and_replays(live):
    fork = live(services=["web"])
    with pytest.raises(Refusal, match="8,000 characters"):
        fork.call("web.fetch", url="a" * 8_000)
    fork.call("web.fetch", url="a.example/tide ?#top")
    assert fork.replay().identical
