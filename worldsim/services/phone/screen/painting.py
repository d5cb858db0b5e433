"""From boxes to pixels. Only this and `masks` need Pillow."""

from collections.abc import Iterable
from io import BytesIO
from itertools import accumulate

from PIL import Image, ImageColor, ImageOps

from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.layout import Box, Rect, offset_in
from worldsim.services.phone.screen.lettering import Line, advance, line_height
from worldsim.services.phone.screen.masks import corners, glyph, icon_mask

PNG_OPTIONS = {"compress_level": 1}

_OUTLINE = 3
_CARET = 5
_FADE_STEP = 16
_DIMMED = 0.55
_PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_MOST_PICTURE_PIXELS = 64_000_000


def paint(windows: Iterable[tuple[Box, bool]]) -> Image.Image:
    """Each window comes with whether it is dimmed, as it is behind a dialog."""
    image = Image.new("RGB", (theme.WIDTH, theme.HEIGHT), None)
    for window, is_dimmed in windows:
        painter = _Painter(image, _DIMMED if is_dimmed else 1)
        for box in window.walk():
            painter.box(box)
    return image


def encode(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", **PNG_OPTIONS)
    return output.getvalue()


class _Painter:
    def __init__(self, image: Image.Image, brightness: float) -> None:
        self._image = image
        self._brightness = brightness
        self._clip = Rect(0, 0, *image.size)

    def box(self, box: Box) -> None:
        node, self._clip = box.node, box.bounds
        whole = Rect(box.x, box.y, box.x + box.width, box.y + box.height)
        if node.fade:
            self._fade(whole, node.fill, node.fade)
        elif node.outline:
            self._rounded(whole, node.radius, node.outline)
            inside = Rect(
                *(edge + step * _OUTLINE for edge, step in zip(whole, (1, 1, -1, -1), strict=True))
            )
            self._rounded(inside, max(0, node.radius - _OUTLINE), node.fill or theme.PAPER)
        elif node.fill:
            self._rounded(whole, node.radius, node.fill)
        if node.icon:
            self._icon(whole, node.icon, node.size, node.color)
        if node.picture is not None:
            self._picture(whole, node.picture())
        step = line_height(node.size)
        top = box.y + (box.height - step * len(box.lines)) // 2
        for number, line in enumerate(box.lines):
            if self._clip.top - step < (y := top + number * step) < self._clip.bottom:
                self._line(box, line, y)

    def _color(self, name: str) -> tuple[int, ...]:
        return tuple(int(part * self._brightness) for part in ImageColor.getrgb(name))

    def _fill(self, area: Rect, color: tuple[int, ...]) -> None:
        if not (area := area.within(self._clip)).is_empty:
            self._image.paste(color, area)

    def _stamp(self, mask: Image.Image, x: int, y: int, color: tuple[int, ...]) -> None:
        clip, (width, height) = self._clip, mask.size
        if clip.left <= x <= clip.right - width and clip.top <= y <= clip.bottom - height:
            self._image.paste(color, (x, y, x + width, y + height), mask)
        elif not (seen := Rect(x, y, x + width, y + height).within(clip)).is_empty:
            part = mask.crop((seen.left - x, seen.top - y, seen.right - x, seen.bottom - y))
            self._image.paste(color, seen, part)

    def _rounded(self, area: Rect, radius: int, name: str) -> None:
        left, top, right, bottom = area
        radius, color = min(radius, (right - left) // 2, (bottom - top) // 2), self._color(name)
        self._fill(Rect(left, top + radius, right, bottom - radius), color)
        if radius > 0:
            self._fill(Rect(left + radius, top, right - radius, top + radius), color)
            self._fill(Rect(left + radius, bottom - radius, right - radius, bottom), color)
            places = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
            for mask, (x, y) in zip(corners(radius), places, strict=True):
                self._stamp(mask, x, y, color)

    def _fade(self, area: Rect, start: str, end: str) -> None:
        ends = list(zip(self._color(start), self._color(end), strict=True))
        for y in range(area.top, area.bottom, _FADE_STEP):
            share = (y - area.top) / (area.bottom - area.top)
            color = tuple(round(first + (last - first) * share) for first, last in ends)
            self._fill(Rect(area.left, y, area.right, y + _FADE_STEP), color)

    def _icon(self, area: Rect, name: str, size: int, color: str) -> None:
        x, y = area.center
        self._stamp(icon_mask(name, size), x - size // 2, y - size // 2, self._color(color))

    def _picture(self, area: Rect, content: bytes) -> None:
        room = (area.right - area.left, area.bottom - area.top)
        try:
            with Image.open(BytesIO(content), formats=_PICTURE_FORMATS) as opened:
                if opened.width * opened.height > _MOST_PICTURE_PIXELS:
                    raise ValueError("too large to show")
                picture = ImageOps.contain(ImageOps.exif_transpose(opened).convert("RGBA"), room)
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            self._icon(area, "image", 200, theme.LINE)
            return
        backed = Image.new("RGB", picture.size, theme.WHITE)
        backed.paste(picture, mask=picture)
        x, y = area.center
        place = (x - picture.width // 2, y - picture.height // 2)
        self._image.paste(backed.point(lambda part: int(part * self._brightness)), place)

    def _line(self, box: Box, line: Line, top: int) -> None:
        node = box.node
        glyphs = [glyph(_visible(each), node.size, node.bold) for each in line.text]
        steps = [
            shape.advance if advance(each) else 0
            for shape, each in zip(glyphs, line.text, strict=True)
        ]
        # Letters move closer together rather than leave the room that the layout gave them.
        natural = sum(steps)
        squeeze = min(1, line.width / natural) if natural else 1
        spare = box.width - 2 * node.pad[0] - round(natural * squeeze)
        left = box.x + node.pad[0] + offset_in(spare, node.align)
        places = [left + round(each * squeeze) for each in accumulate(steps, initial=0)]
        bottom, baseline = top + line_height(node.size), top + node.size
        if node.role == "field" and node.selected:
            self._fill(Rect(left, top, places[-1], bottom), self._color(theme.SELECTION))
        color = self._color(node.color if node.text else theme.HINT)
        for shape, x in zip(glyphs, places, strict=False):
            if shape.mask.height:
                self._stamp(shape.mask, x + shape.left, baseline + shape.top, color)
        if node.struck:
            middle = baseline - node.size * 3 // 10
            self._fill(Rect(left, middle, places[-1], middle + _OUTLINE), color)
        if node.caret is not None and not node.selected and _has_caret(box, line, node.caret):
            x = places[min(node.caret - line.start, len(line.text))]
            self._fill(Rect(x, top, x + _CARET, bottom), self._color(theme.ACCENT))


def _visible(character: str) -> str:
    is_accent = "\u0300" <= character <= "\u036f"
    return character if is_accent or (advance(character) and character != "\t") else " "


def _has_caret(box: Box, line: Line, caret: int) -> bool:
    return line is next((each for each in reversed(box.lines) if each.start <= caret), None)
