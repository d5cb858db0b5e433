"""The settings that Settings and the shade both offer."""

from typing import NamedTuple

from worldsim.services.phone.records import Preference
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node
from worldsim.services.phone.settings import DEFAULTS, Namespace, current, is_on, preference
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import slider


class Switch(NamedTuple):
    label: str
    icon: str
    namespace: Namespace
    key: str
    on: str = "1"

    def is_on(self, ui: Ui) -> bool:
        return is_on(ui.ctx, self.namespace, self.key)

    def shows(self, ui: Ui) -> list[Preference | None]:
        return [preference(ui.ctx, self.namespace, self.key)]

    def flip(self, ui: Ui) -> None:
        value = "0" if self.is_on(ui) else self.on
        ui.do("phone.set_setting", namespace=self.namespace, key=self.key, value=value)


WIFI = Switch("Wi-Fi", "wifi", "global", "wifi_on")
BLUETOOTH = Switch("Bluetooth", "bluetooth", "global", "bluetooth_on")
AIRPLANE = Switch("Airplane mode", "airplane", "global", "airplane_mode_on")
QUIET = Switch("Do not disturb", "disturb", "global", "zen_mode")


def level(ui: Ui, label: str, key: str, most: int, track: str = theme.TINT) -> Node:
    """A slider for a system setting, which anyone may have set to any text."""
    try:
        value = int(current(ui.ctx, "system", key) or "")
    except ValueError:
        value = int(DEFAULTS["system"][key])

    def change(to: int) -> None:
        ui.do("phone.set_setting", namespace="system", key=key, value=str(to))

    return slider(label, max(0, min(value, most)), most, change, track)


def brightness(ui: Ui, track: str = theme.TINT) -> Node:
    return level(ui, "Brightness", "screen_brightness", 255, track)
