"""A task's folder as a scenario."""

from datetime import UTC, datetime, time
from pathlib import Path

from worldsim import limits
from worldsim.adapters.clawanything import FORMAT, history
from worldsim.adapters.clawanything.fixtures import read_fixtures
from worldsim.adapters.clawanything.grading import stored_files
from worldsim.adapters.clawanything.routes import DIALECT, SERVED, SPLITTERS
from worldsim.adapters.clawanything.services.office import DESK
from worldsim.adapters.clawanything.task import Declaration, file_in
from worldsim.adapters.dialects import shell
from worldsim.adapters.dialects.columns import address_of
from worldsim.adapters.dialects.describing import (
    FILE_TOOLS,
    INSTRUCTIONS,
    USUAL_ADDRESS,
    add_home,
    add_prompt,
    addressee,
    outline,
)
from worldsim.adapters.dialects.fixtures import Fixtures, scenario_keys
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.specification import TASK_FILE
from worldsim.devices import PHONE
from worldsim.scenario.source import Source, read_limited

_NOON = time(12, tzinfo=UTC)
_MAILBOXES = ("gmail_clone_gui", "gmail", "workmail", "stumail")
_ABOUT_LOGS = "The logs of your person's activity are on the laptop, in /workspace/logs."


def describe(folder: Path) -> Source:
    task = Declaration.read(folder / TASK_FILE)
    skipped = _obstacle(folder, task)
    fixtures, zone = ({}, UTC) if skipped else read_fixtures(folder, task)
    start = datetime.combine(task.execution_date, _NOON).astimezone(zone)
    address = _own_address(task, fixtures)
    document = outline(task, FORMAT, start, address, skipped)
    files = stored_files(folder)
    if not skipped:
        document["instructions"] = INSTRUCTIONS
        add_prompt(document, task.prompt.text)
        _add_services(document, task, fixtures, address)
        _add_people(document, fixtures, address)
        _add_laptop(document, folder, task, start, files)
    return Source(document, str(folder / TASK_FILE), files=files)


def _obstacle(folder: Path, task: Declaration) -> str | None:
    named = {name for name, _ in task.fixtures()}
    if unknown := sorted(named - DIALECT.tables.keys() - SPLITTERS.keys()):
        return f"It needs a service or an app that worldsim lacks: {', '.join(unknown)}."
    needed = dict.fromkeys([*(path for _, path in task.fixtures()), *task.sandbox_files])
    if missing := [name for name in needed if not file_in(folder, name).is_file()]:
        return f"Its folder lacks these files: {', '.join(missing)}."
    return None


def _own_address(task: Declaration, fixtures: Fixtures) -> str:
    stated = (address_of(step.user_email) for step in task.inject if step.user_email)
    found = (addressee(fixtures, name) for name in _MAILBOXES)
    return next(filter(None, found), None) or next(stated, USUAL_ADDRESS)


def _add_services(document: Values, task: Declaration, fixtures: Fixtures, address: str) -> None:
    document["task"]["tools"] = tools = task.routed_tools()
    desk = DESK if task.uses_phone else {}
    placed = {desk.get(name, name): rows for name, rows in fixtures.items()}
    for served in SERVED:
        if any(tool["route"] in served.routes for tool in tools):
            placed |= {table.name: [] for table in served.tables if table.name not in placed}
    document |= scenario_keys(DIALECT, placed, tools)
    wanted = {*document["services"], *desk.values()}
    mounts = {
        table.mount: {"service": table.collection.partition(".")[0]}
        for table in DIALECT.tables.values()
        if table.mount in wanted
    }
    for name, mount in mounts.items():
        if name in desk.values():
            mount["address"] = addressee(fixtures, "gmail") or address
        elif name in _MAILBOXES:
            mount["address"] = addressee(fixtures, name) or address
    document |= {"mounts": mounts, "services": sorted(wanted - mounts.keys()), "devices": []}
    if task.uses_phone:
        document["devices"].append("phone")
        document["services"] = sorted({*document["services"], *PHONE.apps})
        document["tools"].append("phone")


def _add_people(document: Values, fixtures: Fixtures, address: str) -> None:
    names = {address_of(name): name for served in SERVED for name in served.people(fixtures)}
    own = {address, *(mount.get("address") for mount in document["mounts"].values())}
    others = (email for email in names if email not in own)
    document["people"] = {
        f"person{number}": {"name": names[email], "email": email}
        for number, email in enumerate(others, 1)
    }


def _add_laptop(
    document: Values, folder: Path, task: Declaration, start: datetime, files: dict[str, bytes]
) -> None:
    logs = history.log_files(folder)
    home = logs | {
        name: read_limited(file_in(folder, name), limits.FILE_BYTES) for name in task.sandbox_files
    }
    if logs:
        document["services"].append("activity")
        document["records"]["activity.entries"] = history.entries(folder, logs, start)
        document["instructions"] += f" {_ABOUT_LOGS}"
    if home:
        document["devices"].append("laptop")
        document["tools"] += FILE_TOOLS
        document["task"]["tools"].append(shell.TOOL)
        add_home(document, home, files)
