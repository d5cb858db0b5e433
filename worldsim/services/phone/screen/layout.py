"""From nodes to boxes that have a place on the screen. It is whole-number arithmetic only."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from worldsim.services.phone.screen.lettering import Line, line_height, wrap
from worldsim.services.phone.screen.nodes import Align, Node


class Rect(NamedTuple):
    """It holds its left and top edges, and not the other two."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def is_empty(self) -> bool:
        return self.right <= self.left or self.bottom <= self.top

    @property
    def center(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def within(self, other: "Rect") -> "Rect":
        return Rect(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


_NOWHERE = Rect(0, 0, 0, 0)


@dataclass(slots=True)
class Box:
    node: Node
    width: int
    height: int
    children: list["Box"] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    x: int = 0  # From its parent's corner, until it is placed; then from the screen's.
    y: int = 0
    bounds: Rect = _NOWHERE  # The part of it that can be seen.
    scroll: int = 0  # A list's own: how far it is from its start,
    has_more: bool = False  # and whether it goes on.

    def walk(self) -> Iterator["Box"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def under(self, x: int, y: int) -> Iterator["Box"]:
        """The boxes at a point, the topmost first."""
        if self.bounds.holds(x, y):
            for child in reversed(self.children):
                yield from child.under(x, y)
            yield self


def lay_out(node: Node, area: Rect, scroll: int = 0, reveal: Node | None = None) -> Box:
    """Boxes that cannot be seen are left out. The list scrolls to `reveal` if that is in it."""
    sizer = _Sizer(scroll, reveal)
    box = sizer.size(node, area.right - area.left, True, area.bottom - area.top)
    _place(box, area.left, area.top, area)
    return box


def _place(box: Box, x: int, y: int, clip: Rect) -> None:
    box.x, box.y = box.x + x, box.y + y
    box.bounds = Rect(box.x, box.y, box.x + box.width, box.y + box.height).within(clip)
    if not box.bounds.is_empty:
        for child in box.children:
            _place(child, box.x, box.y, box.bounds)
        box.children = [child for child in box.children if not child.bounds.is_empty]


def offset_in(spare: int, align: Align) -> int:
    return spare // 2 if align == "center" else spare if align == "end" else 0


class _Sizer(NamedTuple):
    scroll: int
    reveal: Node | None

    def size(self, node: Node, room: int, fills: bool, height: int | None = None) -> Box:
        """A node that `fills` takes all the room; any other is as wide as what it holds."""
        if node.width is not None:
            room, fills = node.width, True
        if node.height is not None:
            height = node.height
        side, above = node.pad
        inner = Box(node, max(0, room - 2 * side), 0 if height is None else height - 2 * above)
        if node.text is not None:
            used = _size_text(inner)
        elif node.role == "list":
            used = self._size_list(inner)
        elif node.flow == "row":
            used = self._size_row(inner, fills)
        elif node.flow == "stack":
            used = self._size_stack(inner, height is not None)
        else:
            used = self._size_column(inner, fills, height is not None)
        for child in inner.children:
            child.x, child.y = child.x + side, child.y + above
        inner.width = room if fills else min(room, used[0] + 2 * side)
        inner.height = used[1] + 2 * above if height is None else height
        return inner

    def _size_column(self, box: Box, fills: bool, has_height: bool) -> tuple[int, int]:
        node, children = box.node, list(box.node.children)
        stretch = fills and node.align == "stretch"
        rigid = [
            None if child.grow and has_height else self.size(child, box.width, stretch)
            for child in children
        ]
        gaps = node.gap * max(0, len(children) - 1)
        spare = max(0, box.height - gaps - sum(each.height for each in rigid if each))
        shares = sum(child.grow for child in children)
        box.children = [
            sized or self.size(child, box.width, stretch, spare * child.grow // shares)
            for child, sized in zip(children, rigid, strict=True)
        ]
        width = box.width if fills else max((each.width for each in box.children), default=0)
        height = gaps + sum(each.height for each in box.children)
        y = offset_in(max(0, box.height - height), node.justify)
        for each in box.children:
            each.x, each.y = offset_in(width - each.width, node.align), y
            y += each.height + node.gap
        return width, height

    def _size_row(self, box: Box, fills: bool) -> tuple[int, int]:
        node, children = box.node, list(box.node.children)
        spare = box.width - node.gap * max(0, len(children) - 1)
        rigid: list[Box | None] = []
        for child in children:
            sized = None if child.grow else self.size(child, max(0, spare), False)
            spare -= sized.width if sized else 0
            rigid.append(sized)
        shares = sum(child.grow for child in children)
        box.children = [
            sized or self.size(child, max(0, spare) * child.grow // shares, True)
            for child, sized in zip(children, rigid, strict=True)
        ]
        height = max([box.height, *(each.height for each in box.children)])
        x = offset_in(spare, node.justify) if fills and not shares else 0
        for each in box.children:
            each.x, each.y = x, offset_in(height - each.height, node.align)
            x += each.width + node.gap
        return box.width - (0 if shares else spare), height

    def _size_stack(self, box: Box, has_height: bool) -> tuple[int, int]:
        height = box.height if has_height else None
        box.children = [self.size(child, box.width, True, height) for child in box.node.children]
        return box.width, max((each.height for each in box.children), default=0)

    def _size_list(self, box: Box) -> tuple[int, int]:
        node, scroll, length = box.node, self.scroll, 0
        is_sought = self.reveal is not None and isinstance(node.children, list)
        for child in node.children:
            if length >= scroll + box.height and not is_sought:
                box.has_more = True
                break
            sized = self.size(child, box.width, True)
            sized.y = length + (node.gap if box.children else 0)
            length = sized.y + sized.height
            box.children.append(sized)
            if is_sought and any(each.node is self.reveal for each in sized.walk()):
                scroll, is_sought = max(min(scroll, sized.y), length - box.height), False
        box.scroll = max(0, min(scroll, length - box.height))
        box.has_more = box.has_more or length > box.scroll + box.height
        for sized in box.children:
            sized.y -= box.scroll
            if node.justify == "end":
                sized.y = box.height - sized.y - sized.height
        if node.justify == "end":
            box.children.reverse()
        return box.width, box.height


def _size_text(box: Box) -> tuple[int, int]:
    node = box.node
    words = node.text or node.hint
    if node.caret is None or node.lines is None or not node.text:
        box.lines = wrap(words, node.size, node.bold, box.width, node.lines)
    else:
        # A field that is being typed in shows the lines up to its caret.
        lines = wrap(words, node.size, node.bold, box.width, None)
        last = max(node.lines, sum(line.start <= node.caret for line in lines))
        box.lines = lines[last - node.lines : last]
    return max(line.width for line in box.lines), len(box.lines) * line_height(node.size)
