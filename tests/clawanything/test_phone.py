import worldsim
from worldsim.adapters import clawanything

ODILE = "+86 139-0000-0001"
THREADS = [
    {
        "thread_id": "FSMS-1",
        "participants": [ODILE],
        "contact_name": "Odile",
        "unread_count": 1,
        "pinned": False,
        "messages": [
            {"id": "a", "text": "Is it cool?", "time": "2026-04-01T09:00:00+08:00"},
            {
                "id": "b",
                "text": "Not yet",
                "time": "2026-04-01T09:05:00+08:00",
                "is_outgoing": True,
            },
            {"id": "c", "body": "And now?", "timestamp": "2026-04-02T08:00:00+08:00", "sim": 2},
        ],
    },
    {"thread_id": "FSMS-2", "contact": "Pell", "messages": []},
    {"thread_id": "FSMS-3", "contact_number": "10690", "message_text": "Code 4", "is_sent": False},
]
BOOKS = {
    "accounts": [{"id": "cash", "name": "Cash", "currency": "EUR", "opening_balance": 5000}],
    "categories": [{"label": "Clay", "type": "expense"}],
    "payees": ["Pell's"],
    "transactions": [
        {"account_id": "cash", "amount": -1250, "date": "2026-03-22", "payee": "Pell's"},
        {"account": "Cash", "amount": 300, "date": "2026-04-01", "category": "Clay"},
    ],
}


def event(id, title):
    times = {"start_time": "2026-04-03T09:00:00+08:00", "end_time": "2026-04-03T10:00:00+08:00"}
    return {"event_id": id, "title": title} | times


def test_texts_in_every_spelling_reach_the_phone_and_can_be_answered(make_task, play):
    def agent(call):
        unread = call("/fossify_messages_gui/list_threads", unread_only=True)["threads"]
        assert [(x["thread_id"], x["last_message"]) for x in unread] == [("FSMS-1", "And now?")]
        assert call("/fossify_messages_gui/list_threads", query="code")["total"] == 1
        call("/fossify_messages_gui/send_message", phone_number="13900000001", text="Yes")
        texts = call("/fossify_messages_gui/get_thread", thread_id="FSMS-1")["messages"]
        assert (texts[:3], texts[3]["text"]) == (THREADS[0]["messages"], "Yes")
        marked = call(
            "/fossify_messages_gui/mark_thread", thread_id="FSMS-1", read=True, pinned=True
        )
        assert (marked["thread"]["unread_count"], marked["thread"]["pinned"]) == (0, True)
        call("/fossify_messages_gui/send_message", thread_id="FSMS-2", text="Hello")
        call("/fossify_messages_gui/send_message", phone_number="5550100", text="New")
        call("/fossify_messages_gui/mark_thread", thread_id="5550100", archived=True)
        assert call("/fossify_messages_gui/list_threads")["total"] == 4

    world = play(make_task(apps={"fossify_messages": THREADS}), agent)
    assert next(world.events(kind=["sms.send"])).args["to"] == "+8613900000001"
    assert len(world.at()["sms.messages"]) == 7


def test_expenses_are_exact_and_balances_follow(make_task, play):
    def agent(call):
        assert call("/my_expenses_gui/list_accounts")["accounts"][0]["balance"] == 4050
        listed = call("/my_expenses_gui/list_transactions", account_id="MYACC-101", type="expense")
        assert [each["amount"] for each in listed["transactions"]] == [-1250]
        made = call(
            "/my_expenses_gui/add_transaction", account="Cash", amount=-5, category_id="MYCAT-1"
        )
        id = made["transaction"]["transaction_id"]
        call("/my_expenses_gui/update_transaction", transaction_id=id, comment="Slip", tags=["a"])
        assert call("/my_expenses_gui/get_transaction", transaction_id=id)["tags"] == ["a"]
        assert call("/my_expenses_gui/get_account", account="Cash")["balance"] == 4045
        assert "error" in call("/my_expenses_gui/add_transaction", account="Bank", amount=1)

    spent = play(make_task(apps={"my_expenses": [BOOKS]}), agent).at()["expenses.expenses"]
    assert [(x.title, str(x.amount), x.currency) for x in spent] == [
        ("Pell's", "12.50", "EUR"),
        ("Clay", "-3.00", "EUR"),
        ("Slip", "0.05", "EUR"),
    ]


