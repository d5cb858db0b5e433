"""Branches as chat fine-tuning JSONL."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, get_args

import msgspec

from worldsim.adapters.models.trajectories import trajectory
from worldsim.api import worlds
from worldsim.checkers.results import Status
from worldsim.errors import BadInput, unknown
from worldsim.kernel.copying import Progress
from worldsim.replay.exporting import new_file

_DESCRIBED = ("scenario", "agent", "status", "score")


def export_trajectories(
    source: Path,
    path: Path,
    branch: str | None,
    statuses: Collection[str],
    min_score: float | None,
    progress: Progress | None,
) -> tuple[list[dict[str, Any]], int]:
    """Returns the branch of each line, and how many branches were left out."""
    for status in statuses:
        if status not in get_args(Status):
            raise BadInput(unknown("status", status, get_args(Status)))
    files = sorted(source.glob("*.db")) if source.is_dir() else [source]
    if not files:
        raise BadInput(f"{source} holds no world files (*.db)")
    written: list[dict[str, Any]] = []
    seen = 0
    with new_file(path) as draft, draft.open("wb") as lines:
        for files_done, file in enumerate(files):
            with worlds.open(file, branch) as world:
                summaries = [each for each in world.branches() if branch in (None, each["name"])]
                seen += len(summaries)
                for done, summary in enumerate(summaries):
                    name = summary["name"]
                    if summary["agent"] == "idle" and branch is None:
                        continue  # A baseline, which is no example to learn from.
                    if _is_wanted(summary, statuses, min_score) and (line := _line(world, name)):
                        lines.write(line)
                        described = {key: summary[key] for key in _DESCRIBED}
                        written.append({"world": str(file), "branch": name, **described})
                    if progress is not None:
                        progress((files_done + done / len(summaries)) / len(files))
        if not written:
            why = "none in which the agent acted"
            if statuses or min_score is not None:
                why += " has that status and score"
            raise BadInput(f"{source}: nothing to export; of {seen:,} branches, {why}")
    return written, seen - len(written)


def _is_wanted(summary: dict[str, Any], statuses: Collection[str], min_score: float | None) -> bool:
    if statuses and summary["status"] not in statuses:
        return False
    return min_score is None or (summary["score"] is not None and summary["score"] >= min_score)


def _line(world: worlds.World, name: str) -> bytes | None:
    branch = world.branch(name)
    example = trajectory(branch._log(), branch._layout)
    return None if example is None else msgspec.json.encode(example) + b"\n"
