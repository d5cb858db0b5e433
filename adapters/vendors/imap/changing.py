"""STORE, COPY, MOVE, EXPUNGE and APPEND. Each is one call, however many messages it names."""

import re
from typing import Any

from worldsim.adapters.vendors import mime
from worldsim.adapters.vendors.imap.folders import SYSTEM_FLAGS, existing
from worldsim.adapters.vendors.imap.ledger import DRAFT, LABELS_OF_FLAGS, SEEN
from worldsim.adapters.vendors.imap.session import Row, Session
from worldsim.adapters.vendors.imap.syntax import Bad, No, Words
from worldsim.errors import Refusal, shorten
from worldsim.services.mail.folders import DELETED, DRAFTS, FLAG_LABELS
from worldsim.services.mail.headers import text_of
from worldsim.services.mail.records import ARCHIVE, FOLDERS, HIDDEN, INBOX, SENT, TRASH, UNREAD

_Uids = list[tuple[str, int]]

_STORE = re.compile(r"([+-]?)FLAGS(\.SILENT)?")
_KEYWORD = re.compile(r'[^\x00-\x20(){%*"\\\]\x7f-\U0010ffff]{1,100}')
_SPELLINGS = {flag.lower(): flag for flag in SYSTEM_FLAGS}
_DATE_TIME = re.compile(r" ?\d\d?-[A-Za-z]{3}-\d{4} \d\d:\d\d:\d\d [+-]\d{4}")


def _read_flags(words: Words) -> set[str]:
    flags = set()
    for text in words.texts("a flag"):
        if text.lower() in FLAG_LABELS:
            raise No("CANNOT", f"{text} is not a keyword; use \\Seen, \\Flagged or $Important")
        if text.lower() not in _SPELLINGS and not _KEYWORD.fullmatch(text):
            raise Bad(f"{shorten(text)} is not a flag that can be set")
        flags.add(_SPELLINGS.get(text.lower(), text))
    return flags


def _set_flags(session: Session, label: str, uids: _Uids, add: set[str], remove: set[str]) -> None:
    def named(flags: set[str], opposite: set[str]) -> list[str]:
        names = [LABELS_OF_FLAGS.get(flag, flag) for flag in flags - {SEEN}]
        return sorted([*names, UNREAD] if SEEN in opposite else names)

    changes = {"add": named(add, remove), "remove": named(remove, add)}
    session.call("mail.set_flags", label=label, uids=uids, **changes)


def _uids(rows: list[Row]) -> _Uids:
    return [(row.mail.id, row.uid) for row in rows]


def mark_seen(session: Session, rows: list[Row]) -> None:
    _set_flags(session, session.folder.label, _uids(rows), {SEEN}, set())
    session.catch_up()


def store(session: Session, words: Words, by_uid: bool) -> None:
    rows = session.numbered(words.text("a set of numbers"), by_uid)
    how = _STORE.fullmatch(words.keyword("FLAGS"))
    if how is None:
        raise Bad("expected FLAGS, +FLAGS or -FLAGS")
    flags = _read_flags(words.group("flags") if words.is_at_list else words)
    words.end()
    session.check_writable()
    rows = [row for row in rows if row.exists]
    add, remove = (set(), flags) if how[1] == "-" else (flags, set())
    if not how[1]:
        remove = {flag for row in rows for flag in row.flags} - flags
    if rows:
        _set_flags(session, session.folder.label, _uids(rows), add, remove)
        session.catch_up()
    for row in rows:
        told = row.tell_flags()
        if not how[2]:
            uid = b"UID %d " % row.uid if by_uid else b""
            session.untagged.append(b"%d FETCH (%s%s)" % (row.number, uid, told))


def copy(session: Session, words: Words, by_uid: bool) -> str | None:
    """A copy to Trash or Archive takes the mail out of the inbox at once.

    The client is not told yet, as it will go on to flag the same numbers as deleted.
    """
    return _file(session, words, by_uid, leaves=False)


def move(session: Session, words: Words, by_uid: bool) -> None:
    session.check_writable()
    if code := _file(session, words, by_uid, leaves=True):
        session.untagged.append(f"OK [{code}] moved".encode())
    session.report_departures()


