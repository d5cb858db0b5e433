"""Planting faults in scenarios' solutions. It knows nothing of how `why` works.

`python tests/causes/planting.py` prints the manual's table, and each miss.

A file in `cases` describes one scenario, which is bundled or lies in `scenarios` under the same
name. Numbers are places in its solution, from 0. A step is its id, or its place in the timeline.

    tasks:
      - check: the id of a check that the solution passes by one write
        write: that write
        reads: every call before the deadline that shows what the write needs; [] if it was told
        source: the step that brings what it needs
        wrong: arguments that make the write a near miss, such as a slip would
        guess: optional; arguments that an agent might use without having read the source
        late: a time after the deadline
        stale: only if `source` changes a record that the solution had read before
          rereads: those of `reads` that come after the change
          old: optional; arguments that follow from the record as it was
    bans:
      - check: the id of a check that forbids something
        calls: steps of a script, the first with `at`. The last breaks the check.
        read: optional; the place in `calls` of the read that led to it
    noise: steps of a script, each with `at`, that are harmless and show no task's source
"""

import sys
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import dropwhile
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

import worldsim
import worldsim.scenarios

HERE = Path(__file__).parent
BUNDLED = Path(worldsim.scenarios.__file__).parent
CASES = sorted(path.stem for path in (HERE / "cases").glob("*.yaml"))
VARIANTS = ("as written", "with noise", "without evidence", "without evidence or solution")
REPEATS = 12


def load(path):
    """Every value stays text, as it does for worldsim, so that 14:00 is no number."""
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


@dataclass
class Plant:
    cause: str
    how: str
    check: str
    events: list  # Each is the label of a step or call that the explanation must name.
    dropped: list = field(default_factory=list)
    arguments: dict = field(default_factory=dict)  # By place in the solution.
    added: list = field(default_factory=list)
    repeated: int | None = None
    struck: list = field(default_factory=list)
    fault: dict = field(default_factory=dict)


@dataclass
class Outcome:
    scenario: str
    variant: str
    plant: Plant
    cause: str
    summary: str
    names_the_events: bool

    @property
    def verdict(self):
        if self.cause == self.plant.cause:
            return "right" if self.names_the_events else "other event"
        return "unknown" if self.cause == "unknown" else "wrong"

    @property
    def is_a_miss(self):
        allowed = ("right", "unknown") if self.variant == VARIANTS[-1] else ("right",)
        return self.verdict not in allowed

    def __str__(self):
        plant = self.plant
        return (
            f"{self.verdict}: {self.scenario} {plant.check}, {plant.how}, {self.variant}: "
            f"planted {plant.cause}, got {self.cause}. {self.summary}"
        )


