"""Answers that are a file. The log holds its bytes once, and the caller still gets them."""

import base64
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict

from worldsim.actions.context import Context
from worldsim.actions.fields import StoredFile


def file_answer(ctx: Context, file: StoredFile) -> dict[str, Any]:
    """With `text` if it is UTF-8 text, and otherwise with `base64`, for `with_bytes` to fill in."""
    content = ctx.read_file(file)
    if b"\0" not in content:
        with suppress(UnicodeDecodeError):
            return asdict(file) | {"text": content.decode()}
    return asdict(file) | {"base64": None}


def with_bytes(result: Any, read_blob: Callable[[str], bytes]) -> Any:
    """An answer as its caller gets it."""
    if isinstance(result, dict) and "blob" in result and result.get("base64", "") is None:
        return result | {"base64": base64.b64encode(read_blob(result["blob"])).decode()}
    return result
