"""One client's conversation: reading commands, logging in, and the answer's last line."""

import base64
import re
import secrets
from collections.abc import Callable
from functools import partial
from io import BufferedRWPair

from worldsim import limits
from worldsim.adapters.vendors import Entrance, Entry
from worldsim.adapters.vendors.imap import changing, fetching, folders, searching
from worldsim.adapters.vendors.imap.session import Session
from worldsim.adapters.vendors.imap.syntax import Bad, No, Words, parse
from worldsim.errors import Refusal, shorten

_CAPABILITIES = (
    "CAPABILITY IMAP4rev1 AUTH=PLAIN SASL-IR CHILDREN ID LITERAL+ MOVE NAMESPACE SPECIAL-USE "
    "UIDPLUS UNSELECT"
)
_TAG = re.compile(rb'[^\x00-\x20(){%*"\\+\x7f-\xff]{1,200}(?= |$)')
_LITERAL = re.compile(rb"\{([0-9]{1,20})(\+?)\}$")
_CODES = {
    "conflict": "ALREADYEXISTS",
    "forbidden": "NOPERM",
    "invalid": "CANNOT",
    "malformed": "TOOBIG",
    "not_found": "NONEXISTENT",
    "rate_limited": "LIMIT",
    "too_large": "TOOBIG",
    "too_many_calls": "LIMIT",
}

# Each may give the response code of its OK.
_Command = Callable[[Session, Words], str | None]
_BY_NUMBER: dict[str, Callable[[Session, Words, bool], str | None]] = {
    "COPY": changing.copy,
    "EXPUNGE": changing.expunge,
    "FETCH": fetching.fetch,
    "MOVE": changing.move,
    "SEARCH": searching.search,
    "STORE": changing.store,
}
_COMMANDS: dict[str, _Command] = {
    "APPEND": changing.append,
    "CHECK": folders.check,
    "CLOSE": changing.close,
    "CREATE": folders.create,
    "DELETE": folders.delete,
    "EXAMINE": partial(folders.select, is_read_only=True),
    "LIST": folders.list_,
    "LSUB": partial(folders.list_, word=b"LSUB"),
    "NAMESPACE": folders.namespace,
    "RENAME": folders.rename,
    "SELECT": folders.select,
    "STATUS": folders.status,
    "SUBSCRIBE": folders.subscribe,
    "UNSELECT": folders.unselect,
    "UNSUBSCRIBE": folders.unsubscribe,
}


class _Bye(Exception):
    """The connection cannot go on."""


