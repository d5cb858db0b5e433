"""Each kind of data as rows: the world's, the device's, and the call that brings one back."""

import base64
from collections.abc import Collection
from functools import cached_property
from typing import Any, ClassVar

from worldsim.adapters.android.bridge.device import Declined, Device, Row
from worldsim.services.android.address_book import DETAILS, PEOPLE
from worldsim.services.android.agenda import EVENT_COLUMNS
from worldsim.services.android.providers import rows_at
from worldsim.services.android.storage import SHARED
from worldsim.views.view import View, context_of

Call = tuple[str, dict[str, Any]]
_FILES_PER_COMMAND = 50


class Kind:
    """A provider's table that the simulated phone and a real one have in the same shape."""

    service: ClassVar[str]
    uri: ClassVar[str]
    columns: ClassVar[tuple[str, ...]]
    title: ClassVar[str]  # The column by which a message names a row.
    where: ClassVar[str] = ""
    # A row that was made on the device is given these by the world, and so differs in them.
    incidental: ClassVar[tuple[str, ...]] = ()

    def __init__(self, device: Device, view: View) -> None:
        self.device, self.view = device, view

    def in_world(self) -> dict[str, Row]:
        """By the record's id."""
        return {id: self._row(columns) for id, columns in self._provided.items()}

    def on_device(self, foreign: Collection[str]) -> dict[str, Row]:
        """By the device's id. Those that are `foreign` need not be read in full."""
        return self.device.rows(self.uri, self.columns, self.where)

    def ids_on_device(self) -> set[str]:
        return set(self.on_device(()))

    def insert(self, row: Row) -> None:
        self.device.change("insert", self.uri, _filled(row))

    def update(self, id: str, before: Row, row: Row) -> None:
        self.device.change("update", f"{self.uri}/{id}", _changes(before, row))

    def delete(self, id: str) -> None:
        self.device.change("delete", self.uri, {}, f"_id={id}")

    def call_to_insert(self, row: Row) -> Call:
        """With no date, since the device's clock is a real one."""
        return "android.insert", {"uri": self.uri, "values": _filled(row | {"date": None})}

    def call_to_update(self, record: str, before: Row, row: Row) -> Call:
        return "android.update", {"uri": self._uri_of(record), "values": _changes(before, row)}

    def call_to_delete(self, record: str) -> Call:
        return "android.delete", {"uri": self._uri_of(record)}

    @cached_property
    def _provided(self) -> dict[str, Any]:
        with context_of(self.view) as ctx:
            rows = sorted(rows_at(ctx, self.uri), key=lambda row: int(row.columns["_id"] or 0))
        return {row.record.id: row.columns for row in rows}

    def _row(self, columns: dict[str, Any]) -> Row:
        return {
            name: None if columns[name] is None else str(columns[name]) for name in self.columns
        }

    def _uri_of(self, record: str) -> str:
        return f"{self.uri}/{self._provided[record]['_id']}"


def _filled(row: Row) -> Row:
    return {column: value for column, value in row.items() if value is not None}


def _changes(before: Row, row: Row) -> Row:
    return {column: value for column, value in row.items() if value != before.get(column)}


class Messages(Kind):
    service, uri, title = "sms", "content://sms", "body"
    columns = ("address", "date", "read", "type", "body")
    where = "type IN (1, 2)"
    incidental = ("date", "read")


class Calls(Kind):
    service, uri, title = "calls", "content://call_log/calls", "number"
    columns = ("number", "date", "duration", "type")
    where = "type IN (1, 2, 3)"
    incidental = ("date", "duration")


class Calendar(Kind):
    """Only a calendar that is on the device alone, so that nothing reaches anyone's account."""

    service, uri, title = "calendar", "content://com.android.calendar/events", "title"
    columns = EVENT_COLUMNS
    _CALENDARS = "content://com.android.calendar/calendars"

    def on_device(self, foreign: Collection[str]) -> dict[str, Row]:
        local = self._local_calendars()[:1]
        where = "".join(f"deleted=0 AND calendar_id={id}" for id in local)
        return self.device.rows(self.uri, self.columns, where) if local else {}

    def insert(self, row: Row) -> None:
        super().insert(row | {"calendar_id": self._calendar})

    def call_to_insert(self, row: Row) -> Call:
        return super().call_to_insert(row | {"calendar_id": "1"})

    def _local_calendars(self) -> list[str]:
        return self.device.ids(self._CALENDARS, "account_type='LOCAL'")

    @cached_property
    def _calendar(self) -> str:
        if not self._local_calendars():
            names = ("account_name", "ownerAccount", "name", "calendar_displayName")
            row = dict.fromkeys(names, "worldsim") | {"account_type": "LOCAL"}
            row |= {"calendar_access_level": "700", "visible": "1", "sync_events": "1"}
            account = "caller_is_syncadapter=true&account_name=worldsim&account_type=LOCAL"
            self.device.change("insert", f"{self._CALENDARS}?{account}", row)
        for id in self._local_calendars():
            return id
        raise Declined("the device did not keep a local calendar")


