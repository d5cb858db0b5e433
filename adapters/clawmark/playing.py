"""Calling a task's stages and checkers."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any

from worldsim.adapters.clawmark import TASK_FILE
from worldsim.adapters.clawmark.context import TaskContext
from worldsim.adapters.clawmark.definition import FINAL, STAGE_RESULT, Coroutine, Definition, blame
from worldsim.adapters.clawmark.link import Link
from worldsim.errors import shorten, unknown
from worldsim.kernel.times import instant_of
from worldsim.running.task_calls import Calls
from worldsim.scenario.code import CodeFailed
from worldsim.scenario.plan import Plan


class LoadedTask:
    def __init__(self, plan: Plan) -> None:
        assert plan.task is not None
        if TASK_FILE not in plan.task.files:
            raise CodeFailed(f"the task's folder has no {TASK_FILE}")
        self._definition = definition = Definition(plan.task.files[TASK_FILE], plan.source.name)
        self._checkers = {
            checker.id: (stage, checker)
            for stage, checkers in definition.rubric.items()
            for checker in checkers
        }
        self._played: list[str] = []
        self._link = Link(plan.task)
        self._context = TaskContext(self._link, definition.metadata)

    def play(self, name: str, calls: Calls) -> str:
        stages = self._definition.stages
        if name not in stages:
            raise CodeFailed(unknown("stage", name, stages))
        self._link.turn_to(calls, has_workspace=bool(self._played))
        try:
            told = self._await(stages[name])
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            raise CodeFailed(f"{name} {blame(error)}") from error
        if not isinstance(told, dict) or not isinstance(told.get("notification"), str):
            raise CodeFailed(
                f"{name} returned {shorten(repr(told))}; it must return {STAGE_RESULT}"
            )
        notification, time = told["notification"], told.get("time")
        if _instant(time) != calls.now:
            raise CodeFailed(f"{name} gave the time {time}, which is not when it ran")
        opening = "" if self._played else f"{self._definition.prompt}\n\n"
        self._played.append(name)
        return f"{opening}{notification}\n（当前时间：{time}）"

    def judge(self, name: str, calls: Calls) -> tuple[bool | None, str]:
        if name not in self._checkers:
            raise CodeFailed(unknown("checker", name, self._checkers))
        stage, checker = self._checkers[name]
        stage = list(self._definition.stages)[-1] if stage == FINAL else stage
        if stage not in self._played:
            return None, f"The run has not been through {stage}."
        self._link.turn_to(calls, has_workspace=True)
        try:
            holds = bool(self._await(checker.checker))
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            return False, f"Its checker {blame(error)}."
        verdict = "Met" if holds else "Not met"
        return holds, f"{verdict}: {checker.purpose}" if checker.purpose else ""

    def close(self) -> None:
        self._link.close()

    def _await(self, function: Coroutine) -> Any:
        async def call() -> Any:
            return await function(self._context)

        # On a thread, since this one may be running an agent's or a door's event loop.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, call()).result()


def _instant(time: object) -> int | None:
    try:
        moment = datetime.fromisoformat(str(time))
    except ValueError:
        return None
    return instant_of(moment) if moment.tzinfo else None
