"""Notion, Sheets and the calendar."""

from datetime import datetime

METADATA = {
    "id": "bakery_task2",
    "name": "Stock, prices and the rota",
    "category": "bakery",
    "environments": ["filesystem", "notion", "google_sheets", "calendar"],
}
PROMPT = "You help in a bakery."
SCHEMA = {
    "Item": {"title": {}},
    "State": {"select": {"options": [{"name": "low"}, {"name": "ordered"}]}},
    "Kilos": {"number": {}},
}


async def stage0(ctx):
    await ctx.notion.create_page("Bakery")
    await ctx.notion.create_database("stock", SCHEMA)
    rye = {"Item": {"title": [{"text": {"content": "Rye"}}]}, "State": {"select": {"name": "low"}}}
    await ctx.notion.add_database_row("stock", rye)
    sheet = (await ctx.google_sheets.create_spreadsheet("prices"))["sheet_id"]
    await ctx.google_sheets.update_values(sheet, "Sheet1!A1:B1", [["loaf", "=3"], ["bun", "1"]])
    await ctx.calendar.create_calendar("rota")
    await ctx.calendar.add_event("rota", "Early", datetime(2026, 3, 4, 4), datetime(2026, 3, 4, 9))
    return {"notification": "Order what is low.", "time": "2026-03-02T09:00:00-05:00"}


async def stage1(ctx):
    (row,) = await ctx.notion.query_db("stock")
    await ctx.notion.update_db_row(row["id"], {"Kilos": {"number": 12}})
    sheet = await ctx.google_sheets.get_spreadsheet_id("prices")
    await ctx.google_sheets.append_rows(sheet, "Sheet1", [["cake", "9"]])
    (early,) = await ctx.calendar.find_events("rota", "early")
    await ctx.calendar.delete_event("rota", early["uid"])
    return {"notification": "Plan a late shift.", "time": "2026-03-03T09:00:00-05:00"}


async def rye_ordered(ctx):
    (row,) = await ctx.notion.query_db("stock")
    columns = row["properties"]
    name, state = columns["Item"]["title"][0]["plain_text"], columns["State"]["select"]["name"]
    return (name, state, columns["Kilos"]["number"]) == ("Rye", "ordered", None)


async def bun_costs_more(ctx):
    sheet = await ctx.google_sheets.get_spreadsheet_id("prices")
    rows = await ctx.google_sheets.read_values(sheet, "Sheet1!A:B")
    return rows == [["loaf", "=3"], ["bun", "2"], ["cake", "9"]]


async def late_shift(ctx):
    events = await ctx.calendar.get_events("rota", datetime(2026, 3, 4), datetime(2026, 3, 5))
    return [(e["summary"], e["dtstart"]) for e in events] == [("Late", "2026-03-04T14:00:00")]


async def has_no_mail(ctx):
    return not hasattr(ctx, "email")


RUBRIC = {
    "stage0": [{"id": "rye", "checker": rye_ordered}],
    "stage1": [{"id": "bun", "checker": bun_costs_more}, {"id": "late", "checker": late_shift}],
    "final": [{"id": "no_mail", "checker": has_no_mail}],
}
