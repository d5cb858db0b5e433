"""Drive v3, through Google's client."""

import hashlib
import io
import json

import pytest
from googleapiclient.errors import HttpError
from googleapiclient.http import MediaIoBaseDownload, MediaIoBaseUpload
from helpers import IVO, LENA, ME

FOLDER = "application/vnd.google-apps.folder"
FILES = [
    {"id": "work", "name": "Work", "type": "folder", "commenters": ["ivo"], "modified": "day -9"},
    {
        "id": "two",
        "name": "Plan 2.txt",
        "parent": "work",
        "text": "a red boat",
        "modified": "day -8",
    },
    {"id": "ten", "name": "plan 10.csv", "text": "boat,red", "starred": True, "modified": "day -7"},
    {"id": "bin", "name": "Noor's 计划", "text": "", "trashed": True, "modified": "day -6"},
    {"id": "rules", "name": "Rules", "owner": "ivo", "readers": ["me"], "text": "No boats"},
    {"id": "secret", "name": "Plan", "owner": "ivo", "text": "a red boat"},
]
BYTES = bytes(range(256)) * 5


@pytest.fixture
def run(served):
    return served(services=["drive", "mail"], records={"drive.files": FILES})


@pytest.fixture
def drive(run):
    return run.google("drive", "v3")


def upload(content, type="text/plain", **options):
    return MediaIoBaseUpload(io.BytesIO(content), type, **options)


def failure(request):
    with pytest.raises(HttpError) as caught:
        request.execute()
    return caught.value.status_code, json.loads(caught.value.content)["error"]["errors"][0][
        "reason"
    ]


def ids(drive, **query):
    return " ".join(file["id"] for file in drive.files().list(**query).execute()["files"])


def test_queries_find_what_googles_would(drive):
    drive.files().update(fileId="two", body={"properties": {"stage": "draft"}}).execute()
    expected = {
        "": "rules bin ten two work",
        "name contains 'pla'": "ten two",
        "name contains 'lan'": "",
        r"name = 'Noor\'s 计划'": "bin",
        "name contains '计划' and trashed = false": "",
        "fullText contains 'red boat'": "ten two",
        "fullText contains '\"red boat\"'": "two",
        f"mimeType = '{FOLDER}' or starred = true and mimeType contains 'text/'": "ten work",
        f'mimeType!="{FOLDER}" and not (trashed=true or sharedWithMe)': "ten two",
        "'root' in parents": "bin ten work",
        'parents in "work"': "two",
        "not 'me' in owners": "rules",
        f"'{IVO}' in readers and not '{IVO}' in writers": "two work",
        "modifiedTime >= '2026-03-02T07:00:00' and createdTime < '2026-03-03'": "rules",
        "properties has { key='stage' and value='draft' }": "two",
        "visibility != 'limited'": "",
    }
    assert {query: ids(drive, q=query) for query in expected} == expected


def test_bad_queries_orders_and_tokens_are_refused(drive):
    queries = ["name", "name = plan", "name = 'a", "(trashed = true", "trashed = 1", "boat"]
    queries += ["name > 'a'", "modifiedTime > 'soon'", "name = 'a' name = 'b'", "(" * 500]
    queries += [" or ".join(["starred = true"] * 2000)]
    for query in [*queries, "viewedByMeTime > '2026-01-01'"]:
        assert failure(drive.files().list(q=query)) == (400, "invalid"), query
    assert failure(drive.files().list(orderBy="size")) == (400, "invalid")
    assert failure(drive.files().list(pageToken="x")) == (400, "invalidParameter")
    assert failure(drive.files().list(driveId="x")) == (400, "unsupported")


def test_lists_are_sorted_and_paged(drive):
    assert ids(drive, orderBy="folder,name") == "work bin ten two rules"
    request, pages = drive.files().list(orderBy="name_natural desc", pageSize=2), []
    while request is not None:
        answer = request.execute()
        pages.append([file["id"] for file in answer["files"]])
        request = drive.files().list_next(request, answer)
    assert pages == [["work", "rules"], ["ten", "two"], ["bin"]]


