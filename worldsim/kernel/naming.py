"""What a record of any service is called."""

from collections.abc import Mapping
from typing import Any

# The activity log's answers are hashed, and use these: changing them changes its version.
TITLE_FIELDS = ("title", "subject", "name")
NAMING_FIELDS = (*TITLE_FIELDS, "path", "text", "label", "topic", "summary", "contents", "merchant")


def name_of(record: Mapping[str, Any], fields: tuple[str, ...] = NAMING_FIELDS) -> str:
    """Empty if the record has no title, or anything like one."""
    return str(next(filter(None, map(record.get, fields)), ""))
