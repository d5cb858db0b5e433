"""Which reader reads an entry's files. Each is imported only when a scenario needs it."""

import codecs
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePosixPath
from typing import Any

from worldsim import limits
from worldsim.actions.collection import Collection
from worldsim.errors import unknown
from worldsim.extras import require
from worldsim.importing.job import SKIPPABLE, Job, Row, Unusable, check_count
from worldsim.importing.options import Import
from worldsim.scenario.problems import at
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import Location

Files = Iterable[tuple[str, bytes]]
Reader = Callable[[Job, Files], Iterable[Row]]

MAIL, EVENTS = "mail.messages", "calendar.events"
CONTACTS, DRIVE = "contacts.contacts", "drive.files"
TRANSACTIONS = "bank.transactions"

_SUFFIXES = {
    **{name: name for name in ("csv", "json", "jsonl", "mbox", "eml", "ics", "vcf")},
    **{"tsv": "csv", "ndjson": "jsonl", "ical": "ics", "vcard": "vcf"},
}
_ONLY_FOR = {"mbox": MAIL, "eml": MAIL, "ics": EVENTS, "vcf": CONTACTS}
_TABLE_KEYS = ("columns", "ignore", "date_format", "decimal", "list_key")
_SPREADSHEET = "save the sheet as CSV UTF-8"
_ADVICE = {
    **dict.fromkeys(("xlsx", "xls", "ods", "numbers"), _SPREADSHEET),
    **dict.fromkeys(("zip", "tgz", "gz"), "unpack it, and name a file in it"),
    **dict.fromkeys(("pst", "ost", "olm", "msg", "emlx"), "export the mail as mbox or eml"),
}
# What systems and Apple Mail put into folders unasked.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini", "table_of_contents")


def is_import(entry: dict[str, Any], collection: Collection) -> bool:
    """A collection may have a field named `file` or `folder`, which a written row then gives."""
    fields = collection.seeder.arguments.shape
    if "file" in entry and "file" in fields:
        is_named_so = _suffix(str(entry["file"])) in _SUFFIXES or "format" in entry
        return is_named_so and entry.keys() <= set(Import.keys())
    return "file" in entry or ("folder" in entry and "folder" not in fields)


def check_options(job: Job, location: Location) -> None:
    """Raises Mistake."""
    options, shape = job.options, job.collection.seeder.arguments.shape
    fields = [name for name in shape if "." not in name]
    with at(*location):
        if len(options.given("file", "folder")) != 1:
            raise ValueError("give either `file` or `folder`")
    for key, attribute in ("owner", "owner"), ("aliases", "aliases"), ("timezone", "zone"):
        with at(*location, key):
            getattr(job, attribute)
    with at(*location, "encoding"):
        try:
            "".encode(codecs.lookup(options.encoding or "utf-8").name)
        except LookupError:
            raise ValueError(f"unknown encoding {options.encoding!r}") from None
    with at(*location, "date_format"):
        if options.date_format is not None:
            from worldsim.importing.dates import Dates

            Dates(job)
    with at(*location, "skip"):
        options.skip = [int(each) if str(each).isdecimal() else each for each in options.skip]
        for word in options.skip:
            if isinstance(word, str) and word not in SKIPPABLE:
                raise ValueError(unknown("thing to skip", word, SKIPPABLE))
    columns = [name.removeprefix("-") for name in options.columns.values()]
    for key, names in ("columns", columns), ("values", options.values), ("with", options.with_):
        with at(*location, key):
            for name in names:
                if name not in fields:
                    raise ValueError(unknown("field", name, fields))
    with at(*location, "with"):
        for place, message in job.collection.seeder.arguments.problems(options.with_, job.context):
            if place[0] in options.with_:
                raise ValueError(f"{place[0]}: {message}")


