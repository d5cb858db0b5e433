"""The names by which a log can be filtered. A misspelt one is an error, not an empty answer."""

from collections.abc import Callable, Collection, Iterable

from worldsim.errors import BadInput, unknown
from worldsim.kernel.events import AGENT, ENGINE_KINDS, WORLD
from worldsim.kernel.log import Log
from worldsim.kernel.setting import Setting


def kinds_named(
    names: str | Collection[str], log: Log, actions: Callable[[], Iterable[str]]
) -> list[str]:
    """Each name is a kind, as in `mail.send`, or a service, as in `mail` or `mail.*`."""
    if not names:
        return []
    present = log.kinds()
    kinds = []
    for name in [names] if isinstance(names, str) else names:
        matching = _matching(name, present)
        if not matching and not _matching(name, known := [*ENGINE_KINDS, *actions()]):
            raise BadInput(unknown("kind", name, known))
        kinds += matching or [name]
    return kinds


def _matching(name: str, kinds: Iterable[str]) -> list[str]:
    return [kind for kind in kinds if name.removesuffix(".*") in (kind, kind.partition(".")[0])]


def actors_named(names: str | Collection[str], setting: Setting) -> list[str]:
    known = [AGENT, WORLD, *setting.people]
    actors = [names] if isinstance(names, str) else list(names)
    for actor in actors:
        if actor not in known:
            raise BadInput(unknown("actor", actor, known))
    return actors
