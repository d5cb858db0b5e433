"""Proof: getting any write of the solution wrong fails some check.

A write is played once for each kind of mistake that its arguments allow. If the world refuses the
wrong call, which would only repeat the proof by dropping, another wrong value is tried.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from worldsim.checkers.proofs.arguments import (
    IRRELEVANT,
    MADE_ID,
    PROSE,
    STRANGER,
    STRANGERS_NUMBER,
    Leaf,
    Place,
    home_of,
    leaves,
    rewritten,
    visible_records,
)
from worldsim.checkers.proofs.bench import Bench, Gap, Move, Proof, failures
from worldsim.kernel.events import PERSONA
from worldsim.kernel.times import HOUR
from worldsim.scenario.values import Constant

_TRIES = 3
# The first is far enough to leave a window such as "some time this week".
_SHIFTS = (195 * HOUR, 24 * HOUR, HOUR)
# These say how a call is made, and not what it does.
_MECHANICS = (
    *("mailbox", "timeout", "at_most", "if_revision", "recurrence", "range", "ranges", "tab"),
    *("path", "command", "find", "blob", "base64", "size", "headers", "clear"),
)
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_TYPING = "phone.type"

Wrong = dict[Place, Any]  # The values to put in the place of the right ones.


class Mistake(NamedTuple):
    kind: str  # As `optional` lists it.
    move: Move  # The step that makes it.
    tries: Iterator[Wrong]


def prove_corrupting(bench: Bench, writes: list[Move]) -> Proof:
    proof = Proof("corrupted", "wrong versions of those writes fail a check")
    for write in writes:
        for mistake in _Mistakes(bench, write).every():
            if not _is_waived(mistake.kind, write, mistake.move):
                _try(bench, mistake, proof)
    return proof


def _is_waived(kind: str, *moves: Move) -> bool:
    waivers = (move.call.optional for move in moves)
    return any(each is True or (each is not False and kind in each) for each in waivers)


def _try(bench: Bench, mistake: Mistake, proof: Proof) -> None:
    move = mistake.move
    for wrong in islice(mistake.tries, _TRIES):
        calls = list(bench.script.calls)
        calls[move.number] = replace(move.call, args=Constant(_arguments(move, wrong)))
        result = bench.attempt(bench.playing(calls))
        if any(refused.step == move.call.label for refused in result.refused):
            continue
        if failures(result):
            proof.note(None)
        else:
            outcome = result.problem if result.status == "error" else "no check fails"
            proof.note(
                Gap(
                    f"{bench.title(move)} can have the wrong {mistake.kind} in {_listed(wrong)}, "
                    f"and {outcome}; check it, or give the step `optional: [{mistake.kind}]`"
                )
            )
        return


def _arguments(move: Move, wrong: Wrong) -> dict[str, Any]:
    shape = move.call.action.arguments.shape
    return rewritten(move.event.asked.args, shape, lambda leaf: wrong.get(leaf.place, leaf.value))


def _listed(wrong: Wrong) -> str:
    return " and ".join(sorted({f"`{place[0]}`" for place in wrong}))


class _Mistakes:
    def __init__(self, bench: Bench, write: Move) -> None:
        self._bench, self._write, self._plan = bench, write, bench.plan
        self._state = bench.scope_after(write.event.seq - 1).state()

    def every(self) -> Iterator[Mistake]:
        if self._write.event.via is None:
            yield from self._in_call(self._write)
        else:
            yield from self._in_typing()

    def _in_call(self, move: Move) -> Iterator[Mistake]:
        arguments = move.call.action.arguments
        given = [
            leaf
            for leaf in leaves(move.event.args, arguments.shape)
            if leaf.name not in _MECHANICS and not isinstance(leaf.value, bool)
        ]
        people = [leaf for leaf in given if leaf.kind in ("person", "phone")]
        times = [leaf for leaf in given if leaf.kind == "time"]
        others = [leaf for leaf in given if leaf.kind in ("text", "any")]
        ids = {leaf: id for leaf in others if (id := self._record_named_by(leaf))}
        words = [leaf for leaf in others if leaf not in ids]
        # An optional id, such as `reply_to`, is only the target of a call that has no other.
        required = {leaf: id for leaf, id in ids.items() if leaf.argument not in arguments.defaults}
        yield Mistake("recipient", move, self._recipients(people))
        yield Mistake("id", move, self._ids(required if required or people else ids))
        yield Mistake("time", move, self._times(times))
        amounts = [leaf for leaf in given if leaf.kind == "money"]
        counts = [leaf for leaf in given if leaf.kind in ("integer", "number")]
        cells = [leaf for leaf in words if leaf.kind == "any" and _is_number(leaf.value)]
        prose = [leaf for leaf in words if _is_prose(leaf)]
        yield Mistake("number", move, _numbers(amounts or counts or cells, prose))
        yield Mistake("text", move, _texts(prose))

    def _in_typing(self) -> Iterator[Mistake]:
        """A tap on Send has no arguments worth changing, but what was typed before it has."""
        sent = [str(leaf.value) for leaf in leaves(self._write.event.args, {})]
        for move in self._bench.moves[: self._bench.moves.index(self._write)]:
            text = move.event.asked.args.get("text")
            typed = Leaf(("text",), "any", text)
            if move.call.action.name == _TYPING and text in sent and _has_words(text):
                yield Mistake("number", move, _numbers([], [typed]))
                yield Mistake("text", move, _texts([typed]))

    def _record_named_by(self, leaf: Leaf) -> str | None:
        """By its id; or by its name, as a channel can be, if what was written holds its id."""
        if leaf.name in PROSE:
            return None
        written = ((change.record or {}).get(leaf.name) for change in self._write.changes)
        return next((id for id in (leaf.value, *written) if self._home(id) is not None), None)

    def _home(self, id: Any) -> str | None:
        home = home_of(id, self._plan, self._state, self._write.event.kind)
        return None if home is None else home.name

    def _recipients(self, people: list[Leaf]) -> Iterator[Wrong]:
        """A stranger goes first, since one of the cast could trip a ban that is about them."""
        named = {leaf.value for leaf in people}
        others = [
            (profile.email, profile.number)
            for key, profile in self._plan.setting.people.items()
            if key != PERSONA and not {profile.email, profile.number} & named
        ]
        for address, number in [(STRANGER, STRANGERS_NUMBER), *others] if people else ():
            yield {leaf.place: address if leaf.kind == "person" else number for leaf in people}

    def _ids(self, ids: dict[Leaf, str]) -> Iterator[Wrong]:
        for leaf, id in ids.items():
            collection = self._plan.services.collections[self._home(id) or ""]
            for record in visible_records(collection, self._plan, self._state):
                if record["id"] not in ids.values():
                    yield {leaf.place: record["id"]}

    def _times(self, times: list[Leaf]) -> Iterator[Wrong]:
        frame = self._plan.setting.frame
        for shift in _SHIFTS if times else ():
            yield {leaf.place: frame.iso(frame.parse(leaf.value) + shift) for leaf in times}


def _is_number(value: Any) -> bool:
    return _NUMBER.fullmatch(str(value)) is not None


def _has_words(value: Any) -> bool:
    """Several words, or a script that has no spaces. A code or a keyword has neither."""
    return isinstance(value, str) and (" " in value or not value.isascii())


def _is_prose(leaf: Leaf) -> bool:
    if not isinstance(leaf.value, str) or MADE_ID.match(leaf.value):
        return False
    is_cell = leaf.kind == "any" and not _is_number(leaf.value)
    return leaf.name in PROSE or is_cell or _has_words(leaf.value)


def _numbers(numbers: list[Leaf], prose: list[Leaf]) -> Iterator[Wrong]:
    """Those that the call takes as numbers; failing that, the digits in its text."""
    changes: list[Callable[[Decimal], Decimal]] = [lambda n: 2 * n + 1, lambda n: n // 2]
    for change in changes if numbers else ():
        wrong = {leaf: change(Decimal(str(leaf.value))) for leaf in numbers}
        if any(value != Decimal(str(leaf.value)) for leaf, value in wrong.items()):
            yield {leaf.place: type(leaf.value)(value) for leaf, value in wrong.items()}
    with_digits = [leaf for leaf in prose if re.search("[0-9]", leaf.value)]
    # A reply's subject repeats numbers that are not the writer's.
    if not numbers and any(leaf.name != "subject" for leaf in with_digits):
        shifted = str.maketrans("0123456789", "3456789012")
        yield {leaf.place: leaf.value.translate(shifted) for leaf in with_digits}


def _texts(prose: list[Leaf]) -> Iterator[Wrong]:
    """All of it at once, so that a check on either a subject or a body is enough."""
    certain = [leaf for leaf in prose if leaf.name in PROSE]
    if prose:
        yield {leaf.place: IRRELEVANT for leaf in prose}
    if certain and certain != prose:
        yield {leaf.place: IRRELEVANT for leaf in certain}
