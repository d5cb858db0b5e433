"""Bringing a spreadsheet's formulas up to date."""

import re
import subprocess
import sys
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from zlib import crc32

import msgspec

from worldsim import Refusal, limits
from worldsim.extras import require
from worldsim.services.sheets.cells import Cell, Value, tidy
from worldsim.services.sheets.grid import Grid
from worldsim.services.sheets.references import after_rename

_CALCULATOR = Path(__file__).with_name("calculator.py")
_CLOCK = re.compile(r"\b(?:NOW|TODAY)\s*\(", re.IGNORECASE)
_Result = tuple[str, int, int, Value, str]


def follows_the_clock(formula: str) -> bool:
    return bool(_CLOCK.search(formula))


def recalculate(grids: list[Grid], now: datetime, seed: str) -> None:
    for grid in grids:
        grid.cells = {place: cell for place, cell in grid.cells.items() if not cell.is_spilled}
    if not any(cell.formula for grid in grids for cell in grid.cells.values()):
        return
    # The library would take such a title for a span of tabs, or for another file.
    aliases = {grid.title: f"_{grid.number}_" for grid in grids if re.search(r"[:\[]", grid.title)}
    by_title = {aliases.get(grid.title, grid.title): grid for grid in grids}
    cells = []
    for title, grid in by_title.items():
        for (row, column), cell in sorted(grid.cells.items()):
            formula = cell.formula
            for old, new in aliases.items():
                formula = after_rename(formula, old, new)
            value, pattern = "" if formula else cell.value, grid.pattern((row, column))
            cells.append((title, row + 1, column + 1, value, formula, pattern))
    request = {
        "tabs": list(by_title),
        "cells": cells,
        "now": now.replace(tzinfo=None).isoformat(),
        "seed": crc32(seed.encode()),
        "seconds": limits.CALCULATION_SECONDS,
        "bytes": limits.CALCULATION_BYTES,
    }
    for title, row, column, value, pattern in _calculated(msgspec.json.encode(request)):
        grid, place = by_title[title], (row - 1, column - 1)
        formula = grid.cells[place].formula if place in grid.cells else ""
        if formula or value != "":
            grid.grow(row, column)
            grid.cells[place] = Cell(tidy(value), formula, not formula, pattern)


@lru_cache(maxsize=4)
def _calculated(request: bytes) -> list[_Result]:
    require("sheets", "formualizer")
    command = [sys.executable, "-P", str(_CALCULATOR)]
    finished = subprocess.run(command, input=request, capture_output=True, check=False)
    if finished.returncode < 0:
        raise Refusal("invalid", "the formulas need too much memory or time", "values")
    if finished.returncode:
        reason = finished.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Refusal("invalid", f"the formulas cannot be calculated: {reason}", "values")
    return msgspec.json.decode(finished.stdout, type=list[_Result])
