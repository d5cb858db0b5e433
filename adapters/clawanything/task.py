"""A task's folder: what it declares, and where its fixtures are."""

import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pydantic import AliasChoices, Field

from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.specification import Listed, Part, Specification
from worldsim.errors import BadInput

_FIXTURE_KEY = "_FIXTURES"
# An app goes by several names, in `inject` and in URLs.
_APPS = {
    "email": "gmail_clone",
    "calendar": "fossify_calendar",
    "clock_alarm": "clock",
    "loop_habits": "loop_habit",
}


class Injection(Part):
    type: str
    fixture: str = Field(validation_alias=AliasChoices("fixture", "json"))
    user_email: str | None = None
    base_path: str | None = None


class Fixture(NamedTuple):
    name: str  # A service's, as in `gmail`, or an app's, as in `clock_gui`.
    path: str  # Inside the task's folder.


class Declaration(Specification):
    execution_date: date
    task_env: Listed[str] = Field(default=[])
    inject: Listed[Injection] = Field(default=[])
    sandbox_files: Listed[str] = Field(default=[])

    @property
    def uses_phone(self) -> bool:
        return "mobile_gui" in self.task_env or bool(self.inject)

    def fixtures(self) -> list[Fixture]:
        """`environment.fixtures` is no guide, for it leaves some out."""
        return list(dict.fromkeys(self._fixtures()))

    def _fixtures(self) -> Iterator[Fixture]:
        for server in self.services:
            for key, path in server.env.items():
                if key.endswith(_FIXTURE_KEY):
                    yield Fixture(key.removesuffix(_FIXTURE_KEY).lower(), _own(path))
        for step in self.inject:
            yield Fixture(_app(step.type), _own(step.fixture))

    def routed_tools(self) -> list[Values]:
        """Both spellings of an app's URL lead to the same route."""
        tools = self.declared_tools({})
        for tool in tools:
            if found := re.fullmatch(r"/(?:gui/(\w+)|(\w+_gui))/(\w+)", tool["route"]):
                tool["route"] = f"/{_app(found[1] or found[2])}/{found[3]}"
        return tools


def _app(name: str) -> str:
    name = name.removesuffix("_gui")
    return f"{_APPS.get(name, name)}_gui"


def _own(path: str) -> str:
    """Older tasks give a path from the checkout's root, where the task no longer is."""
    return re.sub(r"^.*?/(?=fixtures/)", "", path) if not path.startswith("fixtures/") else path


def file_in(folder: Path, name: str) -> Path:
    """A fixture may be a link to the world that the task was made from."""
    if Path(name).is_absolute() or ".." in Path(name).parts:
        raise BadInput(f"{folder}: {name!r} is outside the task's folder")
    return folder / name
