"""Reading what follows `command:`, without running anything."""

import os
import re
import shlex
from collections.abc import Callable
from pathlib import Path

from worldsim.errors import BadInput, unknown

_SHELL_WORD = re.compile(r"""(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])+""", re.DOTALL)
_FLAG = re.compile(r"\s*(--[a-z][a-z-]*)(?:\s+|=|$)")
_FLAGS = ("--no-skills", "--isolated", "--allow", "--share")
_ADDRESS = re.compile(r"(?:(https?)://)?([a-z0-9][a-z0-9.-]*)(?::(\d{1,5}))?(/\S*)?", re.IGNORECASE)
_ASSIGNMENT = re.compile(r"\w+=")


class CommandLine:
    def __init__(self, target: str) -> None:
        flags, self.text = _take_flags(target)
        self.has_skills = "--no-skills" not in flags
        self.is_isolated = "--isolated" in flags
        self.allowed = list(dict.fromkeys(map(_read_address, flags.get("--allow", []))))
        self.shared = flags.get("--share", [])
        if (self.allowed or self.shared) and not self.is_isolated:
            raise BadInput("--allow and --share open a sandbox; add --isolated to have one")
        written = _SHELL_WORD.findall(self.text)
        self.words = [_unquoted(word) for word in written if not _ASSIGNMENT.match(word)]
        if not self.words:
            raise BadInput("`command:` needs a program to run")

    @property
    def agent_name(self) -> str:
        """The program and its files. The name is stored, and the other words may hold a key."""
        shown = [self.words[0], *filter(_is_file, self.words[1:])]
        flags = "--isolated " * self.is_isolated + "--no-skills " * (not self.has_skills)
        return f"command:{flags}{' '.join(Path(word).name for word in shown)}"

    @property
    def programs(self) -> list[str]:
        """The program, and an interpreter's script. Later words may name files that it writes."""
        return self.words[:2]

    @property
    def provided(self) -> tuple[str, ...]:
        """The programs that worldsim itself puts on the PATH."""
        return ("worldsim", "world") if self.is_isolated else ("worldsim",)

    def anchored(self, place_of: Callable[[Path], str] = str) -> str:
        """The text with its files' full paths, to run in another folder than it was typed in."""
        return _SHELL_WORD.sub(lambda word: _anchored(word[0], place_of), self.text)


def _take_flags(text: str) -> tuple[dict[str, list[str]], str]:
    """Each leading flag with its values, and the command that follows them."""
    flags: dict[str, list[str]] = {}
    while flag := _FLAG.match(text):
        name, text = flag[1], text[flag.end() :]
        if name not in _FLAGS:
            raise BadInput(f"command: {unknown('flag', name, _FLAGS)}")
        values = flags.setdefault(name, [])
        if name in ("--allow", "--share"):
            if (value := _SHELL_WORD.match(text)) is None:
                raise BadInput(f"command: {name} needs a value")
            values.append(_unquoted(value[0]))
            text = text[value.end() :]
    return flags, text


def _read_address(text: str) -> tuple[str, int]:
    address = _ADDRESS.fullmatch(text)
    if address is not None:
        port = int(address[3] or (80 if (address[1] or "").lower() == "http" else 443))
        if 0 < port < 2**16:
            return address[2].lower(), port
    raise BadInput("--allow takes HOST, HOST:PORT or a URL, with a name or an IPv4 address")


def _unquoted(word: str) -> str:
    return shlex.split(word)[0]


def _is_file(text: str) -> bool:
    return ("." in text or "/" in text) and os.path.isfile(text)  # noqa: PTH113 (long words raise)


def _anchored(word: str, place_of: Callable[[Path], str]) -> str:
    text = _unquoted(word)
    return shlex.quote(place_of(Path(text).absolute())) if _is_file(text) else word
