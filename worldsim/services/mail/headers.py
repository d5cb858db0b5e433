"""What a mail program adds to a message: its Message-ID, other headers, and HTML."""

import re
from html.parser import HTMLParser
from typing import Annotated
from urllib.parse import quote, unquote

from pydantic import AfterValidator

# These follow from a message's own fields, or from how it is written out.
OWN_HEADERS = re.compile(
    r"from|to|cc|bcc|subject|date|message-id|mime-version|content-(?!language).*", re.IGNORECASE
)
MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")

_HEADER = re.compile(r"([!-9;-~]{1,76}):[^\r\n\0]*")
_OWN_DOMAIN = "@mail.worldsim.invalid>"
_UNSHOWN = {"head", "script", "style", "title"}
_BLOCKS = {"blockquote", "div", "hr", "li", "p", "pre", "tr", *(f"h{n}" for n in range(1, 7))}


def _check_header(line: str) -> str:
    match = _HEADER.fullmatch(line)
    if match is None:
        raise ValueError("expected one line, such as 'Reply-To: ivo@harbour.example'")
    if OWN_HEADERS.fullmatch(match[1]):
        raise ValueError(f"the header {match[1]} follows from the message's other fields")
    return line


def _check_message_id(text: str) -> str:
    if text and not MESSAGE_ID.fullmatch(text):
        raise ValueError("expected a Message-ID, such as <1234@harbour.example>")
    return text


Header = Annotated[str, AfterValidator(_check_header)]
MessageId = Annotated[str, AfterValidator(_check_message_id)]


def default_message_id(id: str) -> str:
    return f"<{quote(id, safe='')}{_OWN_DOMAIN}"


def id_within(message_id: str) -> str | None:
    """The record's id, if this is a `default_message_id`."""
    is_default = message_id.endswith(_OWN_DOMAIN)
    return unquote(message_id[1 : -len(_OWN_DOMAIN)]) if is_default else None


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines = [""]
        self._unshown: str | None = None

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNSHOWN or tag == "body":
            self._unshown = None if tag == "body" else self._unshown or tag
        elif tag == "br" or (tag in _BLOCKS and self.lines[-1].strip()):
            self.lines.append("")
        elif tag in ("td", "th"):
            self.lines[-1] += " "

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unshown:
            self._unshown = None
        elif tag in _BLOCKS and self.lines[-1].strip():
            self.lines.append("")

    def handle_data(self, data: str) -> None:
        if self._unshown is None:
            self.lines[-1] += data


def text_of(html: str) -> str:
    """The words that a reader of the HTML sees."""
    words = _Words()
    # Python's parser raises on a marked section that it does not know, and on a huge number.
    words.feed(re.sub("&#[0-9]{100,}", "&#0", html.replace("<![", "<!")))
    words.close()
    return "\n".join(" ".join(line.split()) for line in words.lines).strip()
