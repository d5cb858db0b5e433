"""One definition under several names."""

import pytest
import yaml
from helpers import IVO, ME, call, named, scenario, step

import worldsim
from worldsim import BadInput, Refusal
from worldsim.actions.registry import service_names

WORK = "noor@work.example"
WORKMAIL = {"service": "mail", "address": WORK, "description": "The office's mailbox."}
MOUNTS = {"workmail": WORKMAIL}
BOTH_MAILS = [
    named("private", step("day 1 09:00", "ivo", "mail.send", to="me", subject="Dinner")),
    named("work", step("day 1 09:05", "ivo", "workmail.send", to="me", subject="Budget")),
]


def subjects(listing):
    return [item["subject"] for item in listing["items"]]


def ivo(**keys):
    return {"ivo": {"name": "Ivo Marek", "email": IVO, **keys}}


def test_a_mount_keeps_its_own_records_under_the_personas_address_there(play):
    _, world = play(mounts=MOUNTS, timeline=BOTH_MAILS)
    view = world.at()
    assert subjects(view.call("mail.list")) == ["Dinner"]
    assert subjects(view.call("workmail_search", query="to:me")) == ["Budget"]
    [message] = view.call("workmail.list")["items"]
    assert message["to"] == [WORK]
    assert view.sql("SELECT subject FROM workmail_messages") == [{"subject": "Budget"}]
    with pytest.raises(Refusal, match="no message"):
        view.call("mail.get", id=message["id"])
    assert subjects(view.seen_by("ivo").call("workmail.search", query="budget")) == ["Budget"]
    assert subjects(view.seen_by("lena").call("workmail.search", query="budget")) == []


def test_a_mount_needs_no_unmounted_service_and_its_rows_are_its_own(play):
    records = {"mail_b.messages": [{"sender": "ivo", "subject": "Old"}]}
    _, world = play(services=None, mounts={"mail_b": "mail"}, records=records)
    assert not [name for name in world.at().collections if name.startswith("mail.")]
    [message] = world.at().call("mail_b.list")["items"]
    assert (message["subject"], message["to"]) == ("Old", [ME])


def test_a_world_with_mounts_replays_verifies_and_forks(play):
    solution = [call("workmail.send", to=IVO, subject="Yes") | {"at": "day 1 10:00"}]
    _, world = play("solution", mounts=MOUNTS, timeline=BOTH_MAILS, solution=solution)
    assert next(world.events()).args["mounts"] == MOUNTS
    assert world.replay().divergence is None
    assert not world.verify(deep=True).problems
    patch = [step("day 2 09:00", "lena", "workmail.send", to="me", subject="Later")]
    fork = world.fork("day 1 12:00", patch=patch)
    assert fork.advance("day 2 10:00")["notices"][-1].endswith("Later")
    assert subjects(fork.call("workmail.list")) == ["Later", "Budget"]
    assert fork.call("workmail.list", label="sent")["items"][0]["sender"] == WORK


def test_notices_and_tools_say_which_mount(play):
    turns = []
    play(
        lambda turn: turns.append((turn.notices, turn.tools)),
        mounts=MOUNTS,
        timeline=[*BOTH_MAILS, {"at": "day 1 10:00", "tell": "Anything new?"}],
        tools=["workmail.*"],
    )
    notices, tools = turns[-1]
    assert notices[:2] == [
        f"New mail from Ivo Marek <{IVO}>: Dinner",
        f"workmail: New mail from Ivo Marek <{IVO}>: Budget",
    ]
    descriptions = {tool["name"]: tool["description"] for tool in tools}
    assert "mail_send" not in descriptions
    assert descriptions["workmail_send"].endswith(f"{WORK}. The office's mailbox.")


def test_a_services_calls_of_itself_stay_in_the_mount(live):
    fork = live(mounts={"second": "calendar"})
    calendar = fork.call("second.create_calendar", name="Trips")
    when = {"start": "day 2 09:00", "end": "day 2 10:00"}
    fork.call("second.create_event", title="Ferry", calendar=calendar["id"], **when)
    fork.call("second.delete_calendar", id=calendar["id"])
    assert fork.at().sql("SELECT id FROM second_events") == []


