"""Who follows whom, and so who may see a post."""

from typing import Any

from worldsim import Context, Limit, Person, Refusal, page
from worldsim.actions.fields import Title
from worldsim.errors import unknown
from worldsim.services._boards import name_of
from worldsim.services.social.records import (
    FRIENDS,
    PRIVATE,
    PUBLIC,
    Audience,
    Follow,
    notifications,
    service,
)

_STANDARD = (PUBLIC, FRIENDS, PRIVATE)


def audience_of(ctx: Context, owner: str, name: str) -> Audience:
    """The three that everyone has are made when they are first needed."""
    id = f"{owner} {name}"
    if found := ctx.find(Audience, id, anyones=True):
        return found
    if name not in _STANDARD:
        own = [each.name for each in ctx.scan(Audience, "owner", owner, anyones=True)]
        names = list(dict.fromkeys((*_STANDARD, *own)))
        raise Refusal("not_found", unknown("audience", name, names), "audience")
    members = tuple(sorted(ctx.setting.by_address)) if name == PUBLIC else ()
    return ctx.create(Audience(id=id, owner=owner, name=name, members=members))


def _set_list(ctx: Context, owner: str, name: str, members: tuple[str, ...]) -> Audience:
    if name.casefold() in _STANDARD:
        raise Refusal("invalid", f"{name} keeps its own members; choose another name", "name")
    empty = Audience(id=f"{owner} {name}", owner=owner, name=name)
    audience = ctx.find(Audience, empty.id, anyones=True) or ctx.create(empty)
    return ctx.update(audience, members=tuple(dict.fromkeys(members)))


@service.write(marks=("discloses",))
def set_audience(ctx: Context, name: Title, members: tuple[Person, ...]) -> Audience:
    """Make a list of people to post to, or replace its members. They see all posts to it."""
    return _set_list(ctx, ctx.person, name, members)


@service.seed(Audience)
def seed_audience(
    ctx: Context, name: Title, members: tuple[Person, ...], owner: Person | None = None
) -> None:
    _set_list(ctx, owner or ctx.persona, name, members)


@service.read()
def list_audiences(ctx: Context, limit: Limit = 20, cursor: str | None = None) -> dict[str, Any]:
    """List your friends, and the lists of people that you have made to post to."""
    own = ctx.scan(Audience, "owner", ctx.person, after=cursor)
    return page((each for each in own if each.name not in (PUBLIC, PRIVATE)), limit)


def _follow_of(ctx: Context, follower: str, followed: str) -> Follow | None:
    return ctx.find(Follow, f"{follower} {followed}", anyones=True)


def _set_follow(ctx: Context, follower: str, followed: str, is_on: bool) -> bool:
    """Gives whether the two are now friends."""
    if follower == followed:
        raise Refusal("invalid", "no one can follow themselves", "person")
    before = _follow_of(ctx, follower, followed)
    if is_on and before is None:
        ctx.create(Follow(id=f"{follower} {followed}", follower=follower, followed=followed))
    elif not is_on and before is not None:
        ctx.delete(before)
    if _follow_of(ctx, followed, follower) is None:
        return False
    for one, other in ((follower, followed), (followed, follower)):
        friends = audience_of(ctx, one, FRIENDS)
        members = {*friends.members, other} if is_on else set(friends.members) - {other}
        ctx.update(friends, members=tuple(sorted(members)))
    return is_on


@service.write(marks=("discloses",), marked_if=lambda args: args["following"])
def follow(ctx: Context, person: Person, following: bool = True) -> dict[str, bool]:
    """Follow someone, or stop. Two who follow each other are friends, and see posts to friends."""
    if following and _follow_of(ctx, ctx.person, person) is None:
        notifications.send_others(ctx, [person], f"{name_of(ctx, ctx.person)} follows you")
    return {"following": following, "friends": _set_follow(ctx, ctx.person, person, following)}


@service.seed(Follow)
def seed_follow(
    ctx: Context,
    followed: Person | None = None,
    follower: Person | None = None,
    mutual: bool = False,
) -> None:
    follower, followed = follower or ctx.persona, followed or ctx.persona
    _set_follow(ctx, follower, followed, True)
    if mutual:
        _set_follow(ctx, followed, follower, True)


@service.read()
def list_follows(
    ctx: Context, followers: bool = False, limit: Limit = 20, cursor: str | None = None
) -> dict[str, Any]:
    """List whom you follow, or your `followers`."""
    index = "followed" if followers else "follower"
    return page(ctx.scan(Follow, index, ctx.person, after=cursor), limit)
