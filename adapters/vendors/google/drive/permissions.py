"""Who has which role on a file."""

import msgspec

from worldsim.adapters.vendors.google.api import Call, only
from worldsim.adapters.vendors.google.drive.resources import (
    ALL_DRIVES,
    FILE,
    PAGING,
    Json,
    api,
    page_of,
    permission,
    permission_id,
)
from worldsim.adapters.vendors.google.errors import GoogleError, invalid, unsupported
from worldsim.errors import shorten
from worldsim.services.drive.access import ANYONE

_ALL = f"{FILE}/permissions"
_ONE = f"{_ALL}/{{permissionId}}"
_BRIEF = "kind,id,type,role,allowFileDiscovery"


class _NewPermission(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    type: str
    role: str
    email_address: str | None = None
    domain: str | None = None
    allow_file_discovery: bool = False
    with_link: bool = False  # From Drive v2. gspread sends it, and it means nothing to v3 either.


def _grantee(to: str) -> Json:
    if to == ANYONE:
        return {"anyone": True}
    return {"domain": to[1:]} if to.startswith("@") else {"person": to}


def _find(call: Call, shares: Json) -> Json:
    wanted = call.path["permissionId"]
    for grant in shares["items"]:
        if permission_id(grant["to"]) == wanted:
            return dict(grant)
    raise GoogleError(404, "notFound", f"Permission not found: {shorten(wanted)}.", "permissionId")


def _peek(call: Call) -> Json:
    return _find(call, call.door.peek("drive.list_shares", {"id": call.path["fileId"]}))


def _detailed(call: Call, grant: Json) -> Json:
    details = {"permissionType": "file", "role": grant["role"], "inherited": grant["inherited"]}
    return permission(call, grant["to"], grant["role"]) | {"permissionDetails": [details]}


def _share(call: Call, args: Json) -> Json:
    is_other = args.get("person") != call.door.persona["email"]
    if args["role"] == "owner" and is_other and not call.flag("transferOwnership"):
        message = "The transferOwnership parameter must be enabled when the role is 'owner'."
        raise GoogleError(403, "forbidden", message, "transferOwnership")
    shared = call.door.answer("drive.share", {"id": call.path["fileId"]} | args)
    return permission(call, shared["to"], shared["role"])


@api.method(
    "permissions.create",
    "POST",
    _ALL,
    query=("sendNotificationEmail", "emailMessage", "transferOwnership", *ALL_DRIVES),
    action="drive.share",
    fields=_BRIEF,
)
def create_permission(call: Call) -> Json:
    body = call.read(_NewPermission)
    if body.allow_file_discovery:
        raise unsupported("allowFileDiscovery")
    if body.type == "group":
        raise unsupported("groups; share with each person as a user")
    grantee: Json
    if body.type == "user" and body.email_address and not body.domain:
        grantee = {"person": body.email_address}
    elif body.type == "domain" and body.domain and not body.email_address:
        grantee = {"domain": body.domain}
    elif body.type == "anyone" and not body.domain and not body.email_address:
        grantee = {"anyone": True}
    else:
        raise invalid("The type must be user with emailAddress, domain with domain, or anyone")
    mail = {
        "notify": call.flag("sendNotificationEmail", True),
        "message": call.text("emailMessage"),
    }
    return _share(call, grantee | {"role": body.role} | mail)


@api.method(
    "permissions.list",
    "GET",
    _ALL,
    query=(*PAGING, *ALL_DRIVES),
    action="drive.list_shares",
    fields=f"kind,nextPageToken,permissions({_BRIEF})",
)
def list_permissions(call: Call) -> Json:
    shares = call.door.answer("drive.list_shares", {"id": call.path["fileId"]})["items"]
    taken, following = page_of(call, shares, 100)
    permissions = [_detailed(call, grant) for grant in taken]
    return call.with_next({"kind": "drive#permissionList", "permissions": permissions}, following)


@api.method(
    "permissions.get", "GET", _ONE, query=ALL_DRIVES, action="drive.list_shares", fields=_BRIEF
)
def get_permission(call: Call) -> Json:
    shares = call.door.answer("drive.list_shares", {"id": call.path["fileId"]})
    return _detailed(call, _find(call, shares))


@api.method(
    "permissions.update",
    "PATCH",
    _ONE,
    query=("transferOwnership", *ALL_DRIVES),
    action="drive.share",
    fields=_BRIEF,
)
def update_permission(call: Call) -> Json:
    role, grant = only(call.body, ["role"]).get("role"), _peek(call)
    if grant["role"] == "owner" and role != "owner":
        raise GoogleError(403, "cannotRemoveOwner", "The owner of a file cannot be removed.")
    return _share(call, _grantee(grant["to"]) | {"role": role or "", "notify": role == "owner"})


@api.method("permissions.delete", "DELETE", _ONE, query=ALL_DRIVES, action="drive.unshare")
def delete_permission(call: Call) -> None:
    call.door.answer("drive.unshare", {"id": call.path["fileId"]} | _grantee(_peek(call)["to"]))
