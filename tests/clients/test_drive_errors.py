"""What Drive, Docs and Sheets say when they refuse, in the words that clients match on."""

import io
import json

import pytest
from googleapiclient.errors import HttpError
from googleapiclient.http import MediaIoBaseUpload

SHEET = "application/vnd.google-apps.spreadsheet"
RECORDS = {
    "drive.files": [{"id": "note", "name": "note.txt", "text": "Tea"}],
    "sheets.tabs": [
        {"spreadsheet": "Mine", "file": "mine"},
        {"spreadsheet": "His", "file": "his", "owner": "ivo", "readers": ["me"]},
    ],
}


@pytest.fixture
def run(served):
    return served(services=["docs", "sheets"], records=RECORDS)


def said(request):
    with pytest.raises(HttpError) as caught:
        request.execute()
    reason = json.loads(caught.value.content)["error"]["errors"][0]["reason"]
    return f"{caught.value.status_code} {reason} {caught.value.reason}"


def test_drive(run):
    drive = run.google("drive", "v3")
    files, comments = drive.files(), drive.comments()
    assert said(files.get(fileId="x")) == "404 notFound File not found: x."
    assert said(comments.get(fileId="x", commentId="y", fields="*")).endswith("File not found: x.")
    assert "Comment not found: y." in said(comments.get(fileId="note", commentId="y", fields="*"))
    assert "Revision not found: 9." in said(drive.revisions().get(fileId="note", revisionId="9"))
    assert said(files.delete(fileId="his")).startswith("403 insufficientFilePermissions The user")
    pdf = files.export(fileId="mine", mimeType="application/pdf")
    assert said(pdf).startswith("400 badRequest The requested conversion is not supported.")
    assert said(files.generateIds()).startswith("400 unsupported")


def test_docs_and_sheets(run):
    values = run.google("sheets", "v4").spreadsheets().values()

    def write(id, range, rows):
        body = {"values": rows}
        return said(values.update(spreadsheetId=id, range=range, valueInputOption="RAW", body=body))

    missing = run.google("docs", "v1").documents().get(documentId="x")
    assert (
        said(missing) == write("x", "A1", [[1]]) == "404 notFound Requested entity was not found."
    )
    assert write("his", "A1", [[1]]) == "403 forbidden The caller does not have permission"
    assert write("mine", "No!A1", [[1]]) == "400 invalid Unable to parse range: No!A1"
    assert write("mine", "A1:B1", [[1, 2, 3]]).endswith("but tried writing to column [C]")
    assert write("mine", "A1:B1", [[1], [2]]).endswith("but tried writing to row [2]")


def test_content_with_only_googles_type_is_converted(run):
    files = run.google("drive", "v3").files()
    media = MediaIoBaseUpload(io.BytesIO(b"a,b"), SHEET)
    id = files.create(body={"name": "New", "mimeType": SHEET}, media_body=media).execute()["id"]
    assert run.call("sheets_read", id=id)["values"] == [["a", "b"]]
