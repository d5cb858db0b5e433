"""Meta's Agents Research Environments (ARE) on the shared workload.

ARE reaches for the network when imported. Run this in a loopback-only network namespace, with
LITELLM_LOCAL_MODEL_COST_MAP=True and HF_HUB_OFFLINE=1.

Usage: python peer_are.py COUNT FOLDER
"""

import argparse
import json
import logging
import pickle
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import workload
from are.simulation.apps.agent_user_interface import AgentUserInterface
from are.simulation.apps.email_client import Email, EmailClientApp
from are.simulation.environment import Environment, EnvironmentConfig
from are.simulation.replay import replay_logs
from are.simulation.types import EnvironmentState, Event, disable_events

Result = TypeVar("Result")

PAST = workload.PAST_US / workload.SECOND_US


def new_world() -> tuple[Environment, EmailClientApp]:
    """Make an environment whose loop jumps from event to event, and so never sleeps."""
    config = EnvironmentConfig(
        start_time=workload.START.timestamp(),
        duration=None,
        oracle_mode=True,
        queue_based_loop=True,
        verbose=False,
    )
    environment = Environment(config)
    app = EmailClientApp(user_email=workload.PERSONA)
    # ARE refuses to replay into an environment that has no user interface.
    environment.register_apps([app, AgentUserInterface()])
    return environment, app


def simulate(count: int, *, archived: bool) -> tuple[Environment, EmailClientApp]:
    """Deliver each mail as a scheduled event through ARE's event loop.

    Each event depends on the one before. That keeps one event in the queue, which ARE sorts at
    every step, and is much faster than queueing them all at the start.

    ARE has no archive, so archived mail goes straight to its trash, at no extra event.
    """
    environment, app = new_world()
    events: list[Event] = []
    for mail in workload.mails(count):
        in_inbox = not archived or workload.stays_in_inbox(mail.sender)
        event = Event.from_function(
            app.create_and_add_email,
            sender=mail.sender.address,
            recipients=[workload.PERSONA],
            subject=mail.subject,
            content=mail.body,
            folder_name="INBOX" if in_inbox else "TRASH",
        )
        event.at_absolute_time(mail.time_us / workload.SECOND_US)
        if events:
            event.depends_on(events[-1])
        events.append(event)

    environment.schedule(events)
    environment.start()
    environment.join()
    assert environment.state == EnvironmentState.STOPPED
    assert len(environment.event_log) == count
    return environment, app


def newest_ten_by_replay(environment: Environment) -> list[Email]:
    """Replay the log up to the past moment into a new world, as ARE's own interface does.

    ARE keeps no earlier states, so this is its one general way back. The log is already in memory,
    the event loop is bypassed, and the replayed calls are not logged again.
    """
    past, app = new_world()
    logs = [log for log in environment.world_logs if log.timestamp <= PAST]
    with disable_events():
        replay_logs(logs, past)
        return app.list_emails("INBOX", limit=10).emails


def newest_ten_by_trimming(app: EmailClientApp) -> list[Email]:
    """Copy the final mailbox and drop the mail that came after the past moment.

    This is a shortcut and no past state: it would not undo a later move, deletion or reading.
    It gives the right answer on this workload, so it is reported beside the replay.
    """
    copy = fork(app)
    # ARE's clock also runs in real time, so it stamps a mail a moment after it was due.
    copy.delete_future_data(PAST + 1)
    return copy.list_emails("INBOX", limit=10).emails


def fork(app: EmailClientApp) -> EmailClientApp:
    """Copy the mail app, without the event log, into a new environment.

    ARE's apps support pickling, which is faster than `deepcopy` or `get_state` and `load_state`.
    """
    copy: EmailClientApp = pickle.loads(pickle.dumps(app))
    # Pickling drops the link to the old environment and leaves None in its place.
    copy.add_event_callbacks = {}
    vars(copy).pop("add_event")
    Environment(EnvironmentConfig(verbose=False)).register_apps([copy])
    return copy


def median_ms(call: Callable[[], Result], repeats: int) -> tuple[float, Result]:
    """Return the median time of a call in milliseconds, and its last result."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000, result


def measure_newest_ten(call: Callable[[], list[Email]], count: int, *, archived: bool) -> float:
    milliseconds, emails = median_ms(call, repeats=3)
    expected = workload.newest_ten(count, archived=archived)
    assert [email.content for email in emails] == [mail.body for mail in expected]
    return milliseconds


def measure_fork(app: EmailClientApp, count: int) -> float:
    milliseconds, copy = median_ms(lambda: fork(app), repeats=7)
    # The copy must take a call, and the original must not see it.
    copy.send_email_to_user_only(sender="fork@example.org", subject="Only in the fork")
    assert copy.list_emails("INBOX").total_emails == count + 1
    assert app.list_emails("INBOX").total_emails == count
    return milliseconds


def measure_search(app: EmailClientApp, count: int) -> float:
    """Time the app's own search, which scans the inbox for a substring."""
    needle = workload.needle(count)
    milliseconds, hits = median_ms(lambda: app.search_emails(needle), repeats=21)
    assert len(hits) == 1
    assert needle in hits[0].content
    return milliseconds


def measure_full_inbox(count: int, path: Path) -> dict[str, float]:
    """Simulate, store ARE's own dump of the log and the apps as JSON, and query the result."""
    started = time.perf_counter()
    environment, app = simulate(count, archived=False)
    path.write_text(json.dumps(environment.get_state()), encoding="utf-8")
    simulate_seconds = time.perf_counter() - started

    return {
        "simulate_seconds": simulate_seconds,
        "newest_ten_ms": measure_newest_ten(
            lambda: newest_ten_by_replay(environment), count, archived=False
        ),
        "newest_ten_trimmed_ms": measure_newest_ten(
            lambda: newest_ten_by_trimming(app), count, archived=False
        ),
        "fork_ms": measure_fork(app, count),
        "fork_bytes": len(pickle.dumps(app)),
        "search_ms": measure_search(app, count),
    }


def measure_archived_inbox(count: int) -> float:
    environment, _ = simulate(count, archived=True)
    return measure_newest_ten(lambda: newest_ten_by_replay(environment), count, archived=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Meta's ARE.")
    parser.add_argument("count", type=int, help="number of mails, a multiple of 50")
    parser.add_argument("folder", type=Path, help="where to write are.json")
    arguments = parser.parse_args()

    # ARE logs several lines per event, and printing them should not count against it.
    logging.disable(logging.INFO)
    arguments.folder.mkdir(parents=True, exist_ok=True)

    figures = measure_full_inbox(arguments.count, arguments.folder / "are.json")
    figures["newest_ten_archived_ms"] = measure_archived_inbox(arguments.count)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
