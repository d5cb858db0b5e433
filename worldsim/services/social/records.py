"""Audiences, follows, posts and comments."""

from typing import Literal

from worldsim import Index, Person, Record, Service, Time
from worldsim.actions.fields import Title
from worldsim.services._boards import Board, Count, Notifications, board_indexes

service = Service("social", description="A social network: posts, follows and comments.")

PUBLIC, FRIENDS, PRIVATE = "public", "friends", "private"


@service.collection(
    "audiences",
    visible_to=("owner", "members"),
    indexes={"owner": Index(("owner",))},
    quiet=True,
    incidental=True,
)
class Audience(Record, frozen=True, kw_only=True):
    """A post is within one, so a change of its members reaches every earlier post."""

    owner: Person
    name: Title
    members: tuple[Person, ...] = ()


@service.collection(
    "follows",
    visible_to=("follower", "followed"),
    indexes={"follower": Index(("follower",)), "followed": Index(("followed",))},
    quiet=True,
)
class Follow(Record, frozen=True, kw_only=True):
    follower: Person
    followed: Person


@service.collection(
    "posts",
    within=("shown_to", Audience),
    indexes=board_indexes("posted", "likes", "author", "liked_by", "saved_by", "reposted_by"),
    search=("text", "author_name", "tags"),
    quiet=True,
)
class Post(Record, frozen=True, kw_only=True):
    author: Person
    author_name: str = ""
    text: str = ""
    images: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    mood: str = ""
    audience: Title = PUBLIC
    shown_to: str = ""  # The id of the `Audience` that has it now.
    status: Literal["published", "scheduled"] = "published"
    posted: Time
    edited: Time | None = None
    original: str | None = None  # The post that it reposts.
    likes: Count = 0
    reposts: Count = 0
    comments: Count = 0
    liked_by: tuple[Person, ...] = ()
    saved_by: tuple[Person, ...] = ()
    reposted_by: tuple[Person, ...] = ()


@service.collection(
    "comments", within=("post", Post), indexes={"post": Index(("post",))}, quiet=True
)
class Comment(Record, frozen=True, kw_only=True):
    post: str
    author: Person
    author_name: str = ""
    text: Title
    date: Time


board = Board(Post, {"liked": "likes", "saved": None, "reposted": "reposts"})
notifications = Notifications(service)
