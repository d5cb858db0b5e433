"""Rich text, which the wiki keeps as plain text with marks."""

from itertools import pairwise
from typing import Any, Literal

from worldsim.adapters.vendors.notion.bodies import Json, invalid, shaped, typed, variant
from worldsim.adapters.vendors.notion.directory import Directory, url_of, uuid_of

_RUN_CHARACTERS = 2000
_STYLES = ("bold", "italic", "strikethrough", "underline", "code")
_HUES = ("gray", "brown", "orange", "yellow", "green", "blue", "purple", "pink", "red", "default")
Hue: Any = Literal[_HUES]
Color: Any = Literal[(*_HUES, *(f"{hue}_background" for hue in _HUES))]


def read_text(
    runs: Any, where: str, directory: Directory, field: str = ""
) -> tuple[str, list[Json]]:
    text, marks = "", []
    for number, run in enumerate(typed(runs, list, where)):
        words, styles = _read_run(run, f"{where}[{number}]", directory)
        span = {"start": len(text), "end": len(text) + len(words)}
        marks += [span | style | ({"field": field} if field else {}) for style in styles]
        text += words
    return text, marks


def _read_run(run: Any, where: str, directory: Directory) -> tuple[str, list[Json]]:
    kind, content = variant(run, where, ("text", "mention"), ("annotations", "plain_text", "href"))
    kinds = dict.fromkeys(_STYLES, bool)
    annotations = shaped(run.get("annotations", {}), f"{where}.annotations", color=Color, **kinds)
    styles: list[Json] = [{"style": style} for style in _STYLES if annotations.get(style)]
    if annotations.get("color", "default") != "default":
        styles.append({"style": "color", "value": annotations["color"]})
    where = f"{where}.{kind}"
    if kind == "mention":
        kind, target = variant(content, where, ("user", "page"))
        id = typed(target, Json, f"{where}.{kind}").get("id")
        if kind == "user":
            person = directory.person(id)
            return f"@{person.name}", [*styles, {"style": "person", "value": person.email}]
        page = directory.record(id)
        return directory.title(page), [*styles, {"style": "page", "value": page}]
    shaped(content, where, "content", content=str, link=Json | None)
    if len(content["content"]) > _RUN_CHARACTERS:
        raise invalid(f"{where}.content.length", f"should be at most {_RUN_CHARACTERS}")
    if content.get("link") is not None:
        link = shaped(content["link"], f"{where}.link", "url", url=str, type=Literal["url"])
        styles.append({"style": "link", "value": link["url"]})
    return content["content"], styles


def written_text(text: str, marks: list[Json], directory: Directory, field: str = "") -> list[Json]:
    own = [mark for mark in marks if mark.get("field", "") == field]
    edges = {mark[edge] for mark in own for edge in ("start", "end") if 0 < mark[edge] < len(text)}
    runs = []
    for start, end in pairwise(sorted({*range(0, len(text), _RUN_CHARACTERS), len(text), *edges})):
        over = (mark for mark in own if mark["start"] <= start < mark["end"])
        styles = {mark["style"]: mark.get("value", "") for mark in over}
        runs.append(_written_run(text[start:end], styles, directory))
    return runs


def _written_run(words: str, styles: dict[str, str], directory: Directory) -> Json:
    href = styles.get("link")
    content: Json
    if "person" in styles:
        kind, content = "mention", {"type": "user", "user": directory.user(styles["person"])}
    elif "page" in styles:
        kind, content = "mention", {"type": "page", "page": {"id": uuid_of(styles["page"])}}
        href = url_of(styles["page"])
    else:
        kind, content = "text", {"content": words, "link": {"url": href} if href else None}
    flags = {style: style in styles for style in _STYLES}
    annotations = flags | {"color": styles.get("color", "default")}
    return {
        "type": kind,
        kind: content,
        "annotations": annotations,
        "plain_text": words,
        "href": href,
    }


def read_icon(icon: Any, where: str) -> str:
    if icon is None:
        return ""
    kind, content = variant(icon, where, ("emoji", "external"))
    if kind == "external":
        content = shaped(content, f"{where}.external", "url", url=str)["url"]
    text: str = typed(content, str, f"{where}.{kind}")
    return text


def written_icon(icon: str) -> Json | None:
    if "/" in icon:
        return {"type": "external", "external": {"url": icon}}
    return {"type": "emoji", "emoji": icon} if icon else None
