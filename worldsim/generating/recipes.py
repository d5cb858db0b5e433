"""What a world is generated from: a seed, a persona and the dials."""

from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from math import isfinite
from typing import Any, Literal

from worldsim import limits
from worldsim.actions.registry import has_service, service_names
from worldsim.errors import BadInput, unknown
from worldsim.generating.model import Persona

FIRST_DAY = date(2026, 1, 5)

Pool = Literal["evaluation", "training"]


@dataclass(frozen=True)
class Recipe:
    seed: int = 0
    days: int = 90
    start: date = FIRST_DAY
    persona: Persona = field(default_factory=Persona)
    services: tuple[str, ...] | None = None
    noise: float = 1
    conflicts: float = 0.6
    only: tuple[str, ...] = ()  # The storylines and routines to tell, if not all.
    storylines: bool = True
    pool: Pool = "evaluation"
    number: int = 1  # Which world of its pool it is.
    taken: tuple[str, ...] = ()  # Names and keys that no one who is drawn may have.
    timezone: str | None = None  # In place of the city's.

    def __post_init__(self) -> None:
        problems = [
            f"{name} must be from {least:,} to {most:,}, not {value}"
            for name, value, least, most in (
                ("the seed", self.seed, 0, 2**63 - 1),
                ("days", self.days, 1, limits.GENERATED_DAYS),
                ("noise", self.noise, 0, limits.NOISE),
                ("conflicts", self.conflicts, 0, 1),
            )
            if (isinstance(value, float) and not isfinite(value)) or not least <= value <= most
        ]
        if not 1970 <= self.start.year <= 2150:
            problems.append(f"the start must be in a year from 1970 to 2150, not {self.start}")
        for name in self.services or ():
            if not has_service(name):
                problems.append(unknown("service", name, service_names()))
        if problems:
            raise BadInput(*problems)

    @property
    def name(self) -> str:
        return f"{self.pool}-{self.number:03}"

    def to_json(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            "days": self.days,
            "start": self.start.isoformat(),
            "persona": self.persona.model_dump(exclude_defaults=True),
            "services": None if self.services is None else list(self.services),
            "noise": self.noise,
            "conflicts": self.conflicts,
            "only": list(self.only),
        }

    def admits(self, name: str) -> bool:
        """Every name belongs to one pool, so pools share no persona, whatever their seeds."""
        is_for_training = sha256(name.encode()).digest()[0] % 2 == 1
        return is_for_training == (self.pool == "training")
