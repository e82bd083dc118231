"""Live races. A race is a challenge whose lobby sets the moment at which it opens, and who is in it.

Every racer's run is made with the countdown. So a slow line costs nobody the start, and whoever drops
comes back to a run as they would to any other.
"""

import secrets
from dataclasses import replace

from halls_protocol.limits import LONGEST_RACE_MS, MAX_LISTED, MAX_RACERS, SHORTEST_RACE_MS
from halls_protocol.messages import OpenRace, RaceChanged
from halls_protocol.records import Race, RacePhase, Racer
from halls_server.boards import standings
from halls_server.bus import Post, race_topic
from halls_server.content import HostedContent
from halls_server.runs.opening import ClientRules, check_rules, open_run
from halls_server.store import accounts, challenges, entries, history, races, runs
from halls_server.store.accounts import Player
from halls_server.store.challenges import Board, Plan
from halls_server.store.database import Transaction
from halls_shared.codes import SEED_BITS
from halls_shared.contract import Refused

LOBBY_MS = 3_600_000
COUNTDOWN_MS = 5000
PODIUM_MS = 60_000
MIN_RACERS = 2


class Races:
    """Each change returns the races that it has changed, the one asked about last."""

    def __init__(self, content: HostedContent) -> None:
        self._content = content

    def get(self, tx: Transaction, code: str, now_ms: int) -> Race:
        return self.describe(tx, standings.find(tx, code).id, now_ms)

    def listing(self, tx: Transaction, account_id: int | None, now_ms: int) -> tuple[Race, ...]:
        board_ids = races.listed(tx, account_id, now_ms, MAX_LISTED)
        return tuple(self.describe(tx, board_id, now_ms) for board_id in board_ids)

    def describe(self, tx: Transaction, board_id: int, now_ms: int) -> Race:
        board = challenges.get(tx, board_id)
        plan, heat, open_runs = board.plan, _heat(tx, board), history.open_on_board(tx, board_id)
        if heat.has_begun:
            phase = RacePhase.RUNNING if open_runs else RacePhase.OVER
        else:
            phase = RacePhase.CALLED_OFF if plan.has_closed(now_ms) else RacePhase.LOBBY
        scored = {row.run_id: row for row in entries.page(tx, board_id, 0, MAX_RACERS)}
        racers = tuple(
            Racer(
                one.name,
                one.is_bot,
                one.is_ready,
                one.run_id,
                scored.get(one.run_id or 0),
                is_done=heat.has_begun and one.run_id not in open_runs,
                look=one.look,
            )
            for one in races.entrants(tx, board_id)
        )
        modifiers = self._content.modifiers_of(tx, plan.header)
        starts_ms = plan.opens_ms if heat.has_begun else None
        assert plan.closes_ms is not None
        game, length_ms = plan.header.game, heat.length_ms
        return Race(board.code, game, phase, length_ms, modifiers, racers, plan.closes_ms, starts_ms)

    def open(
        self, tx: Transaction, player: Player, request: OpenRace, rules: ClientRules, now_ms: int
    ) -> list[Race]:
        accounts.fence(tx, player)
        host = accounts.get(tx, player.account_id)
        if not accounts.claim_command(tx, player, request.id) and (made := challenges.newest_by(tx, host.id)):
            return [self.describe(tx, made.id, now_ms)]
        if not SHORTEST_RACE_MS <= request.length_ms <= LONGEST_RACE_MS:
            raise Refused("A race lasts from 1 to 30 minutes.")
        game = self._content.game(request.game)
        header = self._content.standard_header(game, game.race_mode.name, secrets.randbits(SEED_BITS))
        header = self._content.modified(tx, header, request.modifiers)
        lapses_ms = now_ms + LOBBY_MS
        plan = Plan(
            f"{host.name}'s race",
            header,
            lapses_ms,
            lapses_ms,
            1,
            creator_id=host.id,
            is_listed=request.is_listed,
        )
        board = challenges.create(tx, plan)
        races.create(tx, board.id, request.length_ms)
        return self.join(tx, player, board.code, rules, now_ms)

    def join(self, tx: Transaction, player: Player, code: str, rules: ClientRules, now_ms: int) -> list[Race]:
        """Whoever is in the race already is let back in, whatever has become of it."""
        accounts.fence(tx, player)
        board = standings.find(tx, code)
        entrants = races.entrants(tx, board.id)
        if any(one.account_id == player.account_id for one in entrants):
            return [self.describe(tx, board.id, now_ms)]
        _check_is_lobby(tx, board, now_ms)
        check_rules(self._content, board.plan.header, rules)
        if len(entrants) >= MAX_RACERS:
            raise Refused(f"This race is full: it has {MAX_RACERS} racers.")
        left = races.lobbies_of(tx, player.account_id, now_ms)
        for board_id in left:
            self._unseat(tx, challenges.get(tx, board_id), player.account_id, now_ms)
        races.seat(tx, board.id, player.account_id, is_ready=False)
        return [self.describe(tx, board_id, now_ms) for board_id in (*left, board.id)]

    def set_ready(
        self, tx: Transaction, player: Player, code: str, is_ready: bool, now_ms: int
    ) -> list[Race]:
        board = _own_race(tx, player, code)
        if not (is_ready and _heat(tx, board).has_begun):
            _check_is_lobby(tx, board, now_ms)
            races.seat(tx, board.id, player.account_id, is_ready=is_ready)
            self._begin_if_ready(tx, board, now_ms)
        return [self.describe(tx, board.id, now_ms)]

    def start(self, tx: Transaction, player: Player, code: str, now_ms: int) -> list[Race]:
        board = _own_race(tx, player, code)
        if not _heat(tx, board).has_begun:
            _check_is_lobby(tx, board, now_ms)
            host, *guests = races.entrants(tx, board.id)
            if host.account_id != player.account_id:
                raise Refused(f"Only {host.name}, who hosts this race, can start it early.")
            if not any(guest.is_ready for guest in guests):
                raise Refused("A race needs another racer who is ready.")
            for guest in guests:
                if not guest.is_ready:
                    races.unseat(tx, board.id, guest.account_id)
            races.seat(tx, board.id, host.account_id, is_ready=True)
            self._begin_if_ready(tx, board, now_ms)
        return [self.describe(tx, board.id, now_ms)]

    def leave(self, tx: Transaction, player: Player, code: str, now_ms: int) -> list[Race]:
        accounts.fence(tx, player)
        board = standings.find(tx, code)
        if board.id in races.lobbies_of(tx, player.account_id, now_ms):
            self._unseat(tx, board, player.account_id, now_ms)
        return [self.describe(tx, board.id, now_ms)]

    def after_run(self, tx: Transaction, run: runs.Run, now_ms: int) -> list[Post]:
        """Of any run that has been scored or set aside. A race closes with its last."""
        board_id = run.terms.challenge_id
        if board_id is None or races.get(tx, board_id) is None:
            return []
        if not history.open_on_board(tx, board_id):
            _close(tx, challenges.get(tx, board_id), now_ms)
        return self.news(tx, board_id, now_ms)

    def news(self, tx: Transaction, board_id: int, now_ms: int) -> list[Post]:
        """For those who follow the board as a race, if it is one."""
        return [] if races.get(tx, board_id) is None else [news_of(self.describe(tx, board_id, now_ms))]

    def all_news(self, tx: Transaction, now_ms: int) -> list[Post]:
        """Of those that anyone may still be waiting on."""
        board_ids = races.unclosed(tx, now_ms - PODIUM_MS)
        return [news_of(self.describe(tx, board_id, now_ms)) for board_id in board_ids]

    def _unseat(self, tx: Transaction, board: Board, account_id: int, now_ms: int) -> None:
        races.unseat(tx, board.id, account_id)
        if races.entrants(tx, board.id):
            self._begin_if_ready(tx, board, now_ms)
        else:
            _close(tx, board, now_ms)

    def _begin_if_ready(self, tx: Transaction, board: Board, now_ms: int) -> None:
        entrants = races.entrants(tx, board.id)
        if len(entrants) < MIN_RACERS or not all(one.is_ready for one in entrants):
            return
        header, starts_ms = board.plan.header, now_ms + COUNTDOWN_MS
        closes_ms = starts_ms + _heat(tx, board).length_ms
        challenges.update(tx, board.id, replace(board.plan, opens_ms=starts_ms, closes_ms=closes_ms))
        races.mark_begun(tx, board.id)
        for one in entrants:
            terms = runs.Terms(one.account_id, header, starts_ms, board.id, closes_ms=closes_ms)
            open_run(tx, self._content, terms, standings.slot(board))


def news_of(race: Race) -> Post:
    return Post(race_topic(race.code), RaceChanged(race))


def _heat(tx: Transaction, board: Board) -> races.Heat:
    if (heat := races.get(tx, board.id)) is None:
        raise Refused(f"{board.code} is the code of a challenge, and not of a race.")
    return heat


def _check_is_lobby(tx: Transaction, board: Board, now_ms: int) -> None:
    if _heat(tx, board).has_begun:
        raise Refused("This race has begun.")
    if board.plan.has_closed(now_ms):
        raise Refused("This race has been called off.")


def _own_race(tx: Transaction, player: Player, code: str) -> Board:
    accounts.fence(tx, player)
    board = standings.find(tx, code)
    if all(one.account_id != player.account_id for one in races.entrants(tx, board.id)):
        raise Refused("You are not in this race.")
    return board


def _close(tx: Transaction, board: Board, now_ms: int) -> None:
    plan = board.plan
    if not plan.has_closed(now_ms):
        challenges.update(tx, board.id, replace(plan, opens_ms=min(plan.opens_ms, now_ms), closes_ms=now_ms))
