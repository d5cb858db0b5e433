"""Every search operator, on one mailbox. The scenario starts on 2 March."""

import pytest
from helpers import scenario

import worldsim
from worldsim import Refusal

MAIL = {
    "budget": {
        "sender": "ivo",
        "cc": "lena",
        "to": "me",
        "subject": "Budget review",
        "body": "The invoices come next week.",
        "attachments": [{"name": "q1-figures.xlsx", "text": "1"}],
        "labels": ["starred", "tax return"],
    },
    "lunch": {"sender": "lena", "subject": "Re: lunch", "body": "Next, a week off. No budget!"},
    "mine": {"sender": "me", "to": "ivo", "subject": "Café in Zürich", "body": "Crème brûlée"},
    "chinese": {
        "sender": "wang@far.example",
        "sender_name": "王小明",
        "body": "明天的会议改到Q3。",
    },
    "japanese": {"sender": "sato@far.example", "body": "東京でミーティング", "labels": ["archive"]},
    "binned": {"sender": "ivo", "subject": "Old budget", "labels": ["trash", "unread"]},
    "junk": {"sender": "win@far.example", "subject": "Budget prize", "labels": ["spam"]},
}


@pytest.fixture(scope="module")
def mailbox(tmp_path_factory):
    rows = [
        {"id": name, "date": f"2026-02-{day} 09:00", **row}
        for day, (name, row) in enumerate(MAIL.items(), start=21)
    ]
    path = tmp_path_factory.mktemp("search") / "world.db"
    worldsim.run(scenario(records={"mail.messages": rows}), "idle", path)
    with worldsim.open(path) as world:
        yield world.at("start")


def found(mailbox, query):
    return " ".join(message["id"] for message in mailbox.call("mail.search", query=query)["items"])


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", "japanese chinese mine lunch budget"),
        ("BUDGET", "lunch budget"),
        ("budget invoices", "budget"),
        ("budget AND invoices", "budget"),
        ("invoice", ""),
        ("invoic*", "budget"),
        ("next week", "lunch budget"),
        ('"next week"', "budget"),
        ("“next week”", "budget"),
        ("budget -invoices", "lunch"),
        ("-budget", "japanese chinese mine"),
        ("invoices OR café", "mine budget"),
        ("budget invoices OR café", "budget"),
        ("Re:lunch", "lunch"),
        ("subject:budget", "budget"),
        ('subject:"budget review"', "budget"),
        ("from:lena", "lunch"),
        ("FROM:Fischer", "lunch"),
        ("from:ivo@harbour.example", "budget"),
        ("from:far.example", "japanese chinese"),
        ("from:me", "mine"),
        ("budget -from:ivo", "lunch"),
        ("from:ivo OR from:me", "mine budget"),
        ("(from:ivo OR from:me)", "mine budget"),
        ("(from:ivo OR from:lena) (is:unread)", "lunch"),
        ("to:ivo", "mine"),
        ("to:lena", "budget"),
        ("cc:lena", "budget"),
        ("cc:me", ""),
        ("filename:xlsx", "budget"),
        ("has:attachment", "budget"),
        ("budget -has:attachment", "lunch"),
        ("has:attachment -has:attachment", ""),
        ("is:unread", "chinese lunch"),
        ("is:read", "japanese mine budget"),
        ("is:read is:unread", ""),
        ("is:starred", "budget"),
        ('label:"Tax Return"', "budget"),
        ("in:sent", "mine"),
        ("-in:inbox", "japanese mine"),
        ("in:trash", "binned"),
        ("in:trash is:unread", "binned"),
        ("budget in:spam", "junk"),
        ("budget in:anywhere", "junk binned lunch budget"),
        ("in:anywhere is:unread", "binned chinese lunch"),
        ("after:2026-02-24", "japanese chinese"),
        ("before:2026/2/22", "budget"),
        ("after:2026-02-22T09:00 before:2026-02-23T09:00", "lunch"),
        ("after:2026-02-25 after:2026-02-01", "japanese"),
        ("budget -after:2026-02-22", "budget"),
        ("newer_than:6d", "japanese chinese"),
        ("budget older_than:8d", "budget"),
        ("older_than:1m", ""),
        ("after:1771887600", "japanese chinese"),
        ("before:02/22/2026", "budget"),
        ("is:unread OR is:starred", "chinese lunch budget"),
        ("café OR has:attachment", "mine budget"),
        ("in:trash OR in:sent", "binned mine"),
        ("(budget invoices) OR café", "mine budget"),
        ("-(budget invoices)", "japanese chinese mine lunch"),
        ("-{budget café}", "japanese chinese"),
        ("{from:lena from:me}", "mine lunch"),
        ("from:(lena OR me)", "mine lunch"),
        ("subject:(review budget)", "budget"),
        ("subject:(budget invoices)", ""),
        ("invoices OR -budget", "japanese chinese mine budget"),
        ("label:tax-return", "budget"),
        ("category:primary budget", "lunch budget"),
        ("category:social", ""),
        ("larger:1k", ""),
        ("budget smaller:1M", "lunch budget"),
        ("rfc822msgid:lunch@mail.worldsim.invalid", "lunch"),
    ],
)
def test_a_query_finds_what_it_says(mailbox, query, expected):
    assert found(mailbox, query) == expected


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("会议", "chinese"),
        ("议会", ""),
        ("明天 会议", "chinese"),
        ("q3", "chinese"),
        ("from:小明", "chinese"),
        ("東京", "japanese"),
        ("ミーティング", "japanese"),
        ("ﾐｰﾃｨﾝｸﾞ", "japanese"),
        ("cafe zurich", "mine"),
        ("CRÈME", "mine"),
        ("cre\u0300me", "mine"),
    ],
)
def test_words_are_found_in_any_script(mailbox, query, expected):
    assert found(mailbox, query) == expected


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("budget NOT invoices", ""),
        ("NEAR(budget review)", ""),
        ("f0:budget", ""),
        ("{f0 f1}: budget", ""),
        ("collection:mailmessages", ""),
        ("mailmessages", ""),
        ("^invoices", "budget"),
        ('"invoices', "budget"),
        ('invoices" (', "budget"),
        ("invoices\0", "budget"),
        ("OR invoices OR", "budget"),
        ("'; DROP TABLE texts; --", ""),
        ("*", ""),
        ('""', ""),
    ],
)
def test_the_indexes_own_syntax_stays_text(mailbox, query, expected):
    assert found(mailbox, query) == expected


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ("is:unred", "did you mean 'is:unread'"),
        ("has:attachments", "did you mean 'has:attachment'"),
        ("after:yesterday", "is not a time"),
        ("newer_than:soon", "is not an age"),
        ("larger:big", "is not a size"),
        ("category:promotion", "did you mean 'promotions'"),
        ("(" * 41, "40 deep"),
        ("in:drafts", "mail_list_drafts"),
    ],
)
def test_a_filter_that_cannot_be_met_is_refused_with_advice(mailbox, query, advice):
    with pytest.raises(Refusal, match=advice) as caught:
        found(mailbox, query)
    assert caught.value.field == "query"
