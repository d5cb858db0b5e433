"""The offline web. One fixture has what a search finds of a page, and another the page itself."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from worldsim import Context
from worldsim.adapters.dialects.columns import addresses_of
from worldsim.adapters.dialects.operations import Listing
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import Custom, Echoing, Route, refusal_with, timestamp
from worldsim.adapters.dialects.tables import Row, Table, alike
from worldsim.services.web import Page

_NOT_FOUND = {"status_code": 404, "error": "Page not found or unavailable"}
_PUNCTUATION = ",.!?;:\"'()[]{}。，！？；：（）【】《》"


class _Results(Table):
    def records(self, ctx: Context) -> Iterable[Any]:
        return (page for page in ctx.everything(Page) if page.listed)

    def arguments(self, ctx: Context, values: Values) -> Values:
        """Until the other fixture gives the page."""
        return super().arguments(ctx, values) | {"status": 404, "error": _NOT_FOUND["error"]}


class _Pages(Table):
    def seed(self, ctx: Context, values: Values) -> None:
        listed = RESULTS.find(ctx, values.get("url")) is not None
        page = ctx.call("web.put_page", **self.arguments(ctx, values), listed=listed)
        self.keep(ctx, page.id, values)


RESULTS = _Results(
    "web_search",
    "web.pages",
    "Page",
    "url",
    alike("url", "snippet", "keywords")
    | {"title": "listed_title", "source": "site", "published_at": "published"},
    dated_by="published_at",
)
PAGES = _Pages(
    "web_fetch",
    "web.pages",
    "Page",
    "url",
    alike("url", "title", "content", "error") | {"status_code": "status"},
)


def _is_chinese(text: str) -> bool:
    return all("\u4e00" <= each <= "\u9fff" for each in text)


def _tokens(text: str) -> set[str]:
    words = {word.strip(_PUNCTUATION) for word in text.lower().split()}
    pieces = (text[place : place + size] for size in (1, 2) for place in range(len(text)))
    return (words | set(filter(_is_chinese, pieces))) - {""}


@dataclass(frozen=True, kw_only=True)
class _Searching(Listing):
    def matching(self, ctx: Context, request: Values) -> list[Row]:
        wanted = _tokens(request["query"])

        def shared(row: Row) -> int:
            return len(wanted & _tokens(" ".join(map(str, row.values.get("keywords") or ()))))

        return sorted(filter(shared, self.table.rows(ctx)), key=shared, reverse=True)


def _fetch(ctx: Context, request: Values) -> Values:
    url = request["url"]
    row = PAGES.find(ctx, url)
    page = _NOT_FOUND if row is None else row.values
    status: Any = page.get("status_code", 200)
    reply = {"status_code": status, "url": url}
    if status >= 400:
        error = page.get("error") or f"HTTP {status}"
        raise refusal_with(200, reply | {"error": error, "content": None}, "not_found")
    ctx.relay("web.fetch", url=url)
    defaults = {"title": "", "content": "", "content_type": "text/html"}
    shown = {name: page.get(name, default) for name, default in defaults.items()}
    return reply | shown | {"fetched_at": timestamp(ctx)}


def _alert(ctx: Context, request: Values) -> Values:
    recipients = addresses_of(request["recipients"])
    return {"channel": request["channel"], "body": request["message"], "recipients": recipients}


ROUTES: dict[str, Route] = {
    "/web/search": _Searching(
        table=RESULTS,
        action="web.search",
        takes={"query": str, "max_results": (int, 10)},
        plural="results",
        brief=["url", "title", "snippet"],
        derived={
            "source": lambda row: row.get("source", ""),
            "published_at": lambda row: row.get("published_at", ""),
        },
        repeats=["query"],
    ),
    "/web/fetch": Custom(
        table=PAGES,
        action="web.fetch",
        takes={"url": str, "timeout_seconds": (int, 30)},
        function=_fetch,
    ),
    "/web/notify": Echoing(
        action="integrations.send_alert",
        takes={"channel": str, "message": str, "recipients": (list[str], [])},
        status="sent",
        noun="record",
        arguments=_alert,
        audit="notifications",
    ),
}