def test_fields_are_few_unless_asked_for(drive):
    brief = {"kind": "drive#file", "id": "two", "name": "Plan 2.txt", "mimeType": "text/plain"}
    assert drive.files().get(fileId="two").execute() == brief
    whole = drive.files().get(fileId="two", fields="*").execute()
    assert (whole["parents"], whole["size"], whole["shared"]) == (["work"], "10", True)
    assert whole["md5Checksum"] == hashlib.md5(b"a red boat").hexdigest()
    theirs = drive.files().list(q="sharedWithMe", fields="files").execute()["files"][0]
    assert (theirs["createdTime"], theirs["ownedByMe"]) == ("2026-03-02T07:00:00.000Z", False)
    assert not theirs["capabilities"]["canEdit"]
    assert drive.files().get(fileId="root").execute()["name"] == "My Drive"
    assert drive.about().get(fields="*").execute()["user"]["emailAddress"] == ME
    assert failure(drive.about().get()) == (400, "required")
    assert drive.drives().list().execute()["drives"] == []


@pytest.mark.parametrize("options", [{}, {"resumable": True, "chunksize": 500}])
def test_bytes_come_back_as_they_were_uploaded(run, drive, options):
    body = {"name": "../Café <b>.png", "parents": ["work"]}
    media = upload(BYTES, "image/png", **options)
    made = drive.files().create(body=body, media_body=media).execute()
    assert (made["name"], made["mimeType"]) == (body["name"], "image/png")
    assert [event.kind for event in run.events()] == ["drive.create_file"]
    for id, content in [(made["id"], BYTES), ("bin", b"")]:
        received = io.BytesIO()
        download = MediaIoBaseDownload(received, drive.files().get_media(fileId=id), 500)
        while not download.next_chunk()[1]:
            pass
        assert received.getvalue() == content


def test_files_are_moved_copied_trashed_and_deleted(drive):
    files = drive.files()
    folder = files.create(body={"name": "Old", "mimeType": FOLDER}).execute()["id"]
    move = {"addParents": folder, "removeParents": "work", "fields": "name,parents,shared"}
    moved = files.update(fileId="two", body={"name": "Done"}, **move).execute()
    assert moved == {"name": "Done", "parents": [folder], "shared": False}
    copy = files.copy(fileId="two", body={"parents": ["root"]}).execute()
    files.update(fileId=folder, body={"trashed": True}).execute()
    assert ids(drive, q="trashed = true", orderBy="name") == f"two bin {folder}"
    files.emptyTrash().execute()
    files.delete(fileId="ten").execute()
    assert ids(drive) == f"{copy['id']} rules work"
    assert files.get_media(fileId=copy["id"]).execute() == b"a red boat"


def test_a_bad_request_changes_nothing(run, drive):
    files, before = drive.files(), run.records("drive.files")
    slides = {"mimeType": "application/vnd.google-apps.presentation"}
    for request, expected in [
        (files.get(fileId="secret"), (404, "notFound")),
        (files.get_media(fileId="work"), (403, "fileNotDownloadable")),
        (files.export(fileId="two", mimeType="text/plain"), (403, "fileNotExportable")),
        (files.delete(fileId="rules"), (403, "insufficientFilePermissions")),
        (files.create(body={"parents": ["work", "root"]}), (403, "cannotAddParent")),
        (files.create(body=slides), (400, "unsupported")),
        (files.create(body={"mimeType": "text/a\r\nX: y"}), (400, "badRequest")),
        (files.update(fileId="two", body={"parents": ["root"]}), (403, "fieldNotWritable")),
        (files.update(fileId="two", body={"name": "New"}, addParents="no"), (404, "notFound")),
        (files.update(fileId="work", body={"folderColorRgb": "#fff"}), (400, "unsupported")),
    ]:
        assert failure(request) == expected, request.uri
    assert run.records("drive.files") == before


def test_roles_are_given_changed_and_removed(run, drive):
    permissions = drive.permissions()
    body = {"type": "user", "role": "reader", "emailAddress": LENA}
    hers = permissions.create(fileId="two", body=body, emailMessage="Für dich").execute()["id"]
    link = permissions.create(fileId="two", body={"type": "anyone", "role": "reader"}).execute()
    domain = {"type": "domain", "role": "commenter", "domain": "harbour.example"}
    permissions.create(fileId="ten", body=domain).execute()
    assert ids(drive, q="visibility = 'domainWithLink'") == "ten"
    permissions.update(fileId="two", permissionId=hers, body={"role": "writer"}).execute()
    permissions.delete(fileId="two", permissionId=link["id"]).execute()
    listed = permissions.list(fileId="two", fields="*").execute()["permissions"]
    roles = [(each["emailAddress"], each["role"]) for each in listed]
    assert roles == [(ME, "owner"), (LENA, "writer"), (IVO, "commenter")]
    assert failure(permissions.delete(fileId="two", permissionId=listed[2]["id"]))[0] == 403
    lowering = {"fileId": "two", "permissionId": listed[0]["id"], "body": {"role": "reader"}}
    assert failure(permissions.update(**lowering)) == (403, "cannotRemoveOwner")
    [mail] = run.records("mail.messages")
    assert (mail["to"], "Für dich" in mail["body"]) == ([LENA], True)
    handing = {"fileId": "two", "permissionId": hers, "body": {"role": "owner"}}
    assert failure(permissions.update(**handing)) == (403, "forbidden")
    permissions.update(**handing, transferOwnership=True).execute()
    assert permissions.get(fileId="two", permissionId=hers).execute()["role"] == "owner"


