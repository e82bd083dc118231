"""Starting a run, in one transaction: its seed, loadout and slot are all read from its mode's fields."""

import secrets

from msgspec.structs import replace

from halls_protocol.messages import EnterChallenge, StartRun
from halls_server.boards import fixed, standings
from halls_server.boards.schedule import Schedule
from halls_server.content import HostedContent
from halls_server.economy import Economy
from halls_server.ranked.duels import opposing_run
from halls_server.runs.opening import ClientRules, Started, check_rules, mode_slot, open_run
from halls_server.store import accounts, entries, history, runs, seeds
from halls_server.store.accounts import Player
from halls_server.store.challenges import Board
from halls_server.store.database import Transaction
from halls_shared.codes import SEED_BITS, seed_from_text
from halls_shared.contract import PLACE, Header, Refused
from halls_shared.modes import Loadout, Mode, Opponent, SeedSource


class Starter:
    def __init__(self, content: HostedContent, economy: Economy, schedule: Schedule) -> None:
        self._content = content
        self._economy = economy
        self._schedule = schedule

    def start(
        self, tx: Transaction, player: Player, request: StartRun, rules: ClientRules, now_ms: int
    ) -> Started:
        """Where the slot is taken, that run is the answer: so a request that is sent again starts nothing."""
        accounts.fence(tx, player)
        header, board = self._resolve(tx, request, now_ms)
        check_rules(self._content, header, rules)
        game = self._content.library.game(header.game)
        mode = game.mode(header.mode)
        slot = mode_slot(game, mode) if board is None else standings.slot(board)
        if (run_id := runs.open_slots(tx, player.account_id).get(slot)) is not None:
            return Started(run_id)
        could_scout = mode.seed is SeedSource.CHOSEN and not fixed.is_fixed_seed(game, header.seed)
        if could_scout and history.is_competing_on(tx, player.account_id, header):
            raise Refused("Finish your run on that seed before you practise it.")
        return self._begin(tx, player, header, board, slot, request, now_ms)

    def enter(
        self, tx: Transaction, player: Player, request: EnterChallenge, rules: ClientRules, now_ms: int
    ) -> Started:
        accounts.fence(tx, player)
        board = standings.find(tx, request.code, player.account_id)
        header, slot = board.plan.header, standings.slot(board)
        check_rules(self._content, header, rules)
        if (run_id := runs.open_slots(tx, player.account_id).get(slot)) is not None:
            started = Started(run_id)
        else:
            started = self._begin(tx, player, header, board, slot, StartRun(header.game, header.mode), now_ms)
        if request.ghost is not None:
            ghost = runs.get(tx, request.ghost)
            if ghost is None or ghost.terms.challenge_id != board.id or ghost.result is None:
                raise Refused(f"Run {request.ghost} is not a finished run of this challenge.")
            runs.set_rival(tx, started.run_id, ghost.id)
        return started

    def _begin(
        self,
        tx: Transaction,
        player: Player,
        header: Header,
        board: Board | None,
        slot: str,
        request: StartRun,
        now_ms: int,
    ) -> Started:
        mode, account_id = self._content.mode_of(header), player.account_id
        if board is not None:
            _admit(tx, account_id, board, mode, now_ms)
        progress, is_timed, is_fixed = None, False, mode.seed is SeedSource.FIXED
        if mode.loadout is Loadout.OWN:
            choices = {**request.choices, PLACE: header.place} if is_fixed else request.choices
            with self._economy.editing(tx, account_id, header.game, now_ms, "departure") as edit:
                departure = edit.rules.begin(edit.progress, mode, choices)
            modifiers = tuple(dict.fromkeys(header.modifiers + departure.modifiers))
            header = replace(header, loadout=departure.loadout, modifiers=modifiers)
            progress, is_timed = edit.stored, departure.timed
        if opposing := opposing_run(tx, account_id, header, mode, request.opponent):
            header = replace(header, ghost=runs.ghost_record(tx, opposing.id))
        if opposing and mode.opponent is Opponent.CHOSEN:
            # The record tells what its run's seed held, so that seed is no longer fit for a ranked match.
            seeds.note_seen(tx, account_id, opposing.terms.header)
        terms = runs.Terms(
            account_id,
            header,
            now_ms,
            challenge_id=None if board is None else board.id,
            pays=mode.pays and (is_fixed or not seeds.has_seen(tx, account_id, header)),
            closes_ms=None if board is None else board.plan.ends_ms,
            rival_run_id=opposing.id if opposing else None,
            opponent_id=opposing.terms.account_id if opposing and mode.opponent is Opponent.CHOSEN else None,
        )
        return Started(open_run(tx, self._content, terms, slot, is_timed=is_timed), progress)

    def _resolve(self, tx: Transaction, request: StartRun, now_ms: int) -> tuple[Header, Board | None]:
        game = self._content.game(request.game)
        mode = game.mode(request.mode.strip().lower())
        if request.seed.strip() and mode.seed is not SeedSource.CHOSEN:
            raise Refused(f"{mode.title} does not take a chosen seed.")
        if mode.seed is SeedSource.GHOST:
            raise Refused("A ranked run starts by asking for a match.")
        if mode.board:
            board = self._schedule.board(tx, game, mode, request.place, now_ms)
            return board.plan.header, board
        if mode.seed is SeedSource.FIXED:
            return fixed.header_at(self._content, game, mode, request.place), None
        seed = seed_from_text(request.seed) if request.seed.strip() else secrets.randbits(SEED_BITS)
        return self._content.standard_header(game, mode.name, seed), None


def _admit(tx: Transaction, account_id: int, board: Board, mode: Mode, now_ms: int) -> None:
    """Raises `Refused` if the player can have no attempt now."""
    plan = board.plan
    if mode.seed is SeedSource.LOBBY:
        raise Refused("That is the code of a live race, in which you have no run under way.")
    if now_ms < plan.opens_ms:
        raise Refused("This challenge has not opened yet.")
    if plan.has_closed(now_ms):
        raise Refused("This challenge has closed.")
    if entries.is_disqualified(tx, board.id, account_id):
        raise Refused("The host has disqualified you from this challenge.")
    if plan.attempts is not None and len(history.attempts(tx, board.id, account_id)) >= plan.attempts:
        raise Refused("You have no attempts left in this challenge.")
