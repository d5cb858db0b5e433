"""The workload that every contender runs: one person's incoming mail over 90 days.

Fifty senders write in rotation, evenly spaced. Each has a fixed subject and body in which only
the count of that sender's mails varies, so the whole workload is also fifty repeating steps.

Standard library only: the peers import this from an environment of their own.
"""

from collections import deque
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

SECOND_US = 1_000_000
DAY_US = 86_400 * SECOND_US

START = datetime(2026, 1, 5, tzinfo=UTC)
START_US = int(START.timestamp()) * SECOND_US
DAYS = 90

# The past moment to look at. A mail that arrives exactly then has arrived.
PAST_DAYS = 60
PAST_US = START_US + PAST_DAYS * DAY_US

PERSONA = "robin@example.com"
PERSONA_NAME = "Robin Hale"
SENDER_COUNT = 50
PLACEHOLDER = "{{occurrence}}"

_FIRST_NAMES = ("Ada", "Bruno", "Chloe", "Dev", "Elena", "Farid", "Grace", "Hugo", "Ines", "Jonas")
_LAST_NAMES = ("Okafor", "Lindqvist", "Moreau", "Tanaka", "Whitfield")

# The lengths of these lists share no factor, so no two senders get the same text.
_TOPICS = (
    "Budget review",
    "Office move",
    "Hiring plan",
    "Supplier contract",
    "Spring workshop",
    "Customer survey",
    "Website redesign",
    "Travel booking",
    "Safety training",
    "Quarterly report",
    "Delivery schedule",
)
_OPENINGS = (
    "I went through the figures again this morning.",
    "Thanks for sending your notes over so quickly.",
    "We talked it over at the team meeting yesterday.",
    "Sorry for the slow reply, it has been a busy week.",
    "The latest draft is now in the shared folder.",
    "I finally heard back from the people in finance.",
    "Here is a short summary of where things stand.",
)
_DETAILS = (
    "The costs came in a little lower than we had expected.",
    "Two of the dates clash with the school holidays.",
    "Legal would like one more look at the final wording.",
    "Most of the feedback so far has been encouraging.",
    "We are still waiting for a quote from the printer.",
    "The large room is free on Tuesday after lunch.",
    "Nobody has signed off on the second phase yet.",
    "A few names are missing from the list of guests.",
    "The old version had a mistake on the third page.",
    "Our contact there is away until the end of the month.",
    "It looks as though we can start a week early.",
    "The warehouse needs three days of notice for changes.",
    "I have marked the open questions in yellow.",
)
_REQUESTS = (
    "Could you take a look before Friday afternoon?",
    "Let me know if you would rather talk by phone.",
    "Please pass this on to anyone I have missed.",
    "Tell me which option suits you and I will book it.",
    "No need to answer unless something seems wrong.",
)


class Sender(NamedTuple):
    """Someone who writes regularly. `subject` and `body` are templates holding PLACEHOLDER."""

    number: int
    address: str
    name: str
    subject: str
    body: str


class Mail(NamedTuple):
    """One mail, with its arrival in microseconds since the epoch."""

    time_us: int
    sender: Sender
    subject: str
    body: str


def senders() -> list[Sender]:
    """Return the fifty senders, in the order in which they write."""
    return [_sender(number) for number in range(SENDER_COUNT)]


def gap_us(count: int) -> int:
    """Return the time from one mail to the next, rounded down to a whole microsecond."""
    if count <= 0 or count % SENDER_COUNT:
        raise ValueError(f"count must be a positive multiple of {SENDER_COUNT}, not {count}")
    return DAYS * DAY_US // count


def mails(count: int) -> Iterator[Mail]:
    """Yield the mails in order of arrival, lazily, so that they add nothing to peak memory."""
    gap = gap_us(count)
    rotation = senders()
    time_us = START_US
    for occurrence in range(1, count // SENDER_COUNT + 1):
        text = str(occurrence)
        for sender in rotation:
            subject = sender.subject.replace(PLACEHOLDER, text)
            body = sender.body.replace(PLACEHOLDER, text)
            yield Mail(time_us, sender, subject, body)
            time_us += gap


def needle(count: int) -> str:
    """Return a word found in exactly one mail, near the middle of the run.

    The mail is from sender 0, so it is in the inbox in the mostly archived variant too.
    """
    middle = count // SENDER_COUNT // 2 + 1
    return _token(0).replace(PLACEHOLDER, str(middle))


def stays_in_inbox(sender: Sender) -> bool:
    """Say whether the mostly archived variant keeps this sender's mail in the inbox (2% of it)."""
    return sender.number == 0


def newest_ten(count: int, *, archived: bool = False) -> list[Mail]:
    """Return the right answer to "the newest ten inbox mails at PAST_US", newest first."""
    newest: deque[Mail] = deque(maxlen=10)
    for mail in mails(count):
        if mail.time_us > PAST_US:
            break
        if not archived or stays_in_inbox(mail.sender):
            newest.appendleft(mail)
    return list(newest)


def _token(number: int) -> str:
    # Letters fence both numbers in, so even a search by substring finds only one mail.
    return f"ref{number}x{PLACEHOLDER}z"


def _sender(number: int) -> Sender:
    first = _FIRST_NAMES[number % len(_FIRST_NAMES)]
    last = _LAST_NAMES[number // len(_FIRST_NAMES)]
    topic = _TOPICS[number % len(_TOPICS)]
    opening = _OPENINGS[number % len(_OPENINGS)]
    detail = _DETAILS[number % len(_DETAILS)]
    request = _REQUESTS[number % len(_REQUESTS)]
    return Sender(
        number=number,
        address=f"{first}.{last}@example.org".lower(),
        name=f"{first} {last}",
        subject=f"{topic}, update {PLACEHOLDER}",
        body=f"{opening} {detail} {request} Filed as {_token(number)} by {first}.",
    )
