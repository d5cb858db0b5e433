"""Decks of numbered slides, which their owner shares for editing or for comments."""

from typing import Annotated, Any, Literal

from msgspec.structs import replace
from pydantic import Field

from worldsim import Context, Index, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import StoredFile, Title
from worldsim.actions.service import given
from worldsim.services._letters import mail_from

service = Service("slides", description="Presentations: decks of slides, shared and commented on.")

_SENDER = "Slides"
_WORDS_A_MINUTE = 130

Number = Annotated[int, Field(ge=1, le=10**6)]


@service.collection(
    "decks",
    visible_to=("owner", "editors", "viewers"),
    search=("name",),
    notice=lambda deck, op: f"Deck {op}d: {deck.name}",
)
class Deck(Record, frozen=True, kw_only=True):
    name: Title
    owner: Person
    owner_name: str = ""
    editors: tuple[Person, ...] = ()
    viewers: tuple[Person, ...] = ()
    created: Time
    modified: Time


@service.collection(
    "slides",
    within=("deck", Deck),
    indexes={"deck": Index(("deck",), order="number")},
    search=("title", "body", "notes"),
    quiet=True,
)
class Slide(Record, frozen=True, kw_only=True):
    deck: str
    number: int = 0
    title: str = ""
    body: str = ""
    layout: str = "title_and_body"
    notes: str = ""
    skipped: bool = False


@service.collection(
    "elements", within=("slide", Slide), indexes={"slide": Index(("slide",))}, quiet=True
)
class Element(Record, frozen=True, kw_only=True):
    slide: str
    type: Title = "text"
    content: str


@service.collection(
    "comments",
    within=("slide", Slide),
    indexes={"slide": Index(("slide",))},
    notice=lambda it, op: f"{it.author} on a slide: {it.text}" if op == "create" else None,
)
class Comment(Record, frozen=True, kw_only=True):
    slide: str
    author: Person
    text: Title
    written: Time


decks = Operations(service, Deck, "deck", writers=("owner", "editors"))
owned_decks = Operations(service, Deck, "deck", writers=("owner",))
slides = Operations(service, Slide, "slide")
elements = Operations(service, Element, "element")
comments = Operations(service, Comment, "comment")


def _slides_of(ctx: Context, deck: str) -> list[Slide]:
    return list(ctx.scan(Slide, "deck", deck, anyones=True))


def _touch(ctx: Context, deck: str, field: str = "id") -> None:
    """Every change to a slide passes here, where a viewer's is refused."""
    ctx.update(decks.writable(ctx, deck, field=field), modified=ctx.now)


def _renumber(ctx: Context, in_order: list[Slide]) -> None:
    for number, slide in enumerate(in_order, 1):
        ctx.update(slide, number=number)


def _put(ctx: Context, slide: Slide, number: int | None) -> Slide:
    """Give it this number, or the last, and move the others aside."""
    others = [each for each in _slides_of(ctx, slide.deck) if each.id != slide.id]
    last = len(others) + 1
    number = number or last
    if not 1 <= number <= last:
        raise Refusal("invalid", f"the number must be from 1 to {last}", "number")
    _renumber(ctx, [*others[: number - 1], slide, *others[number - 1 :]])
    return replace(slide, number=number)


def _remove_contents(ctx: Context, slide: Slide) -> None:
    for kind in (Element, Comment):
        for record in list(ctx.scan(kind, "slide", slide.id, anyones=True)):
            ctx.delete(record)


@service.read()
def get_deck(ctx: Context, id: str) -> dict[str, Any]:
    """Read a deck's outline, and the `minutes` that its speaker notes take to say."""
    deck, held = ctx.get(Deck, id), _slides_of(ctx, id)
    words = sum(len(slide.notes.split()) for slide in held if not slide.skipped)
    shown = ("id", "number", "title", "layout", "skipped")
    outline = [{name: getattr(slide, name) for name in shown} for slide in held]
    return {"deck": deck, "slides": outline, "minutes": round(words / _WORDS_A_MINUTE, 1)}


@service.read()
def get_slide(ctx: Context, id: str) -> dict[str, Any]:
    """Read a slide with its speaker notes, elements and comments."""
    return {
        "slide": ctx.get(Slide, id),
        "elements": list(ctx.scan(Element, "slide", id)),
        "comments": list(ctx.scan(Comment, "slide", id)),
    }


def _add_titled_slides(ctx: Context, deck: Deck, titles: tuple[str, ...] = ()) -> None:
    for number, title in enumerate(titles, 1):
        ctx.create(Slide(id=ctx.new_id(), deck=deck.id, number=number, title=title))


@service.write()
def create_deck(ctx: Context, name: Title, titles: tuple[str, ...] = ()) -> Deck:
    """Start a deck, with a slide for each of `titles`."""
    deck = Deck(id=ctx.new_id(), name=name, owner=ctx.person, created=ctx.now, modified=ctx.now)
    _add_titled_slides(ctx, ctx.create(deck), titles)
    return deck


def _deck_deleted(ctx: Context, deck: Deck) -> None:
    for slide in _slides_of(ctx, deck.id):
        _remove_contents(ctx, slide)
        ctx.delete(slide)


decks.list(
    "List the decks that you own or that are shared with you, newest first.",
    "owner",
    order="created",
    newest_first=True,
)
decks.patch("Rename a deck.", "name", verb="rename", stamp=("modified",))
decks.seed(caller=("owner",), stamp=("created", "modified"), then=_add_titled_slides)
owned_decks.delete("Delete a deck of yours for good, with its slides.", then=_deck_deleted)


