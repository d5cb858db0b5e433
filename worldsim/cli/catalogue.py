"""services and schema: what there is to write scenarios with."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from worldsim.cli.options import Json, complete_scenario
from worldsim.cli.output import print_json, print_table, say, styled
from worldsim.errors import BadInput, unknown

if TYPE_CHECKING:
    from worldsim.actions.action import Action
    from worldsim.actions.service import Service


def services(
    name: Annotated[
        str | None, Argument(metavar="SERVICE", help="Describe this service in full.")
    ] = None,
    scenario: Annotated[
        str | None,
        Option(
            "--scenario",
            metavar="SCENARIO",
            autocompletion=complete_scenario,
            help="List this scenario's, with its mounts.",
        ),
    ] = None,
    json: Json = False,
) -> None:
    """List the installed services, with their collections and actions.

    Example: worldsim services calendar
    """
    from worldsim.actions.action import MARKS
    from worldsim.actions.reference import describe, fields_of, signature_of

    installed = _chosen(name, scenario)
    if json:
        print_json([describe(service) for service in installed])
        return
    for service in installed:
        say((service.name, "bold"), f"  {service.description}")
        if name is None:
            actions = ", ".join(action.partition(".")[2] for action in service.actions)
            rows = [("collections", ", ".join(service.collections)), ("actions", actions)]
            for mark in MARKS:
                marked = [each.name for each in service.actions.values() if mark in each.marks]
                rows += [(mark, ", ".join(marked))] if marked else []
            print_table(None, ((styled((title, "dim")), text) for title, text in rows), indent=2)
            continue
        for collection in service.collections.values():
            say()
            say("  ", (collection.name, "bold magenta"))
            print_table(None, [[fields_of(collection)]], indent=4)
        for action in service.actions.values():
            say()
            say("  ", (action.name, "bold cyan"), (f"  {kind_and_callers(action)}", "dim"))
            lines = [signature_of(action), " ".join(action.description.split())]
            print_table(None, [[line] for line in lines if line], indent=4)


def kind_and_callers(action: "Action") -> str:
    """As in `write, spends, people only`."""
    from worldsim.actions.reference import kind_of

    if action.who == "anyone":
        return kind_of(action)
    callers = "persona and agent" if action.who == "owner" else action.who
    return f"{kind_of(action)}, {callers} only"


def _chosen(name: str | None, scenario: str | None) -> "list[Service]":
    from worldsim.actions.registry import Services, service_names

    if scenario is None:
        return list(Services([name] if name else service_names()).by_name.values())
    from worldsim.api.scenarios import load_plan

    present = load_plan(scenario).services.by_name
    if name is not None and name not in present:
        raise BadInput(unknown("service", name, present))
    return [service for service in present.values() if name in (None, service.name)]


def schema() -> None:
    """Print the JSON Schema of scenario files, for an editor.

    Example: worldsim schema > scenario.schema.json
    """
    from worldsim.scenario.json_schema import scenario_schema

    print_json(scenario_schema())
