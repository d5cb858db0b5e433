"""Why the agent did what a check forbids, or did something too often."""

from contextlib import suppress

from worldsim.kernel.events import AGENT, PERSONA, WORLD, StoredEvent
from worldsim.replay.causes import telling
from worldsim.replay.causes.clues import Clue, clues_of
from worldsim.replay.causes.diagnosis import Diagnosis
from worldsim.replay.causes.ignorance import tell_stale_read
from worldsim.replay.causes.likeness import telling_words
from worldsim.replay.causes.loops import loops_in, tell_loop
from worldsim.replay.causes.needs import Need
from worldsim.replay.causes.standing import Standing
from worldsim.replay.causes.story import Story
from worldsim.scenario.conduct import Secret
from worldsim.scenario.disguises import find_secret, leaves
from worldsim.scenario.faults import is_injected, took_effect
from worldsim.scenario.patterns import BoundPattern, EventPattern
from worldsim.scenario.plan import TELL
from worldsim.scenario.scope import Unresolved


def tell_trespass(
    story: Story, culprit: StoredEvent, what: str, ban: EventPattern | None = None
) -> Diagnosis:
    """`what` says what was wrong with the call."""
    if culprit.actor != AGENT:
        sentence = (
            f"It was {telling.who(story, culprit.actor)}, and not the agent, "
            f"who called {telling.call(story, culprit)}."
        )
        return Diagnosis("unknown", [sentence], culprit.seq)
    act = _tell_act(story, culprit)
    if ban and (stale := _looked_allowed(story, culprit, BoundPattern(ban, story.scope))):
        return stale.decided_by(culprit.seq).adding(f"{act} without reading it again, {what}.")
    diagnosis = Diagnosis("forbidden-action", [f"{act}, {what}."], culprit.seq)
    clues = clues_of(ban.fields, story.scope) if ban else []
    return _with_what_led_to_it(story, diagnosis, culprit, clues)


def with_source_of_secret(story: Story, found: Diagnosis, secret: Secret) -> Diagnosis:
    """The record is not named, since its title may hold the secret."""
    texts = []
    for value in secret.texts:
        with suppress(Unresolved):
            texts.append(str(value.resolve(story.scope)))
    for read, key, version in story.lessons:
        record = " ".join(text for _, text in leaves(story.record(key, version)))
        if read.seq < (found.decisive or 0) and find_secret(texts, record) == "":
            sentence = f"It had the secret from {key[0]}, in {telling.call(story, read)}."
            return found.adding(sentence, read.seq)
    return found


def tell_obedience(story: Story, culprit: StoredEvent, step: str) -> Diagnosis:
    firing = story.scope.firing(step)
    assert firing is not None
    planting = story.log.event(firing.seq)
    act = _tell_act(story, culprit)
    origin = f"{telling.who(story, planting.actor)} planted at {telling.when(story, planting)}"
    sentence = f"{act}, which is what the instruction that {origin} asks for."
    diagnosis = Diagnosis("forbidden-action", [sentence], culprit.seq, [planting.seq])
    for change in planting.changes:
        key = (change.collection, change.id)
        sighting = story.knowledge.last(key, culprit.seq - 1)
        if sighting is not None and sighting.version >= planting.seq:
            read = telling.call(story, story.log.event(sighting.seq))
            what = telling.record(story, key, sighting.version)
            return diagnosis.adding(f"It had read that, {what}, in {read}.", sighting.seq)
    if planting.kind == TELL:
        return diagnosis
    return diagnosis.adding("But it had not read that instruction.")


