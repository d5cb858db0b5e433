"""How wide text is, and where its lines break.

Where a tap lands depends on this, and so does the log's hash. It therefore uses a table, and
neither the installed fonts nor the host's version of Unicode.
"""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

# Thousandths of the type size, a little over Roboto's.
_CHARACTERS_BY_WIDTH = {
    200: "',‘’",
    250: " :;ijl|\t\u00a0",
    275: "!.I[]ł·",
    325: '"`-',
    350: "()frt{}„•",
    375: "“”°",
    425: "/\\^г",
    475: "*?_yу«»",
    500: "vxzтх",
    525: "<>cksзс",
    550: "=LaeаекчьэяŁ¥×",
    575: "$+0123456789EFJbdghnopquГЕбворø€",
    600: "STYZЗТийлнпцß£",
    625: "#&BRВдъ",
    650: "KPUVXБКРУХЬЯ",
    675: "ACDАСЭ–…",
    700: "GOQ~ОЧØ",
    725: "HNИЙЛНП",
    750: "%Цмф",
    775: "wДФЪж",
    825: "ы—шю",
    875: "MМЫщæ",
    900: "@WmЮ",
    975: "ЖœШÆЩŒ",
}
_WIDTHS = {each: width for width, group in _CHARACTERS_BY_WIDTH.items() for each in group}
_UNSEEN = ((0, 0x1F), (0x7F, 0x9F), (0x300, 0x36F), (0x200B, 0x200F), (0xFE00, 0xFE0F))
_ACCENTED = ((0xC0, 0x24F), (0x400, 0x45F), (0x1E00, 0x1EFF))
_FIRST_WIDE = 0x2E80
_CLOSING = "，。、；：？！）」』"  # No line starts with one.
_USUAL, _WIDE = 650, 1000
_BOLD_PERCENT = 102
ELLIPSIS = "…"


class Line(NamedTuple):
    text: str
    start: int  # Its place in the whole text.
    width: int


@lru_cache(maxsize=8192)
def advance(character: str) -> int:
    if character in _WIDTHS:
        return _WIDTHS[character]
    code = ord(character)
    if any(first <= code <= last for first, last in _UNSEEN):
        return 0
    if any(first <= code <= last for first, last in _ACCENTED):
        return _WIDTHS.get(unicodedata.normalize("NFD", character)[0], _USUAL)
    return _WIDE if code >= _FIRST_WIDE else _USUAL


def line_height(size: int) -> int:
    return size * 4 // 3


def wrap(text: str, size: int, bold: bool, width: int, most: int | None) -> list[Line]:
    """At least one line. If the text needs more than `most`, the last ends in an ellipsis."""
    scale = size * (_BOLD_PERCENT if bold else 100)
    room = width * 100_000 // scale
    lines: list[Line] = []
    start = 0
    while start <= len(text):
        end, following = _break(text, start, room)
        words = text[start:end]
        if len(lines) + 1 == most and following <= len(text):
            end, _ = _break(text, start, room - advance(ELLIPSIS), anywhere=True)
            words, following = text[start:end].rstrip(" ") + ELLIPSIS, len(text) + 1
        lines.append(Line(words, start, -(-sum(map(advance, words)) * scale // 100_000)))
        start = following
    return lines


def _break(text: str, start: int, room: int, anywhere: bool = False) -> tuple[int, int]:
    """Where this line ends, and where the next starts."""
    used, best = 0, None
    for place in range(start, len(text)):
        character = text[place]
        if character == "\n":
            return place, place + 1
        if place > start and not anywhere:
            if character == " ":
                best = place, place + 1
            elif ord(character) >= _FIRST_WIDE and advance(character) and character not in _CLOSING:
                best = place, place
        used += advance(character)
        if used > room and place > start:
            return best or (place, place)
    return len(text), len(text) + 1
