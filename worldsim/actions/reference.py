"""A service described from its own code, for `worldsim services` and for the manual."""

from typing import Any

from worldsim.actions.action import Action
from worldsim.actions.collection import Collection
from worldsim.actions.service import Service
from worldsim.kernel.events import canonical
from worldsim.kernel.schema import Shape


def describe(service: Service) -> dict[str, Any]:
    return {
        "name": service.name,
        "version": service.version,
        "description": service.description,
        "collections": list(service.collections),
        "actions": list(service.actions),
        "fields": {
            name: {field: _type(each.schema.fields, field) for field in each.schema.columns}
            for name, each in service.collections.items()
        },
        "signatures": {
            name: {
                "description": action.description,
                "writes": action.writes,
                "who": action.who,
                "marks": list(action.marks),
                "parameters": action.arguments.json_schema(),
            }
            for name, action in service.actions.items()
        },
    }


def kind_of(action: Action) -> str:
    """As in `read`, `write, spends` or `write, at times discloses`."""
    prefix = "at times " if action.marked_if else ""
    marks = (prefix + mark for mark in action.marks)
    return ", ".join(["write" if action.writes else "read", *marks])


def fields_of(collection: Collection) -> str:
    schema = collection.schema
    return ", ".join(_typed(schema.fields, name) for name in schema.columns)


def signature_of(action: Action) -> str:
    """The arguments. `?` marks an optional one, and a default that is worth knowing follows it."""
    shape, defaults = action.arguments.shape, action.arguments.defaults
    described = []
    for name, schema in action.arguments.json_schema()["properties"].items():
        optional = "?" if name in defaults else ""
        text = _typed(shape, name, optional)
        if "enum" in schema:
            text = f"{name}{optional}: {' | '.join(schema['enum'])}"
        if defaults.get(name):
            text += f" = {canonical(defaults[name]).decode().strip(chr(34))}"
        described.append((list(shape).index(name), text))
    return ", ".join(text for _, text in sorted(described))


def _typed(shape: Shape, name: str, mark: str = "") -> str:
    kind = _type(shape, name)
    return f"{name}{mark}" if kind == "text" else f"{name}{mark}: {kind}"


def _type(shape: Shape, name: str) -> str:
    kind = "file" if f"{name}.blob" in shape else shape[name].kind
    return f"[{kind}]" if shape[name].many else kind
