"""The keys of an entry of `records` that names a file or a folder."""

from typing import Any, Literal

from worldsim.scenario.model_base import Model, OneOrMore, key

Format = Literal["csv", "json", "jsonl", "mbox", "eml", "ics", "vcf"]


class Import(Model):
    """Starting rows from a file that a program exported."""

    file: str | None = key("The file, relative to the scenario")
    folder: str | None = key("A folder of such files, or of any files for the drive")
    format: Format | None = key("By default, what the file's name ends in")
    encoding: str | None = key("The text's encoding, as in cp1252; by default UTF-8")
    owner: str | None = key("Whose data it is; by default the persona's")
    aliases: OneOrMore[str] | None = key("Addresses in the file that stand for the owner")
    timezone: str | None = key("The zone of times that name none; by default the scenario's")
    columns: dict[str, str] = key("The field that a column holds; -amount changes the sign", {})
    ignore: OneOrMore[str] = key("Columns to leave out; * is all that are no field", [])
    date_format: str | None = key("As in DD/MM/YYYY; or excel, unix or unix_ms")
    decimal: Literal[".", ","] | None = key("The decimal mark")
    list_key: str | None = key("The key under which a JSON file has its records")
    values: dict[str, dict[str, Any]] = key("By field, what the file's words stand for", {})
    with_: dict[str, Any] = key("Fields for each row that lacks them", {}, alias="with")
    skip: OneOrMore[int | str] = key("Lines, or later, cancelled, tasks or unreadable", [])
