"""Starting a ranked run: on the seed and loadout of a ghost that is new to the player, and near in rating."""

import secrets
from collections import Counter
from random import SystemRandom

from msgspec.structs import replace

from halls_protocol.errors import Code, Failure
from halls_protocol.limits import RATED_REPEATS
from halls_protocol.messages import StartMatch
from halls_protocol.reactor import Clock, now_ms
from halls_protocol.records import Letter
from halls_server.content import HostedContent
from halls_server.ranked.house import House
from halls_server.runs.opening import ClientRules, Started, check_rules, mode_slot, open_run
from halls_server.store import accounts, ghosts, history, letters, ratings, runs
from halls_server.store.accounts import Account, Player
from halls_server.store.database import Transaction
from halls_server.store.ghosts import Candidate, Seeker
from halls_server.store.store import Store
from halls_shared.codes import SEED_BITS
from halls_shared.contract import AnyGame, Refused

REPEATS_COUNT_FOR_MS = 86_400_000
CANDIDATES_EACH_WAY = 10
SPREAD_MU = 2.0
"""Opponents within this of each other have a chance at the same match."""
HOUSE_BOT_HANDICAP_MU = 10.0
"""A person is preferred, unless this much further away than a house bot."""
LEAST_ALLOWANCE_MS = 3_600_000
"""A match is lost if it takes longer than this and three times its ghost's play."""


class Matchmaker:
    def __init__(self, clock: Clock, store: Store, content: HostedContent, house: House) -> None:
        self._clock = clock
        self._store = store
        self._content = content
        self._house = house

    async def prepare(self, player: Player, game: AnyGame) -> None:
        await self._house.stock(game)
        if bot := await self._store.transact(self._bot_without_ghost, player, game):
            await self._house.play(game, bot)

    def _bot_without_ghost(self, tx: Transaction, player: Player, game: AnyGame) -> Account | None:
        """The likely opponent, if that is a house bot which has yet to play for this player."""
        accounts.fence(tx, player)
        seeker = Seeker(player.account_id, game.name, game.rules_version)
        since_ms = now_ms(self._clock) - REPEATS_COUNT_FOR_MS
        repeats = history.rated_since(tx, player.account_id, game.name, since_ms)
        opponent = accounts.get(tx, _choose(tx, seeker, repeats))
        is_wanted = opponent.house_skill is not None and ghosts.new_to(tx, seeker, opponent.id, 0) is None
        return opponent if is_wanted else None

    async def start(self, player: Player, request: StartMatch, rules: ClientRules) -> Started:
        game = self._content.game(request.game)
        await self._house.stock(game)
        found = await self._store.transact(self._match, player, game, request.letter, None, rules)
        while isinstance(found, Account):
            await self._house.play(game, found)
            found = await self._store.transact(self._match, player, game, None, found.id, rules)
        return found

    def _match(
        self,
        tx: Transaction,
        player: Player,
        game: AnyGame,
        letter_id: int | None,
        opponent_id: int | None,
        rules: ClientRules,
    ) -> Started | Account:
        """The run, or the house bot that must first play a ghost for it."""
        accounts.fence(tx, player)
        now = now_ms(self._clock)
        account_id, slot = player.account_id, mode_slot(game, game.ranked_mode)
        if (run_id := runs.open_slots(tx, account_id).get(slot)) is not None:
            return Started(run_id)
        header = self._content.standard_header(game, game.ranked_mode.name, secrets.randbits(SEED_BITS))
        check_rules(self._content, header, rules)
        seeker = Seeker(account_id, game.name, game.rules_version)
        repeats = history.rated_since(tx, account_id, game.name, now - REPEATS_COUNT_FOR_MS)
        lettered_run = 0
        if letter_id is not None:
            lettered_run = _answer(tx, seeker, letter_id).sender.run_id
            opponent_id = runs.found(tx, lettered_run).terms.account_id
        opponent = accounts.get(tx, opponent_id or _choose(tx, seeker, repeats))
        ghost = ghosts.new_to(tx, seeker, opponent.id, lettered_run)
        if ghost is None and opponent.house_skill is not None:
            return opponent
        if ghost is not None:
            header = replace(runs.found(tx, ghost.run_id).terms.header, mode=header.mode)
        terms = runs.Terms(
            account_id,
            header,
            now,
            closes_ms=now + LEAST_ALLOWANCE_MS + (3 * ghost.elapsed_ms if ghost else 0),
            rival_run_id=ghost.run_id if ghost else None,
            opponent_id=opponent.id,
            is_rated=ghost is not None and repeats[opponent.id] < RATED_REPEATS,
        )
        return Started(open_run(tx, self._content, terms, slot))


def _answer(tx: Transaction, seeker: Seeker, letter_id: int) -> Letter:
    letter = letters.get(tx, seeker.account_id, letter_id)
    if letter is None or letter.game != seeker.game:
        raise Failure(Code.NOT_FOUND, f"You have no letter numbered {letter_id} from that game.")
    if letter.is_answered:
        raise Refused("You have answered that letter already.")
    letters.mark_answered(tx, letter_id)
    return letter


def _choose(tx: Transaction, seeker: Seeker, repeats: Counter[int]) -> int:
    mu = ratings.enrol(tx, seeker.game, seeker.account_id).mu

    def unfitness(one: Candidate) -> tuple[bool, float]:
        distance = abs(one.mu - mu) + HOUSE_BOT_HANDICAP_MU * one.is_house_bot
        return repeats[one.account_id] >= RATED_REPEATS, distance + SystemRandom().uniform(0, SPREAD_MU)

    return min(ghosts.candidates(tx, seeker, mu, CANDIDATES_EACH_WAY), key=unfitness).account_id
