"""A reactor in a thread of its own, for a program whose main thread has other work."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any

LAST_FRAMES_S = 0.1
"""Time for a closed session's last inputs to leave. Any that do not are in the journals."""
STOP_LIMIT_S = 2


@contextmanager
def running(reactor: Any) -> Iterator[None]:
    thread = Thread(target=reactor.run, kwargs={"installSignalHandlers": False}, name="reactor", daemon=True)
    thread.start()
    try:
        yield
    finally:
        reactor.callFromThread(reactor.callLater, LAST_FRAMES_S, reactor.stop)
        thread.join(STOP_LIMIT_S)
