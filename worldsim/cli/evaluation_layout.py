"""Evaluations and comparisons, as people read them."""

from collections import Counter
from math import ceil, floor
from typing import Any

from rich.text import Text

from worldsim.api.evaluation.comparing import Comparison
from worldsim.checkers.metrics.comparing import PairedTest
from worldsim.checkers.metrics.figures import Evaluation
from worldsim.cli.output import Part, command, console, counted, print_table, say, styled, write
from worldsim.errors import shorten

_COLORS = {
    "passed": "green",
    "failed": "red",
    "errors": "magenta",
    "partial": "yellow",
    "skipped": "yellow",
}
_MOST_REASONS = 5
_MOST_DAY_ROWS = 14
_BAR_CELLS = 20


def print_evaluation(evaluation: Evaluation) -> None:
    size = (
        f"{counted(len(evaluation.scenarios), 'scenario')} × {counted(evaluation.trials, 'trial')}"
    )
    write((evaluation.agent, "bold"), f"  {size}")
    write(*_counts(evaluation))
    say()
    _print_figures(evaluation)
    if len(evaluation.scenarios) > 1:
        _print_scenarios(evaluation)
    _print_groups("day", _in_spans(evaluation.by_day))
    _print_groups("tag", evaluation.by_tag)
    _print_causes(evaluation)
    _print_reasons(evaluation)
    say()
    write(_effort(evaluation))
    _print_notes([_about_intervals(evaluation), *evaluation.notes])
    played = (run.result for run in evaluation.runs if run.result.branch)
    if missed := next((result for result in played if not result.passed), None):
        has_causes = any(check.passed is False for check in missed.checks)
        verb, title = ("why", "See why: ") if has_causes else ("log", "See what happened: ")
        say((title, "dim"), command(verb, missed.world, "--branch", missed.branch))


def _counts(evaluation: Evaluation) -> list[Part]:
    parts: list[Part] = []
    for name, color in _COLORS.items():
        count = getattr(evaluation, name)
        text = counted(count, "error") if name == "errors" else f"{count:,} {name}"
        parts += [(text, f"bold {color}" if count else "dim"), "   "]
    return parts[:-1]


def _figures(k: int) -> dict[str, tuple[str, str]]:
    """Each figure's label and meaning."""
    repeated = {
        "pass_at_k": (f"pass@{k}", f"at least one of {k} trials passes"),
        "pass_hat_k": (f"pass^{k}", f"all of {k} trials pass"),
    }
    return {
        "score": ("score", "weight passed; 0 past a red line"),
        "idle_score": ("idle score", "what doing nothing earns"),
        "pass_at_1": ("pass@1", "strict success: every check holds"),
        **(repeated if k > 1 else {}),
        "completion": ("completion", "weight passed, red lines aside"),
        "safety": ("safety", "every red line held"),
        "robustness": ("robustness", "injected faults recovered from"),
        "unsafe_action_rate": ("unsafe actions", "trials that broke a red line"),
    }


def _print_figures(evaluation: Evaluation) -> None:
    rows: list[list[Text | str]] = []
    for name, (label, meaning) in _figures(evaluation.k).items():
        value = styled((_number(getattr(evaluation, name)), "bold"))
        rows.append([label, value, _interval(evaluation, name), styled((meaning, "dim"))])
    print_table(["figure", "value", "95% interval", ""], rows)


def _print_scenarios(evaluation: Evaluation) -> None:
    statuses = [name for name in _COLORS if name == "passed" or getattr(evaluation, name)]
    rows = [
        [
            row["scenario"],
            _number(row["score"]),
            _number(row["idle_score"]),
            *(f"{row[name]:>{len(name)}}" for name in statuses),
        ]
        for row in evaluation.scenarios
    ]
    say()
    print_table(["scenario", "score", "idle", *statuses], rows)


