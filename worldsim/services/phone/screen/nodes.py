"""A screen is a tree of nodes. Its pixels, its UI tree and its hit testing all come from that."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from worldsim import Record, limits
from worldsim.services.phone.screen import theme

Handler = Callable[[], object]
Style = dict[str, Any]  # Fields of a node.
Align = Literal["start", "center", "end", "stretch"]
Role = Literal["", "button", "field", "switch", "checkbox", "radio", "slider", "list"]

_MOST_IN_A_LINE = 300


@dataclass(slots=True, kw_only=True)
class Node:
    # What it holds: children, a text, an icon or a picture.
    children: Iterable["Node"] = ()  # A list's may be a generator, of which little is read.
    text: str | None = None
    icon: str = ""
    picture: Callable[[], bytes] | None = None

    # What it means
    role: Role = ""
    id: str = ""
    label: str = ""  # For what has no text of its own.
    decorative: bool = False  # Its text only repeats a label, so the UI tree leaves it out.
    checked: bool | None = None
    selected: bool = False
    shows: Iterable[Record | None] = ()  # The records that whoever sees it has been shown.

    # What it does
    on_tap: Handler | None = None
    on_hold: Handler | None = None
    on_swipe: Callable[[int], object] | None = None  # Sideways: -1 is to the left, 1 to the right.
    on_slide: Callable[[float], object] | None = None  # With the finger's place, from 0 to 1.
    on_enter: Handler | None = None

    # Where it goes
    flow: Literal["column", "row", "stack"] = "column"
    width: int | None = None
    height: int | None = None
    grow: int = 0  # Its share of the room that its siblings leave.
    pad: tuple[int, int] = (0, 0)  # At each side, and above and below.
    gap: int = 0
    align: Align = "stretch"  # Across the flow; for a text, along its lines.
    justify: Align = "start"  # Along the flow. A list with "end" starts at its bottom.

    # How it looks
    fill: str = ""
    fade: str = ""  # The colour that the fill turns into towards the bottom.
    outline: str = ""
    radius: int = 0
    color: str = theme.INK
    size: int = theme.BODY
    bold: bool = False
    struck: bool = False
    lines: int | None = 1  # None is as many as the text needs.

    # A field's own
    hint: str = ""
    multiline: bool = False
    replaces: bool = False  # Whether a tap selects all of its text.
    caret: int | None = None

    def __post_init__(self) -> None:
        """Much more than could ever be seen is neither laid out nor logged."""
        self.label = self.label[:_MOST_IN_A_LINE]
        if self.text and self.role != "field":
            most = _MOST_IN_A_LINE * self.lines if self.lines else limits.TYPED_CHARACTERS
            self.text = self.text[:most]

    @property
    def words(self) -> str:
        return "" if self.decorative else self.text or ""

    @property
    def is_touchable(self) -> bool:
        return bool(self.on_tap or self.on_hold or self.on_slide)


def column(*children: Node | None, **style: Any) -> Node:
    return Node(children=[child for child in children if child], **style)


def row(*children: Node | None, **style: Any) -> Node:
    return column(*children, flow="row", **Style(align="center") | style)


def stack(*children: Node | None, **style: Any) -> Node:
    """Children that lie over one another, the last on top."""
    return column(*children, flow="stack", **style)


def text(words: str, size: int = theme.BODY, color: str = theme.INK, **style: Any) -> Node:
    return Node(text=words, size=size, color=color, **style)


def icon(name: str, size: int = 63, color: str = theme.MUTED, **style: Any) -> Node:
    return Node(icon=name, size=size, color=color, **Style(width=size, height=size) | style)


def space(height: int | None = None) -> Node:
    """A gap of that height, or else all the room that there is."""
    return Node(grow=1) if height is None else Node(height=height)


def scrolling(rows: Iterable[Node | None], **style: Any) -> Node:
    """A page's one list. Rows are only made down to the last that is on the screen."""
    nodes = filter(None, rows)
    children = list(nodes) if isinstance(rows, Sequence) else nodes
    return Node(children=children, role="list", **Style(id="list", grow=1) | style)
