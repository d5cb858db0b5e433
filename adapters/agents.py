"""From an agent's name, such as `script:FILE`, or from a function, to a player."""

import importlib.util
import os
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from worldsim.actions.declared import DeclaredAction
from worldsim.adapters.models.cast import check_cast
from worldsim.adapters.models.options import without_address
from worldsim.adapters.shell.choosing import SHELL_RUN, check_shell, choose_shell, has_shell
from worldsim.errors import BadInput, unknown
from worldsim.running.scripted import play_script, stay_idle
from worldsim.running.seat import Seat
from worldsim.running.session import Session
from worldsim.running.turns import AgentFunction, call_at_each_wake
from worldsim.scenario.compile_script import load_script
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source

_FORMS = (
    "idle",
    "solution",
    "solution:NAME",
    "script:FILE",
    "python:FILE:NAME",
    "command:COMMAND",
    "model:PROVIDER/NAME",
)


class Player(NamedTuple):
    name: str
    play: Callable[[Seat], None]
    is_repeatable: bool = True  # Whether a lost run could be had again for nothing.
    is_isolated: bool = False  # Whether it runs in a sandbox, away from the answers.


Agent = str | AgentFunction | Player


def kind_of(agent: Agent) -> str:
    return agent.partition(":")[0] if isinstance(agent, str) else "python"


def is_scripted(agent: Agent) -> bool:
    return kind_of(agent) in ("idle", "solution", "script")


def ask_model(model: str, system: str, prompt: str, *images: str) -> str:
    """One question to a model, for a person whom it plays or for a judge. Images are data URLs."""
    from worldsim.adapters.models.questions import ask

    return ask(model, system, prompt, *images)


def equip(session: Session, trusted: bool) -> None:
    """Give a session what lies outside the engine."""
    session.ask_model = ask_model if trusted else None
    if has_shell(session.plan) and SHELL_RUN not in session.outside:
        from worldsim.adapters.shell.laptop import Laptop, Renamed

        laptop = session.outside[SHELL_RUN] = Laptop(choose_shell(session.plan))
        for action in session.plan.services.declared:
            if isinstance(action, DeclaredAction) and action.command is not None:
                session.outside[action.name] = Renamed(laptop, action.command)


def public_name(agent: str) -> str:
    """What may be shown and stored. A model's address and a command's words can hold a key."""
    kind, _, target = agent.partition(":")
    if kind == "model":
        return without_address(agent)
    if kind == "command":
        from worldsim.adapters.doors.command_line import CommandLine

        return CommandLine(target).agent_name
    return agent


def load_agent(agent: Agent, plan: Plan, timeout: float | None = None) -> Player:
    if plan.skipped:
        return Player("idle", stay_idle)
    check_cast(plan)  # Every run comes this way before its branch is made.
    check_shell(plan)
    if isinstance(agent, Player):
        return agent
    if not isinstance(agent, str):
        if not callable(agent):
            raise BadInput(f"an agent is a function of a turn, or one of {', '.join(_FORMS)}")
        name = getattr(agent, "__name__", type(agent).__name__)
        return Player(name, partial(call_at_each_wake, agent), is_repeatable=False)
    kind, _, target = agent.partition(":")
    if agent == "idle":
        return Player(agent, stay_idle)
    if kind == "solution":
        if (target or None) not in plan.solutions:
            alternatives = filter(None, plan.solutions)
            lack = unknown("alternative", target, alternatives) if target else "no `solution`"
            raise BadInput(f"{plan.source.name}: {lack}")
        return Player(agent, partial(play_script, plan.solutions[target or None]))
    if kind == "script" and target:
        script = load_script(Source.from_file(find_script(target)), plan.names)
        return Player(f"script:{Path(target).name}", partial(play_script, script))
    if kind == "python" and ":" in target:
        path, _, name = target.rpartition(":")
        play = partial(call_at_each_wake, _import_function(expanded(path), name))
        return Player(f"python:{Path(path).name}:{name}", play, is_repeatable=False)
    if kind == "model" and target:
        from worldsim.adapters.models.player import model_player

        return model_player(target, plan, timeout)
    if kind == "command" and target:
        from worldsim.adapters.doors.command import command_player

        return command_player(target, plan, timeout)
    if kind == "python" and target:
        raise BadInput(f"{agent!r} names no function; write {agent}:NAME")
    if agent.endswith((".yaml", ".yml", ".json", ".py")) and kind not in ("script", "python"):
        form = f"python:{agent}:NAME" if agent.endswith(".py") else f"script:{agent}"
        raise BadInput(f"unknown agent {agent!r}; did you mean {form!r}?")
    raise BadInput(unknown("agent", agent, _FORMS))


def expanded(text: str) -> Path:
    """A shell leaves the `~` after `script:` alone. Path.expanduser raises on an unknown user."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def find_script(name: str) -> Path:
    """A file, or else a bundled script."""
    path = expanded(name)
    folder = Path(str(files("worldsim.scenarios")), "scripts")
    bundled = {file.stem: file for file in folder.glob("*.yaml")}
    return path if path.is_file() else bundled.get(name, path)


def _import_function(path: Path, name: str) -> AgentFunction:
    spec = importlib.util.spec_from_file_location(f"worldsim_agent_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise BadInput(f"{path}: no such Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    folder = str(path.resolve().parent)
    if folder not in sys.path:
        sys.path.insert(0, folder)  # As when Python runs the file, its neighbours can be imported.
    try:
        spec.loader.exec_module(module)
    except SyntaxError as error:
        raise BadInput(f"{error.filename}:{error.lineno}: {error.msg}") from None
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename == spec.origin]
        raise BadInput(f"{path}{''.join(lines[-1:])}: importing it raised {error!r}") from error
    functions = {key: value for key, value in vars(module).items() if callable(value)}
    if name not in functions:
        raise BadInput(f"{path}: {unknown('function', name, functions)}")
    found = functions[name]
    try:
        function: AgentFunction = found() if isinstance(found, type) else found
    except Exception as error:
        raise BadInput(f"{path}: {name}() raised {error!r}") from error
    if not callable(function):
        raise BadInput(f"{path}: the class {name} needs a method __call__(self, turn)")
    return function
