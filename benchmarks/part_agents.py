"""The HTTP door, and evaluations."""

from argparse import Namespace

from measuring import PYTHON, Target, measure, print_figures, print_targets


def run(options: Namespace, folder: str) -> None:
    http = measure(PYTHON, "http_calls.py", folder)
    trials = measure(PYTHON, "trials.py", folder)
    history = f"{trials['history_events']:,} events"
    with_trials = f"{trials['trials']:,} trials"
    print_figures(
        [
            ("An empty Starlette route, ms", http["empty_ms"]),
            ("`todo_list_tasks` over HTTP, ms", http["read_ms"]),
            ("`mail_send` over HTTP, ms", http["send_ms"]),
            ("Trials/s with one worker", trials["one_worker_per_second"]),
            ("Trials/s with two workers", trials["two_workers_per_second"]),
            (f"A history of {history}, MB", trials["history_mb"]),
            (f"The same with {with_trials}, MB", trials["with_trials_mb"]),
            ("Each trial, KB", trials["kb_per_trial"]),
        ]
    )
    copies = trials["with_trials_mb"] / trials["history_mb"]
    print_targets(
        [
            Target("A read over HTTP: times the empty route", http["read_ratio"], 2, True),
            Target("A write over HTTP: times the empty route", http["send_ratio"], 2, True),
            Target("Two workers: times one", trials["speedup"], 1.4),
            Target(f"{with_trials}: times the history alone", copies, 2, True),
        ]
    )
