"""Mail from mbox and eml files."""

import mailbox
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from worldsim.importing.formats import Files
from worldsim.importing.job import Job, Place, Row, Unusable, check_count, check_owner_appears
from worldsim.importing.mail_labels import DRAFT, Headers, check_language, labels_of
from worldsim.importing.mime import parse_archived
from worldsim.importing.naming import digest
from worldsim.kernel.times import instant_of, wall_instant
from worldsim.services.mail.records import SENT

_ENVELOPE = re.compile(rb"From \S* +\w{3},? .*\d:\d\d.*\d{4}")
_ESCAPED = re.compile(rb"\n>(>*From )")
_BINARY = re.compile(rb"\nContent-Transfer-Encoding: *binary", re.IGNORECASE)
# What servers and mail programs note on a message's way. It is often most of its size.
_TRANSPORT = re.compile(
    r"(x-)?received|received-spf|return-path|delivered-to|(dkim|domainkey)-signature|(x-)?status"
    r"|arc-.*|authentication-results.*|x-(gm|gmail|google|mozilla|ms|microsoft|forefront|spam)-.*"
)
_RECIPIENTS = ("to", "cc", "bcc")
_CONTENT = ("message_id", "subject", "body", "html", "attachments")
_NOT_IN_A_DRAFT = ("sender", "labels")
_UTC = re.compile(r"-0000\b")


def read_mboxes(job: Job, files: Files) -> list[Row]:
    return _rows(job, (each for name, content in files for each in _split(name, content)))


def read_messages(job: Job, files: Files) -> list[Row]:
    return _rows(job, ((Place(name), _tidied(content)) for name, content in files))


def _tidied(content: bytes) -> bytes:
    if b"\n" not in content:  # As old Macs ended their lines.
        content = content.replace(b"\r", b"\n")
    return content.removeprefix(b"\xef\xbb\xbf").lstrip(b"\r\n")


def _split(name: str, content: bytes) -> Iterator[tuple[Place, bytes]]:
    """Each message, with its `From ` line."""
    content = _tidied(content)
    if content and not _ENVELOPE.match(content):
        message = "an mbox begins with a line like 'From name Mon Mar 2 09:00:00 2026'"
        raise Unusable(Place(name, 1), f"{message}; for a single message, write format: eml")
    check_count(name, content.count(b"\nFrom "))
    pieces: list[bytes] = []
    line = 1
    for piece in [*_pieces(content), b""]:
        # Not every program escapes a line of text that begins with `From `.
        if pieces and (not piece or _ENVELOPE.match(piece)):
            raw = b"".join(pieces)
            separator = b"\r\n" if raw.endswith(b"\n\r\n") else b"\n"
            whole = raw.removesuffix(separator) if raw.endswith(b"\n" + separator) else raw
            yield Place(name, line), _ESCAPED.sub(rb"\n\1", whole)
            line += raw.count(b"\n")
            pieces = []
        pieces.append(piece)


def _pieces(content: bytes) -> Iterator[bytes]:
    """The file, cut where the library finds a message to begin."""
    with TemporaryDirectory(prefix="worldsim-") as folder:
        path = Path(folder, "mbox")
        path.write_bytes(content)
        with closing(mailbox.mbox(path, create=False)) as box:
            position = 0
            for key in box.iterkeys():
                piece = box.get_file(key, from_=True).read()
                # The library leaves out the empty line after a message.
                position += len(piece)
                if content.startswith(b"\n", position):
                    piece, position = piece + b"\n", position + 1
                yield piece


def _rows(job: Job, messages: Iterable[tuple[Place, bytes]]) -> list[Row]:
    rows: list[Row] = []
    gmail_labels: Counter[str] = Counter()
    for place, raw in messages:
        if not job.is_skipped(place):
            with job.record(place):
                rows += _row(job, place, raw, gmail_labels)
    if rows:
        check_language(job, rows[0].place.file, gmail_labels)
        _check_addresses(job, rows)
    return rows


