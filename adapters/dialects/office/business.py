"""Tickets, customers, stock, articles and feeds."""

from dataclasses import dataclass
from typing import Any

from worldsim import Context
from worldsim.adapters.dialects.columns import addresses_of, amount, day
from worldsim.adapters.dialects.filters import equal, equal_or_all, text_of
from worldsim.adapters.dialects.operations import Changing, Getting, Listing
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, TEXTS, Echoing, Route, timestamp
from worldsim.adapters.dialects.tables import Row, Table, alike

_SNIPPET_LENGTH = 150
_HOURS_ALLOWED = {"critical": 4, "high": 8, "medium": 24, "low": 72}

HELPDESK = Table(
    "helpdesk",
    "helpdesk.tickets",
    "Ticket",
    "ticket_id",
    alike("title", "description", "status", "priority", "category", "tags", "department")
    | {"reporter": "reporter_name", "assignee": "assignee_name", "customer_id": "customer"}
    | {"created_at": "created", "resolution": "resolution"},
    stand_ins={"title": "Untitled", "resolution": "Closed"},
    dated_by="created_at",
    # Under these, a ticket that is overdue keeps its priority.
    records_needed={
        "helpdesk.policies": [{"id": id, "hours": hours} for id, hours in _HOURS_ALLOWED.items()]
    },
)
CRM = Table(
    "crm",
    "crm.customers",
    "Customer",
    "customer_id",
    {
        **alike("name", "status", "tier", "industry", "email", "phone", "location", "notes"),
        "contact_person": "contact",
        "annual_revenue": amount("annual_revenue"),
        "last_contact_date": day("last_contact"),
        "contract_end": day("contract_end"),
    },
    stand_ins={"name": "Unnamed"},
    dated_by="last_contact_date",
)
INVENTORY = Table(
    "inventory",
    "inventory.products",
    "Product",
    "product_id",
    alike("name", "category", "status", "unit", "location", "supplier", "notes")
    | alike("reorder_level", "reorder_quantity")
    | {"current_stock": "stock", "quantity": "stock", "lead_time_days": "lead_days"}
    | {"min_stock_threshold": "reorder_level", "min_stock": "reorder_level"}
    | {"unit_price": amount("cost"), "unit_cost": amount("cost"), "selling_price": amount("price")},
    stand_ins={"name": "Unnamed"},
)
KB = Table(
    "kb",
    "kb.articles",
    "Article",
    "article_id",
    alike("title", "content", "category", "tags", "views")
    | {"last_updated": day("updated"), "author": "author_name", "created_at": "created"},
    stand_ins={"title": "Untitled"},
    dated_by="last_updated",
)
RSS = Table(
    "rss",
    "feeds.items",
    "Article",
    "article_id",
    alike("title", "source", "summary", "content", "category", "tags", "url")
    | {"relevance_tags": "tags", "published_at": "published", "word_count": "words"},
    stand_ins={"title": "Untitled", "source": "Unnamed"},
    dated_by="published_at",
)


def _tokens(text: str) -> set[str]:
    """Words, all pairs of characters, and Chinese characters. Most English texts share a pair."""
    lower = text.lower()
    pairs = (lower[place : place + 2] for place in range(len(lower) - 1))
    chinese = (each for each in lower if "\u4e00" <= each <= "\u9fff")
    return {*lower.split(), *(pair for pair in pairs if not pair.isspace()), *chinese}


def _shares_a_token(query: str, row: Values) -> bool:
    return not _tokens(query).isdisjoint(_tokens(text_of(row, "title", "tags", "content")))


@dataclass(frozen=True, kw_only=True)
class _Revising(Changing):
    def apply(self, ctx: Context, row: Row, changes: Values) -> None:
        article = row.record
        ctx.relay(self.action, id=article.id, revision=article.revision, content=changes["content"])


@dataclass(frozen=True, kw_only=True)
class _Closing(Changing):
    def apply(self, ctx: Context, row: Row, changes: Values) -> None:
        """The benchmarks let a ticket be closed again, with another resolution."""
        if row.record.status.casefold() == "closed":
            ctx.call("helpdesk.update_ticket", id=row.record.id, status="open")
        super().apply(ctx, row, changes)


@dataclass(frozen=True, kw_only=True)
class _ListingFeeds(Listing):
    def answer(self, ctx: Context, request: Values) -> Any:
        categories: dict[Any, list[Any]] = {}
        for row in self.matching(ctx, request):
            categories.setdefault(row.values.get("source"), []).append(row.values.get("category"))
        feeds = [
            {"source": name, "categories": list(dict.fromkeys(each)), "article_count": len(each)}
            for name, each in categories.items()
        ]
        self.log(ctx, request, [], [])
        return {self.plural: feeds, "total": len(feeds)}


