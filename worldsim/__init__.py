"""An event-sourced simulator of one person's digital life.

Names load on first use, so that looking at a world does not pay for running one.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from worldsim.actions.collection import Record
    from worldsim.actions.context import Context
    from worldsim.actions.fields import File, Limit, Person, Phone, Time
    from worldsim.actions.lists import page, text_query
    from worldsim.actions.money import Amount, Currency
    from worldsim.actions.operations import Operations
    from worldsim.actions.registry import register
    from worldsim.actions.service import Service
    from worldsim.api.evaluation.evaluating import evaluate
    from worldsim.api.forks import Fork
    from worldsim.api.generation.generating import generate
    from worldsim.api.runs import run
    from worldsim.api.shrinking import shrink
    from worldsim.api.training import Environment
    from worldsim.api.validating import validate
    from worldsim.api.worlds import World, open
    from worldsim.checkers.results import Result
    from worldsim.errors import BadInput, Refusal
    from worldsim.kernel.schema import Index
    from worldsim.running.turns import Turn
    from worldsim.scenario.model import Scenario, Step
    from worldsim.scenario.model_conditions import Check
    from worldsim.views.events import Event
    from worldsim.views.view import View

__version__ = "0.1.0"

__all__ = [
    "Amount",
    "BadInput",
    "Check",
    "Context",
    "Currency",
    "Environment",
    "Event",
    "File",
    "Fork",
    "Index",
    "Limit",
    "Operations",
    "Person",
    "Phone",
    "Record",
    "Refusal",
    "Result",
    "Scenario",
    "Service",
    "Step",
    "Time",
    "Turn",
    "View",
    "World",
    "evaluate",
    "generate",
    "open",
    "page",
    "register",
    "run",
    "shrink",
    "text_query",
    "validate",
]

_MODULES = {
    "actions.collection": ["Record"],
    "actions.context": ["Context"],
    "actions.fields": ["File", "Limit", "Person", "Phone", "Time"],
    "actions.lists": ["page", "text_query"],
    "actions.money": ["Amount", "Currency"],
    "actions.operations": ["Operations"],
    "actions.registry": ["register"],
    "actions.service": ["Service"],
    "api.evaluation.evaluating": ["evaluate"],
    "api.forks": ["Fork"],
    "api.generation.generating": ["generate"],
    "api.runs": ["run"],
    "api.shrinking": ["shrink"],
    "api.training": ["Environment"],
    "api.validating": ["validate"],
    "api.worlds": ["World", "open"],
    "checkers.results": ["Result"],
    "errors": ["BadInput", "Refusal"],
    "kernel.schema": ["Index"],
    "running.turns": ["Turn"],
    "scenario.model": ["Scenario", "Step"],
    "scenario.model_conditions": ["Check"],
    "views.events": ["Event"],
    "views.view": ["View"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                value = globals()[name] = getattr(import_module(f"worldsim.{module}"), name)
                return value
        raise AttributeError(f"module 'worldsim' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*__all__, *globals()})