def _row(job: Job, place: Place, raw: bytes, gmail_labels: Counter[str]) -> Iterator[Row]:
    if b"\r" in raw and not _BINARY.search(raw):
        raw = raw.replace(b"\r\n", b"\n")
    parsed = parse_archived(raw, job.options.encoding or "utf-8")
    headers: Headers = {name.lower(): value for name, value in reversed(parsed.lines)}
    sender = parsed.sender and job.address(parsed.sender)
    labels = labels_of(job, headers, is_own=sender == job.owner)
    gmail_labels[headers.get("x-gmail-labels", "")] += 1
    if DRAFT in labels:
        sender = job.owner
    if not sender:
        raise ValueError("its From header holds no address")
    instant = _instant(job, headers, raw)
    frame = job.context.setting.frame
    date = frame.iso(instant)
    if instant > frame.start:
        job.leave_out("later", place, f"this mail is dated {date}, after the scenario's start")
        return
    fields = parsed.arguments | {"sender": sender, "date": date, "owner": job.owner}
    fields |= {name: job.addresses(fields[name]) for name in _RECIPIENTS if name in fields}
    kept = (each for each in fields.get("headers", ()) if not _is_transport(each))
    content = digest(job.owner, sender, date, *map(fields.get, _CONTENT), size=6)
    # As any other id, it begins with the time.
    fields |= {"id": f"{instant // 10**6 % 2**32:08x}{content}", "headers": list(kept)}
    row = job.row(place, fields | {"labels": [label for label in labels if label != DRAFT]})
    thread = headers.get("x-gm-thrid")
    row.links = [f"gmail {thread}" if thread else "", *parsed.answers]
    if DRAFT in labels:
        row.collection = "drafts"
        row.fields = {name: each for name, each in fields.items() if name not in _NOT_IN_A_DRAFT}
    yield row


def _is_transport(line: str) -> bool:
    return _TRANSPORT.fullmatch(line.partition(":")[0].lower()) is not None


def _instant(job: Job, headers: Headers, raw: bytes) -> int:
    """Without a Date header, as in Takeout's chats, it is when the mailbox received it."""
    text = headers.get("date")
    if not text:
        if not _ENVELOPE.match(raw):
            raise ValueError("it has no Date header")
        text = raw.partition(b"\n")[0].decode(errors="replace").split(None, 2)[2]
    moment: datetime | None = None
    with suppress(ValueError):
        moment = parsedate_to_datetime(text)
    names_a_zone = re.search(r":\d\d +(?![AP]M\b)[A-Za-z]", text)
    if moment is None or (moment.tzinfo is None and names_a_zone):
        raise ValueError(f"its date, {text[:60]!r}, is not like 'Mon, 2 Mar 2026 09:00:00 +0100'")
    if moment.tzinfo is None and _UTC.search(text):
        moment = moment.replace(tzinfo=UTC)
    return instant_of(moment) if moment.tzinfo else wall_instant(moment, job.zone)


def _check_addresses(job: Job, rows: list[Row]) -> None:
    messages = [row for row in rows if row.collection is None]
    named = Counter(
        address for row in messages for name in _RECIPIENTS for address in row.fields.get(name, ())
    )
    named.update(row.fields["sender"] for row in messages)
    if named and job.owner not in named:
        check_owner_appears(job, rows[0].place.file, named.most_common(1)[0][0], "mail")
    strangers: dict[str, Place] = {}
    for row in messages:
        if SENT in row.fields["labels"] and row.fields["sender"] != job.owner:
            strangers.setdefault(row.fields["sender"], row.place)
    if strangers:
        raise Unusable(
            next(iter(strangers.values())),
            f"this is filed as sent, but is not from {job.owner}; if the sender is the same "
            f"person, add to `aliases`: {', '.join(list(strangers)[:10])}",
        )
