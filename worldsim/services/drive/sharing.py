"""Giving and taking away roles."""

import re
from typing import Any

from worldsim import Context, Person, Refusal
from worldsim.services.drive.access import ANYONE, grants, passed_down, rank, settle
from worldsim.services.drive.files import open_file
from worldsim.services.drive.records import FOLDER, DriveFile, Role, service

_FIELDS = {"reader": "readers", "commenter": "commenters", "writer": "writers"}
_LINKS = {
    FOLDER: "https://drive.google.com/drive/folders/{}",
    "doc": "https://docs.google.com/document/d/{}/edit",
    "sheet": "https://docs.google.com/spreadsheets/d/{}/edit",
}


def link_to(id: str, type: str) -> str:
    return _LINKS.get(type, "https://drive.google.com/file/d/{}/view").format(id)


@service.write(marks=("discloses",))
def share(
    ctx: Context,
    id: str,
    person: Person | None = None,
    role: Role = "reader",
    domain: str | None = None,
    anyone: bool = False,
    message: str = "",
    notify: bool = True,
) -> dict[str, str]:
    """Give a role to a person, or to all in a `domain` or `anyone` who has the link.

    A folder passes it down. A person is told by mail, with your `message`, unless `notify` is
    false. The role `owner` hands the file over, and leaves you a writer.
    """
    to = _grantee(person, domain, anyone)
    file = _open_to_share(ctx, id, "owner" if role == "owner" else "writer")
    if role == "owner" and person is None:
        raise Refusal("invalid", "only a person can own a file", "role")
    if to == file.owner:
        return {"file": id, "to": to, "role": "owner"}
    if domain and file.domain not in (None, to[1:]):
        raise Refusal("invalid", f"it is shared with {file.domain}, and takes one domain", "domain")
    if role == "owner":
        file = ctx.update(_with_role(ctx, file, to, None), owner=to)
        file = settle(ctx, _with_role(ctx, file, ctx.person, "writer"))
    else:
        file = settle(ctx, _with_role(ctx, file, to, role))
    held = grants(ctx, file)[to].role
    if rank(held) > rank(role):
        raise Refusal("forbidden", f"a folder above gives the role {held}; lower it there", "role")
    if person and notify:
        _tell(ctx, file, person, role, message)
    return {"file": id, "to": to, "role": role}


@service.write()
def unshare(
    ctx: Context,
    id: str,
    person: Person | None = None,
    domain: str | None = None,
    anyone: bool = False,
) -> dict[str, str]:
    """Take a role away. You can always give up your own, unless you are the owner."""
    to = _grantee(person, domain, anyone)
    file = open_file(ctx, id) if to == ctx.person else _open_to_share(ctx, id, "writer")
    if to == file.owner:
        raise Refusal("forbidden", "the owner cannot be removed", "person")
    if to not in grants(ctx, file):
        raise Refusal("not_found", f"the file is not shared with {to}", "person")
    changed = _with_role(ctx, file, to, None)
    if changed == file:
        raise Refusal("forbidden", "a folder above gives this role; remove it there", "person")
    settle(ctx, changed)
    left = [grant.role for grant in passed_down(ctx, file) if grant.to == to]
    return {"file": id, "removed": to} | ({"inherits": max(left, key=rank)} if left else {})


@service.read()
def list_shares(ctx: Context, id: str) -> dict[str, Any]:
    """List who has which role on a file, and whether a folder above gives it."""
    file = open_file(ctx, id)
    ctx.saw(file)
    return {"items": [grant._asdict() for grant in grants(ctx, file).values()]}


def _grantee(person: str | None, domain: str | None, anyone: bool) -> str:
    if (person is not None) + (domain is not None) + anyone != 1:
        raise Refusal("invalid", "give one of person, domain and anyone", "person")
    if domain is not None and not re.fullmatch(r"[\w-]+(\.[\w-]+)+", domain):
        raise Refusal("invalid", "expected a domain, such as harbour.example", "domain")
    return person or (f"@{domain.lower()}" if domain else ANYONE)


def _open_to_share(ctx: Context, id: str, role: Role) -> DriveFile:
    file = open_file(ctx, id, role)
    return file if file.writers_can_share else open_file(ctx, id, "owner")


def _with_role(ctx: Context, file: DriveFile, to: str, role: Role | None) -> DriveFile:
    if to == ANYONE:
        return ctx.update(file, anyone_role=role)
    if to.startswith("@"):
        if role is None and to[1:] != file.domain:
            return file
        return ctx.update(file, domain=to[1:] if role else None, domain_role=role)
    lists = {field: list(getattr(file, field)) for field in _FIELDS.values()}
    for each, field in _FIELDS.items():
        if each != role:
            lists[field] = [address for address in lists[field] if address != to]
        elif to not in lists[field]:
            lists[field].append(to)
    return ctx.update(file, **{field: tuple(addresses) for field, addresses in lists.items()})


def _tell(ctx: Context, file: DriveFile, person: str, role: Role, message: str) -> None:
    sharer = ctx.name_of(ctx.person) or ctx.person
    opening = f'{sharer} has shared "{file.name}" with you, as its {role}.'
    body = "\n\n".join(filter(None, [opening, message, link_to(file.id, file.type)]))
    subject = f"Shared with you: {' '.join(file.name.split())}"
    ctx.announce("mail.send", to=[person], subject=subject, body=body)
