"""The service `dialect`: what a benchmark's row has that its record in the catalogue has not."""

import json
from typing import Any

from worldsim import Context, Record, Refusal, Service
from worldsim.kernel.events import DIALECT, canonical

service = Service(DIALECT, description="The tools that this task declares.")

Values = dict[str, Any]


@service.collection("rows", quiet=True, incidental=True)
class Remainder(Record, frozen=True, kw_only=True):
    """Its id is its table's name and its record's id, as in `gmail/msg_1`."""

    fields: Values  # Those that the record lacks, or spells otherwise.
    absent: tuple[str, ...]  # Those that the record has, and the row has not.
    basis: Values  # What the record gave for these. Once it gives another value, that counts.

    @classmethod
    def between(cls, id: str, own: Values, row: Values) -> "Remainder":
        fields = {name: row[name] for name in row if not _agree(own, row, name)}
        absent = tuple(sorted(own.keys() - row.keys()))
        basis = {name: own[name] for name in (*fields, *absent) if name in own}
        return cls(id=id, fields=fields, absent=absent, basis=basis)

    def added_to(self, own: Values) -> Values:
        unchanged = {name for name in self.basis if _agree(own, self.basis, name)}
        return self.fields | {name: own[name] for name in own if name not in unchanged}


def _agree(one: Values, other: Values, name: str) -> bool:
    """As JSON, in which 1, 1.0 and true all differ."""
    return name in one and canonical(one[name]) == canonical(other[name])


@service.seed(Remainder)
def seed_row(ctx: Context, format: str, table: str, row: str) -> None:
    """A fixture's row, as JSON, becomes records of the catalogue and their remainder."""
    from worldsim.adapters.dialects.dialect import load_dialect

    kind, values = load_dialect(format).tables[table], json.loads(row)
    try:
        kind.seed(ctx, values)
    except Refusal as refusal:
        place = f"the row {values.get(kind.key)!r} of the fixture for {kind.name}"
        raise Refusal(refusal.code, f"{place}: {refusal}") from None
