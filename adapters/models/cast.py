"""The models that a scenario names, checked before a run is paid for."""

from collections.abc import Iterator

from worldsim.adapters.models.endpoint import Endpoint
from worldsim.adapters.models.options import Model, Options, parse_model
from worldsim.errors import BadInput
from worldsim.scenario.conditions import Condition, Group
from worldsim.scenario.conduct import Judged
from worldsim.scenario.plan import Plan

_FOR_AGENTS = ("context", "tools", "images", "max_turns", "total_tokens")


def parse_cast_model(target: str) -> Model:
    """A person's or a judge's model. Raises BadInput."""
    model = parse_model(target)
    if model.options.base_url is not None:  # Or a stranger's file could collect your key.
        variable = f"{model.provider.upper()}_BASE_URL"
        raise BadInput(f"a scenario cannot give a model's address; set {variable}")
    for name in _FOR_AGENTS:
        if getattr(model.options, name) != getattr(Options(), name):
            raise BadInput(f"the model option {name} is for agents only")
    return model


def check_cast(plan: Plan, default_judge: str = "", *, needs_keys: bool = False) -> None:
    """Raises BadInput if an option is wrong or, with `needs_keys`, a model could not be called."""
    for role, target in _cast(plan, default_judge):
        try:
            model = parse_cast_model(target)
            if needs_keys:
                Endpoint(model)
        except BadInput as error:
            raise BadInput(f"{plan.source.name}: {role}: {error}") from None


def _cast(plan: Plan, default_judge: str) -> Iterator[tuple[str, str]]:
    for step in plan.answers:
        if step.responder is not None and step.responder.model is not None:
            yield f"the model that plays {step.actor}", step.responder.model
    for check in plan.checks:
        for judged in _judged_parts(check.condition):
            if target := judged.model or default_judge:
                yield f"the judge of {check.id}", target


def _judged_parts(condition: Condition) -> Iterator[Judged]:
    if isinstance(condition, Judged):
        yield condition
    elif isinstance(condition, Group):
        for part in condition.parts:
            yield from _judged_parts(part)