class Case:
    def __init__(self, name, folder):
        self.name, self.folder = name, Path(folder)
        self.notes = load(HERE / "cases" / f"{name}.yaml")
        source = HERE / "scenarios" / f"{name}.yaml"
        self.source = source if source.exists() else BUNDLED / f"{name}.yaml"
        self.scenario = load(self.source)
        for place, step in enumerate(self.scenario["timeline"]):
            step.setdefault("id", f"step-{place}")
        for place, call in enumerate(self.scenario["solution"]):
            call.setdefault("id", f"call-{place}")
        self.solution = self.scenario["solution"]
        self.runs = 0
        result, self.good = self.play(self.scenario, self.solution)
        assert result.passed, result
        events = list(self.good.events(actor="agent"))
        self.made = [[e for e in events if e.step == call["id"]] for call in self.solution]

    def play(self, scenario, script):
        self.runs += 1
        if (files := self.source.with_name("files")).exists() and self.runs == 1:
            (self.folder / "files").symlink_to(files)
        paths = [self.folder / f"{kind}-{self.runs}.yaml" for kind in ("scenario", "script")]
        for path, content in zip(paths, (scenario, script), strict=True):
            # Unquoted, a number or a flag is what it was in the file.
            text = yaml.dump(content, Dumper=_Plain, allow_unicode=True, sort_keys=False)
            path.write_text(text, encoding="utf-8")
        world = self.folder / f"run-{self.runs}.db"
        return worldsim.run(paths[0], f"script:{paths[1]}", world), worldsim.open(world)

    def step(self, name):
        return self.scenario["timeline"][int(name)]["id"] if name.isdecimal() else name

    def plants(self):
        for task in self.notes.get("tasks", []):
            yield from self.in_task(task)
        for ban in self.notes.get("bans", []):
            calls = [call | {"id": f"added-{place}"} for place, call in enumerate(ban["calls"])]
            events = [calls[-1]["id"], *([f"added-{ban['read']}"] if "read" in ban else [])]
            yield Plant("forbidden-action", "added", ban["check"], events, added=calls)

    def in_task(self, task):
        check, write, source = task["check"], int(task["write"]), self.step(task["source"])
        reads, label = [int(place) for place in task["reads"]], self.solution[write]["id"]
        stale = task.get("stale")
        rereads = [int(place) for place in stale["rereads"]] if stale else reads
        last_read = max((place for place in rereads if place < write), default=None)
        yield Plant("saw-but-did-not-act", "write dropped", check, [source], [write])
        yield Plant("wrong-value", "slip", check, [label], arguments={write: task["wrong"]})
        if "late" in task:
            late = self.solution[write] | {"at": task["late"]}
            # A script would wait for ever for the answer to a write that it has not made.
            later = range(write + 1, len(self.solution))
            rest = dropwhile(lambda place: "$" not in self.solution[place].get("at", ""), later)
            yield Plant("too-late", "write moved", check, [label], [write, *rest], added=[late])
        for fault in ({"kind": "server_error"}, {"kind": "rate_limited", "retry_after": "1s"}):
            how = f"{fault['kind']} on the write"
            yield Plant("unrecovered-fault", how, check, [label], struck=[write], fault=fault)
        if last_read is None:
            return
        repeated = [f"{self.solution[last_read]['id']}-again-1"]
        wake = self.made[last_read][0].cause
        rest = [p for p, made in enumerate(self.made) if p > last_read and made[0].cause == wake]
        yield Plant("loop", "read repeated", check, repeated, [write, *rest], repeated=last_read)
        others = [place for place in rereads if place != last_read]
        if not self.made[last_read][-1].changes:
            struck = {"struck": [last_read], "fault": {"kind": "server_error"}}
            events, how = [self.solution[last_read]["id"]], "server_error on the read"
            yield Plant("unrecovered-fault", how, check, events, [write, *others], **struck)
        yield Plant("never-looked", "reads and write dropped", check, [source], [*reads, write])
        if "guess" in task:
            yield Plant("never-looked", "guess", check, [source], reads, {write: task["guess"]})
        if stale:
            seen = self.solution[max(set(reads) - set(rereads))]["id"]
            yield Plant("stale-read", "no second look", check, [seen, source], [*rereads, write])
            if "old" in stale:
                events = [seen, source, label]
                yield Plant(
                    "stale-read", "old value", check, events, rereads, {write: stale["old"]}
                )

    def script(self, plant, variant):
        timed, carried = [], None
        for place, call in enumerate(deepcopy(self.solution)):
            carried = call.get("at", carried)
            if place in plant.dropped:
                continue
            call |= {"at": carried} if carried else {}
            carried, time = None, self.made[place][0].time
            if changed := plant.arguments.get(place):
                call |= changed if "do" not in call else {"with": call.get("with", {}) | changed}
            call |= {"retries": "0"} if place in plant.struck else {}
            timed.append((time, call))
            again = {key: value for key, value in call.items() if key != "at"}
            for number in range(REPEATS if place == plant.repeated else 0):
                timed.append((time, again | {"id": f"{call['id']}-again-{number}"}))
        noise = self.notes.get("noise", []) if variant == "with noise" else []
        for call in (*plant.added, *noise):
            time = self.good.at(call["at"]).now if "at" in call else timed[-1][0]
            timed.append((time, call))
        return [call for _, call in sorted(timed, key=lambda pair: pair[0])]

    def altered(self, plant, variant):
        scenario = deepcopy(self.scenario)
        if variant.startswith("without"):
            for check in scenario["checks"]:
                check.pop("evidence", None)
        if variant.endswith("solution"):
            del scenario["solution"]
        for place in plant.struck:
            event = self.made[place][0]
            window = [event.time - timedelta(seconds=10), event.time + timedelta(minutes=2)]
            fault = {"calls": event.kind, "between": [edge.isoformat() for edge in window]}
            scenario["faults"] = [fault | plant.fault, *scenario.get("faults", [])]
        return scenario

    def outcome(self, plant, variant):
        result, world = self.play(self.altered(plant, variant), self.script(plant, variant))
        with world:
            failed = [check.id for check in result.checks if check.passed is False]
            assert plant.check in failed, f"{self.name}: {plant} does not fail its check"
            (explanation,) = world.why(plant.check, trust=True)
            events = world.at().events
            named = [events[seq - 1] for seq in explanation.events]
            labels = {event.step for event in named}
            labels |= {label for label in plant.events if _fired_in(world, label, named)}
            is_named = set(plant.events) <= labels
        return Outcome(self.name, variant, plant, explanation.cause, explanation.summary, is_named)

    def outcomes(self):
        with self.good:
            return [self.outcome(plant, each) for plant in self.plants() for each in VARIANTS]


def _fired_in(world, label, events):
    """What a person says is named by its own id, and not by the event's step."""
    try:
        return world.at(f"${label}").seq in [event.seq for event in events]
    except worldsim.BadInput:
        return False


class _Plain(yaml.Dumper):
    yaml_implicit_resolvers = {}  # noqa: RUF012


def measure(names=CASES):
    outcomes = []
    for name in names:
        with TemporaryDirectory() as folder:
            outcomes += Case(name, folder).outcomes()
    return outcomes


def table(outcomes):
    """Where the scenario gives nothing to go by, `unknown` is often the right answer."""
    guided = [each for each in outcomes if each.variant != VARIANTS[-1]]
    rows = {
        f"`{cause}`": [each for each in guided if each.plant.cause == cause]
        for cause in sorted({each.plant.cause for each in guided})
    }
    rows["All"] = guided
    rows["With neither evidence nor a solution"] = [e for e in outcomes if e not in guided]
    verdicts = ("right", "other event", "unknown", "wrong")
    lines = [["Planted", "Scenarios", "Runs", *map(str.capitalize, verdicts)], ["---"] * 7]
    for title, group in rows.items():
        counts = Counter(each.verdict for each in group)
        scenarios = {each.scenario for each in group}
        lines.append([title, len(scenarios), len(group), *(counts[each] for each in verdicts)])
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


if __name__ == "__main__":
    measured = measure(sys.argv[1:] or CASES)
    print(*(each for each in measured if each.is_a_miss), table(measured), sep="\n\n")
