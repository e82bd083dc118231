"""The server's own bots, one of each skill. They play real runs, when a ghost is wanted and there is none."""

import secrets
from collections.abc import Iterator

from twisted.internet.defer import DeferredLock

from halls_protocol.reactor import Clock, now_ms
from halls_protocol.records import Closure
from halls_server.content import HostedContent
from halls_server.ranked.verdicts import leave_ghost
from halls_server.runs.recording import Finish, Recording
from halls_server.runs.slices import Slices
from halls_server.store import accounts, ghosts, ratings, runs
from halls_server.store.accounts import Account
from halls_server.store.database import Transaction
from halls_server.store.ratings import Rating
from halls_server.store.store import Store
from halls_shared.codes import SEED_BITS
from halls_shared.contract import AnyGame, Header, Input, Skill
from halls_shared.simulation import AnySimulation

BOTS = {
    Skill.IDLE: ("Straw Dummy", Rating(mu=17.5, sigma=4)),
    Skill.CASUAL: ("Tin Squire", Rating(mu=25, sigma=4)),
    Skill.EXPERT: ("Brass Champion", Rating(mu=35, sigma=4)),
}


class House:
    def __init__(self, clock: Clock, store: Store, content: HostedContent, slices: Slices) -> None:
        self._slices = slices
        self._clock = clock
        self._store = store
        self._content = content
        self._stocking = DeferredLock()

    async def stock(self, game: AnyGame) -> None:
        """Sees that each bot is on the game's ladder, and has a ghost to duel if the game has duels."""
        async with self._stocking:
            for bot in await self._store.transact(self._unstocked, game):
                await self.play(game, bot)

    async def play(self, game: AnyGame, bot: Account) -> None:
        assert bot.house_skill is not None
        header = self._header(game)
        recording = Recording(self._slices, self._content.library.simulation(header))
        await recording.play(_moves(recording.simulation, bot.house_skill), at_once=0)
        await self._store.transact(self._keep, bot, header, recording.finish(Closure.PLAYED_OUT))

    def _header(self, game: AnyGame) -> Header:
        return self._content.standard_header(game, game.ranked_mode.name, secrets.randbits(SEED_BITS))

    def _unstocked(self, tx: Transaction, game: AnyGame) -> list[Account]:
        def is_stocked(bot: Account) -> bool:
            if game.duel_mode is None:
                return ratings.get(tx, game.name, bot.id) is not None
            return ghosts.hero_of(tx, self._header(game), bot.id) is not None

        bots = (accounts.house_bot(tx, skill) or self._sign_up(tx, skill) for skill in BOTS)
        return [bot for bot in bots if not is_stocked(bot)]

    def _sign_up(self, tx: Transaction, skill: Skill) -> Account:
        name = accounts.free_name(tx, BOTS[skill][0])
        return accounts.get(tx, accounts.create(tx, name, None, True, now_ms(self._clock), skill))

    def _keep(self, tx: Transaction, bot: Account, header: Header, finish: Finish) -> None:
        assert bot.house_skill is not None
        now = now_ms(self._clock)
        ratings.enrol(tx, header.game, bot.id, placed_at=BOTS[bot.house_skill][1])
        run_id = runs.create(tx, runs.Terms(bot.id, header, now), "house", None)
        runs.finish(tx, run_id, finish.recent, finish.result, finish.ghost, now)
        leave_ghost(tx, self._content, runs.found(tx, run_id), finish)


def _moves(simulation: AnySimulation, skill: Skill) -> Iterator[Input]:
    while not simulation.is_over:
        yield simulation.rules.bot(simulation.state, skill)
