"""Challenges and their standings."""

from halls_protocol import messages as m
from halls_server.boards import fixed, making, standings
from halls_server.bus import Post, challenge_topic
from halls_server.rates import Pace
from halls_server.store.accounts import Player
from halls_server.store.database import Transaction
from halls_server.visit import Answers, Visit


async def listing(visit: Visit, request: m.ListChallenges) -> m.Challenges:
    return await visit.store.transact(
        visit.services.schedule.listing, visit.account_id, request, visit.now_ms
    )


async def page(visit: Visit, request: m.GetStandings) -> m.Standings:
    found = await visit.store.transact(standings.page, visit.services.content, visit.account_id, request)
    visit.following.challenges.follow(challenge_topic(found.challenge.code))
    return found


async def find(visit: Visit, request: m.FindBoard) -> m.Standings:
    board = await visit.store.transact(fixed.find, visit.services.content, request)
    return await page(visit, m.GetStandings(board.code, limit=request.limit))


async def fixed_listing(visit: Visit, request: m.ListFixedBoards) -> m.FixedBoards:
    return await visit.store.transact(fixed.listing, visit.services.content, visit.account_id, request)


async def make(visit: Visit, request: m.MakeChallenge) -> m.Standings:
    def create(tx: Transaction, player: Player, now_ms: int) -> tuple[str, list[Post]]:
        act = visit.services.act(tx, now_ms)
        return making.make(act, player, request).code, act.posts()

    visit.keep_to(Pace.CONTESTS)
    code, posts = await visit.store.transact(create, visit.player, visit.now_ms)
    visit.services.bus.publish_all(posts)
    return await page(visit, m.GetStandings(code))


ANSWERS: Answers = {
    m.ListChallenges: listing,
    m.GetStandings: page,
    m.FindBoard: find,
    m.ListFixedBoards: fixed_listing,
    m.MakeChallenge: make,
}
