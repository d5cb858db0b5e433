"""`ctx.notion`: the wiki, in the shapes of Notion's API."""

from typing import Any

from worldsim.adapters.clawmark.link import Link
from worldsim.adapters.vendors.notion.schemas import read_columns
from worldsim.adapters.vendors.notion.values import read_properties, written_properties


class Notion:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._page: str | None = None
        self._databases: list[str] = []  # Those that stages have made under that page.

    async def create_page(self, title: str) -> dict[str, str]:
        id = self._link.calls.write("wiki.create_page", title=title)["id"]
        self._page, self._databases = id, []
        return {"page_id": id, "page_url": f"https://www.notion.so/{id.replace('-', '')}"}

    async def create_database(self, title: str, properties_schema: dict[str, Any]) -> str:
        columns = read_columns(properties_schema)
        database = self._link.calls.write(
            "wiki.create_database", title=title, columns=columns, parent=self._page
        )
        self._databases.append(database["id"])
        return self._databases[-1]

    async def add_database_row(self, db_title: str, properties: dict[str, Any]) -> str:
        database = self._find(db_title)
        if database is None:
            raise RuntimeError(f"there is no database {db_title!r}")
        values = read_properties(properties, database["columns"])
        row = self._link.calls.write("wiki.create_page", database=database["id"], **values)
        return str(row["id"])

    async def query_db(self, db_title: str) -> list[dict[str, Any]]:
        database = self._find(db_title)
        if database is None:
            return []
        return [
            {
                "object": "page",
                "id": row["id"],
                "archived": False,
                "properties": written_properties(row, database["columns"]),
            }
            for row in self._link.every("wiki.query", database=database["id"])
        ]

    async def update_db_row(self, page_id: str, properties: dict[str, Any]) -> None:
        calls = self._link.calls
        row = calls.read("wiki.get_page", id=page_id)
        columns = calls.read("wiki.get_database", id=row["database"])["columns"]
        calls.write("wiki.update_page", id=page_id, **read_properties(properties, columns))

    def _find(self, title: str) -> dict[str, Any] | None:
        """The first under the current page whose title holds this text."""
        living = self._link.every("wiki.search", kind="database")
        matching = [each["id"] for each in living if title.lower() in each["title"].lower()]
        for id in (*(id for id in self._databases if id in matching), *matching):
            database: dict[str, Any] = self._link.calls.read("wiki.get_database", id=id)
            if database.get("parent") == self._page:
                return database
        return None
