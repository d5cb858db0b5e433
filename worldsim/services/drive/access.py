"""Who has which role on a file. A folder passes its roles, and its being trashed, down."""

from collections.abc import Iterator
from typing import NamedTuple

from worldsim import Context
from worldsim.services.drive.records import FOLDER, ROLES, DriveFile, Role

ANYONE = "anyone"


class Grant(NamedTuple):
    to: str  # An address, `anyone`, or a domain with `@` before it.
    role: Role
    inherited: bool = False

    def covers(self, address: str) -> bool:
        is_domain = self.to.startswith("@")
        return self.to in (address, ANYONE) or (is_domain and address.endswith(self.to))


def rank(role: Role | None) -> int:
    return -1 if role is None else ROLES.index(role)


def folders_above(ctx: Context, file: DriveFile) -> Iterator[DriveFile]:
    while file.parent and (folder := ctx.find(DriveFile, file.parent, anyones=True)):
        yield folder
        file = folder


def children(ctx: Context, file: DriveFile) -> list[DriveFile]:
    return list(ctx.scan(DriveFile, "parent", file.id, anyones=True)) if file.type == FOLDER else []


def own_grants(file: DriveFile) -> list[Grant]:
    return [
        Grant(file.owner, "owner"),
        *(Grant(address, "writer") for address in file.writers),
        *(Grant(address, "commenter") for address in file.commenters),
        *(Grant(address, "reader") for address in file.readers),
        *([Grant(f"@{file.domain}", file.domain_role)] if file.domain_role else []),
        *([Grant(ANYONE, file.anyone_role)] if file.anyone_role else []),
    ]


def passed_down(ctx: Context, file: DriveFile) -> list[Grant]:
    return [
        Grant(grant.to, "writer" if grant.role == "owner" else grant.role, True)
        for folder in folders_above(ctx, file)
        for grant in own_grants(folder)
    ]


def grants(ctx: Context, file: DriveFile) -> dict[str, Grant]:
    """The highest of each one's."""
    highest: dict[str, Grant] = {}
    for grant in own_grants(file) + passed_down(ctx, file):
        if grant.to not in highest or rank(grant.role) > rank(highest[grant.to].role):
            highest[grant.to] = grant
    return highest


def role_of(ctx: Context, file: DriveFile, address: str) -> Role | None:
    if file.owner == address:
        return "owner"
    roles = [grant.role for grant in grants(ctx, file).values() if grant.covers(address)]
    return max(roles, key=rank, default=None)


def settle(ctx: Context, file: DriveFile) -> DriveFile:
    """Work out who sees a file and whether it is trashed, and the same for all that it holds."""
    settled = _settle_one(ctx, file)
    for child in children(ctx, file):
        settle(ctx, child)
    return settled


def _settle_one(ctx: Context, file: DriveFile) -> DriveFile:
    given = grants(ctx, file)
    links = {to for to in given if to == ANYONE or to.startswith("@")}
    people = [profile.email for profile in ctx.setting.people.values()] if links else []
    linked = {address for address in people if any(given[to].covers(address) for to in links)}
    audience = (given.keys() - links) | linked
    writing = [grant for grant in given.values() if rank(grant.role) >= rank("writer")]
    editors = {to for to in audience | links if any(grant.covers(to) for grant in writing)}
    return ctx.update(
        file,
        audience=tuple(sorted(audience)),
        links=tuple(sorted(links)),
        editors=tuple(sorted(editors)),
        trashed=any(each.trashed_itself for each in (file, *folders_above(ctx, file))),
    )
