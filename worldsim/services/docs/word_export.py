"""A doc as a .docx file. The same doc always gives the same bytes."""

import re
from io import BytesIO
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_BREAK
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

from worldsim.services.docs.body import DEEPEST_LEVEL, LINE_BREAK, PAGE_BREAK, Paragraph, Table
from worldsim.services.docs.exporting import Blocks
from worldsim.services.docs.records import Bullet, TextStyle
from worldsim.services.drive.office import packed, parts_of

_ALIGNMENTS = {
    "center": WD_ALIGN_PARAGRAPH.CENTER,
    "end": WD_ALIGN_PARAGRAPH.RIGHT,
    "justified": WD_ALIGN_PARAGRAPH.JUSTIFY,
}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_USED_STYLES = re.compile(r"Normal|TableNormal|TableGrid|DefaultPara.*|(Title|Subtitle|Heading).*")
_INDENT = 720  # Half an inch, in twentieths of a point.


def as_docx(blocks: Blocks) -> bytes:
    writer = _Writer()
    for block in blocks:
        writer.add(block)
    return packed(parts_of(writer.finished()))


def _element(tag: str, *children: Any, **attributes: object) -> Any:
    element = OxmlElement(f"w:{tag}", {qn(f"w:{key}"): str(it) for key, it in attributes.items()})
    element.extend(children)
    return element


def _blank() -> Any:
    """The library's template, less the 800 KB that every export would store again."""
    document: Any = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    for links in (document.part.rels, document.part.package.rels):
        for id, link in list(links.items()):
            if link.reltype.endswith(("/stylesWithEffects", "/thumbnail")):
                del links[id]
    styles = document.styles.element
    for style in list(styles):
        if style.tag != qn("w:docDefaults") and not _USED_STYLES.fullmatch(
            style.get(qn("w:styleId"), "")
        ):
            styles.remove(style)
    document.part.numbering_part.element[:] = []
    return document


class _Writer:
    def __init__(self) -> None:
        self.document = _blank()
        self._lists: dict[tuple[int, bool], int] = {}
        # Adding to the end of a document searches all of it, and adding before this does not.
        self._end = self.document.add_paragraph()

    def add(self, block: Paragraph | Table) -> None:
        if isinstance(block, Paragraph):
            self._fill(self._end.insert_paragraph_before(), block)
            return
        table = self.document.add_table(len(block.rows), len(block.rows[0]), "Table Grid")
        self._end._p.addprevious(table._tbl)
        for row, cells in zip(table.rows, block.rows, strict=True):
            for cell, (first, *rest) in zip(row.cells, cells, strict=True):
                self._fill(cell.paragraphs[0], first)
                for paragraph in rest:
                    self._fill(cell.add_paragraph(), paragraph)

    def finished(self) -> bytes:
        self.document.element.body.remove(self._end._p)
        content = BytesIO()
        self.document.save(content)
        return content.getvalue()

    def _fill(self, target: Any, paragraph: Paragraph) -> None:
        newline = paragraph.units[-1]
        if named := newline.paragraph.get("named"):
            target._p.style = named.title().replace("_", "")
        if alignment := _ALIGNMENTS.get(newline.paragraph.get("alignment") or ""):
            target.alignment = alignment
        if newline.bullet is not None:
            numbering = target._p.get_or_add_pPr().get_or_add_numPr()
            numbering.get_or_add_ilvl().val = newline.bullet.level
            numbering.get_or_add_numId().val = self._list_id(newline.bullet)
        for _, _, text, style in paragraph.runs():
            if text.startswith(PAGE_BREAK):
                for _ in text:
                    target.add_run().add_break(WD_BREAK.PAGE)
            elif shown := _NOT_IN_XML.sub("", text.rstrip("\n").replace(LINE_BREAK, "\n")):
                self._add_run(target, shown, style)

    def _add_run(self, target: Any, text: str, style: TextStyle) -> None:
        run = target.add_run(text)
        colour, size = style.get("colour"), style.get("size")
        settings = {
            "bold": style.get("bold"),
            "italic": style.get("italic"),
            "underline": style.get("underline"),
            "strike": style.get("strikethrough"),
            "small_caps": style.get("small_caps"),
            "superscript": style.get("baseline") == "superscript",
            "subscript": style.get("baseline") == "subscript",
            "size": size and Pt(size),
            "name": _NOT_IN_XML.sub("", style.get("font") or ""),
        }
        for name, value in settings.items():
            if value:
                setattr(run.font, name, value)
        if colour:
            run.font.color.rgb = RGBColor.from_string(colour[1:].upper())
        if address := _NOT_IN_XML.sub("", style.get("link") or ""):
            link = _element("hyperlink", run._r)
            id = target.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
            link.set(qn("r:id"), id)
            target._p.append(link)

    def _list_id(self, bullet: Bullet) -> int:
        key = (bullet.list, bullet.is_numbered)
        if key not in self._lists:
            id = self._lists[key] = len(self._lists) + 1
            levels = [_level(each, bullet.is_numbered) for each in range(DEEPEST_LEVEL + 1)]
            numbering = self.document.part.numbering_part.element
            numbering.insert(0, _element("abstractNum", *levels, abstractNumId=id))
            numbering.append(_element("num", _element("abstractNumId", val=id), numId=id))
        return self._lists[key]


def _level(level: int, is_numbered: bool) -> Any:
    return _element(
        "lvl",
        _element("start", val=1),
        _element("numFmt", val="decimal" if is_numbered else "bullet"),
        _element("lvlText", val=f"%{level + 1}." if is_numbered else "•"),
        _element("pPr", _element("ind", left=_INDENT * (level + 1), hanging=_INDENT // 2)),
        ilvl=level,
    )
