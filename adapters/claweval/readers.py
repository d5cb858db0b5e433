"""The services `ocr` and `documents`. What they would find is put on the laptop beforehand."""

import json
import posixpath
from io import BytesIO
from pathlib import Path

from worldsim import Context, Refusal, limits
from worldsim.adapters.claweval.task import Folder
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import NUMBER, Custom, Exchange, Route, refusal_with
from worldsim.errors import BadInput
from worldsim.extras import require
from worldsim.scenario.source import read_limited

_READ = "laptop.read_file"
_SCAN = "extracted/scan.txt"


def files_for(folder: Folder) -> dict[str, bytes]:
    files = {_pages_of(name): _extracted(path) for name, path in folder.documents().items()}
    if paths := folder.scans():
        texts = [_text(path) for path in paths]
        server = folder.task.server("ocr")
        if server and server.env.get("OCR_FILENAMES"):
            headings = (f"--- Document {n}: {path.name} ---" for n, path in enumerate(paths, 1))
            texts = list(map("\n".join, zip(headings, texts, strict=True)))
        files[_SCAN] = "\n\n".join(texts).encode()
    return files


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _pages_of(name: str) -> str:
    return f"extracted/{name}.json"


def _extracted(path: Path) -> bytes:
    require("claweval", "pypdf")
    from pypdf import PdfReader
    from pypdf.errors import PyPdfError

    try:
        pages = PdfReader(BytesIO(read_limited(path, limits.FILE_BYTES))).pages
        texts = [page.extract_text().encode(errors="replace").decode() for page in pages]
    except PyPdfError as error:
        raise BadInput(f"{path}: it cannot be read as a PDF: {error}") from None
    return json.dumps(texts, ensure_ascii=False).encode()


def _recognize(ctx: Context, request: Values) -> Values:
    """Whichever image is named."""
    return {"text": ctx.relay(_READ, path=_SCAN)["text"], "confidence": 0.95, "language": "mixed"}


def _extract(ctx: Context, request: Values) -> Values:
    path = posixpath.normpath(request["path"])
    try:
        pages = json.loads(ctx.relay(_READ, path=_pages_of(path))["text"])
    except Refusal:
        body = {"detail": f"File not found: {request['path']}"}
        raise refusal_with(404, body, "not_found") from None
    taken = min(request["max_pages"] or len(pages), len(pages))
    text = "\n\n".join(pages[:taken]).strip()
    return {"path": path, "page_count": len(pages), "pages_returned": taken, "text": text}


def _without_reply(call: Exchange) -> Values:
    return {name: value for name, value in call._asdict().items() if name != "response_body"}


def _without_text(call: Exchange) -> Values:
    reply = dict(call.response_body)
    reply["text_length"] = len(reply.pop("text"))
    return call._replace(response_body=reply)._asdict()


ROUTES: dict[str, Route] = {
    "/ocr/extract": Custom(
        action=_READ, takes={"image_path": (str, "")}, function=_recognize, noted=_without_reply
    ),
    "/documents/extract_text": Custom(
        action=_READ,
        takes={"path": str, "max_pages": NUMBER},
        function=_extract,
        noted=_without_text,
    ),
}
