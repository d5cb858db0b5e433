"""What the last push left on a device. It is kept there, so that it goes with a wipe."""

from datetime import datetime

import msgspec

from worldsim.adapters.android.bridge.device import Device, Row
from worldsim.errors import BadInput

PATH = "/data/local/tmp/worldsim-bridge.json"


class Link(msgspec.Struct):
    record: str | None  # None once the world no longer has it.
    pushed: Row  # As the world had it.
    seen: Row  # As the device gave it back, which can be spelled otherwise.


class Ledger(msgspec.Struct):
    """For one kind of data, by the device's ids."""

    foreign: set[str]  # There before the first push: never changed, deleted or pulled as new.
    links: dict[str, Link] = {}
    seq: int = 0  # The position that was pushed.
    hash: str = ""
    time: datetime | None = None


Manifest = dict[str, Ledger]


def read_manifest(device: Device) -> Manifest:
    if not device.has(PATH):
        return {}
    try:
        return msgspec.json.decode(device.read_file(PATH), type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        advice = "without it, the next push takes all that is on the device as not its own"
        raise BadInput(f"{PATH} on the device is damaged ({error}); {advice}") from None


def write_manifest(device: Device, manifest: Manifest) -> None:
    device.write_file(PATH, msgspec.json.encode(manifest, order="deterministic"))
