"""The actions that work the screen."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim import Context, Refusal
from worldsim.actions.fields import Title
from worldsim.services.phone import navigation, touching
from worldsim.services.phone.display import Display
from worldsim.services.phone.editing import Editor, focus_next
from worldsim.services.phone.elements import place_of, summary_of
from worldsim.services.phone.records import MAIN, Page, service
from worldsim.services.phone.registry import find_app
from worldsim.services.phone.screen.theme import HEIGHT, WIDTH
from worldsim.services.phone.settings import Key, Typed
from worldsim.services.phone.ui import Complaint

X = Annotated[int, Field(ge=0, le=WIDTH)]
Y = Annotated[int, Field(ge=0, le=HEIGHT)]
Milliseconds = Annotated[int, Field(ge=0, le=60_000)]
Values = Annotated[dict[Key, Typed], Field(max_length=20)]
KeyName = Literal[
    "back",
    "home",
    "recents",
    "notifications",
    "enter",
    "tab",
    "delete",
    "forward-delete",
    "select-all",
    "clear",
    "copy",
    "cut",
    "paste",
    "left",
    "right",
    "move-home",
    "move-end",
    "page-up",
    "page-down",
]

_SYSTEM_KEYS = {
    "home": navigation.go_home,
    "recents": navigation.show_recents,
    "notifications": navigation.show_shade,
}
# A refusal's own words are not hashed, so they must not reach the screen, which is.
_TOASTS = {
    "conflict": "That exists already",
    "forbidden": "You are not allowed to do that",
    "not_found": "That is no longer here",
}


def _gesture(
    ctx: Context, look: bool, act: Callable[[Display], object], reveal: bool = False
) -> dict[str, Any]:
    return _carry_out(Display(ctx), look, act, reveal)


def _carry_out(
    before: Display, look: bool, act: Callable[[Display], object], reveal: bool = False
) -> dict[str, Any]:
    ctx = before.ctx
    navigation.show_toast(ctx, "")
    if before.ui.page.dialog and before.dialog is None:
        before.ui.change(dialog="")
    try:
        act(before)
    except Complaint as complaint:
        navigation.show_toast(ctx, str(complaint))
    except Refusal as refusal:
        field = before.ui.fields.get(refusal.field or "")
        what = f"“{field.label}”" if field else f"the {refusal.field or 'entries'}"
        own = before.ui.app.toasts.get((refusal.code, refusal.field))
        navigation.show_toast(ctx, own or _TOASTS.get(refusal.code, f"Check {what}"))
    return _answer(ctx, look, reveal)


def _answer(ctx: Context, look: bool, reveal: bool = False) -> dict[str, Any]:
    display = Display(ctx, reveal)
    if display.ui.on_open is not None and ctx.relayed is None:
        display.ui.on_open()
        display = Display(ctx, reveal)
    if display.list is not None:
        display.ui.change(scroll=display.list.scroll)
    if not look:
        return place_of(display)
    display.note_shown()
    return summary_of(display)


def _touch(
    ctx: Context, x: int | None, y: int | None, text: str | None, look: bool, held: bool
) -> dict[str, Any]:
    display = Display(ctx)
    if text is not None and x is None and y is None:
        point = touching.point_with(display, text)
    elif text is None and x is not None and y is not None:
        point = x, y
    else:
        raise Refusal("invalid", "give x and y, or else text", "x")
    return _carry_out(display, look, lambda before: touching.touch(before, *point, held))


@service.write(who="owner")
def tap(
    ctx: Context,
    x: X | None = None,
    y: Y | None = None,
    text: Title | None = None,
    look: bool = False,
) -> dict[str, Any]:
    """Tap a point of the 1080x2400 screen, or the element with this text or label.

    With `look`, this and every other gesture answers with the new screen.
    """
    return _touch(ctx, x, y, text, look, held=False)


@service.write(who="owner")
def long_press(
    ctx: Context,
    x: X | None = None,
    y: Y | None = None,
    text: Title | None = None,
    look: bool = False,
) -> dict[str, Any]:
    """Touch and hold a point, or the element with this text or label."""
    return _touch(ctx, x, y, text, look, held=True)


@service.write(who="owner")
def swipe(
    ctx: Context, x1: X, y1: Y, x2: X, y2: Y, ms: Milliseconds = 300, look: bool = False
) -> dict[str, Any]:
    """Drag a finger. Upwards shows what is further down; down from the top opens notifications."""
    return _gesture(ctx, look, lambda display: touching.drag(display, x1, y1, x2, y2, ms))


@service.write(who="owner")
def type_(ctx: Context, text: Typed, look: bool = False) -> dict[str, Any]:
    """Type in the field that has the focus. Tap a field first."""
    display = Display(ctx)
    if display.field is None:
        raise Refusal("no_focus", "no field has the focus; tap one first")
    editor = Editor(display.ui, display.field)
    return _carry_out(display, look, lambda _: editor.insert(text), reveal=True)


@service.write(who="owner")
def key(ctx: Context, name: KeyName, look: bool = False) -> dict[str, Any]:
    """Press a key. `delete` is backspace, and `clear` empties the field."""
    is_edit = name not in (*_SYSTEM_KEYS, "back", "page-up", "page-down")
    return _gesture(ctx, look, lambda display: _press(display, name), reveal=is_edit)


def _press(display: Display, name: str) -> None:
    if name == "back":
        navigation.go_back(display.ctx)
    elif name in _SYSTEM_KEYS:
        _SYSTEM_KEYS[name](display.ctx)
    elif name in ("page-up", "page-down"):
        if (box := display.list) is not None:
            distance = box.height * 7 // 8
            touching.scroll(display, box, distance if name == "page-down" else -distance)
    elif name == "tab" and display.dialog is None:
        focus_next(display.ui)
    elif display.field is not None:
        Editor(display.ui, display.field).press(name)


@service.write(who="owner")
def open_app(
    ctx: Context,
    app: str,
    page: str | None = None,
    values: Values | None = None,
    look: bool = False,
) -> dict[str, Any]:
    """Open an app by its name, as it was left; or at a `page`, with `values` in its fields."""
    found = find_app(ctx, app)
    opened = None if page is None and values is None else Page(page or MAIN, values or {})
    navigation.show_toast(ctx, "")
    navigation.bring_forward(ctx, found.name, opened)
    if opened is not None and (refusal := Display(ctx).refusal) is not None:
        raise Refusal(
            refusal.code, refusal.message, "page" if refusal.field == "page" else "values"
        )
    return _answer(ctx, look)


@service.write(who="owner")
def stop_app(ctx: Context, app: str, look: bool = False) -> dict[str, Any]:
    """Close an app. What was typed in it and not saved is lost."""
    navigation.stop(ctx, find_app(ctx, app).name)
    return _answer(ctx, look)
