"""The screen in words: as a tree like Android's, and as a short list for a model."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from worldsim.services.phone.display import SCREEN, Display
from worldsim.services.phone.screen.layout import Box, Rect
from worldsim.services.phone.screen.nodes import Node

_CLASSES = {
    "button": "android.widget.Button",
    "checkbox": "android.widget.CheckBox",
    "field": "android.widget.EditText",
    "list": "androidx.recyclerview.widget.RecyclerView",
    "radio": "android.widget.RadioButton",
    "slider": "android.widget.SeekBar",
    "switch": "android.widget.Switch",
}


class Element(NamedTuple):
    """A node of the UI tree, with the attributes that uiautomator gives."""

    class_name: str
    package: str
    bounds: Rect  # Left, top, right and bottom of the part that is on the screen.
    text: str = ""
    resource_id: str = ""
    content_desc: str = ""
    checkable: bool = False
    checked: bool = False
    clickable: bool = False
    enabled: bool = True
    focusable: bool = False
    focused: bool = False
    scrollable: bool = False
    long_clickable: bool = False
    password: bool = False
    selected: bool = False
    children: tuple["Element", ...] = ()

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


def tree_of(display: Display) -> Element:
    package = display.app.package
    boxes = filter(None, (display.window, display.toast_box()))
    children = tuple(element for box in boxes for element in _elements(box, package))
    return Element("android.widget.FrameLayout", package, SCREEN, children=children)


def _elements(box: Box, package: str) -> Iterator[Element]:
    """Boxes that only arrange others are left out."""
    node = box.node
    children = tuple(element for child in box.children for element in _elements(child, package))
    if not (node.words or node.id or node.label):
        yield from children
        return
    yield Element(
        class_name=_class_of(node),
        package=package,
        bounds=box.bounds,
        text=node.words,
        resource_id=node.id and f"{package}:id/{node.id}",
        content_desc=node.label,
        checkable=node.checked is not None,
        checked=bool(node.checked),
        clickable=bool(node.on_tap or node.on_slide),
        focusable=node.is_touchable,
        focused=node.caret is not None,
        scrollable=box.has_more or box.scroll > 0,
        long_clickable=node.on_hold is not None,
        selected=node.selected,
        children=children,
    )


def _class_of(node: Node) -> str:
    if node.icon or node.picture:
        return "android.widget.ImageButton" if node.on_tap else "android.widget.ImageView"
    usual = "android.widget.LinearLayout" if node.text is None else "android.widget.TextView"
    return _CLASSES.get(node.role, usual)


def place_of(display: Display) -> dict[str, Any]:
    place = {"app": display.app.name, "page": display.ui.page.name}
    return place | {"toast": display.toast} if display.toast else place


def summary_of(display: Display) -> dict[str, Any]:
    summary = place_of(display) | {"elements": list(_lines(display, display.window))}
    if display.dialog is not None:
        summary["dialog"] = True
    if (box := display.list) is not None:
        ends = ("below", "above") if box.node.justify == "end" else ("above", "below")
        if more := [end for end, has in zip(ends, (box.scroll, box.has_more), strict=True) if has]:
            summary["more"] = sorted(more)
    return summary


def _is_control(node: Node) -> bool:
    """A field's frame takes a tap too, but only passes it on."""
    return node.is_touchable and bool(node.role or node.id)


def _lines(display: Display, box: Box) -> Iterator[str]:
    """One for each control, with all the words on it, and one for each other text."""
    node = box.node
    if _is_control(node):
        if point := display.point_on(box):
            yield "({},{}) {} {}".format(*point, _kind_of(node), _said_on(box)).rstrip()
        for inner in _controls_in(box):
            yield from _lines(display, inner)
    elif words := node.words or node.label:
        yield "({},{}) {}".format(*box.bounds.center, words)
    else:
        for child in box.children:
            yield from _lines(display, child)


def _kind_of(node: Node) -> str:
    states = [
        node.role or "item",
        {True: "on", False: "off", None: ""}[node.checked],
        "focused" if node.caret is not None else "",
        "selected" if node.selected else "",
    ]
    return f"[{' '.join(filter(None, states))}]"


def _said_on(box: Box) -> str:
    node = box.node
    if node.role == "field":
        example = f"({node.hint})" if node.hint not in ("", node.label) else ""
        return f"{node.label}: {node.text or example}"
    inner = (_said_on(child) for child in box.children if not _is_control(child.node))
    parts = (part for part in (node.words, *inner) if part not in (node.label, ""))
    return " | ".join(filter(None, [node.label, *parts]))


def _controls_in(box: Box) -> Iterator[Box]:
    for child in box.children:
        if _is_control(child.node):
            yield child
        else:
            yield from _controls_in(child)
