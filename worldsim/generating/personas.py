"""Drawing a persona, or completing the one that was given, with their first circle."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from worldsim.errors import BadInput, unknown
from worldsim.generating.cast import Cast
from worldsim.generating.chance import Chance
from worldsim.generating.diary import Diary, parse_window, weekday_number
from worldsim.generating.library import Entry, Library
from worldsim.generating.life import Life
from worldsim.generating.model import Acquaintance, Country, Fragment, Occupation, Persona
from worldsim.generating.recipes import Recipe
from worldsim.generating.things import Member
from worldsim.generating.wording import Wording
from worldsim.kernel.setting import parse_address
from worldsim.kernel.times import FIRST_INSTANT, Timeframe, load_zone, wall_instant
from worldsim.scenario.problems import Problems, at, parse
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import Location

# How many people have each role on the first day, at least and at most.
ROLES = {
    "manager": (1, 1),
    "colleague": (6, 9),
    "client": (4, 6),
    "supplier": (2, 3),
    "partner": (0, 1),
    "mother": (1, 1),
    "father": (0, 1),
    "sibling": (1, 2),
    "friend": (5, 8),
    "neighbour": (2, 3),
    "landlord": (1, 1),
    "doctor": (1, 1),
}
# How common each trait is on the first day.
TRAITS = {
    "has_car": 0.5,
    "has_cat": 0.25,
    "has_dog": 0.2,
    "has_child": 0.35,
    "runs": 0.3,
    "gym": 0.3,
    "cooks": 0.6,
    "gardens": 0.25,
    "reads": 0.5,
}
AT_THE_EMPLOYER = ("manager", "colleague")

_CIRCLES = (AT_THE_EMPLOYER, ("partner", "mother", "father", "sibling"), ("friend", "partner"))
_SEXES = {"mother": "f", "father": "m"}
_ONLY_ONE = ("manager", "partner", "mother", "father", "landlord")
_LONGEST_WORKDAY = 14 * 60
_SHORTEST_WORKDAY = 3 * 60


def check_traits(library: Library, entries: Iterable[Entry[Fragment]]) -> None:
    """A fragment that suits a misspelt trait would silently never be told."""
    known = {*TRAITS, "has_partner", *library.occupations}
    known.update(trait for each in library.occupations.values() for trait in each.traits)
    gains = (gain for entry in library.entries for gain in entry.fragment.gains)
    known.update(trait for gain in gains for trait in gain.traits)
    problems = [
        f"{entry.where(key)}: {unknown('occupation or trait', name, known)}"
        for entry in entries
        for key in ("suits", "unless")
        for name in getattr(entry.fragment, key)
        if name not in known
    ]
    if problems:
        raise BadInput(*problems)


def read_persona(source: Source, library: Library, **overrides: str | None) -> Persona:
    """Refuses one who cannot be."""
    if not isinstance(source.document, dict):
        raise BadInput(f"{source.where(())}: a persona has keys such as name and occupation")
    source.document |= {key: value for key, value in overrides.items() if value is not None}
    persona = parse(Persona, source)
    problems = Problems(source)
    if persona.occupation is not None and persona.occupation not in library.occupations:
        problem = unknown("occupation", persona.occupation, library.occupations)
        problems.add(("occupation",), problem)
    with problems, at("city"):
        _homes(persona, library)
    with problems, at("hours"):
        opens, closes = parse_window(persona.hours or "09:00-17:00")
        if not _SHORTEST_WORKDAY <= closes - opens <= _LONGEST_WORKDAY:
            raise ValueError(f"{persona.hours}: a working day has from 3 to 14 hours")
    with problems, at("days"):
        if len({weekday_number(name) for name in persona.days or ()}) == 7:
            raise ValueError("the persona needs a day off")
    for trait in persona.traits.keys() - TRAITS.keys():
        problems.add(("traits", trait), unknown("trait", trait, TRAITS))
    _check_names(persona, problems)
    _check_people(persona, problems)
    problems.raise_any()
    return persona


def _check_names(persona: Persona, problems: Problems) -> None:
    names: dict[Location, str | None] = {("name",): persona.name, ("employer",): persona.employer}
    names |= {("people", number): person.name for number, person in enumerate(persona.people)}
    for location, name in names.items():
        if name is not None and not name.strip():
            problems.add(location, "the name is blank")
        elif name is not None and name.splitlines() != [name]:
            problems.add(location, "a name stands on one line")


def _check_people(persona: Persona, problems: Problems) -> None:
    with problems, at("email"):
        addresses = {parse_address(persona.email)} if persona.email else set()
    problems.raise_any()
    for number, person in enumerate(persona.people):
        with problems, at("people", number):
            if person.role not in ROLES:
                raise ValueError(unknown("role", person.role, ROLES))
            earlier = [other.role for other in persona.people[:number]]
            if person.role in _ONLY_ONE and person.role in earlier:
                raise ValueError(f"the persona has a {person.role} already")
            if person.email and parse_address(person.email) in addresses:
                raise ValueError(f"someone else has the address {person.email}")
            addresses |= {parse_address(person.email)} if person.email else set()


def _homes(persona: Persona, library: Library) -> list[tuple[Country, dict[str, Any]]]:
    """Where the persona can live. Raises ValueError."""
    homes = [(country, city) for country in library.countries.values() for city in country.cities]
    if persona.city is not None:
        names = [name for _, city in homes for name in (city["name"], city["latin"])]
        wanted = persona.city.casefold()
        homes = [h for h in homes if wanted in (h[1]["name"].casefold(), h[1]["latin"].casefold())]
        if not homes:
            raise ValueError(unknown("city", persona.city, names))
    spoken = [home for home in homes if persona.language in (None, home[0].language)]
    if not spoken:
        language = homes[0][0].language
        raise ValueError(f"life in {persona.city} is in {language}, not in {persona.language}")
    return spoken


def begin_life(recipe: Recipe, library: Library) -> Life:
    check_traits(library, (entry for entry in library.entries if not entry.is_bundled))
    persona, first_day, days = recipe.persona, recipe.start, recipe.days
    chance = Chance(f"{recipe.seed} {recipe.name}")
    homes = _homes(persona, library)
    nearby = [home for home in homes if home[1]["timezone"] == recipe.timezone]
    country, city = chance.choice(nearby or homes)
    name = persona.occupation or chance.choice(sorted(library.occupations))
    occupation = library.occupations[name]
    zone = load_zone(recipe.timezone or city["timezone"])
    midnight = datetime(first_day.year, first_day.month, first_day.day)
    start, end = (wall_instant(midnight + timedelta(day), zone) for day in (0, days))
    workdays = {weekday_number(day) for day in persona.days or occupation.days}
    hours = parse_window(persona.hours or occupation.hours)
    diary = Diary(Timeframe(zone, start, end), hours, workdays, chance)
    words = library.words | occupation.words
    cast = Cast(country, words, chance, recipe.taken)
    life = Life(name, country, city, words, occupation.titles, chance, cast, diary)
    _add_persona(life, recipe, occupation)
    _add_circle(life, persona.people)
    drawn = {trait: chance.random() < share for trait, share in TRAITS.items()}
    drawn["has_partner"] = bool(cast.in_roles(["partner"], start))
    for trait, value in (drawn | dict.fromkeys(occupation.traits, True) | persona.traits).items():
        life.set_trait(trait, value, FIRST_INSTANT)
    return life


def _add_persona(life: Life, recipe: Recipe, occupation: Occupation) -> None:
    wording, cast, persona = Wording(life, life.frame.start), life.cast, recipe.persona
    employer = cast.new_company(wording.plain(occupation.employer), name=persona.employer)
    title = wording.plain(occupation.title)
    me = cast.new_person(
        employer, title, name=persona.name, email=persona.email, admits=recipe.admits
    )
    cast.make_persona(me)
    country = life.country
    cast.me.fields |= {
        "city": life.home,
        "currency": country.currency,
        "salary": occupation.salary * country.prices,
    }


def _add_circle(life: Life, given: list[Acquaintance]) -> None:
    cast = life.cast
    for role, (least, most) in ROLES.items():
        known = [person for person in given if person.role == role]
        unnamed = max(0, life.chance.randint(least, most) - len(known))
        for person in [*known, *[None] * unnamed]:
            cast.join(newcomer(life, role, None, person), role, FIRST_INSTANT)
    for roles in _CIRCLES:
        cast.acquaint(cast.in_roles(roles, FIRST_INSTANT))


def newcomer(
    life: Life, role: str, company: Member | None, given: Acquaintance | None = None
) -> Member:
    """Someone with the employer, title and surname that go with a role."""
    wording, me = Wording(life, life.frame.start), life.cast.me
    if company is None and role in AT_THE_EMPLOYER:
        company = me.fields["company"]
    elif company is None and f"{role}-trade" in life.words:
        company = life.cast.new_company(wording.plain(life.word(f"{role}-trade")))
    is_kin = role in ("father", "sibling") or (role == "mother" and life.language == "en")
    return life.cast.new_person(
        company,
        wording.plain(life.titles.get(role, "")),
        name=given.name if given else None,
        email=given.email if given else None,
        surname=me.name.split()[-1][: 1 if life.language == "zh" else None] if is_kin else None,
        sex=_SEXES.get(role),
    )
