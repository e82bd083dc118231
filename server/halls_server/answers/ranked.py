"""Matches, ladders, duels and the inbox."""

from msgspec.structs import replace

from halls_protocol import messages as m
from halls_protocol.limits import MAX_LISTED
from halls_server.answers.playing import hand_over
from halls_server.ranked import duels, ladder
from halls_server.rates import Pace
from halls_server.store import accounts, letters
from halls_server.store.accounts import Player
from halls_server.store.database import Transaction
from halls_server.visit import Answers, Visit


async def prepare_match(visit: Visit, request: m.PrepareMatch) -> m.Done:
    await visit.services.matchmaker.prepare(visit.player, visit.services.content.game(request.game))
    return m.Done()


async def start_match(visit: Visit, request: m.StartMatch) -> m.RunState:
    visit.keep_to(Pace.CONTESTS)
    started = await visit.services.matchmaker.start(visit.player, request, visit.rules)
    return await hand_over(visit, started)


async def get_ladder(visit: Visit, request: m.GetLadder) -> m.Ladder:
    game = visit.services.content.game(request.game)
    await visit.services.house.stock(game)
    return await visit.store.transact(ladder.page, visit.account_id, replace(request, game=game.name))


async def rivals(visit: Visit, request: m.ListRivals) -> m.Rivals:
    content, account_id = visit.services.content, visit.player.account_id
    game = content.game(request.game)
    await visit.services.house.stock(game)
    return m.Rivals(await visit.store.transact(duels.rivals, content, account_id, game))


async def inbox(visit: Visit, request: m.GetInbox) -> m.Inbox:
    found = await visit.store.transact(letters.page, visit.player.account_id, request.offset, MAX_LISTED + 1)
    return m.Inbox(tuple(found[:MAX_LISTED]), len(found) > MAX_LISTED)


async def mark_read(visit: Visit, request: m.MarkRead) -> m.Done:
    def mark(tx: Transaction, player: Player) -> int:
        accounts.fence(tx, player)
        letters.mark_read(tx, player.account_id, request.up_to_letter)
        return letters.unread(tx, player.account_id)

    visit.line.send(m.Unread(await visit.store.transact(mark, visit.player)))
    return m.Done()


ANSWERS: Answers = {
    m.PrepareMatch: prepare_match,
    m.StartMatch: start_match,
    m.GetLadder: get_ladder,
    m.ListRivals: rivals,
    m.GetInbox: inbox,
    m.MarkRead: mark_read,
}
