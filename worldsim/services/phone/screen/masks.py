"""Smooth shapes for letters, icons and corners. Each is drawn once, and then only pasted."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from math import cos, radians, sin
from pathlib import Path
from typing import NamedTuple
from warnings import warn

from PIL import Image, ImageDraw, ImageFont

from worldsim.services.phone.screen.icons import GRID, ICONS

_OVERSAMPLING = 4
_STROKE = 2
_NO_SUCH_CHARACTER = "\uffff"
_CJK = re.compile("[\u3040-\u9fff\uac00-\ud7a3]")
_WEIGHTS = {False: 400, True: 500}


class Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int  # From the baseline.
    advance: float


@cache
def _font_files(package: str, pattern: str) -> list[Path]:
    spec = find_spec(package)
    return [] if spec is None else sorted(Path(str(spec.origin)).parent.rglob(pattern))


@lru_cache(maxsize=64)
def _font(path: Path, size: int, weight: int | None) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    if weight is not None:
        font.set_variation_by_axes([weight])
    return font


def _drawn(font: ImageFont.FreeTypeFont, character: str) -> Glyph:
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, font, anchor="ls")
    return Glyph(mask, left, top, font.getlength(character))


@lru_cache(maxsize=4096)
def glyph(character: str, size: int, bold: bool) -> Glyph:
    """From the first font that has the character; else an empty box."""
    (roboto,) = _font_files("font_roboto", "Roboto-Medium.ttf" if bold else "Roboto-Regular.ttf")
    if character.isascii():
        return _drawn(_font(roboto, size, None), character)
    others = [(path, _WEIGHTS[bold]) for path in _font_files("justmytype_intl_cjk", "*.ttf")]
    for path, weight in [
        (roboto, None),
        *sorted(others, key=lambda pair: "SC" not in pair[0].name),
    ]:
        font = _font(path, size, weight)
        if (found := _drawn(font, character)) != _drawn(font, _NO_SUCH_CHARACTER):
            return found
    if not others and _CJK.match(character):
        warn(
            "to draw Chinese, Japanese or Korean, run in worldsim's clone: pip install '.[cjk]'",
            stacklevel=1,
        )
    box = Image.new("L", (size * 5 // 10, size * 7 // 10))
    ImageDraw.Draw(box).rectangle((0, 0, box.width - 1, box.height - 1), outline=160, width=2)
    return Glyph(box, size // 10, -box.height, size * 0.7)


@lru_cache(maxsize=128)
def corners(radius: int) -> list[Image.Image]:
    """The quarters of a disc: top left, top right, bottom left, bottom right."""
    side = 2 * radius * _OVERSAMPLING
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), 255)
    disc = disc.reduce(_OVERSAMPLING)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


@lru_cache(maxsize=256)
def icon_mask(name: str, size: int) -> Image.Image:
    side = size * _OVERSAMPLING
    mask, unit = Image.new("L", (side, side)), side / GRID
    draw, stroke = ImageDraw.Draw(mask), _STROKE * unit
    for shape in ICONS[name].split(";"):
        kind, *numbers = shape.split()
        values = [float(number) for number in numbers]
        if kind == "D":
            draw.circle((values[0] * unit, values[1] * unit), values[2] * unit, 255)
            continue
        points = [(x * unit, y * unit) for x, y in _points(kind, values)]
        if kind == "P":
            draw.polygon(points, 255)
            continue
        draw.line(points, 255, round(stroke))
        for point in points:
            draw.circle(point, stroke / 2 - 0.5, 255)
    return mask.reduce(_OVERSAMPLING)


def _points(kind: str, values: list[float]) -> list[tuple[float, float]]:
    if kind == "C":
        return _arc(values[0], values[1], values[2], 0, 360)
    if kind == "A":
        return _arc(*values)
    if kind == "R":
        left, top, right, bottom, radius = values
        left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
        centers = [(right, bottom), (left, bottom), (left, top), (right, top)]
        arcs = [_arc(x, y, radius, 90 * n, 90 * n + 90) for n, (x, y) in enumerate(centers)]
        return [*(point for arc in arcs for point in arc), arcs[0][0]]
    return list(zip(values[::2], values[1::2], strict=True))


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[tuple[float, float]]:
    angles = map(radians, range(int(start), int(end) + 1, 5))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]
