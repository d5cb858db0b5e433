"""What a person makes of an event: whether it is for them, what they will answer, and when."""

from collections.abc import Iterator
from typing import Any

import msgspec

from worldsim.kernel.events import Change, StoredEvent, plain
from worldsim.scenario.patterns import BoundPattern
from worldsim.scenario.people import MAIL, MESSENGER, QUESTIONS, Responder, Saying, folded
from worldsim.scenario.scope import Scope


class Hearing:
    """Works on one event before it is written, so the state is still the one before it."""

    def __init__(self, responder: Responder, person: str, scope: Scope, event: StoredEvent) -> None:
        self._responder = responder
        self._setting = scope.setting.seen_by(responder.collection)
        self._address = self._setting.acts_for(person)
        self._scope = scope
        self._event = event

    def heard(self) -> Iterator[tuple[Change, list[Saying]]]:
        """Each record that gets an answer, with what the answer is made of."""
        for change in self._event.changes:
            if change.collection == self._responder.collection and change.record is not None:
                record = plain(change.record)
                if self._is_for_them(change, record):
                    sayings = self._choose(change, record)
                    if sayings is not None:
                        yield change, sayings

    def answer_time(self, sayings: list[Saying], *key: object) -> int:
        """They read it within their hours, take their time, and answer within their hours."""
        responder = self._responder
        delays = [saying.delay for saying in sayings] or [responder.delay]
        delay = max(each.draw(self._scope.setting.seed, *key) for each in delays)
        return responder.hours.next_open(responder.hours.next_open(self._event.time) + delay)

    def _is_for_them(self, change: Change, record: dict[str, Any]) -> bool:
        address = self._address
        if self._responder.kind == QUESTIONS:
            return record["kind"] in (("ask", "say") if self._responder.rounds else ("ask",))
        if self._responder.kind == MAIL:
            is_announcement = self._setting.as_defined(self._event.kind).startswith("calendar.")
            is_theirs = address in record["recipients"] and record["sender"] != address
            return is_theirs and not is_announcement
        if self._responder.kind == MESSENGER:
            return change.op == "create" and address in record["recipients"]
        own_doing = self._setting.acts_for(self._event.actor) == address
        if own_doing or address == record["organizer"] or address not in record["attendees"]:
            return False
        stored = self._scope.state().get(change.collection, change.id)
        return stored is None or not is_same_invitation(
            msgspec.json.decode(stored), record, address
        )

    def _choose(self, change: Change, record: dict[str, Any]) -> list[Saying] | None:
        """The first rule and every fact that fit, or else the fallback. None is silence."""
        responder, text = self._responder, folded(_own_words(record))
        facts = [fact for fact in responder.facts if self._fits(fact, change, text)]
        asked = [fact for fact in facts if not is_left_to_the_model(fact)]
        rule = next((rule for rule in responder.rules if self._fits(rule, change, text)), None)
        if rule is not None:
            return [rule, *asked] if rule.words or rule.response else [rule]
        if self._is_only_copied(record) and not asked:
            return None
        if facts or responder.model:
            return facts
        return None if responder.fallback is None else [responder.fallback]

    def _is_only_copied(self, record: dict[str, Any]) -> bool:
        if self._responder.kind == MESSENGER:
            return bool(record["group"]) and self._address not in record["mentions"]
        return self._responder.kind == MAIL and self._address not in record["to"]

    def _fits(self, saying: Saying, change: Change, text: str) -> bool:
        progress = self._scope.progress(saying.label)
        if progress is not None and progress.armed == saying.times:
            return False
        if saying.about is not None and not saying.about.search(text):
            return False
        matches = BoundPattern(saying.pattern, self._scope).matches(self._event)
        return any(match.change is change for match in matches)


def is_left_to_the_model(fact: Saying) -> bool:
    """Whether no words or matchers say what counts as asking for it."""
    return fact.about is None and not fact.pattern.fields


def is_same_invitation(one: dict[str, Any], other: dict[str, Any], address: str) -> bool:
    """An answer holds until the event moves, or the person is dropped from it."""
    is_invited = address in one["attendees"] and address in other["attendees"]
    return is_invited and (one["start"], one["end"]) == (other["start"], other["end"])


def _own_words(record: dict[str, Any]) -> str:
    """A reply's inherited subject and its quotations ask nothing anew."""
    subject = record.get("subject", "")
    if record.get("reply_to") and subject.lower().startswith("re:"):
        subject = ""
    lines = (record.get("body") or record.get("text") or "").splitlines()
    return "\n".join([subject, *(line for line in lines if not line.lstrip().startswith(">"))])
