"""Which files the agent may name by their hash."""

from contextlib import suppress
from hashlib import sha256

import pytest

import worldsim

PLAN = {"name": "plan.txt", "text": "The plan"}
BY_HASH = {"name": "copy.txt", "blob": sha256(b"The plan").hexdigest()}
NOT_THERE = {"name": "copy.txt", "blob": sha256(b"No such file").hexdigest()}


def scenario(*timeline):
    return {
        "name": "files",
        "timezone": "UTC",
        "start": "2026-03-02T08:00",
        "end": "2026-03-02T18:00",
        "persona": {"name": "Mara", "email": "mara@example.com"},
        "people": {
            "tom": {"name": "Tom", "email": "tom@example.com"},
            "ana": {"name": "Ana", "email": "ana@example.com"},
        },
        "services": ["mail", "drive"],
        "timeline": list(timeline),
    }


def mail_to(person):
    args = {"to": [person], "subject": "Plan", "body": "", "attachments": [PLAN]}
    return {"id": "plan", "at": "day 1 09:00", "actor": "tom", "do": "mail.send", "with": args}


@pytest.fixture
def forked(tmp_path):
    worlds = []

    def fork(*timeline):
        worldsim.run(scenario(*timeline), world=tmp_path / "run.db")
        worlds.append(worldsim.open(tmp_path / "run.db"))
        return worlds[0].fork("day 1 10:00")

    yield fork
    worlds[0].close()


def send(fork, file):
    return fork.call("mail.send", to=["ana@example.com"], subject="A", body="", attachments=[file])


def refusal(fork, file):
    with pytest.raises(worldsim.Refusal) as raised:
        send(fork, file)
    return raised.value.code, raised.value.message


def test_someone_elses_file_looks_like_a_missing_one(forked):
    fork = forked(mail_to("ana"))
    assert refusal(fork, BY_HASH) == refusal(fork, NOT_THERE)
    assert fork.replay().identical


@pytest.mark.parametrize("recipient", ["me", "ana"])
def test_the_rule_holds_for_arguments_that_an_action_passes_on(forked, recipient):
    fork = forked(mail_to(recipient))
    draft = fork.call("mail.create_draft", to=["tom@example.com"], subject="A")
    with suppress(worldsim.Refusal):
        fork.call("mail.send_draft", id=draft["id"], changes={"attachments": [BY_HASH]})
    assert len(list(fork.at()["mail.messages"])) == (2 if recipient == "me" else 1)
    assert fork.replay().identical


def test_writing_a_hash_and_reading_it_back_does_not_open_its_file(forked):
    fork = forked(mail_to("ana"))
    refusal(fork, BY_HASH)
    sent = fork.call("mail.send", to=["tom@example.com"], subject="A", body=BY_HASH["blob"])
    fork.call("mail.get", id=sent["id"])
    assert refusal(fork, BY_HASH)[0] == "invalid"


def test_a_file_in_its_own_mail_can_be_named_unread_but_not_before_it_comes(forked):
    fork = forked(mail_to("me"))
    sent = send(fork, BY_HASH)
    assert fork.call("mail.get_attachment", id=sent["id"], name="copy.txt")["text"] == "The plan"
    assert fork.replay().identical
    assert refusal(fork.fork("start"), BY_HASH)[0] == "invalid"


@pytest.mark.parametrize("action", [None, "drive.read_file", "drive.get_file"])
def test_a_file_that_is_no_longer_shared_can_be_named_only_if_it_was_shown(forked, action):
    tom = {"at": "day 1 09:00", "actor": "tom"}
    fork = forked(
        tom | {"id": "plan", "do": "drive.create_file", "with": {"name": "p", "content": PLAN}},
        tom | {"do": "drive.share", "with": {"id": "$plan", "person": "me", "role": "reader"}},
        tom | {"at": "day 1 11:00", "do": "drive.unshare", "with": {"id": "$plan", "person": "me"}},
    )
    (file,) = fork.at()["drive.files"]
    if action:
        fork.call(action, id=file.id)
    fork.advance("day 1 12:00")
    if action:
        assert send(fork, BY_HASH)["id"]
    else:
        assert refusal(fork, BY_HASH)[0] == "invalid"
    assert fork.replay().identical


def test_a_file_that_it_gave_can_be_named_on_that_branch_alone(forked):
    fork = forked()
    send(fork, PLAN)
    assert send(fork, BY_HASH)["id"]
    assert fork.replay().identical
    assert refusal(fork.fork("start"), BY_HASH)[0] == "invalid"


def test_a_script_gives_its_own_files(tmp_path):
    (tmp_path / "plan.txt").write_text("The plan")
    script = tmp_path / "script.yaml"
    args = "{to: [ana], subject: A, body: B, attachments: [{file: plan.txt}]}"
    script.write_text(f"- {{do: mail.send, with: {args}}}")
    result = worldsim.run(scenario(), f"script:{script}", tmp_path / "run.db")
    assert result.refused == []
    with worldsim.open(tmp_path / "run.db") as world:
        (sent,) = world.at()["mail.messages"]
        assert world.at().read(sent.attachments[0]) == b"The plan"
        assert world.replay().identical