def _file(session: Session, words: Words, by_uid: bool, leaves: bool) -> str | None:
    rows, name = session.numbered(words.text("a set of numbers"), by_uid), words.folder()
    words.end()
    source, target = session.folder.label, existing(session, name, "TRYCREATE")
    if target in (SENT, DRAFTS) or (source == DRAFTS and target != TRASH):
        raise No("CANNOT", "Sent holds only sent mail, and Drafts holds all drafts and no more")
    if target in FOLDERS or source in HIDDEN:
        session.check_writable()  # The mail would leave its folder.
    if not all(row.exists for row in rows):
        raise No("EXPUNGEISSUED", "some of these messages have been deleted")
    if not rows:
        return None
    ids = [row.mail.id for row in rows]
    if source == DRAFTS:
        session.call("mail.expunge", label=source, uids=_uids(rows))
    else:
        action, args = _filing(source, target, leaves)
        session.call(action, id=ids[0], also=ids[1:], **args)
    session.catch_up()
    uids = {row.uid: row.mail.uids[target] for row in rows if target in row.mail.uids}
    if not uids:
        return None
    old, new = (",".join(map(str, each)) for each in (uids, uids.values()))
    return f"COPYUID {session.validity(target)} {old} {new}"


def _filing(source: str, target: str, leaves: bool) -> tuple[str, dict[str, Any]]:
    """The action that a person would use."""
    if target == TRASH:
        return "mail.trash", {}
    if leaves and source not in FOLDERS and source != target:
        return "mail.label", {"add": [target], "remove": [source]}
    if target == ARCHIVE:
        return "mail.archive", {}
    if target not in FOLDERS and (source in HIDDEN or (leaves and source == INBOX)):
        return "mail.label", {"add": [target, ARCHIVE]}
    return "mail.label", {"add": [target]}


def _expunge(session: Session, rows: list[Row]) -> None:
    if flagged := [row for row in rows if row.is_here and DELETED in row.flags]:
        session.call("mail.expunge", label=session.folder.label, uids=_uids(flagged))
        session.catch_up()


def expunge(session: Session, words: Words, by_uid: bool) -> None:
    rows = session.rows(words.text("a set of UIDs"), True) if by_uid else session.folder.rows
    words.end()
    session.check_writable()
    _expunge(session, rows)
    session.report_departures()
    session.report_arrivals()


def close(session: Session, words: Words) -> None:
    words.end()
    if not session.folder.is_read_only:
        session.catch_up()
        _expunge(session, session.folder.rows)
    session.selected = None


def append(session: Session, words: Words) -> str | None:
    name = words.folder()
    flags = _read_flags(words.group("flags")) if words.is_at_list else set()
    if len(words.left) > 1 and not _DATE_TIME.fullmatch(words.text("a date")):
        raise Bad('expected a date such as "02-Mar-2026 08:00:00 +0100"')
    raw = words.raw("a message")
    words.end()
    label = existing(session, name, "TRYCREATE")
    if label not in (DRAFTS, SENT):
        raise No("CANNOT", "mail can be appended only to Drafts and Sent")
    try:
        parsed = mime.parse(raw, decode_addresses=True)
    except Refusal as refusal:
        raise No("PARSE", refusal.message) from None
    if parsed.sender not in (None, session.address):
        raise No("NOPERM", f"the message must be from {session.address}")
    id = _save_draft(session, parsed) if label == DRAFTS else _find_sent(session, parsed)
    session.catch_up()
    mail = session.ledger.mail.get(id)
    if mail is None or label not in mail.uids:  # The run has ended, or the world has moved it.
        return None
    if others := flags - {SEEN, DRAFT}:
        _set_flags(session, label, [(id, mail.uids[label])], others, set())
    if session.selected is not None:
        session.report_arrivals()
    return f"APPENDUID {session.validity(label)} {mail.uids[label]}"


def _save_draft(session: Session, parsed: mime.Parsed) -> str:
    arguments = mime.arguments(session.door, parsed, session.mailbox)
    return str(session.call("mail.create_draft", **arguments)["id"])


def _find_sent(session: Session, parsed: mime.Parsed) -> str:
    """Sending has filed it already, and mail that was not sent must not look as if it were."""
    words = {name: parsed.arguments.get(name, "") for name in ("message_id", "subject", "body")}
    words["body"] = words["body"] or text_of(parsed.arguments.get("html", ""))
    return str(session.call("mail.find_sent", to=parsed.arguments["to"], **words)["message"])
