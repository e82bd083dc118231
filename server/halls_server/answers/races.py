"""Live races."""

from contextlib import suppress

from halls_protocol import messages as m
from halls_protocol.records import Race, RacePhase
from halls_server.boards import standings
from halls_server.boards.races import news_of
from halls_server.bus import race_topic
from halls_server.rates import Pace
from halls_server.store import runs
from halls_server.store.accounts import Player
from halls_server.store.database import StoreError, Transaction
from halls_server.visit import Answers, Visit


def _tell(visit: Visit, changed: list[Race]) -> Race:
    visit.services.bus.publish_all(map(news_of, changed))
    return changed[-1]


def _follow(visit: Visit, race: Race) -> m.RaceState:
    visit.following.race.follow(race_topic(race.code))
    if race.phase is RacePhase.RUNNING:
        visit.services.errand(_send_positions(visit, race))
    return m.RaceState(race)


async def _send_positions(visit: Visit, race: Race) -> None:
    """After the reply, since runs may have to be loaded, and the reply must not trail the race's news."""
    run_ids = [racer.run_id for racer in race.racers if racer.run_id and not racer.is_done]
    with suppress(StoreError):  # The store has said so, and each racer's next move tells where they are.
        if positions := await visit.services.positions.gather(race.code, run_ids):
            visit.following.hear(m.Positions(race.code, positions))


async def listing(visit: Visit, _: m.ListRaces) -> m.Races:
    return m.Races(await visit.store.transact(visit.services.races.listing, visit.account_id, visit.now_ms))


async def get(visit: Visit, request: m.GetRace) -> m.RaceState:
    return _follow(visit, await visit.store.transact(visit.services.races.get, request.code, visit.now_ms))


async def open_lobby(visit: Visit, request: m.OpenRace) -> m.RaceState:
    visit.keep_to(Pace.CONTESTS)
    races = visit.services.races
    changed = await visit.store.transact(races.open, visit.player, request, visit.rules, visit.now_ms)
    return _follow(visit, _tell(visit, changed))


async def join(visit: Visit, request: m.JoinRace) -> m.RaceState:
    races = visit.services.races
    changed = await visit.store.transact(races.join, visit.player, request.code, visit.rules, visit.now_ms)
    return _follow(visit, _tell(visit, changed))


async def set_ready(visit: Visit, request: m.SetReady) -> m.RaceState:
    set_ready = visit.services.races.set_ready
    changed = await visit.store.transact(
        set_ready, visit.player, request.code, request.is_ready, visit.now_ms
    )
    return _follow(visit, _tell(visit, changed))


async def start(visit: Visit, request: m.StartRace) -> m.RaceState:
    changed = await visit.store.transact(visit.services.races.start, visit.player, request.code, visit.now_ms)
    return _follow(visit, _tell(visit, changed))


async def leave(visit: Visit, request: m.LeaveRace) -> m.Done:
    changed = await visit.store.transact(visit.services.races.leave, visit.player, request.code, visit.now_ms)
    visit.following.race.clear()
    _tell(visit, changed)
    if run_id := await visit.store.transact(_open_run, visit.player, request.code):
        await visit.services.referee.abandon(visit.player, run_id)
    return m.Done()


def _open_run(tx: Transaction, player: Player, code: str) -> int | None:
    return runs.open_slots(tx, player.account_id).get(standings.slot(standings.find(tx, code)))


ANSWERS: Answers = {
    m.ListRaces: listing,
    m.GetRace: get,
    m.OpenRace: open_lobby,
    m.JoinRace: join,
    m.SetReady: set_ready,
    m.StartRace: start,
    m.LeaveRace: leave,
}
