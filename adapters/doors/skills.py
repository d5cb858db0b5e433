"""A scenario's tools as Agent Skills: a folder with a SKILL.md for each service."""

import json
import shlex
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from worldsim.actions.action import Action
from worldsim.actions.calls import offered
from worldsim.adapters.doors.wording import WAIT_TOOL
from worldsim.adapters.vendors.skills import vendor_guides
from worldsim.errors import shorten
from worldsim.scenario.plan import Plan

# The specification's limits.
_NAME_CHARACTERS = 64
_DESCRIPTION_CHARACTERS = 1024

_USAGE = """\
Run `worldsim call TOOL NAME=VALUE ...` in a shell. Repeat a name to give a list. For nested
values, give one JSON object instead: `worldsim call TOOL '{"NAME": "VALUE"}'`.

The answer is JSON. A refused call exits with status 1 and prints an `error` that says what to
change. Where an answer has `next`, pass that as `cursor` to get the next page."""


def write_skills(plan: Plan, folder: Path) -> list[Path]:
    texts = {folder / path: text for path, text in skill_files(plan).items()}
    for path, text in texts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return list(texts)


def skill_files(plan: Plan) -> dict[str, str]:
    """Only the agent's own tools are described, and nothing else of the scenario."""
    skills = [_skill("clock", "Let time pass, and learn the time.", [WAIT_TOOL])]
    actions = offered(plan.services, plan.setting)
    for service, group in groupby(actions, lambda action: action.name.partition(".")[0]):
        summary = plan.services.by_name[service].description
        skills.append(_skill(service, summary, [*map(tool_of, group)]))
    for name, purpose, text in vendor_guides(plan):
        needs = f"Needs WORLDSIM_{name.upper()} and WORLDSIM_TOKEN."
        skills.append(_skill_file(f"worldsim-{name}", purpose, needs, [f"# {name}", text]))
    return dict(skills)


def tool_of(action: Action) -> dict[str, Any]:
    return {
        "name": action.tool_name,
        "description": action.description,
        "parameters": action.arguments.json_schema(),
    }


def _skill(service: str, summary: str, tools: list[dict[str, Any]]) -> tuple[str, str]:
    name = "-".join(["worldsim", *filter(None, service.split("_"))])[:_NAME_CHARACTERS].rstrip("-")
    verbs = (tool["name"].removeprefix(f"{service}_").replace("_", " ") for tool in tools)
    description = f"{summary} Use for your person's {service}: {', '.join(verbs)}."
    needs = "Needs the worldsim command, WORLDSIM_URL and WORLDSIM_TOKEN."
    parts = [f"# {service}", _USAGE, *map(tool_section, tools)]
    return _skill_file(name, description, needs, parts)


def _skill_file(name: str, description: str, needs: str, parts: list[str]) -> tuple[str, str]:
    header = {
        "name": name,
        "description": shorten(description, _DESCRIPTION_CHARACTERS),
        "compatibility": needs,
    }
    front = yaml.safe_dump(header, sort_keys=False, allow_unicode=True, width=2**16)
    return f"{name}/SKILL.md", "\n\n".join([f"---\n{front}---", *parts]) + "\n"


def tool_section(tool: dict[str, Any], program: str = "worldsim call") -> str:
    schema = tool["parameters"]
    required = schema.get("required", [])
    example = shlex.join([tool["name"], *(f"{name}={name.upper()}" for name in required)])
    arguments = []
    for name, each in schema["properties"].items():
        facts = [_kind(each, schema.get("$defs", {}))]
        if name in required:
            facts.append("required")
        if each.get("default") not in (None, "", []):
            facts.append(f"default {json.dumps(each['default'], ensure_ascii=False)}")
        arguments.append(f"- `{name}` ({', '.join(facts)}) {_hint(each)}".rstrip())
    usage = f"```sh\n{program} {example}\n```"
    parts = [f"## {tool['name']}", tool["description"], usage, "\n".join(arguments)]
    return "\n\n".join(filter(None, parts))


def _kind(schema: dict[str, Any], definitions: dict[str, Any]) -> str:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        others = {key: each for key, each in definitions.items() if key != name}
        return _kind(definitions[name], others) if name in definitions else "object"
    if "anyOf" in schema:
        kinds = (_kind(choice, definitions) for choice in schema["anyOf"])
        return " or ".join(kind for kind in kinds if kind != "null")
    if "enum" in schema:
        return " | ".join(map(str, schema["enum"]))
    if "items" in schema:
        return f"list of {_kind(schema['items'], definitions)}"
    if "properties" in schema:
        fields = schema["properties"].items()
        return "{" + ", ".join(f"{key}: {_kind(each, definitions)}" for key, each in fields) + "}"
    return str(schema.get("type", "any"))


def _hint(schema: dict[str, Any]) -> str:
    """The description, which a list or an optional argument keeps on what it holds."""
    inner = [*schema.get("anyOf", []), *([schema["items"]] if "items" in schema else [])]
    return str(schema.get("description") or next(filter(None, map(_hint, inner)), ""))
