"""`meeting`, over `meetings`."""

from contextlib import suppress
from typing import Any

from worldsim import Context, Refusal
from worldsim.adapters.clawanything.serving import (
    Numbered,
    Served,
    chosen,
    declined,
    first_of,
    given,
    phrase,
    revise,
    rows_of,
    within_days,
)
from worldsim.adapters.dialects.columns import Column, address_of, person
from worldsim.adapters.dialects.filters import equal, equal_or_all
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import NUMBER, TEXT, timestamp
from worldsim.adapters.dialects.tables import Row, alike
from worldsim.services.meetings.records import Recording

_STATES = {"completed": "ended", "in_progress": "started"}
_OVER = ("ended", "cancelled")
STATUS = Column("status", lambda status: _STATES.get(status, status))


def _email_of(participant: Any) -> str:
    return str(participant.get("email") if isinstance(participant, dict) else participant).lower()


class Meetings(Numbered):
    def arguments(self, ctx: Context, values: Values) -> Values:
        """The benchmark lets the agent run any meeting, as the catalogue does a cohost."""
        people = first_of(values, "participants", "attendees") or ()
        invited = [address_of(_email_of(each)) for each in people]
        own = {"invited": invited, "cohosts": [ctx.persona], "on_calendar": False}
        return super().arguments(ctx, values) | own

    def put(self, ctx: Context, id: str, values: Values) -> None:
        super().put(ctx, id, values)
        for each in values.get("recordings") or ():
            with suppress(Refusal, AttributeError):  # The row keeps it all the same.
                link, seconds = first_of(each, "download_url", "url"), each.get("duration_seconds")
                made = each.get("recorded_at") or values.get("start_time")
                ctx.seed(
                    Recording, meeting=id, **given({"link": link, "seconds": seconds}), made=made
                )

    def plan(self, ctx: Context, values: Values) -> Any:
        meeting = self.relay(ctx, "meetings.create_meeting", self.arguments(ctx, values))
        self.keep(ctx, meeting.id, values)
        return meeting


MEETINGS = Meetings(
    "meeting",
    "meetings.meetings",
    "Meeting",
    "meeting_id",
    alike("topic", "passcode")
    | {"host": person("host"), "status": STATUS}
    | {"start_time": "start"}
    | {"duration_minutes": "minutes", "join_url": "link"}
    | {"created_at": "created", "updated_at": "updated"},
    {"topic": "Untitled"},
    "MTG-{}",
)
served = Served(MEETINGS.name, MEETINGS)
_MEETING = {"meeting_id": str}
_NARROWED = {"host": TEXT, "start_date": TEXT, "end_date": TEXT}

served.lists(
    "list",
    "meetings.list_meetings",
    "meetings",
    {"status": (str, "all")} | _NARROWED,
    filters=[equal_or_all("status"), phrase("host", "host"), *within_days("start_time")],
    brief=["meeting_id", "topic", "host", "start_time", "duration_minutes", "status"],
    derived={"participant_count": lambda row: len(row.get("participants") or ())},
    order=lambda row: str(row.get("start_time")),
)
served.gets("get", "meetings.get_meeting")


@served.on(
    "create",
    "meetings.create_meeting",
    {"topic": str, "host": str, "start_time": str, "duration_minutes": (int, 60)}
    | {"participants": (list[Values], []), "join_url": TEXT, "passcode": TEXT},
    "created",
)
def _create(ctx: Context, request: Values) -> Values:
    values = {"meeting_id": MEETINGS.next_id(ctx), "status": "scheduled", "recordings": []}
    values |= given(request) | dict.fromkeys(["created_at", "updated_at"], timestamp(ctx))
    meeting = MEETINGS.plan(ctx, values)
    way_in = {"join_url": meeting.link, "passcode": meeting.passcode}
    return {"status": "created", "meeting": _save(ctx, Row(meeting, way_in | values))}


def _save(ctx: Context, row: Row, **changes: Any) -> Values:
    return revise(ctx, MEETINGS, row, **changes, updated_at=timestamp(ctx))


def _not_over(ctx: Context, request: Values, verb: str) -> Row:
    row = MEETINGS.get(ctx, request["meeting_id"])
    if row.record.status in _OVER:
        state = row.values.get("status")
        raise declined(f"Cannot {verb} meeting in terminal state '{state}'", "conflict")
    return row


