"""A week of forecasts for each place, revised every morning and whenever a scenario says so."""

from datetime import date, timedelta
from math import inf
from typing import Any

from msgspec.structs import asdict, replace

from worldsim import Context, Limit, Operations, Refusal, Time, page
from worldsim.actions.service import given
from worldsim.services._clocks import next_time_of_day
from worldsim.services._days import day_in_words, on_day
from worldsim.services.weather.climate import outlook
from worldsim.services.weather.records import (
    WET,
    Celsius,
    Forecast,
    Percent,
    Place,
    Sky,
    Speed,
    forecast_id,
    service,
)
from worldsim.services.weather.warnings import alert, warn_of

DAYS_AHEAD = 7
_MORNING = "06:00"
_NEAR_DAYS = 2  # Only today and tomorrow bring warnings and alerts.
_STORM_KMH = 75
_BREEZE_KMH = 15


def _foreseen(ctx: Context, place: Place, day: date) -> Forecast:
    days_ahead = min(max((day - ctx.now.date()).days, 0), DAYS_AHEAD)
    return Forecast(
        id=forecast_id(place.id, day),
        place=place.id,
        day=on_day(ctx, day),
        issued=ctx.now,
        **outlook(place, day, days_ahead),
    )


def _is_near(ctx: Context, forecast: Forecast) -> bool:
    return 0 <= (forecast.day.date() - ctx.now.date()).days < _NEAR_DAYS


def _store(ctx: Context, forecast: Forecast) -> Forecast:
    held = ctx.find(Forecast, forecast.id)
    if held is None:
        held = ctx.create(forecast)
    elif replace(forecast, issued=held.issued) != held:
        held = ctx.update(held, **asdict(forecast))
    if _is_near(ctx, held):
        warn_of(ctx, held)
    return held


def _publish(ctx: Context, place: Place, forecast: Forecast) -> Forecast:
    before = ctx.find(Forecast, forecast.id)
    if before and _is_near(ctx, forecast) and (before.sky in WET) != (forecast.sky in WET):
        day = day_in_words(ctx, forecast.day)
        alert(ctx, place, f"the forecast for {day} is now {forecast.sky}, not {before.sky}.")
    return _store(ctx, forecast)


@service.timer(Place, when=lambda place: place.next_issue)
def issue_forecasts(ctx: Context, place: Place) -> None:
    """At 06:00, the week ahead is forecast anew, but for the days that the scenario has fixed."""
    for ahead in range(DAYS_AHEAD):
        forecast = _foreseen(ctx, place, ctx.now.date() + timedelta(ahead))
        held = ctx.find(Forecast, forecast.id)
        _publish(ctx, place, held if held is not None and held.fixed else forecast)
    ctx.update(place, next_issue=next_time_of_day(ctx, [_MORNING]))


def _added(ctx: Context, place: Place) -> None:
    if place.pattern is None:
        place = ctx.update(place, pattern=int(ctx.random.random() * 10**9))
    issue_forecasts(ctx, place)


places = Operations(service, Place, "place", brief=("pattern",))
places.list("List the places that have forecasts.", "country")
places.search("Find places by name or country.")
places.create(
    "Start forecasts for a place. `january` and `july` are its mean temperatures.",
    *("name", "country", "january", "july", "wet_percent", "pattern"),
    verb="add",
    then=_added,
    who="people",
)
places.seed(then=_added)


@service.read()
def list_forecasts(
    ctx: Context,
    place: str,
    since: Time | None = None,
    limit: Limit = DAYS_AHEAD,
    cursor: str | None = None,
) -> dict[str, Any]:
    """A place's weather day by day, in °C, from today or the day `since`. It looks a week ahead."""
    key, today = ctx.get(Place, place, "place").id, ctx.now.date()
    first = on_day(ctx, ctx.local(since).date() if since else today)
    last = on_day(ctx, today + timedelta(DAYS_AHEAD - 1))
    return page(ctx.scan(Forecast, "day", key, low=first, high=last, after=cursor), limit)


def _fixed(ctx: Context, place: Place, day: date, said: dict[str, Any]) -> Forecast:
    """What the scenario leaves out of a forecast is made to suit what it says."""
    if said.get("low", -inf) > said.get("high", inf):
        raise Refusal("invalid", f"the low is above the high of {said['high']}", "low")
    before = ctx.find(Forecast, forecast_id(place.id, day)) or _foreseen(ctx, place, day)
    implied: dict[str, Any] = {}
    if said.get("sky", before.sky) != before.sky:
        implied["rain_percent"] = 90 if said["sky"] in WET else 5
        implied["wind_kmh"] = _STORM_KMH if said["sky"] == "storm" else _BREEZE_KMH
    if "high" in said:
        implied["low"] = said["high"] - (before.high - before.low)
    elif said.get("low", -inf) > before.high:
        implied["high"] = said["low"] + (before.high - before.low)
    return replace(before, issued=ctx.now, fixed=True, **implied | said)


@service.write(who="people")
def revise_forecast(
    ctx: Context,
    place: str,
    day: Time,
    sky: Sky | None = None,
    high: Celsius | None = None,
    low: Celsius | None = None,
    rain_percent: Percent | None = None,
    wind_kmh: Speed | None = None,
) -> Forecast:
    """The weather office changes a day's forecast, which then holds until it does so again."""
    found, chosen = ctx.get(Place, place, "place"), ctx.local(day).date()
    if chosen < ctx.now.date():
        raise Refusal("invalid", "that day has passed", "day")
    said = given(sky=sky, high=high, low=low, rain_percent=rain_percent, wind_kmh=wind_kmh)
    return _publish(ctx, found, _fixed(ctx, found, chosen, said))


@service.seed(Forecast)
def seed_forecast(
    ctx: Context,
    place: str,
    day: Time,
    sky: Sky | None = None,
    high: Celsius | None = None,
    low: Celsius | None = None,
    rain_percent: Percent | None = None,
    wind_kmh: Speed | None = None,
) -> Forecast:
    said = given(sky=sky, high=high, low=low, rain_percent=rain_percent, wind_kmh=wind_kmh)
    return _store(ctx, _fixed(ctx, ctx.get(Place, place, "place"), ctx.local(day).date(), said))
