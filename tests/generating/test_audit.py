"""Each rule of `worldsim audit` finds its fault, and leaves a sound world alone."""

import pytest
from helpers import LENA, call, named, scenario, step
from msgspec.structs import replace

import worldsim
from worldsim.services.bank import ledger
from worldsim.services.mail import sending

ACCOUNT = {"id": "current", "name": "Current", "currency": "EUR", "balance": 100}
BANKING = {"services": ["bank"], "records": {"bank.accounts": [ACCOUNT]}}
WAGES = step("day 1 09:00", "me", "bank.deposit", account="current", amount=20, payer="Harbour")
QUESTION = named("question", step("day 1 09:00", "ivo", "mail.send", to=["me"], body="Lunch?"))


def mail(body, at="day 1 09:00", actor="ivo"):
    return step(at, actor, "mail.send", to=["me"], subject="News", body=body)


def answer(at):
    return step(at, "me", "mail.send", to=["ivo"], reply_to="$question", body="Gladly.")


def booking(title, start, end, actor="me", **more):
    times = {"start": f"day 2 {start}", "end": f"day 2 {end}"}
    return step("day 1 09:00", actor, "calendar.create_event", title=title, **times, **more)


@pytest.fixture
def found(play):
    """The rule and the text of each finding."""

    def audit(*timeline, agent="idle", **keys):
        _, world = play(agent, timeline=list(timeline), **keys)
        return [(rule, text) for rule, _, text in world.audit().findings]

    return audit


def test_a_sound_world_has_no_finding(found):
    timeline = [QUESTION, answer("day 1 09:01"), WAGES, booking("Dentist", "10:00", "11:00")]
    assert found(*timeline, **BANKING | {"services": ["bank", "mail", "calendar"]}) == []


def test_a_refused_step_is_found(found):
    [(rule, text)] = found(step("day 1 09:00", "me", "todo.delete_task", id="gone"))
    assert rule == "refused"
    assert text.startswith("todo.delete_task: ") and "gone" in text


def test_the_agents_own_calls_are_not_audited(found):
    solution = [
        call("mail.send", to=["ivo"], body="Friday 3 March, {{{{name}}"),
        call("todo.delete_task", id="gone"),
    ]
    assert found(agent="solution", solution=solution) == []


@pytest.mark.parametrize(
    ("body", "hole"),
    [
        ("Dear {{{{friend.first}},", "{{friend.first}}"),
        ("((Hello|Hi)) Noor", "((Hello|Hi))"),
        ("Ask $$friend about it", "$friend"),
        ("{{{{朋友}}，你好", "{{朋友}}"),
        ("((你好|您好))，小王", "((你好|您好))"),
        ("请问$$friend。", "$friend"),
        ("请问$$friend在吗", "$friend"),
    ],
)
def test_an_unfilled_hole_is_found(found, body, hole):
    assert found(mail(body)) == [("reference", f"mail.send holds {hole!r}")]


def test_prices_and_brackets_are_no_holes(found):
    assert found(mail("It is $$40 (or US$$45 (with tax)), {a|b}. 共$$40（含税）")) == []


def test_a_record_that_is_not_there_is_found(found, monkeypatch):
    """No service lets that happen, so the bank is given the fault."""
    sound = ledger.Transaction
    monkeypatch.setattr(ledger, "Transaction", lambda **row: sound(**row | {"account": "lost"}))
    assert ("reference", "account names lost, which is not there") in found(WAGES, **BANKING)


def test_a_balance_that_does_not_add_up_is_found(found, monkeypatch):
    monkeypatch.setattr(ledger, "spelt", lambda amount: amount * 2)
    [(rule, text)] = found(WAGES, **BANKING)
    assert rule == "balance"
    assert text.startswith("Current should stand at 140")


# 3 March 2026 is a Tuesday. Without a year, 30 December is the one just past, a Tuesday too.
DATES = [
    ("Tuesday 3 March", "Friday 3 March"),
    ("Tue, 3rd Mar", "Wed, 3rd Mar"),
    ("Tuesday, March 3", "Monday, March 3"),
    ("Tuesday 2026-03-03", "Sunday 2026-03-03"),
    ("Wednesday 3 March 2027", "Tuesday 3 March 2027"),
    ("Tuesday 30 December", "Wednesday 30 December"),
    ("Saturday 28 February", "Monday 30 February"),
    ("3月3日（周二", "3月3日（周五"),
    ("3月8号星期日", "3月8号星期六"),
    ("2027年3月3日 周三", "2027年3月3日 周二"),
]


