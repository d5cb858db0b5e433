"""The keys of a script's step."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator

from worldsim.errors import unknown
from worldsim.scenario.model_base import Model, TimeText, key

Slip = Literal["recipient", "id", "time", "number", "text"]


def _as_waiver(value: Any) -> Any:
    if isinstance(value, bool):
        return value
    slips = value if isinstance(value, list) else [value]
    for slip in slips:
        if slip not in get_args(Slip):
            raise ValueError(f"give true, or a list: {unknown('mistake', slip, get_args(Slip))}")
    return slips


class ScriptStep(Model):
    """Something that a scripted agent does."""

    id: str | None = key("A name, by which later steps of the script refer to this one")
    at: TimeText | None = key("When; by default right after the step before")
    do: str | None = key("The action, as in mail.send")
    with_: dict[str, Any] | None = key("The action's arguments", alias="with")
    say: str | None = key("What to tell the persona")
    ask: str | None = key("What to ask the persona")
    retries: int = key("How often to try again after a 429 or a 500", 20, ge=0, le=1000)
    optional: Annotated[bool | list[Slip], BeforeValidator(_as_waiver)] = key(
        "True for a courtesy that no check has to notice; or the mistakes that none has to", False
    )
