"""Reading `files`: what is on the devices when a scenario begins."""

import posixpath
from collections.abc import Iterator
from typing import Any, NamedTuple

from worldsim import limits
from worldsim.devices import DEVICES, device_with
from worldsim.kernel.events import WORLD
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.escaping import escaped
from worldsim.scenario.model_files import FileEntry
from worldsim.scenario.plan import Once, PlannedStep
from worldsim.scenario.problems import Mistake, Problems, at
from worldsim.scenario.values import Moment
from worldsim.scenario.yaml_reader import Location

_CONTENT_KEYS = ("text", "file", "folder", "link")


class _Row(NamedTuple):
    location: Location
    args: dict[str, Any]

    @property
    def is_folder(self) -> bool:
        return self.args.keys().isdisjoint(("text", "content", "link"))


def read_files(
    reader: ValueReader, files: dict[str, FileEntry], problems: Problems, time: int, before: int
) -> Iterator[PlannedStep]:
    """Files become steps at `time`, ranked below `before`, each after its folder."""
    rows: dict[tuple[str, str], _Row] = {}
    # An entry of its own replaces one that a copied folder brings.
    for path, entry in sorted(files.items(), key=lambda item: item[1].folder is None):
        location = ("files", path)
        with problems, at(*location):
            for place, args in _expanded(reader, path, entry):
                if place in rows and files[str(rows[place].location[1])].folder is None:
                    raise ValueError(f"{rows[place].location[1]!r} is the same path")
                rows[place] = _Row(location, args)
    for rank, ((device, key), row) in enumerate(sorted(rows.items()), before - len(rows)):
        with problems:
            _check_folders(device, key, rows)
            seeder = reader.names.collection(DEVICES[device].files).seeder
            args = row.args | {"path": _literal(f"{key}/" if row.is_folder else key, "./")}
            yield PlannedStep(
                rank=rank,
                label=f"{DEVICES[device].home}/{key}",
                is_named=False,
                timing=Once(Moment(fixed=time)),
                actor=WORLD,
                action=seeder,
                args=reader.arguments(seeder, args, row.location),
                where=reader.source.where(row.location),
            )


def _expanded(
    reader: ValueReader, path: str, entry: FileEntry
) -> Iterator[tuple[tuple[str, str], dict[str, Any]]]:
    """Each device and key that the entry stands for, with its arguments. Raises ValueError."""
    name = device_with(path)
    device, given = DEVICES[name], entry.given(*_CONTENT_KEYS)
    if device.files not in reader.names.services.collections:
        raise ValueError(f"this file is on the {name}; add it to `devices`")
    if len(given) > 1 or not (given or path.endswith("/")):
        raise ValueError(
            f"give one of {', '.join(_CONTENT_KEYS)}; an empty folder's path ends in /"
        )
    key = device.key(path)
    if entry.folder is None and given and (path.endswith("/") or not key):
        raise ValueError(f"this is a folder's path, so it takes `folder`, not `{given[0]}`")
    details = {field: getattr(entry, field) for field in entry.given("mode", "modified")}
    if entry.folder is not None:
        for inner, whole in reader.source.files_in(entry.folder, limits.SEEDED_FILES).items():
            place = (name, device.key(posixpath.join(".", key, inner)))
            yield place, details | {"content": {"file": whole}}
    elif entry.file is not None:
        yield (name, key), details | {"content": {"file": entry.file}}
    elif key:
        yield (name, key), details | {field: _literal(getattr(entry, field)) for field in given}


def _literal(text: str, guard: str = "") -> str:
    """A shell script's `$1` is no reference, and a folder named `~` is not the home folder."""
    return guard + escaped(text) if text.startswith("~") else escaped(text)


def _check_folders(device: str, key: str, rows: dict[tuple[str, str], _Row]) -> None:
    folder = key
    while folder := posixpath.dirname(folder):
        if (device, folder) in rows and not rows[device, folder].is_folder:
            raise Mistake(rows[device, key].location, f"{folder!r} is not a folder")
