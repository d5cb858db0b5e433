"""Sheets v4."""

from worldsim.adapters.vendors.google.sheets import spreadsheets, values
from worldsim.adapters.vendors.google.sheets.common import api

__all__ = ["api", "spreadsheets", "values"]
