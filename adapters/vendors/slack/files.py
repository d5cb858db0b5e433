"""files.*: a file is an attachment of the message that shared it."""

import base64
import secrets
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import msgspec
from starlette.responses import Response

from worldsim import limits
from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.http import Request
from worldsim.adapters.vendors.mime import content_of
from worldsim.adapters.vendors.slack.calls import Call, Json, Methods
from worldsim.adapters.vendors.slack.layout import words_of_blocks
from worldsim.adapters.vendors.slack.messages import destination
from worldsim.adapters.vendors.slack.names import (
    SlackError,
    file_id,
    read_file_id,
    read_ts,
    user_id,
)
from worldsim.adapters.vendors.slack.objects import file_objects
from worldsim.errors import Refusal

methods = Methods()
TRANSFERS = _UPLOAD, _DOWNLOAD = ("/upload/", "/files/")
_MOST_UNFINISHED = 100
_LIST_COUNT = 100


@dataclass
class _Upload:
    name: str
    length: int
    content: bytes | None = None


class _Named(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    title: str | None = None
    highlight_type: str | None = None


_unfinished: WeakKeyDictionary[Door, dict[str, _Upload]] = WeakKeyDictionary()
# From the id of each finished upload to that of its file.
_finished: WeakKeyDictionary[Door, dict[str, str]] = WeakKeyDictionary()


@methods.add("files.getUploadURLExternal", "", "filename length", "alt_txt snippet_type")
def start_upload(call: Call) -> Json:
    name, length = call.args["filename"], call.count("length", 0)
    if not name.strip() or not length:
        raise SlackError("invalid_arguments", "a file has a name, and at least one byte")
    if length > limits.FILE_BYTES:
        message = f"a file can hold at most {limits.FILE_BYTES // 2**20} MiB"
        raise SlackError("file_upload_size_restricted", message)
    uploads = _unfinished.setdefault(call.door, {})
    if len(uploads) == _MOST_UNFINISHED:
        del uploads[next(iter(uploads))]
    # Clients send the bytes without the token, so the address must be a secret of its own.
    id = f"F{secrets.token_hex(16).upper()}"
    uploads[id] = _Upload(name, length)
    return {"file_id": id, "upload_url": f"{call.request.base}{_UPLOAD}{id}"}


def transfer(door: Door, request: Request) -> Response:
    if request.path.startswith(_UPLOAD) and request.method in ("POST", "PUT"):
        return _receive(door, request)
    if request.path.startswith(_DOWNLOAD) and request.method == "GET":
        return _send(door, request)
    raise SlackError("file_not_found")


def _receive(door: Door, request: Request) -> Response:
    upload = _unfinished.get(door, {}).get(request.path.removeprefix(_UPLOAD))
    if upload is None:
        raise SlackError("file_not_found")
    if len(request.body) != upload.length:
        message = f"the body must be the file's {upload.length:,} bytes, and not a form"
        raise SlackError("invalid_arguments", message)
    upload.content = request.body
    return Response(f"OK - {upload.length}", media_type="text/plain")


def _send(door: Door, request: Request) -> Response:
    if not request.is_authorized:
        raise SlackError("not_authed")
    message, number = _located(door, request.path.removeprefix(_DOWNLOAD).partition("/")[0])
    args = {"id": message["id"], "name": message["attachments"][number]["blob"]}
    content = content_of(door.answer("chat.get_attachment", args))
    return Response(content, media_type="application/octet-stream")


def _located(door: Door, file: str) -> tuple[Json, int]:
    id, number = read_file_id(_finished.get(door, {}).get(file, file))
    try:
        message = door.peek("chat.get_message", {"id": id})
    except Refusal as refusal:
        if refusal.code == "not_found":
            raise SlackError("file_not_found") from None
        raise
    if number >= len(message["attachments"]):
        raise SlackError("file_not_found")
    return message, number


def _uploaded(call: Call) -> tuple[dict[str, Json], list[str]]:
    """The files by their uploads' ids, and those titles that say more than a file's name."""
    try:
        named = msgspec.json.decode(call.args["files"], type=list[_Named])
    except msgspec.DecodeError as error:
        raise SlackError("invalid_arguments", f"files: {error}") from None
    if not named:
        raise SlackError("invalid_arguments", "files is empty")
    files, titles = {}, []
    for each in named:
        upload = _unfinished.get(call.door, {}).get(each.id)
        if upload is None or upload.content is None:
            raise SlackError("file_not_found", "send its bytes to the upload_url first")
        files[each.id] = {"name": upload.name, "base64": base64.b64encode(upload.content).decode()}
        if each.title and each.title != upload.name:
            titles.append(each.title)
    return files, titles


@methods.add(
    "files.completeUploadExternal",
    "chat.post",
    "files",
    "channel_id channels initial_comment blocks thread_ts",
)
def finish_upload(call: Call) -> Json:
    place = call.args.get("channel_id") or call.args.get("channels") or user_id(call.names.me)
    if "," in place:
        raise SlackError("invalid_arguments", "a file is shared in one channel at a time")
    text = call.args.get("initial_comment") or words_of_blocks(call.args.get("blocks") or "[]")
    files, titles = _uploaded(call)
    message = call.answer(
        **destination(call, place),
        text="\n".join(filter(None, (call.names.read_text(text), *titles))),
        attachments=list(files.values()),
    )
    for number, id in enumerate(files):
        del _unfinished[call.door][id]
        _finished.setdefault(call.door, {})[id] = file_id(message["id"], number)
    return {"files": file_objects(call, message)}


@methods.add("files.info", "chat.get_message", "file")
def info(call: Call) -> Json:
    message, number = _located(call.door, call.args["file"])
    return {"file": file_objects(call, call.answer(id=message["id"]))[number], "comments": []}


@methods.add(
    "files.list", "chat.list_attachments", "", "channel user ts_from ts_to count page team_id"
)
def list_(call: Call) -> Json:
    count, page = call.count("count", _LIST_COUNT), call.count("page", 1)
    oldest, latest = (
        read_ts(call.args.get(name) or "0", "invalid_arguments") or None
        for name in ("ts_from", "ts_to")
    )
    found = call.answer(
        oldest=oldest,
        latest=latest,
        channel=call.channel if call.args.get("channel") else None,
        sender=call.user if call.args.get("user") else None,
    )
    messages = (each | {"id": each["message"]} for each in found["items"])
    files = [file for message in messages for file in file_objects(call, message)]
    paging = {"count": count, "total": len(files), "page": page, "pages": -(-len(files) // count)}
    return {"files": files[(page - 1) * count : page * count], "paging": paging}
