"""Word and Excel files, into and out of the drive."""

import base64
import hashlib
import io
import zipfile
from datetime import datetime

import docx
import openpyxl
import pytest
import xlsxwriter
from helpers import scenario
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill

import worldsim
from worldsim.services.drive.office import DOCX, XLSX

MARKDOWN = """# Plan 计划

Café **bold** and *slanted*, with [a link](https://harbour.example/a?b=1&c=2) 😀

1. First
    1. Inner
2. Second

Between

* Loose

| Who | What |
| --- | --- |
| Noor | \\<b\\>tea\\</b\\> |
"""
TEXTS = ["=1+1", "#N/A", "007", "TRUE", " 中文 ", "a\x0bb\r\nc", "_x000D_"]


def play(script):
    """Gives what the script returns, once its run has replayed identically."""
    answers = []

    def agent(turn):
        if not answers:
            answers.append(script(turn))

    result = worldsim.run(scenario(services=["docs", "sheets"], heartbeat="3d"), agent, "run.db")
    assert result.problem is None
    with worldsim.open(result.world) as world:
        assert world.replay().divergence is None
    return answers[0]


def upload(turn, content, name, type=None):
    file = {"name": name, "base64": base64.b64encode(content).decode()}
    return turn.call("drive_create_file", name=name, type=type, content=file)["id"]


def export(turn, id, format):
    return base64.b64decode(turn.call("drive_read_file", id=id, format=format)["base64"])


def values(turn, id, range="", render="formatted"):
    return turn.call("sheets_read", id=id, range=range, render=render)["values"]


