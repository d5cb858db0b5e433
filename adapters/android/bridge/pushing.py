"""Making a device show one kind of a world's data."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from worldsim.adapters.android.bridge.device import Declined, Row
from worldsim.adapters.android.bridge.kinds import Kind
from worldsim.adapters.android.bridge.manifest import Ledger, Link
from worldsim.adapters.android.bridge.tally import Tally


class Push:
    """It keeps `ledger` true as it goes, so that one which is cut short can be run again."""

    def __init__(self, kind: Kind, ledger: Ledger, tally: Tally, deletes: bool) -> None:
        self._kind, self._ledger, self._tally, self._deletes = kind, ledger, tally, deletes
        self._wanted = kind.in_world()
        self._held = kind.on_device(ledger.foreign)
        self._written: dict[str, Link] = {}

    def run(self) -> None:
        ledger = self._ledger
        ledger.links = {id: link for id, link in ledger.links.items() if id in self._held}
        for link in ledger.links.values():
            if link.record not in self._wanted:
                link.record = None
        self._adopt_equal_rows()
        for id, link in ledger.links.items():
            if link.record is not None:
                self._update(id, link, self._wanted[link.record])
        self._delete_the_rest()
        inserted = dict(self._insert_the_missing())
        if inserted or self._written:
            self._read_back(inserted)

    def _missing(self) -> dict[str, Row]:
        linked = {link.record for link in self._ledger.links.values()}
        return {record: row for record, row in self._wanted.items() if record not in linked}

    def _spare(self) -> dict[str, Row]:
        linked = {id for id, link in self._ledger.links.items() if link.record is not None}
        return {id: row for id, row in self._held.items() if id not in linked}

    def _adopt_equal_rows(self) -> None:
        self._link(self._missing(), self._spare(), ())
        # What was made on the device and pulled has another date in the world.
        known = self._ledger.foreign | self._ledger.links.keys()
        made_there = {id: row for id, row in self._held.items() if id not in known}
        self._link(self._missing(), made_there, self._kind.incidental)

    def _link(self, wanted: dict[str, Row], held: dict[str, Row], ignored: tuple[str, ...]) -> None:
        def essence(row: Row) -> object:
            return frozenset(pair for pair in row.items() if pair[0] not in ignored)

        for record, id in _paired(wanted, held, essence):
            self._ledger.links[id] = Link(record, wanted[record], held[id])

    def _update(self, id: str, link: Link, row: Row) -> None:
        held = self._held[id]
        if held == row:
            link.pushed, link.seen = row, held
        if row == link.pushed and (held == link.seen or not self._deletes):
            return
        with self._tally.trying(row[self._kind.title]):
            if id in self._ledger.foreign:
                raise Declined("it was on the device before the first push, and is left as it is")
            if held != link.seen and not self._deletes:
                raise Declined("it has changed on the device too; pull first, or give --delete")
            self._kind.update(id, held, row)
            link.pushed = link.seen = row
            self._written[id] = link
            self._tally.changed += 1

    def _delete_the_rest(self) -> None:
        for id, row in self._spare().items():
            if id in self._ledger.foreign:
                continue
            if not self._deletes:
                self._tally.kept += 1
                continue
            with self._tally.trying(row[self._kind.title]):
                self._kind.delete(id)
                del self._held[id]
                self._ledger.links.pop(id, None)
                self._tally.deleted += 1

    def _insert_the_missing(self) -> Iterator[tuple[str, Row]]:
        for record, row in self._missing().items():
            with self._tally.trying(row[self._kind.title]):
                self._kind.insert(row)
                yield record, row

    def _read_back(self, inserted: dict[str, Row]) -> None:
        """An insert prints no id, and a device may drop one without a word."""
        held = self._kind.on_device(self._ledger.foreign)
        for id in self._written.keys() & held.keys():
            self._written[id].seen = held[id]
        new = {id: row for id, row in held.items() if id not in self._held}
        self._link(inserted, new, ())
        missing = self._missing()
        unmatched = [record for record in inserted if record in missing]
        respelled = [id for id in new if id not in self._ledger.links]
        if len(unmatched) == len(respelled):  # Ids are given out in order.
            for record, id in zip(unmatched, respelled, strict=True):
                self._ledger.links[id] = Link(record, inserted[record], new[id])
            unmatched = []
        # Android can give a deleted row's id to a new one.
        self._ledger.foreign -= new.keys() & self._ledger.links.keys()
        self._tally.added += len(inserted) - len(unmatched)
        for record in unmatched:
            with self._tally.trying(inserted[record][self._kind.title]):
                raise Declined("the device took it, and does not have it")


def _paired(
    ours: dict[str, Row], theirs: dict[str, Row], essence: Callable[[Row], object]
) -> Iterator[tuple[str, str]]:
    """Each of ours with one of theirs that is like it, while there are any."""
    alike = defaultdict(list)
    for id, row in theirs.items():
        alike[essence(row)].append(id)
    for record, row in ours.items():
        if ids := alike[essence(row)]:
            yield record, ids.pop(0)
