"""A mailbox."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any

from worldsim import Context
from worldsim.adapters.dialects.columns import Column, addresses_of, person
from worldsim.adapters.dialects.operations import Getting, Listing
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, Echoing, Route
from worldsim.adapters.dialects.tables import Table
from worldsim.services.mail.records import UNREAD, Message, own_copy

LETTER = {"to": str, "subject": str, "body": str}


class Mailbox(Table):
    def records(self, ctx: Context) -> Iterable[Any]:
        """What the agent sends cannot be read back."""
        kept = (each for each in ctx.everything(Message) if own_copy(ctx, each).labels)
        return (each for each in kept if each.sender != ctx.person or self.remainder(ctx, each))

    def own_values(self, ctx: Context, record: Any) -> Values:
        labels = own_copy(ctx, record).labels
        state = {"labels": [x for x in labels if x != UNREAD], "is_read": UNREAD not in labels}
        return super().own_values(ctx, record) | state

    def arguments(self, ctx: Context, values: Values) -> Values:
        args = super().arguments(ctx, values)
        if ctx.persona not in (args.get("sender"), *args.get("to", ())):
            args["bcc"] = [ctx.persona]  # It was sent to a list, or to another address of theirs.
        labels = values.get("labels")
        labels = labels if isinstance(labels, list) else []
        return args | {"labels": labels + [UNREAD] * (not values.get("is_read"))}


def mailbox(name: str, mount: str | None = None) -> Mailbox:
    columns: dict[str, str | Column] = {
        "from": person("sender"),
        "to": Column("to", addresses_of, ", ".join),
        "subject": "subject",
        "body": "body",
        "date": "date",
    }
    stand_ins = {"sender": "nobody@people.invalid"}
    return Mailbox(
        name, "mail.messages", "Message", "message_id", columns, stand_ins, "", "date", mount
    )


def letter(ctx: Context, request: Values) -> Values:
    return {name: request[name] for name in LETTER} | {"to": addresses_of(request["to"])}


def _recent(ctx: Context, request: Values) -> Callable[[Values], bool]:
    def holds(row: Values) -> bool:
        age = ctx.now - time_of(ctx, row.get("date"))
        return bool(age / timedelta(days=1) <= request["days_back"])

    return holds


def time_of(ctx: Context, text: Any) -> datetime:
    """The present, for what is no time."""
    try:
        return ctx.time(str(text))
    except ValueError:
        return ctx.now


def mail_routes(table: Table) -> dict[str, Route]:
    def draft(ctx: Context, request: Values) -> Values:
        original = table.find(ctx, request["reply_to_message_id"])
        return letter(ctx, request) | {"reply_to": original and original.record.id}

    return {
        f"/{table.name}/messages": Listing(
            table=table,
            action="mail.list",
            takes={"days_back": (int, 7), "max_results": (int, 20)},
            plural="messages",
            filters=[_recent],
            brief=["message_id", "from", "subject", "date", "is_read", "labels"],
        ),
        f"/{table.name}/messages/get": Getting(table=table, action="mail.get"),
        f"/{table.name}/send": Echoing(
            table=table,
            action="mail.send",
            takes=LETTER,
            status="sent",
            noun="message",
            arguments=letter,
            audit="sent_messages",
        ),
        f"/{table.name}/drafts/save": Echoing(
            table=table,
            action="mail.create_draft",
            takes=LETTER | {"reply_to_message_id": TEXT},
            status="draft_saved",
            noun="draft",
            arguments=draft,
            audit="drafts",
        ),
    }


GMAIL = mailbox("gmail")
ROUTES = mail_routes(GMAIL)
