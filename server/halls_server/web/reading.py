"""All that the web can know. It asks what a client with no account may ask, of the same functions."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from halls_protocol import messages as m
from halls_protocol.community import Season
from halls_protocol.reactor import now_ms
from halls_protocol.records import Challenge, PlayerRecord
from halls_server import watching
from halls_server.boards import fixed, standings
from halls_server.community import guilds, seasons
from halls_server.ranked import ladder
from halls_server.runs.replays import replay_file
from halls_server.services import Services
from halls_server.store import runs
from halls_server.store.database import Transaction
from halls_server.web.curves import Curve, Curves
from halls_server.web.replies import Problem
from halls_shared.community.cosmetics import Honour
from halls_shared.community.seasons import LAUREL
from halls_shared.contract import AnyGame, Award, Refused

ANYONE = None
"""The account of whoever asks."""


class Reader:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._transact = services.store.transact
        self._curves = Curves(services.store)
        self.config = services.config
        self.games = services.content.library.games
        self.game, self.game_filter = services.content.game, services.content.game_filter

    @property
    def now_ms(self) -> int:
        return now_ms(self._services.clock)

    async def challenges(self, game: str, offset: int, *, archive: bool) -> m.Challenges:
        request = m.ListChallenges(game, archive, offset)
        return await self._transact(self._services.schedule.listing, ANYONE, request, self.now_ms)

    async def fixed_boards(self, game: str) -> list[Challenge]:
        found = await self._transact(fixed.listing, self._services.content, ANYONE, m.ListFixedBoards(game))
        return [board.challenge for board in found.boards]

    async def standings(self, code: str, offset: int, limit: int, around: str = "") -> m.Standings:
        request = m.GetStandings(code, offset, limit, around)
        with _refusal_as_absence():
            return await self._transact(standings.page, self._services.content, ANYONE, request)

    async def are_replays_open(self, page: m.Standings) -> bool:
        """The finished runs of a board open together, so its leader's stands for all."""
        leader = page.challenge.leader
        return leader is not None and not await self._transact(_refusal, leader.run_id, self.now_ms)

    async def curves(self, page: m.Standings, *, are_replays_open: bool) -> list[Curve] | None:
        """One for each row. They are rough while the seed is a secret, and None if it is also sealed."""
        if page.challenge.sealed and not are_replays_open:
            return None
        curves = [await self._curves.of(row.run_id) for row in page.rows]
        return curves if are_replays_open else [curve.rough() for curve in curves]

    async def ladder(
        self, game: AnyGame, offset: int, limit: int, around: str = "", season: int = 0
    ) -> m.Ladder:
        """As it stands. Unlike a player's request, this never sets the house's bots playing."""
        with _refusal_as_absence():
            return await self._transact(
                ladder.page, ANYONE, m.GetLadder(game.name, offset, limit, around, season=season)
            )

    async def season(self) -> Season:
        return (await self._transact(seasons.page, ANYONE, self.now_ms)).season

    async def past_season(self, number: int) -> int:
        """That number if its season has ended, or zero for the present one."""
        if number and number > (present := (await self.season()).number):
            raise Problem(
                HTTPStatus.NOT_FOUND, f"This is season {present}, so there is no season {number} yet."
            )
        return number if number and number < present else 0

    async def past_seasons(self, offset: int) -> m.SeasonArchive:
        return await self._transact(seasons.archive, self._services.content, ANYONE, offset)

    async def guilds(self, season: int, offset: int) -> m.GuildStandings:
        return await self._transact(guilds.standings, ANYONE, m.GetGuildStandings(offset, season))

    def honour_name(self, honour: Honour) -> str:
        if honour.kind == LAUREL:
            return honour.name.capitalize()
        content = self._services.content.present(honour.game)
        return self.games[honour.game].honour_name(content, Award(honour.kind, honour.name))

    async def player(self, name: str) -> PlayerRecord:
        return await self._transact(self._services.gallery.player, name, self.now_ms)

    async def history(self, name: str, game: str, offset: int) -> m.History:
        request = m.GetHistory(name, game, offset)
        return await self._transact(self._services.gallery.history, ANYONE, request, self.now_ms)

    async def replay(self, run_id: int) -> bytes:
        return await self._transact(replay_file, self._services.content, ANYONE, run_id, self.now_ms)


def _refusal(tx: Transaction, run_id: int, now_ms: int) -> str:
    return watching.refusal(tx, ANYONE, runs.found(tx, run_id), now_ms)


@contextmanager
def _refusal_as_absence() -> Iterator[None]:
    """A list refuses only to centre on a player who is not in it."""
    try:
        yield
    except Refused as refusal:
        raise Problem(HTTPStatus.NOT_FOUND, str(refusal)) from None
