"""Sheets v4, through google-api-python-client."""

import json

import pytest
from googleapiclient.errors import HttpError

COSTS = [["Item", "Cost"], ["Rent", 900], ["Tea", 4.5]]
TABS = [
    {"spreadsheet": "Budget", "file": "b", "title": "March", "rows": COSTS},
    {"spreadsheet": "Theirs", "file": "shared", "owner": "ivo", "readers": ["me"]},
]
WORLD = {"services": ["sheets"], "records": {"sheets.tabs": TABS}}


@pytest.fixture
def run(served):
    return served(**WORLD)


@pytest.fixture
def sheets(run):
    return run.google("sheets", "v4").spreadsheets()


def read(sheets, range, id="b", **options):
    return sheets.values().get(spreadsheetId=id, range=range, **options).execute().get("values")


def edit(sheets, *requests):
    return sheets.batchUpdate(spreadsheetId="b", body={"requests": requests}).execute()["replies"]


def cells(sheets, range):
    [sheet] = sheets.get(spreadsheetId="b", ranges=range, includeGridData=True).execute()["sheets"]
    return [row.get("values", []) for row in sheet["data"][0]["rowData"]]


def failure(request):
    with pytest.raises(HttpError) as caught:
        request.execute()
    return json.loads(caught.value.content)["error"]


def box(top, left, bottom, right):
    names = ("startRowIndex", "startColumnIndex", "endRowIndex", "endColumnIndex")
    return dict(zip(names, (top, left, bottom, right), strict=True))


def test_a_spreadsheet_is_created_with_tabs_and_data(run, sheets):
    values = [{"stringValue": "=1+1"}, {"numberValue": 2}, {"formulaValue": "=B2*2"}]
    data = {"startRow": 1, "rowData": [{"values": [{"userEnteredValue": v} for v in values]}]}
    first = {"properties": {"sheetId": 7, "title": "数据/1"}, "data": [data]}
    made = sheets.create(body={"properties": {"title": "Plan"}, "sheets": [first, {}]}).execute()
    assert made["properties"] == {"title": "Plan", "locale": "en_US", "timeZone": "Europe/Berlin"}
    properties = [sheet["properties"] for sheet in made["sheets"]]
    assert [(each["sheetId"], each["title"]) for each in properties] == [
        (7, "数据/1"),
        (8, "Sheet2"),
    ]
    assert read(sheets, "'数据/1'", made["spreadsheetId"]) == [[], ["=1+1", "2", "4"]]
    assert run.call("drive.get_file", id=made["spreadsheetId"])["name"] == "Plan"


def test_input_and_render_options(run, sheets):
    body = {"values": [["=B2*2", "2026-03-02", "$5"]]}
    for range, option in [("A5", "RAW"), ("A6", "USER_ENTERED")]:
        answer = (
            sheets.values()
            .update(
                spreadsheetId="b",
                range=range,
                valueInputOption=option,
                includeValuesInResponse=True,
                body=body,
            )
            .execute()
        )
    assert (answer["updatedRange"], answer["updatedCells"]) == ("March!A6:C6", 3)
    assert answer["updatedData"]["values"] == [["1800", "2026-03-02", "$5"]]
    assert [event.kind for event in run.events()] == ["sheets.write"] * 2
    assert read(sheets, "5:6", valueRenderOption="UNFORMATTED_VALUE") == [
        ["=B2*2", "2026-03-02", "$5"],
        [1800, 46083, 5],
    ]
    options = {"valueRenderOption": "FORMULA", "dateTimeRenderOption": "FORMATTED_STRING"}
    assert read(sheets, "6:6", **options) == [["=B2*2", "2026-03-02", 5]]
    assert read(sheets, "F:G") is None


