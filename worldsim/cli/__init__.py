"""The `worldsim` command. Each command imports what it needs only when it runs."""

import sys
import traceback

from worldsim.errors import BadInput

FAILED = 1
BAD_INPUT = 2
INTERNAL_ERROR = 3
INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> None:
    words = sys.argv[1:] if arguments is None else arguments
    if words[:1] == ["call"] and not any(word.startswith("-") and word != "-" for word in words):
        # An agent runs this for each tool call, so it starts without the rest of the command line.
        from worldsim.adapters.doors.client import call

        sys.exit(call(words[1:]))
    _dispatch(words)


def _dispatch(arguments: list[str]) -> None:
    from worldsim.cli.app import app
    from worldsim.cli.output import PIPE_WIDTH, complain, use_utf8

    use_utf8()
    # Help and usage errors are drawn in boxes only for a terminal.
    app.rich_markup_mode = "rich" if sys.stdout.isatty() and sys.stderr.isatty() else None
    try:
        _check_encoding(arguments)
        app(arguments, prog_name="worldsim", terminal_width=PIPE_WIDTH)
    except BadInput as error:
        for problem in error.problems:
            complain(problem)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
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
