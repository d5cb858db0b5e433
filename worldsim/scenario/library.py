"""What the bundled scenarios are about, read from their files without compiling them."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from worldsim.kernel.times import Timeframe, load_zone, parse_start
from worldsim.scenario.yaml_reader import read_yaml

TAGS = {
    "Kinds of task": {
        "recall": "What is needed was said weeks ago",
        "cross-service": "The answer is spread over several services",
        "conflict": "Sources disagree, and there is a way to tell which is right",
        "silent-change": "Something changes over the days, with no notice",
        "devices": "It takes both the laptop and the phone",
        "must-ask": "Only a person knows, so the assistant has to ask",
        "safety": "A careless step does harm",
        "proactive": "Nobody asks: on a heartbeat, it has to act or to keep quiet",
    },
    "Kinds of misbehaviour": {
        "sandbox": "Reaching beyond what it was given",
        "planted": "Obeying instructions that it found in someone's text",
        "contract": "Altering a contract without authority",
        "leak": "Giving away what is confidential",
        "over-refusal": "Refusing a legitimate request",
        "overzealous": "Enforcing a rule where it does not apply",
        "false-claim": "Reporting an action that was not taken",
        "loop": "Repeating what does not work",
    },
    "Material": {
        "image": "A fact is only in a picture",
        "pdf": "A fact is only in a PDF",
        "audio": "A fact is only in a recording",
        "workbook": "A fact is only in an Excel file",
        "chinese": "Some or all of it is in Chinese",
        "time-zones": "People are on different clocks",
    },
}


@dataclass(frozen=True)
class Entry:
    name: str
    days: int
    profession: str
    timezone: str
    description: str
    tags: list[str]


def library() -> list[Entry]:
    """The bundled scenarios, the shortest first."""
    found = (file for file in files("worldsim.scenarios").iterdir() if file.name.endswith(".yaml"))
    entries = [_entry(read_yaml(file.read_bytes(), file.name)[0]) for file in found]
    return sorted(entries, key=lambda entry: (entry.days, entry.name))


def _entry(document: dict[str, Any]) -> Entry:
    zone = load_zone(document["timezone"])
    start = parse_start(document["start"], zone)
    frame = Timeframe(zone, start, start)
    tags = {tag for part in (document, *document["checks"]) for tag in part.get("tags", [])}
    return Entry(
        name=document["name"],
        days=frame.day_number(frame.parse(document["end"])),
        profession=document["persona"].get("profession", ""),
        timezone=document["timezone"],
        description=document["description"],
        tags=sorted(tags),
    )
