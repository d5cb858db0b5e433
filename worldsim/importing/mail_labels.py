"""A message's folder and labels, from what Gmail, Thunderbird and other programs note in it."""

import csv
from collections import Counter
from email.errors import HeaderParseError
from email.header import decode_header, make_header

from worldsim.actions.arguments import as_list
from worldsim.importing.job import Job, Unusable
from worldsim.services.mail.records import (
    ARCHIVE,
    FOLDERS,
    INBOX,
    SENT,
    SPAM,
    STARRED,
    TRASH,
    UNREAD,
)

Headers = dict[str, str]

DRAFT = "draft"
_OPENED = "opened"
_GMAILS_OWN = {"archived": ARCHIVE, "drafts": DRAFT, "bin": TRASH, _OPENED: None}
# The later of two folders takes a message out of the earlier.
_FOLDER_ORDER = (SENT, ARCHIVE, INBOX, SPAM, TRASH)
_MOZILLA_READ, _MOZILLA_STARRED, _MOZILLA_DELETED = 1, 4, 8


def labels_of(job: Job, headers: Headers, is_own: bool) -> list[str]:
    if "x-gmail-labels" in headers:
        labels = _gmail_labels(job, headers["x-gmail-labels"])
        home = ARCHIVE
    else:
        labels = [*map(str, as_list(job.options.with_.get("labels") or [])), *_flags(headers)]
        home = INBOX
    folders = {label.lower() for label in labels} & set(FOLDERS)
    if is_own and SENT in folders:
        folders.discard(ARCHIVE)
    if not folders:
        folders = {SENT if is_own else home}
    return in_order([*(label for label in labels if label.lower() not in FOLDERS), *folders])


def in_order(labels: list[str]) -> list[str]:
    others = sorted(set(labels) - set(FOLDERS))
    return [*others, *(folder for folder in _FOLDER_ORDER if folder in labels)]


def gmail_names(header: str) -> list[str]:
    """A name with a comma is in quotes, and a header with an accent is encoded as a whole."""
    try:
        text = str(make_header(decode_header(header))) if "=?" in header else header
        [names] = csv.reader([" ".join(text.split())], skipinitialspace=True)
    except (LookupError, HeaderParseError, csv.Error):
        raise ValueError("its X-Gmail-Labels header cannot be read") from None
    return [name.strip() for name in names if name.strip()]


def _gmail_labels(job: Job, header: str) -> list[str]:
    meant = (job.meaning("labels", name) for name in gmail_names(header))
    labels = (_GMAILS_OWN.get(str(name).lower(), str(name)) for name in meant if name)
    return [DRAFT if label.lower() == DRAFT else label for label in labels if label]


def _flags(headers: Headers) -> list[str]:
    """Mail of which nothing is noted has been read."""
    status = headers.get("status", "R") + headers.get("x-status", "")
    try:
        mozilla = int(headers.get("x-mozilla-status", str(_MOZILLA_READ)), 16)
    except ValueError:
        raise ValueError("its X-Mozilla-Status header is not a number") from None
    flags = {
        UNREAD: "R" not in status or not mozilla & _MOZILLA_READ,
        STARRED: "F" in status or mozilla & _MOZILLA_STARRED,
        TRASH: "D" in status or mozilla & _MOZILLA_DELETED,
        DRAFT: headers.get("x-unsent") == "1",
    }
    return [label for label, is_set in flags.items() if is_set]


def check_language(job: Job, name: str, headers: Counter[str]) -> None:
    """Takeout names its own labels in the account's language, and so can hide a whole inbox."""
    names: Counter[str] = Counter()
    for header, count in headers.items():
        names.update(dict.fromkeys(gmail_names(header), count))
    english = {INBOX, SENT, TRASH, UNREAD, *_GMAILS_OWN}
    if names and "labels" not in job.options.values and english.isdisjoint(map(str.lower, names)):
        found = ", ".join(name for name, _ in names.most_common(12))
        raise Unusable(
            name,
            f"none of Gmail's own labels is here under its English name. Say what these stand "
            f"for, as in values: {{labels: {{Posteingang: inbox, Ungelesen: unread}}}}: {found}",
        )
