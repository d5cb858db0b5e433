"""`command:--isolated`: the agent's own program in a sandbox, where the answers are not."""

import ipaddress
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path

from worldsim import limits
from worldsim.adapters.doors.command_line import CommandLine
from worldsim.adapters.doors.listening import listening
from worldsim.adapters.doors.program import Streams
from worldsim.adapters.doors.side_doors import SANDBOX_PORTS, addresses, ports_of
from worldsim.adapters.doors.web import Web
from worldsim.adapters.doors.workplace import Place, inherited, mcp_config, secrets_of, variables_of
from worldsim.adapters.shell import furniture, host
from worldsim.adapters.shell.bubblewrap import WEB_PORT, WEB_URL
from worldsim.adapters.shell.guest.customize import CLOCK
from worldsim.adapters.shell.guest.wire import Item, Limits
from worldsim.adapters.shell.relay import relaying
from worldsim.adapters.shell.sandbox import Gate, Sandbox
from worldsim.errors import BadInput, HarnessFault
from worldsim.running.session import Session
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import read_limited

_FILES = "/opt/agent"
_MCP_CONFIG = "/opt/world/mcp.json"
_LOOPBACK = "127.0.0.1"
# These name folders of the host's, which are not there.
_FOLDER_VARIABLES = ("TMPDIR", "TMP", "TEMP", "XDG_")


class Isolation:
    """Raises BadInput if the program could not run there."""

    def __init__(self, line: CommandLine, plan: Plan) -> None:
        self._line = line
        self._shared = [_shareable(folder, plan) for folder in line.shared]
        self._hosts: dict[str, str] = {}
        relays = (self._relay(name, port) for name, port in line.allowed)
        # localhost and 127.0.0.1 are one place.
        self._relays = {(gate.address, gate.port): gate for gate in relays}
        self._copies: dict[str, tuple[Item, bytes]] = {}
        self._command = line.anchored(self._place_of)
        shown = (each for each in os.get_exec_path() if host.is_shown(Path(each), self._shared))
        self._path = os.pathsep.join(dict.fromkeys([furniture.PROGRAMS, *shown, host.PATH]))
        self._check_program(line.words[0])
        if self._shared:
            try:
                Sandbox(shared=self._shared).close()
            except HarnessFault as fault:
                raise BadInput(f"--share: {fault}") from None

    @contextmanager
    def place(self, session: Session, web: Web) -> Iterator[Place]:
        plan, secrets = session.plan, secrets_of(session)
        doors = addresses(WEB_URL, web.token, plan)
        gates = [Gate(WEB_PORT, partial(listening, web)), *self._relays.values()]
        for port in ports_of(web):
            doors[port.name] = f"{_LOOPBACK}:{port.in_a_sandbox}"
            gates.append(Gate(port.in_a_sandbox, port.serve))
        environment = {
            name: value
            for name, value in inherited(secrets).items()
            if not name.startswith(_FOLDER_VARIABLES)
        }
        environment |= furniture.environment(plan) | variables_of(doors) | {"PATH": self._path}
        files = [*furniture.system_files(plan, self._hosts), *self._copies.values()]
        if config := mcp_config(doors):
            files.append(furniture.file(_MCP_CONFIG, config))
            environment["WORLDSIM_MCP_CONFIG"] = _MCP_CONFIG
        skills = furniture.skills(plan) if self._line.has_skills else ()
        with closing(Sandbox(chain(files, skills), gates, secrets, self._shared)) as sandbox:
            yield Place(self._command, environment, partial(_running, sandbox, self._command))

    def _relay(self, name: str, port: int) -> Gate:
        """Inside, the name leads to a loopback address of its own."""
        try:
            address = str(ipaddress.IPv4Address(_LOOPBACK if name == "localhost" else name))
        except ValueError:
            address = self._hosts.setdefault(name, f"127.0.1.{len(self._hosts) + 1}")
        if (address, port) in (CLOCK, *((_LOOPBACK, each) for each in (WEB_PORT, *SANDBOX_PORTS))):
            raise BadInput(f"--allow: the sandbox itself uses port {port}; choose another")
        return Gate(port, partial(relaying, name, port), address)

    def _place_of(self, file: Path) -> str:
        """Where the sandbox has a file that the command names."""
        if host.is_shown(file, self._shared):
            return str(file)
        if str(file) not in self._copies:
            path = f"{_FILES}/{len(self._copies) + 1}/{file.name}"
            content = read_limited(file, limits.FILE_BYTES)
            self._copies[str(file)] = furniture.file(path, content, 0o755)
        return self._copies[str(file)][0].key

    def _check_program(self, name: str) -> None:
        found = shutil.which(name, path=self._path) or shutil.which(name)
        if found is None or name in self._line.provided:
            return
        if str(Path(found).absolute()) in self._copies:
            return
        for path in (Path(found).absolute(), Path(found).resolve()):
            if not host.is_shown(path, self._shared):
                raise BadInput(
                    f"{name} is at {path}, which the sandbox does not show; "
                    "add --share with the folder that it is installed in"
                )


def _shareable(given: str, plan: Plan) -> Path:
    folder = Path(os.path.expanduser(given)).resolve()  # noqa: PTH111 (an unknown user is no error)
    if not folder.is_dir():
        raise BadInput(f"--share: {given}: no such folder")
    scenario = Path(plan.source.name)
    if scenario.is_file() and scenario.resolve().is_relative_to(folder):
        raise BadInput(f"--share: {given} holds the scenario, and so the answers")
    return folder


class _Process:
    """As much of `subprocess.Popen` as a wake needs."""

    def __init__(self, sandbox: Sandbox, streams: Streams) -> None:
        self._sandbox = sandbox
        self._streams = streams
        self.returncode: int | None = None

    def wait(self, timeout: float | None = None) -> int:
        if self.returncode is None:
            if timeout is not None and not self._sandbox.ends_within(timeout):
                raise subprocess.TimeoutExpired("the agent", timeout)
            ended = self._sandbox.finish()
            _, out, err = self._streams
            out.write(ended.stdout)
            err.write(ended.stderr)
            if ended.limit is not None:
                err.write(f"\nit reached the sandbox's limit on {ended.limit}".encode())
            self.returncode = ended.status
        return self.returncode


@contextmanager
def _running(
    sandbox: Sandbox, command: str, environment: dict[str, str], streams: Streams
) -> Iterator[_Process]:
    allowed = Limits(None, limits.AGENT_OUTPUT_BYTES, limits.MEMORY_BYTES, limits.PROCESSES)
    sandbox.start(command, environment, allowed, given=streams[0].read())
    process = _Process(sandbox, streams)
    yield process
    if process.returncode is None:
        sandbox.stop()
        process.wait()
