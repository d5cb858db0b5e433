"""Mail: a mailbox for each person, with threads, labels, drafts, attachments and search."""

from worldsim.services.mail import (
    counting,
    drafts,
    folders,
    history,
    labels,
    own_labels,
    reading,
    search,
    sending,
)
from worldsim.services.mail.records import service

__all__ = [
    "counting",
    "drafts",
    "folders",
    "history",
    "labels",
    "own_labels",
    "reading",
    "search",
    "sending",
    "service",
]