class Contacts(Kind):
    """One row here is a raw contact there, with its first detail of each kind."""

    service, uri, title = "contacts", "content://contacts/people", "name"
    columns = tuple(PEOPLE)
    _RAW = "content://com.android.contacts/raw_contacts"
    _DATA = "content://com.android.contacts/data"
    _COLUMN_OF: ClassVar = {field: column for column, field in PEOPLE.items()}

    def on_device(self, foreign: Collection[str]) -> dict[str, Row]:
        contacts = {id: dict.fromkeys(self.columns) for id in self._raw_ids()}
        wanted = ", ".join(f"'{mimetype}'" for mimetype in DETAILS)
        columns = ("raw_contact_id", "mimetype", "data1", "data4")
        details = self.device.rows(self._DATA, columns, f"mimetype IN ({wanted})")
        for detail in reversed(details.values()):
            if contact := contacts.get(detail["raw_contact_id"] or ""):
                for column, field in DETAILS[detail["mimetype"] or ""].items():
                    contact[self._COLUMN_OF[field]] = detail[column]
        return contacts

    def insert(self, row: Row) -> None:
        before = self._raw_ids()
        self.device.change("insert", self._RAW, {"account_name": None, "account_type": None})
        new = set(self._raw_ids()) - set(before)
        if len(new) != 1:
            raise Declined("it is not clear which of the device's contacts is the new one")
        (id,) = new
        try:
            self.update(id, {}, row)
        except Declined:
            self.delete(id)  # Or else a pull would take the half that was written for a new one.
            raise

    def update(self, id: str, before: Row, row: Row) -> None:
        for mimetype, fields in DETAILS.items():
            old, new = (
                {column: each.get(self._COLUMN_OF[field]) for column, field in fields.items()}
                for each in (before, row)
            )
            if old == new:
                continue
            if any(old.values()):
                found = self.device.ids(
                    self._DATA, f"raw_contact_id={id} AND mimetype='{mimetype}'"
                )
                for first in found[:1]:
                    self.device.change("update", self._DATA, new, f"_id={first}")
            else:
                owner = {"raw_contact_id": id, "mimetype": mimetype}
                self.device.change("insert", self._DATA, {**owner, **_filled(new)})

    def delete(self, id: str) -> None:
        self.device.change("delete", self._RAW, {}, f"_id={id}")

    def _raw_ids(self) -> list[str]:
        return self.device.ids(self._RAW, "deleted=0")


class Files(Kind):
    """The device's id of a file is its path. Apps' own files and hidden ones are left alone."""

    service, title = "phone", "path"
    _LEFT_ALONE = (f"{SHARED}/Android/", f"{SHARED}/window_dump.xml")

    def in_world(self) -> dict[str, Row]:
        rows: dict[str, Row] = {
            file.id: {"path": f"{SHARED}/{file.id}", "sha256": file.content.blob}
            for file in self.view["phone.files"]
            if file.content is not None
        }
        return {id: row for id, row in rows.items() if self._counts(f"{SHARED}/{id}")}

    def on_device(self, foreign: Collection[str]) -> dict[str, Row]:
        paths = sorted(self.ids_on_device())
        wanted = {row["path"] for row in self.in_world().values()}
        read = [path for path in paths if path not in foreign or path in wanted]
        digests: dict[str, str] = {}
        for start in range(0, len(read), _FILES_PER_COMMAND):
            some = read[start : start + _FILES_PER_COMMAND]
            lines = self.device.shell("sha256sum", *some).split("\n")
            digests.update(zip(some, (line.lstrip("\\")[:64] for line in lines), strict=False))
        return {path: {"path": path, "sha256": digests.get(path)} for path in paths}

    def ids_on_device(self) -> set[str]:
        private = ("-path", f"{SHARED}/Android", "-prune", "-o")
        found = self.device.shell("find", f"{SHARED}/", *private, "-type", "f", "-print")
        return set(filter(self._counts, found.replace("//", "/").split("\n")))

    def insert(self, row: Row) -> None:
        path = str(row["path"])
        if self.device.has(path):
            raise Declined("the device has another file of that name")
        self.update(path, {}, row)

    def update(self, id: str, before: Row, row: Row) -> None:
        self.device.write_file(id, self.view.read({"blob": row["sha256"]}))

    def delete(self, id: str) -> None:
        self.device.shell("rm", id)

    def call_to_insert(self, row: Row) -> Call:
        content = base64.b64encode(self.device.read_file(str(row["path"]))).decode()
        file = {"name": str(row["path"]).rpartition("/")[2], "base64": content}
        return "android.write_file", {"path": row["path"], "content": file}

    def call_to_update(self, record: str, before: Row, row: Row) -> Call:
        return self.call_to_insert(row)

    def call_to_delete(self, record: str) -> Call:
        return "android.delete_file", {"path": f"{SHARED}/{record}"}

    def _counts(self, path: str) -> bool:
        is_left = path.startswith(self._LEFT_ALONE) or "/." in path or "\n" in path
        return path.startswith(f"{SHARED}/") and not is_left


KINDS: dict[str, type[Kind]] = {
    "contacts": Contacts,
    "messages": Messages,
    "calls": Calls,
    "calendar": Calendar,
    "files": Files,
}
