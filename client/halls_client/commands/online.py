"""The commands that talk to a server: one bot's run, and a challenge's standings."""

from collections.abc import Callable, Coroutine
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeVar

import click
from twisted.internet.defer import maybeDeferred
from twisted.python.failure import Failure

from halls_client.net.bot import play_out, ticking
from halls_client.net.live_run import LiveRun
from halls_client.net.race_room import RaceRoom
from halls_client.net.session import Session
from halls_protocol.limits import MAX_STANDINGS_PAGE
from halls_protocol.reactor import Clock
from halls_protocol.records import Challenge, RunResult, Standing
from halls_shared.contract import AnyGame, Header, Refused, Skill
from halls_shared.modes import SeedSource

T = TypeVar("T")


def with_reactor(work: Callable[[Any], Coroutine[Any, Any, T]]) -> T:
    """Runs the reactor for as long as `work` takes. A process can do so once."""
    from twisted.internet import reactor as global_reactor

    reactor: Any = global_reactor
    ends: list[T | Failure] = []

    def end(result: T | Failure) -> None:
        ends.append(result)
        # A turn later, so that closed sessions have let go of their sockets.
        reactor.callLater(0, reactor.stop)

    reactor.callWhenRunning(lambda: maybeDeferred(work, reactor).addBoth(end))
    reactor.run()
    if not ends:
        raise click.Abort
    if isinstance(ends[0], Failure):
        ends[0].raiseException()
    return ends[0]


@dataclass(frozen=True)
class BotRun:
    run_id: int
    header: Header
    result: RunResult
    desyncs: int
    reconnects: int
    replay: bytes


async def play_one_run(
    clock: Clock, session: Session, game: AnyGame | None, skill: Skill, challenge: str | None
) -> BotRun:
    with ticking(clock, session):
        await session.ready()
        run = await _run_to_play(session, game, challenge)
        result = await play_out(clock, session, run, skill)
        replay = await session.replay(run.run_id)
        return BotRun(run.run_id, run.simulation.header, result, run.desyncs, session.reconnects, replay)


async def _run_to_play(session: Session, game: AnyGame | None, challenge: str | None) -> LiveRun:
    # A run that was open at login is the one to report, even if its journal has finished it since.
    unfinished = session.open_runs
    if challenge is not None:
        found = (await session.standings(challenge, limit=1)).challenge
        if game is not None and found.game != game.name:
            raise Refused(f"The challenge {found.code} is not one of {game.title}.")
        resumed = next((run for run in unfinished if run.challenge == found.code), None)
        if resumed is None and found.mode == session.library.game(found.game).race_mode.name:
            return await _race(session, found.code)
        return resumed or await session.enter_challenge(found.code)
    game = game or next(iter(session.library.games.values()))
    resumed = next((run for run in unfinished if run.simulation.game is game), None)
    mode = next(mode for mode in game.modes if mode.seed is SeedSource.FRESH)
    return resumed or await session.start_run(game.name, mode.name)


async def _race(session: Session, code: str) -> LiveRun:
    with closing(await RaceRoom.join(session, code)) as room:
        await room.set_ready()
        return await room.own_run()


async def all_standings(clock: Clock, session: Session, code: str) -> tuple[Challenge, list[Standing]]:
    rows: list[Standing] = []
    with ticking(clock, session):
        while True:
            page = await session.standings(code, offset=len(rows))
            rows += page.rows
            if len(page.rows) < MAX_STANDINGS_PAGE:
                return page.challenge, rows
