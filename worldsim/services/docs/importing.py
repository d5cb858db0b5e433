"""A doc from plain text, Markdown or HTML."""

import re
from html.parser import HTMLParser
from typing import Any, cast

from worldsim.services.docs.body import (
    DEEPEST_LEVEL,
    LINE_BREAK,
    SECTION,
    Unit,
    check_length,
    insertable,
    table_units,
)
from worldsim.services.docs.records import BULLETS, NUMBERS, Bullet, ParagraphStyle, TextStyle

_MONOSPACE: TextStyle = {"font": "Courier New"}
_STYLES: dict[str, TextStyle] = {
    "b": {"bold": True},
    "strong": {"bold": True},
    "i": {"italic": True},
    "em": {"italic": True},
    "u": {"underline": True},
    "s": {"strikethrough": True},
    "del": {"strikethrough": True},
    "sup": {"baseline": "superscript"},
    "sub": {"baseline": "subscript"},
    "code": _MONOSPACE,
    "pre": _MONOSPACE,
}
_GLYPHS = {"ul": BULLETS, "ol": NUMBERS}
_HEADINGS = {f"h{level}": f"heading_{level}" for level in range(1, 7)}
_TABLE_PARTS = ("table", "tr", "td", "th")
_BLOCKS = {"p", "div", "li", "pre", "blockquote", "hr", *_HEADINGS, *_GLYPHS, *_TABLE_PARTS}
_UNSHOWN = ("script", "style", "title")


def from_text(text: str) -> list[Unit]:
    return [Unit(code) for code in f"{SECTION}{insertable(text)}\n"]


def from_markdown(text: str) -> list[Unit]:
    from markdown_it import MarkdownIt

    # As in a mail, `<name>` is more often meant as text than as a tag.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    return from_html(parser.render(text))


def from_html(text: str) -> list[Unit]:
    reader = _Reader()
    # Python's parser raises on a marked section that it does not know.
    reader.feed(text.replace("<![", "<!"))
    reader.close()
    return reader.finished()


class _Reader(HTMLParser):
    """A table inside a table gives its text to the outer one's cell."""

    def __init__(self) -> None:
        super().__init__()
        self._body = [Unit(SECTION)]
        self._line: list[Unit] = []
        self._paragraph: ParagraphStyle = {}
        self._open: dict[str, TextStyle] = {}
        self._lists: list[Bullet] = []
        self._list_count = 0
        self._rows: list[list[list[Unit]]] = []
        self._table_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCKS:
            self._end_paragraph()
        if tag in _STYLES or tag in _UNSHOWN:
            self._open[tag] = _STYLES.get(tag, {})
        elif tag == "a" and (link := dict(attrs).get("href")):
            self._open[tag] = {"link": link}
        elif tag == "br":
            self._line.append(Unit(LINE_BREAK))
        elif tag in _HEADINGS:
            self._paragraph = cast(ParagraphStyle, {"named": _HEADINGS[tag]})
        elif tag in _GLYPHS:
            self._begin_list(_GLYPHS[tag])
        elif tag == "table":
            self._table_depth += 1
        elif tag in _TABLE_PARTS and self._table_depth == 1:
            if tag == "tr" or not self._rows:
                self._rows.append([])
            if tag != "tr":
                self._rows[-1].append([])

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_paragraph()
        self._open.pop(tag, None)
        if tag in _HEADINGS:
            self._paragraph = {}
        elif tag in _GLYPHS:
            del self._lists[-1:]
        elif tag == "table" and self._table_depth:
            self._table_depth -= 1
            if not self._table_depth:
                self._end_table()

    def handle_data(self, data: str) -> None:
        if any(tag in self._open for tag in _UNSHOWN):
            return
        if "pre" in self._open:
            data = data.replace("\n", LINE_BREAK)
        else:
            data = re.sub(r"[ \t\r\n]+", " ", data)
            if not self._line or self._line[-1].code in (" ", LINE_BREAK):
                data = data.lstrip(" ")
        style: Any = {name: on for each in self._open.values() for name, on in each.items()}
        self._line += [Unit(code, style) for code in insertable(data)]

    def finished(self) -> list[Unit]:
        self._end_paragraph()
        self._end_table()
        self._close_with_newline()
        return self._body

    def _begin_list(self, glyphs: str) -> None:
        level = min(len(self._lists), DEEPEST_LEVEL)
        if self._lists and self._lists[-1].glyphs == glyphs:
            number = self._lists[-1].list
        else:
            number = self._list_count = self._list_count + 1
        self._lists.append(Bullet(number, glyphs, level))

    def _end_paragraph(self) -> None:
        while self._line and self._line[-1].code in (" ", LINE_BREAK):
            self._line.pop()
        if self._line:
            newline = Unit("\n", {}, self._paragraph, self._lists[-1] if self._lists else None)
            holder = self._rows[-1][-1] if self._rows and self._rows[-1] else self._body
            holder += [*self._line, newline]
            self._line = []

    def _end_table(self) -> None:
        rows, self._rows = [row for row in self._rows if row], []
        if rows:
            width = max(map(len, rows))
            check_length(len(self._body) + width * len(rows))
            self._close_with_newline()
            self._body += table_units([row + [[]] * (width - len(row)) for row in rows])

    def _close_with_newline(self) -> None:
        """A paragraph comes before each table, and last of all."""
        if self._body[-1].code != "\n":
            self._body.append(Unit("\n"))


IMPORTS = {"text/plain": from_text, "text/markdown": from_markdown, "text/html": from_html}
