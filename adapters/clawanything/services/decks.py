"""`slide`, over `slides`. The benchmark names a slide by its place in its deck, from 1."""

import json
import re
from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.serving import (
    Numbered,
    Served,
    declined,
    given,
    revise,
    rows_in,
    rows_of,
    unchanged,
    without,
)
from worldsim.adapters.dialects.columns import Column
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT
from worldsim.adapters.dialects.tables import Row, Table, alike
from worldsim.services.slides import Element, Slide

_LAYOUTS = ["blank", "section", "title", "title_content"]
_TYPES = ["bullets", "image", "text"]


def _as_text(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(map(_as_text, content))
    return content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)


class _Parts(Table):
    """Their ids are only unique within a deck, so the catalogue's are others."""

    def add(self, ctx: Context, values: Values, **holder: str) -> str:
        self.put(ctx, id := ctx.new_id(), values | holder)
        self.keep(ctx, id, values)
        return id

    def arguments(self, ctx: Context, values: Values) -> Values:
        holder = {name: values[name] for name in ("deck", "slide") if name in values}
        return super().arguments(ctx, values) | holder


SLIDES = _Parts("slide_slides", "slides.slides", "Slide", "id", alike("title", "layout", "notes"))
ELEMENTS = _Parts(
    "slide_elements",
    "slides.elements",
    "Element",
    "element_id",
    {"type": "type", "content": Column("content", _as_text)},
    {"content": ""},
)


def _fill(ctx: Context, deck: str, slides: list[Values]) -> None:
    for slide in slides:
        id = SLIDES.add(ctx, without(slide, "elements", "slide_index"), deck=deck)
        for element in slide.get("elements") or ():
            ELEMENTS.add(ctx, element, slide=id)


class _Decks(Numbered):
    def put(self, ctx: Context, id: str, values: Values) -> None:
        super().put(ctx, id, values)
        _fill(ctx, id, values.get("slides") or [])

    def keep(self, ctx: Context, id: str, values: Values) -> None:
        super().keep(ctx, id, without(values, "slides"))


DECKS = _Decks(
    "slide",
    "slides.decks",
    "Deck",
    "deck_id",
    {"name": "name", "owner": "owner_name", "created_at": "created"},
    {"name": "Untitled"},
    "DECK-{:04d}",
)
served = Served(DECKS.name, DECKS)
_DECK = {"deck_id": str}
_SLIDE = _DECK | {"slide_index": int}
_CONTENT = {"title": TEXT, "notes": TEXT, "layout": TEXT}


def _checked(slides: Any) -> None:
    """Raises ValueError."""
    for slide in rows_in(slides):
        rows_in(slide.get("elements"))


@served.splits
def _decks_in(content: Any) -> Fixtures:
    for deck in rows_in(content):
        _checked(deck.get("slides"))
    return {DECKS.name: rows_in(content)}


def _slides(ctx: Context, deck: Row) -> list[Row]:
    return [SLIDES.row(ctx, slide) for slide in ctx.scan(Slide, "deck", deck.record.id)]


def _elements(ctx: Context, slide: str) -> list[Row]:
    return [ELEMENTS.row(ctx, element) for element in ctx.scan(Element, "slide", slide)]


def _slide(ctx: Context, request: Values, argument: str = "slide_index") -> Row:
    slides, index = _slides(ctx, DECKS.get(ctx, request["deck_id"])), request[argument]
    if not 1 <= index <= len(slides):
        raise declined(f"Slide index {index} out of range for {request['deck_id']}", "not_found")
    slide: Row = slides[index - 1]
    return slide


def _done(ctx: Context, request: Values, **reply: Any) -> Values:
    revise(ctx, DECKS, DECKS.get(ctx, request["deck_id"]), last_updated=str(ctx.now.date()))
    return {"ok": True} | reply


def _require(value: str | None, what: str, allowed: list[str]) -> None:
    if value is not None and value not in allowed:
        raise declined(f"Invalid {what} {value!r}; choose from {allowed}")


def _element_ids(ctx: Context, request: Values, count: int) -> list[str]:
    slides = _slides(ctx, DECKS.get(ctx, request["deck_id"]))
    ids = (x.values.get("element_id") for slide in slides for x in _elements(ctx, slide.record.id))
    numbers = (int(id[1:]) for id in map(str, ids) if re.fullmatch("E[0-9]{1,18}", id))
    first = max(numbers, default=0) + 1
    return [f"E{number:03d}" for number in range(first, first + count)]


@served.on("decks", "slides.list_decks", {"owner": TEXT})
def _list(ctx: Context, request: Values) -> Values:
    decks = [
        deck | {"slide_count": len(_slides(ctx, DECKS.get(ctx, deck.get("deck_id"))))}
        for deck in rows_of(ctx, DECKS, **given(request))
    ]
    return {"decks": decks, "total": len(decks)}


@served.on("open", "slides.get_deck", _DECK)
def _open(ctx: Context, request: Values) -> Values:
    deck = DECKS.get(ctx, request["deck_id"])
    ctx.relay("slides.get_deck", id=deck.record.id)
    outline = [
        {"slide_index": record.number, "title": slide.get("title"), "layout": slide.get("layout")}
        | {"element_count": len(_elements(ctx, record.id))}
        for record, slide in _slides(ctx, deck)
    ]
    return deck.values | {"slides": outline}


