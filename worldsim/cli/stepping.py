"""`replay --step`: a prompt after each event."""

import io
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from worldsim.api.worlds import World
from worldsim.cli import looking
from worldsim.cli.event_layout import print_event
from worldsim.cli.narration_layout import Narration
from worldsim.cli.output import command, complain, counted, print_table, say, working, write
from worldsim.cli.record_layout import print_history, print_records
from worldsim.cli.result_layout import print_result
from worldsim.cli.wording import Wording, title_of
from worldsim.errors import BadInput, unknown
from worldsim.kernel.events import AGENT, NOTE, WAIT

_MOST_RECORDS_SHOWN = 200
_NAMES_SHOWN = 3
_HELP = {
    "next [N]": "Go on by one event, or N. Enter does the same.",
    "call": "Go on to the agent's next call.",
    "back [N]": "Go back by one event, or N.",
    "go POSITION": "Jump to a time, as in day 2 11:30, or to event 12.",
    "continue": "Go on to the end without pausing.",
    "event": "This event in full, with the records that it changed and showed.",
    "show [COLLECTION [ID]]": "The collections, the records of one, or one record, as of now.",
    "history COLLECTION ID": "A record's versions so far.",
    "sql QUERY": "Query the world as of now.",
    "knew [COLLECTION]": "What the agent had been shown, and what of that is out of date.",
    "fork AGENT": "Let an agent go on from here, on a new branch.",
    "quit": "Stop. So do Ctrl-D and Ctrl-C.",
}


