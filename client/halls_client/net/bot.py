"""A headless player: ticks a session, and lets a game's bot play a run through it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from twisted.internet.task import LoopingCall

from halls_client.net.live_run import LiveRun
from halls_client.net.session import Session
from halls_protocol.errors import Code, Failure
from halls_protocol.reactor import Clock, now_ms, sleep
from halls_protocol.records import RunResult
from halls_shared.contract import Input, Skill
from halls_shared.simulation import AnySimulation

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


async def play_out(
    clock: Clock, session: Session, run: LiveRun, player: Skill | Callable[[AnySimulation], Input]
) -> RunResult:
    """Plays as fast as the server's pace allows, and returns the server's result.

    `player` is the skill of the game's own bot, or a function that chooses each input.
    """
    simulation = run.simulation
    await session.until(lambda: session.server_now_ms >= (run.starts_ms or 0))
    origin_ms = now_ms(clock) - simulation.elapsed_ms
    while run.result is None:
        if session.failure is not None:
            raise session.failure
        if run.fault is not None:
            raise Failure(Code.SERVER_FAULT, run.fault)
        if run.is_paused or now_ms(clock) - origin_ms < simulation.elapsed_ms - _CLOCK_JUMP_MS:
            origin_ms = now_ms(clock) - simulation.elapsed_ms
        for _ in range(_STEPS_PER_TICK):
            is_early = not session.greeting.unpaced and simulation.elapsed_ms > now_ms(clock) - origin_ms
            if is_early or run.is_paused or simulation.is_over:
                break
            run.play(
                player(simulation) if callable(player) else simulation.rules.bot(simulation.state, player)
            )
        await sleep(clock, TICK_S)
    return run.result
