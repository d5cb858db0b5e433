"""`screencap` and `uiautomator dump`."""

import base64
import struct
from io import BytesIO

from worldsim.adapters.android.commands.invocation import Invocation
from worldsim.adapters.android.handset import Failed

_STANDARD_OUTPUT = ("/dev/tty", "/dev/stdout", "/proc/self/fd/1")
_RGBA_8888, _SRGB = 1, 1


def screencap(call: Invocation) -> None:
    options, words = call.options("ad:p")
    picture = base64.b64decode(call.phone.call("phone.screenshot")["base64"])
    path = call.path(words[0]) if words else "/dev/stdout"
    if "p" not in options and not path.endswith(".png"):
        picture = _raw(picture)
    if path in _STANDARD_OUTPUT:
        call.write(picture)
        return
    try:
        call.storage.write(path, picture, capture=True)
    except Failed as failure:
        raise Failed(f"Error opening file: {words[0]} ({failure})") from None


def _raw(png: bytes) -> bytes:
    from PIL import Image

    image = Image.open(BytesIO(png)).convert("RGBA")
    return struct.pack("<4I", *image.size, _RGBA_8888, _SRGB) + image.tobytes()


def uiautomator(call: Invocation) -> None:
    verb, *words = [word for word in call.words if not word.startswith("--")] or [""]
    if verb != "dump":
        raise Failed("Usage: uiautomator dump [--compressed] [file]")
    word = words[0] if words else "/sdcard/window_dump.xml"
    if call.path(word) in _STANDARD_OUTPUT:
        call.write(base64.b64decode(call.phone.call("android.dump_ui")["base64"]))
    else:
        try:
            call.phone.call("android.save_ui", path=call.path(word))
        except Failed as failure:
            raise Failed(f"ERROR: {word}: {failure}") from None
    call.say(f"UI hierchary dumped to: {word}")  # Android's spelling, which callers look for.
