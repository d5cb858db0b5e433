"""The words of a message's layout blocks. Chat keeps no layout, and has nothing to click."""

from typing import Literal

import msgspec

from worldsim.adapters.vendors.slack.names import SlackError


class _Words(msgspec.Struct, forbid_unknown_fields=True):
    type: Literal["plain_text", "mrkdwn"]
    text: str
    emoji: bool = False
    verbatim: bool = False


class _Block(msgspec.Struct, forbid_unknown_fields=True):
    type: Literal["section", "header", "context", "divider", "markdown"]
    block_id: str = ""
    text: _Words | str | None = None
    fields: tuple[_Words, ...] = ()
    elements: tuple[_Words, ...] = ()


def words_of(blocks: str) -> str:
    try:
        parsed = msgspec.json.decode(blocks, type=list[_Block])
    except msgspec.ValidationError as error:
        raise SlackError("invalid_blocks", f"only blocks of text are supported: {error}") from None
    except msgspec.DecodeError as error:
        raise SlackError("invalid_blocks_format", str(error)) from None
    parts = (part for block in parsed for part in (block.text, *block.fields, *block.elements))
    return "\n".join(part if isinstance(part, str) else part.text for part in parts if part)
