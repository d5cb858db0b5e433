"""The keys of an entry of `files`."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from worldsim.scenario.model_base import Model, TimeText, key


class FileEntry(Model):
    """A file, a link or a folder on a device."""

    text: str | None = key("The file's text, taken as it stands")
    file: str | None = key("A file to copy, relative to the scenario")
    folder: str | None = key("A folder to copy with all its files, relative to the scenario")
    link: str | None = key("The path that a symbolic link points to")
    mode: str | None = key("Permissions, as in 755")
    modified: TimeText | None = key("When it was last changed; by default before the start")


def _as_entry(value: Any) -> Any:
    if value is None:
        return {}
    return value if isinstance(value, (dict, FileEntry)) else {"text": value}


TextOrEntry = Annotated[
    FileEntry, BeforeValidator(_as_entry, json_schema_input_type=FileEntry | str | None)
]
