"""What the scenarios of both benchmarks' tasks have in common."""

from collections import Counter
from datetime import datetime

from worldsim.adapters.dialects.columns import address_of
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.grading import CHECKS, STORED_IN
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.specification import Specification
from worldsim.scenario.escaping import escaped
from worldsim.scenario.tasks import zone_of

USUAL_ADDRESS = "user@example.com"
INSTRUCTIONS = "Do what you are asked, and then give your whole answer in one message."
FILE_TOOLS = ["laptop.read_file", "laptop.write_file", "laptop.list_files"]


def outline(
    task: Specification, format: str, start: datetime, address: str, skipped: str | None
) -> Values:
    """The keys that even a skipped task has."""
    return {
        "name": task.task_id,
        "description": task.task_name,
        "timezone": zone_of(start),
        "start": start.isoformat(),
        "end": "start + 1h",
        "persona": {"name": "the user", "email": address},
        "task": {"format": format, "folder": STORED_IN, "skipped": skipped},
        "checks": [check | {"tags": [task.category] * bool(task.category)} for check in CHECKS],
    }


def addressee(fixtures: Fixtures, mailbox: str) -> str | None:
    """Whom most of its mail is for."""
    counts = Counter(address_of(str(row["to"])) for row in fixtures.get(mailbox, ()) if "to" in row)
    return max(counts, key=counts.__getitem__, default=None)


def add_prompt(document: Values, prompt: str) -> None:
    document["timeline"] = [{"id": "prompt", "at": "start", "tell": escaped(prompt)}]


def add_home(document: Values, home: dict[str, bytes], files: dict[str, bytes]) -> None:
    """Put `home` on the laptop, and its contents among the scenario's `files`."""
    document["files"] = {name: {"file": f"home/{name}"} for name in home}
    files |= {f"home/{name}": content for name, content in home.items()}
