"""The MCP door. The SDK checks neither names nor arguments, so the actions refuse as ever."""

from importlib.metadata import version
from typing import Any

import msgspec
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Receive, Scope, Send

from worldsim import limits
from worldsim.adapters.doors.door import Door, described
from worldsim.adapters.images import without_image
from worldsim.errors import Refusal

_VERSION = version("worldsim")


def mcp_server(door: Door, instructions: str) -> Server[Any]:
    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_tool(tool) for tool in door.listing])

    async def call_tool(context: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            return _result(door.answer(call.name, call.arguments or {}), is_error=False)
        except Refusal as refusal:
            # A result, not an error of the protocol, so that the model gets to read it.
            return _result(described(refusal), is_error=True)

    return Server(
        "worldsim",
        version=_VERSION,
        instructions=instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _tool(tool: dict[str, Any]) -> types.Tool:
    marks = tool["marks"]
    return types.Tool(
        name=tool["name"],
        description=tool["description"],
        input_schema=tool["parameters"],
        annotations=types.ToolAnnotations(
            read_only_hint=not tool["writes"],
            destructive_hint="destroys" in marks or "spends" in marks,
            open_world_hint="discloses" in marks or "spends" in marks,
        ),
        _meta={"worldsim/marks": marks} if marks else None,
    )


def _result(value: Any, is_error: bool) -> types.CallToolResult:
    value, image = without_image(value)
    content: list[types.ContentBlock] = [
        types.TextContent(text=msgspec.json.encode(value).decode())
    ]
    if image is not None:
        content.append(types.ImageContent(data=image.base64, mime_type=image.type))
    return types.CallToolResult(
        content=content,
        structured_content=value if isinstance(value, dict) else None,
        is_error=is_error,
    )


async def answer_request(server: Server[Any], scope: Scope, receive: Receive, send: Send) -> None:
    """All state is in the world, so clients can come and go without sessions."""
    manager = StreamableHTTPSessionManager(
        server, json_response=True, stateless=True, max_request_body_size=limits.CALL_BYTES
    )
    async with manager.run():
        await manager.handle_request(scope, receive, send)


async def answer_stdio(server: Server[Any]) -> None:
    """Until the client closes our input."""
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())
