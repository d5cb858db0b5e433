"""Small tasks in Claw-Anything's format, and a way to call their tools."""

import json
from contextlib import ExitStack, contextmanager

import pytest
import yaml

import worldsim
from worldsim.adapters.clawanything.routes import DIALECT


def _name_of(path):
    return path.strip("/").replace("/", "_")


@pytest.fixture
def make_task(tmp_path):
    """`services` and `apps` give the fixtures. The task has every tool, named as its path is."""

    def make(services=None, apps=None, files=None, at="benchmark/tool/T1_kiln", **keys):
        folder, files = tmp_path / at, dict(files or {})
        task = {
            "task_id": folder.name,
            "task_name": "Fire the kiln",
            "execution_date": "2026-04-02",
            "prompt": {"text": "What is left to do for {{the}} $firing?"},
            "services": [],
            "inject": [],
        }
        for name, rows in (services or {}).items():
            files[path := f"fixtures/{name}/rows.json"] = json.dumps(rows)
            kind = name.removesuffix("_chat").removesuffix("_moments").removesuffix("_zone")
            server = {"name": kind, "command": f"python mock_services/{kind}/server.py"}
            task["services"].append(server | {"env": {f"{name.upper()}_FIXTURES": path}})
        for name, rows in (apps or {}).items():
            files[path := f"fixtures/gui/{name}/rows.json"] = json.dumps(rows)
            task["inject"].append({"type": name, "fixture": path})
        paths = [path for path in DIALECT.routes if ("_gui/" not in path or apps)]
        paths.remove("/sandbox/exec")
        task["tools"] = [{"name": _name_of(path)} for path in paths]
        task["tool_endpoints"] = [
            {"tool_name": _name_of(path), "url": f"http://localhost:9100{path}"} for path in paths
        ]
        for name, text in (files | {"task.yaml": yaml.safe_dump(task | keys)}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        return folder

    return make


@pytest.fixture
def play(tmp_path):
    """Runs `agent(call)` once, and gives the world, whose replay must be the same."""

    @contextmanager
    def played(task, agent):
        failures = []

        def once(turn):
            def call(tool, /, **args):
                return turn.call(_name_of(tool) if "/" in tool else tool, **args)

            try:
                if turn.messages:
                    agent(call)
            except BaseException as failure:
                failures.append(failure)

        result = worldsim.run(task, once, tmp_path / "run.db")
        if failures:
            raise failures[0]
        assert result.problem is None
        with worldsim.open(tmp_path / "run.db") as world:
            assert world.replay().identical
            yield world

    with ExitStack() as stack:
        yield lambda task, agent=lambda call: None: stack.enter_context(played(task, agent))
