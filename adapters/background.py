"""Running an asyncio server on a thread of its own, while the run's thread waits."""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager


@contextmanager
def in_background(serve: Callable[[asyncio.Event], Coroutine[None, None, None]]) -> Iterator[None]:
    """`serve` has to return once its event is set, which leaving the block does and waits for."""
    loop, stop = asyncio.new_event_loop(), asyncio.Event()

    def run() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(serve(stop))

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
