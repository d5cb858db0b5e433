"""The tool loop. Each step writes to the log, and the log alone says which step is next."""

from typing import Any

import msgspec

from worldsim.adapters.models.briefing import LOAD_TOOL, brief
from worldsim.adapters.models.conversation import CLOSING, Conversation
from worldsim.adapters.models.messages import Call
from worldsim.adapters.models.provider import Completion, Provider, TooSlow
from worldsim.adapters.models.window import LEAST_ROOM, Window, briefing_tokens
from worldsim.errors import AgentFailed, Refusal, shorten, unknown
from worldsim.kernel.events import WAIT
from worldsim.kernel.store import blob_hash
from worldsim.running.seat import WAIT_NAMES, Seat


class Loop:
    def __init__(self, seat: Seat, provider: Provider, timeout: float | None) -> None:
        self._seat = seat
        self._session = session = seat.session
        self._provider = provider
        self._options = provider.model.options
        self._timeout = timeout
        self._seconds_this_wake = 0.0
        on_demand = self._options.tools == "on-demand"
        plan = session.plan
        self._briefing = brief(plan.services, plan.setting, session.instructions, on_demand)
        self._conversation = Conversation(session.frame)
        self._window: Window | None = None

    def play(self) -> None:
        if not self._seat.take_over():
            return
        try:
            while not self._seat.is_over:
                self._session.writer.commit()
                self._conversation.catch_up(self._session.writer.state().log)
                self._step()
        except AgentFailed as failure:
            self._session.stop_agent(failure.code, str(failure))

    def _step(self) -> None:
        conversation = self._conversation
        if conversation.next_call is not None:
            self._make(conversation.next_call)
        elif conversation.unsaid:
            self._seat.call("assistant.say", {"text": conversation.unsaid}, CLOSING)
        elif conversation.has_closed:
            self._sleep(None)
        else:
            self._check_limits()
            self._record_briefing()
            self._record(self._ask())

    # Calls

    def _make(self, call: Call) -> None:
        is_wait = call.name in WAIT_NAMES
        try:
            args = call.parse()
            until = self._seat.read_wait(args) if is_wait else None
        except Refusal as refusal:
            self._seat.refuse(WAIT if is_wait else call.name, {}, refusal, call.id)
            return
        if is_wait:
            self._sleep(until)
        elif call.name == LOAD_TOOL["name"]:
            self._load(args.get("names"))
        else:
            self._seat.call(call.name, args, call.id)

    def _sleep(self, until: int | None) -> None:
        self._seconds_this_wake = 0.0
        self._seat.wait(until)

    def _load(self, names: Any) -> None:
        known = [tool["name"] for tool in self._briefing.tools]
        wanted = [str(name).replace(".", "_") for name in names] if isinstance(names, list) else []
        problems = [unknown("tool", name, known) for name in wanted if name not in known]
        note: dict[str, Any] = {"summary": f"loaded {', '.join(wanted)}", "tools_loaded": wanted}
        if problems or not wanted:
            problem = problems[0] if problems else "`names` is a list of the tools to load"
            note = {"summary": f"loaded nothing: {problem}", "tools_loaded": [], "problem": problem}
        self._session.note(note)

    # The model

    def _check_limits(self) -> None:
        turns, tokens = self._options.max_turns, self._options.total_tokens
        if self._conversation.turns >= turns:
            message = f"The model was not done after max_turns={turns} replies in one wake."
            raise AgentFailed("out_of_turns", message)
        if tokens is not None and self._conversation.tokens >= tokens:
            raise AgentFailed("out_of_tokens", f"The model used up total_tokens={tokens}.")

    def _out_of_time(self) -> AgentFailed:
        return AgentFailed("timeout", f"The model took over {self._timeout:g} s for one wake.")

    def _record_briefing(self) -> None:
        """Once, and again only where a fork changes it. As a blob, all trials share it."""
        if self._briefing != self._conversation.briefing:
            content = msgspec.json.encode(self._briefing)
            summary = f"was given its instructions and {len(self._briefing.tools)} tools"
            self._session.note(
                {"summary": summary, "briefing": blob_hash(content)}, blobs=[content]
            )
            self._session.writer.commit()

    def _ask(self) -> Completion:
        system = self._briefing.system
        tools = self._briefing.tools_with(self._conversation.loaded)
        room = max(self._options.context - briefing_tokens(system, tools), LEAST_ROOM)
        if self._window is None or self._window.room != room:
            self._window = Window(room, shows_images=self._options.images == "on")
        messages = self._window.over(self._conversation.messages)
        seconds = None if self._timeout is None else self._timeout - self._seconds_this_wake
        if seconds is not None and seconds <= 0:
            raise self._out_of_time()
        try:
            completion = self._provider.complete(system, messages, tools, seconds)
        except TooSlow:
            raise self._out_of_time() from None
        self._seconds_this_wake += self._provider.seconds
        return completion

    def _record(self, completion: Completion) -> None:
        """What the model wrote is hashed. What its provider adds, new each time, stays aside."""
        names = ", ".join(name for name, _ in completion.calls)
        said = [shorten(completion.text, 60), names and f"calls {shorten(names, 60)}"]
        note: dict[str, Any] = {
            "summary": " — ".join(filter(None, said)) or "has nothing to say",
            "reply": completion.text,
            "calls": [{"name": name, "arguments": written} for name, written in completion.calls],
        }
        aside = {
            "model": self._provider.model.label,
            "usage": completion.usage,
            "seconds": round(self._provider.seconds, 3),
            "private": completion.private,
        }
        if completion.is_cut_off:  # Half a message or half a call must not be acted on.
            self._session.note(note | {"cut_off": True}, aside)
            raise AgentFailed("out_of_tokens", "The model's reply was cut off at its token limit.")
        self._session.note(note, aside)
        if self._timeout is not None and self._seconds_this_wake >= self._timeout:
            raise self._out_of_time()  # A server that trickles its answer meets no read timeout.
