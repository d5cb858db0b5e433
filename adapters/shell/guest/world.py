"""The `world` command. It starts for every call, so it imports next to nothing."""

from __future__ import annotations

import _socket
import binascii
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TOOLS = "/opt/world/tools.json"
_HOME = "/home/user"
_REFUSED, _BAD_INPUT = 1, 2
_USAGE = """\
Usage: world TOOL NAME=VALUE ...     Call a tool. Repeat a name to give a list.
       world TOOL '{"NAME": ...}'    The same, in JSON; a lone - reads it from standard input.
       world TOOL ... --raw > FILE   Print the file that the tool answers with.
       world help TOOL               Describe a tool.

An argument that is a file takes a path, as in attachments=report.pdf.
The answer is JSON. A refused call prints an `error`, and exits with status 1.

Tools:
"""


class Mistake(Exception):
    pass


class World:
    """Both shells share it, so it is told how to read a file and how to make a call."""

    def __init__(
        self,
        read: Callable[[str], bytes],
        read_input: Callable[[], bytes],
        call: Callable[[str, dict[str, Any]], tuple[bool, Any]],
    ) -> None:
        self._read = read
        self._read_input = read_input
        self._call = call
        self._tools: dict[str, dict[str, Any]] = json.loads(read(TOOLS))

    def answer(self, words: list[str]) -> tuple[int, bytes, bytes]:
        """The exit status, standard output and standard error."""
        words = words[1:] if words[:1] == ["call"] else words  # As the skill files spell it.
        plain = [word for word in words if word not in ("--raw", "--help", "-h")]
        try:
            if plain[:1] in ([], ["help"]):
                return 0, self._help(plain[1:2]).encode(), b""
            if "--help" in words or "-h" in words:
                return 0, self._help(plain[:1]).encode(), b""
            tool = plain[0].replace(".", "_")
            is_accepted, answer = self._call(tool, self._arguments(tool, plain[1:]))
            if is_accepted and "--raw" in words:
                return 0, _content(answer), b""
        except UnicodeError:
            return _BAD_INPUT, b"", b"world: the arguments are not UTF-8 text\n"
        except (Mistake, OSError) as error:
            return _BAD_INPUT, b"", f"world: {error}\n".encode(errors="replace")
        line = f"{json.dumps(answer, ensure_ascii=False)}\n".encode()
        if is_accepted:
            return 0, line, b""
        return (_REFUSED, b"", line) if "--raw" in words else (_REFUSED, line, b"")

    def _help(self, names: list[str]) -> str:
        if not names:
            rows = (f"  {name:28} {tool['summary']}\n" for name, tool in self._tools.items())
            return _USAGE + "".join(rows)
        tool = self._tools.get(names[0].replace(".", "_"))
        if tool is None:
            raise Mistake(f"there is no tool {names[0]!r}; `world help` lists them")
        return f"{tool['help']}\n"

    def _arguments(self, tool: str, words: list[str]) -> dict[str, Any]:
        if words == ["-"]:
            args = _json_object(self._read_input().decode())
        elif len(words) == 1 and words[0].lstrip().startswith("{"):
            args = _json_object(words[0])
        else:
            args = named_values(words)
        for name in args.keys() & self._tools.get(tool, {}).get("files", []):
            given = args[name]
            args[name] = [*map(self._file, given)] if isinstance(given, list) else self._file(given)
        return args

    def _file(self, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        path = given.removeprefix("@")  # As curl spells it.
        if path.startswith("~/"):  # No shell expands it inside JSON or quotes.
            path = _HOME + path[1:]
        content = binascii.b2a_base64(self._read(path), newline=False)
        return {"name": path.rpartition("/")[2], "base64": content.decode()}


def named_values(words: list[str]) -> dict[str, Any]:
    """The actions read numbers and truth values from text, and one value as a list of one."""
    values: dict[str, list[str]] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals or not name.isidentifier():
            raise Mistake(f"{word!r}: give arguments as NAME=VALUE, or as one JSON object")
        values.setdefault(name, []).append(value)
    return {name: given if len(given) > 1 else given[0] for name, given in values.items()}


def _json_object(text: str) -> dict[str, Any]:
    try:
        args = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Mistake(f"the arguments are not JSON: {error}") from None
    if not isinstance(args, dict):
        raise Mistake("the arguments must be a JSON object")
    return args


def _content(answer: Any) -> bytes:
    if isinstance(answer, dict) and "base64" in answer:
        return binascii.a2b_base64(answer["base64"])
    if isinstance(answer, dict) and "text" in answer:
        return str(answer["text"]).encode()
    raise Mistake("the call was made, but its answer is no file; leave out --raw")


def _read(path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123 (pathlib would double the time to start)
        return file.read()


def _post(tool: str, args: dict[str, Any]) -> tuple[bool, Any]:
    """`http.client` takes longer to import than the whole call."""
    if not (tool.isascii() and tool.isidentifier()):
        raise Mistake(f"there is no tool {tool!r}; `world help` lists them")
    url, token = os.environ.get("WORLDSIM_URL"), os.environ.get("WORLDSIM_TOKEN")
    if not url or not token:
        raise Mistake("WORLDSIM_URL and WORLDSIM_TOKEN must stay in the environment")
    body = json.dumps(args, ensure_ascii=False).encode()
    request = (
        f"POST /tools/{tool} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
        f"Authorization: Bearer {token}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    connection = _socket.socket()
    connection.connect(("127.0.0.1", int(url.rpartition(":")[2])))
    connection.sendall(request.encode() + body)
    response = b"".join(iter(lambda: connection.recv(2**20), b""))
    head, _, answer = response.partition(b"\r\n\r\n")
    return head.startswith(b"HTTP/1.1 200"), json.loads(answer)


def main() -> None:
    status, output, errors = World(_read, sys.stdin.buffer.read, _post).answer(sys.argv[1:])
    sys.stderr.buffer.write(errors)
    try:
        sys.stdout.buffer.write(output)
        sys.stdout.flush()
    except BrokenPipeError:
        os._exit(status)  # The reader has had enough, as `head` does.
    sys.exit(status)
