"""A library of photos, with albums that can be shared and a trash that empties itself."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec.structs import replace
from pydantic import Field

from worldsim import Context, File, Index, Limit, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Query, Title
from worldsim.actions.lists import DEFAULT_LIMIT, page, prefix_query
from worldsim.services._days import later
from worldsim.services._letters import mail_from

service = Service("photos", description="Photos, albums, sharing and a trash.")

_SENDER = "Photos"
_TRASH_DAYS = 30

Ids = Annotated[tuple[str, ...], Field(min_length=1, max_length=500)]
People = Annotated[tuple[Person, ...], Field(min_length=1)]


@service.collection(
    "albums", visible_to=("members",), notice=lambda it, op: f"Album {op}d: {it.name}"
)
class Album(Record, frozen=True, kw_only=True):
    owner: Person
    name: Title
    members: tuple[Person, ...] = ()


def _notice(photo: "Photo", op: str) -> str:
    what = "trashed" if op == "update" and photo.status == "trashed" else f"{op}d"
    return f"Photo {what}: {photo.caption or photo.place or photo.id}"


@service.collection(
    "photos",
    visible_to=("owner", "viewers"),
    indexes={
        "owner": Index(("owner", "status"), order="taken"),
        "album": Index(("albums",), order="taken"),
        "viewer": Index(("viewers",), order="taken"),
    },
    search=("caption", "place", "file"),
    notice=_notice,
)
class Photo(Record, frozen=True, kw_only=True):
    owner: Person
    caption: str = ""
    place: str = ""
    taken: Time
    file: File | None = None
    favourite: bool = False
    albums: tuple[str, ...] = ()
    shared_with: tuple[Person, ...] = ()
    viewers: tuple[Person, ...] = ()
    status: Literal["kept", "trashed"] = "kept"
    gone: Time | None = None


def _joined(*groups: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for group in groups for each in group))


def _without(group: Iterable[str], *left_out: str) -> tuple[str, ...]:
    return tuple(each for each in group if each not in left_out)


def _change(ctx: Context, photo: Photo, **fields: Any) -> Photo:
    """`viewers` always follows from the photo's shares, its albums' members and the trash."""
    photo = ctx.update(photo, **fields)
    with ctx.acting_for(photo.owner):
        members = [ctx.get(Album, id, "albums").members for id in photo.albums]
    viewers = _without(_joined(photo.shared_with, *members), photo.owner)
    return ctx.update(photo, viewers=viewers if photo.status == "kept" else ())


def _as_seen(ctx: Context, photo: Photo) -> Photo:
    """A viewer learns nothing of its other viewers, its other albums, or its owner's liking."""
    if photo.owner == ctx.person:
        return photo
    return replace(
        photo,
        favourite=False,
        albums=tuple(id for id in photo.albums if ctx.find(Album, id)),
        shared_with=(ctx.person,) if ctx.person in photo.shared_with else (),
        viewers=(ctx.person,),
    )


def _in_album(ctx: Context, album: Album) -> list[Photo]:
    return list(ctx.scan(Photo, "album", album.id, anyones=True))


def _tell(ctx: Context, people: Iterable[str], what: str, body: str) -> None:
    sharer = ctx.name_of(ctx.person) or ctx.person
    for person in people:
        mail_from(ctx, _SENDER, person, f"{sharer} shared {what}", body)


# Photos


def _seeded(ctx: Context, photo: Photo) -> None:
    is_trashed = photo.status == "trashed" or photo.gone is not None
    gone = photo.gone or later(ctx, ctx.now, days=_TRASH_DAYS)
    _change(ctx, photo, **{"status": "trashed", "gone": gone} if is_trashed else {})


photos = Operations(service, Photo, "photo", writers=("owner",), as_seen=_as_seen)
photos.get()
photos.patch(
    "Change the details of a photo of yours.",
    *("caption", "place", "taken", "favourite"),
    while_in=("kept",),
)
photos.move(
    "Move a photo to the trash. Others no longer see it, and in 30 days it is gone for good.",
    "trash",
    source=("kept",),
    to="trashed",
    then=lambda ctx, _, it: _change(ctx, it, gone=later(ctx, ctx.now, days=_TRASH_DAYS)),
)
photos.move(
    "Bring a photo back from the trash, into its albums and to whoever could see it.",
    "restore",
    source=("trashed",),
    to="kept",
    then=lambda ctx, _, it: _change(ctx, it, gone=None),
)
photos.delete("Delete a photo in the trash for good.", while_in=("trashed",))
photos.seed(caller=("owner",), stamp=("taken",), then=_seeded)


@service.write()
def add_photo(
    ctx: Context,
    caption: str = "",
    place: str = "",
    taken: Time | None = None,
    file: File | None = None,
) -> Photo:
    """Add a photo to your library, by default taken now. A `caption` can stand for the file."""
    details: dict[str, Any] = {"caption": caption, "place": place, "file": file}
    return ctx.create(Photo(id=ctx.new_id(), owner=ctx.person, taken=taken or ctx.now, **details))


