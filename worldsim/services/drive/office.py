"""The zip archive of a Word or Excel file: checked on the way in, and constant on the way out."""

import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from worldsim import Refusal, limits

DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Parts = dict[str, bytes]
Inspector = Callable[[str, dict[str, str]], None]  # Gets each element's name and attributes.

_UNIX = 3
_TOO_LARGE = f"it unpacks to more than {limits.FILE_BYTES // 2**20} MiB"


def unusable(reason: str) -> Refusal:
    return Refusal("invalid", f"the file cannot be converted: {reason}", "content")


def packed(parts: Parts) -> bytes:
    """With no time in it, and not compressed, since builds of zlib differ in their bytes."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, part in parts.items():
            member = ZipInfo(name)
            member.create_system = _UNIX
            archive.writestr(member, part)
    return content.getvalue()


def parts_of(content: bytes) -> Parts:
    try:
        with ZipFile(BytesIO(content)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > limits.FILE_BYTES:
                raise unusable(_TOO_LARGE)
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
                raise BadZipFile
            # Reading no more than the stated size stops an archive that understates it.
            return {each.filename: archive.open(each).read(each.file_size) for each in members}
    except (BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise unusable("it is damaged, has a password, or is no .docx or .xlsx") from None


def checked(content: bytes, inspect: Inspector = lambda name, attributes: None) -> BytesIO:
    """The archive, if a library can load all of it in bounded time and memory."""
    parts, count = parts_of(content), 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > limits.OFFICE_ELEMENTS:
            raise unusable(f"it has more than {limits.OFFICE_ELEMENTS:,} XML elements")
        inspect(name.rpartition(":")[2], attributes)

    def refuse_entity(*_: object) -> None:
        raise unusable("it declares XML entities")

    for part in parts.values():
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EntityDeclHandler = start, refuse_entity
        with suppress(expat.ExpatError):  # A picture, or a fault for the library to find.
            parser.Parse(part, True)
    return BytesIO(packed(parts))


@contextmanager
def reading(what: str) -> Iterator[None]:
    """The libraries have no one error for a broken file, and warn of what they leave out."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refusal:
        raise
    except Exception:
        raise unusable(f"it is damaged, or is no {what}") from None
