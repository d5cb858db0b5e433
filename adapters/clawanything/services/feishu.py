"""`claw_feishu`, over mounts of `chat`, `meetings` and `notes`."""

from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.services.meetings import STATUS, Meetings
from worldsim.adapters.clawanything.services.teams import Channels, Messages
from worldsim.adapters.clawanything.serving import (
    Numbered,
    Served,
    chosen,
    declined,
    page_of,
    paged,
    revise,
    rows_of,
    unless_included,
    unnested,
    without,
)
from worldsim.adapters.dialects.filters import equal, member
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, timestamp
from worldsim.adapters.dialects.tables import alike

GROUPS = Channels(
    "claw_feishu",
    "chat.channels",
    "Group",
    "group_id",
    alike("name", "archived") | {"announcement": "topic"},
    mount="feishu",
)
MESSAGES = Messages(
    "claw_feishu_messages",
    "chat.messages",
    "Message",
    "message_id",
    alike("sender", "text") | {"timestamp": "date"},
    {"text": "-"},
    "FSMSG-{:04d}",
    mount="feishu",
    channels=GROUPS,
)
MEETINGS = Meetings(
    "claw_feishu_meetings",
    "meetings.meetings",
    "Meeting",
    "meeting_id",
    {"title": "topic", "start_time": "start", "duration_minutes": "minutes", "status": STATUS},
    {"topic": "Untitled"},
    "FSMTG-{:04d}",
    mount="feishu_meetings",
)
DOCS = Numbered(
    "claw_feishu_docs",
    "notes.notes",
    "Doc",
    "doc_id",
    {"title": "title", "content": "text", "last_updated": "modified"},
    {"title": "Untitled"},
    "FSDOC-{:04d}",
    mount="feishu_docs",
)
served = Served(GROUPS.name, GROUPS, (MESSAGES, MEETINGS, DOCS), people=MESSAGES.people)
_GROUP = {"group_id": str}


@served.splits
def _workspace(content: Any) -> Fixtures:
    return unnested(content, GROUPS, messages=MESSAGES, meetings=MEETINGS, docs=DOCS)


def _counted(ctx: Context, groups: list[Values]) -> list[Values]:
    tables = {"message_count": MESSAGES, "meeting_count": MEETINGS, "doc_count": DOCS}
    ids = {name: [row.get("group_id") for row in rows_of(ctx, tables[name])] for name in tables}
    return [each | {name: ids[name].count(each.get("group_id")) for name in ids} for each in groups]


def _touch(ctx: Context, group_id: Any) -> None:
    """Refuses a group that is not there."""
    with ctx.inside(GROUPS.service):
        revise(ctx, GROUPS, GROUPS.get(ctx, group_id), last_updated=timestamp(ctx))


@served.on(
    "groups", "chat.list_channels", {"member": TEXT, "include_archived": (bool, False), **paged()}
)
def _list(ctx: Context, request: Values) -> Values:
    filters = [unless_included("include_archived", "archived"), member("member", "members")]
    groups = chosen(ctx, request, rows_of(ctx, GROUPS), filters)
    return page_of("groups", _counted(ctx, groups), request)


@served.on("groups/get", "chat.history", _GROUP | {"include_messages": (bool, True)})
def _get(ctx: Context, request: Values) -> Values:
    row = GROUPS.get(ctx, id := request["group_id"])
    ctx.relay("chat.history", channel=row.record.id)
    [group] = _counted(ctx, [row.values])
    for name, table in (("messages", MESSAGES), ("meetings", MEETINGS)):
        if request["include_messages"]:
            group[name] = [without(each, "group_id") for each in rows_of(ctx, table, group_id=id)]
    return group


@served.on(
    "messages/send",
    "chat.post",
    _GROUP | {"sender": str, "text": str, "mentions": (list[str], []), "pinned": (bool, False)},
    "sent_messages",
)
def _send(ctx: Context, request: Values) -> Values:
    return {"status": "sent", "message": MESSAGES.post(ctx, request)}


@served.on("messages/search", "chat.search", {"query": str, **paged(10)})
def _search(ctx: Context, request: Values) -> Values:
    return page_of("matches", MESSAGES.matches(ctx, request["query"], "group_name"), request)


@served.on(
    "meetings/schedule",
    "meetings.create_meeting",
    _GROUP
    | {"title": str, "start_time": str, "duration_minutes": (int, 30)}
    | {"attendees": (list[str], [])},
    "scheduled_meetings",
    MEETINGS,
)
def _schedule(ctx: Context, request: Values) -> Values:
    _touch(ctx, request["group_id"])
    values = {"meeting_id": MEETINGS.next_id(ctx), "status": "scheduled", "minutes": ""} | request
    MEETINGS.plan(ctx, values := values | {"created_at": timestamp(ctx)})
    return {"status": "scheduled", "meeting": without(values, "group_id")}


@served.on("meetings/end", "meetings.end_meeting", {"meeting_id": str}, "ended_meetings", MEETINGS)
def _end(ctx: Context, request: Values) -> Values:
    row = MEETINGS.get(ctx, request["meeting_id"])
    if row.record.status == "ended":
        raise declined(f"Meeting {request['meeting_id']} already ended", "conflict")
    if row.record.status == "scheduled":
        ctx.call("meetings.start_meeting", id=row.record.id)
    ctx.relay("meetings.end_meeting", id=row.record.id)
    revise(ctx, MEETINGS, row, status="ended", ended_at=timestamp(ctx))
    _touch(ctx, row.values["group_id"])
    return {"status": "ended", "group_id": row.values["group_id"]} | request


def _in_live_group(ctx: Context, request: Values) -> Any:
    live = [group.get("group_id") for group in rows_of(ctx, GROUPS) if not group.get("archived")]
    return lambda row: row.get("group_id") in live


served.lists(
    "docs",
    "notes.list_notes",
    "docs",
    {"group_id": TEXT, **paged()},
    table=DOCS,
    filters=[_in_live_group, equal("group_id")],
    brief=["doc_id", "group_id", "title", "author", "last_updated"],
)


@served.on(
    "docs/create",
    "notes.create_note",
    _GROUP | {"title": str, "author": str, "content": (str, "")},
    "created_docs",
    DOCS,
)
def _create_doc(ctx: Context, request: Values) -> Values:
    _touch(ctx, request["group_id"])
    doc = {"doc_id": DOCS.next_id(ctx)} | request
    doc |= dict.fromkeys(["created_at", "last_updated"], timestamp(ctx))
    DOCS.keep(ctx, DOCS.relay(ctx, "notes.create_note", DOCS.arguments(ctx, doc)).id, doc)
    return {"status": "created", "doc": without(doc, "group_id")}


@served.on(
    "docs/update", "notes.update_note", {"doc_id": str, "content": str}, "updated_docs", DOCS
)
def _update_doc(ctx: Context, request: Values) -> Values:
    row = DOCS.get(ctx, request["doc_id"])
    ctx.relay("notes.update_note", id=row.record.id, text=request["content"])
    revise(ctx, DOCS, row, content=request["content"], last_updated=timestamp(ctx))
    _touch(ctx, row.values["group_id"])
    return {"status": "updated", "doc_id": request["doc_id"], "group_id": row.values["group_id"]}
