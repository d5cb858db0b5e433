"""Telling one day of a branch."""

from worldsim.api.worlds import World
from worldsim.replay.narrating import Narrator, Passage


def narrator_of(world: World) -> Narrator:
    return Narrator(world._plan(), world._log())


def narrate(world: World, day: int) -> list[Passage]:
    return narrator_of(world).passages(*world._day(day))
