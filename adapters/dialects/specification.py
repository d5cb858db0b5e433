"""A task's `task.yaml`, as far as Claw-Eval and Claw-Anything write it alike."""

from pathlib import Path
from typing import Annotated, Any, Self, TypeVar
from urllib.parse import urlsplit

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from worldsim import limits
from worldsim.errors import BadInput
from worldsim.scenario.source import read_limited

TASK_FILE = "task.yaml"
GRADER_FILE = "grader.py"

Item = TypeVar("Item")
Listed = Annotated[list[Item], BeforeValidator(lambda value: value or [])]


class Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Prompt(Part):
    text: str = Field(pattern=r"\S")
    attachments: Listed[str] = []


class Tool(Part):
    name: str
    description: str = ""
    input_schema: dict[str, Any] = {}


class Endpoint(Part):
    tool_name: str
    url: str


class Server(Part):
    name: str
    command: str = ""
    env: Annotated[dict[str, str], BeforeValidator(lambda value: value or {})] = {}

    @property
    def kind(self) -> str:
        """Names vary from task to task, but a server's folder does not."""
        folders = self.command.split("/")[:-1]
        return folders[-1] if folders else self.name


class Specification(Part):
    task_id: str = Field(pattern=r"^[^/\\.][^/\\]*$")
    task_name: str
    category: str = ""
    prompt: Prompt
    tools: Listed[Tool] = []
    tool_endpoints: Listed[Endpoint] = []
    services: Listed[Server] = []

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.parse(read_limited(path, limits.SCENARIO_BYTES), str(path))

    @classmethod
    def parse(cls, content: bytes, where: str) -> Self:
        """Raises BadInput."""
        try:
            return cls.model_validate(yaml.load(content, yaml.CSafeLoader))
        except yaml.YAMLError as error:
            raise BadInput(f"{where}: {' '.join(str(error).split())}") from None
        except ValidationError as error:
            found = ([".".join(map(str, each["loc"])), each["msg"]] for each in error.errors())
            raise BadInput(*(": ".join(filter(None, [where, *each])) for each in found)) from None

    @property
    def urls(self) -> dict[str, str]:
        return {endpoint.tool_name: endpoint.url for endpoint in self.tool_endpoints}

    def declared_tools(self, without_endpoint: dict[str, str]) -> list[dict[str, Any]]:
        """For the scenario's `task.tools`. `without_endpoint` gives routes by tools' names."""
        routes = without_endpoint | {name: urlsplit(url).path for name, url in self.urls.items()}
        return [
            {
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.input_schema,
                "route": routes.get(tool.name, ""),
            }
            for tool in self.tools
        ]