class Stepper:
    """Walks over the events from `after` + 1 to `last`."""

    def __init__(self, file: Path, world: World, after: int, last: int, trust: bool) -> None:
        self._file = file
        self._world = world
        self._first, self._last = after + 1, last
        self._trust = trust
        self._seq = after
        self._is_done = False
        self._events = world.at().events
        self._wording = Wording(world)
        self._narration = Narration(world)
        self._day: str | None = None
        self._commands: dict[str, Callable[[str], None]] = {
            "next": lambda count: self._run_to(self._seq + _count(count)),
            "call": self._to_next_call,
            "continue": self._continue,
            "back": lambda count: self._jump(max(self._seq - _count(count), self._first)),
            "go": self._go,
            "event": self._event,
            "show": self._show,
            "history": self._history,
            "sql": self._sql,
            "knew": self._knew,
            "fork": self._fork,
            "help": lambda _: print_table(None, _HELP.items(), indent=2),
            "quit": self._quit,
        }

    def run(self) -> None:
        if self._first > self._last:
            say("Nothing happens.")
            return
        if sys.stdin.isatty():
            import readline  # noqa: F401 (gives `input` line editing and a history)
        elif isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8", errors="replace")
        write(("Enter goes on by one event; help lists the rest, and quit stops.", "dim"))
        with suppress(EOFError, KeyboardInterrupt):
            self._run_to(self._first)
            while not self._is_done:
                try:
                    self._obey(self._read())
                except BadInput as error:
                    for problem in error.problems:
                        complain(problem)
            return
        say()

    def _read(self) -> str:
        line = input(f"(event {self._seq}) ")
        if not sys.stdin.isatty():
            say(line)  # No terminal has echoed it.
        return line

    def _obey(self, line: str) -> None:
        word, *rest = line.split(maxsplit=1) or ["next"]
        name = {"c": "continue", "h": "help", "?": "help", "s": "show"}.get(word, word.lower())
        fitting = [known for known in self._commands if known.startswith(name)]
        if len(fitting) != 1:
            raise BadInput(unknown("command", word, self._commands))
        self._commands[fitting[0]]("".join(rest).strip())

    # Moving

    def _run_to(self, seq: int) -> None:
        """Only a step from the last event ends the walk, so that one can look around there too."""
        self._is_done = self._seq == self._last
        while self._seq < min(seq, self._last):
            self._jump(self._seq + 1)

    def _jump(self, seq: int) -> None:
        self._seq = seq
        event = self._events[seq - 1]
        if (day := self._wording.day(event.time)) != self._day:
            self._day = day
            say((day, "bold"))
        print_event(event, self._wording)
        unseen = self._narration.narrator.unseen(self._world._log().event(seq))
        self._narration.print_changes(unseen)

    def _to_next_call(self, _: str) -> None:
        later = self._world._log().events(self._seq, actors=[AGENT])
        calls = (event.seq for event in later if event.kind not in (WAIT, NOTE))
        self._run_to(next(calls, self._last))

    def _go(self, position: str) -> None:
        if not position:
            raise BadInput("say where, as in: go day 2 11:30")
        seq = self._world.at(" ".join(_words(position))).seq
        if not self._first <= seq <= self._last:
            raise BadInput(f"that is event {seq}; this replay has {self._first} to {self._last}")
        self._jump(seq)

    def _continue(self, _: str) -> None:
        self._run_to(self._last)
        self._is_done = True

    def _quit(self, _: str) -> None:
        self._is_done = True

    # Looking

    @property
    def _position(self) -> str:
        return f"event {self._seq}"

    def _event(self, _: str) -> None:
        event = self._events[self._seq - 1]
        print_event(event, self._wording, full=True)
        rows = [("step", event.step)] if event.step else []
        rows += [("cause", f"event {event.cause}")] if event.cause else []
        rows += [(f"{each.op}d", f"{each.collection} {each.id}") for each in event.changes]
        rows += [("showed", f"{each.collection} {each.id}") for each in event.shown]
        if rows:
            print_table(None, rows, indent=7)

    def _show(self, text: str) -> None:
        words = _words(text)
        if not words:
            write(", ".join(self._world.at().collections))
            return
        if len(words) > 2:
            raise BadInput("write: show COLLECTION, or show COLLECTION ID")
        id = words[1] if len(words) == 2 else None
        looking.show(self._file, words[0], self._position, id, self._world.name)

    def _history(self, text: str) -> None:
        words = _words(text)
        if len(words) != 2:
            raise BadInput("write: history COLLECTION ID, where ID can be $step")
        revisions = [each for each in self._world.history(*words) if each.seq <= self._seq]
        print_history(revisions, self._wording)
        if not revisions:
            say("That record has not been made yet.")

    def _sql(self, query: str) -> None:
        if not query:
            raise BadInput("write: sql select ...")
        looking.sql(self._file, query, self._position, self._world.name)

    def _knew(self, collection: str) -> None:
        if collection:
            self._world._layout.schema(collection)
        narrator = self._narration.narrator
        known: dict[str, list[dict[str, object]]] = {}
        previews = []
        for key in narrator.knowledge.records():
            sighting = narrator.knowledge.last(key, self._seq)
            if sighting and collection in ("", key[0]):
                record = narrator.record(key, sighting.version)
                known.setdefault(key[0], []).extend([record] if record else [])
                if record and not narrator.knowledge.has_whole(key, sighting.version, self._seq):
                    previews.append(f'"{title_of(record) or key[1]}"')
        if not known:
            say(f"The agent has been shown no records{f' of {collection}' * bool(collection)}.")
        for name, records in known.items():
            newest = ", ".join(
                f'"{title}"' for title in map(title_of, records[-_NAMES_SHOWN:]) if title
            )
            lead = ", such as" if len(records) > _NAMES_SHOWN else ":"
            more = f"{lead} {newest}" if newest and not collection else ", as it last saw them"
            write((name, "bold"), f"  {counted(len(records), 'record')}{more}", hang=2)
            if collection and records:
                print_records(records[-_MOST_RECORDS_SHOWN:], self._wording)
        if previews:
            listed = ", ".join(previews[-_MOST_RECORDS_SHOWN:])
            write(("Seen only in part: ", "bold yellow"), listed, hang=2)
        stale = [each for each in narrator.outdated(self._seq) if each.collection in known]
        if known:
            say(("Out of date:", "bold yellow") if stale else "None of it is out of date.")
        self._narration.print_changes(stale, most=None)

    def _fork(self, agent: str) -> None:
        if not agent:
            raise BadInput("name an agent, as in: fork solution")
        agent = _words(agent)[0] if agent[0] in "'\"" else agent
        with working("Running") as progress:
            fork = self._world.fork(self._position, agent=agent, trust=self._trust)
            result = fork.run(progress=progress)
        print_result(result)
        compare = command("diff", self._file, "--branch", self._world.name, "--against", fork.name)
        say(("  Compare: ", "dim"), compare)


def _count(text: str) -> int:
    if text and not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise BadInput(f"{text!r} is not a number of events")
    return int(text or 1)


def _words(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        raise BadInput("a quote is not closed") from None
