"""The phone's mail."""

from worldsim import Context
from worldsim.adapters.clawanything.serving import Served, given, paged, revise
from worldsim.adapters.dialects.columns import addresses_of
from worldsim.adapters.dialects.filters import all_words, text_of, where
from worldsim.adapters.dialects.office.mail import GMAIL, LETTER, Mailbox, letter
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import FLAG, TEXT, timestamp
from worldsim.services.mail.records import UNREAD

_FOLDERS = {"inbox", "sent", "archive", "trash", "spam"}


class _Inbox(Mailbox):
    def arguments(self, ctx: Context, values: Values) -> Values:
        """Mail that names no folder is in the inbox, where the app opens."""
        args = super().arguments(ctx, values)
        if _FOLDERS.isdisjoint(str(label).lower() for label in args["labels"]):
            args["labels"].append("inbox")
        return args


MAIL = _Inbox(
    "gmail_clone_gui", GMAIL.collection, "Message", GMAIL.key, GMAIL.columns, GMAIL.stand_ins
)
served = Served(MAIL.name, MAIL)
served.lists(
    "list_messages search_messages",
    "mail.list",
    "messages",
    {"label": TEXT, "unread_only": FLAG, "query": TEXT, **paged()},
    filters=[
        where("label", lambda label, row: label.lower() in text_of(row, "labels").lower()),
        where("unread_only", lambda only, row: not (only and row.get("is_read"))),
        all_words("query", "subject", "from", "body"),
    ],
    brief=["message_id", "thread_id", "from", "subject", "date", "is_read", "labels"],
)
served.gets("get_message", "mail.get")


@served.on("send_message", "mail.send", LETTER | {"thread_id": TEXT, "cc": TEXT})
def _send(ctx: Context, request: Values) -> Values:
    thread = request["thread_id"]
    earlier = [row for row in MAIL.rows(ctx) if thread and row.values.get("thread_id") == thread]
    sent = ctx.relay(
        "mail.send",
        **letter(ctx, request),
        cc=addresses_of(request["cc"] or ""),
        reply_to=earlier[-1].record.id if earlier else None,
    )
    message = {"message_id": sent["id"], "from": ctx.person, "date": timestamp(ctx)}
    message |= given(request) | {"labels": ["sent"], "is_read": True}
    MAIL.keep(ctx, sent["id"], message)
    return {"status": "sent", "message": message}


@served.on(
    "update_message",
    "mail.label",
    {"message_id": str, "read": FLAG, "archived": FLAG, "trashed": FLAG}
    | {"add_labels": (list[str], []), "remove_labels": (list[str], [])},
)
def _update(ctx: Context, request: Values) -> Values:
    row = MAIL.get(ctx, request["message_id"])
    add, remove = list(request["add_labels"]), list(request["remove_labels"])
    if request["read"] is not None:
        (remove if request["read"] else add).append(UNREAD)
    if request["trashed"]:
        add.append("trash")
    elif request["archived"]:
        remove.append("inbox")
    elif False in (request["trashed"], request["archived"]):
        add.append("inbox")
    ctx.relay("mail.label", id=row.record.id, add=add, remove=remove)
    own = MAIL.own_values(ctx, row.record)
    message = revise(ctx, MAIL, row, labels=own["labels"], is_read=own["is_read"])
    return {"status": "updated", "message": message}
