"""The smart home: devices by room, scenes and automations."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import Any

from worldsim import Refusal
from worldsim.services.home.changes import check_target
from worldsim.services.home.records import SENSORS, STATES, Automation, Device, Entry, Scene
from worldsim.services.phone import wording
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, row, text
from worldsim.services.phone.ui import Complaint, Ui
from worldsim.services.phone.widgets import (
    avatar,
    bar,
    chip,
    heading,
    icon_button,
    id_for,
    item,
    listing,
    page,
    section,
    slider,
    switch,
    tabs,
)

app = App("home", "org.worldsim.home", "house", "#dd7a1f", service="home")

_STEP_DEGREES = 0.5


@app.page
def main(ui: Ui) -> Node:
    choice = tabs(ui, "show", "Devices", "Scenes", "Automations")
    if ui["show"] == "Scenes":
        scenes = ui.ctx.scan(Scene, "listed", ui.ctx.person)
        rows = listing((_scene(ui, each) for each in scenes), "No scenes", "house")
    elif ui["show"] == "Automations":
        automations = ui.ctx.scan(Automation, "listed", ui.ctx.person)
        rows = listing((_automation(ui, each) for each in automations), "No automations", "house")
    else:
        rows = listing(_by_room(ui), "No devices", "house")
    return page(heading("Home"), choice, rows)


def _in_words(state: str) -> str:
    return state.replace("_", " ").capitalize()


def _status(it: Device) -> str:
    parts = [_in_words(it.state) if it.online else "Offline"]
    if it.online and it.state == "on" and it.brightness is not None:
        parts.append(f"{it.brightness}%")
    if it.online and it.temperature is not None:
        parts.append(f"{it.temperature:g} °C")
    if it.battery is not None:
        parts.append(f"Battery {it.battery}%")
    return " · ".join(parts)


def _set(ui: Ui, it: Device, **setting: Any) -> None:
    ui.need_internet()
    ui.do("home.set_device", id=it.id, **setting)


def _by_room(ui: Ui) -> Iterator[Node]:
    devices = sorted(ui.ctx.everything(Device), key=lambda it: (not it.room, it.room))
    for room, group in groupby(devices, key=lambda it: it.room):
        yield section(room or "Elsewhere")
        yield from (_device(ui, each) for each in group)


def _device(ui: Ui, it: Device) -> Node:
    flip = partial(_set, ui, it, state="off" if it.state == "on" else "on")
    has_switch = "on" in STATES[it.kind]
    return item(
        it.name,
        _status(it),
        lead=avatar(it.name),
        end=switch(f"Switch {it.name}", it.state == "on", flip) if has_switch else None,
        shows=[it],
        on_tap=lambda: ui.go("device", id=it.id),
    )


def _scene(ui: Ui, scene: Scene) -> Node:
    def run() -> None:
        ui.need_internet()
        failed = ui.do("home.run_scene", id=scene.id)["failed"]
        ui.toast("; ".join(each["reason"] for each in failed) or "Scene set")

    start = icon_button("send", f"Run {scene.name}", run, id="run")
    return item(
        scene.name, wording.counted(len(scene.settings), "device"), end=start, shows=[scene]
    )


def _automation(ui: Ui, it: Automation) -> Node:
    def flip() -> None:
        ui.need_internet()
        ui.do("home.update_automation", id=it.id, enabled=not it.enabled)

    source = ui.ctx.find(Device, it.device) if it.device else None
    when = f"{source.name}: {_in_words(it.state or '')}" if source else it.time
    days = ", ".join(day.capitalize() for day in it.days) or "Every day"
    return item(
        it.name,
        " · ".join(filter(None, [when, days])),
        it.problem,
        end=switch(f"Switch {it.name}", it.enabled, flip),
        shows=[it],
    )


@app.page
def device(ui: Ui) -> Node:
    it = ui.ctx.get(Device, ui["id"])
    entries = (
        item(each.text, wording.day_and_clock(ui.ctx, each.time), shows=[each])
        for each in ui.ctx.scan(Entry, "listed", it.id, backwards=True)
    )
    return page(
        bar(ui, it.name),
        text(_status(it), theme.LARGE, theme.MUTED, id="status", pad=(theme.MARGIN, 16)),
        None if it.kind in SENSORS else _states(ui, it),
        _dial(ui, it),
        section("History"),
        listing(entries, "Nothing has happened", "clock"),
        shows=[it],
    )


def _states(ui: Ui, it: Device) -> Node:
    chips = (
        chip(_in_words(each), each == it.state, partial(_set, ui, it, state=each), id=id_for(each))
        for each in STATES[it.kind]
    )
    return row(*chips, gap=20, pad=(theme.MARGIN, 16))


def _dial(ui: Ui, it: Device) -> Node | None:
    if it.kind == "light":
        shown = (it.brightness or 0) if it.state == "on" else 0
        dimmer = slider("Brightness", shown, 100, lambda value: _set(ui, it, brightness=value))
        return row(dimmer, pad=(theme.MARGIN, 16))
    if it.target is None:
        return None

    def aim_at(target: float) -> None:
        try:
            check_target(it, target)
        except Refusal as refusal:
            raise Complaint(refusal.message) from None
        _set(ui, it, target=target)

    return row(
        icon_button("left", "Cooler", partial(aim_at, it.target - _STEP_DEGREES)),
        text(f"{it.target:g} °C", 96, id="target", align="center", grow=1),
        icon_button("right", "Warmer", partial(aim_at, it.target + _STEP_DEGREES)),
        pad=(theme.MARGIN, 32),
    )
