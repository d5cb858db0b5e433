"""Docs: drive files of styled text, with lists and tables."""

from worldsim.services.docs import actions
from worldsim.services.docs.records import service

__all__ = ["actions", "service"]