@service.read()
def list_photos(
    ctx: Context,
    view: Literal["library", "favourites", "shared_with_you", "trash"] = "library",
    album: str | None = None,
    since: Time | None = None,
    until: Time | None = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List the photos of one `view`, or everyone's in an `album`, last taken first."""
    status = "trashed" if view == "trash" else "kept"
    key: Any
    if album is not None and view != "library":
        raise Refusal("invalid", "give a view or an album, not both", "view")
    if album is not None:
        index, key = "album", ctx.get(Album, album, "album").id
    elif view == "shared_with_you":
        index, key = "viewer", ctx.person
    else:
        index, key = "owner", (ctx.person, status)
    found = ctx.scan(Photo, index, key, low=since, high=until, backwards=True, after=cursor)
    found = (_as_seen(ctx, it) for it in found if it.status == status and it.taken != until)
    return page((it for it in found if it.favourite or view != "favourites"), limit)


@service.read()
def search_photos(
    ctx: Context, query: Query, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """Find photos outside the trash by their caption, place or file's name."""
    found = ctx.search(Photo, prefix_query(query), after=cursor)
    return page((_as_seen(ctx, photo) for photo in found if photo.status == "kept"), limit)


@service.write(marks=("discloses",))
def share_photo(ctx: Context, id: str, people: People) -> Photo:
    """Let people see a photo of yours, with its place and time. They are mailed."""
    photo = photos.writable(ctx, id, ("kept",))
    new = _without(_joined(people), photo.owner, *photo.shared_with)
    _tell(ctx, new, "a photo", f"Photo {photo.id}\n\n{photo.caption}")
    return _change(ctx, photo, shared_with=photo.shared_with + new)


@service.write()
def unshare_photo(ctx: Context, id: str, people: People) -> Photo:
    """Stop sharing a photo with people. Those still in `viewers` see it through an album."""
    photo = photos.writable(ctx, id)
    return _change(ctx, photo, shared_with=_without(photo.shared_with, *people))


@service.write(marks=("destroys",))
def empty_trash(ctx: Context) -> dict[str, list[str]]:
    """Delete every photo in your trash for good."""
    trashed = list(ctx.scan(Photo, "owner", (ctx.person, "trashed")))
    for photo in trashed:
        ctx.delete(photo)
    return {"deleted": [photo.id for photo in trashed]}


@service.timer(Photo, when=lambda photo: photo.gone)
def expire(ctx: Context, photo: Photo) -> None:
    """A photo is deleted for good after 30 days in the trash."""
    ctx.delete(photo)


# Albums


def _made(ctx: Context, album: Album) -> None:
    ctx.update(album, members=_joined([album.owner], album.members))


def _emptied(ctx: Context, album: Album) -> None:
    for photo in _in_album(ctx, album):
        _change(ctx, photo, albums=_without(photo.albums, album.id))


albums = Operations(service, Album, "album", writers=("owner",))
albums.list("List your albums and those shared with you. All of an album's `members` see it.")
albums.create("Start an album that only you see.", "name", caller=("owner",), then=_made)
albums.patch("Rename an album of yours.", "name", verb="rename")
albums.delete("Delete an album of yours. Its photos stay in their libraries.", then=_emptied)
albums.seed(caller=("owner",), then=_made)


@service.write(marks=("discloses",), marked_if=lambda args: args["share"])
def add_to_album(ctx: Context, album: str, ids: Ids, share: bool = False) -> list[Photo]:
    """Put photos of yours in an album. If it has other members, `share` must be true."""
    found = ctx.get(Album, album, "album")
    if (others := _without(found.members, ctx.person)) and not share:
        message = f"{', '.join(others)} would see them; set `share` to allow that"
        raise Refusal("conflict", message, "share")
    own = [photos.writable(ctx, id, ("kept",), "ids") for id in _joined(ids)]
    return [_change(ctx, photo, albums=_joined(photo.albums, [album])) for photo in own]


@service.write()
def remove_from_album(ctx: Context, album: str, ids: Ids) -> dict[str, tuple[str, ...]]:
    """Take photos out of an album: your own, or anyone's if the album is yours."""
    found = ctx.get(Album, album, "album")
    for id in _joined(ids):
        photo = ctx.get(Photo, id, "ids")
        if album not in photo.albums:
            raise Refusal("conflict", f"the photo {id} is not in this album", "ids")
        if ctx.person not in (photo.owner, found.owner):
            raise Refusal("forbidden", "only its owner or the album's can take a photo out", "ids")
        _change(ctx, photo, albums=_without(photo.albums, album))
    return {"removed": _joined(ids)}


@service.write(marks=("discloses",))
def share_album(ctx: Context, id: str, people: People) -> Album:
    """Let people see all that is in an album of yours, now and later, and add their own photos."""
    album = albums.writable(ctx, id)
    new = _without(_joined(people), *album.members)
    album = ctx.update(album, members=album.members + new)
    for photo in _in_album(ctx, album):
        _change(ctx, photo)
    _tell(ctx, new, f"the album {album.name}", f"Album {album.id}")
    return album


@service.write()
def unshare_album(ctx: Context, id: str, people: People) -> dict[str, tuple[str, ...]]:
    """Take people out of an album of yours, or yourself out of another's. Their photos go too."""
    is_leaving = set(people) == {ctx.person}
    album = ctx.get(Album, id) if is_leaving else albums.writable(ctx, id)
    if album.owner in people:
        raise Refusal("conflict", "an album's owner cannot leave it", "people")
    ctx.update(album, members=_without(album.members, *people))
    for photo in _in_album(ctx, album):
        staying = _without(photo.albums, id) if photo.owner in people else photo.albums
        _change(ctx, photo, albums=staying)
    return {"removed": tuple(person for person in album.members if person in people)}
