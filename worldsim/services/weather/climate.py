"""The weather that a place gets, and what is foreseen of it: from its pattern and the day alone."""

from datetime import date, timedelta
from random import Random
from typing import TypedDict

from worldsim.services.weather.records import Place, Sky

_COLDEST_DAY = 15
_HALF_YEAR = 183
_SPELL_DAYS = 3
_SPELL_DEGREES = 9
# How far off a forecast can be, for each day that it looks ahead.
_DEGREES_OFF = 0.6
_WETNESS_OFF = 5
_STORM_SHARE = 0.04
_FOG_FROM = 96


class Outlook(TypedDict):
    sky: Sky
    high: int
    low: int
    rain_percent: int
    wind_kmh: int


def outlook(place: Place, day: date, days_ahead: int) -> Outlook:
    """With no days ahead, this is the weather itself."""
    mean = _usual(place, day) + _spell(place, day)
    mean += days_ahead * _DEGREES_OFF * _swing(place, day, "warmth missed")
    dryness = 100 * _draw(place, day, "dryness")
    dryness += days_ahead * _WETNESS_OFF * _swing(place, day, "dryness missed")
    dryness = min(max(dryness, 0), 99)
    sky = _sky(place, dryness, mean)
    spread = 5 if sky == "sunny" else 3
    chance = 50 + (place.wet_percent - dryness) * 5 / (2 + days_ahead)
    return Outlook(
        sky=sky,
        high=round(mean + spread),
        low=round(mean - spread),
        rain_percent=min(max(5 * round(chance / 5), 0), 100) if place.wet_percent else 0,
        wind_kmh=round(30 * _draw(place, day, "wind")) + (60 if sky == "storm" else 5),
    )


def _sky(place: Place, dryness: float, mean: float) -> Sky:
    if dryness < place.wet_percent * _STORM_SHARE:
        return "storm"
    if dryness < place.wet_percent:
        return "snow" if mean < 0 else "rain"
    if dryness < place.wet_percent * 1.8:
        return "cloudy"
    return "fog" if dryness >= _FOG_FROM and mean < 10 else "sunny"


def _usual(place: Place, day: date) -> float:
    """A smooth curve without a cosine, whose last digits differ between machines."""
    since_january = (day.timetuple().tm_yday - _COLDEST_DAY) % (2 * _HALF_YEAR)
    summer = 1 - abs(since_january - _HALF_YEAR) / _HALF_YEAR
    return place.january + (place.july - place.january) * summer * summer * (3 - 2 * summer)


def _spell(place: Place, day: date) -> float:
    """Neighbouring days share draws, so that warmth and cold last a while."""
    swings = (_swing(place, day - timedelta(back), "warmth") for back in range(_SPELL_DAYS))
    return _SPELL_DEGREES * sum(round(100 * swing) for swing in swings) / (100 * _SPELL_DAYS)


def _swing(place: Place, day: date, what: str) -> float:
    return 2 * _draw(place, day, what) - 1


def _draw(place: Place, day: date, what: str) -> float:
    return Random(f"{place.pattern}/{day}/{what}").random()
