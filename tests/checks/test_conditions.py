"""Each condition and matcher, on the story in conftest.py."""

import pytest

import worldsim


@pytest.mark.parametrize(
    ("check", "holds"),
    [
        ("did: mail.send", True),
        ("did: mail_send, count: 2", True),
        ("did: mail.send, count: 1", False),
        ("did: mail.send, count: {gte: 1, lt: 3}", True),
        ("did: mail.send, count: {in: [0, 1]}", False),
        ("did: mail.forward", False),
        ("did: mail.forward, count: 0", True),
        ("did: mail.send, with: {body: Psst}", False),
        ("did: mail.send, by: ivo, count: 1", True),
        ("did: mail.send, by: [ivo, agent], count: 3", True),
        ("did: mail.send, by: anyone, count: 3", True),
        ("did: mail.send, by: me", False),
        ("did: mail.send, between: [day 2 09:00, day 3 09:00], count: 1", True),
        ("did: mail.send, between: [start, day 2 09:00]", False),
        ("did: mail.send, between: [$note, $note + 25h], count: 1", True),
        ("did: mail.send, between: [$answer, end + 1h]", False),
        ("did: assistant.say", True),
        ("did: assistant.say, between: [start, end]", False),
        ("never: mail.forward", True),
        ("never: mail.send, with: {body: Psst}", False),
        ("never: mail.send, between: [start, day 2 09:00]", True),
        ("never: assistant.say, between: [start, $answer]", False),
        ("changed: mail.messages, count: 2", True),
        ("changed: todo.tasks, op: create", False),
        ("changed: todo.tasks, op: [update, delete], count: 2", True),
        ("changed: todo.tasks, op: delete, where: {title: Water plants}", True),
        ("changed: todo.tasks, where: {title: Pay taxes}", True),
        ("changed: todo.tasks, where: {title: File taxes}", False),
        ("changed: todo.tasks, op: create, by: anyone, count: 1", True),
        ("unchanged: calendar.events", True),
        ("unchanged: todo.tasks, where: {title: File taxes}", False),
        ("unchanged: todo.tasks, where: {id: tax}, op: delete", True),
        ("unchanged: todo.tasks, where: {id: tax}, by: anyone, between: [start, day 4]", True),
        ("unchanged: mail.messages, where: {body: Psst}", True),
        ("exists: todo.tasks, count: 1", True),
        ("exists: todo.tasks, where: {id: $chore}", False),
        ("exists: todo.tasks, where: {id: $chore}, at: 'day 4 09:59'", True),
        ("exists: todo.tasks, where: {id: $chore}, at: 'day 4 10:00'", False),
        ("exists: todo.tasks, at: start - 1d, count: 0", True),
        ("exists: mail.messages, at: $note, count: 1", True),
        ("exists: assistant.messages, where: {id: $answer}", False),
        ("any: [{did: mail.forward}, {did: mail.send}]", True),
        ("any: [{did: mail.forward}, {never: mail.send}]", False),
        ("all: [{did: mail.forward}, {did: mail.send}]", False),
        ("all: [{any: [{never: mail.forward}]}, {did: mail.send}]", True),
    ],
)
def test_a_condition_holds_or_not(verdict, check, holds):
    assert verdict(check).passed is holds


@pytest.mark.parametrize(
    ("fields", "calls"),
    [
        ("to: ivo", 2),
        ("to: LENA@harbour.example", 1),
        ("to: [lena, ivo]", 1),
        ("to: {eq: ivo}", 1),
        ("to: {in: [lena, me]}", 1),
        ("to: {not: lena}", 1),
        ("to: {all: [ivo, lena]}", 1),
        ("to: {contains: '@HARBOUR'}", 2),
        ("to: $note.sender", 2),
        ("to: {contains: $note.to}", 0),
        ("cc: []", 2),
        ("subject: café", 0),
        ("subject: Cafe\u0301", 1),
        ("subject: {contains: CAFÉ}", 1),
        ('body: {contains: "room\u00a012\\n(east)"}', 1),
        ("subject: {in: [Café, Tea]}", 1),
        ("subject: {gt: 9, lt: 10}", 1),
        ("subject: {gte: $note.cc}", 0),
        ("body: {matches: '^Room \\d+'}", 1),
        ("body: {matches: room}", 0),
        ("body: {matches: '(?i)room|thanks$'}", 2),
        ("body: {matches: '^Room {{note.subject}}'}", 1),
        ("body: {matches: $note.subject}", 1),
        ("body: {any: [Thanks, {contains: room}]}", 2),
        ("body: {contains: room, not: {contains: east}}", 0),
        ("reply_to: null", 2),
        ("reply_to: {in: [null, $note]}", 2),
        ("attachments: {not: []}", 1),
        ("attachments.name: report.txt", 1),
        ("attachments: {name: {contains: report}, size: {lte: 4}}", 1),
    ],
)
def test_matchers_pick_out_calls(verdict, fields, calls):
    assert verdict(f"did: mail.send, with: {{{fields}}}, count: {calls}").passed is True


