"""Settings."""

from worldsim.services.phone import switches
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, icon, row, scrolling, text
from worldsim.services.phone.switches import Switch
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import fact, heading, item, page, section, switch

app = App("settings", "com.android.settings", "settings", "#6b7285")

_MOBILE_DATA = Switch("Mobile data", "signal", "global", "mobile_data")
_LOCATION = Switch("Location", "place", "secure", "location_mode", on="3")
_BATTERY_SAVER = Switch("Battery saver", "battery", "global", "low_power")
_VOLUMES = {
    "Media volume": ("volume_music", 15),
    "Ring volume": ("volume_ring", 7),
    "Alarm volume": ("volume_alarm", 7),
}


@app.page
def main(ui: Ui) -> Node:
    ctx = ui.ctx
    connections = (switches.WIFI, _MOBILE_DATA, switches.BLUETOOTH, switches.AIRPLANE)
    rows = [
        section("Connections"),
        *(_switch(ui, each) for each in connections),
        section("Display"),
        _level("sun", "Brightness", switches.brightness(ui)),
        section("Sound"),
        _switch(ui, switches.QUIET),
        *(
            _level("volume", label, switches.level(ui, label, *setting))
            for label, setting in _VOLUMES.items()
        ),
        section("System"),
        _switch(ui, _LOCATION),
        _switch(ui, _BATTERY_SAVER),
        section("About phone"),
        fact("person", ctx.name_of(ctx.persona) or "", ctx.persona),
        fact("call", ctx.setting.number(ctx.persona), "Phone number"),
        fact("clock", ctx.setting.timezone, "Time zone"),
    ]
    return page(heading("Settings"), scrolling(rows))


def _switch(ui: Ui, setting: Switch) -> Node:
    control = switch(setting.label, setting.is_on(ui), lambda: setting.flip(ui))
    return item(
        setting.label,
        lead=icon(setting.icon),
        end=control,
        on_tap=control.on_tap,
        shows=setting.shows(ui),
    )


def _level(name: str, label: str, slider: Node) -> Node:
    words = column(text(label, theme.LARGE, decorative=True), row(slider), grow=1)
    return row(icon(name), words, pad=(theme.MARGIN, 16), gap=40)