def test_habits_keep_their_days(make_task, play):
    history = [
        {"date": "2026-03-30", "completed": True},
        {"date": "2026-03-31", "completed": False},
    ]
    habits = [
        {"name": "Throw", "completions": ["2026-04-01", {"date": "2026-03-01", "value": 2}]},
        {"habit_id": "H2", "name": "Sweep", "frequency": "weekly", "history": history},
    ]

    def agent(call):
        assert call("/loop_habit_gui/get_habit", habit_id="H2") == habits[1]
        call("/loop_habit_gui/check_habit", habit_id="Throw")
        days = call(
            "/loop_habit_gui/list_completions", habit_id="LHBT-101", start_date="2026-04-01"
        )
        assert [each["date"] for each in days["completions"]] == ["2026-04-01", "2026-04-02"]
        call("/loop_habit_gui/create_habit", name="Glaze")
        assert call("/loop_habit_gui/list_habits")["total"] == 3

    view = play(make_task(apps={"loop_habits": habits}), agent).at()
    assert [each.per_week for each in view["habits.habits"]] == [7, 1, 7]
    days = sorted(tick.day for tick in view["habits.ticks"])
    assert days == ["2026-03-01", "2026-03-30", "2026-04-01", "2026-04-02"]


def test_the_phone_and_the_desk_keep_their_own_calendars_and_contacts(make_task, play):
    def agent(call):
        assert call("/calendar/events", date="2026-04-03")["events"] == [event("E", "Desk")]
        assert call("/fossify_calendar_gui/list_events")["events"] == [event("E", "Pocket")]
        call("/fossify_calendar_gui/update_event", event_id="E", title="Raku")
        call("/fossify_calendar_gui/create_event", **event("", "Fair"), reminder_minutes=10)
        assert call("/contacts_gui/list", query="clayworks")["total"] == 1
        call("/contacts_gui/update", contact_id="C", note="Owes us")
        assert call("/contacts/search", query="Odile")["total"] == 0
        assert call("/contacts/send_message", contact_id="C", message="Hi")["status"] == "sent"

    desk = {"calendar": [event("E", "Desk")], "contacts": [{"contact_id": "C", "name": "Pell"}]}
    odile = {"contact_id": "C", "name": "Odile", "org": "Clayworks", "note": "Clayworks"}
    task = make_task(desk, {"calendar": [event("E", "Pocket")], "contacts": [odile]})
    view = play(task, agent).at()
    assert [each.title for each in view["calendar.events"]] == ["Raku", "Fair"]
    assert [each.title for each in view["desk_calendar.events"]] == ["Desk"]
    assert [(x.company, x.notes) for x in view["contacts.contacts"]] == [("Clayworks", "Owes us")]


def test_mail_can_be_filed_and_answered(make_task, play):
    mail = {"message_id": "G1", "thread_id": "T1", "from": "odile@clay.example", "subject": "Bill"}

    def agent(call):
        assert call("/gmail_clone_gui/list_messages", unread_only=True, label="bills")["total"] == 1
        filed = call("/gmail_clone_gui/update_message", message_id="G1", read=True, archived=True)
        assert filed["message"]["is_read"] and "inbox" not in filed["message"]["labels"]
        letter = {"to": "odile@clay.example", "subject": "Paid", "body": "Done."}
        call("/gmail_clone_gui/send_message", **letter, thread_id="T1")
        assert call("/gmail_clone_gui/list_messages", label="sent")["total"] == 1

    world = play(make_task(apps={"email": [mail | {"labels": ["bills"]}]}), agent)
    assert [each.thread for each in world.at()["mail.messages"]] == ["G1", "G1"]


