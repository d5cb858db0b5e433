"""A person in an address book, whatever file they came from.

A contact has one address and one number. All else that a card holds goes into its notes.
"""

from dataclasses import dataclass, field

from worldsim.importing.job import Fields, Job, Place, Row
from worldsim.kernel.setting import parse_address

_CARD = "card"
_SAYS_NOTHING = ("", "internet", "voice", "pref", "other")


@dataclass
class Card:
    """Each list has pairs of a label and a value, the preferred one first."""

    name: str = ""
    company: str = ""
    title: str = ""
    notes: str = ""
    emails: list[tuple[str, str]] = field(default_factory=list)
    phones: list[tuple[str, str]] = field(default_factory=list)
    details: list[tuple[str, str]] = field(default_factory=list)

    def as_row(self, job: Job, place: Place) -> Row:
        """Raises ValueError."""
        emails = {_tidy_address(text): label for label, text in self.emails}
        email = next((each for each in emails if _is_address(each)), "")
        phones = {text: label for label, text in self.phones}
        phone = next((each for each, label in phones.items() if "fax" not in label), "")
        details = [
            *((titled("Email", label), each) for each, label in emails.items() if each != email),
            *((titled("Phone", label), each) for each, label in phones.items() if each != phone),
            *sorted(self.details),
        ]
        lines = [self.notes.strip(), *(f"{title}: {text}" for title, text in details)]
        name = " ".join(self.name.split()) or self.company or email or phone
        if not name:
            raise ValueError("this contact has no name, company, address or number")
        fields = {
            "owner": job.owner,
            "name": name,
            "email": email and job.address(email),
            "phone": phone,
            "company": self.company,
            "title": self.title,
            "notes": "\n".join(filter(None, lines)),
        }
        row = job.row(place, {key: value for key, value in fields.items() if value})
        row.links.append(_CARD)
        return row


def label_of(*words: str) -> str:
    lowered = (word.strip().lower().replace("cell", "mobile") for word in words)
    return " ".join(word for word in lowered if word not in _SAYS_NOTHING)


def titled(title: str, label: str) -> str:
    return f"{title} ({label})" if label else title


def _tidy_address(text: str) -> str:
    return parse_address(text) if _is_address(text) else text


def _is_address(text: str) -> bool:
    try:
        parse_address(text)
    except ValueError:
        return False
    return True


def merged(rows: list[Row]) -> list[Row]:
    """Cards with the same name and address, or name and number, are one person's.

    No two contacts share an address, so a second person who has it keeps it in their notes.
    """
    people: dict[object, Row] = {}
    taken: set[tuple[str, str]] = set()
    for row in rows:
        fields = row.fields
        if not row.links:
            people[id(row)] = row
            continue
        reach = fields.get("email") or fields.get("phone") or repr(fields)
        kept = people.setdefault((fields["owner"], fields["name"].casefold(), reach), row)
        if kept is not row:
            _absorb(kept.fields, fields)
    for row in people.values():
        if row.links and "email" in row.fields:
            address = row.fields["owner"], row.fields["email"]
            if address in taken:
                _add_notes(row.fields, [f"Email: {row.fields.pop('email')}"])
            taken.add(address)
    return list(people.values())


def _absorb(kept: Fields, other: Fields) -> None:
    lines = other.get("notes", "").split("\n")
    for name in ("phone", "company", "title"):
        if name in other and kept.setdefault(name, other[name]) != other[name]:
            lines.append(f"{name.capitalize()}: {other[name]}")
    _add_notes(kept, lines)


def _add_notes(fields: Fields, lines: list[str]) -> None:
    notes = fields["notes"].split("\n") if "notes" in fields else []
    fields["notes"] = "\n".join([*notes, *(line for line in lines if line and line not in notes)])
    if not fields["notes"]:
        del fields["notes"]