def test_each_upload_is_a_revision(drive):
    revisions, first = drive.revisions(), {"fileId": "two", "revisionId": "1"}
    drive.files().update(fileId="two", media_body=upload(b"a ship")).execute()
    listed = revisions.list(fileId="two", fields="*").execute()["revisions"]
    assert [(each["id"], each["size"]) for each in listed] == [("1", "10"), ("2", "6")]
    assert revisions.get_media(**first).execute() == b"a red boat"
    assert revisions.update(**first, body={"keepForever": True}).execute()["keepForever"]
    assert failure(revisions.delete(fileId="two", revisionId="head"))[0] == 400
    revisions.delete(**first).execute()
    assert failure(revisions.get(**first)) == (404, "notFound")


def test_a_comment_is_answered_resolved_and_deleted(drive):
    comments, replies = drive.comments(), drive.replies()
    body = {"content": "Is 1 < 2?", "quotedFileContent": {"value": "red"}}
    assert failure(comments.create(fileId="two", body=body)) == (400, "required")
    made = comments.create(fileId="two", body=body, fields="*").execute()
    assert (made["htmlContent"], made["author"]["me"]) == ("Is 1 &lt; 2?", True)
    at = {"fileId": "two", "commentId": made["id"], "fields": "*"}
    comments.update(**at, body={"content": "Red?"}).execute()
    reply = replies.create(**at, body={"content": "No", "action": "resolve"}).execute()["id"]
    replies.update(**at, replyId=reply, body={"content": "Yes"}).execute()
    assert replies.get(**at, replyId=reply).execute()["content"] == "Yes"
    [listed] = comments.list(fileId="two", fields="*").execute()["comments"]
    assert (listed["content"], listed["resolved"], len(listed["replies"])) == ("Red?", True, 1)
    later = {"fileId": "two", "fields": "*", "startModifiedTime": "2026-03-02T07:30:00.000Z"}
    assert comments.list(**later).execute()["comments"] == []
    replies.delete(**at, replyId=reply).execute()
    assert replies.list(**at).execute()["replies"] == []
    comments.delete(**at).execute()
    assert failure(comments.get(**at)) == (404, "notFound")
    assert "content" not in comments.get(**at, includeDeleted=True).execute()


def test_a_fault_comes_in_googles_form(served):
    faults = [{"calls": "drive.list_files", "kind": "server_error", "times": 1}]
    drive = served(services=["drive"], faults=faults).google("drive", "v3")
    assert failure(drive.files().list()) == (500, "backendError")
    assert ids(drive) == ""


@pytest.mark.parametrize("order", ["modifiedTime desc", "modifiedTime desc,name desc", "name"])
@pytest.mark.parametrize("q", ["", "'work' in parents", "name = 'same'"])
def test_pages_add_up_to_the_whole_list(served, order, q):
    many = [
        {"name": "same" if n % 2 else f"f{n}", "parent": "work", "modified": f"day -{n % 3 + 1}"}
        for n in range(12)
    ]
    files = served(services=["drive"], records={"drive.files": FILES + many}).google("drive", "v3")
    request, paged = files.files().list(q=q, orderBy=order, pageSize=2), []
    while request is not None:
        page = request.execute()
        paged += [file["id"] for file in page["files"]]
        request = files.files().list_next(request, page)
    assert len(paged) >= 6
    assert " ".join(paged) == ids(files, q=q, orderBy=order)


def test_a_folder_or_a_name_narrows_only_what_must_have_it(drive):
    assert ids(drive, q="name = 'Rules' or 'work' in parents") == "rules two"
    assert ids(drive, q="(starred = true or name = 'Rules') and trashed = false") == "rules ten"
    assert ids(drive, q="not (name = 'Rules' and starred = false)") == "bin ten two work"
    assert ids(drive, q="name = 'Plan'") == ""
