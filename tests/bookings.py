"""Worlds in which things are booked, and what that does to a person's money and messages."""

from chains import rows
from helpers import ME


def world_with(service, *timeline, **keys):
    """The keys of a scenario with a service's rows, the bank's, mail and texts."""
    found = rows("bank", service)
    del found["records"]["bank.standing_orders"]
    found["services"].append("sms")
    return found | {"end": "day 60", "timeline": list(timeline)} | keys


def money(fork, owner=ME, bank="bank"):
    """Each amount that has moved since the start."""
    entries = [it for it in fork.at()[f"{bank}.transactions"] if it.owner == owner]
    return [it.amount for it in entries if it.to_json()["date"] >= "2026-03-02T08:00"]


def texts(fork, about=""):
    messages = fork.at()["sms.messages"]
    return [it.text for it in messages if ME in it.people and about in it.text]


def subjects(fork):
    return [mail.subject for mail in fork.at()["mail.messages"] if ME in mail.to]


def outcomes(fork, kind):
    """For each call of an action, its refusal's code or None."""
    return [event.error and event.error["code"] for event in fork.at().events if event.kind == kind]
