"""The drive's answers, as Google's resources."""

import base64
import re
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from starlette.responses import Response

from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.drive.wording import DriveApi
from worldsim.adapters.vendors.google.errors import GoogleError
from worldsim.adapters.vendors.google.masks import masked, parse_mask
from worldsim.services.drive.access import ANYONE, rank
from worldsim.services.drive.kinds import GOOGLE_TYPES, KINDS, is_ordinary
from worldsim.services.drive.records import FOLDER
from worldsim.services.drive.sharing import link_to

Json = dict[str, Any]

api = DriveApi("drive", "Drive v3", "drive")

FILE = "drive/v3/files/{fileId}"
# There are no shared drives, so whether a client could handle them changes nothing.
ALL_DRIVES = (
    "supportsAllDrives",
    "supportsTeamDrives",
    "includeItemsFromAllDrives",
    "includeTeamDriveItems",
    "enforceSingleParent",
)
PAGING = ("pageSize", "pageToken")
_RANGE = re.compile(r"bytes=([0-9]{0,15})-([0-9]{0,15})")


def stamp(time: str) -> str:
    utc = datetime.fromisoformat(time).astimezone(UTC)
    return utc.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def require_fields(call: Call) -> None:
    if not call.text("fields"):
        message = "The 'fields' parameter is required for this method."
        raise GoogleError(400, "required", message, "fields")


def page_of(call: Call, items: list[Json], default: int) -> tuple[list[Json], int | None]:
    """For a list that one call gives whole."""
    first = call.cursor or 0
    end = first + call.number("pageSize", default, 100)
    return items[first:end], end if end < len(items) else None


def permission_id(to: str) -> str:
    if to == ANYONE:
        return "anyoneWithLink"
    return f"{int.from_bytes(blake2b(to.encode(), digest_size=8).digest()):020}"


def _name_of(call: Call, address: str) -> str:
    profile = call.door.plan.setting.by_address.get(address)
    return address if profile is None else profile.name


def user(call: Call, address: str) -> Json:
    return {
        "kind": "drive#user",
        "displayName": _name_of(call, address),
        "emailAddress": address,
        "me": address == call.door.persona["email"],
        "permissionId": permission_id(address),
    }


def permission(call: Call, to: str, role: str) -> Json:
    common = {"kind": "drive#permission", "id": permission_id(to), "role": role}
    if to == ANYONE:
        return common | {"type": "anyone", "allowFileDiscovery": False}
    if to.startswith("@"):
        domain = {"domain": to[1:], "displayName": to[1:], "allowFileDiscovery": False}
        return common | {"type": "domain"} | domain
    person = {"emailAddress": to, "displayName": _name_of(call, to), "deleted": False}
    return common | {"type": "user"} | person


def content_fields(call: Call, content: Json) -> Json:
    fields = {"size": str(content["size"]), "originalFilename": content["name"]}
    # The sum takes reading the whole file, so only a client that asks for it gets it.
    mask = parse_mask(call.text("fields") or "id")
    if masked({"md5Checksum": ""}, mask.get("files", mask.get("revisions", mask))):
        fields["md5Checksum"] = call.door.peek("drive.checksum", {"content": content})["md5"]
    return fields


def file_resource(call: Call, file: Json) -> Json:
    id, type, me = file["id"], file["type"], call.door.persona["email"]
    roles = {file["owner"]: "owner"} | file.get("shared_with", {})
    capabilities = _capabilities(file)
    resource = {
        "kind": "drive#file",
        "id": id,
        "name": file["name"],
        "mimeType": GOOGLE_TYPES.get(type, type),
        "starred": "starred" in file,
        "trashed": "trashed" in file,
        "explicitlyTrashed": "trashed_itself" in file,
        "spaces": ["drive"],
        "version": str(file["revision"]),
        "webViewLink": link_to(id, type),
        "createdTime": stamp(file["created"]),
        "modifiedTime": stamp(file["modified"]),
        "owners": [user(call, file["owner"])],
        "lastModifyingUser": user(call, file["modified_by"]),
        "shared": len(roles) > 1,
        "ownedByMe": file["owner"] == me,
        "writersCanShare": "only_owner_shares" not in file,
        "capabilities": capabilities,
        "permissionIds": list(map(permission_id, roles)),
        "quotaBytesUsed": str(file.get("content", {}).get("size", 0)),
    }
    optional = {
        "parents": "parent" in file and [file["parent"]],
        "description": file.get("description"),
        "properties": file.get("properties"),
        "appProperties": file.get("app_properties"),
        "permissions": capabilities["canShare"] and [permission(call, *it) for it in roles.items()],
    }
    address = f"{call.request.base}/drive/v3/files/{quote(id, safe='')}"
    if is_ordinary(type):
        optional |= content_fields(call, file["content"]) | {
            "sha256Checksum": file["content"]["blob"],
            "fileExtension": PurePosixPath(file["name"]).suffix[1:],
            "headRevisionId": str(file["revision"]),
            "webContentLink": f"{address}?alt=media",
        }
    elif type in KINDS:
        links = {each: f"{address}/export?mimeType={quote(each)}" for each in KINDS[type].exports}
        optional["exportLinks"] = links
    return resource | {name: value for name, value in optional.items() if value}


def _capabilities(file: Json) -> dict[str, bool]:
    owns, writes = file["role"] == "owner", rank(file["role"]) >= rank("writer")
    is_folder = file["type"] == FOLDER
    return {
        "canAddChildren": is_folder and writes,
        "canComment": rank(file["role"]) >= rank("commenter"),
        "canCopy": not is_folder,
        "canDelete": owns,
        "canDownload": True,
        "canEdit": writes,
        "canListChildren": is_folder,
        "canModifyContent": writes,
        "canReadRevisions": writes and not is_folder,
        "canRename": writes,
        "canShare": owns or (writes and "only_owner_shares" not in file),
        "canTrash": owns,
        "canUntrash": owns,
    }


def download(call: Call, answer: Json, ranges: bool = True) -> Response:
    """The file that an action gave, or the part of it that a `Range` header asks for."""
    content = answer["text"].encode() if "text" in answer else base64.b64decode(answer["base64"])
    # A browser must not run someone's HTML as a page of this server.
    headers = {"content-type": answer["type"], "content-disposition": "attachment"}
    wanted = _RANGE.fullmatch(call.request.headers.get("range", "")) if ranges else None
    if wanted is None:
        return Response(content, headers=headers)
    size = len(content)
    if wanted[1]:
        first, last = int(wanted[1]), min(int(wanted[2] or size), size - 1)
    else:
        first, last = max(size - int(wanted[2] or 0), 0), size - 1
    if first > last:
        error = GoogleError(416, "requestedRangeNotSatisfiable", "Request range not satisfiable")
        error.headers["content-range"] = f"bytes */{size}"
        raise error
    headers["content-range"] = f"bytes {first}-{last}/{size}"
    return Response(content[first : last + 1], 206, headers)