def test_batches_of_values_in_either_dimension(sheets):
    data = [
        {"range": "C1", "majorDimension": "COLUMNS", "values": [["Paid", True], [], [1, 2, 3]]},
        {"range": "March!A2", "values": [["Flat"]]},
    ]
    body = {"valueInputOption": "RAW", "data": data}
    answer = sheets.values().batchUpdate(spreadsheetId="b", body=body).execute()
    totals = [answer[f"totalUpdated{name}"] for name in ("Rows", "Columns", "Cells", "Sheets")]
    assert totals == [3, 3, 6, 1]
    sheets.values().batchClear(spreadsheetId="b", body={"ranges": ["A3", "E1"]}).execute()
    cleared = sheets.values().clear(spreadsheetId="b", range="B:B").execute()
    assert cleared["clearedRange"] == "March!B1:B1000"
    got = sheets.values().batchGet(
        spreadsheetId="b", ranges=["A:E", "G1"], majorDimension="COLUMNS"
    )
    assert [each.get("values") for each in got.execute()["valueRanges"]] == [
        [["Item", "Flat"], [], ["Paid", "TRUE"], [], ["", "2", "3"]],
        None,
    ]


def test_append_can_push_down_what_is_below(sheets):
    total = {
        "range": "A5",
        "valueInputOption": "USER_ENTERED",
        "body": {"values": [["=SUM(B2:B4)"]]},
    }
    sheets.values().update(spreadsheetId="b", **total).execute()
    answer = (
        sheets.values()
        .append(
            spreadsheetId="b",
            range="A1",
            valueInputOption="RAW",
            insertDataOption="INSERT_ROWS",
            body={"values": [["Ink", 1], ["Gas", 2]]},
        )
        .execute()
    )
    assert (answer["tableRange"], answer["updates"]["updatedRange"]) == (
        "March!A1:B3",
        "March!A4:B5",
    )
    assert read(sheets, "A7") == [["907.5"]]


def test_formats_follow_their_mask_and_read_back(run, sheets):
    money = {"numberFormat": {"type": "CURRENCY"}, "textFormat": {"bold": True, "italic": True}}
    fields = "userEnteredFormat(numberFormat,textFormat.bold)"
    column = {"startColumnIndex": 1, "endColumnIndex": 2}
    formula = {"userEnteredValue": {"formulaValue": "=B1*2"}}
    edit(
        sheets,
        {"repeatCell": {"range": column, "cell": {"userEnteredFormat": money}, "fields": fields}},
        {"repeatCell": {"range": box(0, 2, 2, 3), "cell": formula, "fields": "userEnteredValue"}},
    )
    [[_, error], [rent, twice]] = cells(sheets, "B1:C2")
    assert rent["userEnteredFormat"] == {
        "numberFormat": {"type": "CURRENCY", "pattern": '"$"#,##0.00'},
        "textFormat": {"bold": True},
    }
    assert (rent["formattedValue"], twice["formattedValue"]) == ("$900.00", "$1,800.00")
    assert twice["userEnteredValue"] == {"formulaValue": "=B2*2"}
    assert error["effectiveValue"] == {"errorValue": {"type": "VALUE"}}
    assert len(run.records("sheets.rows")) == 3
    assert list(run.records("sheets.layouts")[0]["styles"]) == ["B1:B1000"]
    edit(sheets, {"updateCells": {"range": {"sheetId": 0}, "fields": "userEnteredFormat"}})
    assert read(sheets, "B2:C2") == [["900", "1800"]]
    assert not run.records("sheets.layouts")


def test_cells_are_appended_copied_and_replaced(sheets):
    row = {"values": [{"userEnteredValue": {"stringValue": "Green tea"}}]}
    paste = {"source": box(1, 1, 2, 2), "destination": box(3, 1, 4, 3)}
    replace = {"find": "TEA", "replacement": r"=\1", "allSheets": True}
    *_, replaced = edit(
        sheets,
        {"appendCells": {"rows": [row], "fields": "*"}},
        {"copyPaste": paste},
        {"findReplace": replace},
    )
    assert read(sheets, "3:4") == [[r"=\1", "4.5"], [r"Green =\1", "900", "900"]]
    assert replaced["findReplace"] == {
        "valuesChanged": 2,
        "rowsChanged": 2,
        "sheetsChanged": 1,
        "occurrencesChanged": 2,
    }


