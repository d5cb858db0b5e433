"""A graded run, as people read it."""

from worldsim.checkers.results import CheckResult, Result
from worldsim.cli.output import command, counted, say, write
from worldsim.kernel.events import AGENT

STATUS_COLORS = {"passed": "green", "failed": "red", "error": "magenta", "partial": "yellow"}
_MARKS = {True: ("pass", "green"), False: ("FAIL", "bold red"), None: ("  ? ", "yellow")}
_MOST_REFUSALS_SHOWN = 5


def score_text(score: float | None) -> str:
    return "none" if score is None else f"{score:.3g}"


def print_result(result: Result) -> None:
    say(
        (result.scenario, "bold"),
        "  ",
        (result.status, f"bold {STATUS_COLORS.get(result.status, '')}"),
        f"  score {score_text(result.score)}",
    )
    for check in result.checks:
        _print_check(check)
    if result.problem:
        write((result.problem, "red"), indent=2)
    if result.unfired:
        write(("Never fired: ", "yellow"), ", ".join(result.unfired), indent=2, hang=4)
    for refused in result.refused[:_MOST_REFUSALS_SHOWN]:
        who = "the agent" if refused.actor == AGENT else f"{refused.step}, by {refused.actor}"
        what = f"{refused.kind} ({who}, event {refused.seq}): {refused.message}"
        write(("Refused: ", "yellow"), what, indent=2, hang=4)
    if len(result.refused) > _MOST_REFUSALS_SHOWN:
        say("  ", ("More calls were refused; the log shows them all.", "yellow"))
    summary = f"{counted(result.events, 'event')}, hash {result.hash[:12]}"
    summary += ", isolated" if result.isolated else ""
    say((f"  {result.world}, branch {result.branch}: {summary}", "dim"))


def print_next_step(result: Result) -> None:
    if any(check.passed is False for check in result.checks):
        say(("  See why: ", "dim"), command("why", result.world, "--branch", result.branch))
    elif not result.passed:
        say(
            ("  See what happened: ", "dim"),
            command("log", result.world, "--branch", result.branch),
        )


def _print_check(check: CheckResult) -> None:
    weight = "" if check.weight == 1 else f"  weight {check.weight:g}"
    say(
        "  ",
        _MARKS[check.passed],
        f"  {check.id}",
        ("  red line" if check.red_line else weight, "dim"),
        ("  judged by a model" if check.judged else "", "dim"),
    )
    if not check.passed:
        write(check.detail, indent=8)
