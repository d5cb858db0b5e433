"""The HTTP door, described in OpenAPI 3.1."""

from importlib.metadata import version
from typing import Any

STATUSES = {
    "invalid": 400,
    "malformed": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "read_only": 403,
    "wrong_origin": 403,
    "not_found": 404,
    "unknown_action": 404,
    "wrong_method": 405,
    "conflict": 409,
    "ended": 410,
    "stopped": 410,
    "too_large": 413,
    "wrong_host": 421,
    "rate_limited": 429,
    "too_many_calls": 429,
    "server_error": 500,
    "not_installed": 501,
    "timeout": 504,
}

_ERROR = {
    "type": "object",
    "required": ["code", "message"],
    "properties": {
        "code": {"type": "string"},
        "message": {"type": "string"},
        "field": {"type": ["string", "null"], "description": "The argument at fault."},
        "retry_after": {"type": "number", "description": "Seconds to pass with clock_wait."},
    },
}


def openapi(tools: list[dict[str, Any]], instructions: str, url: str) -> dict[str, Any]:
    refusal = {"type": "object", "required": ["error"], "properties": {"error": _ERROR}}
    schemas: dict[str, Any] = {"Refusal": refusal}
    paths = {}
    for tool in tools:
        name = tool["name"]
        parameters = _rebased(tool["parameters"], name)
        schemas |= {f"{name}.{key}": each for key, each in parameters.pop("$defs", {}).items()}
        operation = {
            "operationId": name,
            "description": tool["description"],
            "requestBody": _content(parameters) | {"required": bool(parameters.get("required"))},
            "responses": {
                "200": _content({}) | {"description": "The tool's answer."},
                "default": {"$ref": "#/components/responses/Refused"},
            },
        }
        paths[f"/tools/{name}"] = {"post": operation}
    refused = _content({"$ref": "#/components/schemas/Refusal"})
    return {
        "openapi": "3.1.0",
        "info": {"title": "worldsim", "version": version("worldsim"), "description": instructions},
        "servers": [{"url": url}],
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "schemas": schemas,
            "responses": {"Refused": refused | {"description": "Why the call failed."}},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _content(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}


def _rebased(schema: Any, tool: str) -> Any:
    """A copy whose references lead to the document's components instead of its own `$defs`."""
    if isinstance(schema, dict):
        return {key: _rebased(value, tool) for key, value in schema.items()}
    if isinstance(schema, list):
        return [_rebased(item, tool) for item in schema]
    if isinstance(schema, str) and schema.startswith("#/$defs/"):
        return schema.replace("#/$defs/", f"#/components/schemas/{tool}.")
    return schema
