"""One branch of a world file, opened for the length of one question."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from worldsim.errors import BadInput
from worldsim.kernel import branches
from worldsim.kernel.branches import Branch
from worldsim.kernel.log import Log
from worldsim.kernel.numbering import LAST_SEQ
from worldsim.kernel.schema import Catalog
from worldsim.kernel.setting import Setting
from worldsim.kernel.state import State
from worldsim.kernel.store import Store
from worldsim.views.view import Layout

Json = dict[str, Any]
Seq = Annotated[int, Field(ge=0, le=LAST_SEQ)]
Limit = Annotated[int, Field(ge=1, le=500)]
Milliseconds = Annotated[float, Field(ge=-1e15, le=1e15)]  # Since 1970, as a browser counts.


def milliseconds(instant: int) -> float:
    return instant / 1000


def instant(milliseconds: float) -> int:
    return round(milliseconds * 1000)


@dataclass(frozen=True)
class Run:
    branch: Branch
    log: Log
    layout: Layout

    @classmethod
    def of(cls, store: Store, name: str | None) -> "Run":
        branch = branches.find(store, name)
        log, details = Log.of(store, branch), branch.read_details(store)
        if log.seq == 0:
            raise BadInput(f"branch {branch.name} has no events yet")
        catalog = store.json(details.catalog, Catalog)
        return cls(branch, log, Layout(Setting.of(log), catalog, details.services))

    def upto(self, seq: int) -> Log:
        if not 1 <= seq <= self.log.seq:
            raise BadInput(f"there is no event {seq}; this branch has {self.log.seq:,}")
        return self.log.upto(seq)

    def state(self, seq: int) -> State:
        return State(self.upto(seq))


@contextmanager
def opened(path: Path, branch: str | None) -> Iterator[Run]:
    """It holds no lock between queries, and closes at once, so that no writer has to wait."""
    with closing(Store(path)) as store:
        yield Run.of(store, branch)
