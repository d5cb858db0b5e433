"""Putting the messages of all of a mailbox's files in order, each once and in its thread."""

from datetime import datetime

from worldsim.importing.job import Row
from worldsim.importing.mail_labels import in_order


def threaded(rows: list[Row]) -> list[Row]:
    """Rows from a table have no links, and stay as they are."""
    unique: dict[str, Row] = {}
    for row in rows:
        if row.links:
            kept = unique.setdefault(row.fields["id"], row)
            if kept is not row and not (kept.collection or row.collection):
                kept.fields["labels"] = in_order(kept.fields["labels"] + row.fields["labels"])
            elif kept.collection and not row.collection:  # The draft was sent.
                unique[row.fields["id"]] = row
    messages = sorted(unique.values(), key=_place)
    threads: dict[str, str] = {}  # By Gmail's number, or by a Message-ID that was seen or named.
    earlier: dict[str, Row] = {}
    for row in messages:
        fields, (gmails, *answers) = row.fields, row.links
        parents = [earlier[each].fields for each in answers if each in earlier]
        if row.collection is None:
            keys = [*filter(None, [fields.get("message_id"), *answers])]
            known = (threads[key] for key in ([gmails] if gmails else keys) if key in threads)
            fields["thread"] = next(known, fields["id"])
            for key in filter(None, [gmails, *keys]):
                threads.setdefault(key, fields["thread"])
            earlier.setdefault(fields.get("message_id", ""), row)
            parents = [parent for parent in parents if parent["thread"] == fields["thread"]]
        if parents:
            fields["reply_to"] = parents[0]["id"]
    return [*(row for row in rows if not row.links), *messages]


def _place(row: Row) -> tuple[datetime, int, str]:
    """Within one second, an answer comes after what it answers."""
    return datetime.fromisoformat(row.fields["date"]), len(row.links), row.fields["id"]
