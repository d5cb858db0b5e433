"""The storylines, routines, occupations and words that lives are composed from."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from worldsim.actions.registry import Services, has_service, service_names
from worldsim.errors import BadInput, unknown
from worldsim.generating import model
from worldsim.scenario.problems import parse
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import Location

BUNDLED = Path(__file__).parent / "content"

_NAME = re.compile(r"[^\W\d][\w-]{0,59}")  # It becomes a part of a task's file name.

Kind = TypeVar("Kind", bound=model.Fragment, covariant=True)


@dataclass(frozen=True)
class Entry(Generic[Kind]):
    """A fragment, with where it stands."""

    name: str
    fragment: Kind
    source: Source
    location: Location

    @property
    def is_bundled(self) -> bool:
        return any(self.source is source for source, _ in _bundled())

    def where(self, *inside: str | int) -> str:
        return self.source.where((*self.location, *inside))

    @contextmanager
    def reading(self, *location: str | int) -> Iterator[None]:
        """Report a mistake with its file and line."""
        try:
            yield
        except BadInput:
            raise
        except (ValueError, TypeError, ArithmeticError) as error:
            raise BadInput(f"{self.where(*location)}: {error}") from None

    @cached_property
    def services(self) -> frozenset[str]:
        """Those that it cannot be told without."""
        calls = [str(step.get("do", "assistant")) for step in self.fragment.timeline]
        rows = self.fragment.records if isinstance(self.fragment, model.Setup) else ()
        names = {name.partition(".")[0] for name in (*calls, *rows, *self.fragment.services)}
        for name in sorted(names):
            if not has_service(name):
                raise BadInput(f"{self.where()}: {unknown('service', name, service_names())}")
        return frozenset(Services(names).by_name)


@dataclass
class Library:
    storylines: dict[str, Entry[model.Storyline]] = field(default_factory=dict)
    routines: dict[str, Entry[model.Routine]] = field(default_factory=dict)
    setups: dict[str, Entry[model.Setup]] = field(default_factory=dict)
    occupations: dict[str, model.Occupation] = field(default_factory=dict)
    words: dict[str, list[Any]] = field(default_factory=dict)
    countries: dict[str, model.Country] = field(default_factory=dict)
    sources: list[Source] = field(default_factory=list)

    @property
    def entries(self) -> list[Entry[model.Fragment]]:
        return [*self.setups.values(), *self.storylines.values(), *self.routines.values()]

    def add(self, source: Source, content: model.Content) -> None:
        """A name that is there already is replaced."""
        for kind in ("storylines", "routines", "setups"):
            for name, fragment in getattr(content, kind).items():
                getattr(self, kind)[name] = Entry(name, fragment, source, (kind, name))
        self.sources.append(source)
        self.occupations |= content.occupations
        self.words |= content.words
        self.countries |= content.countries


def load_library(additions: Sequence[Source] = ()) -> Library:
    """The bundled content, and then a user's own."""
    library = Library()
    for source, content in (*_bundled(), *map(_parsed, additions)):
        library.add(source, content)
    return library


def read_content(path: Path) -> list[Source]:
    """A file, or all that a folder holds."""
    if not path.is_dir():
        return [Source.from_file(path)]
    files = sorted(file for file in path.rglob("*") if file.suffix in (".yaml", ".yml"))
    if not files:
        raise BadInput(f"{path} holds no YAML files")
    return [Source.from_file(file) for file in files]


@cache
def _bundled() -> list[tuple[Source, model.Content]]:
    return [_parsed(source) for source in read_content(BUNDLED)]


def _parsed(source: Source) -> tuple[Source, model.Content]:
    if not isinstance(source.document, dict):
        raise BadInput(f"{source.where(())}: this file has keys such as storylines and routines")
    content = parse(model.Content, source)
    for kind in ("storylines", "routines"):
        for name, fragment in getattr(content, kind).items():
            for location in ((kind, name), *((kind, name, "tasks", n) for n in fragment.tasks)):
                if not _NAME.fullmatch(location[-1]):
                    problem = "a name has up to 60 letters, digits and hyphens, and a letter first"
                    raise BadInput(f"{source.where(location)}: {problem}")
    return source, content