def test_a_tab_is_copied_to_another_spreadsheet(sheets):
    other = sheets.create(body={}).execute()["spreadsheetId"]
    body = {"destinationSpreadsheetId": other}
    copy = sheets.sheets().copyTo(spreadsheetId="b", sheetId=0, body=body).execute()
    assert (copy["title"], copy["index"]) == ("Copy of March", 1)
    assert read(sheets, "Copy of March", other, valueRenderOption="UNFORMATTED_VALUE") == COSTS


def test_only_a_read_of_cells_is_logged_as_showing_rows(run, sheets):
    sheets.get(spreadsheetId="b", fields="sheets.properties").execute()
    read(sheets, "A2:B2")
    shown = [
        [each[1] for each in event.shown if each[0] == "sheets.rows"] for event in run.events()
    ]
    assert shown == [[], [run.records("sheets.rows")[1]["id"]]]


BAD_REQUESTS = [
    {"addChart": {}},
    {"repeatCell": {"range": {}, "cell": {"note": "x" * 1000}, "fields": "note"}},
    {},
    {"addSheet": {"properties": {"title": "march"}}},
    {"addSheet": {"properties": {"gridProperties": {"rowCount": 10**9}}}},
    {"addSheet": {"properties": {"title": ["x"]}}},
    {"deleteSheet": {"sheetId": 99}},
    {"deleteDimension": {"range": {"dimension": "ROWS"}}},
    {"deleteDimension": {"range": {"dimension": "ROWS", "startIndex": -1, "endIndex": 1}}},
    {"insertDimension": {"range": {"dimension": "ROWS", "startIndex": 5000, "endIndex": 5001}}},
    {"repeatCell": {"range": {}, "cell": {}}},
    {"repeatCell": {"range": {}, "cell": {"dataValidation": {}}, "fields": "*"}},
    {"repeatCell": {"range": {}, "cell": {}, "fields": "userEnteredFormat.padding"}},
    {"repeatCell": {"range": box(3, 0, 1, 1), "cell": {}, "fields": "*"}},
    {"updateCells": {"range": box(0, 0, 1, 1), "rows": [{}, {}], "fields": "*"}},
    {"sortRange": {"range": box(0, 0, 3, 1), "sortSpecs": [{"dimensionIndex": 4}]}},
    {"findReplace": {"find": ".", "allSheets": True, "searchByRegex": True}},
    {"updateSpreadsheetProperties": {"properties": {"locale": "de"}, "fields": "locale"}},
]


def test_one_bad_request_undoes_its_whole_batch(run, sheets):
    before = run.records("sheets.tabs"), run.records("sheets.rows"), run.records("drive.files")
    for bad in BAD_REQUESTS:
        for requests in ([bad], [{"addSheet": {}}, bad]):
            error = failure(sheets.batchUpdate(spreadsheetId="b", body={"requests": requests}))
            assert (error["code"], error["status"]) == (400, "INVALID_ARGUMENT"), bad
    after = run.records("sheets.tabs"), run.records("sheets.rows"), run.records("drive.files")
    assert after == before


def test_errors_of_values(sheets):
    def update(id="b", range="A1", valueInputOption="RAW", **body):
        options = {"range": range, "valueInputOption": valueInputOption, "body": body}
        return failure(sheets.values().update(spreadsheetId=id, **options))

    assert "Unable to parse range: Nope!A1" in update(range="Nope!A1")["message"]
    assert "exceeds grid limits" in update(range="March!AA1")["message"]
    assert "required" in update(valueInputOption=None)["message"]
    assert update(values=["flat"])["code"] == update(values=[[["deep"]]])["code"] == 400
    assert update(id="shared", values=[[1]])["status"] == "PERMISSION_DENIED"
    assert update(id="missing", values=[[1]])["status"] == "NOT_FOUND"


def test_a_fault_comes_in_googles_form(served):
    run = served(**WORLD, faults=[{"calls": "sheets.append", "kind": "rate_limited"}])
    values = run.google("sheets", "v4").spreadsheets().values()
    body = {"values": [[1]]}
    append = values.append(spreadsheetId="b", range="A1", valueInputOption="RAW", body=body)
    assert failure(append)["status"] == "RESOURCE_EXHAUSTED"
    assert len(run.records("sheets.rows")) == 3
