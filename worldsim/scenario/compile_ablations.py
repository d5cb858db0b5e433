"""Reading `without` and `needs`, which name the history, services and devices."""

from worldsim.actions.registry import Services, has_service, service_names
from worldsim.devices import DEVICES
from worldsim.errors import unknown
from worldsim.scenario import model
from worldsim.scenario.history import HISTORY
from worldsim.scenario.names import ALWAYS_PRESENT
from worldsim.scenario.problems import Problems, at


def read_without(
    scenario: model.Scenario, services: Services, problems: Problems
) -> tuple[str, ...]:
    """What this world lacks is passed over, so that one flag suits a folder of scenarios."""
    withheld: set[str] = set()
    for number, name in enumerate(scenario.without):
        with problems, at("without", number):
            withheld |= _parts(name, scenario, services)
    return tuple(sorted(withheld))


def read_needs(scenario: model.Scenario, services: Services, problems: Problems) -> tuple[str, ...]:
    for number, name in enumerate(scenario.needs):
        with problems, at("needs", number):
            if not _parts(name, scenario, services):
                raise ValueError(f"the scenario has no {name}, so it cannot need it")
    return tuple(dict.fromkeys(scenario.needs))


def _parts(name: str, scenario: model.Scenario, services: Services) -> set[str]:
    """What goes when this is withheld. Raises ValueError."""
    if name == HISTORY:
        return {HISTORY} if scenario.history else set()
    if name == ALWAYS_PRESENT:
        raise ValueError(f"{name} cannot be withheld: the agent can always talk to its person")
    if name not in services.by_name:
        if not has_service(name):
            known = [HISTORY, *services.mounts, *service_names()]
            raise ValueError(unknown("service or device", name, known))
        return set()
    return {*DEVICES[name].services, *DEVICES[name].local} if name in DEVICES else {name}
