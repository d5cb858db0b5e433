"""Warnings, and the alerts that they and changed forecasts bring to a place's followers."""

from datetime import datetime
from typing import Any, Literal, get_args

from worldsim import Context, Limit, Operations, Refusal, page
from worldsim.services._days import later, time_in_words
from worldsim.services._letters import text_from
from worldsim.services.weather.records import (
    Alert,
    Follow,
    Forecast,
    Level,
    Place,
    WeatherWarning,
    service,
)

_SENDER = "Weather"
_LEVELS = (*get_args(Level), "never")
# For each hazard: the forecast's field, its sign, and where yellow, orange and red begin.
_THRESHOLDS = {
    "wind": ("wind_kmh", 1, (60, 80, 110)),
    "heat": ("high", 1, (32, 36, 40)),
    "frost": ("low", -1, (10, 15, 25)),
}


def alert(ctx: Context, place: Place, text: str, level: Level | None = None) -> None:
    text = f"{place.name}: {text}"
    for follow in list(ctx.scan(Follow, "place", place.id, anyones=True)):
        owner = follow.owner
        ctx.create(Alert(id=ctx.new_id(), owner=owner, place=place.id, text=text, time=ctx.now))
        if level is not None and _LEVELS.index(level) >= _LEVELS.index(follow.text_from):
            text_from(ctx, _SENDER, owner, text)


def _spread(ctx: Context, warning: WeatherWarning) -> None:
    span = f"from {time_in_words(ctx, warning.start)} to {time_in_words(ctx, warning.end)}"
    text = f"{warning.level} warning of {warning.hazard} {span}. {warning.advice}".strip()
    alert(ctx, ctx.get(Place, warning.place, "place"), text, warning.level)


def _lift(ctx: Context, warning: WeatherWarning) -> WeatherWarning:
    text = f"the {warning.level} warning of {warning.hazard} is lifted."
    alert(ctx, ctx.get(Place, warning.place), text, warning.level)
    return ctx.update(warning, status="lifted")


def warn_of(ctx: Context, forecast: Forecast) -> None:
    """Issue, change or lift the warnings that a day's forecast calls for."""
    for hazard, (field, sign, thresholds) in _THRESHOLDS.items():
        passed = sum(sign * getattr(forecast, field) >= each for each in thresholds)
        id = f"{forecast.id}:{hazard}"
        held = ctx.find(WeatherWarning, id)
        if not passed:
            if held is not None and held.status == "active":
                _lift(ctx, held)
            continue
        level = get_args(Level)[passed - 1]
        if held is None:
            start, end = forecast.day, later(ctx, forecast.day, days=1)
            warning = WeatherWarning(
                id=id, place=forecast.place, hazard=hazard, level=level, start=start, end=end
            )
            _spread(ctx, ctx.create(warning))
        elif (held.level, held.status) != (level, "active"):
            _spread(ctx, ctx.update(held, level=level, status="active"))


def _check_span(ctx: Context, warning: WeatherWarning) -> None:
    ctx.get(Place, warning.place, "place")
    if warning.end <= warning.start:
        raise Refusal("invalid", "a warning must end after it starts", "end")


def _issued(ctx: Context, warning: WeatherWarning) -> None:
    _check_span(ctx, warning)
    if warning.end <= ctx.now:
        raise Refusal("invalid", "that time has passed", "end")
    _spread(ctx, warning)


warnings = Operations(service, WeatherWarning, "warning")
warnings.create(
    "The weather office warns of a hazard, and alerts the place's followers.",
    *("place", "hazard", "level", "start", "end", "advice"),
    verb="issue",
    then=_issued,
    who="people",
)
warnings.move(
    "The weather office lifts a warning early, and alerts the place's followers.",
    "lift",
    source=("active",),
    to="lifted",
    then=lambda ctx, before, warning: _lift(ctx, warning),
    who="people",
)
warnings.seed(stamp=("start",), then=_check_span)


@service.read()
def list_warnings(
    ctx: Context,
    place: str,
    status: Literal["active", "lifted", "expired"] = "active",
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List a place's warnings, earliest first. An active one may be yet to start."""
    key = (ctx.get(Place, place, "place").id, status)
    return page(ctx.scan(WeatherWarning, "status", key, after=cursor), limit)


def _ending(warning: WeatherWarning) -> datetime | None:
    return warning.end if warning.status == "active" else None


@service.timer(WeatherWarning, when=_ending)
def expire(ctx: Context, warning: WeatherWarning) -> None:
    """A warning runs out, without an alert."""
    ctx.update(warning, status="expired")


def follow_of(ctx: Context, place: str) -> Follow | None:
    return next(ctx.scan(Follow, "place", place), None)


@service.write()
def follow_place(
    ctx: Context, place: str, text_from: Level | Literal["never"] = "orange"
) -> Follow:
    """Get a place's alerts, and a text for warnings of the level `text_from` and above."""
    if follow := follow_of(ctx, ctx.get(Place, place, "place").id):
        return ctx.update(follow, text_from=text_from)
    return ctx.create(Follow(id=ctx.new_id(), owner=ctx.person, place=place, text_from=text_from))


@service.write()
def unfollow_place(ctx: Context, place: str) -> dict[str, str]:
    """Get no more alerts for a place."""
    follow = follow_of(ctx, place)
    if follow is None:
        raise Refusal("not_found", "you do not follow that place", "place")
    ctx.delete(follow)
    return {"unfollowed": place}


follows = Operations(service, Follow, "follow")
follows.list("List the places that you follow.")
follows.seed(caller=("owner",))

alerts = Operations(service, Alert, "alert")
alerts.list("List your weather alerts, newest first.", "place", order="time", newest_first=True)
alerts.seed(caller=("owner",), stamp=("time",))
