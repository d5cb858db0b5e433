"""Ids for imported records, which follow from what a record is and not from where it stands."""

import json
from hashlib import blake2b
from typing import Any


def digest(*parts: Any, size: int = 10) -> str:
    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=size).hexdigest()
