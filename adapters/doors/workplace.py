"""The folder and the environment that a `command:` agent gets."""

import json
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from worldsim.adapters.doors.listening import bind, listening
from worldsim.adapters.doors.program import Process, Program, Streams
from worldsim.adapters.doors.side_doors import addresses, listening_on, ports_of
from worldsim.adapters.doors.skills import write_skills
from worldsim.adapters.doors.web import Web
from worldsim.running.session import Session

# Shells and npm keep the caller's folder in these.
_WHEREABOUTS = ("PWD", "OLDPWD", "INIT_CWD", "_")
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SHORTEST_SECRET = 8


class Place(NamedTuple):
    """Where the program is started at each wake: on the host, or in a sandbox."""

    command: str
    environment: dict[str, str]
    running: Callable[[dict[str, str], Streams], AbstractContextManager[Process]]

    def without_secrets(self, text: str) -> str:
        """What a program prints goes into the world file, which people share."""
        assigned = re.findall(r"""([\w-]+)=['"]?([^\s'"]+)""", self.command)
        for name, value in [*self.environment.items(), *assigned]:
            if _SECRET_NAME.search(name) and len(value) >= _SHORTEST_SECRET:
                text = text.replace(value, f"[{name}]")
        return text


@contextmanager
def on_the_host(program: Program, has_skills: bool, session: Session, web: Web) -> Iterator[Place]:
    with ExitStack() as stack:
        root = stack.enter_context(TemporaryDirectory(prefix="agent-", ignore_cleanup_errors=True))
        doors = addresses(stack.enter_context(listening(web, bind())), web.token, session.plan)
        doors |= stack.enter_context(listening_on(ports_of(web), {}))
        folder, skills, programs = (Path(root, name) for name in ("work", "skills", "bin"))
        for each in (folder, skills, programs):
            each.mkdir()
        if has_skills:
            write_skills(session.plan, skills)
        # worldsim can be installed where the PATH does not lead.
        client = programs / "worldsim"
        python = shlex.quote(sys.executable)
        client.write_text(f'#!/bin/sh\nexec {python} -P -m worldsim "$@"\n', encoding="utf-8")
        client.chmod(0o700)

        environment = inherited(secrets_of(session)) | variables_of(doors)
        environment["PATH"] = os.pathsep.join([str(programs), *os.get_exec_path()])
        environment["WORLDSIM_SKILLS"] = str(skills)
        if config := mcp_config(doors):
            Path(root, "mcp.json").write_text(config, encoding="utf-8")
            environment["WORLDSIM_MCP_CONFIG"] = str(Path(root, "mcp.json"))
        yield Place(program.command, environment, partial(program.running, folder))


def secrets_of(session: Session) -> list[Path]:
    """The files that hold the answers."""
    world = session.writer.store.path
    return [Path(session.plan.source.name), *([world] if world else [])]


def variables_of(doors: dict[str, str]) -> dict[str, str]:
    variables = {f"WORLDSIM_{name.upper()}": address for name, address in doors.items()}
    # With no serial, adb would pick a real phone that is plugged in.
    return variables | ({"ANDROID_SERIAL": doors["adb"]} if "adb" in doors else {})


def mcp_config(doors: dict[str, str]) -> str | None:
    if "mcp" not in doors:
        return None
    headers = {"Authorization": f"Bearer {doors['token']}"}
    server = {"type": "http", "url": doors["mcp"], "headers": headers}
    return json.dumps({"mcpServers": {"worldsim": server}})


def inherited(hidden: Iterable[Path]) -> dict[str, str]:
    files = {os.path.realpath(path) for path in hidden}

    def points_to_one(value: str) -> bool:
        words = [value, *re.split(r"[\s:=,]+", value)]
        return any(os.path.realpath(word) in files for word in words)

    return {
        name: value
        for name, value in os.environ.items()
        if name not in _WHEREABOUTS and not name.startswith("WORLDSIM_")
        if not points_to_one(value)
    }
