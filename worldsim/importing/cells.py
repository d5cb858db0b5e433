"""From a table's cells, or a JSON record's values, to a collection's fields."""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from worldsim.errors import shorten, unknown
from worldsim.importing.dates import Dates
from worldsim.importing.job import Fields, Job, Place, Row, Unusable
from worldsim.importing.numbers import evident_mark, read_number
from worldsim.kernel.schema import Field
from worldsim.kernel.setting import parse_address
from worldsim.scenario.source import plain_document

Cells = dict[str, Any]

_NUMERIC = ("integer", "number", "money")
_MOST_DIGITS = 28
_ALL_OTHERS = "*"
_CURRENCY = "currency"
_OWNER_FIELDS = ("owner", "organizer")
_ITEM = re.compile(r'(?:"[^"]*"|[^,;\n])+')
_JSON_LIST = re.compile(r'\[\s*["{\[\]]|\[[-\d\s.,]+\]$')  # But not a label such as `[urgent]`.


def folded(name: str) -> str:
    """`Due Date`, `due-date` and `dueDate` all name `due_date`."""
    return re.sub(r"[\W_]+", "", name.casefold()) or name


class Columns:
    """Which field each of a file's columns holds."""

    def __init__(self, job: Job) -> None:
        self.shape = job.collection.seeder.arguments.shape
        self.fields = [name for name in self.shape if "." not in name and name[0] != "_"]
        self._stated = {folded(name): field for name, field in job.options.columns.items()}
        # A column that is named as a field gives way to one that `columns` puts there.
        taken = {field.removeprefix("-") for field in self._stated.values()}
        own = {folded(name): name for name in self.fields if name not in taken}
        self._ignored = set(map(folded, job.options.ignore))
        known = own | self._stated
        self._known = {name: each for name, each in known.items() if name not in self._ignored}
        self._job = job

    def field_of(self, column: str) -> str | None:
        """With a minus before it if the sign is to be changed."""
        return self._known.get(folded(column))

    def is_ignored(self, column: str) -> bool:
        return not self.field_of(column) and not self._ignored.isdisjoint(
            {folded(column), _ALL_OTHERS}
        )

    def check(self, place: Place, present: list[str], filled: Iterable[str]) -> None:
        names = set(map(folded, present))
        for name in self._job.options.columns:
            if folded(name) not in names:
                raise Unusable(place, f"`columns` names an {unknown('column', name, present)}")
        strays = [name for name in filled if not (self.field_of(name) or self.is_ignored(name))]
        if strays:
            listed = ", ".join(repr(shorten(name, 40)) for name in strays[:20])
            raise Unusable(
                place,
                f"{self._job.collection.name} has no field for {listed}. Under `columns`, say "
                f"which each holds ({', '.join(self.fields)}), or list it under `ignore`",
            )


