"""The offline web."""

import pytest
from chains import ids, mails, rows
from helpers import IVO, ME, step

TIDES = "https://port.example/tides"


@pytest.fixture
def web(live):
    return lambda *timeline: live(**rows("web"), timeline=list(timeline))


def put(at, url, **changes):
    return step(at, "lena", "web.put_page", url=url, **changes)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("Tide TABLE?", ["tides", "blog"]),
        ("read tide", ["blog", "tides"]),
        ("a", ["blog", "berth"]),
        ("tide -read", ["tides"]),
        ("site:port.example", ["tides", "berth"]),
        ("tide -site:port.example", ["blog"]),
        ("site:ort.example", []),
        ("?!", []),
    ],
)
def test_ranking(web, every_page, query, found):
    assert [hit["id"] for hit in every_page(web(), "web.search", limit=1, query=query)] == found


def test_chinese_is_ranked_by_characters_and_their_pairs(live):
    pages = [
        {"id": "apart", "url": "a.example", "title": "口岸与港湾"},
        {"id": "together", "url": "b.example", "title": "港口潮汐表"},
    ]
    fork = live(services=["web"], records={"web.pages": pages})
    assert ids(fork.call("web.search", query="港口")) == ["together", "apart"]


@pytest.mark.parametrize("url", ["http://PORT.example/tides/#now", "port.example/old"])
def test_spellings_and_redirects_reach_the_page(web, url):
    fetched = web().call("web.fetch", url=url)
    assert (fetched["url"], fetched["content"]) == (TIDES, "High at 09:10.")


def test_a_failure_is_an_answer(web, refused):
    fork = web(put("day 2", TIDES, status=500), put("day 3", TIDES, redirect="port.example/old"))
    assert fork.call("web.fetch", url="port.example/Tides")["status"] == 404
    assert refused(fork, "web.fetch", url="ftp://port.example/tides").field == "url"
    for status in (500, 508):
        fork.advance("1d")
        fetched = fork.call("web.fetch", url=TIDES)
        assert fetched["status"] == status and "content" not in fetched


def test_a_change_is_mailed_to_watchers_while_the_snippet_stays_old(web):
    fork = web(
        put("day 2", TIDES, content="High at 09:55."), put("day 2 01:00", TIDES, listed=True)
    )
    fork.call("web.watch_page", url="port.example/tides/")
    fork.advance("1d")
    assert mails(fork) == [(IVO, "Page changed: Tide table"), (ME, "Page changed: Tide table")]
    assert fork.call("web.fetch", url=TIDES)["content"] == "High at 09:55."
    assert fork.call("web.search", query="high")["items"][0]["snippet"] == "High at 08:20."


def test_a_form_takes_its_own_fields_once_its_page_is_up(web, refused):
    fork, url = web(), "book.port.example"
    assert refused(fork, "web.submit_form", url=url, values={"boat": "Auk"}).code == "unavailable"
    fork.advance("2h")
    assert refused(fork, "web.submit_form", url=url, values={"ship": "Auk"}).field == "values"
    assert fork.call("web.submit_form", url=url, values={"boat": "Auk"})["owner"] == ME


def test_a_long_page_comes_in_parts(live):
    text = "wave " * 5000
    fork = live(services=["web"], records={"web.pages": [{"url": "a.example", "content": text}]})
    first = fork.call("web.fetch", url="a.example")
    last = fork.call("web.fetch", url="a.example", offset=first["next_offset"])
    assert first["content"] + last["content"] == text and last["next_offset"] is None
