"""The week's weather at a place, with its warnings."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import chain, islice

from worldsim import Context
from worldsim.services.phone import wording
from worldsim.services.phone.notifications import MOST_PER_APP
from worldsim.services.phone.registry import App, Notification
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, row, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import (
    QUERY,
    bar,
    disc,
    heading,
    icon_button,
    item,
    listing,
    page,
    search_box,
    searched,
    switch,
)
from worldsim.services.weather.forecasts import DAYS_AHEAD
from worldsim.services.weather.records import WET, Alert, Follow, Forecast, Place, WeatherWarning
from worldsim.services.weather.warnings import follow_of

app = App("weather", "org.worldsim.weather", "sun", "#1b8fa6", service="weather")

_LEVEL_COLORS = {"yellow": "#8a6d00", "orange": "#b85400", "red": theme.DANGER}
_SUN_COLOR = "#e09a12"


@app.notifies
def alerts(ctx: Context) -> Iterator[Notification]:
    recent = ctx.scan(Alert, "listed", ctx.person, low=ctx.now - timedelta(days=1), backwards=True)
    for alert in islice(recent, MOST_PER_APP):
        yield Notification(
            alert.time, "Weather alert", alert.text, alert, values={"id": alert.place}
        )


def _usual_place(ctx: Context) -> Place | None:
    follow = next(ctx.scan(Follow, "listed", ctx.person), None)
    followed = ctx.find(Place, follow.place) if follow else None
    return followed or next(ctx.everything(Place), None)


@app.page
def main(ui: Ui) -> Node:
    ctx = ui.ctx
    place = ui.record(Place) or _usual_place(ctx)
    if place is None:
        return page(heading("Weather"), listing([], "No places", "place"))
    today = ctx.now.date()
    first, last = wording.midnight(ctx, today), wording.midnight(ctx, today, DAYS_AHEAD - 1)
    forecasts = ctx.scan(Forecast, "day", place.id, low=first, high=last)
    warnings = ctx.scan(WeatherWarning, "status", (place.id, "active"))
    rows = chain((_warning(ctx, it) for it in warnings), (_day(ctx, it) for it in forecasts))
    return page(
        heading(place.name, icon_button("search", "Places", lambda: ui.go("places"))),
        _following(ui, place),
        listing(rows, "No forecast", "sun"),
        shows=[place],
    )


def _following(ui: Ui, place: Place) -> Node:
    is_followed = follow_of(ui.ctx, place.id) is not None

    def flip() -> None:
        ui.do("weather.unfollow_place" if is_followed else "weather.follow_place", place=place.id)
        ui.set(id=place.id)

    label = text("Alerts for this place", theme.LARGE, grow=1)
    return row(label, switch("Follow", is_followed, flip), pad=(theme.MARGIN, 16))


def _warning(ctx: Context, it: WeatherWarning) -> Node:
    title = f"{it.level.capitalize()} warning of {it.hazard}"
    span = f"{wording.day_and_clock(ctx, it.start)} – {wording.day_and_clock(ctx, it.end)}"
    card = column(
        text(title, theme.LARGE, _LEVEL_COLORS[it.level], bold=True, lines=None, id="warning"),
        text(span, color=theme.MUTED, id="span"),
        text(it.advice, lines=None, id="advice") if it.advice else None,
        shows=[it],
        fill=theme.CARD,
        radius=48,
        pad=(36, 28),
    )
    return column(card, pad=(theme.MARGIN, 12))


def _day(ctx: Context, it: Forecast) -> Node:
    if it.sky == "sunny":
        picture = disc("sun", _SUN_COLOR)
    else:
        picture = disc("rain", theme.ACCENT) if it.sky in WET else disc("cloud", theme.HINT)
    return item(
        wording.near_day(ctx, it.day.date()),
        f"{it.sky.capitalize()} · {it.rain_percent}% · {it.wind_kmh} km/h",
        lead=picture,
        end=text(f"{it.high}° / {it.low}°", 42, bold=True, id="temperature"),
        shows=[it],
    )


@app.page
def places(ui: Ui) -> Node:
    def entry(place: Place) -> Node:
        def choose() -> None:
            ui.back()
            ui.show(id=place.id)

        return item(place.name, place.country, shows=[place], on_tap=choose)

    found = searched(ui, Place) if ui[QUERY].strip() else ui.ctx.everything(Place)
    return page(
        bar(ui, "Places"),
        search_box(ui, "Search places"),
        listing(map(entry, found), "No places", "place"),
    )
