"""A task's folder as a scenario."""

import ast
import re
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any

from worldsim import limits
from worldsim.adapters.clawmark import TASK_FILE
from worldsim.adapters.clawmark.definition import FINAL, Definition, User
from worldsim.errors import BadInput, unknown
from worldsim.scenario.names import RESERVED_PEOPLE
from worldsim.scenario.source import Source, read_limited
from worldsim.scenario.tasks import zone_of

_SERVICES = {
    "filesystem": [],
    "email": ["mail"],
    "notion": ["wiki"],
    "google_sheets": ["sheets"],
    "calendar": ["calendar"],
}
_STORED_IN = "task"
_AFTER_THE_LAST_STAGE = timedelta(days=1)
_WITHOUT_MAIL = User(email="assistant@example.com")
# The programs that stages call, and that bash's imitation lacks.
_PROGRAM = re.compile(r"^\s*(git|sqlite3) ", re.MULTILINE)
_INSTRUCTIONS = """\
Your workspace is /workspace, the laptop's home folder. Reach it with the laptop's tools and \
shell_run; a path such as workspace/input means /workspace/input. Begin by reading whichever of \
AGENTS.md, IDENTITY.md, SOUL.md, TOOLS.md and USER.md it holds. The skills in /opt/world/skills \
there say how to reach each service from the shell. Notion is the wiki. Each message begins a \
stage of the work; finish that stage before you wait for the next."""


def describe(folder: Path) -> Source:
    files = dict(_files(folder))
    definition = Definition(files[f"{_STORED_IN}/{TASK_FILE}"], str(folder / TASK_FILE))
    metadata = definition.metadata
    times = {stage: definition.time_of(stage) for stage in definition.stages}
    for earlier, later in pairwise(times):
        if times[later] <= times[earlier]:
            raise BadInput(f"{definition.where}: the time of {later} is not after {earlier}'s")
    first, last = min(times.values()), max(times.values())
    persona, people = _people(metadata.env_config.email.users)
    has_mail = "email" in metadata.environments
    document = {
        "name": metadata.id,
        "description": metadata.name,
        "timezone": zone_of(first),
        "start": first.isoformat(),
        "end": (last + _AFTER_THE_LAST_STAGE).isoformat(),
        "persona": persona,
        "people": people,
        "instructions": _INSTRUCTIONS,
        "devices": ["laptop"],
        "programs": _programs(definition),
        "services": _services(definition),
        "records": {"mail.delegations": [{"mailbox": "*"}]} if has_mail else {},
        "task": {"format": "clawmark", "folder": _STORED_IN},
        "timeline": [
            {"id": stage, "at": time.isoformat(), "play": stage} for stage, time in times.items()
        ],
        "checks": list(_checks(definition)),
    }
    return Source(document, definition.where, files=files)


def _files(folder: Path) -> Iterator[tuple[str, bytes]]:
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    for path in paths:
        inside = path.relative_to(folder)
        if "__pycache__" not in inside.parts:
            yield f"{_STORED_IN}/{inside.as_posix()}", read_limited(path, limits.FILE_BYTES)


def _people(users: dict[str, User]) -> tuple[dict[str, str], dict[str, dict[str, str]]]:
    """The first address is the one that the agent is told of. Two aliases may share one."""
    by_address: dict[str, tuple[str, dict[str, str]]] = {}
    for alias, user in (users or {"assistant": _WITHOUT_MAIL}).items():
        key = f"{alias}-user" if alias in RESERVED_PEOPLE else alias
        profile = {"name": user.name or alias, "email": user.email}
        by_address.setdefault(user.email.lower(), (key, profile))
    (_, persona), *others = by_address.values()
    return persona, dict(others)


def _services(definition: Definition) -> list[str]:
    environments = definition.metadata.environments
    for name in environments:
        if name not in _SERVICES:
            raise BadInput(f"{definition.where}: {unknown('environment', name, _SERVICES)}")
    return [service for name in environments for service in _SERVICES[name]]


def _programs(definition: Definition) -> list[str]:
    nodes = list(ast.walk(definition.tree))
    if not any(isinstance(node, ast.Attribute) and node.attr == "exec" for node in nodes):
        return []
    texts = (str(node.value) for node in nodes if isinstance(node, ast.Constant))
    return sorted({name for text in texts for name in _PROGRAM.findall(text)})


def _checks(definition: Definition) -> Iterator[dict[str, Any]]:
    """A stage's checkers look at the last instant before the next stage."""
    following = dict(pairwise(definition.stages))
    for stage in (*definition.stages, FINAL):
        for checker in definition.rubric.get(stage, ()):
            check = {"id": checker.id, "verdict": checker.id, "weight": checker.weight}
            check |= {"description": checker.purpose, "tags": [stage]}
            if stage in following:
                check["at"] = f"${following[stage]} - 0.000001s"
            yield check
