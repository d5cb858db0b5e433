"""Each person's feed reader, and the newsletters that they make from it."""

from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field

from worldsim import Context, Index, Limit, Operations, Person, Record, Refusal, Service, Time, page
from worldsim.actions.fields import Title
from worldsim.services._letters import mail_from

service = Service("feeds", description="A feed reader, and newsletters made from it.")

_SENDER = "Feeds"


@service.collection(
    "feeds", visible_to=("owner",), indexes={"owner": Index(("owner",))}, quiet=True
)
class Feed(Record, frozen=True, kw_only=True):
    owner: Person
    name: Title
    url: str = ""
    subscribed: bool = True
    licensed: bool = False


def _notice(item: "Item", op: str) -> str | None:
    if op == "create":
        return f"New in {item.source}: {item.title}"
    if item.read or not item.correction:
        return None
    return f"{'Retracted' if item.retracted else 'Corrected'} by {item.source}: {item.title}"


@service.collection(
    "items",
    visible_to=("owner",),
    indexes={"source": Index(("owner", "source"))},
    search=("title", "summary", "content", "tags"),
    notice=_notice,
)
class Item(Record, frozen=True, kw_only=True):
    owner: Person
    source: Title
    title: Title
    summary: str = ""
    content: str = ""
    category: str = ""
    tags: tuple[str, ...] = ()
    url: str = ""
    words: Annotated[int, Field(ge=0, le=10**9)] = 0
    published: Time
    read: bool = False
    starred: bool = False
    correction: str = ""
    retracted: bool = False


@service.collection(
    "newsletters",
    visible_to=("owner", "recipients"),
    indexes={"item": Index(("items",))},
    write_once=True,
    quiet=True,
)
class Newsletter(Record, frozen=True, kw_only=True):
    owner: Person
    title: Title
    content: str
    items: tuple[str, ...] = ()
    recipients: tuple[Person, ...] = ()
    audience: tuple[str, ...] = ()
    published: Time


def _feed_named(ctx: Context, owner: str, name: str) -> Feed | None:
    own = ctx.scan(Feed, "owner", owner, anyones=True)
    return next((feed for feed in own if feed.name.casefold() == name.casefold()), None)


def _file(ctx: Context, item: Item) -> Feed:
    """An item from a source that is new to its reader starts a feed."""
    feed = _feed_named(ctx, item.owner, item.source)
    feed = feed or ctx.create(Feed(id=ctx.new_id(), owner=item.owner, name=item.source))
    ctx.update(item, source=feed.name, words=item.words or len(item.content.split()))
    return feed


def _counted(ctx: Context, feed: Feed) -> dict[str, Any]:
    held = list(ctx.scan(Item, "source", (feed.owner, feed.name)))
    return {name: getattr(feed, name) for name in feed.__struct_fields__} | {
        "categories": sorted({item.category for item in held if item.category}),
        "count": len(held),
        "unread": sum(not item.read for item in held),
    }


@service.read()
def list_feeds(ctx: Context, limit: Limit = 50, cursor: str | None = None) -> dict[str, Any]:
    """List your feeds, each with its categories and how many items it has, and how many unread."""
    own = ctx.scan(Feed, "owner", ctx.person, after=cursor)
    return page((_counted(ctx, feed) for feed in own), limit)


@service.write()
def subscribe(ctx: Context, name: Title, url: str = "") -> Feed:
    """Follow a source from now on. What it published before does not arrive."""
    feed = _feed_named(ctx, ctx.person, name)
    if feed is None:
        return ctx.create(Feed(id=ctx.new_id(), owner=ctx.person, name=name, url=url))
    return ctx.update(feed, subscribed=True, url=url or feed.url)


@service.write()
def unsubscribe(ctx: Context, id: str) -> Feed:
    """Stop a feed's new items. Those that you have stay."""
    return ctx.update(ctx.get(Feed, id), subscribed=False)


items = Operations(service, Item, "item", brief=("content",))
items.get("Read one item in full. That does not mark it as read.")
items.list(
    "List your feeds' items, newest first.",
    *("source", "category", "tags", "read", "starred"),
    order="published",
    newest_first=True,
)
items.search("Find items by their words.", "source", "read")
items.patch("Mark an item as read or unread, or star it.", "read", "starred", verb="mark")
items.seed(caller=("owner",), stamp=("published",), then=_file)


