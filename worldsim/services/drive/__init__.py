"""Files and folders, with sharing, revisions, trash, stars and comments."""

from worldsim.services.drive import comments, editing, reading, revisions, sharing
from worldsim.services.drive.records import service

__all__ = ["comments", "editing", "reading", "revisions", "service", "sharing"]
