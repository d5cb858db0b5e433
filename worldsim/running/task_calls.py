"""How a task's code reaches the world. Its writes are recorded inputs; its reads leave no trace."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from worldsim.actions.calls import as_json, perform
from worldsim.actions.context import Context, Stage
from worldsim.errors import Refusal
from worldsim.kernel.events import PERSONA, StoredEvent, plain
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.kernel.store import blob_hash
from worldsim.scenario.code import CodeFailed
from worldsim.scenario.plan import Plan

if TYPE_CHECKING:
    from worldsim.running.session import Session

# Does the outside work of a recorded action, such as a shell command.
Recorder = Callable[[], Any]
# Given a system prompt, a prompt and images as data URLs: the judge's reply, if there is a judge.
Consult = Callable[[str, str, list[str]], str | None]


class Calls:
    """The world at one position, which cannot be changed: all that a checker gets."""

    may_write = False

    def __init__(self, plan: Plan, log: Log, now: int, consult: Consult | None = None) -> None:
        self.plan = plan
        self.consult: Consult = consult or (lambda *_: None)
        self.now = now
        self.fault: Exception | None = None  # Ours, which the task's code may have swallowed.
        self._log = log

    def state(self) -> State:
        return State(self._log)

    def read(self, action: str, actor: str = PERSONA, /, **args: Any) -> Any:
        """Raises Refusal."""
        plan = self.plan
        with self.guarded():
            stage = Stage(plan.setting, plan.services, self.state)
            context = Context(stage, actor, self.now, "task")
            outcome = perform(plan.services.actions[action], context, as_json(args))
        if outcome.refusal is not None:
            raise outcome.refusal
        return plain(outcome.result)

    def write(self, action: str, actor: str = PERSONA, /, **args: Any) -> Any:
        """Raises Refusal."""
        with self.guarded():
            return self._write(action, actor, as_json(args), None)

    def record(self, action: str, recorder: Recorder, /, **args: Any) -> Any:
        """As `write`, for a recorded action. `recorder` is not called if the log has the answer."""
        with self.guarded():
            return self._write(action, PERSONA, as_json(args), recorder)

    def file(self, name: str, content: bytes) -> dict[str, str]:
        """An argument that stands for these bytes."""
        return {"name": name, "blob": blob_hash(content)}

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except Refusal:
            raise
        except Exception as fault:
            self.fault = self.fault or fault
            raise

    def _write(
        self, action: str, actor: str, args: dict[str, Any], recorder: Recorder | None
    ) -> Any:
        raise Refusal("forbidden", f"a checker cannot change the world, as {action} would")


class StepCalls(Calls):
    """A step's calls. Those that the log holds get their answers from it, and are not made again.

    So code that is run once more rebuilds what it kept in memory, and goes on where it stood.
    """

    may_write = True

    def __init__(
        self,
        plan: Plan,
        log: Log,
        now: int,
        label: str,
        logged: Iterable[StoredEvent],
        session: "Session | None" = None,
    ) -> None:
        """`log` ends before the step's own event. Only with a session can calls be added."""
        super().__init__(plan, log, now)
        self._label = label
        self._logged = deque(logged)
        self._session = session

    def state(self) -> State:
        if self._logged:
            return State(self._log.upto(self._logged[0].seq - 1))
        return super().state() if self._session is None else self._session.writer.state()

    def file(self, name: str, content: bytes) -> dict[str, str]:
        if self._session is not None:
            self._session.writer.store.put_blob(content)
        return super().file(name, content)

    def check_all_made(self) -> None:
        if self._logged:
            raise self._strayed("no more calls")

    def _write(
        self, action: str, actor: str, args: dict[str, Any], recorder: Recorder | None
    ) -> Any:
        if self._logged and self._logged[0].asked.kind == action:
            event = self._logged.popleft()
            if event.error is not None:
                message = self._log.aside(event.seq).get("message", "")
                raise Refusal(event.error.code, message, event.error.field)
            return event.asked.result
        if self._logged or self._session is None:
            raise self._strayed(action)
        recording = None if recorder is None else recorder()
        outcome = self._session.act_for_task(self._label, actor, action, args, recording)
        if outcome.refusal is not None:
            raise outcome.refusal
        return plain(outcome.result)

    def _strayed(self, call: str) -> CodeFailed:
        logged = self._logged[0].asked.kind if self._logged else "no more calls"
        return CodeFailed(f"run again, {self._label} made {call} where the log has {logged}")
