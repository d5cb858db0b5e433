"""The words of a message's blocks and attachments. Chat keeps no layout, and has no buttons."""

from typing import Any

import msgspec
from msgspec import Struct

from worldsim.adapters.vendors.slack.names import SlackError
from worldsim.adapters.vendors.slack.rich_text import RichText, link


class _Part(Struct, tag_field="type", forbid_unknown_fields=True, kw_only=True):
    block_id: str = ""

    def lines(self) -> list[str]:
        return []


class _Markdown(_Part, tag="markdown"):
    text: str

    def lines(self) -> list[str]:
        return [self.text]


class _Plain(_Markdown, tag="plain_text"):
    emoji: bool = False


class _Marked(_Markdown, tag="mrkdwn"):
    verbatim: bool = False


class _Image(_Part, tag="image"):
    image_url: str
    alt_text: str
    title: _Plain | None = None

    def lines(self) -> list[str]:
        return [*_lines(self.title), link(self.image_url, self.alt_text)]


class _LinkButton(_Part, tag="button"):
    text: _Plain
    url: str
    action_id: str = ""
    value: str = ""
    style: str = ""

    def lines(self) -> list[str]:
        return [link(self.url, self.text.text)]


class _Section(_Part, tag="section"):
    text: _Plain | _Marked | None = None
    fields: tuple[_Plain | _Marked, ...] = ()
    accessory: _Image | _LinkButton | None = None
    expand: bool = False

    def lines(self) -> list[str]:
        return _lines(self.text, *self.fields, self.accessory)


class _Header(_Part, tag="header"):
    text: _Plain

    def lines(self) -> list[str]:
        return self.text.lines()


class _Context(_Part, tag="context"):
    elements: list[_Plain | _Marked | _Image | _LinkButton]

    def lines(self) -> list[str]:
        return _lines(*self.elements)


class _Actions(_Context, tag="actions"):
    pass


class _Divider(_Part, tag="divider"):
    pass


class _Cell(_Markdown, tag="raw_text"):
    pass


class _Table(_Part, tag="table"):
    rows: list[list[_Cell | RichText]]
    column_settings: Any = None

    def lines(self) -> list[str]:
        return [" | ".join(" ".join(cell.lines()) for cell in row) for row in self.rows]


_Block = (
    _Section | _Header | _Context | _Actions | _Divider | _Markdown | _Image | _Table | RichText
)


class _Field(Struct, forbid_unknown_fields=True):
    title: str = ""
    value: str | int | float = ""
    short: bool = False


class _Attachment(Struct, forbid_unknown_fields=True):
    pretext: str = ""
    author_name: str = ""
    author_link: str = ""
    title: str = ""
    title_link: str = ""
    text: str = ""
    fields: tuple[_Field, ...] = ()
    blocks: tuple[_Block, ...] = ()
    image_url: str = ""
    footer: str = ""
    fallback: str = ""
    # These only change how it is drawn.
    color: Any = None
    mrkdwn_in: Any = None
    author_icon: Any = None
    footer_icon: Any = None
    thumb_url: Any = None
    ts: Any = None

    def lines(self) -> list[str]:
        lines = [
            self.pretext,
            link(self.author_link, self.author_name),
            link(self.title_link, self.title),
            self.text,
            *(": ".join(filter(None, (each.title, str(each.value)))) for each in self.fields),
            *_lines(*self.blocks),
            link(self.image_url, ""),
            self.footer,
        ]
        return list(filter(None, lines)) or [self.fallback]


def _lines(*parts: _Part | RichText | _Attachment | None) -> list[str]:
    return [line for part in parts if part is not None for line in part.lines() if line]


def _words(given: str, kind: Any, name: str) -> str:
    try:
        return "\n".join(_lines(*msgspec.json.decode(given, type=list[kind])))
    except msgspec.ValidationError as error:
        message = f"only text, tables, images and links are supported: {error}"
        raise SlackError(f"invalid_{name}", message) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise SlackError(f"invalid_{name}_format", str(error)) from None


def words_of_blocks(blocks: str) -> str:
    return _words(blocks, _Block, "blocks")


def words_of_attachments(attachments: str) -> str:
    return _words(attachments, _Attachment, "attachments")
