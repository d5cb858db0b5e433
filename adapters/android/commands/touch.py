"""`input`. Each gesture is the phone's own action, as an agent with only tools would call it."""

import math
from itertools import groupby
from string import ascii_lowercase, digits
from typing import get_args

from worldsim.adapters.android.commands.invocation import Invocation
from worldsim.adapters.android.handset import Failed
from worldsim.services.android.windows import MOST_PRESSES, EditingKey
from worldsim.services.phone.access import HEIGHT, WIDTH

_SOURCES = ("dpad", "keyboard", "mouse", "stylus", "touchpad", "touchscreen", "trackball")
_LONGEST_MS = 60_000
# Android's code and name for each key, and what it is here: a key of the phone's, or a character.
_KEYS = [
    (3, "HOME", "home"),
    (4, "BACK", "back"),
    (21, "DPAD_LEFT", "left"),
    (22, "DPAD_RIGHT", "right"),
    (28, "CLEAR", "clear"),
    (61, "TAB", "tab"),
    (66, "ENTER", "enter"),
    (67, "DEL", "delete"),
    (83, "NOTIFICATION", "notifications"),
    (92, "PAGE_UP", "page-up"),
    (93, "PAGE_DOWN", "page-down"),
    (111, "ESCAPE", "back"),
    (112, "FORWARD_DEL", "forward-delete"),
    (113, "CTRL_LEFT", "control"),
    (114, "CTRL_RIGHT", "control"),
    (122, "MOVE_HOME", "move-home"),
    (123, "MOVE_END", "move-end"),
    (160, "NUMPAD_ENTER", "enter"),
    (187, "APP_SWITCH", "recents"),
    (277, "CUT", "cut"),
    (278, "COPY", "copy"),
    (279, "PASTE", "paste"),
    (17, "STAR", "*"),
    (18, "POUND", "#"),
    (55, "COMMA", ","),
    (56, "PERIOD", "."),
    (62, "SPACE", " "),
    (69, "MINUS", "-"),
    (76, "SLASH", "/"),
    (77, "AT", "@"),
    (81, "PLUS", "+"),
    *((code, digit, digit) for code, digit in enumerate(digits, 7)),
    *((code, letter.upper(), letter) for code, letter in enumerate(ascii_lowercase, 29)),
]
# A number is a code before it is a name: 4 is BACK, and the digit is KEYCODE_4.
_BY_WORD = {prefix + name: key for _, name, key in _KEYS for prefix in ("", "KEYCODE_")}
_BY_WORD = {word: key for word, key in _BY_WORD.items() if not word.isdigit()}
_BY_WORD |= {str(code): key for code, _, key in _KEYS}
_WITH_CONTROL = {"a": "select-all", "c": "copy", "v": "paste", "x": "cut"}


def input_(call: Invocation) -> None:
    words = call.words[1:] if call.words and call.words[0] in _SOURCES else call.words
    verb, *given = (words[2:] if words[:1] == ["-d"] else words) or [""]
    if verb == "tap":
        x, y = _numbers(verb, given, 2)
        if 0 <= x <= WIDTH and 0 <= y <= HEIGHT:
            call.phone.call("phone.tap", x=x, y=y)
    elif verb in ("swipe", "draganddrop"):
        x1, y1, x2, y2, ms = _numbers(verb, [*given, "300"], 5)
        ends = {"x1": _within(x1, WIDTH), "y1": _within(y1, HEIGHT)}
        ends |= {"x2": _within(x2, WIDTH), "y2": _within(y2, HEIGHT)}
        call.phone.call("phone.swipe", **ends, ms=_within(ms, _LONGEST_MS))
    elif verb == "text" and given:
        if not given[0].isascii():
            raise _exception(verb, "NullPointerException: Attempt to get length of null array")
        type_text(call, given[0].replace("%s", " "))
    elif verb == "keyevent" and given:
        press(call, given)
    elif verb == "keycombination" and len(given) > 1:
        keys = [_BY_WORD.get(word, "") for word in (given[2:] if given[0] == "-t" else given)]
        if "control" in keys and keys[-1] in _WITH_CONTROL:
            call.phone.call("phone.key", name=_WITH_CONTROL[keys[-1]])
    elif verb in ("text", "keyevent", "keycombination"):
        raise _invalid(verb)
    else:
        raise Failed(f"Unknown command: {verb}", 255)


def type_text(call: Invocation, text: str) -> None:
    try:
        call.phone.call("phone.type", text=text)
    except Failed as failure:
        if failure.code != "no_focus":  # Android drops such keys without a word.
            raise


def press(call: Invocation, words: list[str]) -> None:
    """Keys that this phone lacks, such as VOLUME_UP, do nothing."""
    for key, same in groupby(filter(None, map(_BY_WORD.get, words))):
        times = len(list(same))
        if len(key) == 1:
            type_text(call, key * times)
        elif times > 1 and key in get_args(EditingKey):
            call.phone.call("android.repeat_key", name=key, times=min(times, MOST_PRESSES))
        elif key != "control":
            for _ in range(times):
                call.phone.call("phone.key", name=key)


def statusbar(call: Invocation) -> None:
    if call.words in (["expand-notifications"], ["expand-settings"]):
        call.phone.call("phone.key", name="notifications")
    elif call.words != ["collapse"]:
        raise Failed(f"Unknown command: {' '.join(call.words)}", 255)
    elif call.phone.peek("android.list_activities")["front"]["app"] == "shade":
        call.phone.call("phone.key", name="back")


def _numbers(verb: str, words: list[str], count: int) -> list[int]:
    try:
        numbers = [math.floor(float(word)) for word in words[:count]]
    except (ValueError, OverflowError):
        raise _invalid(verb) from None
    if len(numbers) < count:
        raise _invalid(verb)
    return numbers


def _within(number: int, most: int) -> int:
    return max(0, min(number, most))


def _invalid(verb: str) -> Failed:
    return _exception(verb, f"IllegalArgumentException: Invalid arguments for command: {verb}")


def _exception(verb: str, what: str) -> Failed:
    return Failed(f"\nException occurred while executing '{verb}':\njava.lang.{what}", 255)
