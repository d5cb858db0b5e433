"""`date` on simulated time. bashkit's own does the formatting, and knows only the real time."""

import getopt
import re
import shlex
from datetime import UTC, datetime
from typing import Any

from bashkit import Bash, CommandContext
from dateutil.relativedelta import relativedelta

_LONG_OPTIONS = ["date=", "reference=", "utc", "universal", "rfc-email", "rfc-2822"]
_WITH_OPTIONAL_VALUES = ("-I", "--iso-8601", "--rfc-3339")
_ABSOLUTE = re.compile(r"@|.*\b\d{4}-\d\d-\d\d")
_NAMED_DAYS = {"now": "", "today": "", "tomorrow": "1 day", "yesterday": "-1 day"}
_COUNTS = {"next": 1, "last": -1}
_SHIFT = re.compile(r"([+-]? ?\d+|next|last) ?(year|month|week|day|hour|minute|second)s?( ago)?")


async def date(now: datetime, context: CommandContext) -> int:
    try:
        words = _anchored(now, context)
    except (getopt.GetoptError, ValueError, OverflowError, RuntimeError) as error:
        await context.stderr.write(f"date: {error}\n".encode())
        return 1
    result = await Bash(env={"TZ": context.env.get("TZ", "UTC")}).execute(shlex.join(words))
    await context.stdout.write(result.stdout.encode())
    await context.stderr.write(result.stderr.encode())
    return result.exit_code


def _anchored(now: datetime, context: CommandContext) -> list[str]:
    """The same command, with a time that does not depend on the clock."""
    kept = [word for word in context.argv if word.startswith(_WITH_OPTIONAL_VALUES)]
    others = [word for word in context.argv if word not in kept]
    options, formats = getopt.gnu_getopt(others, "d:r:uR", _LONG_OPTIONS)
    wanted = "now"
    for option, value in options:
        if option in ("-d", "--date"):
            wanted = value
        elif option in ("-r", "--reference"):
            path = value if value.startswith("/") else f"{context.cwd}/{value}"
            wanted = f"@{int(context.fs.stat(path)['modified'])}"
        else:
            kept.append(option)
    if not _ABSOLUTE.match(wanted):
        wanted = f"@{int(_shifted(now, wanted).timestamp())}"
    return ["date", "-d", wanted, *kept, *formats]


def _shifted(now: datetime, text: str) -> datetime:
    words = " ".join(_NAMED_DAYS.get(word, word) for word in text.lower().split())
    if _SHIFT.sub("", words).strip():
        raise ValueError(f"invalid date {text!r}; write it as 2026-03-02, or as '3 days ago'")
    for count, unit, ago in _SHIFT.findall(words):
        number = _COUNTS.get(count) or int(count.replace(" ", ""))
        shift: dict[str, Any] = {f"{unit}s": -number if ago else number}
        # Days follow the wall clock, and hours do not.
        zone = UTC if unit in ("hour", "minute", "second") else now.tzinfo
        now = (now.astimezone(zone) + relativedelta(**shift)).astimezone(now.tzinfo)
    return now
