"""The CSV files of Google's and Outlook's contacts, and of Outlook's calendar."""

import re

from worldsim.importing.cards import Card, label_of, titled
from worldsim.importing.job import Fields

_NAME_PARTS = (
    *("Name Prefix", "Title", "First Name", "Given Name", "Middle Name", "Additional Name"),
    *("Last Name", "Family Name", "Name Suffix", "Suffix"),
)
_OWN_FIELDS = {
    "name": ("Name",),
    "company": ("Organization Name", "Organization 1 - Name", "Company"),
    "title": ("Organization Title", "Organization 1 - Title", "Job Title"),
    "notes": ("Notes",),
}
_TITLES = {"Organization Department": "Department", "Group Membership": "Labels"}
_GOOGLES_COLUMN = re.compile(r"(?P<kind>.+) (?P<number>\d+) - (?P<part>.+)")
_GOOGLES_SEPARATOR = " ::: "
_OUTLOOKS_EMAIL = re.compile(r"E-mail (\d )?Address")
_PHONE_COLUMN = re.compile(r"(.* )?(Phone|Fax)( \d)?|Pager")
_WAY_TO_REACH = re.compile(r"mail|phone(?!tic)", re.IGNORECASE)
_FIRST_PHONES = ("Primary Phone", "Mobile Phone")
_LEFT_BEHIND = re.compile(r"Photo|Initials|E-mail (\d )?(Type|Display Name)")
# What Outlook writes where nothing was entered.
_UNSET = {
    "Anniversary": "0/0/00",
    "Birthday": "0/0/00",
    "Gender": "Unspecified",
    "Priority": "Normal",
    "Private": "False",
    "Sensitivity": "Normal",
    "Mileage": "0",
}
_EVENT_COLUMNS = {
    "subject": "title",
    "start date": "start",
    "start time": "start",
    "end date": "end",
    "end time": "end",
    "all day event": "all_day",
    "description": "description",
    "location": "location",
}
_EVENT_NOTES = ("meeting organizer", "required attendees", "optional attendees", "categories")
_FREE = "3"  # In `Show time as`.


def is_address_book(names: list[str]) -> bool:
    has_names = "First Name" in names or "Given Name" in names
    if any(_OUTLOOKS_EMAIL.fullmatch(name) or _GOOGLES_COLUMN.fullmatch(name) for name in names):
        return has_names
    # Google leaves out the columns that no contact fills. Someone's own `Email` is not Google's.
    return has_names and "Labels" in names and not any(map(_WAY_TO_REACH.search, names))


def card_of(cells: dict[str, str]) -> Card:
    cells = {
        name: text
        for name, text in cells.items()
        if text and text.lower() != _UNSET.get(name, "").lower()
        if not _LEFT_BEHIND.fullmatch(name)
    }
    card = Card(name=" ".join(cells.pop(name, "") for name in _NAME_PARTS))
    for field, names in _OWN_FIELDS.items():
        for name in names:
            if name in cells:
                setattr(card, field, cells.pop(name))
    groups: dict[tuple[str, str], dict[str, str]] = {}
    for name in sorted(cells, key=lambda name: name not in _FIRST_PHONES):
        text = cells[name]
        if match := _GOOGLES_COLUMN.fullmatch(name):
            groups.setdefault((match["kind"], match["number"]), {})[match["part"]] = text
        elif _OUTLOOKS_EMAIL.fullmatch(name):
            card.emails.append(("", text))
        elif _PHONE_COLUMN.fullmatch(name):
            card.phones.append((label_of(re.sub(r" ?Phone| \d", "", name)), text))
        elif detail := _listed(text):
            card.details.append((_TITLES.get(name, name), detail))
    # Google marks the preferred one with a star.
    for (kind, _), parts in sorted(groups.items(), key=lambda each: _label(each[1])[:1] != "*"):
        _add_group(card, kind, parts)
    return card


def _listed(text: str) -> str:
    items = (each for each in text.split(_GOOGLES_SEPARATOR) if each != "* myContacts")
    return ", ".join(each.removeprefix("* ") for each in items)


def _label(parts: dict[str, str]) -> str:
    return parts.get("Label") or parts.get("Type", "")


def _add_group(card: Card, kind: str, parts: dict[str, str]) -> None:
    label = label_of(_label(parts).removeprefix("*"))
    others = [text for part, text in parts.items() if part not in ("Label", "Type")]
    whole = parts.get("Formatted") or ", ".join(others)
    for text in filter(None, map(str.strip, whole.split(_GOOGLES_SEPARATOR))):
        if kind == "E-mail":
            card.emails.append((label, text))
        elif kind == "Phone":
            card.phones.append((label, text))
        else:
            card.details.append((titled(kind, label), text.replace("\n", ", ")))


def is_agenda(names: list[str]) -> bool:
    return {"subject", "start date"} <= set(map(str.lower, names))


def event_of(cells: dict[str, str]) -> Fields:
    """Outlook lists each occurrence of a series, and names people without their addresses."""
    given = {name.lower(): text for name, text in cells.items() if text}
    event: Fields = {}
    for name, field in _EVENT_COLUMNS.items():
        if name in given:
            event[field] = f"{event.get(field, '')} {given[name]}".strip()
    if "end time" in given and "end date" not in given:
        event["end"] = f"{given.get('start date', '')} {given['end time']}"
    notes = [f"{name.capitalize()}: {given[name]}" for name in _EVENT_NOTES if name in given]
    description = "\n".join(filter(None, [event.get("description"), *notes]))
    return event | {"description": description, "busy": given.get("show time as") != _FREE}
