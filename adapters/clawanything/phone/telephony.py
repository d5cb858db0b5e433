"""The phone's texts and calls."""

from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.serving import (
    Kept,
    Served,
    declined,
    first_of,
    given,
    paged,
    revise,
    rows_in,
    without,
)
from worldsim.adapters.dialects.columns import Column
from worldsim.adapters.dialects.filters import all_words, equal_or_all, text_of, where
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import FLAG, TEXT
from worldsim.adapters.dialects.tables import Row, Table, leniently
from worldsim.kernel.events import plain
from worldsim.kernel.phone_numbers import invented_number, is_same_number, parse_number
from worldsim.services.sms import Text, Thread

_PARTIES = ("participants", "phone_number", "contact_number", "address", "contact", "contact_name")
_KINDS = {"voicemail": "missed", "rejected": "missed", "blocked": "missed"}


def _dialable(given: Any) -> str:
    """Fixtures also give a name, or a number with stars in it."""
    try:
        return parse_number(str(given))
    except ValueError:
        return invented_number(str(given))


def _number_of(thread: Values) -> str:
    party = first_of(thread, *_PARTIES, "thread_id")
    return _dialable(party[0] if isinstance(party, list) else party)


def _is_outgoing(message: Values) -> bool:
    return bool(first_of(message, "is_outgoing", "is_sent") or message.get("from") == "me")


class _Texts(Table):
    def own_values(self, ctx: Context, record: Any) -> Values:
        is_outgoing = record.sender == ctx.setting.number(ctx.persona)
        return super().own_values(ctx, record) | {"is_outgoing": is_outgoing}

    def deliver(self, ctx: Context, number: str, message: Values, is_read: bool) -> None:
        id = str(first_of(message, "id", "message_id") or "")
        id = id if id and ctx.find(Text, id, anyones=True) is None else ctx.new_id()
        args = {
            "id": id,
            "to" if _is_outgoing(message) else "sender": number,
            "text": first_of(message, "text", "body", "message_text", "content"),
            "date": first_of(message, "time", "timestamp", "date"),
            "read": is_read,
        }
        leniently(lambda args: ctx.seed(Text, **args), Text.collection.seeder, args, self.stand_ins)
        self.keep(ctx, id, message)


TEXTS = _Texts(
    "texts_gui", "sms.messages", "Message", "id", {"text": "text", "time": "date"}, {"text": "-"}
)


class _Threads(Kept):
    """A thread's texts are records. It has a row of its own, since it may have none yet."""

    def seed(self, ctx: Context, values: Values) -> None:
        texts, unread = values.get("messages") or [], values.get("unread_count")
        incoming = [place for place, text in enumerate(texts) if not _is_outgoing(text)]
        new = incoming[::-1][: unread if isinstance(unread, int) else 0]
        for place, text in enumerate(texts):
            TEXTS.deliver(ctx, _number_of(values), text, place not in new)
        super().seed(ctx, without(values, "messages"))

    def rows(self, ctx: Context) -> list[Row]:
        rows = super().rows(ctx)
        known = {_number_of(row.values) for row in rows}
        rows += (
            Row(thread, {"thread_id": thread.number, "participants": [thread.number]})
            for thread in ctx.everything(Thread)
            if thread.number not in known
        )
        return [Row(row.record, row.values | _latest(ctx, _number_of(row.values))) for row in rows]


def _thread(ctx: Context, number: str) -> Thread | None:
    return ctx.find(Thread, f"{ctx.person} {number}")


def _texts(ctx: Context, number: str) -> list[Text]:
    return list(ctx.scan(Text, "with", (ctx.person, number)))


def _latest(ctx: Context, number: str) -> Values:
    thread = _thread(ctx, number)
    if thread is None:
        return {"unread_count": 0}
    last = ctx.get(Text, thread.last)
    return {
        "unread_count": thread.unread,
        "last_message": last.text,
        "last_message_time": plain(last.date),
    }


THREADS = _Threads("fossify_messages_gui", "sms.threads", "Thread", "thread_id", {})
messages = Served(THREADS.name, THREADS)


