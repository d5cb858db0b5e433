"""Inventing a call that does a given thing, by trying likely ones on a state without logging."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, product
from typing import Any, NamedTuple

import msgspec

from worldsim.actions.action import Action
from worldsim.actions.arguments import Arguments
from worldsim.actions.calls import perform
from worldsim.actions.context import Context, Stage
from worldsim.checkers.proofs.arguments import (
    IRRELEVANT,
    PROSE,
    collections_near,
    visible_records,
)
from worldsim.checkers.proofs.examples import fillers
from worldsim.kernel.events import AGENT, Failure, StoredEvent, canonical, decode_event
from worldsim.kernel.schema import Kind
from worldsim.scenario.plan import Plan
from worldsim.scenario.scope import Scope

_CALLS_PER_ACTION = 150
_CALLS_PER_SHAPE = 12  # With one set of arguments, before another set gets its turn.
_SAMPLES = 2


class Wish(NamedTuple):
    """A value that the call, or the record that it writes, should have in a field."""

    path: str
    kind: Kind
    value: Any


class Invention(NamedTuple):
    action: Action
    args: dict[str, Any]


class Inventor:
    """At one moment of one run."""

    def __init__(self, plan: Plan, scope: Scope) -> None:
        self.plan, self.scope = plan, scope
        self._stage = Stage(plan.setting, plan.services, scope.state)
        self._samples = cache(self._find_samples)

    def invent(
        self,
        actions: Iterable[Action],
        wishes: list[Wish],
        accepts: Callable[[StoredEvent], bool],
        targets: Iterable[dict[str, Any]] = (),
    ) -> Invention | None:
        """`targets` are the records to act on. A refused call is only a last resort."""
        attempt, targets = None, list(targets)
        for action in actions:
            for args in islice(self._calls(action, wishes, targets), _CALLS_PER_ACTION):
                event = self._dry_run(action, args)
                if (event.error is None or attempt is None) and accepts(event):
                    attempt = Invention(action, args)
                    if event.error is None:
                        return attempt
        return attempt

    def _dry_run(self, action: Action, args: dict[str, Any]) -> StoredEvent:
        now = self.scope.now
        outcome = perform(action, Context(self._stage, AGENT, now, f"{AGENT}@{now}"), args)
        event = StoredEvent(self.scope.state().log.seq + 1, now, AGENT, action.name, outcome.args)
        event.changes = outcome.changes
        if outcome.refusal is not None:
            event.error = Failure(outcome.refusal.code)
        return decode_event(canonical(event))

    def _calls(
        self, action: Action, wishes: list[Wish], targets: list[dict[str, Any]]
    ) -> Iterator[dict[str, Any]]:
        """The required arguments alone, and then with one or two of the optional ones."""
        shape, defaults = action.arguments.shape, action.arguments.defaults
        # A file is given with its text, and logged with its blob.
        loose = [wish for wish in wishes if wish.path.replace(".text", ".blob") not in shape]
        fixed = _nested([wish for wish in wishes if wish not in loose], action)
        names = [name for name in _described(action.arguments) if name not in fixed]
        required = [name for name in names if name not in defaults]
        optional = [name for name in names if name in defaults]
        prose = [name for name in optional if name in PROSE and shape[name].kind == "text"][:2]
        extras = [[], prose, *([*prose, name] for name in optional if name not in prose)]
        choices = {name: self._choices(action, name, loose, targets) for name in names}
        for extra in extras:
            given = [*required, *extra]
            limit = _CALLS_PER_SHAPE if optional else _CALLS_PER_ACTION
            for values in _fairly([choices[name] for name in given], limit):
                yield fixed | dict(zip(given, values, strict=True))

    def _choices(
        self, action: Action, name: str, wishes: list[Wish], targets: list[dict[str, Any]]
    ) -> list[Any]:
        """Values for an argument, the likeliest first."""
        shape = action.arguments.shape
        kind = shape[name].kind
        choices = [wish.value for wish in wishes if wish.kind == kind]
        if f"{name}.blob" in shape:
            choices = [{"name": "note.txt", "text": IRRELEVANT}]
        elif kind == "text" and name not in PROSE:
            samples = self._samples(action.name)
            named = [each for home, each in samples if name in home.partition(".")[2]]
            choices = [each["id"] for each in targets] + choices
            choices += _allowed_words(action, name) + [each["id"] for each in named]
            for record in (*targets, *(each for _, each in samples)):
                choices += [record[name]] if isinstance(record.get(name), str) else []
            choices += [each["id"] for _, each in samples]
        choices += fillers(kind, self.scope)
        return list({msgspec.json.encode(choice): choice for choice in choices}.values())

    def _find_samples(self, action: str) -> list[tuple[str, dict[str, Any]]]:
        """A few records of each collection near the action."""
        state = self.scope.state()
        return [
            (collection.name, record)
            for collection in collections_near(self.plan, action)
            for record in islice(visible_records(collection, self.plan, state), _SAMPLES)
        ]


def _nested(wishes: list[Wish], action: Action) -> dict[str, Any]:
    """`attachments.name` becomes a file with that name."""
    args: dict[str, Any] = {}
    for wish in wishes:
        name, _, inner = wish.path.partition(".")
        if not inner:
            args[name] = wish.value
            continue
        is_file = f"{name}.blob" in action.arguments.shape
        args.setdefault(name, {"name": "note.txt", "text": IRRELEVANT} if is_file else {})
        args[name][inner] = wish.value
        if inner == "blob":
            del args[name]["text"]
    return args


@lru_cache(maxsize=1024)
def _described(arguments: Arguments) -> dict[str, Any]:
    """The JSON Schema of each argument that an agent is told of."""
    return dict(arguments.json_schema()["properties"])


def _allowed_words(action: Action, name: str) -> list[str]:
    described = _described(action.arguments)[name]
    options = (described, *described.get("anyOf", ()))
    return [word for option in options for word in option.get("enum", ())]


def _fairly(choices: list[list[Any]], limit: int) -> Iterator[list[Any]]:
    """Combinations that stray least from each argument's first choice."""
    places = islice(product(*(range(min(len(each), 6)) for each in choices)), 5_000)
    for chosen in sorted(places, key=sum)[:limit]:
        yield [each[place] for each, place in zip(choices, chosen, strict=True)]
