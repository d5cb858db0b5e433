"""An evaluation's folder: a world file for each scenario, and a note of what is evaluated."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

import msgspec

from worldsim.api.evaluation.jobs import IDLE
from worldsim.api.evaluation.ledger import file_name, read_trials
from worldsim.checkers.metrics.trials import Effort, ScenarioTrials, Trial
from worldsim.disk import claimed_folder, put_in_place
from worldsim.errors import BadInput
from worldsim.kernel.events import canonical
from worldsim.kernel.store import blob_hash
from worldsim.scenario.plan import Plan

MANIFEST = "evaluation.json"
_SCRATCH = ".worldsim-scratch"


class Fingerprint(msgspec.Struct, frozen=True):
    """Hashes of what a scenario's trials depend on. The fields are named for messages."""

    instructions: str
    seed: str
    scenario: str
    services: str

    @classmethod
    def of(cls, plan: Plan) -> "Fingerprint":
        document = dict(plan.source.document)
        instructions, seed = document.pop("instructions", None), document.pop("seed", None)
        files = {name: blob_hash(content) for name, content in plan.source.files.items()}
        if plan.source.history is not None:  # Its file may be rewritten, or moved.
            document["history"] = [plan.source.history.summary.hash, plan.begins]
        parts = [instructions, seed, [document, files], [plan.services.versions, plan.catalog]]
        return cls(*(blob_hash(canonical(part)) for part in parts))


class Manifest(msgspec.Struct):
    agent: str
    agent_files: dict[str, str]
    trials: int
    k: int
    scenarios: list[str]  # Those of the last `eval`. The folder may hold more.
    skipped: dict[str, str]  # Why a scenario is not played.
    fingerprints: dict[str, Fingerprint]


def claimed(out: Path) -> AbstractContextManager[Path]:
    return claimed_folder(out, _SCRATCH, "evaluation")


def read_manifest(out: Path) -> Manifest:
    path = out / MANIFEST
    if not path.is_file():
        raise BadInput(f"{out} holds no evaluation; name a folder that `eval --out` made")
    try:
        return msgspec.json.decode(path.read_bytes(), type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadInput(f"{path} is not as `eval` wrote it: {error}") from None


def adopt(out: Path, wanted: Manifest, scratch: Path) -> None:
    """Make `wanted` the folder's manifest, unless that would mix results that do not belong."""
    old = read_manifest(out) if (out / MANIFEST).exists() else None
    known = old.fingerprints if old else {}
    for name in wanted.scenarios:
        if name not in known and (out / file_name(name)).exists():
            raise BadInput(f"{out / file_name(name)} is in the way; choose another --out")
    begun = [name for name in known if set(read_trials(out / file_name(name))) - {IDLE}]
    changes = list(_agent_changes(old, wanted)) if old and begun else []
    outdated = []
    for name, fingerprint in wanted.fingerprints.items():
        if name in known and known[name] != fingerprint:
            outdated.append(out / file_name(name))
            if name in begun:
                changes += _scenario_changes(name, known[name], fingerprint)
    if changes:
        advice = "choose another --out, or undo the change to resume"
        raise BadInput(*(f"{out} holds trials from before {what}; {advice}" for what in changes))
    for path in outdated:  # It holds a past and no trial.
        path.unlink(missing_ok=True)
    merged = msgspec.structs.replace(wanted, fingerprints=known | wanted.fingerprints)
    (scratch / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(merged)) + b"\n")
    put_in_place(scratch / MANIFEST, out / MANIFEST)


def _agent_changes(old: Manifest, new: Manifest) -> Iterator[str]:
    files = {name for name, _ in old.agent_files.items() ^ new.agent_files.items()}
    # A command's name lists its files that exist, which the same command may since have written.
    if old.agent != new.agent and (files or not new.agent.startswith("command:")):
        yield f"the agent changed from {old.agent} to {new.agent}"
    elif files:
        yield f"the agent changed, in {', '.join(sorted(files))}"


def _scenario_changes(name: str, old: Fingerprint, new: Fingerprint) -> Iterator[str]:
    for part in Fingerprint.__struct_fields__:
        if getattr(old, part) != getattr(new, part):
            subject = f"the scenario {name}" if part == "scenario" else f"the {part} of {name}"
            yield f"{subject} changed"


def read_scenarios(out: Path, manifest: Manifest) -> list[ScenarioTrials]:
    """Raises BadInput unless every trial has finished."""
    scenarios = []
    numbers = range(1, manifest.trials + 1)
    for name in manifest.scenarios:
        trials = read_trials(out / file_name(name))
        if name in manifest.skipped and IDLE in trials:
            trials |= {n: _skipped(n, trials[IDLE], manifest.skipped[name]) for n in numbers}
        if not trials.keys() >= {IDLE, *numbers}:
            raise BadInput(f"{out} has not finished {name}; run its `eval` again to resume")
        fingerprint = manifest.fingerprints[name].scenario
        scenarios.append(
            ScenarioTrials(name, fingerprint, [trials[n] for n in numbers], trials[IDLE])
        )
    return scenarios


def _skipped(number: int, idle: Trial, reason: str) -> Trial:
    result = replace(
        idle.result,
        branch="",
        status="skipped",
        score=None,
        hash="",
        events=0,
        checks=[replace(check, passed=None, detail=reason) for check in idle.result.checks],
        unfired=[],
        refused=[],
        problem=reason,
    )
    return Trial(number, result, Effort())
