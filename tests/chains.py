"""Starting from services' rows, and following what their actions set off."""

from pathlib import Path

import yaml


def rows(*services):
    """The keys of a scenario that has these services with their starting rows, and mail."""
    records = {}
    for name in services:
        text = (Path(__file__).parent / "services" / "rows" / f"{name}.yaml").read_text(
            encoding="utf-8"
        )
        records |= yaml.load(text, yaml.CBaseLoader)
    records.pop("arguments", None)
    return {"services": [*services, "mail"], "records": records}


def ids(listed):
    return [item["id"] for item in listed["items"]]


def mails(fork, about=""):
    """Each mail whose subject has these words, as its recipients and then its subject."""
    messages = fork.at()["mail.messages"]
    return [(*mail.to, mail.subject) for mail in messages if about in mail.subject]


def body_of(fork, subject):
    return next(mail.body for mail in fork.at()["mail.messages"] if mail.subject == subject)


def set_off(fork, kind, id):
    """The one time that a record's timer went off: its day and hour, and its cause's kind."""
    events = fork.at().events
    [event] = [each for each in events if each.kind == kind and each.args["id"] == id]
    [cause] = [each for each in events if each.seq == event.cause]
    return f"{event.time:%m-%d %H:%M}", cause.kind


def texts(fork):
    """The words of each text message, oldest first."""
    return [message.text for message in fork.at()["sms.messages"]]


def notified(fork, service):
    """Each of a service's notifications, as its owner and its text."""
    return [(each.owner, each.text) for each in fork.at()[f"{service}.notifications"]]
