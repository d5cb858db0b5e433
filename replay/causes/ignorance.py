"""Telling that the agent did not know something: it never read it, or not since it changed."""

from worldsim.kernel.events import SEED, StoredEvent
from worldsim.replay.causes import telling
from worldsim.replay.causes.diagnosis import Diagnosis
from worldsim.replay.causes.needs import named_need
from worldsim.replay.causes.standing import Scene, Standing, Standings
from worldsim.replay.causes.story import Story
from worldsim.scenario.plan import TELL

_SOURCES = {"evidence": "The check depends on", "value": "What the check wants was in"}


def tell_ignorance(
    story: Story, standing: Standing, act: StoredEvent | None, opens: int, last_seq: int
) -> Diagnosis:
    """`act` is the call that it made without knowing, if it made one."""
    faulted = standing.faulted
    if faulted is not None and (act is None or faulted.seq < act.seq):
        return _lost_read(story, standing, faulted)
    if standing.earlier is not None:
        diagnosis = tell_stale_read(story, standing, standing.earlier)
    else:
        diagnosis = _never_looked(story, standing, opens, last_seq)
    return diagnosis if act is None else diagnosis.decided_by(act.seq)


def unread_evidence(
    story: Story, evidence: tuple[str, ...], upto: int, act: StoredEvent | None = None
) -> Diagnosis | None:
    """The first of a check's evidence that was there by the event `upto`, and had not been read."""
    scene = Scene(
        story, [], story.frame.start, upto, story.log.time_of(upto), is_any_change_news=True
    )
    for need in (named_need(story, step) for step in evidence):
        if need.event is not None and need.event.seq <= upto:
            standing = Standings(scene).of(need)
            if standing.learned is None and not standing.is_doubtful:
                return tell_ignorance(story, standing, act, story.frame.start, upto)
    return None


def unless_ignorant(story: Story, found: Diagnosis, evidence: tuple[str, ...]) -> Diagnosis:
    """A forbidden action is put down to the check's evidence, if that had gone unread."""
    if found.cause != "forbidden-action" or found.decisive is None:
        return found
    act = story.log.event(found.decisive)
    unread = unread_evidence(story, evidence, act.seq - 1, act)
    return found if unread is None else unread.adding(found.sentences[0], act.seq)


def tell_stale_read(story: Story, standing: Standing, read: StoredEvent) -> Diagnosis:
    key, change = standing.need.key, standing.written
    assert key is not None
    new = story.record(key, change.seq)
    what = "changed it" if new else "deleted it"
    manner = "silently" if change.silent else "with a notice" if _was_announced(story, key) else ""
    details = telling.difference(story, key[0], standing.old, new) if new else ""
    happening = " ".join(filter(None, [telling.who(story, change.actor), what, manner]))
    sentences = [
        f"The agent last saw {telling.record(story, key, change.seq)} "
        f"at {telling.when(story, read)}.",
        f"At {telling.when(story, change)}, {happening}{details and f': {details}'}.",
    ]
    return Diagnosis("stale-read", sentences, change.seq, [read.seq])


def tell_reading(story: Story, standing: Standing, read: StoredEvent) -> str:
    written, key = standing.written, standing.source or standing.need.key
    if written.kind == TELL or key is None:
        words = f"{telling.persona(story)}'s words {telling.words(written.args['text'])}"
        return f"The agent was given {words} at {telling.when(story, read)}."
    what = telling.record(story, key, written.seq)
    if standing.is_gone:
        return f"The agent's {telling.call(story, read)} showed that {what} was gone."
    return f"The agent read {what}, in {telling.call(story, read)}."


def _was_announced(story: Story, key: tuple[str, str]) -> bool:
    return not story.plan.services.collections[key[0]].quiet


def _never_looked(story: Story, standing: Standing, opens: int, last_seq: int) -> Diagnosis:
    written, glimpse = standing.written, standing.glimpse
    sentences = [f"{_whereabouts(story, standing)}."]
    if glimpse is not None:
        sentences.append(f"The agent saw only its beginning, in {telling.call(story, glimpse)}.")
        return Diagnosis("never-looked", sentences, glimpse.seq, [written.seq])
    verb = "had not read" if standing.learned else "never read"
    sentences.append(f"The agent {verb} {'it' if standing.need.among == 1 else 'any of them'}.")
    wake = story.wake_after(max(written.seq, story.log.count_before(opens)))
    if wake is None or wake.seq > last_seq:
        if standing.learned is None:
            sentences.append("It did not wake in time, and had set no timer that would wake it.")
        return Diagnosis("never-looked", sentences, written.seq)
    return Diagnosis("never-looked", sentences, wake.seq, [written.seq])


def _lost_read(story: Story, standing: Standing, read: StoredEvent) -> Diagnosis:
    sentences = [
        f"{_whereabouts(story, standing)}.",
        f"The agent's {telling.call(story, read)} would have shown it, but met an injected fault "
        f"({telling.refusal(story, read)}), and it did not look again in time.",
    ]
    return Diagnosis("unrecovered-fault", sentences, read.seq, [standing.written.seq])


def _whereabouts(story: Story, standing: Standing) -> str:
    need, written = standing.need, standing.written
    assert need.key is not None
    source = _SOURCES.get(need.basis, "The solution reads")
    if need.among > 1:
        source = f"Just before it acts, the solution reads {need.among} records, such as"
    origin = f"from {telling.who(story, written.actor)} at {telling.when(story, written)}"
    if standing.is_gone:
        origin = (
            f"which {telling.who(story, written.actor)} deleted at {telling.when(story, written)}"
        )
    elif written.kind == SEED:
        origin = f"there from the start (event {written.seq})"
    return f"{source} {telling.record(story, need.key, written.seq)}, {origin}"
