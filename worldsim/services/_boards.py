"""What feeds and boards share: each reader's own flags on a record, and their notifications."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Generic, Literal

from pydantic import Field

from worldsim import Context, Index, Operations, Person, Record, Service, Time, page
from worldsim.actions.context import Kept
from worldsim.actions.lists import prefix_query

Count = Annotated[int, Field(ge=0, le=10**12)]
Sort = Literal["recent", "popular"]


def name_of(ctx: Context, address: str) -> str:
    return ctx.name_of(address) or address


def board_indexes(time: str, popularity: str, *by: str) -> dict[str, Index]:
    """One for each `Sort`, and one in order of time for each field in `by`."""
    narrow = {field: Index((field,), time) for field in by}
    return {"recent": Index((), time), "popular": Index((), popularity), **narrow}


class Board(Generic[Kept]):
    """A flag such as `liked` is kept as the list `liked_by`. A reader is shown only their own.

    `flags` gives each flag's counter, if it has one. A counter can include a crowd that no list
    names. `brief` names the long fields that pages leave out.
    """

    def __init__(
        self, kind: type[Kept], flags: Mapping[str, str | None], brief: tuple[str, ...] = ()
    ) -> None:
        self._kind = kind
        self._flags = flags
        self._brief = brief

    def view(self, ctx: Context, record: Kept) -> dict[str, Any]:
        fields = {name: getattr(record, name) for name in record.__struct_fields__}
        own = {flag: ctx.person in fields.pop(f"{flag}_by") for flag in self._flags}
        return fields | own

    def set(self, ctx: Context, record: Kept, flag: str, is_on: bool) -> Kept:
        before = getattr(record, f"{flag}_by")
        if (ctx.person in before) == is_on:
            return record
        others = tuple(each for each in before if each != ctx.person)
        changes: dict[str, Any] = {f"{flag}_by": (*others, ctx.person) if is_on else others}
        if counter := self._flags[flag]:
            changes[counter] = getattr(record, counter) + (1 if is_on else -1)
        return ctx.update(record, **changes)

    def count_flags(self, ctx: Context, record: Kept) -> Kept:
        """For a starting row: a counter is at least the number of people whom its list names."""
        for flag, counter in self._flags.items():
            people = tuple(dict.fromkeys(getattr(record, f"{flag}_by")))
            counted = {counter: max(getattr(record, counter), len(people))} if counter else {}
            record = ctx.update(record, **{f"{flag}_by": people}, **counted)
        return record

    def browse(
        self, ctx: Context, sort: Sort, limit: int, cursor: str | None, **wanted: Any
    ) -> dict[str, Any]:
        index, key = self._narrowest(ctx, wanted) if sort == "recent" else (sort, ())
        found = ctx.scan(self._kind, index, key, backwards=True, after=cursor)
        return self.page(ctx, found, limit, **wanted)

    def search(
        self, ctx: Context, query: str, limit: int, cursor: str | None, **wanted: Any
    ) -> dict[str, Any]:
        found = ctx.search(self._kind, prefix_query(query), after=cursor)
        return self.page(ctx, found, limit, **wanted)

    def page(
        self, ctx: Context, records: Iterable[Kept], limit: int, **wanted: Any
    ) -> dict[str, Any]:
        """A filter keeps equal values, ignoring case, or the lists that hold its value."""
        views = (self.view(ctx, record) for record in records)
        kept = (view for view in views if all(holds(view[name], it) for name, it in wanted.items()))
        short = ({name: view[name] for name in view if name not in self._brief} for view in kept)
        return page(short, limit)

    def _narrowest(self, ctx: Context, wanted: Mapping[str, Any]) -> tuple[str, Any]:
        indexes = self._kind.collection.schema.indexes
        for name, value in wanted.items():
            if value is True and f"{name}_by" in indexes:
                return f"{name}_by", ctx.person
            if value is not None and name in indexes:
                return name, value
        return "recent", ()


def holds(value: Any, wanted: Any) -> bool:
    """Wanting None is wanting nothing in particular."""
    members = value if isinstance(value, tuple) else (value,)
    return wanted is None or _folded(wanted) in map(_folded, members)


def _folded(value: Any) -> Any:
    return value.casefold() if isinstance(value, str) else value


class Notifications:
    """Declares a service's `notifications`, which are its notices, and `list_notifications`."""

    def __init__(self, service: Service) -> None:
        @service.collection(
            "notifications",
            visible_to=("owner",),
            notice=lambda it, op: it.text,
            write_once=True,
            incidental=True,
        )
        class Notification(Record, frozen=True, kw_only=True):
            owner: Person
            text: str
            about: str = ""  # The id of the record that it leads to.
            date: Time

        self._kind = Notification
        listed = Operations(service, Notification, "notification")
        listed.list("List your notifications, newest first.", order="date", newest_first=True)
        listed.seed(caller=("owner",), stamp=("date",))

    def send(self, ctx: Context, people: Iterable[str], text: str, about: str = "") -> None:
        """A silent step notifies no one."""
        for owner in () if ctx.silent else dict.fromkeys(people):
            ctx.create(
                self._kind(id=ctx.new_id(), owner=owner, text=text, about=about, date=ctx.now)
            )

    def send_others(self, ctx: Context, people: Iterable[str], text: str, about: str = "") -> None:
        self.send(ctx, (each for each in people if each != ctx.person), text, about)