def test_calls_notes_files_and_team_chat(make_task, play):
    calls = [{"call_id": "K1", "phone_number": ODILE, "call_type": "rejected", "sim_slot": 2}]
    said = {"message_id": "M1", "channel_id": "kiln", "author": "pell.b", "text": "Cone 6"}
    apps = {
        "dialer": calls,
        "fossify_notes": [{"note_id": "FNOT-7", "title": "Cones", "content": "6", "tags": ["a"]}],
        "markor": [{"filename": "plan.md", "folder": "Work", "content": "Fire on Monday"}],
        "mattermost": [said],
    }

    def agent(call):
        assert call("/dialer_gui/get_call_details", call_id="K1") == calls[0]
        call("/dialer_gui/make_call", phone_number=ODILE)
        made = call("/fossify_notes_gui/create_note", title="Slip", content="Thin")
        assert made["note"]["note_id"] == "FNOT-8"
        assert call("/fossify_notes_gui/list_notes", tag="a")["total"] == 1
        call("/markor_gui/edit_note", filename="plan.md", search="Monday", replace="Friday")
        assert "error" in call("/markor_gui/create_note", filename="../x", content="")
        call("/mattermost_gui/send_message", channel_id="kiln", text="Agreed", root_id="M1")
        assert (
            call("/mattermost_gui/get_channel_messages", channel_id="kiln")["messages"][0] == said
        )

    view = play(make_task(apps=apps), agent).at()
    assert [each.kind for each in view["calls.log"]] == ["missed", "outgoing"]
    assert view.file("/sdcard/Documents/markor/Work/plan.md") == b"Fire on Friday"
    assert [each.thread for each in view["mattermost.messages"]] == [None, "M1"]


ALARMS = [
    {"alarm_id": "ALRM-1", "time": "07:00", "label": "Kiln", "repeat_days": ["Monday", "Wed"]}
]


def test_the_screen_shows_the_fixture_and_a_tool_sees_what_a_tap_did(make_task, play):
    def agent(call):
        screen = call("phone.open_app", app="clock", look=True)
        assert "Kiln" in str(screen)
        call("phone.tap", text="Alarm at 07:00")
        [alarm] = call("/clock_gui/list_alarms")["alarms"]
        assert alarm == ALARMS[0] | {"enabled": False}

    [alarm] = play(make_task(apps={"clock_alarm": ALARMS}), agent).at()["alarms.alarms"]
    assert alarm.days == ["mon", "wed"]


def test_a_check_can_read_the_phone_and_both_spellings_of_a_url_answer(make_task):
    url = "http://localhost:9120/gui/clock/update_alarm"
    task = make_task(
        apps={"clock": ALARMS},
        tools=[{"name": "clock_update_alarm"}],
        tool_endpoints=[{"tool_name": "clock_update_alarm", "url": url}],
    )
    source = clawanything.source_of(task)
    source.document["checks"] = [
        {"id": "earlier", "exists": "alarms.alarms", "where": {"time": "06:30"}}
    ]

    def agent(turn):
        turn.call("clock_update_alarm", alarm_id="ALRM-1", time="06:30")

    assert worldsim.run(source, agent).passed
    assert not worldsim.run(source).passed


def test_products_and_tracks(make_task, play):
    tea = {"product_id": "P1", "name": "Oolong", "price": 68.5, "currency": "CNY", "stock_count": 2}
    run = {"track_id": "T1", "activity_type": "run", "start_time": "2026-04-01T07:00:00+08:00"}
    run |= {"duration_seconds": 1790, "distance_meters": 5200, "waypoints": []}

    def agent(call):
        assert call("/testmall_gui/list_products", max_price=70)["products"] == [tea]
        assert call("/testmall_gui/list_products", min_price=70)["products"] == []
        call("/testmall_gui/add_to_cart", product_id="P1", quantity=2)
        assert call("/opentracks_gui/get_track", track_id="T1") == run

    view = play(make_task(apps={"testmall": [tea], "opentracks": [run]}), agent).at()
    assert [each.quantity for each in view["shop.cart"]] == [2]
    assert [(x.minutes, x.kilometres) for x in view["health.workouts"]] == [(30, 5.2)]
