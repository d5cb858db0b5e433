"""Worker processes on this machine. Each runs a module that calls `serve`."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any, NamedTuple, Protocol

_STANDARD_ERROR = 2
_SECONDS_TO_STOP = 2


class Cargo(NamedTuple):
    """A large file that many jobs need. A worker gets a copy of its own, once."""

    key: str
    path: Path


class WorkerLost(Exception):
    """The worker died before it answered."""


class Pool(Protocol):
    size: int

    def ask(self, job: object, cargo: Cargo) -> Any:
        """Have one job done; up to `size` threads may ask at once. Raises WorkerLost."""

    def close(self) -> None:
        """Stop every worker, and with that every `ask`."""


class Worker:
    def __init__(self, module: str) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="worldsim-"))
        self._held: Path | None = None
        self._connection, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-u", "-m", module, str(theirs.fileno()), self._folder],
                stdin=subprocess.DEVNULL,
                stdout=_STANDARD_ERROR,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl-C is for the coordinator, which then stops us.
            )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, job: object, key: str, fetch: Callable[[Path], object]) -> Any:
        """`fetch` writes the cargo to a path, if this worker does not hold it yet."""
        copy = self._folder / key / "cargo"
        if self._held != copy:
            if self._held is not None:
                shutil.rmtree(self._held.parent)
            self._held = None
            copy.parent.mkdir(exist_ok=True)
            fetch(copy)
            self._held = copy
        try:
            self._connection.send((job, copy))
            return self._connection.recv()
        except (EOFError, OSError):
            self.stop()
            raise WorkerLost from None

    def stop(self) -> None:
        # Python drops a signal's exception if it lands in a finaliser.
        while self.is_alive:
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_SECONDS_TO_STOP)
        shutil.rmtree(self._folder, ignore_errors=True)


class LocalPool:
    def __init__(self, module: str, size: int | None) -> None:
        self.size = size or _cores()
        self._module = module
        self._workers: dict[int, Worker] = {}  # By the thread that asks.
        self._lock = threading.Lock()
        self._is_closed = False

    def ask(self, job: object, cargo: Cargo) -> Any:
        with self._lock:
            if self._is_closed:
                raise WorkerLost
            worker = self._workers.get(threading.get_ident())
            if worker is None or not worker.is_alive:
                if worker is not None:
                    worker.stop()
                worker = self._workers[threading.get_ident()] = Worker(self._module)
        return worker.ask(job, cargo.key, lambda copy: shutil.copyfile(cargo.path, copy))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        stopping = [threading.Thread(target=worker.stop) for worker in self._workers.values()]
        for thread in stopping:
            thread.start()
        for thread in stopping:
            thread.join()


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def serve(work: Callable[[Any, Path, Connection], object]) -> None:
    """A worker's main loop. It ends when its employer does, even by `kill -9`."""
    employer, folder = Connection(int(sys.argv[1])), sys.argv[2]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with suppress(EOFError, ConnectionError):
            while True:
                job, cargo = employer.recv()
                employer.send(work(job, cargo, employer))
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # It is leaving already.
        shutil.rmtree(folder, ignore_errors=True)
