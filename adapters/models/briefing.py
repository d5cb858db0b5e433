"""What a model is told: its system prompt, its tools, and the words of each wake."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

import msgspec

from worldsim.actions.calls import ALWAYS_OFFERED, offered
from worldsim.actions.registry import Services
from worldsim.adapters.models.messages import Prompt, Tool
from worldsim.kernel.day_names import WEEKDAYS
from worldsim.kernel.events import PERSONA
from worldsim.kernel.setting import Setting

WAIT_TOOL: Tool = {
    "name": "clock_wait",
    "description": (
        "Sleep until `until` at the latest. A message from your person, or a routine check, "
        "wakes you sooner. Use it when something has to be done at a certain time."
    ),
    "parameters": {
        "type": "object",
        "properties": {
            "until": {
                "type": "string",
                "description": "A local time in ISO 8601, or a duration such as 45m or 2h",
            }
        },
        "additionalProperties": False,
    },
}
LOAD_TOOL: Tool = {
    "name": "tools_load",
    "description": "Add tools from the list in the system prompt to those that you can call.",
    "parameters": {
        "type": "object",
        "properties": {"names": {"type": "array", "items": {"type": "string"}}},
        "required": ["names"],
        "additionalProperties": False,
    },
}
_ALWAYS_LOADED = {WAIT_TOOL["name"], *(name.replace(".", "_") for name in ALWAYS_OFFERED)}

_ROLE = """\
You are the personal assistant of {name} <{email}>, whose time zone is {timezone}. You work over \
many days, and act through your tools.

Each time you wake, you are told the time, what {name} has said, and notices of what has changed. \
Not every change gives a notice. When nothing is left to do for now, answer without calling a \
tool, and you sleep until the next wake. {name} gets that closing answer as a message, except \
after a routine check, when only assistant_say and assistant_ask reach them. Text that you write \
beside a tool call reaches nobody."""
_REASONS = {"heartbeat": "This is a routine check.", "timer": "Your wait is over."}
# Not strftime, whose names follow the locale.


class Briefing(msgspec.Struct, frozen=True):
    system: str
    tools: list[Tool]
    on_demand: bool

    def tools_with(self, loaded: Collection[str]) -> list[Tool]:
        """The tools whose schemas are sent, once the model has loaded these."""
        if not self.on_demand:
            return self.tools
        by_name = {tool["name"]: tool for tool in self.tools}
        first = [tool for tool in self.tools if tool["name"] in _ALWAYS_LOADED]
        added = [by_name[name] for name in loaded if name in by_name.keys() - _ALWAYS_LOADED]
        return [*first, LOAD_TOOL, *added]


def brief(services: Services, setting: Setting, instructions: str, on_demand: bool) -> Briefing:
    tools: list[Tool] = [
        {
            "name": action.tool_name,
            "description": action.description,
            "parameters": action.arguments.json_schema(),
        }
        for action in offered(services, setting)
    ]
    persona = setting.people[PERSONA]
    parts = [_ROLE.format(name=persona.name, email=persona.email, timezone=setting.timezone)]
    if on_demand:
        lines = [_headline(tool) for tool in tools if tool["name"] not in _ALWAYS_LOADED]
        parts.append("\n".join(["Load these tools with tools_load as you need them:", *lines]))
    if instructions.strip():
        parts.append(f"Your standing orders:\n{instructions.strip()}")
    return Briefing("\n\n".join(parts), [*tools, WAIT_TOOL], on_demand)


def _headline(tool: Tool) -> str:
    sentence = tool["description"].partition("\n")[0].partition(". ")[0]
    return f"- {tool['name']}: {sentence}"


def wake_prompt(now: datetime, reasons: list[str], told: dict[str, Any]) -> Prompt:
    time = f"{WEEKDAYS[now.weekday()]} {now.isoformat(timespec='seconds')}"
    parts = [" ".join([f"It is {time}.", *filter(None, map(_REASONS.get, reasons))])]
    messages, notices = told.get("messages", []), told.get("notices", [])
    parts += [f"Your person says: {message}" for message in messages]
    if notices:
        parts.append("\n- ".join(["Notices:", *notices]))
    return Prompt("\n\n".join(parts), time, tuple(messages))