class Connection:
    def __init__(self, entrance: Entrance, stream: BufferedRWPair) -> None:
        self._entrance, self._stream = entrance, stream
        self._session: Session | None = None
        self._tag = "*"
        self._has_logged_out = False

    def serve(self) -> None:
        """Raises EOFError or OSError if the client goes away."""
        try:
            self._entry()
            self._say(f"* OK [{_CAPABILITIES}] ready")
            while not self._has_logged_out:
                ending = self._answer()
                if self._session is not None:
                    self._stream.writelines(b"* %s\r\n" % line for line in self._session.untagged)
                    self._session.untagged.clear()
                self._say(f"{self._tag} {ending}")
        except _Bye as reason:
            self._say(f"* BYE {reason}")

    def _answer(self) -> str:
        try:
            code = self._run(self._read_command())
        except Bad as mistake:
            return f"BAD {mistake}"
        except No as reason:
            return f"NO {reason}"
        except Refusal as refusal:
            return f"NO [{_CODES.get(refusal.code, 'UNAVAILABLE')}] {refusal.message}"
        return f"OK [{code}] done" if code else "OK done"

    def _say(self, text: str) -> None:
        """It may quote a client or the world, so it is kept to one line of ASCII."""
        line = re.sub(r"[\x00-\x1f\x7f]", " ", text[:1000]).encode("ascii", "backslashreplace")
        self._stream.write(line + b"\r\n")
        self._stream.flush()

    def _read_line(self) -> bytes:
        line = self._stream.readline(limits.IMAP_LINE_BYTES)
        if line.endswith(b"\n"):
            return line.rstrip(b"\r\n")
        if len(line) < limits.IMAP_LINE_BYTES:
            raise EOFError
        raise _Bye(f"[TOOBIG] a line is longer than {limits.IMAP_LINE_BYTES // 2**20} MiB")

    def _read_command(self) -> Words:
        line = self._read_line()
        tag = _TAG.match(line)
        self._tag = tag[0].decode() if tag else "*"
        if tag is None:
            raise Bad("a command starts with a tag")
        line, pieces, size = line[tag.end() :], [], 0
        while announced := _LITERAL.search(line):
            length, waits = int(announced[1]), not announced[2]
            size += len(line) + length
            if size > limits.CALL_BYTES:
                reason = No("TOOBIG", f"a command is larger than {limits.CALL_BYTES // 2**20} MiB")
                raise reason if waits else _Bye(reason)
            if waits:
                self._say("+ go ahead")
            pieces += [line[: announced.start()], self._stream.read(length)]
            line = self._read_line()
        return parse([*pieces, line])

    def _entry(self) -> Entry:
        entry = self._entrance()
        if entry is None or entry.door.closed.is_set():
            raise _Bye("[UNAVAILABLE] the mailbox is closed")
        if self._session is not None and self._session.door is not entry.door:
            raise _Bye("[EXPIRED] the command that logged in has ended")
        return entry

    def _run(self, words: Words) -> str | None:
        name, session = words.keyword("a command"), self._session
        if name == "LOGOUT":
            self._say("* BYE logging out")
            self._has_logged_out = True
            return None
        entry = self._entry()
        if name == "CAPABILITY":
            self._say(f"* {_CAPABILITIES}")
        elif name == "ID":
            self._say('* ID ("name" "worldsim")')
        elif name == "NOOP":
            if session is not None and session.selected is not None:
                with session.ledger.lock:
                    folders.check(session, words)
        elif name in ("LOGIN", "AUTHENTICATE"):
            self._log_in(entry, name, words)
            return _CAPABILITIES
        elif name == "IDLE":
            raise No("CANNOT", "no time would pass during IDLE; call clock_wait, and then NOOP")
        elif name not in (*_COMMANDS, *_BY_NUMBER, "UID"):
            raise Bad(f"{shorten(name)} is not supported")
        elif session is None:
            raise Bad("log in first")
        else:
            with session.ledger.lock:
                return _dispatch(session, name, words)
        return None

    def _log_in(self, entry: Entry, name: str, words: Words) -> None:
        if self._session is not None:
            raise Bad("you are logged in already")
        if name == "LOGIN":
            user, password = words.text("an address"), words.raw("a password")
        else:
            user, password = self._read_plain(words)
        words.end()
        if not secrets.compare_digest(password, entry.token.encode()):
            raise No("AUTHENTICATIONFAILED", "the password is the run's token")
        try:
            profile = entry.door.peek("mail.get_profile", {"mailbox": user})
        except Refusal as refusal:
            raise No("AUTHORIZATIONFAILED", refusal.message) from None
        self._session = Session(entry.door, profile["address"])

    def _read_plain(self, words: Words) -> tuple[str, bytes]:
        if words.keyword("a mechanism") != "PLAIN":
            raise No("CANNOT", "the only mechanism is PLAIN")
        if words:
            response = words.raw("a response")
        else:
            self._say("+ ")
            response = self._read_line()
        try:
            acting_as, user, password = base64.b64decode(response, validate=True).split(b"\0")
            return (acting_as or user).decode(), password
        except ValueError:
            raise Bad("the response is cancelled, or is not one of PLAIN") from None


def _dispatch(session: Session, name: str, words: Words) -> str | None:
    if name in _COMMANDS:
        return _COMMANDS[name](session, words)
    by_uid = name == "UID"
    if by_uid and (name := words.keyword("a command")) not in _BY_NUMBER:
        raise Bad(f"UID {shorten(name)} is not supported")
    session.catch_up()
    if by_uid or name == "SEARCH":
        session.report_arrivals()
    return _BY_NUMBER[name](session, words, by_uid)
