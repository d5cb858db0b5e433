"""The call log and the dial pad."""

from collections.abc import Iterator
from itertools import islice

from worldsim import Context
from worldsim.services.calls import Call
from worldsim.services.phone import dialogs, wording
from worldsim.services.phone.notifications import MOST_PER_APP
from worldsim.services.phone.registry import App, Notification
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, Style, column, icon, row, space, text
from worldsim.services.phone.ui import Complaint, Ui
from worldsim.services.phone.widgets import (
    avatar,
    bar,
    entry,
    floating_button,
    heading,
    icon_button,
    item,
    listing,
    page,
    tabs,
)
from worldsim.services.phone.wording import Directory

app = App("phone", "com.android.dialer", "call", "#22a55b", service="calls")

_KEYS = ("123", "456", "789", "+0#")


def _log(ctx: Context) -> Iterator[Call]:
    return ctx.scan(Call, "newest", ctx.person, backwards=True)


@app.notifies
def missed(ctx: Context) -> Iterator[Notification]:
    """Until the two have spoken, or it has been returned."""
    settled: set[str] = set()
    for call in islice(_log(ctx), MOST_PER_APP):
        if call.kind == "missed" and call.number not in settled and call.date >= ctx.setting.start:
            yield Notification(call.date, call.number, "Missed call", call)
        settled.add(call.number)


def _dial(ui: Ui, number: str) -> None:
    ui.need_signal()
    ui.do("calls.dial", to=number)
    ui.toast(f"Called {Directory(ui.ctx).name(number)}")


@app.page
def main(ui: Ui) -> Node:
    names, choice = Directory(ui.ctx), tabs(ui, "show", "All", "Missed")
    calls = (each for each in _log(ui.ctx) if ui["show"] != "Missed" or each.kind == "missed")
    return page(
        heading("Phone"),
        choice,
        listing((_entry(ui, names, call) for call in calls), "No calls", "call"),
        button=floating_button("dialpad", "Dial", lambda: ui.go("dialpad")),
    )


def _entry(ui: Ui, names: Directory, call: Call) -> Node:
    name, number = names.name(call.number), call.number
    options = {
        "Call": lambda: _dial(ui, number),
        "Send message": lambda: ui.open("messages", "thread", number=number),
        "Copy number": lambda: ui.do("phone.set_clipboard", text=number),
        "Delete": lambda: ui.do("calls.delete", id=call.id),
    }
    if ui.ctx.has("contacts") and names.contact(number) is None:
        options["Add to contacts"] = lambda: ui.open("contacts", "edit", phone=number)
    length = f" · {call.seconds // 60}:{call.seconds % 60:02}" if call.seconds else ""
    color = theme.DANGER if call.kind == "missed" else theme.MUTED
    detail = f"{call.kind.capitalize()} · {wording.day_and_clock(ui.ctx, call.date)}{length}"
    show_menu = dialogs.menu(ui, call.id, number, options)
    return item(
        name,
        row(icon(call.kind, 40, color), text(detail, 36, color, id="detail"), gap=12),
        lead=avatar(name),
        end=icon_button("call", f"Call {name}", options["Call"], id="call", size=56),
        shows=[call],
        on_tap=show_menu,
        on_hold=show_menu,
    )


@app.page
def dialpad(ui: Ui) -> Node:
    names, typed = Directory(ui.ctx), ui["number"]
    number = names.number(typed)

    def call() -> None:
        if number is None:
            raise Complaint("Enter a number")
        _dial(ui, number)
        ui.back()

    def key(digit: str) -> Node:
        shape: Style = {"fill": theme.CARD, "radius": theme.ROUND, "height": 170, "grow": 1}
        press: Style = {
            "role": "button",
            "id": "key",
            "on_tap": lambda: ui.fill("number", typed + digit),
        }
        return text(digit, theme.HEADLINE, align="center", **shape | press)

    known = "" if number is None or names.name(number) == number else names.name(number)
    erase = icon_button(
        "backspace",
        "Backspace",
        lambda: ui.set(number=typed[:-1]),
        on_hold=lambda: ui.set(number=""),
    )
    shown = entry(ui, "number", "Number", size=84, align="center", lines=1, grow=1, on_enter=call)
    look: Style = {"fill": theme.SUCCESS, "color": theme.WHITE, "radius": theme.ROUND, "size": 76}
    return page(
        bar(ui, "Dial"),
        space(),
        text(known, theme.LARGE, theme.ACCENT, align="center", id="name" if known else ""),
        row(Node(width=theme.TOUCH), shown, erase, pad=(24, 40)),
        column(*(row(*map(key, keys), gap=24) for keys in _KEYS), gap=24, pad=(60, 20)),
        row(icon_button("call", "Call", call, width=300, height=170, **look), justify="center"),
        space(70),
    )
