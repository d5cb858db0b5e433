"""The `worldsim` command. Each command imports what it needs only when it runs."""

import re
import sys
import traceback

from worldsim.errors import BadInput

FAILED = 1
BAD_INPUT = 2
INTERNAL_ERROR = 3
INTERRUPTED = 130

_POSITION_FLAGS = ("--at", "--from", "--to")
_CLOCK = re.compile(r"\d\d?:\d\d(:\d\d)?")


def main(arguments: list[str] | None = None) -> None:
    words = sys.argv[1:] if arguments is None else arguments
    if words[:1] == ["call"] and not any(word.startswith("-") and word != "-" for word in words):
        # An agent runs this for each tool call, so it starts without the rest of the command line.
        from worldsim.adapters.doors.client import call

        sys.exit(call(words[1:]))
    if words[:1] == ["help"]:
        words = [*words[1:], "--help"]
    try:
        _dispatch(words)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _dispatch(arguments: list[str]) -> None:
    from worldsim.cli.app import app
    from worldsim.cli.output import PIPE_WIDTH, complain, use_utf8

    use_utf8()
    # Help and usage errors are drawn in boxes only for a terminal.
    app.rich_markup_mode = "rich" if sys.stdout.isatty() and sys.stderr.isatty() else None
    try:
        _check_encoding(arguments)
        _check_quotes(arguments)
        app(arguments, prog_name="worldsim", terminal_width=PIPE_WIDTH)
    except BadInput as error:
        for problem in error.problems:
            complain(problem)
        sys.exit(BAD_INPUT)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        complain(place + (error.strerror or str(error)).lower())
        sys.exit(BAD_INPUT)
    except Exception:
        traceback.print_exc()
        complain("this is a fault in worldsim or in a service, not in your input")
        sys.exit(INTERNAL_ERROR)


def _check_encoding(arguments: list[str]) -> None:
    for argument in arguments:
        try:
            argument.encode()
        except UnicodeEncodeError:
            raise BadInput(f"{argument!r} is not UTF-8 text") from None


def _check_quotes(arguments: list[str]) -> None:
    """The shell splits `--at day 2`, and the 2 would be taken for another argument."""
    for flag, value, following in zip(arguments, arguments[1:], arguments[2:], strict=False):
        is_split = value.lower() in ("day", "event") and following.isdecimal()
        if flag in _POSITION_FLAGS and (is_split or _CLOCK.fullmatch(following)):
            raise BadInput(f"put a position with spaces in quotes, as in {flag} 'day 2 11:30'")
