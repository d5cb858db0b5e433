"""Workers on a Ray cluster. Jobs and cargo go through the object store, never through a disk."""

import logging
import os
import threading
from pathlib import Path
from typing import Any

import ray
from ray.exceptions import RayError, RayTaskError

from worldsim.adapters.workers.processes import Cargo, Worker, WorkerLost
from worldsim.errors import BadInput, shorten

# Ray reuses its processes, so each keeps a worker, and that worker its cargo, between tasks.
_workers: dict[str, Worker] = {}


def _ask_here(module: str, job: object, key: str, content: list[Any]) -> Any:
    """`content` wraps its reference in a list, or Ray would fetch it for every task."""

    def fetch(copy: Path) -> None:
        copy.write_bytes(ray.get(content[0]))

    if module not in _workers or not _workers[module].is_alive:
        _workers[module] = Worker(module)
    return _workers[module].ask(job, key, fetch)


class RayPool:
    def __init__(self, module: str, size: int | None, address: str) -> None:
        self._module = module
        self._owns_connection = not ray.is_initialized()
        if self._owns_connection:
            os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
            try:
                ray.init(address, logging_level=logging.ERROR)
            except (ConnectionError, ValueError, RuntimeError) as error:
                raise BadInput(f"cannot reach Ray at {address}: {error}") from None
        self.size = size or max(1, int(ray.cluster_resources().get("CPU", 1)))
        self._task = ray.remote(num_cpus=1, max_retries=0)(_ask_here)
        self._stored: dict[Cargo, Any] = {}
        self._running: set[Any] = set()
        self._lock = threading.Lock()
        self._is_closed = False

    def ask(self, job: object, cargo: Cargo) -> Any:
        with self._lock:
            if self._is_closed:
                raise WorkerLost
            if cargo not in self._stored:
                # Ray frees the cargo of finished scenarios once nothing refers to it.
                self._stored = {old: ref for old, ref in self._stored.items() if old.path.exists()}
                self._stored[cargo] = ray.put(cargo.path.read_bytes())
            task = self._task.remote(self._module, job, cargo.key, [self._stored[cargo]])
            self._running.add(task)
        try:
            return ray.get(task)
        except RayTaskError as error:
            if isinstance(error.cause, WorkerLost):
                raise WorkerLost from None
            cause = shorten(str(error.cause).strip().rpartition("\n")[2] or repr(error.cause), 300)
            raise BadInput(
                f"a Ray node could not start a trial: {cause}; each node needs this worldsim"
            ) from None
        except RayError:
            raise WorkerLost from None
        finally:
            with self._lock:
                self._running.discard(task)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            running = list(self._running)
        for task in running:
            ray.cancel(task, force=True)
        ray.wait(running, num_returns=len(running), timeout=10)
        if self._owns_connection:
            ray.shutdown()
