"""One request, as an endpoint sees it, and the table of endpoints."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.http import Request
from worldsim.adapters.vendors.notion.bodies import Json, shaped, typed
from worldsim.adapters.vendors.notion.directory import Directory, uuid_of
from worldsim.adapters.vendors.notion.schemas import TITLE_ONLY
from worldsim.errors import Refusal

OLD_VERSION, NEW_VERSION = "2022-06-28", "2025-09-03"
PAGING: Json = {"start_cursor": str | None, "page_size": int}
TRASH: Json = {"archived": bool, "in_trash": bool}
_PAGE_SIZE = 100


class Call:
    def __init__(self, door: Door, request: Request, action: str) -> None:
        self.door = door
        self.request = request
        self.is_old = request.headers["notion-version"] == OLD_VERSION
        self.directory = Directory(door)
        self._action = action
        self._databases: dict[str, Json] = {}

    def answer(self, **args: Any) -> Any:
        """The request's one logged call."""
        return self.door.answer(self._action, args)

    def body(self, needs: str = "", /, **kinds: Any) -> Json:
        return shaped(self.request.json(), "body", needs, **kinds)

    def find(self, action: str, id: str) -> Json | None:
        try:
            found: Json = self.door.peek(action, {"id": id})
        except Refusal as refusal:
            if refusal.code == "not_found":
                return None
            raise
        return found

    def columns(self, database: str | None) -> list[Json]:
        """As they are now. What is needed before a write comes from `columns_before`."""
        if database and database not in self._databases:
            self._databases[database] = self.door.peek("wiki.get_database", {"id": database})
        return self._databases[database]["columns"] if database else TITLE_ONLY

    def columns_before(self, database: str | None) -> list[Json]:
        columns = self.columns(database)
        self._databases.clear()
        return columns

    def paging(self, body: Json | None = None) -> Json:
        given: Json = dict(self.request.query) if body is None else body
        size = given.get("page_size", _PAGE_SIZE)
        if isinstance(size, str) and size.isdecimal() and len(size) <= len(str(_PAGE_SIZE)):
            size = int(size)
        limit = typed(size, Annotated[int, Meta(ge=1, le=_PAGE_SIZE)], "page_size")
        cursor = given.get("start_cursor")
        return {"limit": limit, "cursor": self.directory.record(cursor) if cursor else None}


def listing(kind: str, results: list[Json], next: str | None = None) -> Json:
    return {
        "object": "list",
        "results": results,
        "next_cursor": next and uuid_of(next),
        "has_more": next is not None,
        "type": kind,
        kind: {},
    }


def paged(kind: str, results: list[Json], ids: list[str], paging: Json) -> Json:
    """A page of a list that the wiki gives whole."""
    uuids = [uuid_of(id) for id in ids]
    if paging["cursor"] and uuid_of(paging["cursor"]) not in uuids:
        raise Refusal("invalid", "start_cursor is not one that this list gave.")
    start = uuids.index(uuid_of(paging["cursor"])) + 1 if paging["cursor"] else 0
    end = start + paging["limit"]
    return listing(kind, results[start:end], ids[end - 1] if end < len(ids) else None)


def read_trash(body: Json) -> bool | None:
    return body.get("in_trash", body.get("archived"))


Handler = Callable[..., Json]


class Route(NamedTuple):
    name: str
    verb: str
    path: str  # With `{id}` for a record's id, which the handler gets as the wiki's.
    action: str
    query: tuple[str, ...]
    handler: Handler


class Routes(list[Route]):
    def add(
        self, name: str, route: str, action: str, query: tuple[str, ...] = ()
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            verb, path = route.split()
            self.append(Route(name, verb, path, action, query, handler))
            return handler

        return declare
