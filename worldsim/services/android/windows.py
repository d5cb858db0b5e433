"""The screen as uiautomator and the window manager describe it."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal
from xml.sax.saxutils import escape

from msgspec.structs import asdict
from pydantic import Field

from worldsim import Context
from worldsim.actions.fields import StoredFile
from worldsim.services.android.records import service
from worldsim.services.android.storage import write_file
from worldsim.services.phone import access, navigation

MOST_PRESSES = 1_000
EditingKey = Literal["delete", "forward-delete", "left", "right"]

_DECLARATION = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>"
_FLAGS = (
    "checkable checked clickable enabled focusable focused scrollable long-clickable password "
    "selected"
)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ENTITIES = {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}


def _xml(element: access.Element, index: int) -> Iterator[str]:
    flags = {name: getattr(element, name.replace("-", "_")) for name in _FLAGS.split()}
    attributes = {
        "index": str(index),
        "text": element.text,
        "resource-id": element.resource_id,
        "class": element.class_name,
        "package": element.package,
        "content-desc": element.content_desc,
        **{name: str(is_set).lower() for name, is_set in flags.items()},
        "bounds": "[{},{}][{},{}]".format(*element.bounds),
    }
    yield "<node"
    for name, value in attributes.items():
        yield f' {name}="{escape(_NOT_IN_XML.sub(".", value), _ENTITIES)}"'
    yield ">" if element.children else " />"
    for place, child in enumerate(element.children):
        yield from _xml(child, place)
    if element.children:
        yield "</node>"


def _dump(ctx: Context) -> StoredFile:
    nodes = "".join(_xml(access.tree(ctx), 0))
    document = f'{_DECLARATION}<hierarchy rotation="0">{nodes}</hierarchy>'
    return ctx.store_file("window_dump.xml", document.encode(), "text/xml")


@service.read(who="owner")
def dump_ui(ctx: Context) -> dict[str, Any]:
    """Read the UI tree, as uiautomator's XML in `base64`."""
    return asdict(_dump(ctx)) | {"base64": None}


@service.write(who="owner")
def save_ui(ctx: Context, path: str) -> None:
    """Keep the UI tree in a file, as a capture."""
    write_file(ctx, path, _dump(ctx), capture=True)


@service.read(who="owner")
def list_activities(ctx: Context) -> dict[str, Any]:
    """The activity in front, and the top one of each running app, the last used first."""
    running = [focus._asdict() for focus in access.running(ctx)]
    return {"front": access.focus(ctx)._asdict(), "running": running}


@service.read(who="owner")
def list_packages(ctx: Context) -> dict[str, Any]:
    """The launcher's apps by their package, each with the page that each activity is."""
    return {
        app.package: {app.activity(page): page for page in app.pages} for app in access.apps(ctx)
    }


@service.write(who="owner")
def repeat_key(
    ctx: Context, name: EditingKey, times: Annotated[int, Field(ge=1, le=MOST_PRESSES)]
) -> None:
    """Press an editing key many times, as agents do to empty a field."""
    for _ in range(times):
        before = navigation.pages_of(ctx, navigation.front(ctx))
        ctx.call("phone.key", name=name)
        if navigation.pages_of(ctx, navigation.front(ctx)) == before:
            return