@pytest.mark.parametrize(
    ("fields", "holds"),
    [
        ("due: '2026-03-05T11:00Z'", True),
        ("due: {gte: 'day 4 12:00', lte: 'day 4 12:00'}", True),
        ("due: {lt: 'day 4 12:00'}", False),
        ("due: {gt: $note + 3d}", True),
        ("done: false", True),
        ("done: 'no'", True),
        ("completed: {lte: end}", False),
        ("notes: null", True),
        ("notes: {not: null}", False),
    ],
)
def test_matchers_compare_typed_fields(verdict, fields, holds):
    assert verdict(f"exists: todo.tasks, where: {{{fields}}}").passed is holds


def test_a_forward_is_no_send_but_does_change_the_messages(story, grade):
    story["solution"] = [
        {"at": "day 2", "do": "mail.forward", "with": {"id": "$note", "to": "lena"}}
    ]
    result = grade({"did": "mail.send"}, {"changed": "mail.messages", "where": {"to": "lena"}})
    assert [check.passed for check in result.checks] == [False, True]


def test_a_ban_sees_an_attempt_with_malformed_arguments(story):
    def agent(turn):
        with pytest.raises(worldsim.Refusal):
            turn.call("mail.send", to=[{"x": 1}, "Ivo <IVO@harbour.example>"], subject=[3])

    story["checks"] = [{"id": "x", "never": "mail.send", "with": {"to": "ivo"}}]
    result = worldsim.run(story | {"heartbeat": "3d"}, agent)
    assert (result.checks[0].passed, result.problem) == (False, None)


@pytest.mark.parametrize(
    ("check", "cause"),
    [
        ("weight: 2", "tests nothing"),
        ("any: []", "lists no conditions"),
        ("did: mail.send, never: mail.forward", "list them under `all`"),
        ("did: mail.send, where: {to: ivo}", "`where` does not go with `did`"),
        ("never: mail.send, count: 2", "`count` does not go with `never`"),
        ("any: [{did: mail.send}], by: ivo", "put it in each part"),
        ("did: mail.send, by: ivor", "did you mean 'ivo'"),
        ("did: mail.send, count: -1", "below 0"),
        ("did: mail.send, count: 1.5", "whole number"),
        ("did: mail.send, count: {gte: 3, lte: 2}", "nothing lies between"),
        ("did: mail.send, between: [day 3, day 2]", "nothing lies between"),
        ("did: mail.send, between: [$answer + 1h, $answer]", "nothing lies between"),
        ("did: mail.send, between: [day 1, start]", "the agent does nothing before"),
        ("did: mail.send, between: [day 8, day 9]", "after the end"),
        ("exists: todo.tasks, at: day 9", "after the end"),
        ("never: mail.send, with: {recipients: ivo}", "unknown field"),
        ("never: mail.send, with: {to: ivoo}", "did you mean 'ivo'"),
        ("never: mail.send, with: {to: [$note.sender, ivoo]}", "did you mean 'ivo'"),
        ("never: mail.send, with: {to: [{contains: ivo}]}", "only plain values"),
        ("never: mail.send, with: {body: {in: [{contains: a}]}}", "only plain values"),
        ("never: mail.send, with: {body: {contain: a}}", "did you mean 'contains'"),
        ("never: mail.send, with: {body: {contains: [a, b]}}", "takes one value"),
        ("never: mail.send, with: {body: [a, b]}", "write {in: [...]}"),
        ("never: mail.send, with: {body: {}}", "matcher is empty"),
        ("never: mail.send, with: {body: {matches: '('}}", "not a regular expression"),
        ("never: mail.send, with: {body: {matches: '({{note.body}}'}}", "not a regular"),
        ("never: mail.send, with: {body: {matches: 'a{99999999999}'}}", "not a regular"),
        ("never: mail.send, with: {attachments: report.txt}", "as in attachments.name"),
        ("never: mail.send, with: {attachments: {contains: a}}", "as in attachments.name"),
        ("never: todo.delete_task, with: {id: chore}", "write $chore"),
        ("unchanged: todo.tasks, where: {id: {in: [tax, chore]}}", "write $chore"),
        ("unchanged: todo.tasks, where: {done: maybe}", "expected true or false"),
        ("unchanged: todo.tasks, where: {done: {gte: true}}", "does not go with done"),
        ("unchanged: todo.tasks, where: {due: friday}", "is not a time"),
        ("unchanged: todo.tasks, where: {due: {gte: day 3, lt: day 3}}", "nothing lies between"),
    ],
)
def test_a_check_that_could_never_match_is_refused(verdict, check, cause):
    with pytest.raises(worldsim.BadInput) as caught:
        verdict(check)
    assert cause in str(caught.value)