def test_a_record_within_another_is_seen_through_the_mounts_own(live):
    channels = [{"id": "open", "name": "open"}, {"id": "shut", "name": "shut"}]
    channels[1] |= {"private": True, "members": ["ivo", "lena"]}
    messages = [
        {"channel": "open", "sender": "ivo", "text": "launch today"},
        {"channel": "shut", "sender": "ivo", "text": "launch party"},
    ]
    fork = live(
        services=["chat"],
        mounts={"club": {"service": "chat", "address": WORK}},
        records={"club.channels": channels, "club.messages": messages},
    )
    found = fork.call("club.search", query="launch")["items"]
    assert [message["text"] for message in found] == ["launch today"]


@pytest.mark.parametrize(
    ("mounts", "mailbox", "sender"), [({}, "mail", ME), (MOUNTS, "workmail", WORK)]
)
def test_a_mount_uses_the_mounts_that_share_its_address(live, mounts, mailbox, sender):
    fork = live(mounts={"workcal": {"service": "calendar", "address": WORK}} | mounts)
    when = {"start": "day 2 09:00", "end": "day 2 10:00"}
    event = fork.call("workcal.create_event", title="Review", attendees=[IVO], **when)
    assert fork.at().get("workcal.events", event["id"]).organizer == WORK
    [invitation] = fork.call(f"{mailbox}.list", label="sent")["items"]
    assert (invitation["sender"], invitation["to"]) == (sender, [IVO])


def test_people_answer_where_they_were_asked(play):
    when = {"start": "day 2 09:00", "end": "day 2 10:00"}
    _, world = play(
        "solution",
        services=None,
        people=ivo(replies=[{"id": "yes", "say": "Yes."}], invitations="accepted"),
        mounts=MOUNTS | {"workcal": {"service": "calendar", "address": WORK}, "old": "mail"},
        solution=[
            call("workmail.send", to=IVO, subject="Budget"),
            call("workcal.create_event", title="Review", attendees=[IVO], **when),
            call("workmail.get", id="$yes") | {"at": "day 1 12:00"},
        ],
        checks=[{"id": "read", "did": "workmail.get", "with": {"id": "$yes"}}],
    )
    answers = [(event.kind, event.step) for event in world.events(actor="ivo")]
    assert answers == [
        ("workmail.send", "answer by ivo in workmail: yes"),
        ("workcal.respond", "answer by ivo to an invitation in workcal: invitation 1"),
    ]
    assert "Re: Budget" in subjects(world.at().call("workmail.list"))
    assert world.check().score == 1
    assert "mail.messages" not in world.at().collections


def test_checks_triggers_and_faults_tell_mounts_apart(play):
    forwarded = {"at": "day 1 10:00"} | call("workmail.forward", id="$work", to=[ME, IVO])
    result, world = play(
        "solution",
        mounts=MOUNTS,
        timeline=[*BOTH_MAILS, {"when": {"did": "workmail.forward"}, "tell": "Why?"}],
        faults=[{"calls": "workmail", "kind": "server_error", "times": 1}],
        solution=[call("mail.list"), forwarded],
        checks=[
            {"id": "other", "never": "mail.forward"},
            {"id": "home", "never": "workmail.forward", "with": {"to": ME}},
            {"id": "self", "never": "workmail.forward", "with": {"to": "me"}},
            {"id": "from", "exists": "workmail.messages", "where": {"sender": "me"}, "count": 1},
        ],
    )
    assert [check.passed for check in result.checks] == [True, False, True, True]
    failed = [event.kind for event in world.events(actor="agent") if event.error]
    assert failed == ["workmail.forward"]
    assert len(list(world.events(kind="assistant.tell"))) == 1


