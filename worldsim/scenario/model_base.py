"""What all parts of the scenario model share."""

from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    model_validator,
)

from worldsim.actions.action import Mark
from worldsim.actions.arguments import as_list
from worldsim.scenario.source import spelled

Item = TypeVar("Item")


class _OrJustOne:
    """Tells editors that a list of one can be written as its item."""

    @staticmethod
    def __get_pydantic_json_schema__(schema: Any, describe: GetJsonSchemaHandler) -> Any:
        listed = describe(schema)
        return {"anyOf": [listed, listed["items"]]}


TimeText = Annotated[str, BeforeValidator(spelled)]
OneOrMore = Annotated[list[Item], BeforeValidator(as_list), _OrJustOne]
Marks = Annotated[OneOrMore[Mark], Field(min_length=1)]


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        validate_by_name=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, value: Any) -> Any:
        """A key with nothing after it, such as a bare `checks:`, is as good as absent."""
        if not isinstance(value, dict) or None not in value.values():
            return value
        keys = cls.keys()
        return {key: item for key, item in value.items() if item is not None or key not in keys}

    @classmethod
    def keys(cls) -> list[str]:
        return [declared.alias or name for name, declared in cls.model_fields.items()]

    def given(self, *keys: str) -> list[str]:
        """Those of `keys` that have a value, as a file spells them."""
        return [key.rstrip("_") for key in keys if getattr(self, key) is not None]


def key(description: str, default: Any = None, **options: Any) -> Any:
    return Field(default, description=description, **options)
