"""A meeting, who takes part in it, and what remains of it."""

from typing import Annotated, Literal

from pydantic import Field

from worldsim import Index, Operations, Person, Record, Service, Time
from worldsim.actions.fields import Title

service = Service(
    "meetings", version=2, description="Video meetings, with recordings and transcripts."
)

SENDER = "Meetings"
NOT_OVER = ("scheduled", "started")

MOST_MINUTES = 7 * 24 * 60
Minutes = Annotated[int, Field(ge=1, le=MOST_MINUTES)]


@service.collection(
    "meetings",
    visible_to=("host", "invited", "shared_with"),
    indexes={"host": Index(("host", "status")), "event": Index(("event",))},
    search=("topic", "agenda"),
    notice=lambda it, op: f"Meeting {it.status}: {it.topic} ({it.start:%Y-%m-%d %H:%M})",
)
class Meeting(Record, frozen=True, kw_only=True):
    topic: Title
    host: Person
    host_name: str = ""
    start: Time
    minutes: Minutes = 30
    agenda: str = ""
    status: Literal["scheduled", "started", "ended", "cancelled"] = "scheduled"
    invited: tuple[Person, ...] = ()
    cohosts: tuple[Person, ...] = ()
    shared_with: tuple[Person, ...] = ()
    link: str = ""
    passcode: str = ""
    recorded: bool = True
    event: str | None = None  # Its place on the calendar.
    started: Time | None = None
    ended: Time | None = None
    closes: Time | None = None  # When it ends if no one ends it.
    created: Time
    updated: Time


@service.collection(
    "participants",
    within=("meeting", Meeting),
    indexes={"meeting": Index(("meeting",))},
    quiet=True,
)
class Participant(Record, frozen=True, kw_only=True):
    meeting: str
    person: Person
    role: str = "attendee"
    status: str = "invited"
    joined: Time | None = None


@service.collection(
    "remarks", within=("meeting", Meeting), indexes={"meeting": Index(("meeting",))}, quiet=True
)
class Remark(Record, frozen=True, kw_only=True):
    """It is kept until the transcript is made."""

    meeting: str
    speaker: Person
    text: Title
    said: Time


def _recording_notice(recording: "Recording", op: str) -> str | None:
    is_news = op != "delete" and recording.status == "ready"
    return f"Recording ready: {recording.topic}" if is_news else None


@service.collection(
    "recordings",
    within=("meeting", Meeting),
    indexes={"made": Index((), order="made"), "meeting": Index(("meeting",), order="made")},
    search=("topic", "transcript"),
    notice=_recording_notice,
)
class Recording(Record, frozen=True, kw_only=True):
    meeting: str
    topic: str = ""
    status: Literal["processing", "ready"] = "ready"
    made: Time
    seconds: Annotated[int, Field(ge=0)] = 0
    link: str = ""
    transcript: str = ""


meetings = Operations(
    service, Meeting, "meeting", brief=("agenda", "passcode", "closes"), writers=("host", "cohosts")
)


def participant_id(meeting: str, person: str) -> str:
    return f"{meeting}:{person}"
