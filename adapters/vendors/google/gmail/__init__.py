"""Gmail v1, as a translation onto the mail service."""

from worldsim.adapters.vendors.google.gmail import (
    account,
    drafts,
    history,
    labels,
    messages,
    threads,
)
from worldsim.adapters.vendors.google.gmail.mailbox import api

__all__ = ["account", "api", "drafts", "history", "labels", "messages", "threads"]