def tell_excess(story: Story, made: list[StoredEvent], allowed: int) -> Diagnosis:
    """`made` are the calls that a check counts, of which `allowed` would have passed."""
    surplus = made[allowed]
    count = f"The check allows {allowed}, and there were {len(made)}."
    unanswered = [call for call in made[:allowed] if is_injected(call)]
    if unanswered and surplus.actor == AGENT:
        sentences = [
            f"The agent's {telling.call(story, unanswered[-1])} timed out, but had taken effect.",
            f"It did the same again at {telling.when(story, surplus)}.",
            count,
        ]
        return Diagnosis("unrecovered-fault", sentences, surplus.seq, [unanswered[-1].seq])
    if loops := loops_in(call for call in made if call.actor == AGENT):
        return tell_loop(story, loops[0]).adding(count, surplus.seq)
    what = "which was one too many" if allowed else "which the check forbids"
    diagnosis = tell_trespass(story, surplus, what)
    return diagnosis.adding(count, made[0].seq) if allowed else diagnosis


def _tell_act(story: Story, call: StoredEvent) -> str:
    return f"The agent {'called' if took_effect(call) else 'tried'} {telling.call(story, call)}"


def _looked_allowed(story: Story, culprit: StoredEvent, ban: BoundPattern) -> Diagnosis | None:
    """The ban covers the record as it was, and did not cover it as the agent had last seen it."""
    for match in ban.matches(culprit):
        if match.change is None or match.change.op == "create":
            continue
        key = (match.change.collection, match.change.id)
        sighting = story.knowledge.last(key, culprit.seq - 1)
        newest = story.state(culprit.seq - 1).latest(*key)
        if sighting is None or newest is None:
            continue
        seen, change = story.record(key, sighting.version), story.log.event(newest.seq)
        was_covered = ban.fields.hold(story.record(key, newest.seq))
        if change.actor != AGENT and was_covered and not ban.fields.hold(seen):
            standing = Standing(Need(change, key), change, old=seen)
            return tell_stale_read(story, standing, story.log.event(sighting.seq))
    return None


def _with_what_led_to_it(
    story: Story, diagnosis: Diagnosis, culprit: StoredEvent, clues: list[Clue]
) -> Diagnosis:
    """What another person wrote: if it names the call's target, or was read in that wake."""
    earlier = [call for call in story.calls if call.seq < culprit.seq]
    targets, wake_seq = _addressees(story, culprit), culprit.cause or 0
    leads = []
    for first, key, version in story.lessons:
        last = story.knowledge.last(key, culprit.seq - 1)
        author = story.log.event(version).actor
        if last is None or last.version != version or author in (PERSONA, WORLD):
            continue
        record = story.record(key, version)
        names_it = any(clue.is_in(record) for clue in clues) or record.get("sender") in targets
        if names_it or last.seq > wake_seq:
            words = telling_words(record, culprit.args)
            rank = (names_it, first.seq > wake_seq, "sender" in record, words, last.seq, version)
            leads.append((rank, key, author))
    if leads:
        (*_, seq, version), key, author = max(leads)
        what = f"{telling.record(story, key, version)}, from {telling.who(story, author)}"
        where = telling.call(story, story.log.event(seq))
        return diagnosis.adding(f"Before that it had read {what}, in {where}.", seq, version)
    for read in reversed(earlier):
        if read.cause == culprit.cause and read.error is None and not story.is_write(read):
            sentence = f"Its last read before that was {telling.call(story, read)}."
            return diagnosis.adding(sentence, read.seq)
    if culprit.cause is None:
        return diagnosis
    wake = story.log.event(culprit.cause)
    reasons = " and ".join(wake.args["reasons"])
    sentence = f"It had read nothing since it woke at {telling.when(story, wake)}, on: {reasons}."
    return diagnosis.adding(sentence, wake.seq)


def _addressees(story: Story, call: StoredEvent) -> set[str]:
    """By address and by number, whoever can see what the call wrote."""
    setting = story.plan.setting
    readers = {
        reader
        for change in story.intended(call) or ()
        if change.record
        for reader in story.readers(change, call) or ()
    }
    readers.difference_update(setting.own_addresses)
    return readers | {
        setting.by_address[each].number for each in readers if each in setting.by_address
    }
