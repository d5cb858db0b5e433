"""Reading a scenario's zone, times, people, services and tools."""

from msgspec.structs import replace

from worldsim.actions.registry import Services, has_service, service_names
from worldsim.devices import DEVICES, device_of
from worldsim.errors import unknown
from worldsim.kernel.events import DIALECT, PERSONA, WAIT
from worldsim.kernel.setting import Mount, Profile, Setting, parse_address
from worldsim.kernel.times import Timeframe, load_zone, parse_start, split_shift
from worldsim.scenario import model
from worldsim.scenario.compile_ablations import read_without
from worldsim.scenario.compile_mounts import check_names_differ, read_mounts
from worldsim.scenario.history import HISTORY, History, Summary
from worldsim.scenario.names import (
    ALWAYS_PRESENT,
    RESERVED_PEOPLE,
    Names,
    mentioned_services,
)
from worldsim.scenario.problems import Mistake, Problems, at
from worldsim.scenario.tasks import declared_actions


def read_names(scenario: model.Scenario, history: History | None, problems: Problems) -> Names:
    """Everything else is read against these, so their problems end the reading."""
    frame = None
    with problems:
        frame = _frame(scenario)
        if history is not None:
            _check_follows(history.summary, scenario, frame)
    people = _people(scenario, problems)
    mounts = read_mounts(scenario.mounts, people, problems)
    inherited = set(history.summary.setting.services) - {DIALECT} if history else set()
    services = _services(scenario, mounts, inherited, problems)
    check_names_differ(services, problems)
    if scenario.task is not None and scenario.task.tools is not None:
        with problems, at("task", "tools"):
            services.declare(declared_actions(scenario.task))
    without = read_without(scenario, services, problems)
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
        mounts=mounts,
        history=0 if history is None or HISTORY in without else history.summary.seq,
        without=without,
    )
    if scenario.tools is not None:
        tools = _tools(scenario.tools, Names(setting, services), problems)
        setting = replace(setting, tools=tools)
    rows = (row for rows in scenario.records.values() for row in rows)
    row_ids = frozenset(str(row["id"]) for row in rows if "id" in row)
    return Names(setting, services, row_ids=row_ids, history=history)


def _check_follows(past: Summary, scenario: model.Scenario, frame: Timeframe) -> None:
    if frame.start < past.time:
        message = f"the start, {scenario.start}, is before the history ends, at"
        raise Mistake(("start",), f"{message} {frame.iso(past.time)}")
    for name, mount in past.setting.mounts.items():
        if scenario.mounts[name].service != mount.service:
            raise Mistake(("mounts", name), f"in the history, {name} is {mount.service}")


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
    keys_by_number: dict[str, str] = {}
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
            with at(*location, "phone"):
                if keys_by_number.setdefault(people[key].number, key) != key:
                    raise ValueError(f"{keys_by_number[people[key].number]!r} has this number")
    return people


def _services(
    scenario: model.Scenario, mounts: dict[str, Mount], inherited: set[str], problems: Problems
) -> Services:
    devices = [DEVICES[name] for name in scenario.devices]
    present = {ALWAYS_PRESENT, *(name for each in devices for name in each.services + each.local)}
    present |= inherited
    if scenario.task is not None and scenario.task.tools is not None:
        present.add(DIALECT)
    if scenario.programs and "laptop" not in present:
        problems.add(("programs",), "programs run on the laptop; add it to `devices`")
    if scenario.services is None:
        scripts = [scenario.solution or [], *scenario.alternatives.values()]
        names = mentioned_services(
            [
                *_answered_in(scenario) - {mount.service for mount in mounts.values()},
                *(name for device in devices for name in device.apps),
                *scenario.records,
                *(scenario.tools or ()),
                *scenario.timeline,
                *(name for fault in scenario.faults for name in fault.calls),
                *scenario.checks,
                *(step for script in scripts for step in script),
            ],
            mounts,
        )
        return Services({*present, *names}, mounts)
    for number, name in enumerate(scenario.services):
        if name not in scenario.mounts and not has_service(name):
            problems.add(("services", number), unknown("service", name, service_names()))
        elif name not in present and (device := device_of(name)):
            problems.add(
                ("services", number), f"{name} comes with a device; write devices: [{device}]"
            )
    return Services({*present, *filter(has_service, scenario.services)}, mounts)


def _answered_in(scenario: model.Scenario) -> set[str]:
    people = scenario.people.values()
    return {
        *("mail" for profile in people if profile.answers_messages),
        *("calendar" for profile in (scenario.persona, *people) if profile.invitations),
    }


def _tools(listed: list[str], names: Names, problems: Problems) -> tuple[str, ...]:
    tools: set[str] = set()
    for number, tool in enumerate(listed):
        with problems, at("tools", number):
            service = names.services.by_name.get(tool.removesuffix(".*"))
            if service is not None:
                tools.update(f"{name}.*" for name in (service.name, *_doors(service.name, names)))
            elif tool not in (WAIT, WAIT.replace(".", "_")):
                tools.add(names.action(tool).name)
    return tuple(sorted(tools))


def _doors(service: str, names: Names) -> list[str]:
    """Whoever has all of a device's tools also has its other doors, such as adb."""
    siblings = DEVICES[service].services if service in DEVICES else ()
    return [name for name in siblings if names.services.by_name[name].offer == "unlisted"]
