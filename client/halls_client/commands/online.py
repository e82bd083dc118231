"""The commands that talk to a server: one bot's run, and a challenge's standings."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

import click
from twisted.internet.defer import maybeDeferred
from twisted.python.failure import Failure

from halls_client.net.bot import enter, play_out, solo_mode, ticking
from halls_client.net.live_run import LiveRun
from halls_client.net.session import Session
from halls_protocol.limits import MAX_STANDINGS_PAGE
from halls_protocol.reactor import Clock
from halls_protocol.records import Challenge, RunResult, Standing
from halls_shared.contract import AnyGame, Header, Skill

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
    if challenge is not None:
        return await enter(session, challenge, game)
    game = game or next(iter(session.library.games.values()))
    resumed = next((run for run in session.open_runs if run.simulation.game is game), None)
    return resumed or await session.start_run(game.name, solo_mode(game).name)


async def all_standings(clock: Clock, session: Session, code: str) -> tuple[Challenge, list[Standing]]:
    rows: list[Standing] = []
    with ticking(clock, session):
        while True:
            page = await session.standings(code, offset=len(rows))
            rows += page.rows
            if len(page.rows) < MAX_STANDINGS_PAGE:
                return page.challenge, rows
