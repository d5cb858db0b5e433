"""Forecasts that are revised each morning, and warnings that reach whoever follows a place."""

from worldsim.services.weather import forecasts, warnings
from worldsim.services.weather.records import service

__all__ = ["forecasts", "service", "warnings"]
