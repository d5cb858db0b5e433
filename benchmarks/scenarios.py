"""The workload as worldsim scenarios."""

from datetime import timedelta
from typing import Any

import workload


def _offset(microseconds: int) -> str:
    sign = "-" if microseconds < 0 else "+"
    return f"start {sign} {timedelta(microseconds=abs(microseconds)).total_seconds():.6f}s"


def _setting(timeline: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "name": "incoming-mail",
        "timezone": "Europe/Berlin",
        "start": workload.START,
        "end": f"start + {workload.DAYS}d",
        "persona": {"name": workload.PERSONA_NAME, "email": workload.PERSONA},
        "people": {
            _key(sender): {"name": sender.name, "email": sender.address}
            for sender in workload.senders()
        },
        "timeline": timeline,
    }


def _key(sender: workload.Sender) -> str:
    return f"sender{sender.number}"


def _send(sender: workload.Sender, subject: str, body: str) -> dict[str, Any]:
    args = {"to": ["me"], "subject": subject, "body": body}
    return {"actor": _key(sender), "do": "mail.send", "with": args}


def repeating(count: int) -> dict[str, Any]:
    """A step with `every` for each sender. Each mail's text is filled in and validated anew."""
    gap = workload.gap_us(count)
    period = gap * workload.SENDER_COUNT
    timeline = [
        {
            "every": f"{period / workload.SECOND_US:.6f}s",
            "from": _offset(sender.number * gap - period),
            "until": _offset((count - 1) * gap),
            **_send(sender, sender.subject, sender.body),
        }
        for sender in workload.senders()
    ]
    return _setting(timeline)


def written_out(count: int) -> dict[str, Any]:
    """A step of its own for each mail."""
    timeline = [
        {
            "at": _offset(mail.time_us - workload.START_US),
            **_send(mail.sender, mail.subject, mail.body),
        }
        for mail in workload.mails(count)
    ]
    return _setting(timeline)


def mostly_archived(count: int) -> dict[str, Any]:
    """The persona archives most mail as it arrives."""
    scenario = repeating(count)
    archived = [
        _key(sender) for sender in workload.senders() if not workload.stays_in_inbox(sender)
    ]
    archiving = {
        "when": {"did": "mail.send", "by": archived},
        "times": count,
        "do": "mail.archive",
        "with": {"id": "$trigger"},
    }
    return scenario | {"timeline": [*scenario["timeline"], archiving]}
