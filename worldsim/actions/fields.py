"""Types for arguments and record fields that mean more than text: people, times and files."""

import base64
import binascii
from datetime import datetime
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import msgspec
from pydantic import AfterValidator, Field, PlainValidator, ValidationInfo, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema

from worldsim import limits
from worldsim.kernel.times import load_zone

if TYPE_CHECKING:
    from worldsim.actions.context import Context

Value = TypeVar("Value")

# Python's own table differs between hosts and versions, and the type is hashed.
_MEDIA_TYPES = {
    ".csv": "text/csv",
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".eml": "message/rfc822",
    ".gif": "image/gif",
    ".html": "text/html",
    ".ics": "text/calendar",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".json": "application/json",
    ".md": "text/markdown",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".pptx": "application/vnd.openxmlformats-officedocument.presentationml.presentation",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".vcf": "text/vcard",
    ".wav": "audio/wav",
    ".webp": "image/webp",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".zip": "application/zip",
}
_CONTENT_KEYS = ("text", "base64", "blob")
_FILE_FORMS = "a file is {name, text}, {name, base64}, or one that another call returned"


class StoredFile(msgspec.Struct, frozen=True):
    """A file's description. Its bytes are stored once, under their hash, `blob`."""

    name: str
    type: str
    size: int
    blob: str


def _context(info: ValidationInfo) -> "Context":
    assert info.context is not None
    context: Context = info.context
    return context


def read_person(value: Any, info: ValidationInfo) -> str:
    if not isinstance(value, str):
        raise ValueError("expected an email address")
    context = _context(info)
    return context.setting.address(value, context.actor)


def _read_number(value: Any, info: ValidationInfo) -> str:
    if not isinstance(value, (str, int)):
        raise ValueError("expected a phone number")
    return _context(info).setting.number(str(value))


def _read_sender(value: Any, info: ValidationInfo) -> str:
    if not isinstance(value, (str, int)):
        raise ValueError("expected a phone number, or a name of up to 11 characters")
    return _context(info).setting.sender(str(value))


def _read_time(value: Any, info: ValidationInfo) -> datetime:
    if not isinstance(value, str):
        raise ValueError("expected a time, such as 2026-03-02T09:00")
    zone_name = info.data.get("timezone") if info.data else None
    return _context(info).time(value, zone_name)


def _read_zone(name: str) -> str:
    load_zone(name)
    return name


def _not_blank(text: str) -> str:
    if text.isspace():
        raise ValueError("expected more than blank space")
    return text


def _read_file(value: Any, info: ValidationInfo) -> StoredFile:
    if (
        not isinstance(value, dict)
        or not set(value) <= {"name", "type", "size", *_CONTENT_KEYS}
        or sum(key in value for key in _CONTENT_KEYS) != 1
        or not value.get("name")
        or not all(isinstance(item, str) for key, item in value.items() if key != "size")
    ):
        raise ValueError(_FILE_FORMS)
    context = _context(info)
    if "blob" in value:
        content = context.find_blob(value["blob"])
        if content is None:
            raise ValueError("no file that you can see has this blob")
    elif "text" in value:
        content = value["text"].encode()
    else:
        try:
            content = base64.b64decode("".join(value["base64"].split()), validate=True)
        except binascii.Error:
            raise ValueError("base64 is not valid") from None
    if len(content) > limits.FILE_BYTES:
        raise ValueError(f"a file can hold at most {limits.FILE_BYTES // 2**20} MiB")
    return context.store_file(value["name"], content, value.get("type"))


def media_type(name: str) -> str:
    return _MEDIA_TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")


PERSON_MARK = PlainValidator(read_person)
TIME_MARK = PlainValidator(_read_time)
NUMBER_MARK = PlainValidator(_read_number)
SENDER_MARK = PlainValidator(_read_sender)

Person = Annotated[
    str, PERSON_MARK, WithJsonSchema({"type": "string", "description": "An email address"})
]
Phone = Annotated[
    str, NUMBER_MARK, WithJsonSchema({"type": "string", "description": "A phone number"})
]
Sender = Annotated[
    str,
    SENDER_MARK,
    WithJsonSchema({"type": "string", "description": "A phone number, or a company's short name"}),
]
Time = Annotated[
    datetime,
    TIME_MARK,
    WithJsonSchema({"type": "string", "description": "ISO 8601; local time if it has no offset"}),
]
File = Annotated[
    StoredFile,
    PlainValidator(_read_file),
    WithJsonSchema(
        {
            "type": "object",
            "description": "A name, and one of text, base64 or the blob of a file already seen",
            "properties": {
                "size": {"type": "integer"},
                **{key: {"type": "string"} for key in ("name", "type", *_CONTENT_KEYS)},
            },
            "required": ["name"],
        }
    ),
]
ZoneName = Annotated[str, AfterValidator(_read_zone)]
Limit = Annotated[int, Field(ge=1, le=limits.PAGE_ITEMS)]
Query = Annotated[str, Field(max_length=limits.QUERY_CHARACTERS)]
Title = Annotated[str, Field(min_length=1), AfterValidator(_not_blank)]
# An argument that doors and steps may give, and that a model's tools leave out.
Unlisted = Annotated[Value, SkipJsonSchema()]
