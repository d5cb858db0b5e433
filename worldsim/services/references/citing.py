"""Citation keys, and items written out for a list of references."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count, product
from string import ascii_lowercase
from typing import Any, Literal

from worldsim import Context, Refusal
from worldsim.services.references.records import Collection, Item, service

# BibTeX's entry for a kind of work, and the field that holds its venue.
_ENTRIES = {
    "article": ("article", "journal"),
    "book": ("book", "publisher"),
    "chapter": ("incollection", "booktitle"),
    "conference": ("inproceedings", "booktitle"),
    "report": ("techreport", "institution"),
    "thesis": ("phdthesis", "school"),
}
_TEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"{": r"\textbraceleft{}", "}": r"\textbraceright{}"}
)
_LINK = str.maketrans({"{": "%7B", "}": "%7D"})


def _parts(author: str) -> tuple[str, str]:
    """The family name and the given names, of `Marek, Ivo` or `Ivo Marek`."""
    family, comma, given = author.partition(",")
    if not comma:
        given, _, family = author.strip().rpartition(" ")
    return family.strip(), given.strip()


def keys_for(item: Item) -> Iterator[str]:
    """As in marek2024, marek2024a, marek2024b."""
    name = _parts(item.authors[0])[0] if item.authors else item.title.split()[0]
    letters = re.sub(r"[^a-z]", "", unicodedata.normalize("NFKD", name.casefold()))
    stem = f"{letters or 'item'}{item.year or ''}"
    for length in count():
        yield from (stem + "".join(end) for end in product(ascii_lowercase, repeat=length))


def _with_initials(author: str) -> str:
    family, given = _parts(author)
    names = (re.findall(r"\w+", word) for word in re.split(r"[\s.]+", given))
    initials = " ".join("-".join(f"{part[0]}." for part in name) for name in names if name)
    return f"{family}, {initials}" if initials else family


def _sentence(text: str) -> str:
    return text if not text or text.endswith((".", "?", "!")) else f"{text}."


def _as_text(item: Item) -> str:
    names = [_with_initials(author) for author in item.authors]
    authors = f"{', '.join(names[:-1])}, & {names[-1]}" if len(names) > 1 else "".join(names)
    year = f"({item.year or 'n.d.'})"
    opening = [authors, year, item.title] if authors else [item.title, year]
    source = ", ".join(filter(None, [item.venue, item.volume, item.pages]))
    link = f"https://doi.org/{item.doi}" if item.doi else item.url
    warning = "(Retracted)" if item.retracted else ""
    return " ".join(filter(None, [*map(_sentence, [*opening, source]), link, warning]))


def _as_bibtex(item: Item) -> str:
    entry, venue = _ENTRIES.get(item.type.casefold(), ("misc", "howpublished"))
    texts = {
        "author": " and ".join(item.authors),
        "title": item.title,
        venue: item.venue,
        "year": str(item.year or ""),
        "volume": item.volume,
        "pages": item.pages,
        "note": "Retracted" if item.retracted else "",
    }
    fields = {name: text.translate(_TEX) for name, text in texts.items()}
    fields |= {"doi": item.doi.translate(_LINK), "url": item.url.translate(_LINK)}
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{entry}{{{item.key},\n{lines}}}"


def _items_under(ctx: Context, id: str) -> list[Item]:
    family = [ctx.get(Collection, id, "collection").id]
    every = list(ctx.scan(Collection, "owner", ctx.person))
    for parent in family:  # It grows as it is walked.
        family += [each.id for each in every if each.parent == parent and each.id not in family]
    return list(ctx.scan(Item, "collection", *family))


@service.read()
def cite(
    ctx: Context,
    items: tuple[str, ...] = (),
    collection: str | None = None,
    style: Literal["author-year", "bibtex"] = "author-year",
) -> dict[str, Any]:
    """Write the references for some items, or for a collection and those inside it."""
    if not items and collection is None:
        raise Refusal("invalid", "name items or a collection", "items")
    wanted = [ctx.get(Item, id, "items") for id in items]
    wanted += [] if collection is None else _items_under(ctx, collection)
    cited = sorted(dict.fromkeys(wanted), key=lambda item: _as_text(item).casefold())
    written = map(_as_bibtex if style == "bibtex" else _as_text, cited)
    return {"text": "\n\n".join(written), "items": [item.id for item in cited]}