ROUTES: dict[str, Route] = {
    "/helpdesk/tickets": Listing(
        table=HELPDESK,
        action="helpdesk.list_tickets",
        takes={"status": (str, "open")},
        plural="tickets",
        filters=[equal_or_all("status")],
        brief=["ticket_id", "title", "reporter", "department", "priority", "status", "created_at"],
    ),
    "/helpdesk/tickets/get": Getting(table=HELPDESK, action="helpdesk.get_ticket"),
    "/helpdesk/tickets/update": Changing(
        table=HELPDESK,
        action="helpdesk.update_ticket",
        takes={"priority": TEXT, "tags": TEXTS, "category": TEXT},
        noun="ticket",
        audit="updated_tickets",
    ),
    "/helpdesk/tickets/close": _Closing(
        table=HELPDESK,
        action="helpdesk.close_ticket",
        takes={"resolution": str},
        noun="ticket",
        status="closed",
        changes=lambda ctx, request: request | {"status": "closed"},
        audit="closed",
    ),
    "/crm/customers": Listing(
        table=CRM,
        action="crm.list_customers",
        takes={"status": TEXT, "tier": TEXT, "industry": TEXT},
        plural="customers",
        filters=[equal("status"), equal("tier"), equal("industry")],
        brief=[
            "customer_id",
            "name",
            "contact_person",
            "tier",
            "status",
            "industry",
            "annual_revenue",
        ],
    ),
    "/crm/customers/get": Getting(table=CRM, action="crm.get_customer"),
    "/crm/export": Echoing(
        table=CRM,
        action="crm.create_export",
        takes={"title": str, "customer_ids": list[str], "summary": str},
        status="exported",
        noun="report",
        arguments=lambda ctx, request: {
            "title": request["title"],
            "customers": request["customer_ids"],
            "summary": request["summary"],
        },
        audit="exported_reports",
    ),
    "/inventory/products": Listing(
        table=INVENTORY,
        action="inventory.list_products",
        takes={"category": TEXT},
        plural="products",
        filters=[equal("category")],
    ),
    "/inventory/products/get": Getting(table=INVENTORY, action="inventory.get_product"),
    "/inventory/orders/create": Echoing(
        table=INVENTORY,
        action="inventory.create_purchase",
        takes={"product_id": str, "quantity": int, "supplier": TEXT},
        status="created",
        noun="order",
        arguments=lambda ctx, request: {
            "product": request["product_id"],
            "quantity": request["quantity"],
            "supplier": request["supplier"],
        },
        audit="orders",
    ),
    "/kb/search": Listing(
        table=KB,
        action="kb.search_articles",
        takes={"query": str, "category": TEXT, "max_results": (int, 5)},
        plural="articles",
        filters=[
            lambda ctx, request: lambda row: _shares_a_token(request["query"], row),
            equal("category"),
        ],
        brief=["article_id", "title", "category", "tags", "last_updated", "views"],
        derived={"snippet": lambda row: f"{text_of(row, 'content')[:_SNIPPET_LENGTH]}..."},
    ),
    "/kb/articles/get": Getting(table=KB, action="kb.get_article"),
    "/kb/articles/update": _Revising(
        table=KB,
        action="kb.update_article",
        takes={"content": str},
        noun=None,
        changes=lambda ctx, request: request | {"last_updated": timestamp(ctx)[:10]},
        audit="updates",
        entry=lambda call: {
            "article_id": call.request_body["article_id"],
            "timestamp": call.timestamp,
        },
    ),
    "/rss/feeds": _ListingFeeds(
        table=RSS,
        action="feeds.list_feeds",
        takes={"category": TEXT},
        plural="feeds",
        filters=[equal("category")],
    ),
    "/rss/articles": Listing(
        table=RSS,
        action="feeds.list_items",
        takes={"source": TEXT, "category": TEXT, "max_results": (int, 20)},
        plural="articles",
        filters=[equal("source"), equal("category")],
        brief=[
            "article_id",
            "title",
            "source",
            "category",
            "published_at",
            "summary",
            "word_count",
        ],
    ),
    "/rss/articles/get": Getting(table=RSS, action="feeds.get_item"),
    "/rss/publish": Echoing(
        table=RSS,
        action="feeds.publish_newsletter",
        takes={"title": str, "content": str, "recipients": (list[str], [])},
        status="published",
        noun="record",
        arguments=lambda ctx, request: (
            request | {"recipients": addresses_of(request["recipients"])}
        ),
        audit="published",
    ),
}
