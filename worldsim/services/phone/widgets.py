"""The parts that apps are made of."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, TypeVar
from zlib import crc32

from worldsim import Record, limits
from worldsim.actions.lists import prefix_query
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.lettering import ELLIPSIS
from worldsim.services.phone.screen.nodes import (
    Handler,
    Node,
    Style,
    column,
    icon,
    row,
    scrolling,
    space,
    stack,
    text,
)
from worldsim.services.phone.screen.theme import MARGIN, ROUND, TOUCH
from worldsim.services.phone.ui import Ui

Found = TypeVar("Found", bound=Record)

QUERY = "query"
_BAR_HEIGHT = 168
_CLEAR_OF_THE_BUTTON = 230
_PREVIEW_CHARACTERS = 100
# A line, or if it is very long, a part that ends with a word if it can.
_PARAGRAPH = re.compile(r"[^\n]{0,2000}\n|[^\n]{1,2000}(?: |\Z)|[^\n]{2000}")


def id_for(label: str) -> str:
    return label.lower().replace(" ", "_")


def page(*parts: Node | None, button: Node | None = None, **style: Any) -> Node:
    """Parts from top to bottom, and a button that floats over them."""
    floating = button and column(button, align="end", justify="end", pad=(MARGIN, MARGIN))
    return stack(column(*parts), floating, **Style(fill=theme.PAPER) | style)


def heading(title: str, *actions: Node | None) -> Node:
    """The top of an app's main page."""
    words = text(title, theme.HEADLINE, id="title", grow=1, pad=(MARGIN - 12, 0))
    return row(words, *actions, height=_BAR_HEIGHT + 24, pad=(12, 0))


def bar(ui: Ui, title: str, *actions: Node | None) -> Node:
    """The top of any other page."""
    words = text(title, theme.TITLE, id="title", grow=1, pad=(12, 0))
    return row(
        icon_button("back", "Navigate up", ui.back),
        words,
        *actions,
        height=_BAR_HEIGHT,
        pad=(12, 0),
    )


def icon_button(name: str, label: str, on_tap: Handler, **style: Any) -> Node:
    sized: Style = {"id": id_for(label), "width": TOUCH, "height": TOUCH} | style
    return icon(name, role="button", label=label, on_tap=on_tap, **sized)


def button(label: str, on_tap: Handler, *, filled: bool = True, **style: Any) -> Node:
    look: Style = (
        {"color": theme.WHITE, "fill": theme.ACCENT} if filled else {"color": theme.ACCENT}
    )
    shape: Style = {
        "id": id_for(label),
        "height": 106,
        "pad": (48 if filled else 32, 0),
        "radius": ROUND,
    }
    return text(
        label, role="button", on_tap=on_tap, bold=True, align="center", **look | shape | style
    )


def save_button(on_tap: Handler) -> Node:
    return row(button("Save", on_tap), pad=(MARGIN - 12, 0))


def floating_button(name: str, label: str, on_tap: Handler) -> Node:
    return row(
        icon(name, color=theme.INK),
        text(label, bold=True),
        role="button",
        id=id_for(label),
        on_tap=on_tap,
        fill=theme.TINT,
        radius=44,
        height=150,
        pad=(48, 0),
        gap=28,
    )


def chip(label: str, selected: bool, on_tap: Handler, **style: Any) -> Node:
    look: Style = {"fill": theme.TINT, "bold": True} if selected else {"outline": theme.LINE}
    shape: Style = {"height": 92, "pad": (32, 0), "radius": 24, "align": "center"}
    return text(label, 36, role="button", selected=selected, on_tap=on_tap, **look | shape | style)


def tabs(ui: Ui, name: str, *options: str) -> Node:
    """Chips that choose the value `name`, at first the first."""
    ui.prefill(**{name: options[0]})

    def tab(option: str) -> Node:
        return chip(
            option, ui[name] == option, lambda: ui.show(**{name: option}), id=id_for(option)
        )

    return row(*map(tab, options), gap=20, pad=(MARGIN, 16))


def disc(name: str, color: str, side: int = 116) -> Node:
    return icon(
        name, side * 9 // 16, theme.WHITE, width=side, height=side, fill=color, radius=ROUND
    )


