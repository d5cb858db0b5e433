"""What a path names: the root, the principal, the home, a calendar, or an object in one."""

from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import quote, unquote, urlsplit

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.caldav.dav import DavError
from worldsim.adapters.vendors.calendaring import Json, own_calendars
from worldsim.adapters.vendors.http import Request

LIST = "calendar.list_events"

Kind = Literal["root", "principal", "home", "calendar", "object"]
Objects = dict[str, list[Json]]  # By name: an event, or a series and its exceptions.


@dataclass(frozen=True)
class Place:
    door: Door
    request: Request
    kind: Kind
    calendar_id: str = ""
    name: str = ""

    @classmethod
    def of(cls, door: Door, request: Request, path: str) -> "Place":
        match [unquote(step) for step in path.split("/") if step]:
            case []:
                return cls(door, request, "root")
            case ["principal"]:
                return cls(door, request, "principal")
            case ["calendars"]:
                return cls(door, request, "home")
            case ["calendars", calendar]:
                return cls(door, request, "calendar", calendar)
            case ["calendars", calendar, name]:
                return cls(door, request, "object", calendar, name)
        raise DavError(404, "there is nothing here; calendars are under calendars/")

    @property
    def root(self) -> str:
        return urlsplit(self.request.base).path

    @property
    def href(self) -> str:
        calendar = f"/calendars/{quote(self.calendar_id, safe='@')}/"
        paths = {
            "root": "/",
            "principal": "/principal/",
            "home": "/calendars/",
            "calendar": calendar,
            "object": calendar + quote(self.name, safe="@"),
        }
        return self.root + paths[self.kind]

    def at(self, kind: Kind, calendar_id: str = "", name: str = "") -> "Place":
        return replace(self, kind=kind, calendar_id=calendar_id or self.calendar_id, name=name)

    def calendar(self) -> Json:
        calendar = own_calendars(self.door).get(self.calendar_id)
        if calendar is None:
            raise DavError(404, "there is no such calendar")
        return calendar

    def listing(self) -> Json:
        """The arguments that list this calendar's objects, or this object."""
        files = {"files": [self.name]} if self.kind == "object" else {}
        return {"calendar": self.calendar()["id"], "select": {"whole": True, **files}}

    def peek_objects(self, window: dict[str, str] | None = None) -> Objects:
        return objects_of(self.door.peek(LIST, self.listing() | (window or {})))


def objects_of(listed: Json) -> Objects:
    objects: Objects = {}
    for event in listed["items"]:
        objects.setdefault(event["file"], []).append(event)
    return objects
