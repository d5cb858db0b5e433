"""Spreadsheets: tabs, A1 ranges and formulas. Each is a file of the drive."""

from worldsim.services.sheets import actions, batches, files
from worldsim.services.sheets.records import service

__all__ = ["actions", "batches", "files", "service"]