@service.write(marks=("discloses",), marked_if=lambda args: args["role"] != "none")
def share_deck(
    ctx: Context, id: str, person: Person, role: Literal["editor", "viewer", "none"] = "viewer"
) -> Deck:
    """Set what someone may do with a deck of yours. A viewer sees the speaker notes too."""
    deck = owned_decks.writable(ctx, id)
    if person == deck.owner:
        raise Refusal("invalid", "you own this deck", "person")
    if role != "none" and person not in (*deck.editors, *deck.viewers):
        body = f"{ctx.name_of(ctx.person) or ctx.person} added you as {role}.\n\nDeck {id}"
        mail_from(ctx, _SENDER, person, f"Shared with you: {deck.name}", body)

    def holders(now: tuple[str, ...], is_one: bool) -> tuple[str, ...]:
        return tuple(sorted({*now, person} if is_one else set(now) - {person}))

    editors = holders(deck.editors, role == "editor")
    return ctx.update(deck, editors=editors, viewers=holders(deck.viewers, role == "viewer"))


@service.write()
def export_deck(ctx: Context, id: str, with_notes: bool = False) -> StoredFile:
    """Make a Markdown file of a deck, to attach or upload. Skipped slides are left out."""
    deck, pages = ctx.get(Deck, id), []
    for slide in _slides_of(ctx, id):
        if slide.skipped:
            continue
        ctx.saw(slide)
        parts = [slide.title and f"# {slide.title}", slide.body]
        for each in ctx.scan(Element, "slide", slide.id):
            ctx.saw(each)
            parts.append(each.content if each.type == "text" else f"[{each.type}] {each.content}")
        if with_notes and slide.notes:
            parts.append(f"Notes: {slide.notes}")
        pages.append("\n\n".join(filter(None, parts)))
    ctx.saw(deck)
    name = f"{deck.name.replace('/', '-')}.md"
    return ctx.store_file(name, ("\n\n---\n\n".join(pages) + "\n").encode())


@service.write()
def add_slide(
    ctx: Context,
    deck: str,
    title: str = "",
    body: str = "",
    notes: str = "",
    layout: str | None = None,
    number: Number | None = None,
) -> Slide:
    """Add a slide at `number`, counted from 1, or else at the end. Later slides move down."""
    _touch(ctx, deck, "deck")
    content = given(title=title, body=body, notes=notes, layout=layout)
    return _put(ctx, ctx.create(Slide(id=ctx.new_id(), deck=deck, **content)), number)


@service.write()
def move_slide(ctx: Context, id: str, number: Number) -> Slide:
    """Give a slide another number. The slides between close the gap."""
    slide = ctx.get(Slide, id)
    _touch(ctx, slide.deck)
    return _put(ctx, slide, number)


@service.write()
def copy_slide(ctx: Context, id: str, deck: str | None = None) -> Slide:
    """Copy a slide and its elements to just after it, or to the end of another deck."""
    slide = ctx.get(Slide, id)
    deck = deck or slide.deck
    _touch(ctx, deck, "deck")
    copy = ctx.create(replace(slide, id=ctx.new_id(), deck=deck))
    for element in list(ctx.scan(Element, "slide", id)):
        ctx.create(replace(element, id=ctx.new_id(), slide=copy.id))
    return _put(ctx, copy, slide.number + 1 if deck == slide.deck else None)


def _slide_deleted(ctx: Context, slide: Slide) -> None:
    _touch(ctx, slide.deck)
    _remove_contents(ctx, slide)
    _renumber(ctx, _slides_of(ctx, slide.deck))


def _slide_seeded(ctx: Context, slide: Slide) -> None:
    if ctx.find(Deck, slide.deck, anyones=True) is None:
        raise Refusal("not_found", f"there is no deck with id {slide.deck!r}", "deck")
    _put(ctx, slide, slide.number)


slides.search("Find slides by title, body or speaker notes.", "deck")
slides.patch(
    "Change a slide. One that is `skipped` stays in the deck, but is not presented.",
    *("title", "body", "notes", "layout", "skipped"),
    then=lambda ctx, before, slide: _touch(ctx, slide.deck),
)
slides.delete("Delete a slide for good. Later slides move up.", then=_slide_deleted)
slides.seed(then=_slide_seeded)


def _element_changed(ctx: Context, element: Element, field: str = "id") -> None:
    _touch(ctx, ctx.get(Slide, element.slide).deck, field)


elements.create(
    "Put something on a slide. Its `type` is text, image, chart, table or the like.",
    *("slide", "content", "type"),
    verb="add",
    then=lambda ctx, element: _element_changed(ctx, element, "slide"),
)
elements.patch(
    "Replace an element's content.",
    "content",
    then=lambda ctx, before, element: _element_changed(ctx, element),
)
elements.delete("Take an element off its slide.", then=_element_changed)


def _commented(ctx: Context, comment: Comment) -> None:
    slide = ctx.get(Slide, comment.slide)
    deck = ctx.get(Deck, slide.deck)
    earlier = (each.author for each in ctx.scan(Comment, "slide", slide.id))
    body = f"{ctx.name_of(ctx.person) or ctx.person} wrote: {comment.text}\n\nSlide {slide.id}"
    for person in dict.fromkeys((deck.owner, *earlier)):
        if person != ctx.person and person in (deck.owner, *deck.editors, *deck.viewers):
            mail_from(ctx, _SENDER, person, f"Comment on slide {slide.number}: {deck.name}", body)


comments.create(
    "Comment on a slide. The deck's owner and those who commented on it before are mailed.",
    *("slide", "text"),
    verb="add",
    caller=("author",),
    stamp=("written",),
    then=_commented,
    marks=("discloses",),
)
comments.seed(caller=("author",), stamp=("written",))
