"""Whether the agent knew all that a goal needs, and if not, which gap is to blame."""

from functools import cached_property

from worldsim.kernel.events import StoredEvent
from worldsim.replay.causes.attempts import Attempt
from worldsim.replay.causes.clues import clues_of
from worldsim.replay.causes.goals import Aim
from worldsim.replay.causes.needs import Need, needs_of
from worldsim.replay.causes.reference import Reference
from worldsim.replay.causes.solutions_reads import SolutionsReads
from worldsim.replay.causes.standing import Scene, Standing, Standings
from worldsim.scenario.plan import TELL


class Awareness:
    """`deciding` is the solution's call for the goal, and `attempt` the agent's nearest miss."""

    def __init__(
        self,
        aim: Aim,
        reference: Reference | None,
        deciding: StoredEvent | None,
        attempt: Attempt | None,
        given: tuple[Need, ...],
    ) -> None:
        self._aim = aim
        self._story = aim.story
        self._attempt = attempt
        self._clues = clues = clues_of(aim.goal.pattern.fields, aim.story.scope)
        solutions = None
        if reference is not None and deciding is not None and not aim.goal.evidence:
            solutions = SolutionsReads(aim, reference, deciding).needs(clues)
        self._needs = [*given, *needs_of(aim, clues, solutions)]
        self._is_guided = bool(aim.goal.evidence or aim.goal.record or solutions is not None)
        horizon = aim.closes if deciding is None else deciding.time
        has_a_bearing = attempt is not None or aim.goal.record is not None
        standings = Standings(
            Scene(aim.story, clues, aim.opens, aim.last_seq, horizon, has_a_bearing)
        )
        self.standings = [standings.of(need) for need in self._needs if self._is_there(need)]

    def _is_there(self, need: Need) -> bool:
        return need.event is not None and need.event.seq <= self._aim.last_seq

    @property
    def unfired(self) -> list[str]:
        """The steps that should have brought something before the deadline, and did not."""
        has_a_hint = any(each.need.basis == "hint" for each in self.standings)
        absent = (need for need in self._needs if not self._is_there(need))
        needed = (need for need in absent if need.basis != "hint" or not has_a_hint)
        return list(dict.fromkeys(need.step for need in needed if need.step))

    @cached_property
    def known_since(self) -> StoredEvent | None:
        """The call or wake from which it had all that it needed, if that is certain."""
        learned = [each.learned for each in self.standings if each.learned and not each.is_doubtful]
        if len(learned) < len(self._needs) or not (self._is_guided or self._had_every_value()):
            return None
        return max(learned, key=lambda event: event.seq, default=None)

    def _had_every_value(self) -> bool:
        """Of those that tell this task from others. The moment to act is one of them."""
        story, last = self._story, self._aim.last_seq
        answers = [call.asked.result for call in story.calls if call.seq <= last]
        had = [story.told(last), *reversed(answers)]
        values = [clue for clue in self._clues if clue.is_distinctive]
        newest = max((each.written.time for each in self.standings), default=story.frame.start)
        return (
            bool(values)
            and all(any(map(c.is_in, had)) for c in values)
            and newest >= self._aim.opens
        )

    @cached_property
    def relevant(self) -> list[Standing]:
        """The records that would have put the attempt right; without one, all that it needed."""
        records = [each for each in self.standings if each.need.key and each.written.kind != TELL]
        attempt = self._attempt
        if attempt is None:
            return records
        told = self._story.told(attempt.event.seq)
        missed = [
            clue
            for clue in self._clues
            if clue.path in attempt.wrong_fields and not clue.is_met_by(attempt.values)
        ]
        lacking = [clue for clue in missed if not clue.is_in(told)]
        # A value that no record spells out, such as a sum, may follow from any of them.
        is_derived = bool(attempt.wrong_fields) and not missed
        is_derived |= any(all(clue not in each.clues for each in records) for clue in lacking)
        refused_ids = list(attempt.values.values()) if attempt.event.error else []
        return [
            each
            for each in records
            if any(clue in each.clues for clue in lacking)
            or (is_derived and all(clue.is_id for clue in each.clues))
            or (each.need.key is not None and each.need.key[1] in refused_ids)
        ]

    def act_without(self, standing: Standing) -> StoredEvent | None:
        """The attempt, if that record was there to be read when it was made."""
        attempt = self._attempt
        return attempt.event if attempt and attempt.event.seq > standing.written.seq else None

    @cached_property
    def gap(self) -> Standing | None:
        """To have missed only some of what the solution read in passing proves nothing."""
        hints = [each for each in self.relevant if each.need.basis == "hint"]
        missed_every_hint = all(map(self._was_missed, hints))
        gaps = [
            each
            for each in filter(self._was_missed, self.relevant)
            if each.need.basis != "hint" or each.earlier or missed_every_hint
        ]
        return max(gaps, key=_weight, default=None)

    def _was_missed(self, standing: Standing) -> bool:
        act = self.act_without(standing)
        is_unread = standing.learned is None if act is None else not standing.was_known_at(act)
        return is_unread and not standing.is_doubtful


def _weight(gap: Standing) -> tuple[bool, bool, bool, int]:
    """The surest first, then a lost read, then a stale one, then the newest."""
    is_stale = gap.earlier is not None
    return gap.need.basis != "hint" or is_stale, gap.faulted is not None, is_stale, gap.written.seq
