"""The tool `Bash`, on the laptop."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from worldsim import Context, Refusal, limits
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import NUMBER, Route
from worldsim.services.shell import check_command


@dataclass(frozen=True, kw_only=True)
class Shell(Route):
    def command(self, given: Values) -> Values | None:
        """The arguments of `shell.run`, unless the call is bound to be refused."""
        with suppress(Refusal, ValueError):
            args = _arguments(self.parse(given))
            check_command(args["command"])
            return args
        return None

    def answer(self, ctx: Context, request: Values) -> Any:
        done = ctx.relay(self.action, **_arguments(request))
        stopped = (
            f"\nThe command was stopped at its limit of {done['limit']}." if done["limit"] else ""
        )
        return {
            "exit_code": done["status"],
            "stdout": done["stdout"],
            "stderr": done["stderr"] + stopped,
        }


def _arguments(request: Values) -> Values:
    args = {"command": request["command"]}
    milliseconds = request["timeout"]
    seconds = request["timeout_seconds"] if milliseconds is None else milliseconds // 1000
    if seconds is not None:
        args["timeout"] = max(1, min(seconds, limits.LONGEST_COMMAND_SECONDS))
    return args


PATH = "/sandbox/exec"
ROUTES: dict[str, Route] = {
    PATH: Shell(
        action="shell.run", takes={"command": str, "timeout": NUMBER, "timeout_seconds": NUMBER}
    )
}
TOOL = {
    "name": "Bash",
    "description": (
        "Run a bash command on the laptop. Each command starts afresh in /workspace, and only the "
        "files there last. There is no internet."
    ),
    "parameters": {
        "type": "object",
        "properties": {
            "command": {"type": "string"},
            "timeout": {"type": "integer", "description": "In milliseconds"},
        },
        "required": ["command"],
    },
    "route": PATH,
}
