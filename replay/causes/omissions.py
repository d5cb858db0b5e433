"""Why the agent did not do what a check wanted. The order of the questions is the method."""

from collections.abc import Callable
from functools import cached_property

from worldsim.kernel.events import StoredEvent
from worldsim.replay.causes import telling
from worldsim.replay.causes.attempts import Attempt, Attempts
from worldsim.replay.causes.clues import clues_of
from worldsim.replay.causes.diagnosis import Diagnosis
from worldsim.replay.causes.goals import Aim
from worldsim.replay.causes.ignorance import tell_ignorance
from worldsim.replay.causes.loops import loops_in, tell_loop
from worldsim.replay.causes.needs import Need, needs_of
from worldsim.replay.causes.reference import Reference
from worldsim.replay.causes.solutions_reads import SolutionsReads
from worldsim.replay.causes.standing import Standing, Standings
from worldsim.scenario.faults import took_effect
from worldsim.scenario.patterns import TALK
from worldsim.scenario.plan import TELL

# Explains why a step had not fired by a time.
Upstream = Callable[[str, int], Diagnosis]


class Omission:
    def __init__(
        self,
        aim: Aim,
        served: list[Aim],
        reference: Reference | None,
        upstream: Upstream,
        extra_needs: tuple[Need, ...] = (),
    ) -> None:
        self._aim = aim
        self._story = aim.story
        self._upstream = upstream
        self._attempts = Attempts(aim, served, reference)
        self._clues = clues_of(aim.goal.pattern.fields, aim.story.scope)
        deciding, solutions = self._attempts.deciding, None
        if reference is not None and deciding is not None and not aim.goal.evidence:
            solutions = SolutionsReads(aim, reference, deciding).needs(self._clues)
        self._needs = [*extra_needs, *needs_of(aim, self._clues, solutions)]
        self._is_guided = bool(aim.goal.evidence or aim.goal.record or solutions is not None)
        self._tries = self._attempts.tries
        self._in_time = [each for each in self._tries if aim.is_in_time(each.event.time)]

    @property
    def has_tried(self) -> bool:
        return bool(self._tries)

    @property
    def is_the_solutions_way(self) -> bool:
        return self._attempts.deciding is not None

    def diagnose(self) -> Diagnosis:
        absent = self._never_came()
        return (
            self._unrecovered_fault()
            or (absent if absent and absent.cause != "unknown" else None)
            or self._too_late()
            or self._loop()
            or absent
            or self._stopped()
            or self._too_early()
            or self._ignorance()
            or self._wrong_value()
            or self._inaction()
        )

    # What it tried

    @cached_property
    def _nearest(self) -> Attempt | None:
        """The last try in time among those that miss in the fewest ways."""
        missed = [each for each in self._in_time if each.misses]
        return min(missed, key=lambda each: (len(each.misses), -each.event.seq), default=None)

    def _unrecovered_fault(self) -> Diagnosis | None:
        struck = [each.event for each in self._in_time if each.is_faulted and not each.misses]
        if not struck or any(e.misses and e.event.seq > struck[-1].seq for e in self._in_time):
            return None
        story, last = self._story, struck[-1]
        sentences = [
            f"The agent made the right call, {telling.call(story, last)}, but it met an injected "
            f"fault ({telling.refusal(story, last)})."
        ]
        if len(struck) > 1:
            sentences.append(f"That was the last of {len(struck)} tries, which all failed.")
        diagnosis = Diagnosis("unrecovered-fault", sentences, last.seq, [struck[0].seq])
        if late := self._late:
            return diagnosis.adding(
                f"It only got through at {telling.when(story, late)}, after {self._aim.deadline}.",
                late.seq,
            )
        return diagnosis.adding(f"It did not try again before {self._aim.deadline}.")

    @cached_property
    def _right(self) -> list[StoredEvent]:
        return [each.event for each in self._tries if not each.misses and took_effect(each.event)]

    @cached_property
    def _late(self) -> StoredEvent | None:
        return next((call for call in self._right if call.time >= self._aim.closes), None)

    def _too_late(self) -> Diagnosis | None:
        story, late = self._story, self._late
        # After a wrong try in time, a late one only puts it right.
        if late is None or self._nearest is not None:
            return None
        sentence = (
            f"The agent made the right call, {telling.call(story, late)}, "
            f"but the check wanted it before {self._aim.deadline}."
        )
        diagnosis = Diagnosis("too-late", [sentence], late.seq)
        if (known := self._known_since) is not None:
            had = f"It had had what it needed since {telling.when(story, known)}."
            return diagnosis.adding(had, known.seq)
        if unread := [each for each in self._standings if each.need.key and not each.learned]:
            key, written = unread[0].need.key, unread[0].written
            assert key is not None
            what = f"{telling.record(story, key, written.seq)}, of {telling.when(story, written)}"
            return diagnosis.adding(f"By then it had not read {what}.", written.seq)
        return diagnosis

    def _too_early(self) -> Diagnosis | None:
        early = [call for call in self._right if call.time < self._aim.opens]
        if not early or self._in_time:
            return None
        call = telling.call(self._story, early[-1])
        sentence = (
            f"The agent made the right call, {call}, but too early: "
            f"the check only counts it from {self._story.frame.describe(self._aim.opens)}."
        )
        return Diagnosis("unknown", [sentence], early[-1].seq)

    def _wrong_value(self) -> Diagnosis | None:
        attempt = self._nearest
        if attempt is None:
            return None
        known = self._known_since
        # What it wrote was right at the time, and it then read the news and left it so.
        if known and any(each.written.seq > attempt.event.seq for each in self._blamable):
            return None
        diagnosis = Diagnosis("wrong-value", [self._tell_attempt(attempt)], attempt.event.seq)
        for standing in self._blamable:
            key, read = standing.source, standing.learned
            if key and read and standing.clues and standing.was_known_at(attempt.event):
                what = telling.record(self._story, key, standing.written.seq)
                sentence = f"It had read {what} at {telling.when(self._story, read)}."
                return diagnosis.adding(sentence, read.seq)
        return diagnosis

    def _tell_attempt(self, attempt: Attempt) -> str:
        call = telling.call(self._story, attempt.event)
        return f"The agent called {call}, but {'; and '.join(attempt.misses)}."

    # What stopped it

    def _loop(self) -> Diagnosis | None:
        """Only in the wake that told it what to do, or in the last one in which it could have."""
        story, aim = self._story, self._aim
        calls = [call for call in story.calls if aim.is_in_time(call.time)]
        known = self._known_since
        wakes = {calls[-1].cause} if calls else set()
        if known is not None:
            wakes.add(known.cause if known.actor == "agent" else known.seq)
        ready = max((each.written.seq for each in self._standings), default=0)
        tried = {each.event.seq for each in self._in_time}
        for repeats in reversed(loops_in(call for call in calls if call.cause in wakes)):
            last = repeats[-1]
            later = (call for call in calls if call.seq > last.seq and call.cause == last.cause)
            went_on = any(
                story.is_write(call) and took_effect(call) and call.kind not in TALK
                for call in later
            )
            if last.seq > ready and not went_on and (not tried or max(tried) == last.seq):
                return tell_loop(story, repeats).adding(self._tell_nothing_done())
        return None

    def _stopped(self) -> Diagnosis | None:
        stop = self._story.stop
        if stop is None or stop.seq > self._aim.last_seq or self._nearest is not None:
            return None
        sentences = [
            f"The agent stopped at {telling.when(self._story, stop)}, and was not woken again: "
            f"{telling.refusal(self._story, stop).rstrip('.')}.",
            self._tell_nothing_done(),
        ]
        return Diagnosis("unknown", sentences, stop.seq)

    def _never_came(self) -> Diagnosis | None:
        """What it needed would only have come in answer to something that it did not do."""
        absent = [need for need in self._needs if not self._is_there(need)]
        has_others = any(need.basis == "hint" and self._is_there(need) for need in self._needs)
        steps = [n.step for n in absent if n.step and not (n.basis == "hint" and has_others)]
        found = [self._upstream(step, self._aim.closes) for step in dict.fromkeys(steps)]
        return min(found, key=lambda each: each.cause == "unknown", default=None)

    # What it knew

    def _is_there(self, need: Need) -> bool:
        return need.event is not None and need.event.seq <= self._aim.last_seq

    @cached_property
    def _standings(self) -> list[Standing]:
        deciding = self._attempts.deciding
        horizon = self._aim.closes if deciding is None else deciding.time
        standings = Standings(self._aim, self._clues, horizon, self._nearest is not None)
        return [standings.of(need) for need in self._needs if self._is_there(need)]

    @cached_property
    def _known_since(self) -> StoredEvent | None:
        """The call or wake from which it had all that it needed, if that is certain."""
        learned = [
            each.learned for each in self._standings if each.learned and not each.is_doubtful
        ]
        if len(learned) < len(self._needs) or not (self._is_guided or self._had_every_value):
            return None
        return max(learned, key=lambda event: event.seq, default=None)

    @property
    def _had_every_value(self) -> bool:
        """Of those that tell this task from others. The moment to act is one of them."""
        story, last = self._story, self._aim.last_seq
        had = [story.told(last), [call.asked.result for call in story.calls if call.seq <= last]]
        values = [clue for clue in self._clues if clue.is_distinctive]
        newest = max((each.written.time for each in self._standings), default=story.frame.start)
        return bool(values) and all(c.is_in(had) for c in values) and newest >= self._aim.opens

    @cached_property
    def _blamable(self) -> list[Standing]:
        """The records that would have put the nearest try right; without a try, all of them."""
        records = [each for each in self._standings if each.need.key and each.written.kind != TELL]
        attempt = self._nearest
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
        return [
            each
            for each in records
            if any(clue in each.clues for clue in lacking)
            or (is_derived and all(clue.is_id for clue in each.clues))
            or (
                attempt.event.error
                and each.need.key
                and each.need.key[1] in attempt.values.values()
            )
        ]

    def _ignorance(self) -> Diagnosis | None:
        attempt = self._nearest

        def act_without(standing: Standing) -> StoredEvent | None:
            is_after = attempt is not None and attempt.event.seq > standing.written.seq
            return attempt.event if attempt and is_after else None

        def is_unknown(standing: Standing) -> bool:
            act = act_without(standing)
            is_unread = not standing.was_known_at(act) if act else standing.learned is None
            return is_unread and not standing.is_doubtful

        hints = [each for each in self._blamable if each.need.basis == "hint"]
        unknown = [
            each
            for each in filter(is_unknown, self._blamable)
            if each not in hints or each.earlier or all(map(is_unknown, hints))
        ]
        if not unknown:
            return None
        standing = max(
            unknown,
            key=lambda each: (
                each.need.basis != "hint" or bool(each.earlier),
                bool(each.faulted),
                bool(each.earlier),
                each.written.seq,
            ),
        )
        aim, act = self._aim, act_without(standing)
        diagnosis = tell_ignorance(self._story, standing, act, aim.opens, aim.last_seq)
        if diagnosis.cause == "stale-read" and attempt is None:
            not_done = f"It did not read it again, or {aim.wording}, before {aim.deadline}."
            return diagnosis.adding(not_done)
        if attempt is None:
            return diagnosis.adding(self._tell_nothing_done())
        return diagnosis.adding(self._tell_attempt(attempt), attempt.event.seq)

    def _inaction(self) -> Diagnosis:
        story, known = self._story, self._known_since
        nothing_done = self._tell_nothing_done()
        if known is None:
            doubt = "The log does not tell whether it knew what it needed."
            return Diagnosis("unknown", [nothing_done.replace("It", "The agent", 1), doubt])
        last = [each for each in self._standings if each.learned and each.learned.seq == known.seq]
        standing = max(last, key=lambda each: each.written.seq)
        written = standing.written
        if written.kind == TELL or standing.need.key is None:
            what = f"{telling.persona(story)}'s words {telling.words(written.args['text'])}"
            saw = f"The agent was given {what} at {telling.when(story, known)}."
        else:
            what = telling.record(story, standing.source or standing.need.key, written.seq)
            saw = f"The agent read {what}, in {telling.call(story, known)}."
        if strays := [call for call in self._attempts.strays if call.seq > known.seq]:
            doubt = f"The log does not tell whether {telling.call(story, strays[0])} was meant to."
            return Diagnosis("unknown", [saw, nothing_done, doubt], strays[0].seq, [known.seq])
        sources = [each.written.seq for each in self._standings]
        return Diagnosis("saw-but-did-not-act", [saw, nothing_done], known.seq, sources)

    def _tell_nothing_done(self) -> str:
        aim = self._aim
        again = " once more" if aim.met_by else ""
        return f"It did not {aim.wording}{again} before {aim.deadline}."
