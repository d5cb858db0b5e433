"""toybox's commands for files, which show simulated times and make one event of each change."""

import posixpath
import re
import stat
from collections.abc import Iterator
from datetime import datetime

from worldsim.adapters.android.commands.invocation import Invocation
from worldsim.adapters.android.handset import Failed
from worldsim.adapters.android.storage import Item

_OWNER, _GROUP = "root", "everybody"
_TYPES = {"file": "regular file", "folder": "directory", "link": "symbolic link"}
_STAT = "  File: %n\n  Size: %s\t %F\nAccess: (0%a/%A)\tUid: %U\tGid: %G\nModify: %y"


def cat(call: Invocation) -> None:
    for word in call.words:
        with call.about(word):
            call.write(call.storage.read(call.path(word)))


def ls(call: Invocation) -> None:
    options, words = call.options("1AFHLRSacdhlnprtu")
    # A second -l asks for the whole time.
    detail = sum(word.count("l") for word in call.words if word.startswith("-"))
    has_headings = len(words) > 1 or "R" in options
    for word in words or ["."]:
        with call.about(word):
            item = call.storage.get(call.path(word))
            if item.is_folder and "d" not in options:
                _list_folder(call, word, options, detail, has_headings)
            else:
                call.say(*_lines(call, [item._replace(name=word)], options, detail))


def _list_folder(
    call: Invocation, word: str, options: dict[str, str], detail: int, has_heading: bool
) -> None:
    items = call.storage.list(call.path(word))
    if not options.keys() & {"a", "A"}:
        items = [item for item in items if not item.name.startswith(".")]
    if "t" in options:
        items.sort(key=lambda item: item.modified, reverse=True)
    elif "S" in options:
        items.sort(key=lambda item: item.size, reverse=True)
    if "r" in options:
        items.reverse()
    if has_heading:
        call.say(*([""] if call.output else []), f"{word}:")
    if detail:
        call.say(f"total {sum(-(-item.size // 4096) * 4 for item in items)}")
    call.say(*_lines(call, items, options, detail))
    for item in items if "R" in options else ():
        if item.is_folder:
            _list_folder(call, posixpath.join(word, item.name), options, detail, True)


def _lines(
    call: Invocation, items: list[Item], options: dict[str, str], detail: int
) -> Iterator[str]:
    width = max((len(str(item.size)) for item in items), default=0)
    for item in items:
        name = item.name + "/" * bool(item.is_folder and options.keys() & {"F", "p"})
        if detail:
            modified = item.modified.astimezone(call.phone.zone)
            time = _whole_time(modified) if detail > 1 else f"{modified:%Y-%m-%d %H:%M}"
            rights = f"{stat.filemode(item.mode)} {1 + item.is_folder} {_OWNER} {_GROUP}"
            name = f"{rights} {item.size:{width}} {time} {name}"
        yield name


def _whole_time(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S.%f}000 {moment:%z}"


def stat_(call: Invocation) -> None:
    options, words = call.options("Lc:", least=1)
    for word in words:
        with call.about(f"'{word}'"):
            call.say(_described(call, word, options.get("c", _STAT)))


def _described(call: Invocation, word: str, form: str) -> str:
    item = call.storage.get(call.path(word))
    fields = {
        "%": "%",
        "n": word,
        "s": str(item.size),
        "F": _TYPES[item.kind],
        "a": f"{stat.S_IMODE(item.mode):o}",
        "A": stat.filemode(item.mode),
        "f": f"{item.mode:x}",
        "U": _OWNER,
        "G": _GROUP,
        **dict.fromkeys("xyz", _whole_time(item.modified.astimezone(call.phone.zone))),
        **dict.fromkeys("XYZ", f"{item.modified.timestamp():.0f}"),
    }
    return re.sub("%(.)", lambda match: fields.get(match[1], "?"), form)


def rm(call: Invocation) -> None:
    options, words = call.options("Rfrv", least=1)
    for word in words:
        with call.about(word):
            path = call.path(word)
            if "f" in options and call.storage.find(path) is None:
                continue
            if call.storage.is_folder(path) and not options.keys() & {"r", "R"}:
                raise Failed("Is a directory")
            call.storage.delete(path)


def mkdir(call: Invocation) -> None:
    options, words = call.options("m:pv", least=1)
    for word in words:
        with call.about(f"'{word}'"):
            path = call.path(word)
            if "p" not in options:
                call.storage.get(posixpath.dirname(path))
                if call.storage.find(path):
                    raise Failed("File exists")
            if not call.storage.is_folder(path):
                call.storage.make_folder(path)


def touch(call: Invocation) -> None:
    for word in call.options("am", least=1)[1]:
        with call.about(f"'{word}'"):
            path = call.path(word)
            call.storage.get(posixpath.dirname(path))
            item = call.storage.find(path)
            if item is None or not item.is_folder:
                call.storage.write(path, call.storage.read(path, is_shown=False) if item else b"")


def mv(call: Invocation) -> None:
    options, words = call.options("fnv", least=2)
    for word, to in _destinations(call, words):
        with call.about(f"bad '{word}'"):
            if "n" not in options or call.storage.find(to) is None:
                call.storage.move(call.path(word), to)


def cp(call: Invocation) -> None:
    options, words = call.options("Rafnprv", least=2)
    storage = call.storage
    for word, to in _destinations(call, words):
        with call.about(f"bad '{word}'"):
            source = call.path(word)
            found = [(source, storage.get(source))]
            storage.get(posixpath.dirname(to))
            if found[0][1].is_folder:
                if not options.keys() & {"r", "R", "a"}:
                    raise Failed("Is a directory")
                found += storage.walk(source)
            for path, item in found:
                copy = posixpath.normpath(posixpath.join(to, posixpath.relpath(path, source)))
                if item.is_folder:
                    storage.make_folder(copy)
                elif "n" not in options or storage.find(copy) is None:
                    storage.write(copy, storage.read(path))


def _destinations(call: Invocation, words: list[str]) -> list[tuple[str, str]]:
    *sources, last = words
    target = call.path(last)
    if call.storage.is_folder(target):
        names = (posixpath.basename(word.rstrip("/")) for word in sources)
        return list(zip(sources, (posixpath.join(target, name) for name in names), strict=True))
    if len(sources) > 1 or last.endswith("/"):
        raise Failed(f"{call.name}: '{last}' not directory")
    return [(sources[0], target)]
