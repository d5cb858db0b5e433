"""Docs v1 through Google's client, and docs as drive files."""

import io

import pytest
from googleapiclient.errors import HttpError
from googleapiclient.http import MediaIoBaseUpload

DOC = "application/vnd.google-apps.document"
DOCUMENTS = [
    {"id": "blank", "title": "Blank"},
    {"id": "note", "title": "Note", "text": "a😀b\nDear [[Name]], [[name]]"},
    {"id": "his", "title": "His", "owner": "ivo", "readers": ["me"], "text": "Café 会议"},
]
MARKDOWN = """\
# Plan

Go **now**, *or* read [this](https://harbour.example/a). 1 \\< 2

1. one
    1. inner
2. two

| Who | Day |
| --- | --- |
| Ivo | 周一 |
"""


@pytest.fixture
def run(served):
    return served(services=["docs"], records={"docs.documents": DOCUMENTS})


@pytest.fixture
def docs(run):
    return run.google("docs", "v1").documents()


def update(docs, id, *requests, **body):
    return docs.batchUpdate(documentId=id, body={"requests": list(requests), **body}).execute()


def insert(index, text):
    return {"insertText": {"location": {"index": index}, "text": text}}


def over(kind, start, end, **rest):
    return {kind: {"range": {"startIndex": start, "endIndex": end}, **rest}}


def in_table(kind, row, column, **rest):
    cell = {"tableStartLocation": {"index": 2}, "rowIndex": row, "columnIndex": column}
    return {kind: {"tableCellLocation": cell, **rest}}


def content(docs, id):
    return docs.get(documentId=id).execute()["body"]["content"][1:]


def runs(element):
    return [
        (each["startIndex"], each["textRun"]["content"], each["textRun"]["textStyle"])
        for each in element["paragraph"]["elements"]
    ]


def test_a_new_doc_is_one_empty_paragraph_in_the_drive(run, docs):
    made = docs.create(body={"title": "Minutes"}).execute()
    assert made == docs.get(documentId=made["documentId"]).execute()
    assert runs(made["body"]["content"][1]) == [(1, "\n", {})]
    tabbed = docs.get(documentId=made["documentId"], includeTabsContent=True).execute()
    assert (tabbed["tabs"][0]["documentTab"]["body"], "body" in tabbed) == (made["body"], False)
    file = run.google("drive", "v3").files().get(fileId=made["documentId"]).execute()
    assert (file["name"], file["mimeType"]) == ("Minutes", DOC)


def test_indexes_count_utf16_and_each_request_sees_the_last(run, docs):
    fill = {"replaceAllText": {"containsText": {"text": "[[name]]"}, "replaceText": r"Ivo\1"}}
    bold = over("updateTextStyle", 2, 4, textStyle={"bold": True}, fields="bold")
    cut = over("deleteContentRange", 1, 2)
    answer = update(docs, "note", bold, insert(4, "!\x00"), cut, fill)
    assert answer["replies"] == [{}, {}, {}, {"replaceAllText": {"occurrencesChanged": 2}}]
    assert [event.kind for event in run.events()] == ["docs.edit"]
    first, second = content(docs, "note")
    assert runs(first) == [(1, "😀!", {"bold": True}), (4, "b\n", {})]
    assert runs(second) == [(6, "Dear Ivo\\1, Ivo\\1\n", {})]


def test_styles_come_back_as_they_were_set(docs):
    text = {
        "italic": True,
        "baselineOffset": "SUBSCRIPT",
        "link": {"url": "https://harbour.example"},
        "fontSize": {"magnitude": 14, "unit": "PT"},
        "foregroundColor": {"color": {"rgbColor": {"red": 1, "blue": 0.2}}},
        "weightedFontFamily": {"fontFamily": "Georgia", "weight": 700},
    }
    layout = {"namedStyleType": "HEADING_2", "alignment": "CENTER", "direction": "RIGHT_TO_LEFT"}
    update(
        docs,
        "note",
        over("updateTextStyle", 1, 2, textStyle=text | {"bold": True}, fields="*"),
        over("updateTextStyle", 1, 2, textStyle={"underline": True}, fields="bold"),
        over("updateParagraphStyle", 1, 2, paragraphStyle=layout, fields=",".join(layout)),
        insert(4, "\n"),
        over("deleteContentRange", 6, 7),
    )
    first, second = content(docs, "note")
    assert runs(first)[0] == (1, "a", text)
    assert first["paragraph"]["paragraphStyle"] == second["paragraph"]["paragraphStyle"] == layout


