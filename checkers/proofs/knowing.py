"""Proof: the solution uses no id that an agent in its place could not have known."""

from collections.abc import Iterator
from typing import Any

from worldsim.checkers.proofs.arguments import MADE_ID, PROSE, home_of, leaves
from worldsim.checkers.proofs.bench import Bench, Gap, Move, Proof
from worldsim.kernel.events import AGENT_TRACK, WAKE_TRACK, StoredEvent

# What these hold is a search or a place, which can be guessed, even if a record has it as its id.
_GUESSABLE = ("query", "path", "cursor", *PROSE)


def prove_knowing(bench: Bench) -> Proof:
    proof = Proof("ids", "ids that the solution uses were shown to it first")
    moves = {move.event.seq: move for move in bench.moves}
    tracks = (bench.log.events(track=track) for track in (AGENT_TRACK, WAKE_TRACK))
    seen = [bench.plan.setting.instructions.casefold()]
    for event in sorted((each for track in tracks for each in track), key=lambda each: each.seq):
        move = moves.get(event.seq)
        for argument, id in dict.fromkeys(_ids_in(bench, move)) if move else ():
            assert move is not None
            text = (
                f"{bench.title(move)} gives `{argument}` the id {id}, which nothing had shown it; "
                "list or search for the record first"
            )
            is_known = any(id.casefold() in each for each in reversed(seen))
            proof.note(None if is_known else Gap(text))
        seen.append(_all_text(event))
    return proof


def _ids_in(bench: Bench, move: Move) -> Iterator[tuple[str, str]]:
    action, state = move.call.action, bench.scope_after(move.event.seq - 1).state()
    for leaf in leaves(move.event.asked.args, action.arguments.shape):
        if leaf.kind not in ("text", "any") or not isinstance(leaf.value, str):
            continue
        is_guessable = leaf.name in _GUESSABLE or leaf.value in action.description
        if made := MADE_ID.findall(leaf.value):
            yield from ((leaf.argument, id) for id in made)
        elif not is_guessable and home_of(leaf.value, bench.plan, state, action.name):
            yield leaf.argument, leaf.value


def _all_text(event: StoredEvent) -> str:
    """A wake's messages and notices, or a call's answer with what the agent itself gave it."""
    asked = event.asked
    values: dict[str, Any] = {"args": asked.args, "result": asked.result}
    return "\n".join(str(leaf.value) for leaf in leaves(values, {})).casefold()
