"""A doc as Google's tree of structural elements."""

from typing import Any

from worldsim.adapters.vendors.google.docs.styles import PARAGRAPH, TEXT, write_style
from worldsim.services.docs.body import (
    DEEPEST_LEVEL,
    PAGE_BREAK,
    Paragraph,
    Table,
    blocks_of,
    units_of,
)
from worldsim.services.docs.records import Bullet, Document

Json = dict[str, Any]

TAB = "t.0"
# The glyphs of a list's levels, in turn: a symbol, or a type of numbering.
GLYPHS = {
    "BULLET_DISC_CIRCLE_SQUARE": "● ○ ■",
    "BULLET_DIAMONDX_ARROW3D_SQUARE": "❖ ➢ ■",
    "BULLET_CHECKBOX": "☐",
    "BULLET_ARROW_DIAMOND_DISC": "➔ ◆ ●",
    "BULLET_STAR_CIRCLE_SQUARE": "★ ○ ■",
    "BULLET_ARROW3D_CIRCLE_SQUARE": "➢ ○ ■",
    "BULLET_LEFTTRIANGLE_DIAMOND_DISC": "◄ ◆ ●",
    "BULLET_DIAMONDX_HOLLOWDIAMOND_SQUARE": "❖ ◇ ■",
    "BULLET_DIAMOND_CIRCLE_SQUARE": "◆ ○ ■",
    "NUMBERED_DECIMAL_ALPHA_ROMAN": "DECIMAL ALPHA ROMAN",
    "NUMBERED_DECIMAL_ALPHA_ROMAN_PARENS": "DECIMAL ALPHA ROMAN",
    "NUMBERED_DECIMAL_NESTED": "DECIMAL",
    "NUMBERED_UPPERALPHA_ALPHA_ROMAN": "UPPER_ALPHA ALPHA ROMAN",
    "NUMBERED_UPPERROMAN_UPPERALPHA_DECIMAL": "UPPER_ROMAN UPPER_ALPHA DECIMAL",
    "NUMBERED_ZERODECIMAL_ALPHA_ROMAN": "ZERO_DECIMAL ALPHA ROMAN",
}
_PLAIN = {"namedStyleType": "NORMAL_TEXT", "direction": "LEFT_TO_RIGHT"}
_SECTION = {
    "columnSeparatorStyle": "NONE",
    "contentDirection": "LEFT_TO_RIGHT",
    "sectionType": "CONTINUOUS",
}


def content_of(document: Document) -> Json:
    opening = {"endIndex": 1, "sectionBreak": {"sectionStyle": _SECTION}}
    body = {"content": [opening, *map(_element, blocks_of(units_of(document)))]}
    bullets = (layout.bullet for layout in document.paragraphs if layout.bullet)
    lists = {_list_id(bullet): _list(bullet) for bullet in bullets}
    return {"body": body} | ({"lists": lists} if lists else {})


def _between(start: int, end: int, **content: Any) -> Json:
    return {"startIndex": start, "endIndex": end, **content}


def _element(block: Paragraph | Table) -> Json:
    if isinstance(block, Paragraph):
        return _between(block.start, block.end, paragraph=_paragraph(block))
    rows = [
        _between(row[0][0].start - 2, row[-1][-1].end, tableCells=list(map(_cell, row)))
        for row in block.rows
    ]
    table = {"rows": len(rows), "columns": len(block.rows[0]), "tableRows": rows}
    return _between(block.start, block.end, table=table)


def _cell(cell: list[Paragraph]) -> Json:
    content, style = list(map(_element, cell)), {"rowSpan": 1, "columnSpan": 1}
    return _between(cell[0].start - 1, cell[-1].end, content=content, tableCellStyle=style)


def _paragraph(paragraph: Paragraph) -> Json:
    elements = []
    for start, end, text, style in paragraph.runs():
        styled = {"textStyle": write_style(style, TEXT)}
        if text.startswith(PAGE_BREAK):
            elements += [_between(at, at + 1, pageBreak=styled) for at in range(start, end)]
        else:
            elements.append(_between(start, end, textRun={"content": text} | styled))
    newline = paragraph.units[-1]
    written: Json = {
        "elements": elements,
        "paragraphStyle": _PLAIN | write_style(newline.paragraph, PARAGRAPH),
    }
    if bullet := newline.bullet:
        level = {"nestingLevel": bullet.level} if bullet.level else {}
        written["bullet"] = {"listId": _list_id(bullet), "textStyle": {}} | level
    return written


def _list_id(bullet: Bullet) -> str:
    return f"kix.list.{bullet.list}"


def _list(bullet: Bullet) -> Json:
    usual = "DECIMAL" if bullet.is_numbered else "●"
    glyphs = GLYPHS.get(bullet.glyphs.upper(), usual).split()
    key = "glyphType" if bullet.is_numbered else "glyphSymbol"
    levels = [
        {key: glyphs[level % len(glyphs)], "glyphFormat": _format(bullet, level), "startNumber": 1}
        for level in range(DEEPEST_LEVEL + 1)
    ]
    return {"listProperties": {"nestingLevels": levels}}


def _format(bullet: Bullet, level: int) -> str:
    if not bullet.is_numbered:
        return f"%{level}"
    if bullet.glyphs.endswith("nested"):
        return "".join(f"%{above}." for above in range(level + 1))
    return f"%{level})" if bullet.glyphs.endswith("parens") else f"%{level}."
