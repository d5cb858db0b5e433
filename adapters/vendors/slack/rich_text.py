"""A `rich_text` block as Slack's markup, without its styles."""

import html
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field


class _Inline(Struct, tag_field="type", forbid_unknown_fields=True, kw_only=True):
    style: dict[str, bool] = field(default_factory=dict)


class _Text(_Inline, tag="text"):
    text: str

    def markup(self) -> str:
        return html.escape(self.text, quote=False)


class _Link(_Inline, tag="link"):
    url: str
    text: str = ""
    unsafe: bool = False

    def markup(self) -> str:
        return link(self.url, html.escape(self.text, quote=False))


class _User(_Inline, tag="user"):
    user_id: str

    def markup(self) -> str:
        return f"<@{self.user_id}>"


class _Channel(_Inline, tag="channel"):
    channel_id: str

    def markup(self) -> str:
        return f"<#{self.channel_id}>"


class _Broadcast(_Inline, tag="broadcast"):
    range: Literal["here", "channel", "everyone"]

    def markup(self) -> str:
        return f"<!{self.range}>"


class _Emoji(_Inline, tag="emoji"):
    name: str
    unicode: str = ""

    def markup(self) -> str:
        return f":{self.name}:"


class _Date(_Inline, tag="date"):
    timestamp: int
    format: str
    fallback: str = ""

    def markup(self) -> str:
        return self.fallback or f"<!date^{self.timestamp}^{self.format}>"


class _Run(Struct, tag_field="type", forbid_unknown_fields=True):
    elements: list[_Text | _Link | _User | _Channel | _Broadcast | _Emoji | _Date]
    border: Any = None

    def markup(self) -> str:
        return "".join(element.markup() for element in self.elements).removesuffix("\n")


class _Section(_Run, tag="rich_text_section"):
    pass


class _Quote(_Run, tag="rich_text_quote"):
    def markup(self) -> str:
        return "\n".join(f"&gt; {line}" for line in super().markup().split("\n"))


class _Code(_Run, tag="rich_text_preformatted"):
    language: str = ""

    def markup(self) -> str:
        return f"```\n{super().markup()}\n```"


class _List(Struct, tag_field="type", tag="rich_text_list", forbid_unknown_fields=True):
    elements: list[_Section]
    style: Literal["bullet", "ordered"]
    indent: Annotated[int, Meta(ge=0, le=8)] = 0
    offset: int = 0
    border: Any = None

    def markup(self) -> str:
        lines = []
        for number, item in enumerate(self.elements, self.offset + 1):
            sign = f"{number}." if self.style == "ordered" else "•"
            lines.append(f"{'  ' * self.indent}{sign} {item.markup()}")
        return "\n".join(lines)


class RichText(Struct, tag_field="type", tag="rich_text", forbid_unknown_fields=True):
    elements: list[_Section | _Quote | _Code | _List]
    block_id: str = ""

    def lines(self) -> list[str]:
        return [element.markup() for element in self.elements]


def link(url: str, text: str) -> str:
    if not url:
        return text
    return f"<{url}|{text}>" if text else f"<{url}>"
