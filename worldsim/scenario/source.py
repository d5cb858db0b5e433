"""A scenario, script or patch as it was given, with its files, and with where each part stands."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from itertools import islice
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

import msgspec
from pydantic import BaseModel

from worldsim import limits
from worldsim.actions.calls import nesting
from worldsim.errors import BadInput, Damaged
from worldsim.kernel.branches import StoredSource
from worldsim.kernel.store import Store
from worldsim.scenario.history import History, Summary
from worldsim.scenario.yaml_reader import Location, read_yaml

# JSON writes an emoji as two escapes, which YAML's own escapes do not allow.
_SURROGATE_PAIR = re.compile(rb"(?i)(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}")
# Loading replaces these. Loading a stored scenario again must not read the reader's own files.
_WRITTEN_OUT = ("include", "parameters", "background")


@dataclass
class Source:
    document: Any
    name: str
    folder: Path | None = None  # None once stored: a world file never reads the disk.
    lines: dict[Location, int] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    # Where the parts of a joined document come from.
    origins: dict[Location, tuple["Source", Location]] = field(default_factory=dict)
    history: History | None = None  # Found when the scenario is first read.
    background: range = range(0)  # The places in the timeline that `background` filled.

    @classmethod
    def from_file(cls, path: Path) -> "Source":
        content = read_limited(path, limits.SCENARIO_BYTES)
        if content.startswith(b"SQLite format 3\0"):
            raise BadInput(f"{path} is a world file or another database; give a YAML or JSON file")
        if path.suffix == ".json":
            content = _SURROGATE_PAIR.sub(_as_character, content)
        document, lines = read_yaml(content, str(path))
        if document is None:
            raise BadInput(f"{path}:1: the file is empty")
        if nesting(document) > limits.NESTING:
            raise BadInput(f"{path}:1: aliases nest values more than {limits.NESTING} deep")
        return cls(document, str(path), path.parent, lines)

    @classmethod
    def from_python(cls, value: Any, name: str) -> "Source":
        """Files that it names are relative to the current folder."""
        try:
            return cls(plain_document(value), name, Path.cwd())
        except ValueError as error:
            raise BadInput(f"{name}: {error}") from None

    @classmethod
    def from_store(cls, store: Store, blob: str, name: str) -> "Source":
        stored = store.json(blob, StoredSource)
        keys = stored.document if isinstance(stored.document, dict) else ()
        for key in _WRITTEN_OUT:
            if key in keys:
                raise Damaged(f"{store.path} is damaged: {name} has `{key}`, which is never stored")
        files = {path: store.blob(content) for path, content in stored.files.items()}
        source = cls(stored.document, f"{store.path} ({name})", files=files)
        if stored.history is not None:
            home = store if store.path is None else store.path.absolute()
            try:
                source.history = History(msgspec.convert(stored.history, Summary), home)
            except msgspec.ValidationError as error:
                raise Damaged(f"{store.path} is damaged: the history of {name}: {error}") from None
        return source

    def save(self, store: Store) -> str:
        files = {path: store.put_blob(content) for path, content in self.files.items()}
        summary = None if self.history is None else self.history.summary
        return store.put_json(StoredSource(self.document, files, summary))

    def file(self, path: str, limit: int = limits.FILE_BYTES) -> bytes:
        """A file named in the document. Raises ValueError."""
        if path not in self.files:
            if self.folder is None:
                raise ValueError(f"{path} was not stored with the scenario")
            self.files[path] = read_limited(self.folder / path, limit)
        return self.files[path]

    def files_in(self, folder: str, limit: int) -> dict[str, str]:
        """A folder's files, from their paths inside it to their names. Raises ValueError."""
        prefix = f"{PurePosixPath(folder)}/"
        if self.folder is None:
            names = [name for name in self.files if name.startswith(prefix)]
        else:
            root = self.folder / folder
            found = islice(filter(Path.is_file, root.rglob("*")), limit + 1)
            names = [prefix + path.relative_to(root).as_posix() for path in found]
        if not names:
            raise ValueError(f"{folder} is no folder, or has no files in it")
        if len(names) > limit:
            raise ValueError(f"{folder} has more than the limit of {limit:,} files")
        return {name.removeprefix(prefix): name for name in sorted(names)}

    def where(self, location: Location) -> str:
        """`file:line`, or the path to the value if it did not come from a file."""
        for length in range(min(len(location), 3), -1, -1) if self.origins else ():
            if location[:length] in self.origins:
                part, place = self.origins[location[:length]]
                return part.where((*place, *location[length:]))
        if not self.lines:
            path = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in location)
            return f"{self.name}: {path.lstrip('.')}" if path else self.name
        while location not in self.lines:
            location = location[:-1]
        return f"{self.name}:{self.lines[location]}"


def _as_character(escapes: re.Match[bytes]) -> bytes:
    return str(json.loads(b'"' + escapes[0] + b'"')).encode()


def read_limited(path: Path, limit: int) -> bytes:
    try:
        is_too_large = path.stat().st_size > limit
        with path.open("rb") as file:
            content = b"" if is_too_large else file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{path}: {(error.strerror or 'cannot be read').lower()}") from None
    if is_too_large or len(content) > limit:
        raise BadInput(f"{path} is larger than the limit of {limit // 2**20} MiB")
    return content


def plain_document(value: Any, depth: int = 0) -> Any:
    """Python's values as a scenario file would hold them. Raises ValueError."""
    if depth > limits.NESTING:
        raise ValueError(f"values are nested more than {limits.NESTING} deep")
    if isinstance(value, BaseModel):
        value = {
            declared.alias or name: getattr(value, name)
            for name, declared in type(value).model_fields.items()
            if getattr(value, name) != declared.default
        }
    if isinstance(value, Mapping):
        return {str(key): plain_document(item, depth + 1) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain_document(item, depth + 1) for item in value]
    value = spelled(value)
    if isinstance(value, str):
        value.encode()  # Refuses half of a surrogate pair.
    elif not (value is None or isinstance(value, (int, float))):
        raise ValueError(f"a scenario cannot hold a {type(value).__name__}")
    return value


def spelled(value: Any) -> Any:
    """Times, durations, paths and amounts as text; anything else as it is."""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, timedelta):
        return f"{value.total_seconds():f}".rstrip("0").rstrip(".") + "s"
    if isinstance(value, PurePath):
        return value.as_posix()
    return str(value) if isinstance(value, Decimal) else value
