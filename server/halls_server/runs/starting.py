"""Starting a run, in one transaction: its seed, loadout and slot are all read from its mode's fields."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from halls_protocol.errors import Code, Failure
from halls_protocol.limits import PAUSE_BUDGET_MS
from halls_protocol.messages import EnterChallenge, StartRun
from halls_protocol.records import GameProgress
from halls_server import boards
from halls_server.content import HostedContent
from halls_server.economy import Economy
from halls_server.runs.pace import deadline_ms
from halls_server.store import accounts, challenges, runs
from halls_server.store.accounts import Player
from halls_server.store.challenges import Board
from halls_server.store.database import Transaction
from halls_shared.codes import SEED_BITS, seed_from_text
from halls_shared.contract import AnyGame, Header, Refused
from halls_shared.modes import Loadout, Mode, SeedSource


@dataclass(frozen=True)
class Started:
    run_id: int
    progress: GameProgress | None = None
    """Set if the run took something with it."""


class Starter:
    def __init__(self, content: HostedContent, economy: Economy, schedule: boards.Schedule) -> None:
        self._content = content
        self._economy = economy
        self._schedule = schedule

    def start(
        self,
        tx: Transaction,
        player: Player,
        request: StartRun | EnterChallenge,
        client_rules: Mapping[str, int],
        now_ms: int,
    ) -> Started:
        """Where the slot is taken, that run is the answer: so a request that is sent again starts nothing."""
        accounts.fence(tx, player)
        header, board = self._resolve(tx, request, now_ms)
        game = self._content.library.game(header.game)
        mode = game.mode(header.mode)
        if client_rules.get(game.name, header.rules) < header.rules:
            raise Failure(
                Code.VERSION, f"This server has newer rules for {game.title}: update Halls of Ruin."
            )
        slot = _slot(game, mode, board)
        if (open_run := runs.open_slots(tx, player.account_id).get(slot)) is not None:
            return Started(open_run)
        earlier_attempts = 0 if board is None else _admit(tx, player, board, now_ms)
        progress = None
        if mode.loadout is Loadout.OWN:
            choices = request.choices if isinstance(request, StartRun) else {}
            with self._economy.editing(tx, player.account_id, game.name, now_ms, "departure") as edit:
                departure = edit.rules.begin(edit.progress, mode, choices)
            header = replace(header, loadout=departure.loadout, modifiers=departure.modifiers)
            progress = edit.stored
        terms = runs.Terms(
            account_id=player.account_id,
            header=header,
            challenge_id=None if board is None else board.id,
            # After one attempt the player has seen the seed, and a seen seed pays nothing.
            pays=mode.pays and not earlier_attempts,
            closes_ms=None if board is None else board.plan.ends_ms,
            budget_ends_ms=now_ms + PAUSE_BUDGET_MS if mode.timed else None,
        )
        return Started(runs.create(tx, terms, slot, now_ms, deadline_ms(terms, 0)), progress)

    def _resolve(
        self, tx: Transaction, request: StartRun | EnterChallenge, now_ms: int
    ) -> tuple[Header, Board | None]:
        if isinstance(request, EnterChallenge):
            board = boards.find(tx, request.code)
            return board.plan.header, board
        game = self._content.library.game(request.game)
        mode = game.mode(request.mode)
        if request.seed.strip() and mode.seed is not SeedSource.CHOSEN:
            raise Refused(f"{mode.title} does not take a chosen seed.")
        if mode.board:
            board = self._schedule.board(tx, game, mode, request.place, now_ms)
            return board.plan.header, board
        if mode.seed is SeedSource.FIXED:
            seed = boards.fixed_seed(game, mode, request.place)
            return self._content.standard_header(game, mode.name, seed, request.place), None
        seed = seed_from_text(request.seed) if request.seed.strip() else secrets.randbits(SEED_BITS)
        return self._content.standard_header(game, mode.name, seed), None


def _slot(game: AnyGame, mode: Mode, board: Board | None) -> str:
    if board is not None:
        return boards.challenge_slot(board)
    return f"own/{game.name}" if mode.loadout is Loadout.OWN else f"mode/{game.name}/{mode.name}"


def _admit(tx: Transaction, player: Player, board: Board, now_ms: int) -> int:
    """How many attempts the player has had. Raises `Refused` if there can be no more now."""
    plan = board.plan
    if now_ms < plan.opens_ms:
        raise Refused("This challenge has not opened yet.")
    if plan.closes_ms is not None and now_ms >= plan.closes_ms:
        raise Refused("This challenge has closed.")
    used = challenges.attempts_used(tx, board.id, player.account_id)
    if plan.attempts is not None and used >= plan.attempts:
        raise Refused("You have no attempts left in this challenge.")
    return used
