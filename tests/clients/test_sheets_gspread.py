"""Sheets v4 through gspread, connected as the skill file says."""

from importlib.resources import files

import gspread
import pytest

STOCK = [["Item", "Count"], ["Tea", 12], ["Rice", 3], ["Ink", 7]]
TABS = [{"spreadsheet": "Stock", "file": "s", "rows": STOCK}]


@pytest.fixture
def run(served):
    return served(services=["sheets", "mail"], records={"sheets.tabs": TABS})


@pytest.fixture
def client(run, monkeypatch):
    monkeypatch.setenv("WORLDSIM_GOOGLE", run.doors["google"])
    monkeypatch.setenv("WORLDSIM_TOKEN", run.token)
    skill = (files("worldsim.adapters.vendors.google.sheets") / "skill.md").read_text()
    names = {}
    exec(skill.partition("```python")[2].partition("```")[0], names)
    with names["session"]:
        yield names["client"]


@pytest.fixture
def sheet(client):
    return client.open_by_key("s").sheet1


def test_finding_updating_and_appending(sheet):
    sheet.update_cell(sheet.find("Rice").row, 2, "30")
    sheet.append_row(["=Café 中文", 1])
    sheet.update([["Total", "=SUM(B:B)"]], "D1:E1", raw=False)
    sheet.batch_update([{"range": "B2", "values": [[2]]}])
    assert sheet.acell("E1").value == "40"
    assert sheet.acell("E1", value_render_option="FORMULA").value == "=SUM(B:B)"
    sheet.batch_clear(["D1:E1"])
    assert sheet.get_all_records()[-2:] == [
        {"Item": "Ink", "Count": 7},
        {"Item": "=Café 中文", "Count": 1},
    ]
    assert sheet.col_values(2) == ["Count", "2", "30", "7", "1"]
    sheet.clear()
    assert sheet.get_all_values() == [[]]


def test_rows_and_columns_come_and_go_and_are_logged_as_the_tools(run, sheet):
    sheet.update_acell("B6", "=SUM(B2:B4)")
    sheet.insert_row(["Oil", 5], 3)
    sheet.delete_rows(2)
    sheet.insert_cols([["No", 1, 2, 3]], 1)
    assert sheet.get("A1:C3") == [["No", "Item", "Count"], ["1", "Oil", "5"], ["2", "Rice", "3"]]
    assert sheet.acell("C6", value_render_option="FORMULA").value == "=SUM(C2:C4)"
    kinds = [event.kind for event in run.events()]
    assert kinds[3:6] == ["sheets.insert", "sheets.append", "sheets.remove"]


def test_sorting_moves_records_with_their_formulas(run, sheet):
    sheet.update([["=B2*2"], ["=B3*2"], ["=B4*2"]], "C2", raw=False)
    before = {row["id"]: row["cells"] for row in run.records("sheets.rows")}
    sheet.freeze(rows=1)
    sheet.sort((2, "asc"))
    assert sheet.get("A2:C") == [["Rice", "3", "6"], ["Ink", "7", "14"], ["Tea", "12", "24"]]
    assert {row["id"]: row["cells"] for row in run.records("sheets.rows")} == before


def test_managing_tabs(client):
    book = client.open_by_url("https://docs.google.com/spreadsheets/d/s/edit")
    first = book.sheet1
    notes = book.add_worksheet("Ivo's notes", rows="10", cols=2)
    copy = first.duplicate(insert_sheet_index=2, new_sheet_name="Old")
    first.update_title("Now")
    notes.append_rows([[1, 2, 3]] * 12)
    notes.update_tab_color("#FF8000")
    copy.resize(rows=2, cols=1)
    copy.hide()
    book.reorder_worksheets([copy, notes, first])
    book.update_title("Pantry")
    book = client.open_by_key("s")
    assert book.title == "Pantry"
    assert [(each.title, each.row_count, each.col_count) for each in book.worksheets()] == [
        ("Old", 2, 1),
        ("Ivo's notes", 12, 3),
        ("Now", 1000, 26),
    ]
    assert book.worksheet("Ivo's notes").get_tab_color() == "#FF8000"
    assert copy.get_all_values() == [["Item"], ["Tea"]]
    book.del_worksheet(notes)
    assert [each.title for each in book.worksheets(exclude_hidden=True)] == ["Now"]


def test_formats_notes_and_merges(run, sheet):
    heading = {"backgroundColor": {"red": 1}, "horizontalAlignment": "CENTER"}
    sheet.format("A1:B1", heading | {"textFormat": {"bold": True}})
    sheet.format("B2:B", {"numberFormat": {"type": "NUMBER", "pattern": "0.0"}})
    sheet.update_note("A2", "Green")
    sheet.merge_cells("A3:B3")
    sheet.set_basic_filter("A1:B4")
    sheet.hide_columns(3, 4)
    sheet.columns_auto_resize(0, 2)
    sheet.insert_row(["Title"], 1)
    assert sheet.get_note("A3") == "Green"
    assert sheet.get("A3:B4", combine_merged_cells=True, pad_values=True)[0] == ["Tea", "12.0"]
    [layout] = run.records("sheets.layouts")
    assert layout["styles"]["A1:B2"] == {"background": "#ff0000", "align": "center", "bold": True}
    assert (layout["merges"], layout["filter"]) == (["A4:B4"], "A2:B5")
    assert layout["columns"] == {"D": {"hidden": True}}
    sheet.unmerge_cells("A1:B9")
    sheet.clear_basic_filter()
    [layout] = run.records("sheets.layouts")
    assert (layout["merges"], layout["filter"]) == ([], None)


def test_what_is_missing_or_unsupported_is_an_error_of_gspreads(client, sheet):
    with pytest.raises(gspread.SpreadsheetNotFound):
        client.open_by_key("missing")
    with pytest.raises(gspread.exceptions.APIError, match=r"does not support.*addNamedRange"):
        sheet.define_named_range("A1:B2", "stock")


def test_a_spreadsheet_is_a_file_of_the_drive(run, client):
    made = client.create("Plan")
    made.sheet1.update([["=1+1", 2]])
    made.share("ivo@harbour.example", perm_type="user", role="writer")
    copy = client.copy(made.id, title="Plan B")
    client.del_spreadsheet(made.id)
    assert client.open("Plan B").sheet1.get_all_values() == [["=1+1", "2"]]
    assert copy.export(gspread.utils.ExportFormat.CSV) == b"'=1+1,2\r\n"
    assert sorted(each.title for each in client.openall()) == ["Plan B", "Stock"]
    assert [message["to"] for message in run.records("mail.messages")] == [["ivo@harbour.example"]]


def test_folders_imports_and_copied_shares_go_through_the_drive(run, client):
    folder = run.call("drive.create_file", name="Team", type="folder")["id"]
    source = client.open_by_key("s")
    source.share("ivo@harbour.example", perm_type="user", role="writer", notify=False)
    run.call("drive.add_comment", file="s", text="Count again")
    copy = client.copy("s", title="Stock", folder_id=folder, copy_permissions=True)
    client.import_csv(copy.id, "Café,中文\n")
    assert client.open("Stock", folder_id=folder).sheet1.get_all_values() == [["Café", "中文"]]
    assert [each["role"] for each in copy.list_permissions()] == ["owner", "writer"]
    copy.remove_permissions("ivo@harbour.example")
    assert [each["role"] for each in copy.list_permissions()] == ["owner"]
    assert [each["file"] for each in run.records("drive.comments")] == ["s", copy.id]
