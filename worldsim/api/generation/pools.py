"""Growing as many worlds as it takes to fill a pool of tasks, side by side."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from math import ceil

from worldsim.adapters.workers.processes import Cargo, LocalPool, Pool, WorkerLost
from worldsim.api.generation.answers import Answers
from worldsim.api.generation.folders import RECIPE, Folder
from worldsim.api.generation.growing import Job, compose, grow
from worldsim.errors import BadInput, HarnessFault
from worldsim.extras import IS_POSIX, require
from worldsim.generating.prose import Prose

_TASKS_PER_WORLD = 50
_BARREN_WORLDS = 3  # After so many in a row without a task, more would not help.
_WORKER = "worldsim.api.generation.worker"


@dataclass(frozen=True)
class Grower:
    folder: Folder
    workers: int | None
    ray: str | None
    report: Callable[[str], None]
    rewriter: Answers | None = None

    def fill(self, first: Job, wanted: int) -> list[Job]:
        """Which worlds there are, and what each holds, does not depend on the workers."""
        jobs: list[Job] = []
        counts: list[int] = []
        while not jobs or sum(counts) < wanted:
            if len(counts) >= _BARREN_WORLDS and not any(counts[-_BARREN_WORLDS:]):
                raise BadInput(
                    f"these worlds give {sum(counts)} of the {wanted} tasks; give them more days "
                    f"or services, or see why under `set_aside` in {self.folder.path / first.truth}"
                )
            more = list(_shares(first, len(jobs), wanted - sum(counts)))
            self._grow([self._rewritten(job) for job in more if not self.folder.is_done(job)])
            jobs += more
            counts += [len(self.folder.truth(job)["tasks"]) for job in more]
        return jobs

    def _rewritten(self, job: Job) -> Job:
        """The model is asked here, so that no worker needs a key and no answer is lost with one."""
        if self.rewriter is None:
            return job
        proses = map(Prose, compose(job.recipe, job.additions).storylines)
        questions = [prose.question for prose in proses if prose.passages]
        answers = zip(questions, self.rewriter.to(questions), strict=True)
        return replace(job, rewrites={question.about: answer for question, answer in answers})

    def _grow(self, jobs: list[Job]) -> None:
        if self.ray is None and (len(jobs) < 2 or self.workers == 1 or not IS_POSIX):
            for job in jobs:
                self._grow_here(job)
        elif jobs:
            self._grow_apart(jobs, self._pool())

    def _grow_here(self, job: Job) -> None:
        name = job.recipe.name
        self.report(f"{name}: composing")
        grow(job, self.folder.workplace(job), lambda share: self.report(f"{name}: {share:.0%}"))
        self.folder.take_in(job)

    def _pool(self) -> Pool:
        if self.ray is None:
            return LocalPool(_WORKER, self.workers)
        require("ray")
        from worldsim.adapters.workers.cluster import RayPool

        return RayPool(_WORKER, self.workers, self.ray)

    def _grow_apart(self, jobs: list[Job], pool: Pool) -> None:
        threads = ThreadPoolExecutor(pool.size)
        try:
            growing = [threads.submit(self._ask, pool, job) for job in jobs]
            for done, future in enumerate(as_completed(growing), start=1):
                future.result()
                self.report(f"{jobs[0].recipe.pool}: {done} of {len(jobs)} worlds")
        finally:
            pool.close()
            threads.shutdown(cancel_futures=True)

    def _ask(self, pool: Pool, job: Job) -> None:
        try:
            answer = pool.ask(job, Cargo("recipe", self.folder.path / RECIPE))
        except WorkerLost:
            raise HarnessFault(f"the worker for {job.recipe.name} was lost") from None
        if isinstance(answer, list):
            raise BadInput(*answer)
        for name, content in answer.items():
            file = self.folder.workplace(job) / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        self.folder.take_in(job)


def _shares(first: Job, before: int, missing: int) -> Iterator[Job]:
    worlds = max(1, ceil(missing / _TASKS_PER_WORLD))
    for index in range(worlds):
        tasks = missing // worlds + (index < missing % worlds)
        yield replace(first, recipe=replace(first.recipe, number=before + index + 1), tasks=tasks)
