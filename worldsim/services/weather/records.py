"""Places, their forecasts and warnings, and what each follower has been told."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from worldsim import Index, Person, Record, Service, Time
from worldsim.actions.fields import Title

service = Service("weather", description="Daily forecasts and weather warnings, by place.")

Sky = Literal["sunny", "cloudy", "fog", "rain", "snow", "storm"]
Level = Literal["yellow", "orange", "red"]
Celsius = Annotated[int, Field(ge=-90, le=60)]
Mean = Annotated[int, Field(ge=-50, le=40)]
Percent = Annotated[int, Field(ge=0, le=100)]
Speed = Annotated[int, Field(ge=0, le=400)]

WET = ("rain", "snow", "storm")


@service.collection("places", search=("name", "country"), quiet=True)
class Place(Record, frozen=True, kw_only=True):
    name: Title
    country: str = ""
    january: Mean = 2
    july: Mean = 19
    wet_percent: Percent = 35
    pattern: Annotated[int, Field(ge=0, le=10**9)] | None = None  # Keys its run of weather.
    next_issue: Time | None = None


@service.collection(
    "forecasts", within=("place", Place), indexes={"day": Index(("place",), "day")}, quiet=True
)
class Forecast(Record, frozen=True, kw_only=True):
    place: str
    day: Time
    sky: Sky
    high: Celsius
    low: Celsius
    rain_percent: Percent
    wind_kmh: Speed
    issued: Time
    fixed: bool = False  # The scenario said so, and no morning revises it.


@service.collection("warnings", quiet=True, indexes={"status": Index(("place", "status"), "start")})
class WeatherWarning(Record, frozen=True, kw_only=True):
    place: str
    hazard: Title
    level: Level = "yellow"
    start: Time
    end: Time
    advice: str = ""
    status: Literal["active", "lifted", "expired"] = "active"


@service.collection(
    "follows", visible_to=("owner",), indexes={"place": Index(("place",))}, quiet=True
)
class Follow(Record, frozen=True, kw_only=True):
    owner: Person
    place: str
    text_from: Level | Literal["never"] = "orange"


@service.collection(
    "alerts", visible_to=("owner",), write_once=True, notice=lambda it, op: f"Weather: {it.text}"
)
class Alert(Record, frozen=True, kw_only=True):
    owner: Person
    place: str
    text: str
    time: Time


def forecast_id(place: str, day: date) -> str:
    return f"{place}:{day}"
