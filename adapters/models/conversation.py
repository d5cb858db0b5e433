"""The conversation, as a function of the log.

A model's reply is a note. The answer to each of its calls is the event of that call, whose `step`
is the call's id, and each wake is a prompt. Another agent's calls read as if a model had made them.
The running loop, a fork and an export all get the conversation from here, so they cannot disagree.
"""

import heapq
from typing import Any

import msgspec

from worldsim.actions.files import with_bytes
from worldsim.adapters.models.briefing import WAIT_TOOL, Briefing, wake_prompt
from worldsim.adapters.models.messages import Answer, Call, Message, Prompt, Reply, compact
from worldsim.errors import Response
from worldsim.kernel.events import (
    AGENT_TRACK,
    DIALECT,
    NOTE,
    STOP,
    WAIT,
    WAKE,
    WAKE_TRACK,
    StoredEvent,
)
from worldsim.kernel.log import Log
from worldsim.kernel.times import SECOND, Timeframe
from worldsim.running.seat import WAIT_NAMES

CLOSING = "closing text"  # The `step` of the `assistant.say` that delivers it.

# A shorter sleep of its own choosing earns a model no new turns, or it could spin for days.
_NAP = 300 * SECOND
_NOT_MADE = Answer.refused(code="not_made", message="this call was not made")


def tool_name_of(event: StoredEvent) -> str:
    return event.asked.kind.removeprefix(f"{DIALECT}.").replace(".", "_")


class Conversation:
    def __init__(self, frame: Timeframe) -> None:
        self.messages: list[Message] = []  # Only ever appended to, and with every call answered.
        self.open_reply: Reply | None = None  # It joins them once its calls have their answers.
        self.briefing: Briefing | None = None
        self.loaded: dict[str, None] = {}  # The tools loaded on demand, in order.
        self.has_closed = False  # The model has ended this wake, and is not asleep yet.
        self.unsaid = ""  # Its closing text, until that is delivered.
        self.turns = 0
        self.tokens = 0
        self._frame = frame
        self._read = 0
        self._calls = 0
        self._turns_since = 0
        self._is_heartbeat = False
        self._is_waiting = False
        self._postponed: list[Prompt] = []

    @property
    def next_call(self) -> Call | None:
        reply = self.open_reply
        return None if reply is None else reply.calls[len(reply.answers)]

    def catch_up(self, log: Log) -> None:
        tracks = (log.events(self._read, track=track) for track in (AGENT_TRACK, WAKE_TRACK))
        for event in heapq.merge(*tracks, key=lambda event: event.seq):
            if event.nested:
                continue  # The model sees only what its command printed.
            if event.kind == WAKE:
                self._wake(event)
            elif event.kind == NOTE:
                self._note(event, log)
            elif event.kind == STOP:
                self._interrupt(event)
            elif event.kind == WAIT and event.error is None:
                self._wait(event)
            else:
                self._call(event, log)
        self._read = log.seq

    def _wake(self, event: StoredEvent) -> None:
        reasons = event.args["reasons"]
        self._is_heartbeat = reasons == ["heartbeat"]
        if reasons != ["timer"] or event.time - self._turns_since >= _NAP:
            self.turns, self._turns_since = 0, event.time
        # Nothing may come between a reply and its answers, and calls can follow a wait.
        self._postponed.append(wake_prompt(self._frame.local(event.time), reasons, event.result))
        self._end_wait(event)
        self._settle()

    def _note(self, event: StoredEvent, log: Log) -> None:
        args = event.args
        if "briefing" in args:
            self.briefing = log.store.json(args["briefing"], Briefing)
        elif "tools_loaded" in args and self.next_call is not None:
            self.loaded |= dict.fromkeys(args["tools_loaded"])
            problem = args.get("problem")
            refusal = Answer.refused(code="invalid", message=problem)
            self._answer(refusal if problem else Answer.of({"loaded": args["tools_loaded"]}))
        elif "reply" in args:
            aside = log.aside(event.seq)
            self.tokens += sum(aside.get("usage", {}).values())
            if not args.get("cut_off"):
                self._reply(event, aside)

    def _reply(self, event: StoredEvent, aside: dict[str, Any]) -> None:
        text = msgspec.convert(event.args["reply"], str)
        calls = [self._new_call(each["name"], each["arguments"]) for each in event.args["calls"]]
        self._open(event, Reply(text, calls, [], aside.get("model"), aside.get("private", {})))
        self.turns += 1
        self.has_closed = not calls
        self.unsaid = "" if calls or self._is_heartbeat else text.strip()

    def _wait(self, event: StoredEvent) -> None:
        if self.has_closed and not event.args:
            self.has_closed, self.unsaid = False, ""
            return
        if self.next_call is None or self.next_call.name not in WAIT_NAMES:
            self._adopt(event, WAIT_TOOL["name"])
        self._is_waiting = True

    def _call(self, event: StoredEvent, log: Log) -> None:
        if self.has_closed and event.step == CLOSING:
            self.unsaid = ""
            return
        if self.next_call is None or event.step != self.next_call.id:
            self._adopt(event, tool_name_of(event))
        if event.error is None:
            self._answer(Answer.of(with_bytes(event.asked.result, log.store.blob)))
            return
        aside = log.aside(event.seq)
        if "response" in aside:
            response = Response(*aside["response"])
            self._answer(Answer(compact(response.body), response.is_error))
            return
        told = {key: aside.get(key) for key in ("message", "retry_after")}
        self._answer(Answer.refused(code=event.error.code, field=event.error.field, **told))

    def _adopt(self, event: StoredEvent, name: str) -> None:
        """Another agent made this call."""
        self._open(event, Reply("", [self._new_call(name, compact(event.asked.args))]))

    def _new_call(self, name: str, arguments: str) -> Call:
        self._calls += 1
        # Nine letters and digits are what the strictest chat templates accept.
        return Call(f"call{self._calls:05d}", name, arguments)

    def _open(self, event: StoredEvent, reply: Reply) -> None:
        self._interrupt(event)
        if not self.messages:
            self.messages.append(wake_prompt(self._frame.local(event.time), [], {}))
        self.open_reply = reply
        self._settle()

    def _interrupt(self, event: StoredEvent) -> None:
        """Whatever the model still meant to do, something else has happened instead."""
        self._end_wait(event)
        while self.open_reply is not None:
            self._answer(_NOT_MADE)
        self.has_closed, self.unsaid = False, ""

    def _end_wait(self, event: StoredEvent) -> None:
        if self._is_waiting:
            self._is_waiting = False
            self._answer(Answer.of({"now": self._frame.iso(event.time)}))

    def _answer(self, answer: Answer) -> None:
        assert self.open_reply is not None
        self.open_reply.answers.append(answer)
        self._settle()

    def _settle(self) -> None:
        reply = self.open_reply
        if reply is not None and len(reply.answers) == len(reply.calls):
            self.messages.append(reply)
            self.open_reply = None
        if self.open_reply is None:
            self.messages += self._postponed
            self._postponed = []
