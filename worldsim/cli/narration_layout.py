"""A day in sentences."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from worldsim.api.narrating import narrator_of
from worldsim.api.worlds import World
from worldsim.cli.output import Part, counted, say, write
from worldsim.cli.wording import Wording, title_of
from worldsim.errors import shorten
from worldsim.kernel import events as kinds
from worldsim.replay.narrating import Passage, Unseen
from worldsim.scenario.people import ANSWER_PREFIX
from worldsim.scenario.plan import TELL
from worldsim.views.events import Event

_MARGIN = 14
_MOST_LISTED = 5
_SPEECH_WIDTH = 400
_REASONS = {"step": "for event {cause}", "heartbeat": "on its heartbeat", "timer": "on its timer"}
_SPEECH = {"assistant.say": "says", "assistant.ask": "asks"}


class Narration:
    def __init__(self, world: World) -> None:
        self._world = world
        self._events = world.at().events
        self._people = world._layout.setting.people
        self._wording = Wording(world)
        self.narrator = narrator_of(world)

    def print_day(self, day: int, last: int | None = None) -> None:
        """Up to the event `last`, if that comes before the day's end."""
        after, end = self._world._day(day)
        frame = self._wording.frame
        say((self._wording.day(frame.local(frame.day_start(day))), "bold"))
        passages = self.narrator.passages(after, end if last is None else min(end, last))
        if not passages:
            say("Nothing happens.")
        for passage in passages:
            if passage.kind == "outdated":
                heading = "The agent begins the day with knowledge that is out of date."
                write((heading, "bold yellow"), indent=_MARGIN)
                self.print_changes(passage.changes)
            elif passage.kind == "routine":
                self._routine([self._events[seq - 1] for seq in passage.events])
            else:
                self._tell(passage)

    def print_changes(self, changes: list[Unseen], most: int | None = _MOST_LISTED) -> None:
        known = [change for change in changes if change.before is not None]
        for change in known[:most]:
            assert change.before is not None
            name = f"{_named(change.before)} in {change.collection}"
            fields = self._wording.changes(change.before, change.after or {})
            moves = (f"{field} {shorten(old)} -> {shorten(new)}" for field, old, new in fields)
            what = "deleted" if change.after is None else "; ".join(moves)
            self._detail((f"{name}: {what}.", "yellow"))
            self._detail((self._awareness(change), "yellow"))
        if most is not None and len(known) > most:
            self._detail((f"And {counted(len(known) - most, 'more record')}.", "yellow"))
        if changes and not known:
            seen = min(filter(None, (change.seen for change in changes)), default=None)
            sight = f"first sees it at {self._moment(seen)}" if seen else "never sees it"
            self._detail((f"The agent gets no notice, and {sight}.", "yellow"))

    def _awareness(self, change: Unseen) -> str:
        past = f"last read it at {self._moment(change.read)}" if change.read else "had not read it"
        if change.after is None:
            return f"The agent {past}."
        if change.seen:
            return f"The agent {past}, and next reads it at {self._moment(change.seen)}."
        return f"The agent {past}, and never {'reads it again' if change.read else 'does'}."

    def _tell(self, passage: Passage) -> None:
        event = self._events[passage.events[0] - 1]
        if passage.kind == "wake":
            self._wake(event)
        elif passage.kind == "call":
            self._call(event)
        elif passage.kind == "unseen":
            how = ", silently" if event.silent else ""
            self._line(event, (f"Behind its back{how}: ", "bold yellow"), self._deed(event))
            self.print_changes(passage.changes)
        else:
            self._line(event, self._deed(event))
        if event.delay:
            self._detail((f"A fault keeps it waiting for {event.delay:.10g}s.", "yellow"))
        if event.error is not None and event.kind != kinds.STOP:
            field = f"{event.error['field']}: " if event.error["field"] else ""
            effect = ". It takes effect all the same" if event.changes else ""
            self._detail((f"That fails: {field}{event.error['message']}{effect}.", "red"))

    def _wake(self, event: Event) -> None:
        reasons = (_REASONS[reason].format(cause=event.cause) for reason in event.args["reasons"])
        self._line(event, (f"The agent wakes {' and '.join(reasons)}.", "bold cyan"))
        notices = event.result["notices"]
        if len(notices) > _MOST_LISTED:
            self._detail((f"It gets {len(notices):,} notices, of which the last are:", "dim"))
        for notice in notices[-_MOST_LISTED:]:
            self._detail(("Notice: ", "dim"), notice)

    def _call(self, event: Event) -> None:
        if event.kind == kinds.NOTE:
            following = self._events[event.seq : event.seq + 1]
            is_said = any(each.args.get("text") == event.args.get("reply") for each in following)
            if event.args.get("reply") and not is_said:
                self._line(event, (f"Its model writes: {_quoted(event.args['reply'])}", "dim"))
        elif event.kind == kinds.STOP and event.error is not None:
            self._line(event, (f"It stops for good. {event.error['message']}", "bold red"))
        elif event.kind == kinds.WAIT and event.error is None:
            until = self._wording.value(event.args.get("until"))
            sleep = f"sleeps, until {until} at the latest" if until else "sleeps"
            subject = "It does nothing and" if event.cause == event.seq - 1 else "It"
            self._line(event, (f"{subject if event.cause else 'The agent'} {sleep}.", "dim"))
        elif event.kind in _SPEECH and "text" in event.args:
            self._line(event, (f"It {_SPEECH[event.kind]}: ", "cyan"), _quoted(event.args["text"]))
        else:
            way = f" by {event.via['kind']}" if event.via else " in a command" * event.nested
            self._line(event, (f"It calls {event.kind}{way}", "cyan"), self._arguments(event))
            self._sights(event)

    def _sights(self, event: Event) -> None:
        written = {(change.collection, change.id) for change in event.changes}
        call = self._world._log().event(event.seq)
        titles: dict[bool, list[str]] = {True: [], False: []}
        for collection, id, version in event.shown:
            record = self.narrator.record((collection, id), version)
            if record and (collection, id) not in written:
                is_news = self.narrator.is_news(call, (collection, id), version)
                name = _named(record) if title_of(record) else ""
                is_preview = name and self.narrator.is_preview(call, (collection, id))
                titles[is_news].append(f"part of {name}" if is_preview else name)
        # A record without a name, such as a mail's labels, mostly comes with one that has.
        is_any_named = any(titles[True]) or any(titles[False])
        for is_news, how in ((True, "It sees"), (False, "It sees again")):
            if any(titles[is_news]):
                self._detail((f"{how} ", "dim"), _listed(filter(None, titles[is_news])), ".")
            elif titles[is_news] and not is_any_named:
                self._detail((f"{how} {counted(len(titles[is_news]), 'record')}.", "dim"))
        if isinstance(event.result, dict) and event.result.get("items") == []:
            self._detail(("It finds nothing.", "dim"))

    def _deed(self, event: Event) -> str:
        if event.kind == kinds.END:
            return "The scenario ends."
        if event.kind == kinds.PATCH:
            return f"A fork adds {counted(event.args['steps'], 'step')} to the world."
        if event.kind == TELL and "text" in event.args:
            return f"{self._who(event)} tells the agent: {_quoted(event.args['text'])}"
        verb = "answers with" if (event.step or "").startswith(ANSWER_PREFIX) else "calls"
        cause = f" (set off by event {event.cause})" if event.cause else ""
        return f"{self._who(event)}{cause} {verb} {event.kind}{self._arguments(event)}"

    def _routine(self, events: list[Event]) -> None:
        wakes = [event for event in events if event.kind == kinds.WAKE]
        reads = Counter(e.kind for e in events if e.actor == kinds.AGENT and _is_deed(e))
        steps = Counter(
            f"{e.kind} by {self._who(e)}" for e in events if e.actor != kinds.AGENT and _is_deed(e)
        )
        sentences = []
        if wakes:
            noun = "heartbeat" if all("heartbeat" in e.args["reasons"] for e in wakes) else "wake"
            what = f"finds no news ({_tally(reads)})" if reads else "does nothing"
            amount = counted(len(wakes), noun) if len(wakes) > 1 else f"a {noun}"
            sentences.append(f"At {amount} the agent {what}.")
        if steps:
            sentences.append(f"In the background: {_tally(steps)}.")
        if sentences:
            first, last = (_clock(event.time) for event in (events[0], events[-1]))
            span = f"Until {last}: " if first != last else ""
            text = " ".join(sentences)
            self._line(events[0], (span + (text[0].lower() + text[1:] if span else text), "dim"))

    def _arguments(self, event: Event) -> str:
        args = dict(event.args)
        touched = [(change.collection, change.id) for change in event.changes]
        for key in touched + [(shown.collection, shown.id) for shown in event.shown]:
            record = self.narrator.record(key, event.seq - 1) if key[1] == args.get("id") else None
            if record and title_of(record):
                del args["id"]
                fields = self._wording.fields(args, 120)
                return f" on {_named(record)}" + (f": {fields}" if fields else ".")
        return f": {self._wording.fields(args, 120)}" if args else "."

    def _who(self, event: Event) -> str:
        profile = self._people.get(event.actor)
        return event.actor if profile is None else profile.name

    def _moment(self, seq: int) -> str:
        return f"{self._wording.time(self._events[seq - 1].time)} (event {seq})"

    def _line(self, event: Event, *parts: Part) -> None:
        margin = f"{event.seq:>5}  {_clock(event.time)}  "
        write((margin, "dim"), *parts, hang=len(margin))

    def _detail(self, *parts: Part) -> None:
        write(*parts, indent=_MARGIN + 2, hang=_MARGIN + 4)


def _is_deed(event: Event) -> bool:
    return event.kind not in kinds.ENGINE_KINDS


def _clock(time: datetime) -> str:
    return f"{time:%H:%M}"


def _quoted(text: object) -> str:
    return f'"{shorten(" ".join(str(text).split()), _SPEECH_WIDTH)}"'


def _named(record: dict[str, object]) -> str:
    return f'"{title}"' if (title := title_of(record)) else str(record.get("id"))


def _listed(names: Iterable[str]) -> str:
    return _tally(Counter(names))


def _tally(counts: Counter[str]) -> str:
    common = counts.most_common(_MOST_LISTED)
    told = [name if count == 1 else f"{name} {count:,} times" for name, count in common]
    rest = counts.total() - sum(count for _, count in common)
    return ", ".join(told) + (f" and {rest:,} more" if rest else "")
