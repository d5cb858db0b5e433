"""Reading what follows `command:`, without running anything."""

import os
import re
import shlex
from pathlib import Path

from worldsim.errors import BadInput

_NO_SKILLS = re.compile(r"\s*--no-skills(\s+|$)")
_SHELL_WORD = re.compile(r"""(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])+""", re.DOTALL)
_ASSIGNMENT = re.compile(r"\w+=")


class CommandLine:
    def __init__(self, target: str) -> None:
        flag = _NO_SKILLS.match(target)
        self.has_skills = flag is None
        self.text = target[flag.end() :] if flag else target
        written = _SHELL_WORD.findall(self.text)
        self.words = [_unquoted(word) for word in written if not _ASSIGNMENT.match(word)]
        if not self.words:
            raise BadInput("`command:` needs a program to run")

    @property
    def agent_name(self) -> str:
        """The program and its files. The name is stored, and the other words may hold a key."""
        shown = [self.words[0], *filter(_is_file, self.words[1:])]
        flag = "" if self.has_skills else "--no-skills "
        return f"command:{flag}{' '.join(Path(word).name for word in shown)}"

    @property
    def programs(self) -> list[str]:
        """The program, and an interpreter's script. Later words may name files that it writes."""
        return self.words[:2]

    def anchored(self) -> str:
        """The text with its files' full paths, to run in another folder than it was typed in."""
        return _SHELL_WORD.sub(lambda word: _anchored(word[0]), self.text)


def _unquoted(word: str) -> str:
    return shlex.split(word)[0]


def _is_file(text: str) -> bool:
    return ("." in text or "/" in text) and os.path.isfile(text)  # noqa: PTH113 (long words raise)


def _anchored(word: str) -> str:
    text = _unquoted(word)
    return shlex.quote(str(Path(text).absolute())) if _is_file(text) else word
