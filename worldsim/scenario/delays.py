"""How long something takes: a fixed time, or one drawn from a range."""

from dataclasses import dataclass
from hashlib import blake2b

from worldsim.kernel.times import SECOND, parse_duration


def chance(*key: object) -> float:
    """A number from 0 up to 1 that depends on `key` alone."""
    digest = blake2b("/".join(map(str, key)).encode(), digest_size=6).digest()
    return int.from_bytes(digest) / 2**48


@dataclass(frozen=True, slots=True)
class Delay:
    shortest: int
    longest: int

    def draw(self, *key: object) -> int:
        """The shortest, and a whole number of seconds."""
        choices = (self.longest - self.shortest) // SECOND + 1
        return self.shortest + int(chance("delay", *key) * choices) * SECOND


def parse_delay(texts: list[str]) -> Delay:
    """Raises ValueError."""
    if len(texts) not in (1, 2):
        raise ValueError("a delay is one duration, or the shortest and the longest: [10m, 2h]")
    delay = Delay(parse_duration(texts[0]), parse_duration(texts[-1]))
    if delay.longest < delay.shortest:
        raise ValueError(f"the shorter duration comes first: [{texts[1]}, {texts[0]}]")
    return delay
