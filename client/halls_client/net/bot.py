"""A headless player: ticks a session, finds a run, and plays it at the server's pace."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from twisted.internet.task import LoopingCall

from halls_client.net.live_run import LiveRun
from halls_client.net.race_room import RaceRoom
from halls_client.net.session import Session
from halls_protocol.errors import Code, Failure
from halls_protocol.reactor import Clock, now_ms, sleep
from halls_protocol.records import RunResult
from halls_shared.contract import AnyGame, Refused, Skill
from halls_shared.modes import Mode, SeedSource

TICK_S = 0.02
_STEPS_PER_TICK = 200
_CLOCK_JUMP_MS = 10_000


@contextmanager
def ticking(clock: Clock, session: Session) -> Iterator[Session]:
    """Ticks the session on the reactor, and closes it afterwards."""
    loop = LoopingCall(session.tick)
    loop.clock = clock  # type: ignore[assignment]
    loop.start(TICK_S).addErrback(lambda error: session.close(str(error.value)))
    try:
        yield session
    finally:
        if loop.running:
            loop.stop()
        session.close()


class Pace:
    """Keeps a run from getting ahead of the server's clock, which would hold its inputs back."""

    def __init__(self, clock: Clock, session: Session, run: LiveRun) -> None:
        self._clock, self._session, self._run = clock, session, run
        self._origin_ms = now_ms(clock) - run.simulation.elapsed_ms

    def allows_a_step(self) -> bool:
        run = self._run
        lead_ms = run.simulation.elapsed_ms - (now_ms(self._clock) - self._origin_ms)
        if run.is_paused or lead_ms > _CLOCK_JUMP_MS:
            self._origin_ms, lead_ms = self._origin_ms - lead_ms, 0
        return not run.is_paused and (lead_ms <= 0 or self._session.greeting.unpaced)


def solo_mode(game: AnyGame) -> Mode:
    return next(mode for mode in game.modes if mode.seed is SeedSource.FRESH)


async def enter(session: Session, code: str, game: AnyGame | None = None) -> LiveRun:
    """The attempt under way at a challenge, a new one, or a run in a live race. It must be of `game`."""
    # A run that was open at login is the one meant, even if its journal has finished it since.
    unfinished = session.open_runs
    found = (await session.standings(code, limit=1)).challenge
    if game is not None and found.game != game.name:
        raise Refused(f"The challenge {found.code} is not one of {game.title}.")
    if resumed := next((run for run in unfinished if run.challenge == found.code), None):
        return resumed
    if found.mode != session.library.game(found.game).race_mode.name:
        return await session.enter_challenge(found.code)
    with closing(await RaceRoom.join(session, found.code)) as room:
        await room.set_ready()
        return await room.own_run()


async def starting_signal(session: Session, run: LiveRun) -> None:
    await session.until(lambda: session.server_now_ms >= (run.starts_ms or 0))


async def play_out(clock: Clock, session: Session, run: LiveRun, skill: Skill) -> RunResult:
    """Lets the game's own bot play as fast as the server's pace allows, and returns the server's result."""
    await starting_signal(session, run)
    simulation, pace = run.simulation, Pace(clock, session, run)
    while run.result is None:
        if session.failure is not None:
            raise session.failure
        if run.fault is not None:
            raise Failure(Code.SERVER_FAULT, run.fault)
        for _ in range(_STEPS_PER_TICK):
            if simulation.is_over or not pace.allows_a_step():
                break
            run.play(simulation.rules.bot(simulation.state, skill))
        await sleep(clock, TICK_S)
    return run.result
