"""The world around a call: the clock, the people, ids, and which mount is at work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from hashlib import blake2b
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from worldsim.kernel.events import AGENT, PERSONA
from worldsim.kernel.setting import Setting
from worldsim.kernel.state import State
from worldsim.kernel.times import SECOND, instant_of, load_zone

if TYPE_CHECKING:
    from worldsim.actions.registry import Services

_SECONDS_IN_AN_ID = 2**32


class Stage(NamedTuple):
    """What every call in one world shares."""

    setting: Setting
    services: "Services"
    state: Callable[[], State]


class Surroundings:
    """The part of a `Context` that needs no records."""

    __slots__ = (
        "_fresh_ids",
        "_instant",
        "_now",
        "_random",
        "_site",
        "_source",
        "_stage",
        "actor",
        "person",
        "setting",
    )

    def __init__(self, stage: Stage, actor: str, instant: int, source: str) -> None:
        self._stage = stage
        self._site = stage.services.unmounted
        self._instant = instant
        self._source = source
        self.setting = stage.setting
        self.actor = actor
        self.person = stage.setting.acts_for(actor)
        self._now: datetime | None = None
        self._random: Random | None = None
        self._fresh_ids: set[str] = set()

    @property
    def now(self) -> datetime:
        if self._now is None:
            self._now = self.setting.frame.local(self._instant)
        return self._now

    @property
    def persona(self) -> str:
        return self.setting.people[PERSONA].email

    def name_of(self, address: str) -> str | None:
        """The person's name, or None if the address belongs to no one in this world."""
        profile = self.setting.by_address.get(address)
        return None if profile is None else profile.name

    def local(self, moment: datetime) -> datetime:
        """The same instant with the scenario's offset, as every stored time should be."""
        return self.setting.frame.local(instant_of(moment))

    def time(self, text: str, zone: str | None = None) -> datetime:
        """Read a time in any form that scenarios allow. Raises ValueError."""
        frame = self.setting.frame
        return frame.local(frame.parse(text, self._instant, load_zone(zone) if zone else None))

    def new_id(self) -> str:
        """An id that depends on the seed, the caller and the time, and on nothing else.

        It starts with the time, so that new rows land at the end of the file's indexes.
        """
        key = f"{self.setting.key}/{self._source}/{len(self._fresh_ids)}"
        seconds = self._instant // SECOND % _SECONDS_IN_AN_ID
        identifier = f"{seconds:08x}{blake2b(key.encode(), digest_size=6).hexdigest()}"
        self._fresh_ids.add(identifier)
        return identifier

    @property
    def random(self) -> Random:
        if self._random is None:
            self._random = Random(f"{self.setting.key}/{self._source}")
        return self._random

    @contextmanager
    def acting_for(self, address: str) -> Iterator[None]:
        """Within the block, reads and calls have this address as their `person`."""
        before, self.person = self.person, address
        try:
            yield
        finally:
            self.person = before

    @contextmanager
    def inside(self, service: str) -> Iterator[None]:
        """Within the block, kinds and actions mean what they do to this service or mount."""
        before = self._site, self.setting, self.person
        self.enter(service)
        try:
            yield
        finally:
            self._site, self.setting, self.person = before

    def has(self, service: str) -> bool:
        """Whether this world has the service. To the agent, one that is withheld is not there."""
        name = self._site.resolve(service)
        return name in self._stage.services.by_name and not self.is_withheld(name)

    def is_withheld(self, name: str) -> bool:
        """Whether a service, or that of an action, is kept from this caller."""
        return self.actor == AGENT and self.setting.withholds(name)

    def name_here(self, service: str) -> str:
        """The name of the mount that stands for the service in this call, or else its own."""
        return self._site.resolve(service)

    def enter(self, name: str) -> None:
        """For the engine: go on in the service of this action or collection, mounted or not."""
        stage = self._stage
        if stage.services.mounts:
            is_persona = self.person == self.persona
            self._site, self.setting = stage.services.site_of(name), stage.setting.seen_by(name)
            if is_persona:
                self.person = self.persona
