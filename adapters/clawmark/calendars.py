"""`ctx.calendar`: the persona's calendars, by name."""

from datetime import date, datetime
from typing import Any

from worldsim.adapters.clawmark.link import Link
from worldsim.errors import unknown
from worldsim.kernel.times import load_zone


class Calendars:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def create_calendar(self, name: str) -> str:
        return _address(self._link.calls.write("calendar.create_calendar", name=name))

    async def list_calendars(self) -> list[dict[str, str]]:
        return [{"name": each["name"], "url": _address(each)} for each in self._calendars()]

    async def add_event(
        self,
        calendar_name: str,
        summary: str,
        dtstart: date,
        dtend: date,
        *,
        description: str = "",
        location: str = "",
        uid: str | None = None,
    ) -> str:
        event = self._link.calls.write(
            "calendar.create_event",
            calendar=self._id_of(calendar_name),
            title=summary,
            start=dtstart,
            end=dtend,
            all_day=not isinstance(dtstart, datetime),
            description=description,
            location=location,
            **({"uid": uid} if uid else {}),
        )
        return _uid(event)

    async def get_events(
        self, calendar_name: str, start: date | None = None, end: date | None = None
    ) -> list[dict[str, str]]:
        if start and end:
            events = self._events(calendar_name, {"expand": True}, start=start, end=end)
        else:
            stored = self._events(calendar_name, {"expand": False})
            events = [event for event in stored if not event.get("original_start")]
        return [self._described(event) for event in events]

    async def find_events(self, calendar_name: str, summary_contains: str) -> list[dict[str, str]]:
        events = await self.get_events(calendar_name)
        return [event for event in events if summary_contains.lower() in event["summary"].lower()]

    async def delete_event(self, calendar_name: str, uid: str) -> None:
        for event in self._events(calendar_name, {"expand": False, "uid": uid}):
            if not event.get("original_start"):
                self._link.calls.write("calendar.delete_event", id=event["id"])

    def _calendars(self) -> list[dict[str, Any]]:
        return list(self._link.calls.read("calendar.list_calendars")["items"])

    def _id_of(self, name: str) -> str:
        ids = {each["name"]: str(each["id"]) for each in reversed(self._calendars())}
        if name not in ids:
            raise ValueError(unknown("calendar", name, ids))
        return ids[name]

    def _events(self, name: str, select: dict[str, Any], **window: date) -> list[dict[str, Any]]:
        calls, calendar = self._link.calls, self._id_of(name)
        listed = calls.read("calendar.list_events", calendar=calendar, select=select, **window)
        return list(listed["items"])

    def _described(self, event: dict[str, Any]) -> dict[str, str]:
        described = {
            "uid": _uid(event),
            "summary": event["title"],
            "dtstart": self._as_written(event, "start"),
            "dtend": self._as_written(event, "end"),
        }
        return described | {
            key: event[key] for key in ("description", "location") if event.get(key)
        }

    def _as_written(self, event: dict[str, Any], field: str) -> str:
        """A time in the scenario's own zone has no offset, as the tasks' times have none."""
        time, zone = datetime.fromisoformat(event[field]), event.get("timezone")
        if event.get("all_day"):
            return time.date().isoformat()
        if zone and zone != self._link.calls.plan.setting.timezone:
            return time.astimezone(load_zone(zone)).isoformat()
        return time.replace(tzinfo=None).isoformat()


def _uid(event: dict[str, Any]) -> str:
    return str(event.get("uid") or event.get("series") or event["id"])


def _address(calendar: dict[str, Any]) -> str:
    """From the CalDAV door's address, which differs from run to run."""
    return f"calendars/{calendar['id']}/"
