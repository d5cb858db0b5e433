"""The device that a user has named, reached through the adb program."""

import re
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from worldsim import limits
from worldsim.errors import BadInput, shorten

Row = dict[str, str | None]

_SECONDS = 300
_NUMBERS = (
    "allDay availability calendar_access_level calendar_id date dtend dtstart raw_contact_id read "
    "sync_events type visible"
)


class Declined(Exception):
    """The device would not do one thing, and may still do the next."""


class Device:
    def __init__(self, serial: str) -> None:
        """Raises BadInput, as every method does once the device is gone."""
        if shutil.which("adb") is None:
            raise BadInput("this needs adb; on Debian or Ubuntu, run: sudo apt-get install adb")
        if not serial.strip():  # adb would then choose a device by itself.
            raise BadInput("--serial is empty; `adb devices` lists the serials")
        self._serial = serial
        self._check_presence()

    def shell(self, *words: str) -> str:
        """Each word reaches the command as it is."""
        line = shlex.join(words)
        if "\0" in line or len(line.encode()) > limits.COMMAND_BYTES:
            raise Declined("it does not fit in a command line")
        done = self._adb("shell", line)
        if done.returncode or done.stderr:
            raise self._declined(done)
        return done.stdout.decode(errors="replace")

    def has(self, path: str) -> bool:
        quoted = shlex.quote(path)
        return self.shell("sh", "-c", f"if [ -e {quoted} ]; then echo yes; fi").strip() == "yes"

    def write_file(self, path: str, content: bytes) -> None:
        with TemporaryDirectory() as folder:
            Path(folder, "file").write_bytes(content)
            self._copy("push", str(Path(folder, "file")), path)

    def read_file(self, path: str) -> bytes:
        if int(self.shell("stat", "-c", "%s", path)) > limits.FILE_BYTES:
            raise Declined(f"a file can hold at most {limits.FILE_BYTES // 2**20} MiB")
        with TemporaryDirectory() as folder:
            self._copy("pull", path, str(Path(folder, "file")))
            return Path(folder, "file").read_bytes()

    def change(self, verb: str, uri: str, row: Mapping[str, str | None], where: str = "") -> None:
        """`content` exits with 0 whatever happens, but prints nothing if all is well."""
        bindings = [
            word for column in row for word in ("--bind", self._binding(column, row[column]))
        ]
        condition = ["--where", where] if where else []
        if said := self.shell("content", verb, "--uri", uri, *bindings, *condition).strip():
            raise Declined(shorten(said.splitlines()[-1], 200))

    def ids(self, uri: str, where: str = "") -> list[str]:
        return re.findall(r"(?m)^Row: \d+ _id=(\d+)", self._query(uri, "_id", where))

    def rows(self, uri: str, columns: Sequence[str], where: str = "") -> dict[str, Row]:
        """By `_id`. Since `content` escapes nothing, each column is asked for by itself."""
        rows: dict[str, Row] = {id: {} for id in self.ids(uri, where)}
        for column in columns if rows else ():
            printed = self._query(uri, f"_id:{column}", where)
            parts = re.split(rf"(?m)^Row: \d+ _id=(\d+), {column}=", printed)
            texts = dict(zip(parts[1::2], parts[2::2], strict=True))
            if parts[1::2] != list(rows):  # Some text looks like the start of a row.
                texts = {id: self._cell(uri, column, id) for id in rows}
            spelled_out = self.ids(uri, f"{column}='NULL'") if "NULL\n" in texts.values() else []
            for id, text in texts.items():
                is_null = text == "NULL\n" and id not in spelled_out
                rows[id][column] = None if is_null else text.removesuffix("\n") or None
        return rows

    def _cell(self, uri: str, column: str, id: str) -> str:
        return self._query(uri, column, f"_id={id}").partition(f"Row: 0 {column}=")[2]

    def _query(self, uri: str, projection: str, where: str) -> str:
        options = ["--projection", projection, "--sort", "_id", *(["--where", where] * bool(where))]
        printed = self.shell("content", "query", "--uri", uri, *options)
        if not printed.startswith(("Row: 0 ", "No result found.")):
            raise Declined(f"content query printed {shorten(printed, 200)!r}")
        return printed

    def _binding(self, column: str, value: str | None) -> str:
        if value is None:
            return f"{column}:n:"
        if self._wants_escapes:
            value = re.sub(r"[\\:]", r"\\\g<0>", value)
        return f"{column}:{'l' if column in _NUMBERS.split() else 's'}:{value}"

    @cached_property
    def _wants_escapes(self) -> bool:
        """Newer versions do. With no URI, neither kind writes anything."""
        done = self._adb("shell", "content insert --bind a:s:b:c")
        return b"Binding not well formed" in done.stdout + done.stderr

    def _copy(self, *words: str) -> None:
        if (done := self._adb(*words)).returncode:
            raise self._declined(done)

    def _declined(self, done: "subprocess.CompletedProcess[bytes]") -> Declined:
        self._check_presence()
        return Declined(_first_words(done))

    def _check_presence(self) -> None:
        done = self._adb("get-state")
        if done.stdout.strip() != b"device":
            hint = "`adb devices` lists the serials, and `adb connect` adds a host:port"
            raise BadInput(f"{self._serial}: {_first_words(done)}; {hint}")

    def _adb(self, *words: str) -> "subprocess.CompletedProcess[bytes]":
        command = ["adb", "-s", self._serial, *words]
        try:
            return subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise BadInput(f"{self._serial} has not answered in {_SECONDS} seconds") from None


def _first_words(done: "subprocess.CompletedProcess[bytes]") -> str:
    """Without adb's news of its server, and without a Java stack."""
    lines = (done.stderr or done.stdout).decode(errors="replace").splitlines()
    told = [line.removeprefix("error: ") for line in lines if not line.startswith(("*", "\t"))]
    return shorten(" ".join(told[:2]), 300)
