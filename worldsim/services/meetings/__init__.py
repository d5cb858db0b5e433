"""Video meetings: planned on the calendar, held, and then recorded and transcribed."""

from worldsim.services.meetings import holding, planning
from worldsim.services.meetings.records import service

__all__ = ["holding", "planning", "service"]
