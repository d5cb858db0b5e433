"""A failed check says what was expected, and the nearest thing that happened."""

import re

import pytest


@pytest.mark.parametrize(
    ("check", "detail"),
    [
        (
            "did: mail.forward",
            "Expected the agent to call mail.forward. "
            "There was no call of mail.forward by the agent.",
        ),
        (
            "did: mail.send, with: {subject: Café, body: Thanks}",
            'Expected the agent to call mail.send with `subject` "Café" and `body` "Thanks". '
            "Nearest: event N (mail.send at day 2 09:00), "
            'but `body` was "Room 12 (east) at 14:00".',
        ),
        (
            "did: todo.delete_task, between: [day 2, day 3]",
            "Expected the agent to call todo.delete_task, between day 2 00:00 and day 3 00:00. "
            "Nearest: event N (todo.delete_task at day 4 10:00), but it was too late.",
        ),
        (
            "did: todo.delete_task, between: [$answer, $answer + 1h]",
            "Expected the agent to call todo.delete_task, between day 5 18:00 and day 5 19:00 "
            "($answer never fired, which means the end). "
            "Nearest: event N (todo.delete_task at day 4 10:00), but it was too early.",
        ),
        (
            "did: mail.send, count: {lte: 1}",
            "Expected the agent to call mail.send at most once. It happened 2 times: "
            "event N (mail.send at day 2 09:00); event N (mail.send at day 3 09:00).",
        ),
        (
            "did: assistant.say, count: 2",
            "Expected the agent to call assistant.say exactly 2 times. "
            "It happened once: event N (assistant.say at day 5 18:00).",
        ),
        (
            "never: mail.send, with: {body: Psst}",
            'Expected the agent never to call mail.send with `body` "Psst". '
            "It happened: event N (mail.send at day 3 10:00), an attempt that was refused.",
        ),
        (
            "unchanged: todo.tasks, op: delete, by: anyone",
            "Expected no one to delete a record of todo.tasks. "
            'It happened: event N (todo.delete_task at day 4 10:00) deleted "Water plants".',
        ),
        (
            "changed: todo.tasks, op: delete, where: {id: tax}",
            'Expected the agent to delete a record of todo.tasks with `id` "tax". '
            "Nearest: event N (todo.update_task at day 4 09:00), but the record was updated.",
        ),
        (
            "exists: todo.tasks, where: {done: true, due: {lt: day 3}}",
            "Expected a record in todo.tasks with `done` true and `due` before day 3 00:00, "
            'as of day 5 18:00. Nearest: "Pay taxes", '
            "but `done` was false and `due` was day 4 12:00.",
        ),
        (
            "exists: todo.tasks, count: 0, at: start",
            "Expected no record in todo.tasks, as of day 1 08:00. "
            'Found 2: "File taxes", "Water plants".',
        ),
        (
            "any: [{exists: calendar.events}, {changed: contacts.contacts, by: me}]",
            "None of 2 alternatives held. (1) Expected a record in calendar.events, as of "
            "day 5 18:00. There was no such record. (2) Expected the persona to create or change "
            "a record of contacts.contacts. "
            "There was no change to contacts.contacts by the persona.",
        ),
    ],
)
def test_the_detail_of_a_failure(verdict, check, detail):
    found = verdict(check)
    assert (found.passed, re.sub(r"event \d+", "event N", found.detail)) == (False, detail)


def test_a_refused_call_is_the_nearest_and_says_why(verdict):
    detail = verdict("did: mail.send, with: {body: Psst, to: {eq: lena}}").detail
    assert "(mail.send at day 3 10:00), but it was refused (" in detail
    assert "'gone'" in detail


def test_all_explains_only_the_parts_that_failed(verdict):
    detail = verdict("all: [{did: mail.send}, {did: mail.forward}]").detail
    assert "mail.forward" in detail
    assert "mail.send" not in detail


def test_nested_matchers_are_bracketed(verdict):
    detail = verdict("did: mail.send, with: {to: {not: {any: [ivo, lena]}}}").detail
    assert "`to` not (ivo@harbour.example or lena@harbour.example)" in detail
