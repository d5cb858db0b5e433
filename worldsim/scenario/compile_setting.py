"""Reading a scenario's zone, times, people, services and tools."""

from msgspec.structs import replace

from worldsim.actions.registry import Services, has_service, service_names
from worldsim.errors import unknown
from worldsim.kernel.events import PERSONA, WAIT
from worldsim.kernel.setting import Profile, Setting, parse_address
from worldsim.kernel.times import Timeframe, load_zone, parse_start, split_shift
from worldsim.scenario import model
from worldsim.scenario.names import (
    ALWAYS_PRESENT,
    RESERVED_PEOPLE,
    Names,
    mentioned_services,
)
from worldsim.scenario.problems import Mistake, Problems, at


def read_names(scenario: model.Scenario, problems: Problems) -> Names:
    """Everything else is read against these, so their problems end the reading."""
    frame = None
    with problems:
        frame = _frame(scenario)
    people = _people(scenario, problems)
    services = _services(scenario, problems)
    problems.raise_any()
    assert frame is not None
    setting = Setting(
        timezone=scenario.timezone,
        start=frame.local(frame.start),
        end=frame.local(frame.end),
        people=people,
        services=services.versions,
        seed=scenario.seed,
        instructions=scenario.instructions or "",
    )
    if scenario.tools is not None:
        tools = _tools(scenario.tools, Names(setting, services), problems)
        setting = replace(setting, tools=tools)
    rows = (row for rows in scenario.records.values() for row in rows)
    return Names(setting, services, row_ids=frozenset(str(r["id"]) for r in rows if "id" in r))


def _frame(scenario: model.Scenario) -> Timeframe:
    with at("timezone"):
        zone = load_zone(scenario.timezone)
    with at("start"):
        start = parse_start(scenario.start, zone)
    with at("end"):
        end = Timeframe(zone, start, start).parse(scenario.end)
        if end <= start or split_shift(scenario.end)[0] == "end":
            raise ValueError(f"the end, {scenario.end}, must be after the start, {scenario.start}")
    return Timeframe(zone, start, end)


def _people(scenario: model.Scenario, problems: Problems) -> dict[str, Profile]:
    people: dict[str, Profile] = {}
    keys_by_address: dict[str, str] = {}
    given = [(PERSONA, scenario.persona, ("persona",))] + [
        (key, profile, ("people", key)) for key, profile in scenario.people.items()
    ]
    for key, profile, location in given:
        with problems:
            if location != ("persona",) and (key in RESERVED_PEOPLE or "@" in key or not key):
                reserved = ", ".join(RESERVED_PEOPLE)
                raise Mistake(location, f"{key!r} cannot be a person's key; avoid @, {reserved}")
            with at(*location, "email"):
                address = parse_address(profile.email)
                if keys_by_address.setdefault(address, key) != key:
                    raise ValueError(f"{keys_by_address[address]!r} already has this address")
            people[key] = Profile(profile.name, address, profile.phone)
    return people


def _services(scenario: model.Scenario, problems: Problems) -> Services:
    if scenario.services is None:
        scripts = [scenario.solution or [], *scenario.alternatives.values()]
        people = scenario.people.values()
        names = mentioned_services(
            [
                *("mail" for profile in people if profile.answers_messages),
                *("calendar" for profile in (scenario.persona, *people) if profile.invitations),
                *scenario.records,
                *(scenario.tools or ()),
                *scenario.timeline,
                *(name for fault in scenario.faults for name in fault.calls),
                *scenario.checks,
                *(step for script in scripts for step in script),
            ]
        )
        return Services({ALWAYS_PRESENT, *names})
    for number, name in enumerate(scenario.services):
        if not has_service(name):
            problems.add(("services", number), unknown("service", name, service_names()))
    return Services({ALWAYS_PRESENT, *filter(has_service, scenario.services)})


def _tools(listed: list[str], names: Names, problems: Problems) -> tuple[str, ...]:
    tools: set[str] = set()
    for number, tool in enumerate(listed):
        with problems, at("tools", number):
            service = names.services.by_name.get(tool.removesuffix(".*"))
            if service is not None:
                tools.add(f"{service.name}.*")
            elif tool not in (WAIT, WAIT.replace(".", "_")):
                tools.add(names.action(tool).name)
    return tuple(sorted(tools))
