"""Scheduled backups. The names of the files say when the last was made, so a restart changes nothing."""

import logging
import re
import shutil
import time
from functools import partial
from pathlib import Path

from halls_protocol.reactor import Clock, now_ms, sleep
from halls_server import times
from halls_server.keeping.backups import DRAFT_PREFIX, write_backup
from halls_server.store.store import Offload
from halls_server.world import World
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

LOOK_EVERY_S = 60
RETRY_AFTER_S = 900
ABANDONED_AFTER_S = 3600
_NAME = re.compile(r"scheduled-(\d{8}T\d{6}Z)\.zip")


class Timetable:
    def __init__(self, clock: Clock, world: World, offload: Offload) -> None:
        self.last_ms = 0
        """When the newest was made, once that has been looked up."""
        self._clock, self._world, self._offload = clock, world, offload
        self._settings = world.config.backups
        self._folder = world.beside_config(self._settings.folder)

    async def keep_up(self) -> None:
        while self._settings.every_hours:
            await sleep(self._clock, LOOK_EVERY_S)
            try:
                await self._offload(partial(self._make_if_due, now_ms(self._clock)))
            except Exception as error:
                is_expected = isinstance(error, Refused | OSError)
                extra = {"event": "backup_failed"}
                log.error("No backup was made: %s", error, exc_info=not is_expected, extra=extra)
                await sleep(self._clock, RETRY_AFTER_S)

    def _make_if_due(self, now: int) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.last_ms = max(self._made(now), default=0)
        if now - self.last_ms < self._settings.every_hours * 3_600_000:
            return
        for leftover in self._folder.glob(f"{DRAFT_PREFIX}*"):  # Of a server that was killed at it.
            if time.time() - leftover.stat().st_mtime > ABANDONED_AFTER_S:
                shutil.rmtree(leftover)
        target = self._folder / f"scheduled-{times.stamp(now)}.zip"
        write_backup(self._world, target, now)
        self.last_ms = now
        log.info("Made the backup %s", target, extra={"event": "backup"})
        for _, path in sorted(self._made(now).items())[: -self._settings.keep]:
            path.unlink()

    def _made(self, now: int) -> dict[int, Path]:
        """Not those from the future, which a wrong clock left: they would put off every later one."""
        found = ((_NAME.fullmatch(path.name), path) for path in self._folder.iterdir())
        made = {times.from_stamp(name[1]): path for name, path in found if name}
        return {moment: path for moment, path in made.items() if moment <= now}