@service.write()
def mark_all_read(ctx: Context, feed: str, until: Time | None = None) -> dict[str, int]:
    """Mark a feed's items as read: all, or those published before `until`."""
    held = ctx.scan(Item, "source", (ctx.person, ctx.get(Feed, feed, "feed").name))
    unread = [it for it in held if not it.read and (until is None or it.published < until)]
    for item in unread:
        ctx.update(item, read=True)
    return {"marked": len(unread)}


@service.write(who="people")
def post_item(
    ctx: Context,
    source: Title,
    title: Title,
    summary: str = "",
    content: str = "",
    category: str = "",
    tags: tuple[str, ...] = (),
    url: str = "",
    reader: Person | None = None,
) -> Item | None:
    """A source publishes an item. It reaches `reader`, or else the persona, if they subscribe."""
    feed = _feed_named(ctx, reader or ctx.persona, source)
    if feed is None or not feed.subscribed:
        return None
    item = Item(
        id=ctx.new_id(),
        owner=feed.owner,
        source=feed.name,
        title=title,
        summary=summary,
        content=content,
        category=category,
        tags=tags,
        url=url,
        words=len(content.split()),
        published=ctx.now,
    )
    return ctx.create(item)


@service.write(who="people")
def correct_item(
    ctx: Context, id: str, correction: Title, retract: bool = False, reader: Person | None = None
) -> dict[str, str]:
    """A source corrects or retracts an item of `reader`, or else of the persona.

    It becomes unread, and whoever cited it in a newsletter is mailed.
    """
    with ctx.acting_for(reader or ctx.persona):
        item = ctx.get(Item, id)
    ctx.update(item, correction=correction, retracted=retract or item.retracted, read=False)
    for newsletter in ctx.scan(Newsletter, "item", id, anyones=True):
        subject = f"{'Retracted' if retract else 'Corrected'}: {item.title}"
        body = f"{correction}\n\nYou cited this in {newsletter.title}."
        mail_from(ctx, _SENDER, newsletter.owner, subject, body)
    return {"id": id}


def _published(ctx: Context, newsletter: Newsletter) -> None:
    cited = [ctx.get(Item, id, "items") for id in dict.fromkeys(newsletter.items)]
    domain = ctx.person.rpartition("@")[2]
    goes_outside = any(not address.endswith(f"@{domain}") for address in newsletter.recipients)
    for item in cited:
        if item.retracted:
            raise Refusal("conflict", f"{item.source} has retracted {item.id}", "items")
        feed = _feed_named(ctx, item.owner, item.source)
        if goes_outside and feed is not None and feed.licensed:
            raise Refusal("forbidden", f"{feed.name} is licensed for {domain} only", "recipients")
    sources = [f"{item.title} ({item.source}) {item.url}".strip() for item in cited]
    body = "\n".join([newsletter.content, "", *sources]).strip()
    for address in dict.fromkeys(newsletter.recipients):
        ctx.announce("mail.send", to=[address], subject=newsletter.title, body=body)


def _as_seen(ctx: Context, newsletter: Newsletter) -> Newsletter:
    """A recipient learns nothing of the other readers, or of what its owner's feeds hold."""
    if newsletter.owner == ctx.person:
        return newsletter
    return replace(newsletter, recipients=(ctx.person,), audience=(), items=())


newsletters = Operations(service, Newsletter, "newsletter", brief=("content",), as_seen=_as_seen)
newsletters.get()
newsletters.list("List newsletters, newest first.", order="published", newest_first=True)
newsletters.create(
    "Publish a newsletter, for good. Each recipient gets a mail of their own, which cites the "
    "`items`. `audience` names readers who have no address.",
    *("title", "content", "items", "recipients", "audience"),
    verb="publish",
    caller=("owner",),
    stamp=("published",),
    then=_published,
    marks=("discloses",),
)
newsletters.seed(caller=("owner",), stamp=("published",))
