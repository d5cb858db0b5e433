"""The JSON Schema that gives editors completion and hover text for scenario files."""

from typing import Any

from worldsim.actions.registry import Services, service_names
from worldsim.importing.options import Import
from worldsim.scenario.compile_patterns import MODIFIERS
from worldsim.scenario.model import Scenario
from worldsim.scenario.selecting import ANYTHING

_ACTION_KEYS = ("do", "did", "never")
_COLLECTION_KEYS = ("changed", "unchanged", "exists")
_EXACTLY_ONE_OF: dict[str, list[tuple[str, ...]]] = {
    "Step": [("at", "every", "when"), ("do", "tell")],
    "ScriptStep": [("do", "say", "ask")],
    "Pattern": [("did", "changed")],
    "Condition": [tuple(MODIFIERS)],
}
_EXACTLY_ONE_OF["Check"] = _EXACTLY_ONE_OF["Condition"]


def scenario_schema() -> dict[str, Any]:
    """Names of installed actions and collections are offered, and others are not rejected."""
    services = Services(service_names())
    wildcards = [ANYTHING, *(f"{name}.*" for name in services.by_name)]
    schema = Scenario.model_json_schema()
    schema["$defs"]["Import"] = Import.model_json_schema()
    for model in (schema, *schema["$defs"].values()):
        for key, described in model["properties"].items():
            described.pop("title", None)
            if described.get("default", ...) is None:
                del described["default"]
            if key in _ACTION_KEYS:
                names = [*services.actions, *(() if key == "do" else wildcards)]
                described["anyOf"].insert(0, {"enum": names})
            elif key in _COLLECTION_KEYS:
                described["anyOf"].insert(0, {"enum": list(services.collections)})
    inherited = ["timezone", "start", "persona"]
    schema["required"] = [key for key in schema["required"] if key not in inherited]
    # With a history, someone who is already known needs no name and no address.
    known = {"required": schema["$defs"]["Profile"].pop("required")}
    schema["if"] = {"required": ["history"]}
    schema["else"] = {
        "required": inherited,
        "properties": {"persona": known, "people": {"additionalProperties": known}},
    }
    targets = {"enum": [ANYTHING, *services.by_name, *services.actions]}
    rows = schema["properties"]["records"]["additionalProperties"]["anyOf"]
    rows[0]["items"] = rows[1] = {"anyOf": [{"$ref": "#/$defs/Import"}, rows[1]]}
    schema["$defs"]["Fault"]["properties"]["calls"]["anyOf"].insert(0, targets)
    for name, groups in _EXACTLY_ONE_OF.items():
        choices = [{"oneOf": [{"required": [key]} for key in keys]} for keys in groups]
        schema["$defs"][name]["allOf"] = choices
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