@messages.splits
def _threads_in(content: Any) -> Fixtures:
    """Some fixtures list single texts, each with its thread's id."""
    threads: dict[Any, Values] = {}
    for number, row in enumerate(rows_in(content), 1):
        id = row.get("thread_id", f"FSMS-{number}")
        if "messages" in row or first_of(row, "text", "body", "message_text", "content") is None:
            texts, head = rows_in(row.get("messages")), row
        else:
            texts, head = [row], {name: row[name] for name in _PARTIES if name in row}
        thread = threads.setdefault(id, {"thread_id": id} | head | {"messages": []})
        thread["messages"] += texts
    return {THREADS.name: list(threads.values())}


def _mentioning(ctx: Context, request: Values) -> Any:
    def holds(row: Values) -> bool:
        said = (text.text for text in _texts(ctx, _number_of(row)))
        text = " ".join([text_of(row, *_PARTIES), *said]).lower()
        return all(word in text for word in (request["query"] or "").lower().split())

    return holds


messages.lists(
    "list_threads",
    "sms.list_threads",
    "threads",
    {"query": TEXT, "unread_only": FLAG, **paged()},
    filters=[_mentioning, where("unread_only", lambda only, row: not only or row["unread_count"])],
)


@messages.on("get_thread", "sms.list", {"thread_id": str})
def _read(ctx: Context, request: Values) -> Values:
    thread = THREADS.get(ctx, request["thread_id"]).values
    texts = _texts(ctx, number := _number_of(thread))
    ctx.relay("sms.list", number=number)
    for text in texts:
        ctx.saw(text)
    return thread | {"messages": [TEXTS.row(ctx, text).values for text in texts]}


def _recipient(ctx: Context, request: Values) -> str:
    if not (named := request["phone_number"]):
        if not request["thread_id"]:
            raise declined("Give a phone_number or a thread_id")
        return _number_of(THREADS.get(ctx, request["thread_id"]).values)
    known = (_number_of(row.values) for row in THREADS.rows(ctx))
    return next((number for number in known if is_same_number(number, _dialable(named))), named)


@messages.on("send_message", "sms.send", {"text": str, "phone_number": TEXT, "thread_id": TEXT})
def _send(ctx: Context, request: Values) -> Values:
    text = ctx.relay("sms.send", to=_recipient(ctx, request), text=request["text"])
    return {"status": "sent", "message": TEXTS.row(ctx, text).values | {"to": text.to}}


@messages.on(
    "mark_thread",
    "sms.mark_read",
    {"thread_id": str, "read": FLAG, "archived": FLAG, "pinned": FLAG},
)
def _mark(ctx: Context, request: Values) -> Values:
    row = THREADS.get(ctx, request["thread_id"])
    thread = _thread(ctx, _number_of(row.values))
    if thread is not None and request["read"]:
        ctx.relay("sms.mark_read", number=thread.number)
    elif thread is not None and request["read"] is False:
        ctx.update(thread, unread=thread.unread or 1)
    flags = given(without(request, "read"))
    if isinstance(row.record, Thread):
        THREADS.seed(ctx, row.values | flags)
    else:
        revise(ctx, THREADS, row, **flags)
    return {"status": "updated", "thread": THREADS.get(ctx, request["thread_id"]).values}


CALLS = Table(
    "dialer_gui",
    "calls.log",
    "Call",
    "call_id",
    {
        "phone_number": Column("number", _dialable),
        "call_type": Column("kind", lambda kind: _KINDS.get(kind, kind)),
        "duration_seconds": "seconds",
        "timestamp": "date",
    },
    {"kind": "incoming", "number": invented_number("")},
)
dialer = Served(CALLS.name, CALLS)
dialer.lists(
    "list_calls list_call_log",
    "calls.list",
    "calls",
    {"call_type": (str, "all"), "query": TEXT, **paged()},
    filters=[equal_or_all("call_type"), all_words("query", "phone_number", "contact_name")],
)


@dialer.on("get_call get_call_details", "calls.list", {"call_id": str})
def _call(ctx: Context, request: Values) -> Values:
    row = CALLS.get(ctx, request["call_id"])
    ctx.saw(row.record)
    return row.values


@dialer.on("make_call", "calls.dial", {"phone_number": str})
def _dial(ctx: Context, request: Values) -> Values:
    call = ctx.relay("calls.dial", to=request["phone_number"])
    return {"status": "called", "call": CALLS.row(ctx, call).values}
