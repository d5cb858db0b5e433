"""The persona's phone: its screen and apps, its files and its settings."""

from worldsim.services.phone import files, gestures, looking, settings
from worldsim.services.phone.records import service

__all__ = ["files", "gestures", "looking", "service", "settings"]
