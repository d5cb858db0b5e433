"""The keys of a script's step."""

from typing import Any

from worldsim.scenario.model_base import Model, TimeText, key


class ScriptStep(Model):
    """Something that a scripted agent does."""

    id: str | None = key("A name, by which later steps of the script refer to this one")
    at: TimeText | None = key("When; by default right after the step before")
    do: str | None = key("The action, as in mail.send")
    with_: dict[str, Any] | None = key("The action's arguments", alias="with")
    say: str | None = key("What to tell the persona")
    ask: str | None = key("What to ask the persona")
    retries: int = key("How often to try again after a 429 or a 500", 20, ge=0, le=1000)
    optional: bool = key("It is a courtesy, which no check has to notice", False)