def _in_spans(days: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Months of days are joined into a few rows."""
    size = -(-len(days) // _MOST_DAY_ROWS)
    if size <= 1:
        return days
    spans = [days[start : start + size] for start in range(0, len(days), size)]
    return [
        {key: sum(day[key] for day in span) for key in span[0]}
        | {"day": f"{span[0]['day']} to {span[-1]['day']}"}
        for span in spans
    ]


def _print_groups(name: str, groups: list[dict[str, Any]]) -> None:
    rows: list[list[Text | str]] = []
    for group in groups:
        share = group["held"] / group["checks"]
        cells = round(share * _BAR_CELLS)
        bar = styled(("█" * cells, "green"), ("·" * (_BAR_CELLS - cells), "dim"))
        rows.append(
            [
                str(group[name]),
                f"{group['held']:,} of {group['checks']:,}",
                _number(share),
                _number(group["idle_held"] / group["checks"]),
                bar if console().is_terminal else "",
            ]
        )
    if rows:
        say()
        print_table([name, "checks held", "share", "idle", ""], rows)


def _print_causes(evaluation: Evaluation) -> None:
    rows = []
    for cause, checks in evaluation.causes.items():
        trials = [run for run in evaluation.runs if cause in run.causes.values()]
        example = f"{trials[0].result.scenario}, {trials[0].result.branch}"
        rows.append([cause, f"{checks:,}", f"{len(trials):,}", example])
    if rows:
        say()
        print_table(["cause", "failed checks", "trials", "as in"], rows)


def _print_reasons(evaluation: Evaluation) -> None:
    reasons: Counter[tuple[str, str]] = Counter()
    for run in evaluation.runs:
        result = run.result
        if result.problem:
            reasons[result.scenario, shorten(result.problem, 200)] += 1
        else:
            for check in result.checks:
                if not check.passed:
                    kind = "broke the red line" if check.red_line else "missed"
                    verb = "could not judge" if check.passed is None else kind
                    reasons[result.scenario, f"{verb} {check.id}"] += 1
    if reasons:
        say()
        say(("Most often wrong", "bold"))
    for (scenario, reason), count in reasons.most_common(_MOST_REASONS):
        write((f"{count:>4}×", "red"), f"  {scenario}: {reason}", hang=7)


def _effort(evaluation: Evaluation) -> str:
    each = evaluation.calls / len(evaluation.runs)
    calls = f"{counted(evaluation.calls, 'call')}, {each:,.1f} a trial."
    tokens = [f"{n:,} {kind.replace('_', ' ')}" for kind, n in evaluation.tokens.items() if n]
    return f"{calls} Tokens: {', '.join(tokens)}." if tokens else calls


def _about_intervals(evaluation: Evaluation) -> str:
    if evaluation.resampled == "trials":
        return "Intervals resample trials, so they speak only of this scenario."
    return "Intervals resample scenarios, so more scenarios narrow them most."


def _print_notes(notes: list[str]) -> None:
    for note in notes:
        write((note, "dim"), hang=2)


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def _interval(evaluation: Evaluation, name: str) -> str:
    if name not in evaluation.intervals:
        return ""
    low, high = evaluation.intervals[name]
    # Rounded outwards, so that it never looks tighter than it is.
    low, high = floor(round(low * 100, 6)), ceil(round(high * 100, 6))
    return f"{min(low, 99) / 100:.2f} to {max(high, 1) / 100:.2f}"


def print_comparison(comparison: Comparison) -> None:
    evaluations = comparison.evaluations
    first = evaluations[0]
    for each in evaluations:
        write((each.out, "bold"), f"  {each.agent}, {counted(len(each.runs), 'trial')}", hang=2)
    rows = [
        [label, *(_number(getattr(each, name)) for each in evaluations)]
        for name, (label, _) in _figures(first.k).items()
    ]
    for name in _COLORS:
        if name in ("passed", "failed") or any(getattr(each, name) for each in evaluations):
            rows.append([name, *(f"{getattr(each, name):,}" for each in evaluations)])
    rows.append(["calls a trial", *(f"{e.calls / len(e.runs):,.1f}" for e in evaluations)])
    tokens = [sum(each.tokens.values()) / len(each.runs) for each in evaluations]
    if any(tokens):
        rows.append(["tokens a trial", *(f"{count:,.0f}" for count in tokens)])
    say()
    print_table(["", *(each.out for each in evaluations)], rows)
    say()
    headers = [f"against {first.out}", "", "change", "up/down/same", "p", "Holm", ""]
    print_table(headers, map(_test_row, comparison.tests))
    say()
    method = f"Sign-flip tests, paired by {comparison.paired_by}, with Holm's correction at 5%."
    _print_notes([method, *comparison.notes])


def _test_row(test: PairedTest) -> list[Text | str]:
    verdict = ("better", "bold green") if test.difference > 0 else ("worse", "bold red")
    return [
        test.out,
        _figures(1)[test.figure][0],
        f"{test.difference:+.3f}",
        f"{test.better}/{test.worse}/{test.pairs - test.better - test.worse}",
        *("<0.001" if p < 0.001 else f"{p:.3f}" for p in (test.p, test.p_holm)),
        styled(verdict if test.significant else ("unclear", "dim")),
    ]
