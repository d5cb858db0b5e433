"""Reading `mounts`: services under further names."""

import re

from worldsim.actions.mounts import companions
from worldsim.actions.registry import Services, has_service, service_names
from worldsim.devices import device_of
from worldsim.errors import unknown
from worldsim.kernel.events import PERSONA
from worldsim.kernel.setting import Mount, Profile, parse_address
from worldsim.scenario import model
from worldsim.scenario.problems import Problems, at

# Model APIs limit a tool's name to 64 characters, and the action's own name follows.
_NAME = re.compile(r"[a-z][a-z0-9_]{0,29}")
_RESERVED = ("agent", "anything", "clock", "engine", "sqlite", "tools", "world")
_ONE_OF_A_KIND = ("assistant", "activity")
_KEPT_IN = {"docs": "drive", "sheets": "drive"}


def read_mounts(
    given: dict[str, model.Mount], people: dict[str, Profile], problems: Problems
) -> dict[str, Mount]:
    mounts: dict[str, Mount] = {}
    for name, mount in sorted(given.items()):
        with problems:
            with at("mounts", name):
                _check_name(name)
                _check_service(mount.service)
            with at("mounts", name, "address"):
                address = None if mount.address is None else _address(mount.address, people)
            mounts[name] = Mount(mount.service, address, mount.description)
    for name, each in mounts.items():
        holder = _KEPT_IN.get(each.service)
        if holder is not None and holder not in companions(name, mounts):
            advice = f"mount {holder} too, and give both the same `address`"
            problems.add(("mounts", name), f"{each.service} keeps its files in {holder}; {advice}")
    return mounts


def check_names_differ(services: Services, problems: Problems) -> None:
    """As tools and as SQL tables, `a_b.c` and `a.b_c` are one name."""
    for names in (services.actions, services.collections) if services.mounts else ():
        spelled: dict[str, str] = {}
        for name in names:
            other = spelled.setdefault(name.replace(".", "_"), name)
            owners = (each.partition(".")[0] for each in (name, other) if other != name)
            for mount in filter(services.mounts.__contains__, owners):
                message = f"{name} and {other} would both be {name.replace('.', '_')}"
                problems.add(("mounts", mount), f"{message}; rename the mount")


def _check_name(name: str) -> None:
    if not _NAME.fullmatch(name) or name in _RESERVED:
        raise ValueError(
            f"{name!r} cannot name a mount; start with a letter, use up to 30 lower-case letters, "
            f"digits and _, and avoid {', '.join(_RESERVED)}"
        )
    if has_service(name):
        raise ValueError(f"{name!r} is a service's own name; give the mount another")


def _check_service(service: str) -> None:
    if not has_service(service):
        raise ValueError(unknown("service", service, service_names()))
    if service in _ONE_OF_A_KIND or device_of(service):
        raise ValueError(f"a world has only one {service}, so it cannot be mounted")


def _address(text: str, people: dict[str, Profile]) -> str:
    address = parse_address(text)
    for key, profile in people.items():
        if profile.email == address and key != PERSONA:
            raise ValueError(f"{key!r} already has this address")
    return address