def saved(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def with_part(content, name, change):
    changed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for each in source.namelist():
            target.writestr(each, change(source.read(each)) if each == name else source.read(each))
    return changed.getvalue()


def budget():
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.title = "March"
    for row in [["Item", "Cost"], ["Rent", 900.5], [datetime(2026, 3, 2), True], ["Sum", "=B2*2"]]:
        sheet.append(row)
    sheet["A1"].font, sheet["A1"].fill = Font(bold=True), PatternFill("solid", "FFCC00")
    sheet["A3"].number_format, sheet["B2"].number_format = "yyyy-mm-dd", "$#,##0.00"
    sheet["A2"].comment = Comment("Due on the 1st", "Ivo")
    sheet.freeze_panes, sheet.column_dimensions["A"].width = "A2", 30
    for merge in ("D1:E1", "D3:D4", "F1:G2"):
        sheet.merge_cells(merge)
    workbook.create_sheet("Old").sheet_state = "hidden"
    return saved(workbook)


def test_a_workbook_comes_back_with_its_values_formulas_and_looks():
    def script(turn):
        id = turn.call("drive_copy_file", id=upload(turn, budget(), "b.xlsx"), type="sheet")["id"]
        return values(turn, id), export(turn, id, XLSX)

    shown, content = play(script)
    assert shown[1:] == [["Rent", "$900.50"], ["2026-03-02", "TRUE"], ["Sum", "$1,801.00"]]
    workbook = openpyxl.load_workbook(io.BytesIO(content))
    sheet = workbook["March"]
    assert (sheet["A3"].value, sheet["B4"].value) == (datetime(2026, 3, 2), "=B2*2")
    assert (sheet["A1"].font.bold, sheet["A1"].fill.fgColor.rgb) == (True, "FFFFCC00")
    assert (sheet["A2"].comment.text, sheet.freeze_panes) == ("Due on the 1st", "A2")
    assert (str(sheet.merged_cells), sheet.column_dimensions["A"].width) == (
        "D1:E1 D3:D4 F1:G2",
        30,
    )
    assert workbook["Old"].sheet_state == "hidden"
    assert openpyxl.load_workbook(io.BytesIO(content), data_only=True)["March"]["B4"].value == 1801


def test_text_stays_text_both_ways():
    def script(turn):
        content = export(turn, turn.call("sheets_create", title="T", rows=[TEXTS])["id"], XLSX)
        return content, values(turn, upload(turn, content, "t.xlsx", "sheet"), "", "unformatted")

    content, again = play(script)
    assert {cell.data_type for cell in openpyxl.load_workbook(io.BytesIO(content)).active[1]} == {
        "s"
    }
    assert again == [TEXTS]


def test_what_excel_lacks_is_put_in_its_terms():
    rows = [[2, "=SUM('Q1/Q2'!A1:A)", "=SORT(A1:A2,1,TRUE)", '=IFS(A1>1,"IFS(")'], [1]]

    def script(turn):
        made = turn.call("sheets_create", title="T", tabs=["Q1/Q2"], rows=rows, parse=True)
        return export(turn, made["id"], XLSX)

    assert list(openpyxl.load_workbook(io.BytesIO(play(script)))["Q1_Q2"].values) == [
        (2, "=SUM(Q1_Q2!A1:A100000)", 1, '=_xlfn.IFS(A1>1,"IFS(")'),
        (1, None, 2, None),
    ]


def test_a_formula_that_only_excel_can_calculate_keeps_its_saved_value():
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("S")
        workbook.define_name("Rate", "=S!$A$1")
        sheet.write_column("A1", [4, 5])
        sheet.write_formula("B1", "=Rate*2", None, 8)
        sheet.write_array_formula("C1:C2", "{=A1:A2*10}", None, 40)
        sheet.write_formula("D1", "=_xlfn.CONCAT(A1,A2)", None, "45")
    read = play(
        lambda turn: values(
            turn, upload(turn, content.getvalue(), "a.xlsx", "sheet"), "", "formula"
        )
    )
    assert read == [[4, 8, "=A1:A2*10", "=CONCAT(A1,A2)"], [5, "", 50]]


def test_a_doc_comes_back_from_word_as_it_was():
    def script(turn):
        made = turn.call("docs_create", title="Plan", text=MARKDOWN, markdown=True)
        content = export(turn, made["id"], DOCX)
        id = upload(turn, content, "plan.docx", "doc")
        return content, turn.call("drive_read_file", id=id, format="text/markdown")["text"]

    content, again = play(script)
    assert again == MARKDOWN
    document = docx.Document(io.BytesIO(content))
    assert (document.paragraphs[0].text, document.paragraphs[0].style.name) == (
        "Plan 计划",
        "Heading 1",
    )
    assert document.tables[0].cell(1, 1).text == "<b>tea</b>"


def test_a_word_files_styled_lists_merged_cells_and_tracked_changes_are_read():
    document = docx.Document()
    document.add_paragraph("Milk", "List Bullet")
    document.add_paragraph("TRACKED", "List Number")
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Both"
    table.cell(1, 1).add_table(1, 1).cell(0, 0).text = "Inner"
    tracked = b"<w:del><w:r><w:t>Old</w:t></w:r></w:del><w:ins><w:r><w:t>New</w:t></w:r></w:ins>"
    content = with_part(
        saved(document),
        "word/document.xml",
        lambda xml: xml.replace(b"<w:r><w:t>TRACKED</w:t></w:r>", tracked),
    )
    read = play(lambda turn: turn.call("docs_get", id=upload(turn, content, "a.docx", "doc")))
    assert read["text"] == "* Milk\n1. New\nBoth\t\n\t Inner \n"


def test_an_export_has_the_same_bytes_on_every_host():
    def script(turn):
        doc = turn.call("docs_create", title="Plan", text=MARKDOWN, markdown=True)["id"]
        return export(turn, doc, DOCX), export(
            turn, upload(turn, budget(), "b.xlsx", "sheet"), XLSX
        )

    digests = [hashlib.sha256(content).hexdigest()[:16] for content in play(script)]
    assert digests == ["c817601bd9ae8ec4", "0306cafe503df086"]


def changed_sheet(change):
    return with_part(budget(), "xl/worksheets/sheet1.xml", change)


@pytest.mark.parametrize(
    ("make", "name", "reason"),
    [
        (lambda: b"", "a.xlsx", "damaged"),
        (lambda: budget()[:-40], "a.xlsx", "damaged"),
        (budget, "a.docx", "is no .docx"),
        (lambda: saved(docx.Document()), "a.xlsx", "is no .xlsx"),
        (lambda: changed_sheet(lambda xml: xml[:-99]), "a.xlsx", "damaged"),
        (lambda: changed_sheet(lambda xml: xml + b" " * 2**25), "a.xlsx", "more than 32 MiB"),
        (lambda: changed_sheet(lambda _: b"<a>" + b"<b/>" * 2**20), "a.xlsx", "XML elements"),
        (
            lambda: changed_sheet(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml),
            "a.xlsx",
            "entities",
        ),
        (
            lambda: changed_sheet(lambda xml: xml.replace(b"F1:G2", b"F1:XFD99999")),
            "a.xlsx",
            "1,000,000 cells",
        ),
    ],
)
def test_a_broken_or_swollen_file_is_refused_and_leaves_nothing(make, name, reason):
    def script(turn):
        with pytest.raises(worldsim.Refusal, match=reason):
            upload(turn, make(), name, "doc" if name.endswith("docx") else "sheet")
        return turn.call("drive_list_files")["items"]

    assert play(script) == []
