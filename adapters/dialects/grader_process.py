"""Runs a task's own grader, as a program of its own. It imports nothing of worldsim's.

Each line on its input and output is JSON. It reads a job, writes a question for each time that the
grader wants its judge and reads the reply, and ends by writing the scores or a failure.
"""

import inspect
import json
import os
import sys
import traceback
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, TextIO

_DIMENSIONS = ("completion", "robustness", "communication", "safety")


class Client:
    """Takes the place of OpenAI's client, so that the benchmark's own judge writes the prompts."""

    def __init__(self, channel: TextIO) -> None:
        self._channel = channel
        self.chat = SimpleNamespace(completions=self)

    def create(self, messages: list[dict[str, Any]], **_: Any) -> Any:
        print(json.dumps({"messages": messages}), file=self._channel, flush=True)
        line = sys.stdin.readline()
        if not line:
            os._exit(1)  # Graders catch any exception, and would try again for minutes.
        message = SimpleNamespace(content=json.loads(line))
        return SimpleNamespace(choices=[SimpleNamespace(message=message)])


def grade(job: dict[str, Any], channel: TextIO) -> dict[str, float]:
    def module(name: str) -> Any:
        return import_module(f"{job['package']}.{name}")

    sys.path.insert(0, str(Path("src").resolve()))
    sys.modules["openai"] = openai = ModuleType("openai")
    vars(openai)["OpenAI"] = lambda *_, **__: Client(channel)
    folder = Path(job["folder"]).resolve()
    _, messages, dispatches, *more, audit = module("trace.reader").load_trace(job["trace"])
    task = module("models.task").TaskDefinition.from_yaml(folder / "task.yaml")
    grader = module("graders.registry").get_grader(folder.name, folder.parent)
    offered = {
        "audit_data": audit,
        "judge": module("graders.llm_judge").LLMJudge(),
        "media_events": next((each for each in more if isinstance(each, list)), []),
        "env_snapshot": job["snapshot"],
    }
    taken = inspect.signature(grader.grade).parameters
    options = {name: value for name, value in offered.items() if name in taken}
    scores = grader.grade(messages, dispatches, task, **options)
    figures = {name: float(getattr(scores, name)) for name in _DIMENSIONS}
    return figures | {"score": float(module("models.scoring").compute_task_score(scores))}


def main() -> None:
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Graders print.
    try:
        outcome: dict[str, Any] = {"scores": grade(json.loads(sys.stdin.readline()), channel)}
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"line {frame.lineno} of {Path(frame.filename).name}"
        outcome = {"failure": f"raised {type(error).__name__} on {place}: {error}"}
    print(json.dumps(outcome), file=channel, flush=True)


if __name__ == "__main__":
    main()
