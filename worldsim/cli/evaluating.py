"""eval and compare."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from worldsim.cli import FAILED, INTERNAL_ERROR
from worldsim.cli.options import AgentName, Instructions, Json, Timeout, Without, complete_scenario
from worldsim.cli.output import print_json
from worldsim.cli.running import read_instructions
from worldsim.errors import BadInput


def eval_(
    scenarios: Annotated[
        list[str],
        Argument(
            metavar="SCENARIO...",
            autocompletion=complete_scenario,
            help="Scenario files, bundled names, or folders.",
        ),
    ],
    agent: AgentName,
    out: Annotated[
        Path, Option(metavar="DIR", help="The folder for the world files; name it again to resume.")
    ],
    trials: Annotated[int, Option(metavar="K", help="How often to play each scenario.")] = 1,
    k: Annotated[
        int | None, Option("--k", metavar="N", help="The k of pass@k; by default, all trials.")
    ] = None,
    workers: Annotated[
        int | None, Option(metavar="N", help="Trials at once; by default, one for each core.")
    ] = None,
    ray: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play the trials on this Ray cluster.")
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Replace the scenarios' seed.")] = None,
    instructions: Instructions = None,
    without: Without = None,
    include: Annotated[
        list[Path] | None, Option(metavar="PATH", help="A file or folder that the agent needs.")
    ] = None,
    timeout: Timeout = None,
    limit: Annotated[float, Option(metavar="SECONDS", help="Real time for each trial.")] = 3600,
    retry: Annotated[
        bool, Option("--retry", metavar="", help="Play the trials that ended in an error again.")
    ] = False,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    json: Json = False,
) -> None:
    """Play scenarios many times, in parallel, and report how well the agent does.

    Example: worldsim eval moved-review ask-first --agent solution --trials 3 --out results
    """
    from worldsim.api.evaluation.evaluating import evaluate
    from worldsim.checkers.metrics.junit import junit_xml
    from worldsim.cli.evaluation_layout import print_evaluation
    from worldsim.cli.evaluation_progress import showing_trials

    if junit is not None:
        _check_junit(junit)
    try:
        with showing_trials() as progress:
            evaluation = evaluate(
                scenarios,
                agent,
                out,
                trials=trials,
                k=k,
                workers=workers,
                ray=ray,
                seed=seed,
                instructions=read_instructions(instructions),
                without=without or (),
                include=include or (),
                timeout=timeout,
                limit=limit,
                retry=retry,
                progress=progress,
            )
    except KeyboardInterrupt:
        print("Stopped. Finished trials are kept; the same command resumes.", file=sys.stderr)
        raise
    if junit is not None:
        junit.parent.mkdir(parents=True, exist_ok=True)
        junit.write_bytes(junit_xml(evaluation))
    if json:
        print_json(evaluation.to_json())
    else:
        print_evaluation(evaluation)
    if evaluation.errors:
        raise Exit(INTERNAL_ERROR)
    raise Exit(FAILED if evaluation.failed or evaluation.partial else 0)


def _check_junit(path: Path) -> None:
    """Now, since the file is written only after every trial."""
    if path.is_dir():
        raise BadInput(f"{path} is a folder; --junit names a file")
    for parent in filter(Path.is_file, path.parents):
        raise BadInput(f"{parent} is a file, so --junit cannot write {path}")


def compare(
    folders: Annotated[
        list[Path],
        Argument(metavar="DIR...", help="Folders that eval made. The first is the baseline."),
    ],
    by: Annotated[
        str | None,
        Option(metavar="UNIT", help="Pair by scenario (the default, if several) or by trial."),
    ] = None,
    json: Json = False,
) -> None:
    """Set evaluations side by side, and test whether they really differ.

    Example: worldsim compare before after
    """
    from worldsim.api.evaluation import comparing
    from worldsim.cli.evaluation_layout import print_comparison

    comparison = comparing.compare(folders, by)
    if json:
        print_json(comparison.to_json())
    else:
        print_comparison(comparison)


COMMANDS: list[Callable[..., None]] = [eval_, compare]
