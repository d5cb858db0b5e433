"""What the SMTP server does with a login, an envelope and a message."""

import re
import secrets
from typing import Any

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, Session

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors import Entrance, mime
from worldsim.errors import Refusal, shorten
from worldsim.kernel.setting import parse_address

_STATUSES = {
    "forbidden": "550 5.7.1",
    "too_large": "552 5.3.4",
    "rate_limited": "451 4.7.0",
    "too_many_calls": "451 4.7.0",
    "server_error": "451 4.3.0",
    "timeout": "451 4.4.2",
    "ended": "554 5.3.2",
    "stopped": "554 5.3.2",
}
_BAD_MESSAGE = "554 5.6.0"
_REPLY_CHARACTERS = 400
# smtplib doubles a dot after a bare line feed too, and aiosmtpd undoes that only after CRLF.
_DOUBLED_DOT = re.compile(rb"(?<!\r)\n\.\.")


class Submission:
    def __init__(self, entrance: Entrance) -> None:
        self._entrance = entrance

    def log_in(
        self, server: SMTP, session: Session, envelope: Envelope, mechanism: str, given: Any
    ) -> AuthResult:
        """Any user, with the run's token. The message says whose mailbox it is sent from."""
        entry = self._entrance()
        is_known = entry and secrets.compare_digest(given.password, entry.token.encode())
        return AuthResult(success=bool(is_known), handled=False)

    async def handle_MAIL(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if not session.authenticated:
            return "530 5.7.0 Log in first, with this run's token as the password"
        if not _is_address(address):
            return "553 5.1.7 The sender is not an email address"
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if not _is_address(address):
            return "553 5.1.3 The recipient is not an email address"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        entry = self._entrance()
        if entry is None:
            return "451 4.3.2 Mail can be sent only while a command is running"
        try:
            sent = entry.door.answer("mail.send", _arguments(entry.door, envelope))
        except Refusal as refusal:
            reason = refusal.message if refusal.field == "raw" else str(refusal)
            words = " ".join(reason.split()).encode("ascii", "backslashreplace").decode()
            return (
                f"{_STATUSES.get(refusal.code, _BAD_MESSAGE)} {shorten(words, _REPLY_CHARACTERS)}"
            )
        return f"250 2.0.0 OK {sent['id']}"


def _is_address(text: str) -> bool:
    try:
        parse_address(text).encode()
    except ValueError:
        return False
    return True


def _arguments(door: Door, envelope: Envelope) -> dict[str, Any]:
    """The envelope says who gets the mail, and the headers who is seen to get it."""
    raw = _DOUBLED_DOT.sub(b"\n.", envelope.original_content or b"")
    if raw.startswith((b"\r\n", b"\n")):  # A body under no headers, as short scripts send.
        raw = b"Subject:\r\n" + raw
    parsed = mime.parse(raw, decode_addresses=True)
    sender = parsed.sender or parse_address(envelope.mail_from or "")
    args = mime.arguments(door, parsed, None if sender == door.persona["email"] else sender)
    recipients = list(dict.fromkeys(map(parse_address, envelope.rcpt_tos)))
    shown = {*args["to"], *args.get("cc", ())}
    args["bcc"] = [address for address in recipients if address not in shown]
    return args if shown.issubset(recipients) else args | {"envelope": recipients}
