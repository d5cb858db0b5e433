"""Setting finished evaluations side by side."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from worldsim.api.evaluation.folders import read_manifest, read_scenarios
from worldsim.checkers.metrics.comparing import SIGNIFICANCE, PairedTest, paired_tests
from worldsim.checkers.metrics.figures import Evaluation, summarize
from worldsim.errors import BadInput, unknown

_PAIRINGS = ("scenario", "trial")


@dataclass(frozen=True)
class Comparison:
    evaluations: list[Evaluation]
    paired_by: str
    tests: list[PairedTest]
    notes: list[str]

    def to_json(self) -> dict[str, Any]:
        figures = [evaluation.to_json() for evaluation in self.evaluations]
        return {
            "evaluations": [{key: each[key] for key in each if key != "runs"} for each in figures],
            "paired_by": self.paired_by,
            "tests": [asdict(test) for test in self.tests],
            "notes": self.notes,
        }


def compare(folders: Sequence[Path], by: str | None = None) -> Comparison:
    """Test each evaluation against the first, on the scenarios that all of them have."""
    if len(folders) < 2 or len({folder.resolve() for folder in folders}) < len(folders):
        raise BadInput("name two or more evaluations' folders, each once")
    if by is not None and by not in _PAIRINGS:
        raise BadInput(unknown("pairing", by, _PAIRINGS))
    manifests = {str(folder): read_manifest(folder) for folder in folders}
    names = [set(manifest.scenarios) for manifest in manifests.values()]
    shared = sorted(set.intersection(*names))
    if not shared:
        raise BadInput("these evaluations have no scenario in common")
    by = by or ("scenario" if len(shared) > 1 else "trial")
    fewest = min(manifest.trials for manifest in manifests.values())
    k = min(manifest.k for manifest in manifests.values())
    results = {}
    for out, manifest in manifests.items():
        found = {each.name: each for each in read_scenarios(Path(out), manifest)}
        kept = slice(fewest if by == "trial" else None)
        results[out] = [replace(found[name], trials=found[name].trials[kept]) for name in shared]
    evaluations = [summarize(manifests[out].agent, out, results[out], k) for out in results]

    notes = []
    if left_out := sorted(set.union(*names) - set(shared)):
        notes.append(f"Left out, since not every evaluation has them: {', '.join(left_out)}.")
    if by == "trial" and any(manifest.trials > fewest for manifest in manifests.values()):
        notes.append(f"Only trials up to number {fewest} have partners; the rest are left out.")
    for same_name in zip(*results.values(), strict=True):
        if len({scenario.fingerprint for scenario in same_name}) > 1:
            notes.append(f"The scenario {same_name[0].name} differs between the evaluations.")
    notes += [f"{each.out}: {note}" for each in evaluations for note in each.notes]

    baseline = results.pop(str(folders[0]))
    tests = paired_tests(baseline, results, by_trial=by == "trial")
    pairs = max(test.pairs for test in tests)
    if len(tests) * 2.0 ** (1 - pairs) > SIGNIFICANCE:
        remedy = "add trials" if by == "trial" else "add scenarios, or use --by trial"
        notes.insert(0, f"With so few pairs, no difference could be significant; {remedy}.")
    return Comparison(evaluations, by, tests, notes)
