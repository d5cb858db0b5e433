"""The one way in which CSV is cut into rows."""

import csv
from _csv import Reader
from io import StringIO

from worldsim import limits


def csv_rows(text: str, delimiter: str, skip_spaces: bool = False) -> Reader:
    # The library's ceiling on a field is less than a long note. It is one for the whole process,
    # so a reader that left it alone would answer differently after one that raised it.
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    lines = StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=skip_spaces)
