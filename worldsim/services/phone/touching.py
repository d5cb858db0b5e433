"""What a finger does to the screen."""

from worldsim import Refusal
from worldsim.errors import shorten
from worldsim.services.phone import navigation
from worldsim.services.phone.display import CONTENT, Display
from worldsim.services.phone.records import SHADE
from worldsim.services.phone.screen.layout import Box

_SLOP = 24  # A finger that moves less than this has not moved.
_HOLD_MS = 500
_SIDEWAYS = 200
# A swipe that is quicker than this flings the list further than the finger went.
_FLING_MS, _QUICKEST_MS = 200, 50


def touch(display: Display, x: int, y: int, held: bool = False) -> None:
    box = display.target(x, y)
    if box is None:
        if display.dialog and not display.dialog.bounds.holds(x, y):
            display.ui.change(dialog="")
    elif box.node.on_slide is not None:
        _slide(box, x)
    elif handler := (held and box.node.on_hold) or box.node.on_tap:
        handler()


def _slide(box: Box, x: int) -> None:
    """The last few pixels at either end count as that end."""
    assert box.node.on_slide is not None
    box.node.on_slide(max(0, min(1, (x - box.x - _SLOP) / (box.width - 2 * _SLOP))))


def drag(display: Display, x1: int, y1: int, x2: int, y2: int, ms: int) -> None:
    across, down = x2 - x1, y2 - y1
    if max(abs(across), abs(down)) < _SLOP:
        touch(display, x1, y1, held=ms >= _HOLD_MS)
    elif abs(across) > abs(down):
        _drag_sideways(display, x1, y1, x2)
    elif y1 < CONTENT.top and down > 0:
        navigation.show_shade(display.ctx)
    else:
        box = display.list
        distance = -down * _FLING_MS // max(_QUICKEST_MS, min(ms, _FLING_MS))
        # Agents swipe from the screen's middle or edges, so the finger need not start on the list.
        has_moved = box is not None and scroll(display, box, distance)
        if not has_moved and down < 0 and display.app.name == SHADE:
            display.ui.back()


def _drag_sideways(display: Display, x1: int, y: int, x2: int) -> None:
    for box in display.under(x1, y):
        if box.node.on_slide is not None:
            _slide(box, x2)
            return
        if box.node.on_swipe is not None and abs(x2 - x1) >= _SIDEWAYS:
            box.node.on_swipe(1 if x2 > x1 else -1)
            return


def scroll(display: Display, box: Box, distance: int) -> bool:
    """Bring what is `distance` further down into view. False if the list is at that end."""
    if box.node.justify == "end":
        distance = -distance
    if not (box.has_more if distance > 0 else box.scroll):
        return False
    display.ui.change(scroll=max(0, box.scroll + distance))
    return True


def point_with(display: Display, wanted: str) -> tuple[int, int]:
    """Where the element is that has this text, label or id; or else has it as part of its text."""
    folded = wanted.strip().lower()
    boxes = list(display.window.walk())
    said = [(box, (box.node.words.lower(), box.node.label.lower())) for box in boxes]
    rounds = (
        [box for box, words in said if folded in words],
        [box for box in boxes if box.node.id == folded],
        [box for box, words in said if any(folded in each for each in words)],
    )
    for found in rounds:
        points = filter(None, map(display.point_on, found))
        targets = {_effect(display, point): point for point in reversed(list(points))}
        if len(targets) == 1:
            return next(iter(targets.values()))
        if targets:
            places = ", ".join(f"({x},{y})" for x, y in reversed(targets.values()))
            message = f"{shorten(wanted)!r} is at {places}; give x and y"
            raise Refusal("invalid", message, "text")
    raise Refusal("not_found", f"nothing that can be tapped says {shorten(wanted)!r}", "text")


def _effect(display: Display, point: tuple[int, int]) -> object:
    """Two texts on one row, or a row and its switch, are one choice."""
    box = display.target(*point)
    return box and (box.node.on_tap or box.node.on_hold or box.node.on_slide)
