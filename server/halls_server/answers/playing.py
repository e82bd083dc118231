"""Progress and runs."""

from halls_protocol import messages as m
from halls_protocol.errors import Code, Failure
from halls_server.runs.opening import Started
from halls_server.store import records, runs
from halls_server.store.database import Transaction
from halls_server.visit import Answers, Visit


async def apply(visit: Visit, request: m.Apply) -> m.Done:
    game = visit.services.content.game(request.game)
    progress = await visit.store.transact(
        visit.services.economy.apply, visit.player, request.id, game.name, request.command, visit.now_ms
    )
    visit.line.send(m.ProgressChanged(progress))
    return m.Done()


async def start(visit: Visit, request: m.StartRun) -> m.RunState:
    start = visit.services.starter.start
    return await hand_over(
        visit, await visit.store.transact(start, visit.player, request, visit.rules, visit.now_ms)
    )


async def enter(visit: Visit, request: m.EnterChallenge) -> m.RunState:
    enter = visit.services.starter.enter
    return await hand_over(
        visit, await visit.store.transact(enter, visit.player, request, visit.rules, visit.now_ms)
    )


async def hand_over(visit: Visit, started: Started) -> m.RunState:
    if started.progress is not None:
        visit.line.send(m.ProgressChanged(started.progress))
    return await resume(visit, m.ResumeRun(started.run_id))


async def resume(visit: Visit, request: m.ResumeRun) -> m.RunState:
    state = await visit.services.referee.state(visit.player, request.run_id)
    visit.supply_pack(state.header.pack)
    return state


async def refuse_batch(_visit: Visit, _batch: m.Inputs) -> None:
    """Those of a player who has logged in go to the connection's `Intake`."""
    raise Failure(Code.BAD_LOGIN, "Log in first.")


async def abandon(visit: Visit, request: m.AbandonRun) -> m.Done:
    await visit.services.referee.abandon(visit.player, request.run_id)
    return m.Done()


async def track(visit: Visit, request: m.GetTrack) -> m.Track:
    def read(tx: Transaction, account_id: int) -> m.Track:
        run = runs.get(tx, request.run_id)
        if run is None or run.terms.account_id != account_id or run.rival is None:
            raise Failure(Code.NOT_FOUND, f"You have no run numbered {request.run_id} that races a ghost.")
        return m.Track(records.whole(tx, run.rival.run_id).track)

    return await visit.store.transact(read, visit.player.account_id)


ANSWERS: Answers = {
    m.Apply: apply,
    m.StartRun: start,
    m.EnterChallenge: enter,
    m.ResumeRun: resume,
    m.Inputs: refuse_batch,
    m.AbandonRun: abandon,
    m.GetTrack: track,
}
