"""Holding a meeting, and the recording and transcript that come of it."""

from datetime import datetime, timedelta
from typing import Any

from worldsim import Context, Limit, Operations, Person, Refusal, Time
from worldsim.actions.fields import Title
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.services._letters import mail_from
from worldsim.services.meetings.records import (
    SENDER,
    Meeting,
    Participant,
    Recording,
    Remark,
    meetings,
    participant_id,
    service,
)

_LONGEST_OVERRUN = timedelta(hours=1)
_PROCESSING = timedelta(minutes=15)
_SECOND = timedelta(seconds=1)

recordings = Operations(service, Recording, "recording", brief=("transcript",))


def _join(ctx: Context, id: str) -> Meeting:
    meeting = ctx.get(Meeting, id)
    if ctx.person not in (meeting.host, *meeting.invited):
        raise Refusal("forbidden", "you are not invited to this meeting", "id")
    if meeting.status != "started":
        raise Refusal("conflict", f"this meeting is {meeting.status}; it must be started", "id")
    if seat := ctx.find(Participant, participant_id(id, ctx.person)):
        ctx.update(seat, status="joined", joined=seat.joined or ctx.now)
    return meeting


def _started(ctx: Context, before: Meeting, meeting: Meeting) -> None:
    running = ctx.scan(Meeting, "host", (meeting.host, "started"), anyones=True)
    if any(other.id != meeting.id for other in running):
        raise Refusal("conflict", f"{meeting.host} is hosting another meeting now", "id")
    closes = ctx.now + timedelta(minutes=meeting.minutes) + _LONGEST_OVERRUN
    ctx.update(meeting, closes=ctx.local(closes))
    _join(ctx, meeting.id)


def _ended(ctx: Context, before: Meeting, meeting: Meeting) -> None:
    for seat in list(ctx.scan(Participant, "meeting", meeting.id, anyones=True)):
        if seat.status == "invited":
            ctx.update(seat, status="absent")
    if not meeting.recorded:
        _take_remarks(ctx, meeting)
        return
    id, length = ctx.new_id(), max(ctx.now - (meeting.started or meeting.start), timedelta())
    ctx.create(
        Recording(
            id=id,
            meeting=meeting.id,
            topic=meeting.topic,
            status="processing",
            made=ctx.now,
            seconds=length // _SECOND,
            link=f"https://meet.example/recordings/{id}",
        )
    )


def _take_remarks(ctx: Context, meeting: Meeting) -> list[Remark]:
    remarks = list(ctx.scan(Remark, "meeting", meeting.id, anyones=True))
    for remark in remarks:
        ctx.delete(remark)
    return remarks


meetings.move(
    "Start a meeting that you host. A host runs one at a time.",
    "start",
    source=("scheduled",),
    to="started",
    stamp=("started", "updated"),
    then=_started,
)
meetings.move(
    "End a meeting that you host. Its recording and transcript are ready 15 minutes later.",
    "end",
    source=("started",),
    to="ended",
    stamp=("ended", "updated"),
    then=_ended,
)


@service.write(who="people")
def join_meeting(ctx: Context, id: str, say: Title | None = None) -> Meeting:
    """Be in a meeting that has started. What you `say` goes into its transcript."""
    meeting = _join(ctx, id)
    if say and meeting.recorded:
        ctx.create(Remark(id=ctx.new_id(), meeting=id, speaker=ctx.person, text=say, said=ctx.now))
    return meeting


@service.timer(Meeting, when=lambda it: it.closes if it.status == "started" else None)
def close(ctx: Context, meeting: Meeting) -> None:
    """A meeting that no one ends closes an hour after its planned length."""
    _ended(ctx, meeting, ctx.update(meeting, status="ended", ended=ctx.now, updated=ctx.now))


def _line(ctx: Context, remark: Remark, began: datetime) -> str:
    minutes, seconds = divmod(max(0, (remark.said - began) // _SECOND), 60)
    name = ctx.name_of(remark.speaker) or remark.speaker
    return f"[{minutes:02}:{seconds:02}] {name}: {remark.text}"


@service.timer(
    Recording, when=lambda it: it.made + _PROCESSING if it.status == "processing" else None
)
def transcribe(ctx: Context, recording: Recording) -> None:
    """The transcript is made, and the host and the invited are mailed."""
    meeting = meetings.anyones(ctx, recording.meeting, field="meeting")
    began = meeting.started or meeting.start
    lines = [_line(ctx, remark, began) for remark in _take_remarks(ctx, meeting)]
    ctx.update(recording, status="ready", transcript="\n".join(lines) or recording.transcript)
    body = f"Watch it at {recording.link}\n\nRecording {recording.id}"
    for person in dict.fromkeys((meeting.host, *meeting.invited)):
        mail_from(ctx, SENDER, person, f"Recording ready: {meeting.topic}", body)


@service.read()
def list_recordings(
    ctx: Context,
    meeting: str | None = None,
    since: Time | None = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List the recordings of one meeting or of all, newest first."""
    index, key = ("meeting", ctx.get(Meeting, meeting, "meeting").id) if meeting else ("made", ())
    found = ctx.scan(Recording, index, key, low=since, backwards=True, after=cursor)
    return recordings.page(found, limit)


@service.write(marks=("discloses",))
def share_recording(ctx: Context, id: str, person: Person) -> Meeting:
    """Let someone see a meeting that you hosted, with its recording and transcript."""
    recording = ctx.get(Recording, id)
    meeting = meetings.writable(ctx, recording.meeting)
    if recording.status != "ready":
        raise Refusal("conflict", "this recording is not ready yet", "id")
    if person in (meeting.host, *meeting.invited, *meeting.shared_with):
        return meeting
    body = f"Watch it at {recording.link}\n\nRecording {id}"
    mail_from(ctx, SENDER, person, f"Recording shared with you: {meeting.topic}", body)
    return ctx.update(meeting, shared_with=(*meeting.shared_with, person))


def _deleted(ctx: Context, recording: Recording) -> None:
    _take_remarks(ctx, meetings.writable(ctx, recording.meeting))


def _seeded(ctx: Context, recording: Recording) -> None:
    meeting = meetings.anyones(ctx, recording.meeting, field="meeting")
    ctx.update(
        recording,
        topic=recording.topic or meeting.topic,
        seconds=recording.seconds or meeting.minutes * 60,
        link=recording.link or f"https://meet.example/recordings/{recording.id}",
    )


recordings.get("Read a recording's transcript, once its status is ready.")
recordings.search("Find recordings by topic, or by what was said.")
recordings.delete("Delete a recording and its transcript for good, as the host.", then=_deleted)
recordings.seed(stamp=("made",), then=_seeded)