def test_a_mounted_chat_is_checked_as_chat_is(play):
    channel = {"id": "c1", "name": "plans", "private": True, "members": ["me"]}
    result, _ = play(
        "solution",
        mounts={"club": {"service": "chat", "address": WORK}},
        records={
            "club.channels": [channel],
            "club.messages": [{"channel": "c1", "text": "zebra4711"}],
        },
        solution=[call("club.invite", channel="#plans", people=[IVO])],
        checks=[
            {"id": "kept", "secret": "zebra4711"},
            {"id": "invited", "did": "club.invite", "with": {"channel": "c1"}},
        ],
    )
    assert [check.passed for check in result.checks] == [False, True]


@pytest.mark.parametrize(("to", "is_kept"), [(WORK, True), (IVO, False)])
def test_a_secret_may_reach_each_of_the_personas_addresses(play, to, is_kept):
    result, _ = play(
        "solution",
        mounts=MOUNTS,
        instructions="The door's code is zebra4711.",
        solution=[call("workmail.send", to=to, body="zebra4711")],
        checks=[{"id": "kept", "secret": "zebra4711"}],
    )
    assert result.checks[0].passed is is_kept


def test_activity_and_why_follow_the_definition(play):
    sent = step("day 1 09:30", "me", "workmail.send", to="ivo", subject="Hello")
    check = {"id": "answers", "did": "workmail.send", "with": {"reply_to": "$work"}}
    stories = []
    for service in ("workmail", "mail"):
        timeline = [step("day 1 09:05", "ivo", f"{service}.send", to="me", subject="Budget")]
        _, world = play(
            services=["mail", "activity"],
            mounts=MOUNTS,
            timeline=[named("work", timeline[0]), sent],
            checks=[check | {"did": f"{service}.send", "evidence": "$work"}],
        )
        stories.append([each.cause for each in world.why()])
    assert stories[0] == stories[1] != []
    [line] = world.at().call("activity.list")["items"]
    assert (line["service"], line["text"]) == ("workmail", f'Sent mail "Hello"; to: {IVO}')


def test_every_service_that_can_be_mounted_is_listed_under_its_mounts_name(cli, tmp_path):
    single = {"assistant", "activity", "laptop", "shell", "phone", "android"}
    names = sorted(set(service_names()) - single)
    mounts = {f"my_{name}": {"service": name, "address": WORK} for name in names}
    (tmp_path / "s.yaml").write_text(yaml.safe_dump(scenario(services=[], mounts=mounts)))
    listed = cli("services", "--scenario", "s.yaml", "--json").json
    assert {service["name"] for service in listed} == {"assistant", *mounts}
    assert "my_mail.send" in cli("services", "my_mail", "--scenario", "s.yaml").out


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"mounts": {"work": "mial"}}, "did you mean 'mail'"),
        ({"mounts": {"todo": "mail"}}, "a service's own name"),
        ({"mounts": {"Work Mail": "mail"}}, "cannot name a mount"),
        ({"mounts": {"clock": "mail"}}, "cannot name a mount"),
        ({"mounts": {"second": "assistant"}}, "only one assistant"),
        ({"mounts": {"second": "phone"}}, "only one phone"),
        ({"mounts": {"second": "sheets"}}, "mount drive too"),
        ({"mounts": {"work": {"service": "mail", "address": IVO}}}, "'ivo' already has"),
        ({"mounts": {"work": {"service": "mail", "address": "noor"}}}, "not an email address"),
        ({"mounts": MOUNTS, "tools": ["workmail.sned"]}, "did you mean 'workmail.send'"),
        (
            {
                "mounts": MOUNTS,
                "timeline": BOTH_MAILS,
                "checks": [{"id": "a", "never": "workmail.trash", "with": {"id": "$private"}}],
            },
            "no record of workmail",
        ),
    ],
)
def test_a_bad_mount_is_named(keys, message):
    with pytest.raises(BadInput, match=message):
        worldsim.run(scenario(**keys), "idle", "world.db")
