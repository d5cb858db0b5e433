"""A branch is a parent, a sequence number and a time. A fork copies nothing."""

import re
from typing import Any, NamedTuple

import msgspec

from worldsim.errors import BadInput, Damaged, unknown
from worldsim.kernel.store import Store, blob_hash

_NAME = re.compile(r"\w[\w.:/@+ -]{0,199}")
_COLUMNS = "id, name, parent, seq, time, is_run, details"


class StoredSource(msgspec.Struct, omit_defaults=True):
    """A scenario or a patch, which the kernel keeps but does not read, and its files' blobs."""

    document: Any
    files: dict[str, str]
    history: Any = None  # What it needs to know of the world that it starts from.


class Patch(msgspec.Struct, frozen=True):
    """Steps that a fork added, at the event `seq`. `source` is a blob."""

    seq: int
    time: int
    source: str


class Details(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a branch was made from. None of it is hashed. `source` and `catalog` are blobs."""

    scenario: str
    source: str
    catalog: str
    services: tuple[str, ...]
    patches: tuple[Patch, ...] = ()
    agent: str | None = None

    def patches_upto(self, seq: int) -> tuple[Patch, ...]:
        return tuple(patch for patch in self.patches if patch.seq <= seq)

    def blobs(self, store: Store) -> list[str]:
        """Every blob that the branch needs, apart from those that its events name."""
        sources = [self.source, *(patch.source for patch in self.patches)]
        files = (store.json(source, StoredSource).files.values() for source in sources)
        return [self.catalog, *sources, *(blob for blobs in files for blob in blobs)]


class Branch(NamedTuple):
    id: int
    name: str
    parent: int | None
    seq: int
    time: int
    is_run: bool
    details: str

    def read_details(self, store: Store) -> Details:
        return store.json(self.details, Details)


def add(
    store: Store,
    name: str | None,
    details: Details,
    *,
    time: int,
    parent: int | None = None,
    seq: int = 0,
    is_run: bool = False,
    prefix: str | None = None,
) -> Branch:
    """Add a branch, which the caller commits. Without a name it is numbered, as in `run-2`."""
    store.begin()
    number = (store.value("SELECT max(id) FROM branches") or 0) + 1
    if name is None:
        name = _free_name(store, prefix or ("run" if is_run else "fork"), number)
    else:
        check_new_name(store, name)
    branch = Branch(number, name, parent, seq, time, is_run, store.put_json(details))
    store.insert(f"branches ({_COLUMNS}, checksum)", [(*branch, _checksum(branch))])
    return branch


def _checksum(branch: Branch) -> str:
    return blob_hash(msgspec.json.encode(branch._replace(is_run=bool(branch.is_run))))[:16]


def is_as_written(store: Store, branch: Branch) -> bool:
    stored = store.value("SELECT checksum FROM branches WHERE id = ?", (branch.id,))
    return bool(stored == _checksum(branch))


def add_verdict(store: Store, branch: Branch, verdict: dict[str, Any]) -> None:
    """Verdicts are kept beside the log, so that a run can be graded again."""
    content = store.put_json(verdict)
    store.write("INSERT INTO verdicts (branch, content) VALUES (?, ?)", (branch.id, content))
    store.commit()


def last_verdict(store: Store, branch: Branch) -> dict[str, Any]:
    query = "SELECT content FROM verdicts WHERE branch = ? ORDER BY id DESC LIMIT 1"
    content = store.value(query, (branch.id,))
    return store.json(content, dict[str, Any]) if content else {}


def check_new_name(store: Store | None, name: str) -> None:
    if not _NAME.fullmatch(name):
        raise BadInput(f"{name!r} cannot name a branch; use letters, digits, '-', '_' and '.'")
    if store is not None and _select(store, "name = ?", name):
        raise BadInput(f"{store.path} already has a branch {name!r}; choose another name")


def _free_name(store: Store, prefix: str, number: int) -> str:
    while _select(store, "name = ?", f"{prefix}-{number}"):
        number += 1
    return f"{prefix}-{number}"


def _select(store: Store, condition: str, *parameters: Any) -> list[Branch]:
    rows = store.rows(f"SELECT {_COLUMNS} FROM branches WHERE {condition}", parameters)
    return [Branch(*row) for row in rows]


def every(store: Store) -> list[Branch]:
    return _select(store, "1 ORDER BY id")


def find(store: Store, name: str | None) -> Branch:
    """The named branch, or else the one that the last run made."""
    if name is None:
        found = _select(store, "is_run ORDER BY id DESC LIMIT 1")
        if not found:
            raise BadInput(f"{store.path} holds no run yet")
    elif not (found := _select(store, "name = ?", name)):
        raise BadInput(unknown("branch", name, (branch.name for branch in every(store))))
    return found[0]


def numbered(store: Store, id: int) -> Branch:
    found = _select(store, "id = ?", id)
    if not found:
        raise Damaged(f"{store.path} is damaged: an event belongs to no branch")
    return found[0]


def lineage(store: Store, branch: Branch) -> list[Branch]:
    """The branch, then its ancestors."""
    line = [branch]
    while line[-1].parent is not None:
        parents = _select(store, "id = ? AND id < ?", line[-1].parent, line[-1].id)
        if not parents:
            raise Damaged(f"{store.path} is damaged: branch {line[-1].name!r} has lost its parent")
        line += parents
    return line
