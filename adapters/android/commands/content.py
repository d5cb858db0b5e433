"""`content`. As on Android, it exits with 0 whatever happens, and an error is in what it prints."""

import re
from urllib.parse import urlsplit

from worldsim.adapters.android.commands.invocation import Invocation
from worldsim.adapters.android.handset import Failed

_USAGE = """usage: adb shell content [subcommand] [options]
usage: adb shell content insert --uri <URI> --bind <BINDING> [--bind <BINDING>...]
usage: adb shell content update --uri <URI> --bind <BINDING> [--where <WHERE>]
usage: adb shell content delete --uri <URI> [--where <WHERE>]
usage: adb shell content query --uri <URI> [--projection <A:B>] [--where <WHERE>] [--sort <ORDER>]
  <BINDING> is <COLUMN>:<TYPE>:<VALUE>, with a backslash before a colon or a backslash in it.
  <TYPE> is b (boolean), s (string), i (integer), l (long), f (float), d (double) or n (null).
"""
_OPTIONS = {
    "query": ("--uri", "--user", "--projection", "--where", "--sort"),
    "insert": ("--uri", "--user", "--bind"),
    "update": ("--uri", "--user", "--bind", "--where"),
    "delete": ("--uri", "--user", "--where"),
}
_BINDING = re.compile(r"(\w+):(\w):((?:[^\\:]|\\.)*)", re.DOTALL)


def content(call: Invocation) -> None:
    try:
        verb, options, values = _parse(call.words)
    except Failed as failure:
        call.say(_USAGE, f"[ERROR] {failure}")
        return
    uri, where = options["--uri"], options.get("--where", "")
    try:
        if verb == "query":
            _query(call, uri, where, options)
        elif verb == "insert":
            call.phone.call("android.insert", uri=uri, values=values)
        else:
            # An event for each row, so that each is seen as the service's own action.
            table = re.sub(r"(/\d+)?/*([?#].*)?$", "", uri, count=1)
            args = {"values": values} if verb == "update" else {}
            found = call.phone.peek("android.query", uri=uri, projection="_id", where=where)
            for (number,) in found["rows"]:
                call.phone.call(f"android.{verb}", uri=f"{table}/{number}", **args)
    except Failed as failure:
        provider = urlsplit(uri.replace("[", "").replace("]", "")).netloc
        problem = f"java.lang.IllegalArgumentException: {failure}"
        call.complain(f"Error while accessing provider:{provider}\n{problem}", 0)


def _query(call: Invocation, uri: str, where: str, options: dict[str, str]) -> None:
    projection = [name.strip() for name in options.get("--projection", "").split(":") if name]
    sort = options.get("--sort", "")
    found = call.phone.call("android.query", uri=uri, projection=projection, where=where, sort=sort)
    for place, row in enumerate(found["rows"]):
        cells = zip(found["columns"], row, strict=True)
        shown = (f"{name}={'NULL' if value is None else value}" for name, value in cells)
        call.say(f"Row: {place} {', '.join(shown)}")
    if not found["rows"]:
        call.say("No result found.")


def _parse(words: list[str]) -> tuple[str, dict[str, str], dict[str, str | None]]:
    verb, *rest = words or ["null"]
    if verb not in _OPTIONS:
        raise Failed(f"Unsupported operation: {verb}")
    options, values = {}, {}
    for place in range(0, len(rest), 2):
        option, *given = rest[place : place + 2]
        if option not in _OPTIONS[verb]:
            raise Failed(f"Unsupported argument: {option}")
        if not given:
            raise Failed(f"No value for argument: {option}")
        options[option] = given[0]
        if option == "--bind":
            column, value = _binding(given[0])
            values[column] = value
    if "--uri" not in options:
        raise Failed("Content provider URI not specified. Did you specify --uri argument?")
    if "--bind" in _OPTIONS[verb] and not values:
        raise Failed("Bindings not specified. Did you specify --bind argument(s)?")
    return verb, options, values


def _binding(text: str) -> tuple[str, str | None]:
    match = _BINDING.fullmatch(text)
    if match is None:
        raise Failed(f"Binding not well formed: {text}")
    column, kind, value = match[1], match[2], re.sub(r"(?s)\\(.)", r"\1", match[3])
    if kind not in "bsilfdn":
        raise Failed(f"Unsupported type: {kind}")
    if kind in "il" and not re.fullmatch(r"[-+]?[0-9]{1,19}", value):
        raise Failed(f'For input string: "{value}"')
    if kind == "b":
        return column, str(int(value.lower() == "true"))
    return column, None if kind == "n" else value
