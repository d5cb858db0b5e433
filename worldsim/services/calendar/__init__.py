"""Calendars: zones, all-day events, series with exceptions, invitations and free/busy."""

from worldsim.services.calendar import calendars, editing, invitations, putting, reading
from worldsim.services.calendar.records import service

__all__ = ["calendars", "editing", "invitations", "putting", "reading", "service"]