@pytest.mark.parametrize(("right", "wrong"), DATES)
def test_a_weekday_has_to_be_its_dates(found, right, wrong):
    assert found(mail(f"{right}."), mail(f"{wrong}.")) == [("weekday", f"mail.send says {wrong!r}")]


def test_an_answer_at_the_very_time_of_its_question_is_found(found):
    assert found(QUESTION, answer("$question")) == [
        ("reply", "it is no later than what it answers")
    ]


def test_a_chat_answer_at_the_very_time_is_found(found):
    asked = named("asked", step("day 1 09:00", "ivo", "chat.post", to=["me"], text="Lunch?"))
    answered = step("$asked", "me", "chat.post", thread="$asked", text="Yes")
    assert [rule for rule, _ in found(asked, answered, services=["chat"])] == ["reply"]


def test_an_answer_by_someone_who_never_got_the_mail_is_found(found, monkeypatch):
    """Mail refuses such an answer, so it is made to put another sender on a sound one."""
    deliver = sending._deliver

    def misdeliver(ctx, message):
        deliver(ctx, replace(message, sender=LENA) if message.reply_to else message)

    monkeypatch.setattr(sending, "_deliver", misdeliver)
    assert found(QUESTION, answer("day 1 10:00")) == [
        ("reply", "lena@harbour.example answers a mail that they never got")
    ]


@pytest.mark.parametrize(
    ("other", "overlaps"),
    [
        (booking("Review", "10:30", "11:30"), True),
        (booking("Review", "10:30", "11:30", "ivo", attendees=["me"]), True),
        (booking("Review", "11:00", "12:00"), False),
        (booking("Review", "10:30", "11:30", busy=False), False),
        (booking("Review", "10:30", "11:30", "ivo"), False),
    ],
)
def test_a_double_booking_is_found(found, other, overlaps):
    finding = ("double-booking", "'Dentist' overlaps 'Review'")
    assert found(booking("Dentist", "10:00", "11:00"), other) == [finding] * overlaps


def test_each_event_inside_a_long_one_is_found(found):
    day = booking("Course", "09:00", "17:00")
    findings = found(day, booking("Call", "10:00", "11:00"), booking("Lunch", "12:00", "13:00"))
    assert [text for _, text in findings] == [
        "'Course' overlaps 'Call'",
        "'Course' overlaps 'Lunch'",
    ]


@pytest.mark.parametrize(
    ("names", "bodies"),
    [
        (
            ("Ivo Marek", "Lena Fischer"),
            ("Ivo pays 40 on Monday.", "Lena Fischer pays 1,250.50 on Friday.", "Ivo pays late."),
        ),
        (("王小明", "李芳"), ("小明周一付40元。", "李芳周五付1,250元。", "小明还没付。")),
    ],
)
def test_repeats_are_counted_with_names_and_numbers_masked(play, names, bodies):
    people = {
        key: {"name": name, "email": f"{key}@harbour.example"}
        for key, name in zip(("ivo", "lena"), names, strict=True)
    }
    _, world = play(people=people, timeline=list(map(mail, bodies)))
    audit = world.audit()
    assert (audit.messages, audit.repeats) == (3, 1)
    assert [times for _, times in audit.most_repeated] == [2]


def test_the_command_fails_on_a_finding_and_names_its_event(cli):
    worldsim.run(scenario(timeline=[mail("On Friday 3 March.")]), "idle", "faulty.db")
    worldsim.run(scenario(timeline=[mail("On Tuesday 3 March.")]), "idle", "sound.db")

    faulty, sound = cli("audit", "faulty.db"), cli("audit", "sound.db")
    assert (faulty.status, sound.status) == (1, 0)
    assert "Nothing is amiss" in sound.out
    [finding] = cli("audit", "faulty.db", "--json").json["findings"]
    assert f"weekday  event {finding['seq']}: mail.send says 'Friday 3 March'" in faulty.out
    with worldsim.open("faulty.db") as world:
        assert [e.kind for e in world.events() if e.seq == finding["seq"]] == ["mail.send"]
