"""Calendar v3."""

from worldsim.adapters.vendors.google.calendar import calendars, events, listing, settings
from worldsim.adapters.vendors.google.calendar.common import api

__all__ = ["api", "calendars", "events", "listing", "settings"]
