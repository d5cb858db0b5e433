"""A doc's text, and the styles that lie over it."""

from typing import Annotated, Literal

import msgspec
from pydantic import Field
from typing_extensions import TypedDict

from worldsim import Index, Record, Service
from worldsim.services.drive.records import DriveFile

service = Service("docs", description="Text documents in the drive.", requires=("drive",))

DOC = "doc"
BULLETS, NUMBERS = "bullet_disc_circle_square", "numbered_decimal_alpha_roman"

Colour = Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]
Points = Annotated[float, Field(ge=0, le=10_000)]
Named = Literal[
    "title",
    "subtitle",
    "heading_1",
    "heading_2",
    "heading_3",
    "heading_4",
    "heading_5",
    "heading_6",
]


# In an edit, None takes a style off. A record holds only those that are on.
class TextStyle(TypedDict, total=False):
    bold: bool | None
    italic: bool | None
    underline: bool | None
    strikethrough: bool | None
    small_caps: bool | None
    baseline: Literal["superscript", "subscript"] | None
    link: str | None
    colour: Colour | None
    background: Colour | None
    size: Points | None
    font: str | None
    weight: Annotated[int, Field(ge=100, le=900, multiple_of=100)] | None


class ParagraphStyle(TypedDict, total=False):
    named: Named | None
    alignment: Literal["start", "center", "end", "justified"] | None
    direction: Literal["right_to_left"] | None
    line_spacing: Points | None
    space_above: Points | None
    space_below: Points | None
    indent_start: Points | None
    indent_end: Points | None
    indent_first_line: Points | None
    keep_lines_together: bool | None
    keep_with_next: bool | None
    page_break_before: bool | None


class Bullet(msgspec.Struct, frozen=True):
    list: int
    glyphs: str  # Such as BULLETS or NUMBERS.
    level: int = 0

    @property
    def is_numbered(self) -> bool:
        return self.glyphs.startswith("numbered")


class Span(msgspec.Struct, frozen=True):
    start: int
    end: int
    style: TextStyle


class Layout(msgspec.Struct, frozen=True):
    end: int  # Where its paragraph ends.
    style: ParagraphStyle
    bullet: Bullet | None = None


@service.collection(
    "documents", within=("file", DriveFile), indexes={"file": Index(("file",))}, quiet=True
)
class Document(Record, frozen=True, kw_only=True):
    """Positions count UTF-16 code units from 1, as in Google Docs."""

    file: str
    text: str = "\n"
    spans: tuple[Span, ...] = ()
    paragraphs: tuple[Layout, ...] = ()  # Those that are not plain.
