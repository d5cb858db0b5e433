"""A task's folder as a scenario."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from worldsim import limits
from worldsim.adapters.claweval import FORMAT, library_of, readers
from worldsim.adapters.claweval.routes import DIALECT
from worldsim.adapters.claweval.skipping import obstacle, user_model
from worldsim.adapters.claweval.snapshots import stored_name
from worldsim.adapters.claweval.task import Declaration, Folder
from worldsim.adapters.dialects import shell
from worldsim.adapters.dialects.describing import (
    FILE_TOOLS,
    INSTRUCTIONS,
    USUAL_ADDRESS,
    add_home,
    add_prompt,
    addressee,
    outline,
)
from worldsim.adapters.dialects.fixtures import (
    Fixtures,
    read_fixture,
    scenario_keys,
    times_in,
)
from worldsim.adapters.dialects.grading import STORED_IN, grader_files
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.specification import TASK_FILE
from worldsim.adapters.dialects.traces import ATTACHED
from worldsim.errors import BadInput
from worldsim.scenario.source import Source, read_limited

_DAY = timedelta(days=1)
_USUAL_START = datetime(2026, 3, 2, 9, tzinfo=UTC)
_WHEN_SATISFIED = "Once the assistant has fully answered you, you do not answer any more."
_ORACLE = "fixtures/oracle.json"  # Some graders open it, though no task lists it.
# How the chance of a fault is shared out.
_FAULTS: list[tuple[float, Values]] = [
    (0.35, {"kind": "rate_limited", "retry_after": "1s", "delay": "1s"}),
    (0.35, {"kind": "server_error"}),
    (0.3, {"kind": "latency", "delay": ["2s", "4s"]}),
]


def describe(path: Path) -> Source:
    task = Declaration.read(path / TASK_FILE)
    folder = Folder(path, task)
    files = grader_files(path.resolve(), library_of(path))
    skipped = obstacle(folder)
    paths = {} if skipped else folder.fixtures()
    fixtures = {table: read_fixture(file) for table, file in paths.items()}
    start, address = _start(fixtures), addressee(fixtures, "gmail") or USUAL_ADDRESS
    document = outline(task, FORMAT, start, address, skipped)
    if not skipped:
        _add_tools(document, task, fixtures)
        _add_talk(document, task)
        _add_laptop(document, folder, files)
        files |= _read_by_grader(folder)
    return Source(document, str(path / TASK_FILE), files=files)


def _start(fixtures: Fixtures) -> datetime:
    """Claw-Eval moves mail and events towards the present. We move the present towards them."""
    if mail := list(times_in(fixtures.get("gmail", ()), "date")):
        return max(mail) + _DAY
    if events := list(times_in(fixtures.get("calendar", ()), "start_time")):
        return min(events) - _DAY
    dated = (times_in(rows, DIALECT.tables[name].dated_by) for name, rows in fixtures.items())
    return max((time + _DAY for times in dated for time in times), default=_USUAL_START)


def _add_tools(document: Values, task: Declaration, fixtures: Fixtures) -> None:
    tools = task.declared_tools({"Bash": shell.PATH})
    if task.uses_shell and not any(tool["name"] == "Bash" for tool in tools):
        tools.append(shell.TOOL)
    document["task"]["tools"] = tools
    document |= scenario_keys(DIALECT, fixtures, tools)
    document["faults"] = []
    for server in task.services:
        try:
            rate = float(server.env.get("ERROR_RATE", 0))
        except ValueError:
            raise BadInput(
                f"{task.task_id}: the ERROR_RATE of {server.name} is no number"
            ) from None
        own = (tool for tool in tools if tool["route"].startswith(f"/{server.kind}/"))
        if rate and (calls := [f"dialect.{tool['name']}" for tool in own]):
            document["faults"] += (
                fault | {"calls": calls, "rate": rate * share} for share, fault in _FAULTS
            )


def _add_talk(document: Values, task: Declaration) -> None:
    attached = (f"Attached: /workspace/{name}" for name in task.prompt.attachments)
    prompt = "\n".join([task.prompt.text, *attached])
    add_prompt(document, prompt)
    user = task.user_agent
    document["instructions"] = user.system_prompt_suffix if user.enabled else INSTRUCTIONS
    if user.enabled:
        document["persona"] |= {
            "model": user_model(),
            "character": f"{user.persona.strip()}\n\n{_WHEN_SATISFIED}",
            "rounds": user.max_rounds,
            "delay": "10s",
        }


def _add_laptop(document: Values, folder: Folder, files: dict[str, bytes]) -> None:
    task, home = folder.task, readers.files_for(folder)
    if task.uses_shell:
        home |= {name: _content(folder, name) for name in task.workspace_files}
        files |= {
            f"{STORED_IN}/{stored_name(name)}": _content(folder, name)
            for name in task.graders_files
        }
        document["tools"] += FILE_TOOLS
        if any("python" in command for command in task.env_snapshot_commands):
            document["programs"] = ["python3"]
    if home or task.uses_shell:
        document["devices"] = ["laptop"]
        add_home(document, home, files)


def _read_by_grader(folder: Folder) -> dict[str, bytes]:
    names = {ATTACHED + name: name for name in folder.task.prompt.attachments}
    if (folder.path / _ORACLE).is_file():
        names[f"tasks/{folder.path.resolve().name}/{_ORACLE}"] = _ORACLE
    return {f"{STORED_IN}/{stored}": _content(folder, name) for stored, name in names.items()}


def _content(folder: Folder, name: str) -> bytes:
    return read_limited(folder.file(name), limits.FILE_BYTES)
