"""Looking for what does not add up in a world. It reads the log alone, whoever wrote that."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple

from worldsim.errors import shorten
from worldsim.kernel.events import AGENT, PERSONA, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.setting import Setting
from worldsim.replay.wording_audit import masker, texts_in, unfilled, wrong_weekdays

_MESSAGES = {"mail.send": "body", "chat.post": "text", "sms.send": "text", "messenger.send": "text"}
_MOST_REPEATED = 5
# For a collection, each field that holds another record's id, and where that record is.
_REFERENCES = {
    "mail.messages": {"reply_to": "mail.messages"},
    "mail.copies": {"message": "mail.messages"},
    "chat.messages": {"channel": "chat.channels", "thread": "chat.messages"},
    "bank.transactions": {"account": "bank.accounts", "refund_of": "bank.transactions"},
}


class Finding(NamedTuple):
    rule: str
    seq: int
    text: str


@dataclass(frozen=True)
class Audit:
    events: int
    findings: list[Finding]
    messages: int  # Those that people wrote, which leaves out services' own letters.
    repeats: int  # Those that equal an earlier one once names and numbers are masked.
    most_repeated: list[tuple[str, int]]

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"findings": [finding._asdict() for finding in self.findings]}


class _Written(NamedTuple):
    seq: int
    record: dict[str, Any]


_Records = dict[str, dict[str, _Written]]


def audit(log: Log, setting: Setting) -> Audit:
    records: _Records = defaultdict(dict)
    findings: list[Finding] = []
    messages: Counter[str] = Counter()
    mask = masker(profile.name for profile in setting.people.values())
    for event in log.events():
        for change in event.changes:
            if change.record is None:
                records[change.collection].pop(change.id, None)
            else:
                records[change.collection][change.id] = _Written(event.seq, change.record)
        if event.actor == AGENT:
            continue
        findings += _wrong_in(event, log, setting)
        findings += _wrong_references(event, records)
        if event.error is None and (text := event.args.get(_MESSAGES.get(event.kind, ""))):
            messages[mask(text)] += 1
    findings += _wrong_balances(records)
    findings += _double_bookings(records["calendar.events"].values(), setting)
    repeated = [(shorten(text), n) for text, n in messages.most_common(_MOST_REPEATED) if n > 1]
    total = messages.total()
    findings.sort(key=lambda finding: finding.seq)
    return Audit(log.seq, findings, total, total - len(messages), repeated)


def _wrong_in(event: StoredEvent, log: Log, setting: Setting) -> Iterator[Finding]:
    if event.error is not None:
        message = log.aside(event.seq).get("message", event.error.code)
        yield Finding("refused", event.seq, f"{event.kind}: {message}")
    created = (change.record for change in event.changes if change.op == "create")
    text = "\n".join(dict.fromkeys(texts_in([event.args, *created])))
    for found in unfilled(text):
        yield Finding("reference", event.seq, f"{event.kind} holds {found!r}")
    for found in wrong_weekdays(text, setting.frame.local(event.time).date()):
        yield Finding("weekday", event.seq, f"{event.kind} says {found!r}")


def _wrong_references(event: StoredEvent, records: _Records) -> Iterator[Finding]:
    for change in event.changes:
        if change.op != "create":
            continue
        for field, collection in _REFERENCES.get(change.collection, {}).items():
            id = change.record.get(field)
            if id is None:
                continue
            if id not in records[collection]:
                yield Finding("reference", event.seq, f"{field} names {id}, which is not there")
            elif collection == change.collection and "sender" in change.record:
                yield from _wrong_reply(event.seq, change.record, records[collection][id].record)


def _wrong_reply(seq: int, reply: dict[str, Any], answered: dict[str, Any]) -> Iterator[Finding]:
    if datetime.fromisoformat(reply["date"]) <= datetime.fromisoformat(answered["date"]):
        yield Finding("reply", seq, "it is no later than what it answers")
    recipients = answered.get("recipients")
    if recipients is not None and reply["sender"] not in (answered["sender"], *recipients):
        yield Finding("reply", seq, f"{reply['sender']} answers a mail that they never got")


def _wrong_balances(records: _Records) -> Iterator[Finding]:
    moved: defaultdict[str, Decimal] = defaultdict(Decimal)
    for _, transaction in records["bank.transactions"].values():
        moved[transaction["account"]] += Decimal(transaction["amount"])
    for id, (seq, account) in records["bank.accounts"].items():
        expected = Decimal(account.get("opening_balance", 0)) + moved[id]
        if Decimal(account.get("balance", 0)) != expected:
            yield Finding("balance", seq, f"{account['name']} should stand at {expected}")


def _double_bookings(events: Iterable[_Written], setting: Setting) -> Iterator[Finding]:
    """Among the persona's single events that make them busy."""
    me = setting.people[PERSONA].email
    read = datetime.fromisoformat
    booked = sorted(
        (read(event["start"]), read(event["end"]), seq, str(event["title"]))
        for seq, event in events
        if me in (event["organizer"], *event.get("attendees", ()))
        if event.get("busy", True) and not event.get("all_day") and not event.get("recurrence")
    )
    if not booked:
        return
    _, ends, seq, title = booked[0]  # Of those so far, the one that ends last.
    for begins, later_end, later_seq, other in booked[1:]:
        if begins < ends:
            text = f"{shorten(title, 40)!r} overlaps {shorten(other, 40)!r}"
            yield Finding("double-booking", max(seq, later_seq), text)
        if later_end > ends:
            ends, seq, title = later_end, later_seq, other
