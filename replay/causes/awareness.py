"""Whether the agent knew all that a goal needs, and if not, which gap is to blame."""

from functools import cached_property

from worldsim.kernel.events import StoredEvent
from worldsim.replay.causes.attempts import Attempt
from worldsim.replay.causes.clues import Clue, clues_of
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
        spared = ("background", "hint") if has_a_hint else ("background",)
        needed = (n for n in self._needs if not self._is_there(n) and n.basis not in spared)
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
        told = story.told(last)
        had = [told, *reversed(answers)]
        newest = max((each.written.time for each in self.standings), default=story.frame.start)
        return (
            any(clue.is_distinctive for clue in self._clues)
            and all(c.is_named_in(told) or any(map(c.is_in, had)) for c in self._clues)
            and newest >= self._aim.opens
        )

    @property
    def may_have_guessed(self) -> bool:
        """With nothing to go by: it acted on no read, or on a record that had changed since."""
        attempt, story = self._attempt, self._story
        if self._is_guided or attempt is None or self.known_since is not None:
            return False
        act = attempt.event
        answers = [call.asked.result for call in story.calls if call.seq < act.seq]
        had = [story.told(act.seq), *reversed(answers)]
        if self._missed and all(any(map(clue.is_in, had)) for clue in self._missed):
            return False
        woke = story.log.event(act.cause).result["messages"] if act.cause else []
        read = [
            call for call in story.calls if (act.cause or 0) < call.seq < act.seq and call.shown
        ]
        return not (woke or read) or any(story.outdated(act.seq))

    @cached_property
    def _missed(self) -> list[Clue]:
        attempt = self._attempt
        if attempt is None or attempt.values is None:
            return []
        wrong = (clue for clue in self._clues if clue.path in attempt.wrong_fields)
        return [clue for clue in wrong if not clue.is_met_by(attempt.values)]

    @cached_property
    def relevant(self) -> list[Standing]:
        """The records that would have put the attempt right; without one, all that it needed."""
        blamable = (each for each in self.standings if each.need.basis != "background")
        records = [each for each in blamable if each.need.key and each.written.kind != TELL]
        attempt = self._attempt
        if attempt is None:
            return records
        told = self._story.told(attempt.event.seq)
        missed = self._missed
        lacking = [clue for clue in missed if not clue.is_in(told)]
        # A value that no record spells out, such as a sum, may follow from any of them.
        is_derived = bool(attempt.wrong_fields) and not missed
        is_derived |= any(all(clue not in each.clues for each in records) for clue in lacking)
        refused_ids = list(attempt.event.args.values()) if attempt.event.error else []
        return [
            each
            for each in records
            if any(clue in each.clues for clue in lacking)
            or each.is_gone
            or (is_derived and _may_imply_values(each))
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


def _may_imply_values(standing: Standing) -> bool:
    if standing.need.basis in ("evidence", "address"):
        return standing.need.basis == "evidence"
    return not any(clue.is_distinctive and not clue.is_id for clue in standing.clues)


def _weight(gap: Standing) -> tuple[int, bool, bool, int]:
    """The surest first, then a lost read, then a stale one, then the newest."""
    is_stale = gap.earlier is not None
    sureness = 2 if is_stale else {"address": 0, "hint": 1}.get(gap.need.basis, 2)
    return sureness, gap.faulted is not None, is_stale, gap.written.seq
