"""Joining a scenario with the parts that it includes. The world file stores the result."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from worldsim import limits
from worldsim.actions.arguments import as_list
from worldsim.errors import BadInput
from worldsim.scenario.parameters import with_parameters
from worldsim.scenario.problems import Mistake
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import Location

_LISTS = ("timeline", "checks", "faults", "solution")
_SETS = ("services", "devices", "programs", "tools", "tags", "needs", "without")
_MAPS = ("people", "mounts", "files", "alternatives")
_PATH_KEYS = ("file", "folder", "python", "world", "history")


def expanded(source: Source, given: Mapping[str, Any]) -> Source:
    """One document, with its parameters filled in and nothing left to include."""
    return _expanded(source, given, [Path(source.name).resolve()], [])


def _expanded(
    source: Source, given: Mapping[str, Any], within: list[Path], read: list[Path]
) -> Source:
    try:
        document = with_parameters(source.document, given)
    except Mistake as mistake:
        raise BadInput(f"{source.where(mistake.location)}: {mistake}") from None
    includes = as_list(document.pop("include", None) or [])
    source = replace(source, document=document)
    parts = []
    for number, include in enumerate(includes):
        place = source.where(("include", number))
        path, values = _read_include(include, source, place)
        read.append(path)
        if path.resolve() in within:
            raise BadInput(f"{place}: {path} includes itself")
        if len(read) > limits.INCLUDES:
            raise BadInput(f"{place}: a scenario includes at most {limits.INCLUDES} parts")
        try:
            part = Source.from_file(path)
            if not isinstance(part.document, dict):
                raise BadInput(f"{part.where(())}: a part has a scenario's keys, such as people")
            part = _expanded(part, values, [*within, path.resolve()], read)
        except BadInput as error:
            raise BadInput(*(f"{line} (included at {place})" for line in error.problems)) from None
        parts.append(replace(part, document=_rebased(part.document, path.parent, source)))
    return joined([*parts, source], source) if parts else source


def _read_include(include: Any, source: Source, place: str) -> tuple[Path, dict[str, Any]]:
    entry = include if isinstance(include, dict) else {"file": include}
    file, values = entry.get("file"), entry.get("with") or {}
    if not isinstance(file, str) or not isinstance(values, dict) or entry.keys() - {"file", "with"}:
        raise BadInput(f"{place}: write a file's path, or {{file: PATH, with: {{NAME: VALUE}}}}")
    return (source.folder or Path()) / file, values


def _rebased(value: Any, folder: Path, source: Source, key: str = "") -> Any:
    """A part names files from its own folder. Text that names none there is no path."""
    if isinstance(value, dict):
        return {name: _rebased(item, folder, source, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_rebased(item, folder, source, key) for item in value]
    if key not in _PATH_KEYS or not isinstance(value, str) or not value:
        return value
    file = value.rpartition(":")[0] if key == "python" else value
    if not os.path.exists(folder / file):  # noqa: PTH110 (it takes any text)
        return value
    return Path(os.path.relpath(folder / file, source.folder)).as_posix() + value[len(file) :]


def joined(parts: list[Source], main: Source) -> Source:
    """Lists follow one another, and of any other key the last one given holds."""
    document: dict[str, Any] = {}
    origins: dict[Location, tuple[Source, Location]] = {(): (main, ())}

    def extend(into: dict[str, Any], items: Any, part: Source, *location: str) -> None:
        have = into.setdefault(location[-1], [])
        for number, item in enumerate(as_list(items)):
            if location[0] not in _SETS or item not in have:
                origins[(*location, len(have))] = part, (*location, number)
                have.append(item)

    for part in parts:
        for key, value in part.document.items():
            if value is None:
                continue
            origins[key,] = part, (key,)
            if key in _LISTS or key in _SETS:
                extend(document, value, part, key)
            elif key not in (*_MAPS, "records"):
                document[key] = value
            elif not isinstance(value, dict):
                raise BadInput(f"{part.where((key,))}: {key}: write a map, by name")
            else:
                entries = document.setdefault(key, {})
                for name, entry in value.items():
                    origins[key, name] = part, (key, name)
                    if key == "records":
                        extend(entries, entry, part, key, name)
                    else:
                        entries[name] = entry
    return replace(main, document=document, origins=origins)
