"""Writing a scenario's document as YAML, with the files that it names in a folder beside it."""

import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from worldsim.errors import BadInput
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import Location

_PLAIN_PARTS = {"..": "_up", "/": "_root", "//": "_root"}
_LONGEST_INLINE_LIST = 60


def folder_for(path: Path) -> Path:
    return path.with_name(f"{path.stem}-files")


def check_free(path: Path, has_files: bool) -> None:
    if path.suffix not in (".yaml", ".yml"):
        raise BadInput(f"{path}: the scenario is written as YAML, so its name must end in .yaml")
    if not path.parent.is_dir():
        raise BadInput(f"{path.parent}: no such folder")
    if not os.access(path.parent, os.W_OK):
        raise BadInput(f"{path.parent}: that folder cannot be written to")
    for taken in [path, *[folder_for(path)] * has_files]:
        if taken.exists() or taken.is_symlink():
            raise BadInput(f"{taken} already exists; choose another name with --out")


def gathered(document: Any, original: Source, path: Path) -> Source:
    """The scenario as it will be at `path`, with only the files that it still names.

    They all move into one new folder, since a name may lead anywhere, as `../x` does.
    """
    files = original.files
    moved: dict[str, bytes] = {}

    def new_name(name: str) -> str:
        parts = (_PLAIN_PARTS.get(part, part) for part in PurePosixPath(name).parts)
        return str(PurePosixPath(folder_for(path).name, *parts))

    def move(key: str, name: str) -> str:
        if key == "folder":
            found = [each for each in files if each.startswith(f"{PurePosixPath(name)}/")]
        else:
            found = [name] if name in files else []
        moved.update({new_name(each): files[each] for each in found})
        return new_name(name) if found else name

    return Source(_renamed(document, move), str(path), files=moved, history=original.history)


def _with_history_from(source: Source, folder: Path) -> Source:
    """The scenario as it names its history, if it has one, when it is in this folder."""
    if source.history is None:
        return source
    home = source.history.home
    assert isinstance(home, Path)
    world = Path(os.path.relpath(home.resolve(), folder.resolve())).as_posix()
    place = {"world": world, "hash": source.history.summary.hash}
    return replace(source, document=source.document | {"history": place})


def _renamed(value: Any, move: Callable[[str, str], str], location: Location = ()) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(item, move, (*location, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, move, (*location, n)) for n, item in enumerate(value)]
    match location, value:
        case ("files" | "records", _, "folder") | ("records", _, int(), "folder"), str():
            return move("folder", value)
        case (*_, "file"), str():
            return move("file", value)
        case (*_, "python"), str():
            file, colon, function = value.rpartition(":")
            return move("file", file) + colon + function
    return value


def write_scenario(source: Source, path: Path, comment: str) -> list[Path]:
    """The files that were written. If any cannot be, none is left."""
    source = _with_history_from(source, path.parent)
    text = yaml.dump(source.document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=98)
    with path.open("x", encoding="utf-8") as file:
        folder = None
        try:
            file.write(f"# {comment}\n{text}")
            file.flush()
            if source.files:
                folder_for(path).mkdir()
                folder = folder_for(path)
            for name, content in source.files.items():
                (path.parent / name).parent.mkdir(parents=True, exist_ok=True)
                (path.parent / name).write_bytes(content)
        except BaseException:
            path.unlink()
            if folder is not None:
                shutil.rmtree(folder)
            raise
    return [path, *(path.parent / name for name in source.files)]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    is_printable = text.replace("\n", "").isprintable()
    style = '"' if not is_printable else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.Node:
    is_flat = not any(isinstance(item, (dict, list)) for item in items)
    is_inline = is_flat and len(str(items)) <= _LONGEST_INLINE_LIST
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_inline)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