class Converter:
    """Reads the records of one file, which share a decimal mark and a way to write dates."""

    def __init__(self, job: Job, columns: Columns, records: list[tuple[Place, Cells]]) -> None:
        self._job, self._shape, self._dates = job, columns.shape, Dates(job)
        self._records = records
        names = dict.fromkeys(name for _, cells in records for name in cells)
        self._fields = {name: field for name in names if (field := columns.field_of(name))}
        numeric = [name for name in self._fields if self._field(name).kind in _NUMERIC]
        texts = (cells.get(name) for _, cells in records for name in numeric)
        self._mark = job.options.decimal or evident_mark(t for t in texts if isinstance(t, str))
        self._first_unit = ""
        self._owner = self._owner_field()

    def _field(self, column: str) -> Field:
        return self._shape[self._fields[column].removeprefix("-")]

    def _owner_field(self) -> Fields:
        if self._job.options.owner is None:
            return {}
        for name in (*_OWNER_FIELDS, *self._job.collection.visible_to):
            if name in self._shape and not self._shape[name].many:
                return {name: self._job.owner}
        raise ValueError(f"{self._job.collection.name} has no owner; give a field under `with`")

    def rows(self) -> Iterator[Row]:
        for place, cells in self._records:
            with self._job.record(place):
                yield self._job.row(place, self._owner | self._converted(cells))

    def _converted(self, cells: Cells) -> Fields:
        parts: dict[str, list[tuple[str, Any]]] = {}
        for column, given in cells.items():
            if column in self._fields:
                name = self._fields[column].removeprefix("-")
                value = self._meant(name, given)
                if value is not None and value != "":
                    parts.setdefault(name, []).append((column, value))
        fields: Fields = {}
        units: list[str] = []
        for name, values in parts.items():
            try:
                fields[name] = self._value(name, values, units)
            except (ValueError, ArithmeticError) as error:
                reason = error if isinstance(error, ValueError) else "the number is too large"
                raise ValueError(f"{shorten(values[0][0], 40)}: {reason}") from None
        for unit in filter(None, units):
            self._settle_currency(fields, unit)
        return fields

    def _meant(self, name: str, given: Any) -> Any:
        return self._job.meaning(name, given) if isinstance(given, str) else given

    def _value(self, name: str, values: list[tuple[str, Any]], units: list[str]) -> Any:
        """Several columns for one field are added up, listed, or joined with a space."""
        field, first = self._shape[name], values[0][1]
        if field.many:
            items = (item for _, value in values for item in _items(value))
            meant = (self._meant(name, item) for item in items)
            return [self._single(field, item, units) for item in meant if item is not None]
        if field.kind in _NUMERIC:
            total = Decimal(0)
            for column, value in values:
                number = self._number(value, units)
                total += -number if self._fields[column].startswith("-") else number
            return _spelt(total, field)
        joined = " ".join(str(value) for _, value in values) if len(values) > 1 else first
        return self._single(field, joined, units)

    def _single(self, field: Field, value: Any, units: list[str]) -> Any:
        if field.kind in _NUMERIC:
            return _spelt(self._number(value, units), field)
        if field.kind == "time" and isinstance(value, (str, int, Decimal)):
            return self._dates.read(str(value))
        if isinstance(value, str) and field.kind == "person" and "@" in value:
            return self._job.address(parse_address(value))
        if isinstance(value, str) and field.kind in ("object", "any") and value[:1] in ("{", "["):
            value = _json(value)
        return plain_document(value)

    def _number(self, value: Any, units: list[str]) -> Decimal:
        if isinstance(value, (int, float, Decimal)) and not isinstance(value, bool):
            return Decimal(str(value))
        number = read_number(str(value), self._mark)
        units.append(number.unit)
        return number.value

    def _settle_currency(self, fields: Fields, unit: str) -> None:
        """A sign beside an amount is not thrown away if it says something new."""
        if _CURRENCY not in self._shape:
            self._first_unit = self._first_unit or unit
            if unit != self._first_unit:
                raise ValueError(f"this is in {unit}, and an earlier amount in {self._first_unit}")
            return
        stated = str(fields.get(_CURRENCY) or self._job.options.with_.get(_CURRENCY, "")).upper()
        if unit.isalpha() and stated not in ("", unit):
            raise ValueError(f"the amount is in {unit}, but the currency is {stated}")
        if not (unit.isalpha() or stated):
            raise ValueError(f"several currencies are written {unit}; say with: {{currency: ...}}")
        fields[_CURRENCY] = stated or unit


def _spelt(number: Decimal, field: Field) -> int | str:
    if not number.is_finite() or (number and abs(number.adjusted()) > _MOST_DIGITS):
        raise ValueError(f"{shorten(str(number), 40)} is out of range")
    if field.kind == "integer" and number == number.to_integral_value():
        return int(number)
    return f"{number.normalize():f}"


def _items(value: Any) -> list[Any]:
    if isinstance(value, str) and _JSON_LIST.match(value):
        value = _json(value)
    if isinstance(value, str):
        return [item.strip() for item in _ITEM.findall(value) if item.strip()]
    return value if isinstance(value, list) else [value]


def _json(text: str) -> Any:
    try:
        return json.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError):
        raise ValueError(f"{shorten(text, 40)!r} is not JSON") from None