def test_leading_tabs_become_a_lists_levels(run, docs):
    numbers = {"bulletPreset": "NUMBERED_DECIMAL_ALPHA_ROMAN"}
    update(
        docs,
        "blank",
        insert(1, "a\n\tb\nc\nd"),
        over("createParagraphBullets", 1, 5, **numbers),
        over("createParagraphBullets", 5, 8, **numbers),
        over("deleteParagraphBullets", 7, 8),
    )
    assert run.call("docs.get", id="blank")["text"] == "1. a\n    1. b\n2. c\nd"
    doc = docs.get(documentId="blank").execute()
    bullet = doc["body"]["content"][2]["paragraph"]["bullet"]
    levels = doc["lists"][bullet["listId"]]["listProperties"]["nestingLevels"]
    assert levels[bullet["nestingLevel"]]["glyphType"] == "ALPHA"


def test_a_table_has_googles_indexes(run, docs):
    update(docs, "blank", {"insertTable": {"rows": 2, "columns": 2, "location": {"index": 1}}})
    _, table, after = content(docs, "blank")
    cells = [cell for row in table["table"]["tableRows"] for cell in row["tableCells"]]
    assert [cell["content"][0]["startIndex"] for cell in cells] == [5, 7, 10, 12]
    assert (table["startIndex"], table["endIndex"], after["endIndex"]) == (2, 14, 15)
    for start, end in [(1, 2), (5, 6), (3, 8), (2, 13)]:
        with pytest.raises(HttpError, match="the range cannot include"):
            update(docs, "blank", over("deleteContentRange", start, end))
    update(
        docs,
        "blank",
        *map(insert, [12, 10, 7, 5], "dcba"),
        in_table("insertTableRow", 1, 0, insertBelow=True),
        in_table("insertTableColumn", 0, 1),
        in_table("deleteTableRow", 0, 0),
    )
    assert run.call("docs.get", id="blank")["text"] == "\nc\t\td\n\t\t\n"
    update(docs, "blank", *[in_table("deleteTableColumn", 0, 0)] * 3)
    update(docs, "blank", {"insertPageBreak": {"endOfSegmentLocation": {}}})
    assert "pageBreak" in content(docs, "blank")[1]["paragraph"]["elements"][0]


def test_one_bad_request_undoes_its_batch(run, docs):
    before = run.records("docs.documents")
    for bad in [
        insert(0, "x"),
        insert(99, "x"),
        insert(4, "x"),
        insert(1, ""),
        over("deleteContentRange", 3, 4),
        over("deleteContentRange", 1, 31),
        over("deleteContentRange", 2, 2),
        over("updateTextStyle", 1, 2, textStyle={"bold": True}),
        over("updateTextStyle", 1, 2, textStyle={"bold": []}, fields="bold"),
        over("updateParagraphStyle", 1, 2, paragraphStyle={"shading": {}}, fields="shading"),
        in_table("deleteTableRow", 0, 0),
        {"insertTable": {"rows": 10**6, "columns": 10**6, "endOfSegmentLocation": {}}},
        {"insertText": {"location": {"index": 1, "tabId": "t.9"}, "text": "x"}},
        {"createFooter": {}},
        {},
    ]:
        with pytest.raises(HttpError, match=r"400.*Invalid requests\[1\]"):
            update(docs, "note", insert(1, "x"), bad)
    with pytest.raises(HttpError, match="403"):
        update(docs, "his", insert(1, "x"))
    assert run.records("docs.documents") == before


def test_a_required_revision_guards_against_a_change_between(docs):
    control = {"requiredRevisionId": docs.get(documentId="note").execute()["revisionId"]}
    newer = update(docs, "note", insert(1, "x"), writeControl=control)["writeControl"]
    with pytest.raises(HttpError, match="has changed"):
        update(docs, "note", insert(1, "y"), writeControl=control)
    update(docs, "note", insert(1, "z"), writeControl=newer)
    assert runs(content(docs, "note")[0])[0][1] == "zxa😀b\n"


def test_markdown_and_html_survive_import_and_export(run):
    files, text = run.google("drive", "v3").files(), MARKDOWN.encode()
    for source, target in [("text/markdown", "text/html"), ("text/html", "text/markdown")]:
        media = MediaIoBaseUpload(io.BytesIO(text), source)
        id = files.create(body={"name": "Plan", "mimeType": DOC}, media_body=media).execute()["id"]
        text = files.export(fileId=id, mimeType=target).execute()
    assert text.decode() == MARKDOWN
    with pytest.raises(HttpError, match="exports a doc as text/plain"):
        files.export(fileId=id, mimeType="application/pdf").execute()


def test_the_drive_finds_copies_and_deletes_a_doc(run, docs):
    drive = run.google("drive", "v3")
    [found] = drive.files().list(q="fullText contains '会议'").execute()["files"]
    copy = drive.files().copy(fileId=found["id"]).execute()["id"]
    update(docs, copy, insert(1, "No "))
    assert (
        drive.files().export(fileId=copy, mimeType="text/plain").execute().decode()
        == "No Café 会议"
    )
    assert (
        drive.revisions().get_media(fileId=copy, revisionId="1").execute().decode() == "Café 会议"
    )
    drive.files().delete(fileId=copy).execute()
    assert [each["file"] for each in run.records("docs.documents")] == ["blank", "note", "his"]
