"""What each type of block holds."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta

from worldsim.adapters.vendors.notion.bodies import Json, invalid, shaped, typed, variant
from worldsim.adapters.vendors.notion.directory import Directory
from worldsim.adapters.vendors.notion.text import (
    Color,
    read_icon,
    read_text,
    written_icon,
    written_text,
)

_CHILDREN = 100
_NO_ITEMS = Annotated[list[Any], Meta(max_length=0)]
_PROSE = ("rich_text", "color")
_KEYS = {
    "paragraph": _PROSE,
    "heading_1": (*_PROSE, "is_toggleable"),
    "heading_2": (*_PROSE, "is_toggleable"),
    "heading_3": (*_PROSE, "is_toggleable"),
    "bulleted_list_item": _PROSE,
    "numbered_list_item": _PROSE,
    "to_do": (*_PROSE, "checked"),
    "toggle": _PROSE,
    "quote": _PROSE,
    "callout": (*_PROSE, "icon"),
    "code": ("rich_text", "language"),
    "divider": (),
    "table_of_contents": ("color",),
    "bookmark": ("caption", "url"),
    "embed": ("caption", "url"),
    "image": ("caption", "external"),
    "table": ("table_width", "has_column_header", "has_row_header"),
    "table_row": ("cells",),
    "child_page": ("title",),
    "child_database": ("title",),
}
WRITABLE = [kind for kind in _KEYS if not kind.startswith("child_")]
# Those that the wiki keeps as they are, in `options`: each with its type and default.
_OPTIONS: dict[str, tuple[Any, Any]] = {
    "color": (Color, "default"),
    "is_toggleable": (bool, False),
    "language": (str, "plain text"),
    "url": (str, ""),
    "table_width": (Annotated[int, Meta(ge=1)], 1),
    "has_column_header": (bool, False),
    "has_row_header": (bool, False),
}
# A block that was read can be sent back as it is, to copy it.
_AS_READ = (
    "object",
    "id",
    "parent",
    "created_time",
    "created_by",
    "last_edited_time",
    "last_edited_by",
    "has_children",
    "archived",
    "in_trash",
)
_NEEDED = ("rich_text", "url", "external", "table_width", "cells")
_EXTRAS: dict[str, Json] = {
    "paragraph": {"icon": None},
    "code": {"caption": _NO_ITEMS},
    "image": {"type": Literal["external"]},
}


def read_content(kind: str, content: Any, where: str, directory: Directory) -> Json:
    """As fields of a block of the wiki's."""
    kinds = {key: _OPTIONS[key][0] if key in _OPTIONS else Any for key in _KEYS[kind]}
    shaped(content, where, **kinds, **_EXTRAS.get(kind, {}))
    fields: Json = {}
    options: Json = {}
    for key in filter(content.__contains__, _KEYS[kind]):
        value, inner = content[key], f"{where}.{key}"
        if key in ("rich_text", "caption"):
            fields["text"], fields["marks"] = read_text(value, inner, directory)
        elif key == "cells":
            cells = [
                read_text(cell, inner, directory, str(number))
                for number, cell in enumerate(typed(value, list, inner))
            ]
            fields["cells"] = [text for text, _ in cells]
            fields["marks"] = [mark for _, marks in cells for mark in marks]
        elif key == "checked":
            fields["checked"] = typed(value, bool, inner)
        elif key == "icon":
            options["icon"] = read_icon(value, inner)
        elif key == "external":
            options |= shaped(value, inner, "url", url=str)
        else:
            options[key] = value
    return fields | ({"options": options} if options else {})


def read_blocks(children: Any, where: str, directory: Directory, depth: int = 0) -> Iterator[Json]:
    if len(typed(children, list, where)) > _CHILDREN:
        raise invalid(f"{where}.length", f"should be at most {_CHILDREN}")
    for number, child in enumerate(children):
        kind, content = variant(child, f"{where}[{number}]", WRITABLE, _AS_READ)
        inner = f"{where}[{number}].{kind}"
        own = dict(typed(content, Json, inner))
        nested = own.pop("children", [])
        fields = read_content(kind, own, inner, directory)
        for key in _KEYS[kind]:
            if key in _NEEDED and key not in own:
                raise invalid(f"{inner}.{key}", "should be defined")
        yield {"type": kind, "depth": depth} | fields
        yield from read_blocks(nested, f"{inner}.children", directory, depth + 1)


def _written(block: Json, key: str, directory: Directory) -> Any:
    if key in ("rich_text", "caption"):
        return written_text(block["text"], block["marks"], directory)
    if key == "cells":
        cells = enumerate(block["cells"])
        return [written_text(cell, block["marks"], directory, str(place)) for place, cell in cells]
    if key == "title":
        return block["text"]
    if key == "checked":
        return block["checked"]
    if key == "icon":
        return written_icon(str(block["options"].get("icon", "")))
    if key == "external":
        return {"url": block["options"].get("url", "")}
    return block["options"].get(key, _OPTIONS[key][1])


def written_content(block: Json, directory: Directory) -> Json:
    fixed: dict[str, Json] = {
        "paragraph": {"icon": None},
        "code": {"caption": []},
        "image": {"type": "external"},
    }
    content = {key: _written(block, key, directory) for key in _KEYS[block["type"]]}
    return content | fixed.get(block["type"], {})