@served.on(
    "update",
    "meetings.update_meeting",
    _MEETING | {"topic": TEXT, "start_time": TEXT, "duration_minutes": NUMBER},
    "updated",
)
def _update(ctx: Context, request: Values) -> Values:
    row, changes = _not_over(ctx, request, "update"), given(request)
    args = MEETINGS.arguments(ctx, changes) | {"id": row.record.id}
    MEETINGS.relay(ctx, "meetings.update_meeting", args)
    return {"status": "updated", "meeting": _save(ctx, row, **changes)}


@served.on("cancel", "meetings.cancel_meeting", _MEETING, "cancelled")
def _cancel(ctx: Context, request: Values) -> Values:
    row = _not_over(ctx, request, "cancel")
    ctx.relay("meetings.cancel_meeting", id=row.record.id)
    return {"status": "cancelled", "meeting": _save(ctx, row, status="cancelled")}


@served.on("start", "meetings.start_meeting", _MEETING, "started")
def _start(ctx: Context, request: Values) -> Values:
    row = MEETINGS.get(ctx, request["meeting_id"])
    if row.record.status != "scheduled":
        state = row.values.get("status")
        raise declined(f"Cannot start meeting in state '{state}' (must be 'scheduled')", "conflict")
    ctx.relay("meetings.start_meeting", id=row.record.id)
    meeting = _save(ctx, row, status="started", started_at=timestamp(ctx))
    return {"status": "started", "meeting": meeting}


@served.on("end", "meetings.end_meeting", _MEETING, "ended")
def _end(ctx: Context, request: Values) -> Values:
    row = _not_over(ctx, request, "end")
    if row.record.status == "scheduled":
        cancelled: Values = _cancel(ctx, request)
        return cancelled | {"note": "It had not started, so it is cancelled."}
    ctx.relay("meetings.end_meeting", id=row.record.id)
    made = next(ctx.scan(Recording, "meeting", row.record.id, backwards=True))
    recording = request | {"recording_id": made.id, "recorded_at": timestamp(ctx)}
    recording |= {"duration_seconds": made.seconds, "download_url": made.link}
    recordings = [*(row.values.get("recordings") or ()), recording]
    meeting = _save(ctx, row, status="ended", ended_at=timestamp(ctx), recordings=recordings)
    return {"status": "ended", "meeting": meeting, "recording": recording}


def _seated(ctx: Context, request: Values) -> tuple[Row, list[Any], Any]:
    """The meeting, the others in it, and the participant whom the request names, if any."""
    row, email = MEETINGS.get(ctx, request["meeting_id"]), request["email"].lower()
    everyone = row.values.get("participants") or []
    named = next((each for each in everyone if _email_of(each) == email), None)
    return row, [each for each in everyone if each is not named], named


@served.on(
    "participants/add",
    "meetings.add_participant",
    _MEETING | {"email": str, "role": (str, "attendee")},
    "added_participants",
)
def _add(ctx: Context, request: Values) -> Values:
    row, others, named = _seated(ctx, request)
    if named is not None:
        raise declined(f"Participant {request['email']} already on meeting", "conflict")
    if (address := address_of(request["email"])) not in row.record.invited:
        ctx.relay(
            "meetings.add_participant", id=row.record.id, person=address, role=request["role"]
        )
    entry = {"email": request["email"], "role": request["role"], "status": "invited"}
    _save(ctx, row, participants=[*others, entry])
    return {"status": "added", "meeting_id": request["meeting_id"], "participant": entry}


@served.on(
    "participants/remove",
    "meetings.remove_participant",
    _MEETING | {"email": str},
    "removed_participants",
)
def _remove(ctx: Context, request: Values) -> Values:
    row, others, named = _seated(ctx, request)
    if named is None:
        message = f"Participant {request['email']} not found on meeting {request['meeting_id']}"
        raise declined(message, "not_found")
    if (address := address_of(request["email"])) != ctx.persona:  # Who would see it no more.
        ctx.relay("meetings.remove_participant", id=row.record.id, person=address)
    _save(ctx, row, participants=others)
    return {"status": "removed", "meeting_id": request["meeting_id"], "participant": named}


@served.on("recordings", "meetings.list_recordings", {"meeting_id": TEXT} | _NARROWED)
def _recordings(ctx: Context, request: Values) -> Values:
    filters = [equal("meeting_id"), phrase("host", "host")]
    made = [
        each | {"topic": meeting.get("topic"), "host": meeting.get("host")}
        for meeting in chosen(ctx, request, rows_of(ctx, MEETINGS), filters)
        for each in meeting.get("recordings") or ()
        if isinstance(each, dict)
    ]
    found = chosen(ctx, request, made, within_days("recorded_at"))
    found.sort(key=lambda each: each.get("recorded_at") or "")
    return {"recordings": found, "total": len(found)}
