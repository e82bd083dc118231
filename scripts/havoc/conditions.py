"""What a trial changes in its process while it lasts: all luck, the server's thresholds, and the logs."""

import gc
import logging
import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from twisted.logger import globalLogPublisher

from havoc.story import Story

LOW_THRESHOLDS: dict[str, tuple[float, ...]] = {
    "runs.active.FOLD_EVERY_STEPS": (1, 10, 60),
    "runs.active.FOLD_EVERY_MS": (1000, 5000),
    "runs.keeper.RESTING_AFTER_S": (0, 1, 6),
    "runs.keeper.STRAGGLERS_AT_ONCE": (1, 2),
    "runs.slices.SLICE_S": (0,),
    "store.sqlite.input_log.LONGEST_LOG": (0, 5, 40),
    "store.sqlite.input_log.CUT_AT_ONCE": (3, 20),
    "store.store.JOBS_S": (0,),
    "store.store.GATHER_S": (0, 0.2),
    "store.store.CROWD": (1, 2),
    "store.store.MAX_GROUP": (1, 3),
    "dispatch.MAX_TASKS": (2, 5),
    "services.UPKEEP_INTERVAL_S": (0.5, 2),
}
_EVENTS = {"store_failed": "", "desync": "no desync"}
"""The rule that a warning breaks, if it is not the usual one. A failed disk is rightly logged."""


class _LogReader(logging.Handler):
    def __init__(self, story: Story) -> None:
        super().__init__(logging.WARNING)
        self._story = story

    def emit(self, record: logging.LogRecord) -> None:
        rule = _EVENTS.get(getattr(record, "event", ""), "no exception")
        self._story.require(not rule, rule, self.format(record))

    def hear_twisted(self, event: dict[str, Any]) -> None:
        if failure := event.get("log_failure"):
            self._story.require(False, "no exception", failure.getTraceback())


@contextmanager
def conditions(story: Story) -> Iterator[None]:
    luck, reader = story.luck, _LogReader(story)
    with ExitStack() as stack:
        # `secrets` and `SystemRandom` draw from the first. The tests replace the second.
        stack.enter_context(patch("random._urandom", random.Random(luck.random()).randbytes))
        stack.enter_context(patch("secrets.randbits", random.SystemRandom().getrandbits))
        stack.callback(random.setstate, random.getstate())
        random.seed(luck.random())
        stack.enter_context(patch("os.fsync", lambda _: None))
        share = luck.choice((0, 0.4, 0.4, 0.8))
        for name, values in LOW_THRESHOLDS.items():
            if luck.random() < share:
                stack.enter_context(patch(f"halls_server.{name}", value := luck.choice(values)))
                story.note("server", f"has {name} = {value}")
        # The collector ends the tasks of killed processes, at moments that depend on what ran before.
        if gc.isenabled():
            gc.collect(0)
            gc.disable()
            stack.callback(gc.enable)
        logging.root.addHandler(reader)
        stack.callback(logging.root.removeHandler, reader)
        observer: Any = reader.hear_twisted
        globalLogPublisher.addObserver(observer)
        stack.callback(globalLogPublisher.removeObserver, observer)
        yield
