"""A person's answer, put into words when it is due."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import msgspec

from worldsim.actions.context import Context
from worldsim.kernel.events import plain
from worldsim.running import acting
from worldsim.running.hearing import is_left_to_the_model, is_same_invitation
from worldsim.scenario.people import INVITATIONS, MAIL, MESSENGER, Responder, Saying
from worldsim.scenario.progress import Pending
from worldsim.scenario.scope import TRIGGER, Scope

# Given `PROVIDER/NAME`, a system prompt and a prompt, returns a model's text.
AskModel = Callable[[str, str, str], str]


@dataclass
class Answer:
    args: dict[str, Any] | None  # None if the person says nothing after all.
    said: list[Saying] = field(default_factory=list)
    model_text: str | None = None


def compose(
    responder: Responder, pending: Pending, scope: Scope, context: Context, ask: AskModel
) -> Answer:
    """`context` is the person's own, so it shows only what they could see. Raises Unresolved."""
    context.enter(responder.collection)
    sayings = responder.sayings(pending.sayings or ())
    if responder.kind == INVITATIONS:
        return _respond(responder.collection, sayings[0], pending, scope, context)
    if responder.kind == MESSENGER and not _is_still_there(scope, context):
        return Answer(None)
    words = {saying.title: _words(saying, scope) for saying in sayings}
    if responder.model is None or any(saying in responder.rules for saying in sayings):
        return Answer(_addressed(responder, "\n\n".join(words.values()), scope), sayings)
    system = acting.brief(responder, context, words)
    written = ask(responder.model, system, acting.conversation(responder, context, scope))
    written = written.encode(errors="replace").decode()
    text, named = acting.read_answer(written)
    if not text:
        return Answer(None, [], written)
    said = [
        fact
        for fact in sayings
        if (not is_left_to_the_model(fact) if named is None else fact.title.casefold() in named)
    ]
    return Answer(_addressed(responder, text, scope), said, written)


def _is_still_there(scope: Scope, context: Context) -> bool:
    """A message may be recalled before they answer it, or they may have left its chat."""
    from worldsim.services.messenger.records import Chat, Message  # Loaded only where it is used.

    message = context.get(Message, scope.field(TRIGGER, "id"))
    return not message.recalled and context.find(Chat, message.chat) is not None


def _words(saying: Saying, scope: Scope) -> str:
    return "" if saying.words is None else str(saying.words.resolve(scope))


def _addressed(responder: Responder, text: str, scope: Scope) -> dict[str, Any]:
    if responder.kind == MESSENGER:
        chat, message = scope.field(TRIGGER, "chat"), scope.field(TRIGGER, "id")
        return {"chat": chat, "reply_to": message, "text": text}
    if responder.kind != MAIL:
        return {"text": text}
    sender, message = scope.field(TRIGGER, "sender"), scope.field(TRIGGER, "id")
    return {"to": [sender], "reply_to": message, "body": text}


def _respond(events: str, rule: Saying, pending: Pending, scope: Scope, context: Context) -> Answer:
    state, key = scope.state(), scope.field(TRIGGER, "id")
    changes = state.log.event(pending.trigger.seq).changes
    invited = next(c.record for c in changes if (c.collection, c.id) == (events, key))
    current = state.get(events, key)
    if not current or not is_same_invitation(invited, msgspec.json.decode(current), context.person):
        return Answer(None)
    if rule.if_busy is not None and _is_busy(invited, context):
        return Answer({"id": key, "response": rule.if_busy}, [rule])
    return Answer({"id": key, "response": rule.response, "comment": _words(rule, scope)}, [rule])


def _is_busy(invited: dict[str, Any], context: Context) -> bool:
    """Whether something that they organize or have agreed to overlaps the event."""
    listed = context.call("calendar.list_events", start=invited["start"], end=invited["end"])
    return any(
        other["busy"]
        and invited["id"] not in (other["id"], other.get("series"))
        and other["responses"].get(context.person, "accepted") in ("accepted", "tentative")
        for other in plain(listed)["items"]
    )
