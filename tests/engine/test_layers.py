"""Arrows point inward."""

import ast
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
OUTER = {"adapters", "checkers", "replay", "scenarios"}
FRONT_DOOR = {"api", "cli"}


def imports_of(*folders):
    """Each file with each part of worldsim that it imports, such as `kernel` or `errors`."""
    found = set()
    for file in (file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            modules = []
            if isinstance(node, ast.Import):
                modules = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{file} has a relative import"
                modules = [f"{node.module}.{alias.name}" for alias in node.names]
            for package, *parts in (module.split(".") for module in modules):
                if package == "worldsim":
                    found.add((file.relative_to(ROOT).as_posix(), parts[0] if parts else ""))
    assert found
    return found


def test_the_kernel_imports_only_errors_and_limits():
    assert {part for _, part in imports_of("worldsim/kernel")} <= {"kernel", "errors", "limits"}


def test_only_the_front_door_imports_the_outer_folders_or_the_front_door():
    doors = ("worldsim/__init__.py", "worldsim/__main__.py", "worldsim/api/", "worldsim/cli/")
    importers = {file for file, part in imports_of("worldsim") if part in OUTER | FRONT_DOOR}
    assert [file for file in importers if not file.startswith(doors)] == []


def test_among_the_outer_folders_only_replay_may_import_checkers():
    arrows = {
        (file.partition("/")[0], part)
        for file, part in imports_of(*OUTER)
        if part in OUTER | FRONT_DOOR
    }
    assert {(start, end) for start, end in arrows if start != end} <= {("replay", "checkers")}


def test_looking_at_a_world_loads_no_service_and_no_scenario_compiler(flawed, process):
    done = process("show", "run.db", "calendar.events", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip() for line in done.err.splitlines()}
    assert "worldsim.kernel.state" in loaded
    assert loaded & {"yaml", "simpy", "worldsim.services", "worldsim.checkers"} == set()


def test_a_run_loads_only_its_own_services():
    loaded = "import sys; print(*sys.modules)"
    script = f"import worldsim; worldsim.run('moved-review', 'solution', 'run.db'); {loaded}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    services = re.findall(r"worldsim\.services\.([a-z]\w*)", done.stdout)
    assert set(services) == {"assistant", "calendar", "mail", "todo"}