def read_import(job: Job, source: Source, kind: str) -> Iterator[Row]:
    """`kind` is the collection's name in its service's definition. Raises ValueError, Unusable."""
    options = job.options
    paths = {"": options.file or ""}
    if options.folder is not None:
        found = source.files_in(options.folder, limits.SEEDED_FILES)
        paths = {inner: path for inner, path in found.items() if not _is_litter(inner)}
        if kind == DRIVE and options.format is None:
            from worldsim.importing.folders import read_folder

            yield from read_folder(job, source, paths)
            return
    by_format: dict[str, list[str]] = {}
    for path in paths.values():
        by_format.setdefault(options.format or _format_of(path), []).append(path)
    # In a folder, an empty mbox is how Thunderbird keeps a mail folder with nothing in it.
    if options.file is not None and not source.file(options.file, limits.IMPORT_BYTES).strip():
        raise Unusable(options.file, "the file is empty")
    count = 0
    for format, names in by_format.items():
        if format in _ONLY_FOR:
            _check_fit(job, names[0], format, kind)
        for row in _reader(format, kind)(job, _contents(source, names)):
            count += 1
            check_count(row.place.file, count)
            if kind == TRANSACTIONS and job.context.time(row.fields["date"]) > job.context.now:
                what = f"this is dated {row.fields['date']}, after the scenario's start"
                job.leave_out("later", row.place, what)
            else:
                yield row


def combined(rows: list[Row], kind: str) -> list[Row]:
    """What a collection's files hold twice is there once, and mail finds its threads."""
    if kind == MAIL:
        from worldsim.importing.threads import threaded

        return threaded(rows)
    if kind == CONTACTS:
        from worldsim.importing.cards import merged

        return merged(rows)
    if kind in (EVENTS, DRIVE):
        # These readers give ids that follow from what a record is.
        unique = {repr(row.fields) if row.links else id(row): row for row in rows}
        return list(unique.values())
    return rows


def _reader(format: str, kind: str) -> Reader:
    if format in ("mbox", "eml"):
        from worldsim.importing import mail

        return mail.read_mboxes if format == "mbox" else mail.read_messages
    if format == "ics":
        require("importing", "icalendar")
        from worldsim.importing.calendars import read_calendars

        return read_calendars
    if format == "vcf":
        require("importing", "vobject")
        from worldsim.importing.vcards import read_vcards

        return read_vcards
    from worldsim.importing import csv_files, json_files

    if format == "csv":
        return lambda job, files: csv_files.read_tables(job, files, kind)
    return json_files.read_documents if format == "json" else json_files.read_lines


def _contents(source: Source, names: list[str]) -> Files:
    size = 0
    for name in names:
        content = source.file(name, limits.IMPORT_BYTES)
        size += len(content)
        check_size(name, size)
        yield name, content


def check_size(name: str, size: int) -> None:
    if size > limits.IMPORT_BYTES:
        limit = limits.IMPORT_BYTES // 2**20
        raise Unusable(name, f"with this file, the folder is past the limit of {limit} MiB")


def _check_fit(job: Job, name: str, format: str, kind: str) -> None:
    if _ONLY_FOR[format] != kind:
        raise Unusable(name, f"{format} holds {_ONLY_FOR[format]}, not {job.collection.name}")
    for key in _TABLE_KEYS:
        if getattr(job.options, key):
            raise Unusable(name, f"`{key}` is for CSV and JSON, and this is {format}")


def _suffix(path: str) -> str:
    """Apple Mail's file is called just `mbox`."""
    return PurePosixPath(path).name.rpartition(".")[2].lower()


def _format_of(path: str) -> str:
    if _suffix(path) not in _SUFFIXES:
        formats = ", ".join(dict.fromkeys(_SUFFIXES.values()))
        advice = _ADVICE.get(_suffix(path), f"if it is one of {formats}, give its `format`")
        raise Unusable(path, f"records cannot be read from such a file; {advice}")
    return _SUFFIXES[_suffix(path)]


def _is_litter(path: str) -> bool:
    name = PurePosixPath(path).name
    return name in _LITTER or name.startswith("._")
