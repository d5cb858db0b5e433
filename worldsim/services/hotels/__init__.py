"""Hotels, their rooms by the night, and stays that are paid at the end."""

from worldsim.services.hotels import rooms, stays
from worldsim.services.hotels.records import service

__all__ = ["rooms", "service", "stays"]
