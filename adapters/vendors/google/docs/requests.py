"""The requests of a `batchUpdate`, as the service's edits."""

from typing import Any

import msgspec

from worldsim.adapters.vendors.google.api import read_as
from worldsim.adapters.vendors.google.docs.documents import GLYPHS, TAB
from worldsim.adapters.vendors.google.docs.styles import PARAGRAPH, TEXT, read_style
from worldsim.adapters.vendors.google.errors import invalid, unsupported
from worldsim.errors import shorten

Json = dict[str, Any]


class _Shape(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    pass


def _check_tab(id: str) -> None:
    if id not in ("", TAB):
        raise invalid(f"there is no tab {shorten(id)!r}; a doc has only {TAB}")


class _Segment(_Shape):
    segment_id: str = ""
    tab_id: str = ""

    def __post_init__(self) -> None:
        _check_tab(self.tab_id)
        if self.segment_id:
            raise unsupported("headers, footers and footnotes")


class _Location(_Segment):
    index: int = 0


class _Range(_Segment):
    start_index: int = 0
    end_index: int = 0


class _Request(_Shape):
    def edit(self) -> Json:
        raise NotImplementedError


class _Placed(_Request):
    location: _Location | None = None
    end_of_segment_location: _Segment | None = None

    def at(self, op: str, **rest: Any) -> Json:
        if (self.location is None) == (self.end_of_segment_location is None):
            raise invalid("give one of location and endOfSegmentLocation")
        return {"op": op, "index": self.location.index if self.location else None, **rest}


class _InsertText(_Placed):
    text: str = ""

    def edit(self) -> Json:
        if not self.text:
            raise invalid("the text to insert cannot be empty")
        return self.at("insert", text=self.text)


class _InsertPageBreak(_Placed):
    def edit(self) -> Json:
        return self.at("insert_page_break")


class _InsertTable(_Placed):
    rows: int = 0
    columns: int = 0

    def edit(self) -> Json:
        return self.at("insert_table", rows=self.rows, columns=self.columns)


class _Ranged(_Request):
    range: _Range

    def over(self, op: str, **rest: Any) -> Json:
        return {"op": op, "start": self.range.start_index, "end": self.range.end_index, **rest}


class _DeleteContentRange(_Ranged):
    def edit(self) -> Json:
        return self.over("delete")


class _UpdateTextStyle(_Ranged):
    text_style: Json = {}
    fields: str = ""

    def edit(self) -> Json:
        return self.over("style_text", style=read_style(self.text_style, self.fields, TEXT))


class _UpdateParagraphStyle(_Ranged):
    paragraph_style: Json = {}
    fields: str = ""

    def edit(self) -> Json:
        style = read_style(self.paragraph_style, self.fields, PARAGRAPH)
        return self.over("style_paragraphs", style=style)


class _CreateParagraphBullets(_Ranged):
    bullet_preset: str

    def edit(self) -> Json:
        if self.bullet_preset not in GLYPHS:
            raise invalid(f"bulletPreset must be one of {', '.join(GLYPHS)}")
        return self.over("set_bullets", glyphs=self.bullet_preset.lower())


class _DeleteParagraphBullets(_Ranged):
    def edit(self) -> Json:
        return self.over("set_bullets", glyphs=None)


class _Criteria(_Shape):
    text: str
    match_case: bool = False
    search_by_regex: bool = False


class _Tabs(_Shape):
    tab_ids: tuple[str, ...] = ()


class _ReplaceAllText(_Request):
    contains_text: _Criteria
    replace_text: str = ""
    tabs_criteria: _Tabs = msgspec.field(default_factory=_Tabs)

    def edit(self) -> Json:
        wanted = self.contains_text
        if wanted.search_by_regex:
            raise unsupported("searchByRegex")
        for id in self.tabs_criteria.tab_ids:
            _check_tab(id)
        search = {"find": wanted.text, "match_case": wanted.match_case}
        return {"op": "replace", "text": self.replace_text} | search


class _Cell(_Shape):
    table_start_location: _Location
    row_index: int = 0
    column_index: int = 0


class _InTable(_Request):
    table_cell_location: _Cell

    def change(self, axis: str, change: str) -> Json:
        cell = self.table_cell_location
        return {
            "op": "change_table",
            "start": cell.table_start_location.index,
            "row": cell.row_index,
            "column": cell.column_index,
            "axis": axis,
            "change": change,
        }


class _InsertTableRow(_InTable):
    insert_below: bool = False

    def edit(self) -> Json:
        return self.change("row", "insert_after" if self.insert_below else "insert_before")


class _InsertTableColumn(_InTable):
    insert_right: bool = False

    def edit(self) -> Json:
        return self.change("column", "insert_after" if self.insert_right else "insert_before")


class _DeleteTableRow(_InTable):
    def edit(self) -> Json:
        return self.change("row", "delete")


class _DeleteTableColumn(_InTable):
    def edit(self) -> Json:
        return self.change("column", "delete")


_REQUESTS: dict[str, type[_Request]] = {
    "createParagraphBullets": _CreateParagraphBullets,
    "deleteContentRange": _DeleteContentRange,
    "deleteParagraphBullets": _DeleteParagraphBullets,
    "deleteTableColumn": _DeleteTableColumn,
    "deleteTableRow": _DeleteTableRow,
    "insertPageBreak": _InsertPageBreak,
    "insertTable": _InsertTable,
    "insertTableColumn": _InsertTableColumn,
    "insertTableRow": _InsertTableRow,
    "insertText": _InsertText,
    "replaceAllText": _ReplaceAllText,
    "updateParagraphStyle": _UpdateParagraphStyle,
    "updateTextStyle": _UpdateTextStyle,
}


def edit_of(request: Json) -> Json:
    if len(request) != 1:
        raise invalid("a request has exactly one field, which says its kind")
    [(kind, content)] = request.items()
    if kind not in _REQUESTS:
        raise unsupported(f"this request. It has {', '.join(_REQUESTS)}")
    return read_as(content, _REQUESTS[kind]).edit()
