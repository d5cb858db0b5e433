"""What the page needs before it draws anything."""

from worldsim.kernel import branches
from worldsim.kernel.branches import Branch
from worldsim.kernel.events import END
from worldsim.kernel.log import Log
from worldsim.kernel.naming import NAMING_FIELDS
from worldsim.replay.inspector.run import Json, Run, milliseconds


def pulse(run: Run) -> str:
    """Changes whenever the overview would, and is cheap enough to ask every second."""
    counts = "SELECT (SELECT max(id) FROM branches), (SELECT max(id) FROM verdicts)"
    [(branch_count, verdict_count)] = run.log.store.rows(counts)
    return f"{run.log.hash.hex()}/{branch_count}/{verdict_count}"


def overview(run: Run) -> Json:
    log, store, setting = run.log, run.log.store, run.layout.setting
    details = run.branch.read_details(store)
    every = branches.every(store)
    names = {branch.id: branch.name for branch in every}
    return {
        "pulse": pulse(run),
        "scenario": details.scenario,
        "agent": details.agent,
        "branch": run.branch.name,
        "branches": [_summary(branch, Log.of(store, branch), names) for branch in every],
        "events": log.seq,
        "hash": log.hash.hex(),
        "finished": log.kind_of(log.seq) == END,
        "verdict": verdict_of(run.branch, log),
        "timezone": setting.timezone,
        "first": milliseconds(log.time_of(1)),
        "last": milliseconds(log.time_of(log.seq)),
        "start": milliseconds(setting.frame.start),
        "end": milliseconds(setting.frame.end),
        "people": {
            key: {"name": profile.name, "email": profile.email, "number": profile.number}
            for key, profile in setting.people.items()
        },
        "services": list(setting.services),
        "mounts": {name: mount.service for name, mount in setting.mounts.items()},
        "catalog": run.layout.catalog,
        "naming_fields": NAMING_FIELDS,
    }


def verdict_of(branch: Branch, log: Log) -> Json | None:
    """The last grading, unless the branch has gone on since."""
    verdict = branches.last_verdict(log.store, branch)
    if verdict.get("events") != log.seq:
        return None
    return {name: verdict.get(name) for name in ("status", "score", "checks", "problem")}


def _summary(branch: Branch, log: Log, names: dict[int, str]) -> Json:
    verdict = verdict_of(branch, log)
    return {
        "name": branch.name,
        "parent": names.get(branch.parent or 0),
        "forked_at": branch.seq,
        "status": verdict and verdict["status"],
    }
