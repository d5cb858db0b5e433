"""The agent's tools, as Inspect's."""

from typing import Any

import msgspec
from anyio.to_thread import run_sync
from inspect_ai.model import ContentImage, ContentText
from inspect_ai.solver import TaskState
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams, ToolResult

from worldsim.adapters.doors.door import Door, described
from worldsim.adapters.images import without_image
from worldsim.errors import Refusal

_NEVER_CUT = 0  # The services page their own answers, and half of one is not JSON.


def tools_of(door: Door, state: TaskState) -> list[Tool]:
    return [_tool(listed, door, state) for listed in door.listing]


def _tool(listed: dict[str, Any], door: Door, state: TaskState) -> Tool:
    # Inspect passes arguments on unchanged only to a function with exactly this signature.
    async def execute(**kwargs: Any) -> ToolResult:
        try:
            return _result(await run_sync(door.answer, listed["name"], kwargs))
        except Refusal as refusal:
            raise ToolError(_text(described(refusal))) from None
        finally:
            if door.closed.is_set():
                state.completed = True

    parameters = ToolParams.model_validate(listed["parameters"])
    for name, parameter in parameters.properties.items():
        parameter.description = parameter.description or name  # Inspect insists on one.
    return ToolDef(
        execute, listed["name"], listed["description"], parameters, max_output=_NEVER_CUT
    ).as_tool()


def _result(answer: Any) -> ToolResult:
    answer, image = without_image(answer)
    if image is None:
        return _text(answer)
    return [ContentText(text=_text(answer)), ContentImage(image=image.url)]


def _text(value: Any) -> str:
    return msgspec.json.encode(value).decode()
