"""Texts and calls as tables. A row with a `date` is history, and one without happens now."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from worldsim import Context, Record, Refusal
from worldsim.services.android.tables import (
    Row,
    Table,
    Values,
    integer,
    milliseconds,
    moment_at,
    numbered,
    required,
)
from worldsim.services.calls import Call
from worldsim.services.sms import Text, Thread

_INBOX, _SENT = 1, 2
_CALL_TYPES = {"incoming": 1, "outgoing": 2, "missed": 3}


def _texts(ctx: Context) -> Iterator[Row]:
    own = ctx.setting.number(ctx.person)
    threads = {thread.number: (number, thread) for number, thread in numbered(ctx, Thread)}
    unread = {other: thread.unread for other, (_, thread) in threads.items()}
    for number, text in sorted(numbered(ctx, Text), key=_by_date, reverse=True):
        is_sent = text.sender == own
        other = text.to if is_sent else text.sender
        is_unread = not is_sent and unread[other] > 0
        unread[other] -= is_unread
        columns = {
            "_id": number,
            "thread_id": threads[other][0],
            "address": other,
            "date": milliseconds(text.date),
            "read": int(not is_unread),
            "type": _SENT if is_sent else _INBOX,
            "body": text.text,
        }
        yield Row(text, columns)


def _by_date(pair: tuple[int, Any]) -> tuple[int, int]:
    return milliseconds(pair[1].date), pair[0]


def _insert_text(ctx: Context, values: Values) -> None:
    address, text = required(values, "address"), required(values, "body")
    box = integer(values, "type", _INBOX)
    if box not in (_INBOX, _SENT):
        raise Refusal("invalid", "type is 1 (inbox) or 2 (sent)", "values")
    args = {"to" if box == _SENT else "sender": address, "text": text}
    if values.get("date") is None:
        ctx.relay("sms.send" if box == _SENT else "sms.receive", **args)
    else:
        _add_to_history(ctx, Text, values, args | {"read": bool(integer(values, "read", 0))})


def _update_text(ctx: Context, row: Row, values: Values) -> None:
    if values.keys() - {"read", "seen"} or not integer(values, "read"):
        raise Refusal("forbidden", "a text can only be marked as read", "values")
    ctx.relay("sms.mark_read", number=row.columns["address"])


def _calls(ctx: Context) -> Iterator[Row]:
    for number, call in sorted(numbered(ctx, Call), key=_by_date, reverse=True):
        columns = {
            "_id": number,
            "number": call.number,
            "name": call.name or None,
            "date": milliseconds(call.date),
            "duration": call.seconds,
            "type": _CALL_TYPES[call.kind],
        }
        yield Row(call, columns)


def _insert_call(ctx: Context, values: Values) -> None:
    number, seconds = required(values, "number"), integer(values, "duration", 0)
    kind = {code: name for name, code in _CALL_TYPES.items()}.get(integer(values, "type"))
    if kind is None:
        raise Refusal("invalid", "type is 1 (incoming), 2 (outgoing) or 3 (missed)", "values")
    if values.get("date") is not None:
        _add_to_history(ctx, Call, values, {"number": number, "kind": kind, "seconds": seconds})
    elif kind == "outgoing":
        ctx.relay("calls.dial", to=number, seconds=seconds)
    else:
        ctx.relay("calls.receive", number=number, seconds=0 if kind == "missed" else seconds or 1)


def _add_to_history(ctx: Context, kind: type[Record], values: Values, row: dict[str, Any]) -> None:
    seeder, date = kind.collection.seeder, moment_at(integer(values, "date"))
    seeder.function(ctx, **seeder.arguments.parse(row | {"date": date.isoformat()}, ctx))


_TEXTS = Table(
    "sms",
    ("_id", "thread_id", "address", "date", "read", "type", "body"),
    _texts,
    telling=("body",),
    insert=_insert_text,
    update=_update_text,
)
_CALLS = Table(
    "calls",
    ("_id", "number", "name", "date", "duration", "type"),
    _calls,
    telling=("number", "name"),
    insert=_insert_call,
    delete=lambda ctx, row: ctx.relay("calls.delete", id=row.record.id),
)
TABLES = {
    "sms": _TEXTS,
    "sms/inbox": replace(_TEXTS, only={"type": _INBOX}),
    "sms/sent": replace(_TEXTS, only={"type": _SENT}),
    "call_log/calls": _CALLS,
}