def avatar(name: str, side: int = 116) -> Node:
    color = theme.AVATARS[crc32(name.encode()) % len(theme.AVATARS)]
    if not name or name[0] in "+0123456789 ":
        return disc("person", color, side)
    shape: Style = {
        "width": side,
        "height": side,
        "fill": color,
        "radius": ROUND,
        "align": "center",
    }
    return text(name[0].upper(), side * 4 // 9, theme.WHITE, decorative=True, **shape)


def preview(words: str) -> str:
    """A cut is marked, or else the start of a number would pass for all of it."""
    mark = ELLIPSIS if len(words.rstrip()) > _PREVIEW_CHARACTERS else ""
    return " ".join(words[:_PREVIEW_CHARACTERS].split()) + mark


def item(
    title: str,
    *details: str | Node | None,
    lead: Node | None = None,
    note: str = "",
    end: Node | None = None,
    strong: bool = False,
    **style: Any,
) -> Node:
    """A row of a list: a title with a `note` beside it, and lines of details below."""
    color = theme.INK if strong else theme.MUTED
    top = row(
        text(title, theme.LARGE, bold=strong, grow=1, id="name"),
        text(note, theme.SMALL, color, bold=strong, id="note") if note else None,
        gap=20,
    )
    lines = [
        text(preview(each), theme.BODY, theme.MUTED, id="detail") if isinstance(each, str) else each
        for each in details
        if each
    ]
    shape: Style = {"id": "item", "pad": (MARGIN, 30), "gap": 40}
    return row(lead, column(top, *lines, grow=1, gap=4), end, **shape | style)


def fact(name: str, words: str, detail: str = "", **style: Any) -> Node | None:
    """A line of a record's own page, beside an icon. Nothing, if there are no words."""
    if not words:
        return None
    below = text(detail, theme.BODY, theme.MUTED, lines=None) if detail else None
    lines = column(text(words, theme.LARGE, lines=None), below, grow=1, gap=4)
    return row(icon(name), lines, pad=(MARGIN + 8, 30), gap=48, **style)


def section(title: str) -> Node:
    return column(space(24), text(title, 36, theme.ACCENT, bold=True), pad=(MARGIN, 14))


def paragraphs(words: str, size: int = 42) -> Iterator[Node]:
    """Rows for a long text, so that only the part on the screen is in the UI tree."""
    for match in _PARAGRAPH.finditer(words):
        line = match[0].rstrip()
        yield text(line, size, lines=None, pad=(MARGIN, 3), id="body") if line else space(36)


def listing(rows: Iterable[Node | None], empty: str, name: str = "info", **style: Any) -> Node:
    """A scrolling list, or a note that it is `empty`."""
    nodes = filter(None, rows)
    first = next(nodes, None)
    if first is not None:
        return scrolling(chain([first], nodes, [space(_CLEAR_OF_THE_BUTTON)]), **style)
    note = text(empty, theme.LARGE, theme.MUTED, id="empty")
    shape: Style = {"grow": 1, "align": "center", "justify": "center", "gap": 32}
    return column(icon(name, 168, theme.LINE), note, space(200), **shape)


def switch(label: str, is_on: bool, on_tap: Handler) -> Node:
    side = 64 if is_on else 46
    knob = Node(width=side, height=side, radius=ROUND, fill=theme.WHITE if is_on else theme.HINT)
    return row(
        knob,
        role="switch",
        id="switch",
        label=label,
        checked=is_on,
        on_tap=on_tap,
        width=138,
        height=84,
        pad=((84 - side) // 2, 0),
        radius=ROUND,
        justify="end" if is_on else "start",
        fill=theme.ACCENT if is_on else theme.LINE,
    )


def checkbox(label: str, checked: bool, on_tap: Handler) -> Node:
    shape: Style = {"width": 64, "height": 64, "radius": ROUND}
    if checked:
        mark = icon("check", 46, theme.WHITE, fill=theme.ACCENT, **shape)
    else:
        mark = column(outline=theme.MUTED, **shape)
    target: Style = {"width": 100, "height": 100, "justify": "center", "on_tap": on_tap}
    return row(mark, role="checkbox", id="checkbox", label=label, checked=checked, **target)


def slider(
    label: str, value: int, most: int, on_change: Callable[[int], object], track: str = theme.TINT
) -> Node:
    return row(
        Node(grow=value, height=20, radius=ROUND, fill=theme.ACCENT),
        Node(width=56, height=56, radius=ROUND, fill=theme.ACCENT),
        Node(grow=most - value, height=20, radius=ROUND, fill=track),
        role="slider",
        id=id_for(label),
        label=f"{label}, {100 * value // most}%",
        on_slide=lambda share: on_change(round(share * most)),
        height=100,
        grow=1,
    )


def entry(ui: Ui, name: str, label: str, **style: Any) -> Node:
    """A bare place to type the value `name`."""
    value, has_focus = ui[name], ui.page.focus == name
    node = text(
        value,
        role="field",
        id=name,
        label=label,
        caret=max(0, len(value) - ui.page.tail) if has_focus else None,
        selected=has_focus and ui.page.selected,
        on_tap=lambda: focus(ui, name),
        on_hold=lambda: focus(ui, name, select=True),
        **Style(hint=label, size=theme.LARGE, lines=None) | style,
    )
    ui.fields[name] = node
    return node


def focus(ui: Ui, name: str, select: bool = False) -> None:
    selected = bool(ui[name]) and (select or ui.fields[name].replaces)
    ui.change(focus=name, tail=0, selected=selected)


def search_box(ui: Ui, hint: str) -> Node:
    """It types the value `query`."""
    clear = icon_button("close", "Clear search", lambda: ui.show(query="")) if ui[QUERY] else None
    box = row(
        icon("search", width=TOUCH),
        entry(ui, QUERY, hint, grow=1, lines=1, height=TOUCH),
        clear,
        fill=theme.CARD,
        radius=ROUND,
        pad=(8, 0),
    )
    return column(box, pad=(MARGIN, 12))


def searched(ui: Ui, kind: type[Found]) -> Iterator[Found]:
    """The records that have words which begin as those of the search box do."""
    return ui.ctx.search(kind, prefix_query(ui[QUERY][: limits.QUERY_CHARACTERS]))
