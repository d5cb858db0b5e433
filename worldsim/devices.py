"""The devices that a scenario can have, and how their files are named."""

import posixpath
from typing import NamedTuple

from worldsim import limits
from worldsim.errors import shorten


class Device(NamedTuple):
    home: str  # The folder that its collection of files stands for.
    files: str
    services: tuple[str, ...]  # They come with the device, and only with it.
    local: tuple[str, ...] = ()  # They come with it too, and hold data that lives on it.
    apps: tuple[str, ...] = ()  # It brings these unless the scenario lists its `services`.
    alias: str | None = None  # Another path of the home folder.

    def key(self, path: str) -> str:
        """A path as its record's id: relative to the home folder. Raises ValueError."""
        if path == "~" or path.startswith("~/"):
            path = self.home + path[1:]
        whole = posixpath.normpath(posixpath.join(self.home, path))
        if self.alias and f"{whole}/".startswith(f"{self.alias}/"):
            whole = self.home + whole.removeprefix(self.alias)
        if not f"{whole}/".startswith(f"{self.home}/"):
            raise ValueError(f"{shorten(path)!r} is outside {self.home}")
        key = whole[len(self.home) + 1 :]
        if "\0" in key:
            raise ValueError("a path cannot hold a NUL")
        names = key.encode().split(b"/")
        if len(key.encode()) > limits.PATH_BYTES or max(map(len, names)) > limits.NAME_BYTES:
            raise ValueError(
                f"a path has at most {limits.PATH_BYTES:,} bytes, and a name {limits.NAME_BYTES}"
            )
        return key


LAPTOP = Device("/home/user", "laptop.files", ("laptop", "shell"), alias="/workspace")
PHONE = Device(
    "/sdcard",
    "phone.files",
    ("phone", "android"),
    local=("sms", "calls", "alarms", "notes", "expenses", "habits"),
    apps=("contacts", "calendar", "mail", "todo"),
)
DEVICES = {"laptop": LAPTOP, "phone": PHONE}


def device_with(path: str) -> str:
    """The name of the device that a path is on."""
    return "phone" if f"{path}/".startswith(f"{PHONE.home}/") else "laptop"


def device_of(service: str) -> str | None:
    return next((name for name, device in DEVICES.items() if service in device.services), None)
