"""What Google's APIs share here: masks, batches, uploads, tokens and errors."""

import io
import json

import httpx2
import pytest
from google.auth.transport.requests import Request
from google.oauth2.credentials import Credentials
from googleapiclient.discovery_cache import get_static_doc
from googleapiclient.errors import HttpError
from googleapiclient.http import MediaIoBaseUpload

from worldsim.adapters.vendors.google.errors import GoogleError
from worldsim.adapters.vendors.google.masks import check_names, masked, parse_mask

ANSWER = {"a": 1, "b": [{"c": 2, "d": {"e": 3, "f": 4}}], "g": {"h": {"i": 5, "j": 6}}}
AWKWARD = b"\r\n--\r\n\x00\xff\n\r" * 30_000 + b"\r"


@pytest.mark.parametrize(
    ("mask", "expected"),
    [
        ("*", ANSWER),
        ("a, b/c", {"a": 1, "b": [{"c": 2}]}),
        ("b(c,d/e)", {"b": [{"c": 2, "d": {"e": 3}}]}),
        ("b.d.e,b.d.f", {"b": [{"d": {"e": 3, "f": 4}}]}),
        ("b/c,b", {"b": ANSWER["b"]}),
        ("g/*/i", {"g": {"h": {"i": 5}}}),
    ],
)
def test_a_mask_selects_fields(mask, expected):
    assert masked(ANSWER, parse_mask(mask)) == expected


@pytest.mark.parametrize("mask", ["a,", "a(b", "a)", "(a)", "a b", "a//b", "a(" * 5000])
def test_a_broken_mask_is_refused(mask):
    with pytest.raises(GoogleError, match="Invalid field selection"):
        parse_mask(mask)


def fields_in(schema):
    for name, field in schema.get("properties", {}).items():
        yield f"{name}/*" if "additionalProperties" in field else name
        yield from fields_in(field.get("items", field))


@pytest.mark.parametrize("api", ["gmail v1", "calendar v3", "drive v3", "docs v1", "sheets v4"])
def test_a_mask_may_name_any_field_in_googles_document(api):
    name, version = api.split()
    schemas = json.loads(get_static_doc(name, version))["schemas"].values()
    mask = parse_mask(",".join(field for schema in schemas for field in fields_in(schema)))
    check_names(mask, name)
    with pytest.raises(GoogleError, match="Invalid field selection colour"):
        check_names(mask | {"colour": {}}, name)


@pytest.fixture
def run(served):
    return served(services=["drive"])


def send(run, method, path, **options):
    headers = {"Authorization": f"Bearer {run.token}"} | options.pop("headers", {})
    url = run.doors["google"] + path
    return httpx2.request(method, url, headers=headers, timeout=60, trust_env=False, **options)


@pytest.mark.parametrize("resumable", [False, True])
def test_an_upload_arrives_byte_for_byte_as_one_call(run, resumable):
    files = run.google("drive", "v3").files()
    media = MediaIoBaseUpload(io.BytesIO(AWKWARD), "image/png", 256 * 1024, resumable)
    made = files.create(body={"name": "é.png"}, media_body=media, fields="id,name").execute()
    assert (made["name"], len(run.events())) == ("é.png", 1)
    assert files.get_media(fileId=made["id"]).execute() == AWKWARD


def test_a_batch_answers_each_request_and_one_may_fail(run):
    drive, answers = run.google("drive", "v3"), {}
    batch = drive.new_batch_http_request(lambda id, *outcome: answers.update({id: outcome}))
    batch.add(drive.files().create(body={"name": "秋茶"}), request_id="made")
    batch.add(drive.files().get(fileId="nothing"), request_id="missing")
    batch.add(drive.files().emptyTrash(), request_id="empty")
    batch.execute()
    assert answers["made"][0]["name"] == "秋茶"
    assert (answers["missing"][1].status_code, answers["empty"][1]) == (404, None)


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "reason"),
    [
        (
            "GET",
            "/drive/v3/files",
            {"headers": {"Authorization": "Bearer é".encode()}},
            401,
            "authError",
        ),
        ("GET", "/drive/v3/files?colour=red", {}, 400, "unsupported"),
        ("GET", "/drive/v3/files?alt=proto", {}, 400, "unsupported"),
        ("GET", "/drive/v3/files?pageToken=%FF", {}, 400, "invalidParameter"),
        ("POST", "/drive/v3/files?fields=id(", {"json": {"name": "a"}}, 400, "invalidParameter"),
        ("GET", "/drive/v3/files?fields=files(nmae)", {}, 400, "invalidParameter"),
        ("POST", "/drive/v3/files", {"content": b"[1"}, 400, "parseError"),
        ("POST", "/upload/drive/v3/files?uploadType=multipart", {"content": b"a"}, 400, "invalid"),
        ("PUT", "/upload/drive/v3/files?upload_id=9", {}, 404, "notFound"),
        ("POST", "/batch/drive/v3", {"content": b"a"}, 400, "invalid"),
        ("GET", "/drive/v3/teamdrives", {}, 501, "notImplemented"),
        ("GET", "", {}, 501, "notImplemented"),
        ("GET", "/calendar/v3/colors", {}, 403, "accessNotConfigured"),
    ],
)
def test_a_bad_request_gets_googles_error_and_changes_nothing(
    run, method, path, options, status, reason
):
    error = send(run, method, path, **options).json()["error"]
    assert (error["code"], error["errors"][0]["reason"]) == (status, reason)
    assert run.events() == []


def test_a_rate_limit_comes_as_googles(served):
    faults = [{"calls": "drive", "kind": "rate_limited", "retry_after": "90s"}]
    files = served(services=["drive"], faults=faults).google("drive", "v3").files()
    with pytest.raises(HttpError) as raised:
        files.list().execute()
    assert (raised.value.status_code, raised.value.resp["retry-after"]) == (429, "90")
    assert raised.value.error_details[0]["reason"] == "rateLimitExceeded"


def test_a_refresh_token_is_traded_for_the_runs(run):
    address = f"{run.doors['google']}/token"
    credentials = Credentials(None, run.token, None, address, "client", "secret")
    credentials.refresh(Request())
    assert credentials.token == run.token
    assert send(run, "POST", "/token", data={"refresh_token": "no"}).status_code == 400
