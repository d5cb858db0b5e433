"""An answer that is a picture goes to a model as a picture, and not as base64 text."""

import base64
import re
from dataclasses import dataclass
from typing import Any

_LARGEST_IMAGE = 5 * 2**20  # As base64. Providers turn away anything larger.
_IMAGE_SIGNATURES = {
    "image/png": rb"\x89PNG",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8",
    "image/webp": rb"RIFF....WEBP",
}


@dataclass(frozen=True)
class Image:
    type: str
    base64: str

    @classmethod
    def at(cls, url: str) -> "Image":
        """From a data URL."""
        declared, _, content = url.removeprefix("data:").partition(";base64,")
        return _image_in({"base64": content}) or cls(declared, content)

    @property
    def url(self) -> str:
        return f"data:{self.type};base64,{self.base64}"


def without_image(result: Any) -> tuple[Any, Image | None]:
    image = _image_in(result)
    if image is not None:
        result = {key: value for key, value in result.items() if key != "base64"}
    return result, image


def _image_in(result: Any) -> Image | None:
    """Judged by its bytes, since a file's name or declared type can be wrong."""
    content = result.get("base64") if isinstance(result, dict) else None
    if not isinstance(content, str) or len(content) > _LARGEST_IMAGE:
        return None
    try:
        opening = base64.b64decode(content[:16])
    except ValueError:
        return None
    for media_type, signature in _IMAGE_SIGNATURES.items():
        if re.match(signature, opening, re.DOTALL):
            return Image(media_type, content)
    return None
