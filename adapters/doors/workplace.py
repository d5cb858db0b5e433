"""The folder and the environment that a `command:` agent gets."""

import json
import os
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

from worldsim.adapters.doors.skills import write_skills
from worldsim.scenario.plan import Plan

# Shells and npm keep the caller's folder in these.
_WHEREABOUTS = ("PWD", "OLDPWD", "INIT_CWD", "_")
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SHORTEST_SECRET = 8


class Workplace:
    def __init__(
        self, root: Path, plan: Plan, world: Path | None, doors: dict[str, str], has_skills: bool
    ) -> None:
        self.folder, skills, programs = root / "work", root / "skills", root / "bin"
        for folder in (self.folder, skills, programs):
            folder.mkdir()
        if has_skills:
            write_skills(plan, skills)
        # worldsim can be installed where the PATH does not lead.
        client = programs / "worldsim"
        python = shlex.quote(sys.executable)
        client.write_text(f'#!/bin/sh\nexec {python} -P -m worldsim "$@"\n', encoding="utf-8")
        client.chmod(0o700)

        hidden = [Path(plan.source.name), *([world] if world else [])]
        self.environment = _inherited(hidden) | {
            "PATH": os.pathsep.join([str(programs), *os.get_exec_path()]),
            "WORLDSIM_SKILLS": str(skills),
            **{f"WORLDSIM_{name.upper()}": address for name, address in doors.items()},
        }
        if "mcp" in doors:
            headers = {"Authorization": f"Bearer {doors['token']}"}
            server = {"type": "http", "url": doors["mcp"], "headers": headers}
            config = root / "mcp.json"
            config.write_text(json.dumps({"mcpServers": {"worldsim": server}}), encoding="utf-8")
            self.environment["WORLDSIM_MCP_CONFIG"] = str(config)

    def without_secrets(self, text: str, command: str) -> str:
        """What a program prints goes into the world file, which people share."""
        assigned = re.findall(r"""([\w-]+)=['"]?([^\s'"]+)""", command)
        for name, value in [*self.environment.items(), *assigned]:
            if _SECRET_NAME.search(name) and len(value) >= _SHORTEST_SECRET:
                text = text.replace(value, f"[{name}]")
        return text


def _inherited(hidden: Iterable[Path]) -> dict[str, str]:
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
