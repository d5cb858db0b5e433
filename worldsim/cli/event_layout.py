"""The log as people read it: a heading for each day, and a line for each event."""

import json
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text

from worldsim.cli.output import Part, console, counted, styled, wrapped
from worldsim.cli.wording import Wording, title_of
from worldsim.kernel import events as kinds
from worldsim.scenario.people import ANSWER_PREFIX
from worldsim.views.events import Event

_LINES_PER_PRINT = 500
_LINES_PER_EVENT = 3
_ACTOR_WIDTH = 9
_DETAIL_INDENT = 7


def print_events(events: Iterable[Event], wording: Wording, full: bool = False) -> int:
    screen = console()
    lines: list[Text] = []
    count, day = 0, None
    for event in events:
        if event.time.date() != day:
            lines += [Text()] * bool(count) + [styled((wording.day(event.time), "bold"))]
            day = event.time.date()
        count += 1
        lines += _lines(screen, event, wording)
        if full:
            lines += _whole(event)
        if len(lines) >= _LINES_PER_PRINT:
            screen.print(*lines, sep="\n", soft_wrap=True)
            lines.clear()
    if lines:
        screen.print(*lines, sep="\n", soft_wrap=True)
    return count


def print_event(event: Event, wording: Wording, full: bool = False) -> None:
    """One event, without its day's heading."""
    screen = console()
    lines = [*_lines(screen, event, wording), *(_whole(event) if full else ())]
    screen.print(*lines, sep="\n", soft_wrap=True)


def _lines(screen: Console, event: Event, wording: Wording) -> Iterator[Text]:
    is_routine = event.kind in (kinds.WAIT, kinds.BEGIN, kinds.END, kinds.SEED, kinds.NOTE)
    color = "dim" if is_routine else "cyan" if event.actor == kinds.AGENT else ""
    margin = f"{event.seq:>5}  {event.time:%H:%M:%S}  "
    parts: list[Part] = [(margin, "dim"), (f"{event.actor:<{_ACTOR_WIDTH}} {event.kind}", color)]
    if event.silent:
        parts.append((" silent", "bold yellow"))
    if event.via or (event.nested and event.actor == kinds.AGENT):
        parts.append((f" by {event.via['kind']}" if event.via else " in a command", "dim"))
    elif event.nested:
        parts.append((f" in ${event.step}", "dim"))
    if event.delay:
        parts.append((f" waited {event.delay:.10g}s", "bold yellow"))
    if summary := _summary(event, wording):
        parts.append((f"  {summary}", "dim" if is_routine else ""))
    hang = len(margin) + _ACTOR_WIDTH + 1
    yield from wrapped(screen, styled(*parts), hang, _LINES_PER_EVENT)
    if _is_answer(event):
        origin = f"{event.step} (to event {event.cause})"
        yield from wrapped(screen, styled(" " * hang, (origin, "dim")), hang)
    if event.error is not None:
        field = f"{event.error['field']}: " if event.error["field"] else ""
        refusal = f"{event.error['code']}: {field}{event.error['message']}"
        if event.changes:
            refusal += " (it did)"
        yield from wrapped(screen, styled(" " * hang, (refusal, "red")), hang)
    if event.kind == kinds.WAKE:
        for notice in event.result["notices"]:
            yield from wrapped(screen, styled(" " * hang, (f"- {notice}", "dim")), hang + 2)


def _is_answer(event: Event) -> bool:
    return (event.step or "").startswith(ANSWER_PREFIX)


def _whole(event: Event) -> Iterator[Text]:
    parts = {"args": event.args, "result": event.result}
    texts = [
        f"{name}: {json.dumps(value, ensure_ascii=False, indent=2)}"
        for name, value in parts.items()
        if value
    ]
    texts.append((event.error or {}).get("traceback", ""))
    for line in "\n".join(texts).splitlines():
        yield styled(" " * _DETAIL_INDENT, (line, "dim"))


def _summary(event: Event, wording: Wording) -> str:
    if event.kind == kinds.BEGIN:
        lists = (
            f"{key}: {', '.join(event.args[key])}"
            for key in ("services", "without")
            if key in event.args
        )
        return "; ".join([event.args["timezone"], *lists])
    if event.kind == kinds.WAKE:
        return ", ".join(event.args["reasons"])
    if event.kind == kinds.SKIP and _is_answer(event):
        return "says nothing"
    if event.kind == kinds.SKIP:
        return f"{event.step} ({event.args['action']}) was turned away by its condition"
    if event.kind == kinds.SEED:
        return str(event.step)
    if event.kind == kinds.NOTE:
        return str(event.args.get("summary", ""))
    if event.kind == kinds.PATCH:
        return f"adds {counted(event.args['steps'], 'step')}"
    summary = wording.fields(event.args, 200 if len(event.args) == 1 else 60)
    if "id" in event.args and (title := _title_of_target(event)):
        summary = f'"{title}" {summary}'
    if isinstance(event.result, dict) and isinstance(event.result.get("items"), list):
        summary += f" -> {counted(len(event.result['items']), 'item')}"
    return summary.strip()


def _title_of_target(event: Event) -> str:
    """An id alone does not tell a reader which record was changed."""
    for change in event.changes:
        if change.id == event.args["id"] and change.record is not None:
            title = title_of(change.record.to_json())
            return "" if title in event.args.values() else title
    return ""
