"""`ctx.google_sheets`: spreadsheets in the drive."""

from typing import Any

from worldsim.adapters.clawmark.link import Link


class Spreadsheets:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._ids: dict[str, str] = {}  # By title. The agent's own spreadsheets do not count.

    async def create_spreadsheet(self, title: str) -> dict[str, str]:
        id = self._link.calls.write("sheets.create", title=title)["id"]
        self._ids.setdefault(title, id)
        return {"sheet_id": id, "sheet_url": f"https://docs.google.com/spreadsheets/d/{id}"}

    async def get_spreadsheet_id(self, name: str) -> str | None:
        return self._ids.get(name)

    async def read_values(self, sheet_id: str, range_: str) -> list[list[str]]:
        rows: list[list[str]] = self._link.calls.read("sheets.read", id=sheet_id, range=range_)[
            "values"
        ]
        return rows

    async def update_values(self, sheet_id: str, range_: str, values: list[list[Any]]) -> None:
        """It writes from the range's first cell, however far the values reach."""
        tab, mark, cells = range_.rpartition("!")
        corner = cells.partition(":")[0]
        if mark and corner[:1].isalpha() and corner[-1].isdigit():
            range_ = f"{tab}!{corner}"
        self._link.calls.write("sheets.write", id=sheet_id, range=range_, values=values)

    async def append_rows(self, sheet_id: str, range_: str, rows: list[list[Any]]) -> None:
        self._link.calls.write("sheets.append", id=sheet_id, range=range_, values=rows)
