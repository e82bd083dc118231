"""History, replays, profiles and spectating."""

from halls_protocol import messages as m
from halls_server.bus import run_topic
from halls_server.runs.replays import replay_file
from halls_server.store import accounts, runs
from halls_server.store.accounts import Player
from halls_server.store.database import Transaction
from halls_server.visit import Answers, Visit


async def history(visit: Visit, request: m.GetHistory) -> m.History:
    return await visit.store.transact(visit.services.gallery.history, visit.account_id, request, visit.now_ms)


async def replay(visit: Visit, request: m.GetReplay) -> m.ReplayFile:
    content, account_id = visit.services.content, visit.player.account_id
    return m.ReplayFile(
        await visit.store.transact(replay_file, content, account_id, request.run_id, visit.now_ms)
    )


async def player(visit: Visit, request: m.GetPlayer) -> m.PlayerPage:
    return m.PlayerPage(await visit.store.transact(visit.services.gallery.player, request.name, visit.now_ms))


async def running(visit: Visit, _: m.ListRunning) -> m.Running:
    gallery = visit.services.gallery
    return m.Running(await visit.store.transact(gallery.running, visit.player.account_id, visit.now_ms))


async def set_watchable(visit: Visit, request: m.SetWatchable) -> m.Done:
    def choose(tx: Transaction, player: Player) -> list[int]:
        accounts.fence(tx, player)
        accounts.set_watchable(tx, player.account_id, request.is_watchable)
        return [] if request.is_watchable else list(runs.open_slots(tx, player.account_id).values())

    for run_id in await visit.store.transact(choose, visit.player):
        visit.services.bus.publish(run_topic(run_id), m.RelayEnded(run_id, None))
    return m.Done()


async def spectate(visit: Visit, request: m.Spectate) -> m.Spectating:
    """No input is missed: any that this transaction did not read is published after it has been answered."""
    gallery = visit.services.gallery
    sight = await visit.store.transact(
        gallery.spectate, visit.player.account_id, request.run_id, visit.now_ms
    )
    visit.following.run.follow(run_topic(request.run_id))
    visit.supply_pack(sight.header.pack)
    return sight


async def stop_spectating(visit: Visit, _: m.StopSpectating) -> m.Done:
    visit.following.run.clear()
    return m.Done()


ANSWERS: Answers = {
    m.GetHistory: history,
    m.GetReplay: replay,
    m.GetPlayer: player,
    m.ListRunning: running,
    m.SetWatchable: set_watchable,
    m.Spectate: spectate,
    m.StopSpectating: stop_spectating,
}
