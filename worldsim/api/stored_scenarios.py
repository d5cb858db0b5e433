"""The scenario that a branch ran, as one document."""

from typing import Any

from worldsim.api.worlds import World
from worldsim.kernel.state import State
from worldsim.scenario.progress import Options, read_options
from worldsim.scenario.source import Source


def scenario_of(world: World) -> Source:
    """With the steps and the instructions that its forks gave it."""
    plan = world._plan()
    document, files = dict(plan.source.document), dict(plan.source.files)
    for patch in world._details.patches:
        added = Source.from_store(world._store, patch.source, "a stored patch")
        steps = added.document if isinstance(added.document, list) else added.document["timeline"]
        now = plan.setting.frame.describe(patch.time)
        document["timeline"] = [*(document.get("timeline") or ()), *(_as_of(now, s) for s in steps)]
        files |= added.files
    options = read_options(State(world._log())) or Options()
    if options.instructions is not None:
        document["instructions"] = options.instructions
    return Source(document, plan.source.name, files=files, history=plan.source.history)


def _as_of(now: str, step: dict[str, Any]) -> dict[str, Any]:
    """Only a patch has a `now` to count from."""
    times = {key: str(step[key]) for key in ("at", "from", "until") if step.get(key)}
    dated = {key: now + time[3:] for key, time in times.items() if time.lower().startswith("now")}
    return step | dated
