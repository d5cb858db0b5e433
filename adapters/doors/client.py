"""`worldsim call`. An agent starts it for every call, so it imports next to nothing."""

import json
import os
import sys
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import quote, urlsplit

from worldsim.adapters.shell.guest.world import Mistake, named_values
from worldsim.errors import BadInput

_REFUSED = 1
_BAD_INPUT = 2


def call(words: list[str], url: str | None = None, token: str | None = None) -> int:
    """Call the tool that the first word names, or list the tools. Returns the exit status."""
    url = url or os.environ.get("WORLDSIM_URL")
    token = token or os.environ.get("WORLDSIM_TOKEN")
    try:
        status, answer = _ask(words, url, token)
    except BadInput as error:
        print(f"error: {error}", file=sys.stderr)
        return _BAD_INPUT
    # JSON's own escapes keep a mail's text from steering a terminal.
    text = json.dumps(answer, ensure_ascii=False)
    line = "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in text)
    sys.stdout.buffer.write(f"{line}\n".encode())
    return 0 if status == 200 else _REFUSED


def _ask(words: list[str], url: str | None, token: str | None) -> tuple[int, Any]:
    if not url or not token:
        raise BadInput("set WORLDSIM_URL and WORLDSIM_TOKEN to what `worldsim serve` printed")
    if not (token.isascii() and token.isprintable()):
        raise BadInput("that is not a token that `worldsim serve` printed")
    if not words:
        return _send(url, token, "/tools", None)
    try:
        path, body = f"/tools/{quote(words[0], safe='')}", _body(words[1:])
    except UnicodeEncodeError:
        raise BadInput("the arguments are not UTF-8 text") from None
    return _send(url, token, path, body)


def _body(words: list[str]) -> bytes:
    if words == ["-"]:
        return sys.stdin.buffer.read()
    if len(words) == 1 and words[0].lstrip().startswith("{"):
        return words[0].encode()
    try:
        return json.dumps(named_values(words)).encode()
    except Mistake as mistake:
        raise BadInput(str(mistake)) from None


def _send(url: str, token: str, path: str, body: bytes | None) -> tuple[int, Any]:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    try:
        address = urlsplit(url)
        if address.scheme != "http" or not address.hostname:
            raise ValueError("expected an address such as http://127.0.0.1:8000")
        connection = HTTPConnection(address.hostname, address.port)
        connection.request("GET" if body is None else "POST", path, body, headers)
        with connection.getresponse() as response:
            return response.status, json.load(response)
    except (OSError, HTTPException, ValueError) as error:
        raise BadInput(f"no world answers at {url}: {error}") from None
