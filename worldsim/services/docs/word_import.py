"""A doc from a .docx file."""

from collections.abc import Iterator
from typing import Any, get_args

import docx
from docx.oxml.ns import qn
from docx.text.run import Run

from worldsim.services.docs.body import (
    DEEPEST_LEVEL,
    LINE_BREAK,
    PAGE_BREAK,
    SECTION,
    Unit,
    check_length,
    insertable,
    table_units,
)
from worldsim.services.docs.records import BULLETS, NUMBERS, Bullet, Named
from worldsim.services.drive.office import checked, reading

_ALIGNMENTS = {"center": "center", "right": "end", "end": "end", "both": "justified"}
_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN = map(qn, ("w:p", "w:tbl", "w:tr", "w:tc", "w:r"))
_UNSHOWN = (qn("w:del"), qn("w:moveFrom"))
_TEXTS = tuple(map(qn, ("w:t", "w:tab", "w:br", "w:cr", "w:noBreakHyphen")))


def from_docx(content: bytes) -> list[Unit]:
    with reading(".docx file"):
        return _Reader(docx.Document(checked(content))).units()


def _inside(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost with these tags, through content controls, links and tracked insertions."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSHOWN:
            yield from _inside(child, *tags)


def _setting(element: Any, *path: str) -> str | None:
    found = None if element is None else element.find("/".join(qn(f"w:{tag}") for tag in path))
    return None if found is None else str(found.get(qn("w:val")))


class _Reader:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._styles = {style.styleId: style for style in document.styles.element.style_lst}
        self._formats = self._list_formats()
        self._lists: dict[tuple[str, str], int] = {}
        self._length = 0

    def units(self) -> list[Unit]:
        units = [Unit(SECTION)]
        for block in _inside(self._document.element.body, _PARAGRAPH, _TABLE):
            if block.tag == _PARAGRAPH:
                units += self._paragraph(block)
            elif table := self._table(block):
                units += table if units[-1].code == "\n" else [Unit("\n"), *table]
        return units if units[-1].code == "\n" else [*units, Unit("\n")]

    def _count(self, length: int) -> None:
        self._length += length
        check_length(self._length)

    def _list_formats(self) -> dict[str, list[str | None]]:
        """For each list, what marks its levels."""
        links = self._document.part.rels.values()
        if not any(link.reltype.endswith("/numbering") for link in links):
            return {}
        numbering = self._document.part.numbering_part.element
        shared = {
            each.get(qn("w:abstractNumId")): [
                _setting(level, "numFmt") for level in each.findall(qn("w:lvl"))
            ]
            for each in numbering.findall(qn("w:abstractNum"))
        }
        return {
            each.get(qn("w:numId")): shared.get(_setting(each, "abstractNumId"), [])
            for each in numbering.findall(qn("w:num"))
        }

    def _table(self, table: Any) -> list[Unit]:
        """A merged cell is the first of its places, and an inner table gives its paragraphs."""
        rows: list[list[list[Unit]]] = []
        for row in _inside(table, _ROW):
            rows.append([])
            for cell in _inside(row, _CELL):
                self._count(span := max(cell.grid_span, 1))
                paragraphs = map(self._paragraph, _inside(cell, _PARAGRAPH))
                units = [unit for each in paragraphs for unit in each if unit.code != PAGE_BREAK]
                rows[-1] += [units, *[[]] * (span - 1)]
        width = max(map(len, rows), default=0)
        check_length(width * len(rows))
        return table_units([row + [[]] * (width - len(row)) for row in rows if row])

    def _paragraph(self, paragraph: Any) -> list[Unit]:
        self._count(1)
        units = [unit for run in _inside(paragraph, _RUN) for unit in self._run(run)]
        style = self._styles.get(paragraph.style)
        named = (_setting(style, "name") or "").lower().replace(" ", "_")
        layout: Any = {"named": named} if named in get_args(Named) else {}
        if alignment := _ALIGNMENTS.get(_setting(paragraph, "pPr", "jc") or ""):
            layout["alignment"] = alignment
        return [*units, Unit("\n", {}, layout, self._bullet(paragraph, style))]

    def _bullet(self, paragraph: Any, style: Any) -> Bullet | None:
        path = ("pPr", "numPr", "numId")
        list_id = _setting(paragraph, *path) or _setting(style, *path) or ""
        if not (formats := self._formats.get(list_id)):
            return None
        level = int(_setting(paragraph, "pPr", "numPr", "ilvl") or 0)
        level = max(0, min(level, DEEPEST_LEVEL, len(formats) - 1))
        glyphs = BULLETS if formats[level] == "bullet" else NUMBERS
        return Bullet(
            self._lists.setdefault((list_id, glyphs), len(self._lists) + 1), glyphs, level
        )

    def _run(self, run: Any) -> list[Unit]:
        codes = ""
        for child in run.iterchildren(*_TEXTS):
            if child.get(qn("w:type")) == "page":
                codes += PAGE_BREAK
            else:
                codes += insertable(str(child).replace("\n", LINE_BREAK))
        self._count(len(codes))
        style: Any = {} if run.rPr is None else self._font(run)
        link = self._document.part.rels.get(run.getparent().get(qn("r:id")))
        if link is not None and link.is_external:
            style["link"] = link.target_ref
        return [Unit(code, style) for code in codes]

    def _font(self, run: Any) -> Any:
        font = Run(run, self._document).font
        style = {
            "bold": font.bold,
            "italic": font.italic,
            "underline": bool(font.underline),
            "strikethrough": font.strike,
            "small_caps": font.small_caps,
            "baseline": (font.superscript and "superscript") or (font.subscript and "subscript"),
            "colour": font.color.rgb and f"#{font.color.rgb}".lower(),
            "size": font.size and font.size.pt,
            "font": font.name,
        }
        return {name: value for name, value in style.items() if value}
