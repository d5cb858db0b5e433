"""services and schema: what there is to write scenarios with."""

from typing import Annotated

from typer import Argument

from worldsim.cli.options import Json
from worldsim.cli.output import print_json, print_table, say, styled


def services(
    name: Annotated[
        str | None, Argument(metavar="[SERVICE]", help="Describe this service in full.")
    ] = None,
    json: Json = False,
) -> None:
    """List the installed services, with their collections and actions.

    Example: worldsim services calendar
    """
    from worldsim.actions.reference import describe, fields_of, signature_of
    from worldsim.actions.registry import Services, service_names

    installed = Services([name] if name else service_names()).by_name.values()
    if json:
        print_json([describe(service) for service in installed])
        return
    for service in installed:
        say((service.name, "bold"), f"  {service.description}")
        if name is None:
            actions = ", ".join(action.partition(".")[2] for action in service.actions)
            rows = [("collections", ", ".join(service.collections)), ("actions", actions)]
            print_table(None, ((styled((title, "dim")), text) for title, text in rows), indent=2)
            continue
        for collection in service.collections.values():
            say()
            say("  ", (collection.name, "bold magenta"))
            print_table(None, [[fields_of(collection)]], indent=4)
        for action in service.actions.values():
            say()
            say("  ", (action.name, "bold cyan"), ("  write" if action.writes else "  read", "dim"))
            lines = [signature_of(action), " ".join(action.description.split())]
            print_table(None, [[line] for line in lines if line], indent=4)


def schema() -> None:
    """Print the JSON Schema of scenario files, for an editor.

    Example: worldsim schema > scenario.schema.json
    """
    from worldsim.scenario.json_schema import scenario_schema

    print_json(scenario_schema())
