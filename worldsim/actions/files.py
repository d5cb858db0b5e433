"""Files in calls and answers. The log holds their bytes once, and callers still get them."""

import base64
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict

from worldsim.actions.context import Context
from worldsim.actions.fields import StoredFile
from worldsim.kernel.schema import Shape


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


def handing_over(args: dict[str, Any], shape: Shape, files: Mapping[str, bytes]) -> dict[str, Any]:
    """The arguments, with the bytes in place of each blob that is among the caller's `files`."""

    def filled(value: Any, path: str) -> Any:
        if isinstance(value, list):
            return [filled(item, path) for item in value]
        if not isinstance(value, dict):
            return value
        blob = value.get("blob")
        if f"{path}.blob" in shape and isinstance(blob, str) and blob in files:
            described = {key: item for key, item in value.items() if key != "blob"}
            return described | {"base64": base64.b64encode(files[blob]).decode()}
        return {key: filled(item, f"{path}.{key}") for key, item in value.items()}

    return {name: filled(value, name) for name, value in args.items()} if files else args
