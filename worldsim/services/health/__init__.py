"""A person's measurements and workouts, appointments at clinics, and prescriptions."""

from worldsim.services.health import appointments, diary, prescriptions
from worldsim.services.health.records import service

__all__ = ["appointments", "diary", "prescriptions", "service"]
