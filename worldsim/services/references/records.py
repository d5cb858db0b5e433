"""A library's items, collections and notes, and the works that a DOI can name."""

import re
from typing import Annotated
from urllib.parse import unquote

from pydantic import Field

from worldsim import Index, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title

service = Service("references", description="A library of papers and books, and their citations.")

DETAILS = ("title", "type", "authors", "year", "venue", "volume", "pages", "doi", "url", "abstract")

_RESOLVER = re.compile(r"^(https?://)?(dx\.)?doi\.org/")

Year = Annotated[int, Field(ge=0, le=9999)]


class Publication(Record, frozen=True, kw_only=True):
    title: Title
    type: str = "article"
    authors: tuple[str, ...] = ()
    year: Year | None = None
    venue: str = ""
    volume: str = ""
    pages: str = ""
    doi: str = ""
    url: str = ""
    abstract: str = ""
    retracted: bool = False


@service.collection(
    "works",
    indexes={"doi": Index(("doi",))},
    search=("title", "authors", "venue", "abstract"),
    quiet=True,
)
class Work(Publication, frozen=True, kw_only=True):
    """What has been published, which anyone may look up."""


@service.collection(
    "collections",
    visible_to=("owner",),
    indexes={"owner": Index(("owner",))},
    quiet=True,
)
class Collection(Record, frozen=True, kw_only=True):
    owner: Person
    name: Title
    parent: str | None = None


def _notice(item: "Item", op: str) -> str:
    return f"Reference {op}d: {item.title}{' (retracted)' if item.retracted else ''}"


@service.collection(
    "items",
    visible_to=("owner",),
    indexes={
        "doi": Index(("doi",), only="doi"),
        "key": Index(("owner", "key")),
        "collection": Index(("collections",)),
    },
    search=("title", "authors", "venue", "abstract", "tags", "key", "doi"),
    notice=_notice,
)
class Item(Publication, frozen=True, kw_only=True):
    owner: Person
    key: str = ""
    tags: tuple[str, ...] = ()
    collections: tuple[str, ...] = ()
    added: Time
    modified: Time


@service.collection("notes", within=("item", Item), indexes={"item": Index(("item",))}, quiet=True)
class Note(Record, frozen=True, kw_only=True):
    item: str
    text: Title
    written: Time


items = Operations(service, Item, "item", brief=("abstract", "volume", "pages", "url"))


def tidy_doi(text: str) -> str:
    """DOIs ignore case, and are often written as links."""
    doi = text.strip().lower().removeprefix("doi:").strip()
    return unquote(_RESOLVER.sub("", doi)).lower() if _RESOLVER.match(doi) else doi


def checked_doi(text: str) -> str:
    doi = tidy_doi(text)
    if not re.fullmatch(r"10\.\d{4,9}(\.\d+)*/\S+", doi):
        raise Refusal("invalid", "a DOI looks like 10.5555/tides.2024", "doi")
    return doi
