"""A doc as plain text, Markdown or HTML."""

import html
import re
from collections.abc import Callable, Iterator
from urllib.parse import quote

from worldsim.services.docs.body import LINE_BREAK, PAGE_BREAK, Paragraph, Table
from worldsim.services.docs.records import Bullet, TextStyle

Blocks = list[Paragraph | Table]

_TAGS = {"bold": "b", "italic": "i", "underline": "u", "strikethrough": "s"}
_MARKS = {"strikethrough": "~~", "italic": "*", "bold": "**"}
_CSS = {"colour": "color:{}", "background": "background-color:{}", "size": "font-size:{}pt"}
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#&]|^[-+=]|(?<=\d)[.)](?=\s|$)", re.MULTILINE)


def _runs(paragraph: Paragraph) -> Iterator[tuple[str, TextStyle]]:
    for _, _, text, style in paragraph.runs():
        if shown := text.rstrip("\n").replace(PAGE_BREAK, "").replace(LINE_BREAK, "\n"):
            yield shown, style


def _heading(paragraph: Paragraph) -> int:
    """Its level, or 0."""
    named = paragraph.units[-1].paragraph.get("named") or ""
    return int(named[-1]) if named.startswith("heading") else int(named == "title")


def _marked(blocks: Blocks) -> Iterator[tuple[Paragraph | Table, str]]:
    """Each block, with the indent and the bullet or number that go before it."""
    counts: dict[int, list[int]] = {}
    for block in blocks:
        bullet = block.units[-1].bullet if isinstance(block, Paragraph) else None
        if bullet is None:
            yield block, ""
            continue
        depth = bullet.level + 1
        levels = counts[bullet.list] = [*counts.get(bullet.list, []), *[0] * depth][:depth]
        levels[-1] += 1
        yield block, "    " * bullet.level + (f"{levels[-1]}. " if bullet.is_numbered else "* ")


def _cells(table: Table, write: Callable[[Paragraph], str], between: str) -> list[list[str]]:
    return [[between.join(map(write, cell)) for cell in row] for row in table.rows]


def _plain(paragraph: Paragraph) -> str:
    return "".join(text for text, _ in _runs(paragraph))


def as_text(blocks: Blocks) -> str:
    lines: list[str] = []
    for block, mark in _marked(blocks):
        if isinstance(block, Table):
            lines += map("\t".join, _cells(block, _plain, " "))
        else:
            lines.append(mark + _plain(block))
    return "\n".join(lines)


def _markdown_line(paragraph: Paragraph) -> str:
    line = ""
    for text, style in _runs(paragraph):
        words = text.strip()
        marked = _SPECIAL.sub(r"\\\g<0>", words).replace("\n", "<br>")
        for name, mark in _MARKS.items():
            marked = f"{mark}{marked}{mark}" if name in style else marked
        if link := style.get("link"):
            marked = f"[{marked}]({quote(link, safe=':/?#@!$&+,;=%')})"
        line += text.replace(words, marked, 1) if words else text
    return line.strip()


def as_markdown(blocks: Blocks) -> str:
    parts, was_item = [], False
    for block, mark in _marked(blocks):
        if isinstance(block, Table):
            head, *rows = _cells(block, _markdown_line, "<br>")
            rows = [head, ["---"] * len(head), *rows]
            text = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        elif text := _markdown_line(block):
            text = mark + f"{'#' * _heading(block)} {text}".lstrip()
        else:
            continue
        parts += ["\n" if mark and was_item else "\n\n", text]
        was_item = bool(mark)
    return "".join(parts[1:]) + "\n"


def _html_line(paragraph: Paragraph) -> str:
    line = ""
    for text, style in _runs(paragraph):
        marked = html.escape(text).replace("\n", "<br>")
        for name, tag in _TAGS.items():
            marked = f"<{tag}>{marked}</{tag}>" if name in style else marked
        if rules := [_CSS[name].format(value) for name, value in style.items() if name in _CSS]:
            marked = f'<span style="{";".join(rules)}">{marked}</span>'
        if link := style.get("link"):
            marked = f'<a href="{html.escape(link)}">{marked}</a>'
        line += marked
    return line


def _html_block(block: Paragraph | Table) -> str:
    if isinstance(block, Table):
        rows = ("</td><td>".join(row) for row in _cells(block, _html_block, ""))
        return "<table>" + "".join(f"<tr><td>{row}</td></tr>" for row in rows) + "</table>"
    tag = f"h{_heading(block)}" if _heading(block) else "p"
    return f"<{tag}>{_html_line(block)}</{tag}>"


def _list_tags(bullet: Bullet | None) -> list[str]:
    return ["ol" if bullet.is_numbered else "ul"] * (bullet.level + 1) if bullet else []


def as_html(blocks: Blocks) -> str:
    parts: list[str] = []
    lists: list[str] = []
    for block in blocks:
        wanted = _list_tags(block.units[-1].bullet if isinstance(block, Paragraph) else None)
        while lists != wanted[: len(lists)]:
            parts.append(f"</{lists.pop()}>")
        parts += [f"<{tag}>" for tag in wanted[len(lists) :]]
        lists = wanted
        if isinstance(block, Paragraph) and wanted:
            parts.append(f"<li>{_html_line(block)}</li>")
        else:
            parts.append(_html_block(block))
    body = "".join(parts + [f"</{tag}>" for tag in reversed(lists)])
    return f'<html><head><meta charset="utf-8"></head><body>{body}</body></html>'


EXPORTS = {"text/plain": as_text, "text/markdown": as_markdown, "text/html": as_html}
