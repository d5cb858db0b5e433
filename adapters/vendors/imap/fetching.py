"""FETCH: one logged read of all that it shows, and one change if that marks mail as read."""

import re
from collections.abc import Callable
from datetime import datetime
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple

from worldsim.adapters.vendors import mime
from worldsim.adapters.vendors.imap.changing import mark_seen
from worldsim.adapters.vendors.imap.ledger import SEEN
from worldsim.adapters.vendors.imap.session import Row, Session
from worldsim.adapters.vendors.imap.structure import Entity
from worldsim.adapters.vendors.imap.syntax import MONTHS, Bad, Words, listed, literal, parse
from worldsim.errors import shorten
from worldsim.services.mail.folders import DRAFTS

_FAST = ["FLAGS", "INTERNALDATE", "RFC822.SIZE"]
_MACROS = {"FAST": _FAST, "ALL": [*_FAST, "ENVELOPE"], "FULL": [*_FAST, "ENVELOPE", "BODY"]}
_OLD_NAMES = {"RFC822": "BODY[]", "RFC822.HEADER": "BODY.PEEK[HEADER]", "RFC822.TEXT": "BODY[TEXT]"}
_SECTION = re.compile(
    r"""BODY(?P<peek>\.PEEK)?\[(?P<section>
        (?P<path>[1-9]\d{0,8}(?:\.[1-9]\d{0,8})*)?
        (?:(?(path)\.)(?P<piece>HEADER|TEXT|(?(path)MIME|TEXT)
            |HEADER\.FIELDS(?P<without>\.NOT)?\ *\((?P<names>[ -'*-~]+)\)))?
    )\](?:<(?P<start>\d{1,10})\.(?P<length>[1-9]\d{0,9})>)?""",
    re.VERBOSE | re.ASCII,
)


class _Shows(IntEnum):
    NOTHING = 0
    HEADERS = 1
    BODIES = 2


class _Item(NamedTuple):
    name: str
    shows: _Shows
    value: Callable[[Entity], bytes]
    marks_seen: bool = False
    has_files: bool = False


_OF_A_ROW: dict[str, Callable[[Row], bytes]] = {
    "UID": lambda row: b"UID %d" % row.uid,
    "FLAGS": Row.tell_flags,
    "INTERNALDATE": lambda row: b"INTERNALDATE " + _internal_date(row.mail.date),
}
_OF_A_MESSAGE = {
    item.name: item
    for item in (
        _Item("RFC822.SIZE", _Shows.NOTHING, lambda message: b"%d" % len(message.raw)),
        _Item("ENVELOPE", _Shows.HEADERS, Entity.envelope),
        _Item("BODY", _Shows.HEADERS, lambda message: message.structure(False)),
        _Item("BODYSTRUCTURE", _Shows.HEADERS, lambda message: message.structure(True)),
    )
}


def fetch(session: Session, words: Words, by_uid: bool) -> str | None:
    asked = session.numbered(words.text("a set of numbers"), by_uid)
    names = ["UID", *_read_names(words)] if by_uid else _read_names(words)
    items = [_item(name) for name in dict.fromkeys(names) if name not in _OF_A_ROW]
    rows = [row for row in asked if row.exists]
    sources = _read(session, rows, items)
    contents = [_contents(session, source, items) for source in sources] or [[]] * len(rows)
    unread = [row for row in rows if SEEN not in row.flags]
    may_mark = not session.folder.is_read_only and session.door.offers("mail.mark_read")
    if unread and may_mark and any(item.marks_seen for item in items):
        mark_seen(session, unread)
    for row, content in zip(rows, contents, strict=True):
        wanted = names if row.flags == row.told else [*names, "FLAGS"]
        # What is short goes before the literals, where imaplib's users look for it.
        short = [value(row) for name, value in _OF_A_ROW.items() if name in wanted]
        session.untagged.append(b"%d FETCH %s" % (row.number, listed([*short, *content])))
    return "EXPUNGEISSUED" if len(rows) < len(asked) else None


def _read_names(words: Words) -> list[str]:
    what = "what to fetch"
    names = words.group(what).texts(what) if words.is_at_list else [words.text(what)]
    words.end()
    if not names:
        raise Bad(f"expected {what}")
    return [each for name in names for each in _MACROS.get(name.upper(), [name.upper()])]


def _read(session: Session, rows: list[Row], items: list[_Item]) -> list[dict[str, Any]]:
    """Log what the client is shown, and give what is needed to write the messages out."""
    ids, label = [row.mail.id for row in rows], session.folder.label
    shows = max((item.shows for item in items if ids), default=_Shows.NOTHING)
    if shows == _Shows.BODIES and len(ids) == 1:
        action = "mail.get_draft" if label == DRAFTS else "mail.get"
        return [session.call(action, id=ids[0], source=True)]
    if shows == _Shows.BODIES:
        return list(session.call("mail.get_many", ids=ids)["items"])
    # Sizes and boundaries depend on the bodies, which the client does not get.
    sources = session.peek("mail.get_many", ids=ids)["items"] if items else []
    if shows == _Shows.HEADERS:
        session.call("mail.get_many", ids=ids, bodies=False)
    else:
        session.call("mail.open_folder", label=label)
    return sources


def _contents(session: Session, source: dict[str, Any], items: list[_Item]) -> list[bytes]:
    if source["attachments"] and any(item.has_files for item in items):
        session.door.require("mail.get_attachment")
    message = Entity(mime.rendered(session.door, source, session.mailbox))
    in_order = sorted(items, key=lambda item: item.name not in _OF_A_MESSAGE)
    return [b"%s %s" % (item.name.encode(), item.value(message)) for item in in_order]


def _item(name: str) -> _Item:
    if name in _OF_A_MESSAGE:
        return _OF_A_MESSAGE[name]
    found = _SECTION.fullmatch(_OLD_NAMES.get(name, name))
    if found is None:
        raise Bad(f"{shorten(name)} is not something that can be fetched")
    fields = parse([(found["names"] or "").lower().encode()]).texts("a header's name")
    if name not in _OLD_NAMES:
        name = f"BODY[{found['section']}]" + (f"<{found['start']}>" if found["start"] else "")
    is_header = not found["path"] and (found["piece"] or "").startswith("HEADER")
    value = partial(_section, found, {field.encode() for field in fields})
    is_text = (found["path"] or "").partition(".")[0] == "1"
    shows = _Shows.HEADERS if is_header else _Shows.BODIES
    return _Item(name, shows, value, not found["peek"], not is_header and not is_text)


def _section(asked: re.Match[str], fields: set[bytes], message: Entity) -> bytes:
    content = _content(asked, fields, message)
    if content is None:
        return b"NIL"
    if asked["start"]:
        content = content[int(asked["start"]) :][: int(asked["length"])]
    return literal(content)


def _content(asked: re.Match[str], fields: set[bytes], message: Entity) -> bytes | None:
    piece = asked["piece"]
    if asked["path"]:
        part = message.part([int(number) for number in asked["path"].split(".")])
        if part is None:
            return None
        if piece in (None, "MIME"):
            return part.head if piece else part.body
        if part.attached is None:
            return None
        message = part.attached
    if asked["names"]:
        return message.some_fields(fields, not asked["without"])
    return {None: message.raw, "HEADER": message.head, "TEXT": message.body}[piece]


def _internal_date(moment: datetime) -> bytes:
    return moment.strftime(f'"%d-{MONTHS[moment.month - 1]}-%Y %H:%M:%S %z"').encode()
