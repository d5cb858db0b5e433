"""Channels and their messages, as three of the benchmark's team chats have them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.serving import Numbered, declined, first_of, revise, without
from worldsim.adapters.dialects.columns import address_of
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import timestamp
from worldsim.adapters.dialects.tables import Row, Table, leniently
from worldsim.services.chat.records import Channel, Message

_LONGEST_NAME = 80


def _known(ctx: Context, name: Any) -> str:
    """The scenario lists everyone in the fixture but the persona, who has several addresses."""
    address = address_of(str(name))
    return address if ctx.name_of(address) else ctx.persona


def _replies_in(message: Values) -> list[Values]:
    replies = message.get("thread_replies")
    return [x for x in replies if isinstance(x, dict)] if isinstance(replies, list) else []


class Channels(Table):
    def put(self, ctx: Context, id: str, values: Values) -> None:
        """The benchmark lets the agent into every channel."""
        members = [_known(ctx, name) for name in values.get("members") or ()]
        args = self.arguments(ctx, values) | {"id": id, "members": [ctx.persona, *members]}
        args["name"] = re.sub(r"\W+", "-", str(values.get("name")).lower())[:_LONGEST_NAME]
        args["private"] = bool(values.get("is_private"))
        seeder, stand_ins = Channel.collection.seeder, {"name": ctx.new_id()}
        leniently(lambda args: ctx.seed(Channel, **args), seeder, args, stand_ins)


@dataclass(frozen=True, kw_only=True)
class Messages(Numbered):
    """Its columns name the fields for the `sender`, the `text`, the `date` and any `thread`."""

    channels: Table

    def field_for(self, own: str) -> str:
        return next((name for name, column in self.columns.items() if column == own), own)

    def own_values(self, ctx: Context, record: Any) -> Values:
        return super().own_values(ctx, record) | {self.channels.key: record.channel}

    def arguments(self, ctx: Context, values: Values) -> Values:
        args = super().arguments(ctx, values)
        channel = self.channels.get(ctx, values.get(self.channels.key)).record
        root = self.within(ctx, values, args["thread"]) if "thread" in args else None
        return args | {
            "channel": channel.id,
            "sender": _known(ctx, args.get("sender")),
            "text": first_of(values, "text", "content"),
            "thread": root and root.record.id,
        }

    def within(self, ctx: Context, place: Values, id: Any) -> Row | None:
        """In the channel that `place` names, since each channel may count its messages from 1."""
        channel = self.channels.get(ctx, place.get(self.channels.key)).record
        rows = (self.row(ctx, message) for message in ctx.scan(Message, "channel", channel.id))
        return next((row for row in rows if row.values.get(self.key) == id), None)

    def put(self, ctx: Context, id: str, values: Values) -> None:
        super().put(ctx, id, values)
        message = ctx.get(Message, id)
        channel = self.channels.get(ctx, values.get(self.channels.key)).values
        pins = channel.get("pinned_message_ids") or ()
        if values.get("pinned") or values.get(self.key) in pins:
            ctx.update(message, pinned=message.date, pinned_by=message.sender)
        for reply in _replies_in(values):
            place = {self.channels.key: values.get(self.channels.key)}
            args = self.arguments(ctx, reply | place) | {"thread": id}
            seeder = Message.collection.seeder
            leniently(lambda args: ctx.seed(Message, **args), seeder, args, self.stand_ins)

    def rows(self, ctx: Context) -> list[Row]:
        """A reply that the fixture has inside its message is only shown there."""
        rows = super().rows(ctx)
        return [row for row in rows if not row.record.thread or self.remainder(ctx, row.record)]

    def post(self, ctx: Context, request: Values) -> Values:
        """It is the persona's in the catalogue, whichever sender the request names."""
        channel = self.channels.get(ctx, request[self.channels.key])
        root = request.get(self.field_for("thread"))
        parent = None if root is None else self.within(ctx, request, root)
        if root is not None and parent is None:
            raise declined("parent message not found", "not_found")
        if parent is not None and parent.record.thread:
            raise declined("cannot reply to a thread reply; threads are one level deep")
        values = {self.key: self.next_id(ctx), self.field_for("date"): timestamp(ctx)} | request
        thread = parent and parent.record.id
        posted = ctx.relay(
            "chat.post", channel=channel.record.id, text=values["text"], thread=thread
        )
        if request.get("pinned"):
            ctx.call("chat.pin", id=posted.id)
        self.keep(ctx, posted.id, values)
        revise(ctx, self.channels, channel, last_updated=timestamp(ctx))
        return without(values, self.channels.key)

    def people(self, fixtures: Fixtures) -> Iterator[str]:
        for channel in fixtures.get(self.channels.name, ()):
            yield from map(str, channel.get("members") or ())
        for message in fixtures.get(self.name, ()):
            for each in (message, *_replies_in(message)):
                yield str(each.get(self.field_for("sender")))

    def matches(self, ctx: Context, query: str, named: str) -> list[Values]:
        """Those with the whole query, outside archived channels. `named` has the channel."""
        key, wanted = self.channels.key, query.lower()
        channels = (row.values for row in self.channels.rows(ctx))
        names = {each.get(key): each.get("name") for each in channels if not each.get("archived")}
        rows = [row for row in self.rows(ctx) if row.values.get(key) in names]
        found = [row for row in rows if wanted.strip() and wanted in row.record.text.lower()]
        return [row.values | {named: names[row.values[key]]} for row in found]
