"""The inspector for a world file or an evaluation's folder."""

import json
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from worldsim.adapters.doors.listening import bind, listening
from worldsim.errors import BadInput, unknown
from worldsim.replay.inspector.run import opened
from worldsim.replay.inspector.server import Question, application


@contextmanager
def inspector(path: Path, branch: str | None = None, port: int = 0) -> Iterator[str]:
    """Serve on loopback, and give the address."""
    source = _Folder(path, branch) if path.is_dir() else _File(path, branch)
    with closing(_Explainer()) as explainer:

        def why(file: str | None = None, branch: str | None = None) -> Any:
            return explainer.explain(source.locate(file), branch)

        questions: dict[str, Question] = {"home": source.home, "why": why}
        with listening(application(source.locate, questions), bind(port)) as url:
            try:
                yield url
            finally:
                explainer.close()  # Or the server would wait for the answer.


class _File:
    def __init__(self, path: Path, branch: str | None) -> None:
        self._path = path
        self._branch = branch
        with opened(path, branch):
            pass  # A mistake is reported in the terminal, and not first in the browser.

    def locate(self, file: str | None) -> Path:
        return self._path

    def home(self) -> dict[str, Any]:
        return {"name": self._path.name, "branch": self._branch, "evaluation": None}


class _Folder:
    def __init__(self, path: Path, branch: str | None) -> None:
        if branch is not None:
            raise BadInput(f"{path} is a folder, and --branch goes with a world file")
        self._path = path
        self._files()

    def _files(self) -> list[str]:
        from worldsim.api.evaluation.folders import read_manifest
        from worldsim.api.evaluation.ledger import file_name

        return [file_name(name) for name in read_manifest(self._path).scenarios]

    def locate(self, file: str | None) -> Path:
        files = self._files()
        if file is None or file not in files:
            raise BadInput(unknown("world file", file, files))
        return self._path / file

    def home(self) -> dict[str, Any]:
        return {"name": self._path.resolve().name, "evaluation": _evaluation(self._path)}


def _evaluation(folder: Path) -> dict[str, Any]:
    """The trials so far. The figures come once all have finished."""
    from worldsim.api.evaluation.folders import read_manifest, read_scenarios
    from worldsim.api.evaluation.jobs import IDLE
    from worldsim.api.evaluation.ledger import file_name, read_trials
    from worldsim.checkers.metrics.figures import summarize

    manifest, scenarios = read_manifest(folder), []
    for name in manifest.scenarios:
        trials = read_trials(folder / file_name(name))
        idle = trials.pop(IDLE, None)
        scenarios.append(
            {
                "name": name,
                "file": file_name(name),
                "skipped": manifest.skipped.get(name),
                "idle_score": idle and idle.score,
                "trials": [trials[n].to_json() for n in sorted(trials) if n <= manifest.trials],
            }
        )
    try:
        finished = read_scenarios(folder, manifest)
        figures = summarize(manifest.agent, str(folder), finished, manifest.k).to_json()
        del figures["runs"]
    except BadInput:
        figures = None
    return {
        "agent": manifest.agent,
        "trials": manifest.trials,
        "scenarios": scenarios,
        "figures": figures,
    }


class _Explainer:
    """Runs `worldsim why` as a process: playing a long solution here would stall scrubbing."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._answers: dict[tuple[Path, str, str], Any] = {}
        self._process: subprocess.Popen[str] | None = None

    def explain(self, path: Path, branch: str | None) -> Any:
        with opened(path, branch) as run:
            key = (path, run.branch.name, run.log.hash.hex())
        if key not in self._answers:
            with self._lock:
                if key not in self._answers:
                    self._answers[key] = self._ask(path, run.branch.name)
        return self._answers[key]

    def _ask(self, path: Path, branch: str) -> Any:
        words = ["why", "--json", f"--branch={branch}", "--", str(path)]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "worldsim", *words],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        output, problems = self._process.communicate()
        if self._process.returncode:
            raise BadInput(problems.strip().rpartition("error: ")[2] or "`why` was stopped")
        return json.loads(output)

    def close(self) -> None:
        if self._process is not None:
            self._process.terminate()
