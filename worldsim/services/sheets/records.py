"""A spreadsheet's records. Its name, its place and who sees it are its drive file's."""

from msgspec import field

from worldsim import Index, Record, Service
from worldsim.services.drive.records import DriveFile
from worldsim.services.sheets.cells import Value
from worldsim.services.sheets.grid import Style

service = Service(
    "sheets", version=2, description="Spreadsheets, kept in the drive.", requires=("drive",)
)

SHEET = "sheet"
_BY_FILE = {"file": Index(("file",))}


@service.collection("tabs", within=("file", DriveFile), indexes=_BY_FILE, quiet=True)
class Tab(Record, frozen=True, kw_only=True):
    file: str
    title: str
    number: int  # It never changes. Google calls it the sheet's id.
    position: int
    rows: int
    columns: int
    frozen_rows: int = 0
    frozen_columns: int = 0
    hidden: bool = False
    hide_gridlines: bool = False
    color: str = ""


@service.collection(
    "rows",
    within=("file", DriveFile),
    indexes={
        "file": Index(("file",)),
        "tab": Index(("file", "tab"), order="number"),
        "clock": Index(("file",), only="follows_clock"),
    },
    quiet=True,
)
class Row(Record, frozen=True, kw_only=True):
    """Each table is by column letter. A row with no value and no note has no record."""

    file: str
    tab: str
    number: int
    cells: dict[str, Value]
    formulas: dict[str, str] = field(default_factory=dict)
    shown: dict[str, str] = field(default_factory=dict)  # Numbers that have a format, as dates do.
    patterns: dict[str, str] = field(default_factory=dict)  # Those formats.
    notes: dict[str, str] = field(default_factory=dict)
    spilled: tuple[str, ...] = ()  # The columns that a formula in another cell fills.
    follows_clock: bool = False  # Whether a formula in it has NOW or TODAY.


@service.collection(
    "layouts", within=("file", DriveFile), indexes=_BY_FILE, quiet=True, incidental=True
)
class Layout(Record, frozen=True, kw_only=True):
    """How a tab looks. A plain one has no record."""

    file: str
    tab: str
    styles: dict[str, Style]  # By range.
    rows: dict[str, Style]  # By number: `size` and `hidden`.
    columns: dict[str, Style]  # The same, by letter.
    merges: tuple[str, ...]
    filter: str | None
