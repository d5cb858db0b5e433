"""A world's values, in the words of its scenario: `day 2 11:30` and `jonas`."""

import json
import re
import sys
from collections.abc import Collection
from datetime import datetime
from typing import Any

from worldsim.api.worlds import World
from worldsim.errors import shorten
from worldsim.kernel.naming import NAMING_FIELDS, name_of
from worldsim.kernel.times import instant_of
from worldsim.scenario.rules import WEEKDAYS

_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)")
_LEADING_FIELDS = ("id", *NAMING_FIELDS, "date", "start", "end", "sender", "to")
_LONG_FIELDS = ("body", "description", "notes")


class Wording:
    def __init__(self, world: World) -> None:
        setting = world._layout.setting
        self.frame = setting.frame
        self._keys = {profile.email: key for key, profile in setting.people.items()}

    def time(self, moment: datetime) -> str:
        return self.frame.describe(instant_of(moment))

    def day(self, moment: datetime) -> str:
        weekday = WEEKDAYS[moment.weekday()].capitalize()
        return f"Day {self.frame.day_number(instant_of(moment))}, {weekday} {moment.date()}"

    def value(self, value: Any, width: int = 80) -> str:
        if value is None:
            return ""
        if isinstance(value, list):
            return shorten(", ".join(self.value(item, width) for item in value), width)
        if isinstance(value, dict) and "blob" in value:
            return str(value.get("name"))
        if not isinstance(value, str):
            return shorten(json.dumps(value, ensure_ascii=False, default=bytes.hex), width)
        if _ISO_TIME.fullmatch(value):
            try:
                return self.time(datetime.fromisoformat(value))
            except (ValueError, OverflowError):
                return value
        return self._keys.get(value) or shorten(value, width)

    def in_full(self, value: Any) -> list[str]:
        """Text keeps its lines, and nothing is cut."""
        if isinstance(value, str) and "\n" in value:
            return value.replace("\r\n", "\n").expandtabs(4).rstrip().split("\n")
        return [self.value(value, sys.maxsize)]

    def fields(self, values: dict[str, Any], width: int = 60) -> str:
        """`name=value` pairs, with short values first, since the end of a line may be cut."""
        names = sorted(in_reading_order(values), key=lambda name: name in _LONG_FIELDS)
        pairs = [(name, self.value(values[name], width)) for name in names]
        return " ".join(
            f'{name}="{text}"' if " " in text or not text else f"{name}={text}"
            for name, text in pairs
        )

    def changes(self, before: dict[str, Any], after: dict[str, Any]) -> list[tuple[str, str, str]]:
        """Each field that differs, with its old and its new value."""
        return [
            (name, self._side(before.get(name)), self._side(after.get(name)))
            for name in dict.fromkeys([*after, *before])
            if before.get(name) != after.get(name)
        ]

    def _side(self, value: Any) -> str:
        # Never cut, since the change may be at the very end.
        return self.value(value, sys.maxsize) or "(empty)"


def in_reading_order(names: Collection[str]) -> list[str]:
    """What a record is called and when it is come first."""
    return [name for name in dict.fromkeys([*_LEADING_FIELDS, *names]) if name in names]


def title_of(record: dict[str, Any]) -> str:
    return shorten(name_of(record))


def filled(record: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in record.items() if value not in (None, "", [])}
