"""Reading a task's fixtures into the rows of the dialect's tables."""

import re
from collections import Counter
from datetime import UTC, datetime, tzinfo
from pathlib import Path

import msgspec

from worldsim import limits
from worldsim.adapters.clawanything.routes import SPLITTERS
from worldsim.adapters.clawanything.serving import rows_in
from worldsim.adapters.clawanything.task import Declaration, file_in
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.errors import BadInput
from worldsim.scenario.source import read_limited

_WHOLE_HOURS = re.compile(rb"T[0-9]{2}:[0-9]{2}:[0-9.]+(Z|[+-](?:0[0-9]|1[0-2]):00)")


def read_fixtures(folder: Path, task: Declaration) -> tuple[Fixtures, tzinfo]:
    """With the offset that most of their times have, since a task names no zone."""
    tables: dict[str, list[Values]] = {}
    offsets: Counter[bytes] = Counter()
    for name, place in task.fixtures():
        path = file_in(folder, place)
        content = read_limited(path, limits.FILE_BYTES)
        offsets.update(_WHOLE_HOURS.findall(content))
        try:
            parsed = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"))
            split = SPLITTERS[name](parsed) if name in SPLITTERS else {name: rows_in(parsed)}
        except (ValueError, TypeError, RecursionError) as error:
            raise BadInput(f"{path}: it is no fixture for {name}: {error}") from None
        for table, rows in split.items():
            tables.setdefault(table, []).extend(rows)
    offset = max(offsets, key=offsets.__getitem__, default=b"Z").decode()
    return tables, datetime.strptime(offset, "%z").tzinfo or UTC