@served.on("get_slide", "slides.get_slide", _SLIDE)
def _get(ctx: Context, request: Values) -> Values:
    record, slide = _slide(ctx, request)
    ctx.relay("slides.get_slide", id=record.id)
    elements = [each.values for each in _elements(ctx, record.id)]
    return dict.fromkeys(_CONTENT) | slide | {"slide_index": record.number, "elements": elements}


@served.on("set_slide_content", "slides.update_slide", _SLIDE | _CONTENT, "updates")
def _set(ctx: Context, request: Values) -> Values:
    slide, changes = _slide(ctx, request), given(without(request, *_SLIDE))
    _require(request["layout"], "layout", _LAYOUTS)
    if not changes:
        raise declined("Give a title, notes or a layout")
    ctx.relay("slides.update_slide", id=slide.record.id, **changes)
    revise(ctx, SLIDES, slide, **changes)
    told = {name: {"previous": slide.values.get(name), "new": changes[name]} for name in changes}
    return _done(ctx, request, changes=told)


@served.on(
    "add_element", "slides.add_element", _SLIDE | {"type": str, "content": Any}, "added_elements"
)
def _add_element(ctx: Context, request: Values) -> Values:
    slide, [id] = _slide(ctx, request), _element_ids(ctx, request, 1)
    _require(request["type"], "element type", _TYPES)
    values = {"element_id": id} | without(request, *_SLIDE)
    args = ELEMENTS.arguments(ctx, values | {"slide": slide.record.id})
    ELEMENTS.keep(ctx, ELEMENTS.relay(ctx, "slides.add_element", args).id, values)
    return _done(ctx, request, element_id=id)


@served.on(
    "update_element",
    "slides.update_element",
    _SLIDE | {"element_id": str, "content": Any},
    "updates",
)
def _update_element(ctx: Context, request: Values) -> Values:
    id, content = request["element_id"], request["content"]
    for element in _elements(ctx, _slide(ctx, request).record.id):
        if element.values.get("element_id") == id:
            ctx.relay("slides.update_element", id=element.record.id, content=_as_text(content))
            revise(ctx, ELEMENTS, element, content=content)
            return _done(ctx, request, previous_content=element.values.get("content"))
    raise declined(f"Element {id} not found on slide {request['slide_index']}", "not_found")


@served.on(
    "add_slide",
    "slides.add_slide",
    _DECK | _CONTENT | {"after_index": int, "layout": (str, "blank")},
    "added_slides",
)
def _add(ctx: Context, request: Values) -> Values:
    deck, after = DECKS.get(ctx, request["deck_id"]), request["after_index"]
    if not 0 <= after <= (count := len(_slides(ctx, deck))):
        raise declined(f"after_index must be in [0, {count}], got {after}")
    _require(request["layout"], "layout", _LAYOUTS)
    values = {name: request[name] for name in _CONTENT}
    slide = ctx.relay("slides.add_slide", deck=deck.record.id, number=after + 1, **given(values))
    SLIDES.keep(ctx, slide.id, values)
    return _done(ctx, request, slide_index=after + 1, total_slides=count + 1)


@served.on("duplicate_slide", "slides.copy_slide", _SLIDE, "added_slides")
def _duplicate(ctx: Context, request: Values) -> Values:
    slide = _slide(ctx, request)
    elements = _elements(ctx, slide.record.id)
    ids = _element_ids(ctx, request, len(elements))
    copy = ctx.relay("slides.copy_slide", id=slide.record.id)
    SLIDES.keep(ctx, copy.id, slide.values)
    for old, new, id in zip(elements, _elements(ctx, copy.id), ids, strict=True):
        ELEMENTS.keep(ctx, new.record.id, old.values | {"element_id": id})
    return _done(ctx, request, slide_index=copy.number, element_ids=ids)


@served.on(
    "reorder_slide", "slides.move_slide", _DECK | {"from_index": int, "to_index": int}, "reordered"
)
def _move(ctx: Context, request: Values) -> Values:
    moved, place = (_slide(ctx, request, name).record for name in ("from_index", "to_index"))
    if moved == place:
        raise unchanged(ok=True, no_op=True, **without(request, *_DECK))
    ctx.relay("slides.move_slide", id=moved.id, number=place.number)
    return _done(ctx, request, **without(request, *_DECK))


@served.on("delete_slide", "slides.delete_slide", _SLIDE, "deleted")
def _delete_slide(ctx: Context, request: Values) -> Values:
    ctx.relay("slides.delete_slide", id=_slide(ctx, request).record.id)
    return _done(ctx, request)


@served.on(
    "create_deck",
    "slides.create_deck",
    {"name": str, "owner": str, "initial_slides": (list[Values], [])},
    "created_decks",
)
def _create(ctx: Context, request: Values) -> Values:
    slides, id = request["initial_slides"] or [{"layout": "blank"}], DECKS.next_id(ctx)
    try:
        _checked(slides)
    except ValueError:
        raise declined("A slide's elements are a list of objects") from None
    deck = ctx.relay("slides.create_deck", name=request["name"])
    _fill(ctx, deck.id, slides)
    days = dict.fromkeys(["created_at", "last_updated"], str(ctx.now.date()))
    DECKS.keep(ctx, deck.id, {"deck_id": id} | without(request, "initial_slides") | days)
    return {"ok": True, "deck_id": id, "slide_count": len(slides)}


@served.on("delete_deck", "slides.delete_deck", _DECK, "deleted")
def _delete(ctx: Context, request: Values) -> Values:
    deck = DECKS.get(ctx, request["deck_id"])
    ctx.relay("slides.delete_deck", id=deck.record.id)
    DECKS.forget(ctx, deck.record)
    return {"ok": True}
