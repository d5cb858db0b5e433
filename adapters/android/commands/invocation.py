"""What one of Android's commands is given, and how it answers."""

import getopt
import posixpath
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from worldsim import limits
from worldsim.adapters.android.handset import Failed, Handset
from worldsim.adapters.android.storage import Storage
from worldsim.services.android.storage import whole_path

SHELL = "/system/bin/sh"
Sink = Callable[[bytes], Awaitable[None]]


class Invocation:
    def __init__(self, phone: Handset, words: list[str], folder: str) -> None:
        self.phone = phone
        self.storage = Storage(phone)
        self.name = posixpath.basename(words[0])
        self.words = words[1:]
        self._folder = folder
        self.output = bytearray()
        self.errors = bytearray()
        self.status = 0

    async def run(self, command: "Command", out: Sink, err: Sink) -> int:
        try:
            command(self)
        except Failed as failure:
            self.complain(str(failure), failure.status)
        await out(bytes(self.output))
        await err(bytes(self.errors))
        return self.status

    def write(self, content: bytes) -> None:
        if len(self.output) + len(content) > limits.ADB_OUTPUT_BYTES:
            raise Failed(f"one command prints at most {limits.ADB_OUTPUT_BYTES // 2**20} MiB")
        self.output += content

    def say(self, *lines: str) -> None:
        self.output += "".join(f"{line}\n" for line in lines).encode()

    def complain(self, message: str, status: int = 1) -> None:
        self.errors += f"{message}\n".encode()
        self.status = status

    def path(self, word: str) -> str:
        if not word:
            raise Failed("No such file or directory")
        return whole_path(posixpath.join(self._folder, word))

    def options(self, letters: str, least: int = 0) -> tuple[dict[str, str], list[str]]:
        """The options by their letter, and the other words, of which there are at least `least`."""
        try:
            options, others = getopt.gnu_getopt(self.words, letters)
        except getopt.GetoptError as error:
            raise Failed(f"{self.name}: Unknown option '{error.opt}'") from None
        if len(others) < least:
            raise Failed(f"{self.name}: Needs {least} argument{'s' * (least > 1)}")
        return {option[1:]: value for option, value in options}, others

    @contextmanager
    def about(self, word: str) -> Iterator[None]:
        """A failure names the word, and the command goes on to the next."""
        try:
            yield
        except Failed as failure:
            self.complain(f"{self.name}: {word}: {failure}")


Command = Callable[[Invocation], None]


def not_found(call: Invocation) -> None:
    raise Failed(f"{SHELL}: {call.name}: inaccessible or not found", 127)
