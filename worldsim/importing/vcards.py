"""Contacts from vCard 2.1, 3 and 4."""

import re
from collections.abc import Iterator
from io import StringIO
from typing import Any

from vobject.base import ContentLine, ParseError, getLogicalLines, parseLine  # type: ignore[import-untyped]
from vobject.icalendar import stringToTextValues  # type: ignore[import-untyped]

from worldsim.errors import shorten
from worldsim.importing.cards import Card, label_of, titled
from worldsim.importing.formats import Files
from worldsim.importing.job import Job, Place, Row, Unusable, check_count

Lines = list[tuple[str, int]]

_TITLES = {
    "ADR": "Address",
    "BDAY": "Birthday",
    "URL": "Website",
    "CATEGORIES": "Labels",
    "IMPP": "Chat",
    "X-ABDATE": "Date",
    "X-ABRELATEDNAMES": "Related",
    "X-SOCIALPROFILE": "Profile",
}
# Pictures and sounds, what repeats another line, and programs' notes to themselves.
_LEFT_BEHIND = re.compile(
    r"PHOTO|LOGO|SOUND|KEY|LABEL|VERSION|PRODID|REV|UID|CLASS|KIND|SORT-STRING|CLIENTPIDMAP"
    r"|X-AB(LABEL|ADR|UID|SHOWAS|PERSON)|X-MS-(OL-.*|CARDPICTURE)|X-(APPLE|IMAGE|SHARED|ADDRESS).*"
    r"|VND-.*|X-GOOGLE-ETAG"
)
_APPLES_LABEL = re.compile(r"_\$!<(.*)>!\$_")
_ESCAPED = '\\;,Nn:"'


def read_vcards(job: Job, files: Files) -> Iterator[Row]:
    for name, content in files:
        text = job.text(name, content)
        check_count(name, text.count("BEGIN:VCARD"))
        for place, lines in _cards(name, text):
            if not job.is_skipped(place):
                with job.record(place):
                    yield _card([_property(job, *line) for line in lines]).as_row(job, place)


def _cards(name: str, text: str) -> Iterator[tuple[Place, Lines]]:
    place: Place | None = None
    lines: Lines = []
    for line, number in getLogicalLines(StringIO(text), allowQP=True):
        word = line.strip().upper()
        if word == "BEGIN:VCARD":
            if place is not None:
                break
            place, lines = Place(name, number), []
        elif place is None:
            if word:
                raise Unusable(Place(name, number), "a card begins with BEGIN:VCARD")
        elif word == "END:VCARD":
            yield place, lines
            place = None
        elif word:
            lines.append((line, number))
    if place is not None:
        raise Unusable(place, "this card has no END:VCARD")


def _property(job: Job, line: str, number: int) -> Any:
    try:
        name, parameters, value, group = parseLine(line, number)
        parameters = [[word.upper() for word in each] for each in parameters]
        if job.options.encoding and not any(each[0] == "CHARSET" for each in parameters):
            parameters.append(["CHARSET", job.options.encoding])
        return ContentLine(name, parameters, value, group)
    except ParseError:
        raise ValueError(f"line {number} is not like NAME:value: {shorten(line, 40)!r}") from None
    except (UnicodeDecodeError, LookupError):
        message = f"line {number} is not in the character set that it names, or else in UTF-8"
        raise ValueError(f"{message}; give the file's `encoding`") from None


def _parts(value: str, separator: str | None = ";") -> list[str]:
    parts = stringToTextValues(value.replace("\r\n", "\n"), separator, _ESCAPED)
    return [part.strip() for part in parts]


def _text(value: str) -> str:
    return _parts(value, None)[0]


def _types(line: Any) -> list[str]:
    given = [*line.singletonparams, *line.params.get("TYPE", ())]
    return [word for each in given for word in each.split(",")]


def _preference(line: Any) -> int:
    rank = "".join(line.params.get("PREF", ()))
    return int(rank) if rank.isdecimal() else 1 if "PREF" in _types(line) else 101


def _card(lines: list[Any]) -> Card:
    card, composed = Card(), ""
    labels = {
        line.group: _APPLES_LABEL.sub(r"\1", _text(line.value))
        for line in lines
        if line.name == "X-ABLABEL" and line.group
    }
    for line in sorted(lines, key=_preference):
        if _LEFT_BEHIND.fullmatch(line.name) or not line.value.strip("; "):
            continue
        label = label_of(*([labels[line.group]] if line.group in labels else _types(line)))
        text = _text(line.value)
        if line.name == "FN" and not card.name:
            card.name = text
        elif line.name == "N":
            family, given, middle, prefix, suffix, *_ = [*_parts(line.value), "", "", "", ""]
            composed = " ".join([prefix, given, middle, family, suffix])
        elif line.name == "ORG" and not card.company:
            card.company, *units = _parts(line.value)
            card.details += [("Department", unit) for unit in units if unit]
        elif line.name == "TITLE" and not card.title:
            card.title = text
        elif line.name == "NOTE":
            card.notes += f"\n{text}"
        elif line.name == "EMAIL":
            card.emails.append((label, text.removeprefix("mailto:")))
        elif line.name == "TEL":
            card.phones.append((label, text.removeprefix("tel:")))
        elif detail := _detail(line, text):
            title = _TITLES.get(line.name, line.name.removeprefix("X-").capitalize())
            card.details.append((titled(title, label), detail))
    card.name = card.name or composed
    return card


def _detail(line: Any, text: str) -> str:
    if line.name == "ADR":
        return ", ".join(filter(None, _parts(line.value))).replace("\n", ", ")
    if line.name == "CATEGORIES":
        return ", ".join(each for each in _parts(line.value, ",") if each != "myContacts")
    if line.name in ("BDAY", "ANNIVERSARY", "X-ABDATE"):
        # Apple writes a date without a year as one in 1604.
        text = re.sub(r"^1604-", "--", text)
        return re.sub(r"^(\d{4}|-)-?(\d\d)-?(\d\d)$", r"\1-\2-\3", text)
    return text
