"""Google Drive v3, onto the drive service."""

from worldsim.adapters.vendors.google.drive import comments, files, permissions, revisions
from worldsim.adapters.vendors.google.drive.resources import api

__all__ = ["api", "comments", "files", "permissions", "revisions"]
