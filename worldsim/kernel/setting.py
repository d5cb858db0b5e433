"""Where, when and for whom a world runs. A run's first event records it."""

import re
from datetime import datetime
from functools import cached_property

import msgspec
from msgspec.structs import replace

from worldsim.errors import Damaged, shorten, unknown
from worldsim.kernel.events import AGENT, BEGIN, PERSONA
from worldsim.kernel.log import Log
from worldsim.kernel.phone_numbers import invented_number, is_same_number, parse_number
from worldsim.kernel.times import Timeframe, instant_of, load_zone

_ADDRESS = re.compile(r"[^\s@<>,;:\"\x00-\x1f]{1,64}@[^\s@<>,;:\"\x00-\x1f]{1,255}")
# The capital tells it from a person's key that was mistyped.
_COMPANY = re.compile(r"[A-Z][A-Za-z0-9 &.-]{1,10}")
_NAMED_ADDRESS = re.compile(r'(?:"[^"]*"\s*|[^<>@,;"]*)<[^<>]*>')


class Profile(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    email: str
    phone: str | None = None

    @property
    def number(self) -> str:
        return parse_number(self.phone) if self.phone else invented_number(self.email)


class Mount(msgspec.Struct, frozen=True, omit_defaults=True):
    """A service's definition, under another name."""

    service: str
    address: str | None = None  # The persona's there, if it is not the usual one.
    description: str = ""


class Setting(msgspec.Struct, frozen=True, omit_defaults=True, dict=True):
    timezone: str
    start: datetime
    end: datetime
    people: dict[str, Profile]  # The persona is "me".
    services: dict[str, int]  # Each service's version.
    seed: int = 0
    tools: tuple[str, ...] | None = None
    instructions: str = ""
    mounts: dict[str, Mount] = {}
    history: int = 0  # How many events of another run come first.
    without: tuple[str, ...] = ()  # The services that are withheld from the agent, and `history`.

    @classmethod
    def of(cls, log: Log) -> "Setting":
        try:
            event = log.event(log.as_it_was(log.seq).history + 1)
            if event.kind != BEGIN:
                raise ValueError("its first event is not the beginning")
            setting = msgspec.convert(event.args, cls)
            load_zone(setting.timezone)
        except Damaged:
            raise
        except (ValueError, IndexError) as error:
            raise Damaged(f"{log.store.path} is damaged: {error}") from None
        return setting

    @cached_property
    def frame(self) -> Timeframe:
        return Timeframe(load_zone(self.timezone), instant_of(self.start), instant_of(self.end))

    @cached_property
    def key(self) -> str:
        """For ids and random choices. A history may have had the same seed, steps and times."""
        return f"{self.seed}@{self.history}" if self.history else str(self.seed)

    @cached_property
    def by_address(self) -> dict[str, Profile]:
        return {profile.email: profile for profile in self.people.values()}

    @cached_property
    def by_number(self) -> dict[str, Profile]:
        return {profile.number: profile for profile in self.people.values()}

    @cached_property
    def own_addresses(self) -> tuple[str, ...]:
        """All of the persona's, the usual one first."""
        others = sorted({mount.address for mount in self.mounts.values() if mount.address})
        return tuple(dict.fromkeys([self.people[PERSONA].email, *others]))

    @cached_property
    def _by_mount(self) -> dict[str, "Setting"]:
        usual = self.people[PERSONA]
        settings = {}
        for name, mount in self.mounts.items():
            if mount.address is not None:
                profile = Profile(usual.name, mount.address, usual.number)
                settings[name] = replace(self, people=self.people | {PERSONA: profile})
        return settings

    def seen_by(self, name: str) -> "Setting":
        """With the address that the persona has in a service, or in its action or collection."""
        return self._by_mount.get(name.partition(".")[0], self) if self.mounts else self

    def withholds(self, name: str) -> bool:
        """Whether a service, or that of an action or a collection, is kept from the agent."""
        return name.partition(".")[0] in self.without

    def as_defined(self, name: str) -> str:
        """As the service's code has it: `mail.send` for `workmail.send`."""
        service, dot, rest = name.partition(".")
        return self.mounts[service].service + dot + rest if service in self.mounts else name

    def number(self, text: str) -> str:
        """The phone number that a person's key, their address or a number stands for."""
        profile = self.people.get(text) or self.by_address.get(text.lower())
        if profile is not None:
            return profile.number
        number = parse_number(text)
        if number in self.by_number:
            return number
        return next((known for known in self.by_number if is_same_number(known, number)), number)

    def sender(self, text: str) -> str:
        """As `number`, or the short name under which a company sends texts."""
        is_company = _COMPANY.fullmatch(text) and text not in self.people
        return text if is_company else self.number(text)

    def acts_for(self, actor: str) -> str:
        """The address whose rights an actor has. The agent and the world have the persona's."""
        return self.people.get(actor, self.people[PERSONA]).email

    def address(self, text: str, actor: str | None = None) -> str:
        """The address that a person's key, an address or `Name <address>` stands for."""
        profile = self.people.get(text)
        if profile is not None:
            return profile.email
        if "@" in text:
            return parse_address(text)
        if actor == AGENT:  # The list of people is the author's, not the agent's.
            raise ValueError(f"{shorten(text)!r} is not an email address")
        raise ValueError(unknown("person", text, self.people))


def parse_address(text: str) -> str:
    address = text.strip()
    if _NAMED_ADDRESS.fullmatch(address):
        address = address[address.rindex("<") + 1 : -1].strip()
    if not _ADDRESS.fullmatch(address):
        hint = "; give several as a list" if text.count("@") > 1 else ""
        raise ValueError(f"{shorten(text)!r} is not an email address{hint}")
    return address.lower()
