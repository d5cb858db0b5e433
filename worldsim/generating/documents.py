"""A composed life as one scenario, and as the truth that is kept beside its world."""

from dataclasses import dataclass, field
from typing import Any

from worldsim.devices import DEVICES, device_of
from worldsim.generating import model
from worldsim.generating.composing import Composition
from worldsim.generating.telling import Telling
from worldsim.generating.things import Happening, Member
from worldsim.kernel.times import FIRST_INSTANT, LAST_INSTANT
from worldsim.scenario.escaping import unescaped
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import Location


@dataclass
class ComposedSource(Source):
    """Says where in a fragment each step and row comes from."""

    composition: Composition | None = field(default=None, repr=False)

    def where(self, location: Location) -> str:
        match location, self.composition:
            case ("timeline", int(number), *inside), Composition(steps=steps):
                told = steps[number]
                return told.telling.entry.where("timeline", told.number, *inside)
            case ("records", str(collection), int(number), *_), Composition(rows=rows):
                return rows[collection][number].where
        return super().where(location)


def profile(member: Member) -> dict[str, Any]:
    return {"name": member.name, "email": member.email, "phone": member.phone}


def source_of(composition: Composition) -> Source:
    life, recipe = composition.life, composition.recipe
    frame, services = life.frame, sorted(composition.services)
    document = {
        "name": recipe.name,
        "seed": life.chance.getrandbits(63),
        "timezone": frame.zone.key,
        "start": frame.iso(frame.start),
        "end": frame.iso(frame.end),
        "persona": profile(life.cast.me),
        "people": {key: profile(member) for key, member in life.cast.members.items()},
        "services": [name for name in services if not device_of(name)],
        "devices": [name for name in DEVICES if name in services],
        "records": {name: [row.values for row in rows] for name, rows in composition.rows.items()},
        "timeline": [told.step for told in composition.steps],
        "idle": "passes",
    }
    return ComposedSource(document, "the generated life", composition=composition)


def truth_of(composition: Composition) -> dict[str, Any]:
    life = composition.life
    frame, me = life.frame, life.cast.me

    def when(time: int) -> str | None:
        return None if time in (FIRST_INSTANT, LAST_INSTANT) else frame.iso(time)

    return {
        "persona": profile(me)
        | {
            "language": life.language,
            "city": life.home["name"],
            "occupation": life.occupation,
            "title": me.fields["title"],
            "employer": me.fields["company"].name,
        },
        "circle": [
            {"key": tie.member.key, "name": tie.member.name, "role": tie.role}
            | {"since": when(tie.since), "until": when(tie.until)}
            for tie in life.cast.ties
            if tie.since < frame.end
        ],
        "acquaintances": life.cast.acquaintances,
        "projects": [
            {"name": unescaped(name), "since": when(since)}
            for since, name in sorted(life.projects)
            if since < frame.end
        ],
        "habits": [
            {"name": name, "has": value, "since": when(since)}
            for name, values in life.traits.items()
            for since, value in values
            if isinstance(value, bool) and since < frame.end
        ],
        "storylines": [_storyline(telling) for telling in composition.storylines],
    }


def _storyline(telling: Telling) -> dict[str, Any]:
    storyline, frame = telling.entry.fragment, telling.drawing.life.frame
    assert isinstance(storyline, model.Storyline)
    steps = (each for each in telling.drawing.names.values() if isinstance(each, Happening))
    conflicts = []
    for name, conflict in storyline.conflicts.items():
        right = telling.happening(conflict.right, "conflicts", name, "right")
        wrong = telling.happening(conflict.wrong, "conflicts", name, "wrong")
        if right and wrong:
            with telling.entry.reading("conflicts", name):
                about, tell = map(telling.drawing.text, (conflict.about, conflict.tell))
            sources = {"right": f"${right.label}", "wrong": f"${wrong.label}"}
            conflicts.append({"about": unescaped(about), **sources, "tell": unescaped(tell)})
    return {
        "id": telling.label,
        "storyline": telling.entry.name,
        "start": frame.iso(telling.start),
        "end": frame.iso(telling.end),
        "facts": telling.facts,
        "steps": [f"${step.label}" for step in steps if step.time < frame.end],
        "conflicts": conflicts,
    }
