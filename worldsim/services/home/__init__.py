"""A smart home: devices, the scenes that set several at once, and automations that run them."""

from worldsim.services.home import devices, scenes
from worldsim.services.home.records import service

__all__ = ["devices", "scenes", "service"]
