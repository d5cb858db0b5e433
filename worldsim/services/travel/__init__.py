"""Flights and trains, and tickets for them."""

from worldsim.services.travel import journeys, tickets, underway
from worldsim.services.travel.records import service

__all__ = ["journeys", "service", "tickets", "underway"]
