"""Calendars: zones, all-day events, series with exceptions, invitations and free/busy."""

from worldsim.services.calendar import editing, invitations, reading
from worldsim.services.calendar.records import service

__all__ = ["editing", "invitations", "reading", "service"]
