"""validate."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

import worldsim
from worldsim.cli import BAD_INPUT, FAILED
from worldsim.cli.options import Json, Set, complete_scenario
from worldsim.cli.output import complain, print_json, say, working, write
from worldsim.cli.running import SCENARIO_HELP, read_settings
from worldsim.errors import BadInput

if TYPE_CHECKING:
    from worldsim.checkers.validation import Validation


def validate(
    scenarios: Annotated[
        list[str],
        Argument(
            metavar="SCENARIO...",
            autocompletion=complete_scenario,
            help=f"{SCENARIO_HELP} Or a folder of them.",
        ),
    ],
    strict: Annotated[
        bool, Option("--strict", help="Fail on every gap that the proofs find.")
    ] = False,
    verbose: Annotated[
        bool, Option("--verbose", help="Show the timeline and the proofs of several scenarios too.")
    ] = False,
    settings: Set = None,
    json: Json = False,
) -> None:
    """Show a scenario's timeline, and prove that its checks tell right from wrong.

    Example: worldsim validate moved-review --strict
    """
    from worldsim.api.scenarios import scenarios_in
    from worldsim.checkers.validation import Validation

    reports: list[dict[str, Any]] = []
    status, parameters = 0, read_settings(settings)
    every = [found for given in scenarios for found in scenarios_in(given)]
    for scenario in every:
        try:
            with working("Validating") as progress:
                validation = worldsim.validate(
                    scenario, strict=strict, parameters=parameters, progress=progress
                )
            status = max(status, 0 if validation.valid else FAILED)
            if not json:
                print_validation(validation, scenario, in_full=verbose or len(every) == 1)
        except BadInput as error:
            validation, status = Validation(scenario, list(error.problems), []), BAD_INPUT
            for problem in error.problems:
                complain(problem)
        reports.append(validation.to_json())
    if json:
        print_json(reports)
    raise Exit(status)


def print_validation(validation: "Validation", title: str, in_full: bool) -> None:
    from worldsim.cli.timeline_layout import print_timeline

    if in_full and validation.timeline:
        print_timeline(validation.timeline)
        say()
    say(("valid  ", "green") if validation.valid else ("INVALID", "bold red"), f"  {title}")
    for proof in validation.proofs if in_full else ():
        if proof.tried:
            style = "green" if proof.held == proof.tried else "yellow"
            write((f"{proof.held} of {proof.tried}", style), f" {proof.claim}", indent=2, hang=4)
    warnings = (f"warning: {warning}" for warning in validation.warnings)
    for problem in [*validation.problems, *warnings]:
        write(f"- {problem}", indent=2, hang=4)
