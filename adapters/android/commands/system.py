"""`getprop`, `id`, `wm`, `date`, `settings`, `svc` and `ime`."""

import re
from datetime import UTC, datetime
from typing import get_args

from worldsim.adapters.android.commands.invocation import Invocation
from worldsim.adapters.android.handset import Failed
from worldsim.services.phone.access import DENSITY, HEIGHT, WIDTH
from worldsim.services.phone.settings import Namespace

DEVICE = "worldsim"
KEYBOARD = "com.android.adbkeyboard/.AdbIME"
PROPERTIES = {
    "dev.bootcomplete": "1",
    "init.svc.bootanim": "stopped",
    "persist.sys.locale": "en-US",
    "ro.build.type": "userdebug",
    "ro.build.version.release": "14",
    "ro.build.version.sdk": "34",
    "ro.debuggable": "1",
    "ro.product.brand": DEVICE,
    "ro.product.cpu.abi": "arm64-v8a",
    "ro.product.device": DEVICE,
    "ro.product.manufacturer": DEVICE,
    "ro.product.model": "Simulated_Phone",
    "ro.product.name": DEVICE,
    "ro.serialno": DEVICE,
    "ro.sf.lcd_density": str(DENSITY),
    "sys.boot_completed": "1",
}
_RADIOS = {"bluetooth": "bluetooth_on", "data": "mobile_data", "wifi": "wifi_on"}
_USUAL_DATE = "%a %b %e %H:%M:%S %Z %Y"
_ISO_DATES = {"": "%F", "d": "%F", "h": "%FT%H%:z", "m": "%FT%R%:z", "s": "%FT%T%:z"}


def getprop(call: Invocation) -> None:
    properties = PROPERTIES | {"persist.sys.timezone": call.phone.zone.key}
    if call.words:
        name, default, *_ = [*call.words, ""]
        call.say(properties.get(name, default))
    else:
        call.say(*(f"[{name}]: [{value}]" for name, value in sorted(properties.items())))


def id_(call: Invocation) -> None:
    options, _ = call.options("Ggnu")
    if options:
        call.say("root" if "n" in options else "0")
    else:
        call.say("uid=0(root) gid=0(root) groups=0(root)")


def wm(call: Invocation) -> None:
    verb, *words = call.words or [""]
    physical = {"size": f"{WIDTH}x{HEIGHT}", "density": str(DENSITY)}.get(verb)
    if physical is None and verb != "dismiss-keyguard":
        raise Failed(f"Unknown command: {verb}", 255)
    if words and words[0] not in ("reset", physical):
        raise Failed(f"Error: this display's {verb} cannot be changed", 255)
    if physical and not words:
        call.say(f"Physical {verb}: {physical}")


def date(call: Invocation) -> None:
    iso = next((word[2:3] for word in call.words if word.startswith("-I")), None)
    call.words = [word for word in call.words if not word.startswith("-I")]
    options, words = call.options("d:u")
    if words and not words[0].startswith("+"):
        raise Failed("date: cannot set date: Operation not permitted")
    moment = call.phone.now
    try:
        if given := options.get("d"):
            moment = _read_date(given)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=call.phone.zone)
        moment = moment.astimezone(UTC if "u" in options else call.phone.zone)
    except (ValueError, OverflowError, OSError):
        raise Failed(f"date: bad date '{options['d']}'") from None
    form = words[0][1:] if words else _ISO_DATES.get(iso, "%F") if iso is not None else _USUAL_DATE
    call.say(re.sub(r"%(:z|\d?N|-?[A-Za-z%])", lambda field: _field(moment, field[1]), form))


def _read_date(text: str) -> datetime:
    if text.startswith("@"):
        return datetime.fromtimestamp(float(text[1:]), UTC)
    return datetime.fromisoformat(text)


def _field(moment: datetime, code: str) -> str:
    if code == "s":  # The C library would take the time as the host's.
        return str(int(moment.timestamp()))
    if code == ":z":
        return f"{moment:%z}"[:3] + ":" + f"{moment:%z}"[3:5]
    if code.endswith("N"):
        return f"{moment:%f}000"[: int(code[:-1] or 9)]
    return moment.strftime(f"%{code}")


def settings(call: Invocation) -> None:
    words = call.words[2:] if call.words[:1] == ["--user"] else call.words
    verb, namespace, *rest = [*words, "", ""][: max(2, len(words))]
    needed = {"list": 0, "get": 1, "delete": 1, "put": 2}.get(verb)
    if needed is None:
        raise Failed(f"Invalid command: {verb}", 255)
    if (namespace := namespace.lower()) not in get_args(Namespace):
        raise Failed(f"Invalid namespace '{namespace}'", 255)
    if len(rest) < needed:
        raise Failed("Bad arguments", 255)
    if verb == "list":
        listed = call.phone.call("phone.get_settings", namespace=namespace)["settings"]
        call.say(*(f"{key}={value}" for key, value in listed.items()))
    elif verb == "get":
        value = call.phone.call("android.get_setting", namespace=namespace, key=rest[0])["value"]
        unset = KEYBOARD if rest[0] == "default_input_method" else "null"
        call.say(unset if value is None else value)
    elif verb == "put":
        call.phone.call("phone.set_setting", namespace=namespace, key=rest[0], value=rest[1])
    else:
        answer = call.phone.call("android.reset_setting", namespace=namespace, key=rest[0])
        call.say(f"Deleted {answer['deleted']:d} rows")


def svc(call: Invocation) -> None:
    radio, state, *_ = [*call.words, "", ""]
    if (radio, state) == ("power", "stayon"):
        return  # The screen is always on.
    if radio not in _RADIOS or state not in ("enable", "disable"):
        raise Failed(f"usage: svc {'|'.join(_RADIOS)} enable|disable")
    value = str(int(state == "enable"))
    call.phone.call("phone.set_setting", namespace="global", key=_RADIOS[radio], value=value)


def ime(call: Invocation) -> None:
    """There is one keyboard, which takes text by broadcast and is never on the screen."""
    verb, name, *_ = [*call.words, "", ""]
    if verb == "list":
        call.say(KEYBOARD)
    elif verb not in ("enable", "set"):
        raise Failed(f"Unknown command: {verb}", 255)
    elif name != KEYBOARD:
        raise Failed(f"Unknown input method {name} cannot be selected for user #0", 255)
    else:
        state = ": already enabled" if verb == "enable" else " selected"
        call.say(f"Input method {KEYBOARD}{state} for user #0")
