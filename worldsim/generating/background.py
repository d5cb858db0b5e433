"""Generated life around a scenario that someone wrote."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

from worldsim.actions.arguments import as_list
from worldsim.errors import BadInput
from worldsim.generating.composing import Composition
from worldsim.generating.documents import source_of
from worldsim.generating.library import load_library
from worldsim.generating.life import Life
from worldsim.generating.personas import begin_life, read_persona
from worldsim.generating.recipes import Recipe
from worldsim.generating.things import Span
from worldsim.kernel.events import PERSONA
from worldsim.kernel.times import HOUR, Timeframe
from worldsim.scenario import model
from worldsim.scenario.including import joined
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source

_ADDED = ("people", "records", "timeline")


def with_background(plan: Plan, wanted: model.Background, place: str) -> Source:
    """`plan` is the scenario without it."""
    source, setting = plan.source, plan.setting
    if source.history is not None:
        raise BadInput(f"{place}: a scenario with a `history` has its life already")
    frame, me = setting.frame, setting.people[PERSONA]
    described = wanted.model_dump(include={"occupation", "language", "city"}, exclude_none=True)
    library = load_library()
    persona = read_persona(Source(described | {"name": me.name, "email": me.email}, place), library)
    if persona.language is None and persona.city is None:
        persona.language = "zh" if "\u4e00" <= me.name[0] <= "\u9fff" else "en"
    first = frame.local(frame.start).date() - timedelta(wanted.days_before)
    try:
        recipe = Recipe(
            seed=(setting.seed if wanted.seed is None else wanted.seed) % 2**63,
            days=(frame.local(frame.end).date() - first).days + 1,
            start=first,
            persona=persona,
            services=(*plan.services.by_name.keys() - plan.services.mounts, *wanted.services),
            noise=wanted.noise,
            storylines=wanted.storylines,
            timezone=setting.timezone,
            taken=(*setting.people, *(each.name for each in setting.people.values())),
        )
    except BadInput as error:
        raise BadInput(*(f"{place}: {problem}" for problem in error.problems)) from None
    life = begin_life(recipe, library)
    life.cast.me.fields["phone"] = me.number
    _keep_free(life, frame, source.document)
    composition = Composition(life, library, recipe)
    composition.compose()
    composition.steps = [told for told in composition.steps if told.time <= frame.end]
    _drop_rows_that_are_there(composition, source.document.get("records") or {})
    generated = source_of(composition)
    keys = (*_ADDED, "services", "devices")
    added = replace(generated, document={key: generated.document[key] for key in keys})
    whole = joined([source, added], source)
    steps = len(whole.document["timeline"])
    return replace(whole, background=range(steps - len(added.document["timeline"]), steps))


def _keep_free(life: Life, frame: Timeframe, document: dict[str, Any]) -> None:
    """No generated appointment falls on a time that the scenario writes as a `start`."""
    spans = sorted(_starts(frame, [document.get(key) for key in (*_ADDED, "solution")]))
    free_from = 0
    for start, end in spans:
        if end > free_from:
            life.diary.reserve(Span(max(start, free_from), end))
            free_from = end


def _starts(frame: Timeframe, values: list[Any]) -> Iterator[tuple[int, int]]:
    for value in values:  # It grows as it is read.
        if isinstance(value, list):
            values += value
        elif isinstance(value, dict):
            values += value.values()
            with suppress(ValueError):
                start = frame.parse(str(value.get("start")))
                yield start, frame.parse(str(value["end"])) if "end" in value else start + HOUR


def _drop_rows_that_are_there(composition: Composition, records: dict[str, Any]) -> None:
    """The scenario's own account or channel of that name serves the background too."""
    for collection, rows in composition.rows.items():
        taken = {name for row in as_list(records.get(collection, [])) for name in _names_of(row)}
        rows[:] = [row for row in rows if taken.isdisjoint(_names_of(row.values))]


def _names_of(row: dict[str, Any]) -> set[str]:
    return {f"{key} {row[key]}" for key in ("id", "name") if key in row}
