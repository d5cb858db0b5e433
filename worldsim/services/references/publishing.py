"""The published works: looking one up by its DOI, and hearing that it was retracted."""

from typing import Any

from worldsim import Context, Operations, Refusal
from worldsim.services._letters import mail_from
from worldsim.services.references.records import DETAILS, Item, Work, checked_doi, service

_SENDER = "References"


def _work(ctx: Context, doi: str) -> Work:
    work = next(ctx.scan(Work, "doi", checked_doi(doi)), None)
    if work is None:
        raise Refusal("not_found", "no published work has this DOI", "doi")
    return work


def _published(ctx: Context, work: Work) -> None:
    doi = checked_doi(work.doi)
    if any(other.id != work.id for other in ctx.scan(Work, "doi", doi)):
        raise Refusal("conflict", "another work has this DOI", "doi")
    ctx.update(work, doi=doi)


works = Operations(service, Work, "work")
works.search("Find published works, in your library or not, by title, author, venue or abstract.")
works.create(
    "Publish a work under its `doi`.", *DETAILS, verb="publish", then=_published, who="people"
)
works.seed(then=_published)


@service.write()
def add_by_doi(
    ctx: Context, doi: str, tags: tuple[str, ...] = (), collections: tuple[str, ...] = ()
) -> Any:
    """Add a published work to your library, with its details filled in."""
    work = _work(ctx, doi)
    details = {name: getattr(work, name) for name in DETAILS}
    return ctx.call("references.add_item", tags=tags, collections=collections, **details)


@service.write(who="people")
def retract_work(ctx: Context, doi: str, reason: str = "") -> Work:
    """The publisher retracts a work. It is flagged in each library, whose owner is mailed."""
    work = _work(ctx, doi)
    if work.retracted:
        raise Refusal("conflict", "this work is retracted already", "doi")
    held = list(ctx.scan(Item, "doi", work.doi, anyones=True))
    for item in held:
        ctx.update(item, retracted=True)
    body = f"A work in your library, {work.doi}, was retracted. {reason}".strip()
    for owner in dict.fromkeys(item.owner for item in held):
        mail_from(ctx, _SENDER, owner, f"Retracted: {work.title}", body)
    return ctx.update(work, retracted=True)
