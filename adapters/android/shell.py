"""The phone's shell. Nothing in a command line ever runs on the host."""

import re
import shlex
from collections.abc import Awaitable, Callable

from worldsim import limits
from worldsim.adapters.android.commands import COMMANDS
from worldsim.adapters.android.commands.files import cat
from worldsim.adapters.android.commands.invocation import SHELL, Command, Invocation, Sink
from worldsim.adapters.android.handset import Failed, Handset
from worldsim.errors import BadInput
from worldsim.extras import require
from worldsim.services.android.storage import SHARED, TEMPORARY

_PLAIN_WORDS = re.compile(r"(?:[\w@%+=:,./ -]|'[^']*'|\"'\")+")
_STORED_FILE = re.compile(r"/(sdcard|storage|data)/")


class Shell:
    """Its folder and its variables last from one line to the next."""

    def __init__(
        self, phone: Handset, out: Sink, err: Sink, given: Callable[[], Awaitable[bytes]] | None
    ) -> None:
        """`given` waits for all of the client's standard input."""
        self.phone = phone
        self.out, self.err, self.given = out, err, given
        self.variables = {"EXTERNAL_STORAGE": SHARED, "TMPDIR": TEMPORARY, "SHELL": SHELL}
        self.folder = "/"
        self.has_exited = False

    async def run(self, line: str) -> int:
        self.phone = self.phone.afresh()
        try:
            if len(line.encode()) > limits.COMMAND_BYTES:
                raise Failed("Argument list too long", 126)
            words = shlex.split(line) if _PLAIN_WORDS.fullmatch(line) else []
            if command := _plain_command(words):
                return await Invocation(self.phone, words, self.folder).run(
                    command, self.out, self.err
                )
            require("bashkit")
            from worldsim.adapters.android.interpreter import Interpreter

            return await Interpreter(self).run(line)
        except (Failed, BadInput) as error:
            await self.complain(str(error))
            return error.status if isinstance(error, Failed) else 1

    async def complain(self, *problems: str) -> None:
        await self.err("".join(f"{SHELL}: {problem}\n" for problem in problems).encode())


def _plain_command(words: list[str]) -> Command | None:
    """Most lines are one of Android's commands with plain words, and need no interpreter."""
    if words[:1] == ["cat"] and words[1:] and all(map(_STORED_FILE.match, words[1:])):
        return cat
    return COMMANDS.get(words[0]) if words else None
