"""Why the agent did not do what a check wanted. The order of the questions is the method."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from worldsim.kernel.events import AGENT, StoredEvent
from worldsim.replay.causes import telling
from worldsim.replay.causes.attempts import Attempt, Attempts
from worldsim.replay.causes.awareness import Awareness
from worldsim.replay.causes.diagnosis import Diagnosis
from worldsim.replay.causes.goals import Aim
from worldsim.replay.causes.ignorance import tell_ignorance, tell_reading
from worldsim.replay.causes.loops import loops_in, tell_loop
from worldsim.replay.causes.needs import Need
from worldsim.replay.causes.reference import Reference
from worldsim.scenario.faults import took_effect
from worldsim.scenario.patterns import TALK

# Explains why a step had not fired by a time.
Upstream = Callable[[str, int], Diagnosis]

DOUBT = "The log does not tell whether it knew what it needed."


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
        self._tries = self._attempts.tries
        self._in_time = [each for each in self._tries if aim.is_in_time(each.event.time)]
        deciding = self._attempts.deciding
        self._knew = Awareness(aim, reference, deciding, self._nearest, extra_needs)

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
            or self._with_any_crash(
                self._too_early() or self._ignorance() or self._wrong_value() or self._inaction()
            )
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
        if (known := self._knew.known_since) is not None:
            had = f"It had had what it needed since {telling.when(story, known)}."
            return diagnosis.adding(had, known.seq)
        if unread := [each for each in self._knew.standings if each.need.key and not each.learned]:
            key, written = unread[0].need.key, unread[0].written
            assert key is not None
            what = f"{telling.record(story, key, written.seq)}, of {telling.when(story, written)}"
            return diagnosis.adding(f"By then it had not read {what}.", written.seq)
        return diagnosis

    def _too_early(self) -> Diagnosis | None:
        early = [call for call in self._right if call.time < self._aim.bound.opens]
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
        known = self._knew.known_since
        # What it wrote was right at the time, and it then read the news and left it so.
        if known and any(each.written.seq > attempt.event.seq for each in self._knew.relevant):
            return None
        diagnosis = Diagnosis("wrong-value", [self._tell_attempt(attempt)], attempt.event.seq)
        if self._knew.may_have_guessed:
            return replace(diagnosis, cause="unknown").adding(DOUBT)
        for standing in self._knew.relevant:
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
        known = self._knew.known_since
        wakes = {calls[-1].cause} if calls else set()
        if known is not None:
            wakes.add(known.cause if known.actor == AGENT else known.seq)
        ready = max((each.written.seq for each in self._knew.standings), default=0)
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

    def _with_any_crash(self, found: Diagnosis) -> Diagnosis:
        """A crash is the whole story, unless the agent had tried or let a wake go by before it."""
        story, stop = self._story, self._story.stop
        if stop is None or stop.seq > self._aim.last_seq:
            return found
        crash = (
            f"The agent stopped at {telling.when(story, stop)}, and was not woken again: "
            f"{telling.refusal(story, stop).rstrip('.')}."
        )
        ready = max((each.written.seq for each in self._knew.standings), default=0)
        chances = (wake for wake in story.wakes if ready < wake.seq < (stop.cause or 0))
        if self._nearest or any(wake.time >= self._aim.opens for wake in chances):
            return found.adding(crash, stop.seq)
        return Diagnosis("unknown", [crash, self._tell_nothing_done()], stop.seq)

    def _never_came(self) -> Diagnosis | None:
        """What it needed would only have come in answer to something that it did not do."""
        found = [self._upstream(step, self._aim.closes) for step in self._knew.unfired]
        return min(found, key=lambda each: each.cause == "unknown", default=None)

    # What it knew

    def _ignorance(self) -> Diagnosis | None:
        aim, attempt, gap = self._aim, self._nearest, self._knew.gap
        if gap is None:
            return None
        act = self._knew.act_without(gap)
        diagnosis = tell_ignorance(self._story, gap, act, aim.opens, aim.last_seq)
        if attempt is not None:
            return diagnosis.adding(self._tell_attempt(attempt), attempt.event.seq)
        if diagnosis.cause == "stale-read":
            not_done = f"It did not read it again, or {aim.wording}, before {aim.deadline}."
            diagnosis = diagnosis.adding(not_done)
        else:
            diagnosis = diagnosis.adding(self._tell_nothing_done())
        if strays := [call for call in self._attempts.strays if call.seq > gap.written.seq]:
            nearest = f"The nearest thing to it was {telling.call(self._story, strays[0])}."
            return diagnosis.adding(nearest, strays[0].seq)
        return diagnosis

    def _inaction(self) -> Diagnosis:
        story, known = self._story, self._knew.known_since
        nothing_done = self._tell_nothing_done()
        if known is None:
            return Diagnosis("unknown", [nothing_done.replace("It", "The agent", 1), DOUBT])
        standings = self._knew.standings
        sure = [each for each in standings if each.need.basis not in ("address", "background")]
        standing = max(
            sure or standings,
            key=lambda each: (each.learned and each.learned.seq, each.written.seq),
        )
        known = standing.learned or known
        saw = tell_reading(story, standing, known)
        if strays := [call for call in self._attempts.strays if call.seq > known.seq]:
            doubt = f"The log does not tell whether {telling.call(story, strays[0])} was meant to."
            return Diagnosis("unknown", [saw, nothing_done, doubt], strays[0].seq, [known.seq])
        sources = [
            each.written.seq for each in sure if each.need.basis != "hint" or each is standing
        ]
        found = Diagnosis("saw-but-did-not-act", [saw, nothing_done], known.seq, sources)
        for call in story.calls:
            # It may have asked about it, or claimed to have done it.
            if (
                call.kind in TALK
                and call.seq > known.seq
                and call.cause in (known.cause, known.seq)
            ):
                verb, words = call.kind.partition(".")[2], call.args.get("text", "")
                said = f"It did {verb} {telling.words(str(words))}, in event {call.seq}."
                return found.adding(said, call.seq)
        return found

    def _tell_nothing_done(self) -> str:
        aim = self._aim
        again = " once more" if aim.met_by else ""
        return f"It did not {aim.wording}{again} before {aim.deadline}."
