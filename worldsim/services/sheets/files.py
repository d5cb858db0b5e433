"""A spreadsheet as a file of the drive, and as a scenario's records."""

from typing import Any

from worldsim import Context, Person, Refusal, Time
from worldsim.actions.fields import File, Title
from worldsim.extras import require
from worldsim.services.drive.files import add_file
from worldsim.services.drive.kinds import Kind, register_kind
from worldsim.services.drive.office import XLSX
from worldsim.services.drive.records import DriveFile
from worldsim.services.sheets.actions import exported
from worldsim.services.sheets.book import Book
from worldsim.services.sheets.csv_text import read_csv
from worldsim.services.sheets.ranges import Area
from worldsim.services.sheets.records import SHEET, Layout, Row, Tab, service
from worldsim.services.sheets.storage import stored_records
from worldsim.services.sheets.values import Rows, write_rows

_CSV, _TSV = "text/csv", "text/tab-separated-values"


def _fill(ctx: Context, file: DriveFile, content: bytes | None, media_type: str) -> None:
    book = Book(ctx, file)
    book.grids = []
    if media_type == XLSX:
        require("office", "openpyxl", "lxml")
        from worldsim.services.sheets.excel_import import fill_from_xlsx

        fill_from_xlsx(book, content or b"")
    else:
        rows = read_csv(content or b"", "\t" if media_type == _TSV else None, parse=False)
        write_rows(book.add(None, None, None), Area(), rows, parse=False)
    book.store()


def _copy(ctx: Context, source: DriveFile, target: DriveFile) -> None:
    book = Book(ctx, target)
    book.grids = Book(ctx, source).grids
    for grid in book.grids:
        grid.row_ids = {}
    book.store()


def _delete(ctx: Context, file: DriveFile) -> None:
    for record in stored_records(ctx, file.id).values():
        ctx.delete(record)


def _export(ctx: Context, file: DriveFile, media_type: str) -> bytes:
    book = Book.to_read(ctx, file.id, (Tab, Layout))
    if media_type == XLSX:
        require("office", "openpyxl", "lxml")
        from worldsim.services.sheets.excel_export import as_xlsx

        for grid in book.grids:
            book.look_at(grid, grid.box(Area()))
        return as_xlsx(book)
    return exported(book, book.tab(None), "\t" if media_type == _TSV else ",")


def _text(ctx: Context, file: DriveFile) -> str:
    grids = Book(ctx, file).grids
    return "\n".join(cell.text for grid in grids for _, cell in sorted(grid.cells.items()))


register_kind(
    Kind(
        type=SHEET,
        service=service.name,
        exports=(_CSV, _TSV, XLSX),
        imports=(_CSV, _TSV, XLSX),
        fill=_fill,
        copy=_copy,
        delete=_delete,
        export=_export,
        text=_text,
    )
)


@service.seed(Tab)
def seed_tab(
    ctx: Context,
    spreadsheet: Title,
    title: Title | None = None,
    rows: Rows | None = None,
    csv: File | None = None,
    parse: bool = False,
    file: str | None = None,
    folder: str | None = None,
    owner: Person | None = None,
    readers: tuple[Person, ...] = (),
    writers: tuple[Person, ...] = (),
    modified: Time | None = None,
) -> None:
    """The first tab to name a spreadsheet makes its file, whose id is `file` if that is given."""
    if rows is not None and csv is not None:
        raise Refusal("invalid", "give rows or csv, not both", "csv")
    owner = owner or ctx.persona
    keys: dict[str, Any] = {"readers": readers, "writers": writers, "modified": modified}
    known = _seeded_file(ctx, spreadsheet, owner, file)
    if known is not None and (folder or any(keys.values())):
        raise Refusal("invalid", "only a spreadsheet's first tab can describe its file")
    known = known or add_file(ctx, spreadsheet, SHEET, folder, id=file, owner=owner, **keys)
    book = Book(ctx, known)
    content = read_csv(ctx.read_file(csv), None, parse) if csv else rows or []
    write_rows(book.add(title, None, None), Area(), content, parse)
    book.store()


def _seeded_file(ctx: Context, name: str, owner: str, id: str | None) -> DriveFile | None:
    for file in ctx.scan(DriveFile, "name", name, anyones=True):
        if (file.type, file.name, file.owner) == (SHEET, name, owner) and id in (None, file.id):
            return file
    return None


@service.seed(Row)
@service.seed(Layout)
def seed_other(ctx: Context) -> None:
    raise Refusal("invalid", "give a spreadsheet's content as the `rows` of sheets.tabs")
