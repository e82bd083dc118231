"""Changes to an account's progress. Each settles idle time first, and leaves its difference in the ledger."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import msgspec

from halls_protocol.community import NoticeKind
from halls_protocol.records import GameProgress
from halls_server.content import HostedContent
from halls_server.store import accounts, guilds, listings, notices, progress
from halls_server.store.accounts import Player
from halls_server.store.database import Transaction
from halls_shared.community.bonuses import idle_bonus
from halls_shared.contract import Command, ProgressRules


@dataclass
class Edit:
    """One game's progress, open for change within a transaction."""

    rules: ProgressRules[Any]
    progress: Any
    idle_income: dict[str, int]
    changes: dict[str, int] = field(default_factory=dict)
    """Like `stored`, set once the edit is closed."""
    stored: GameProgress = field(init=False)


def difference(before: Mapping[str, int], after: Mapping[str, int]) -> dict[str, int]:
    changes = {holding: after.get(holding, 0) - before.get(holding, 0) for holding in {**before, **after}}
    return {holding: change for holding, change in changes.items() if change}


def bonus_of(tx: Transaction, account_id: int, game: str) -> int:
    """Whatever changes this must settle first: see `Act.changing_bonus`."""
    guild = guilds.of(tx, account_id)
    return idle_bonus(guild.level if guild else 0, progress.trophies_outside(tx, account_id, game))


class Economy:
    def __init__(self, content: HostedContent) -> None:
        self._content = content

    @contextmanager
    def editing(
        self, tx: Transaction, account_id: int, game: str, now_ms: int, reason: str, run_id: int | None = None
    ) -> Iterator[Edit]:
        rules = self._content.progress_rules[game]
        document = progress.get(tx, account_id, game)
        state = rules.new(now_ms) if document is None else rules.load(document)
        before = {} if document is None else dict(rules.holdings(state))
        bonus, trade = bonus_of(tx, account_id, game), self._content.library.game(game).trade
        era = trade and trade.era(state)
        rules.settle(state, now_ms, bonus)
        settled = dict(rules.holdings(state))
        edit = Edit(rules, state, difference(before, settled))
        yield edit
        edit.changes = difference(settled, rules.holdings(state))
        document = msgspec.json.encode(state)
        edit.stored = GameProgress(game, self._content.current[game].hash, document, bonus)
        progress.put(tx, account_id, game, document)
        progress.record(tx, account_id, game, edit.idle_income, "idle", None, now_ms)
        progress.record(tx, account_id, game, edit.changes, reason, run_id, now_ms)
        if trade and trade.era(state) != era and (lapsed := listings.lapse(tx, account_id, game)):
            notices.add(tx, account_id, NoticeKind.LAPSED, now_ms, amount=lapsed)

    def stored(self, tx: Transaction, account_id: int, game: str) -> GameProgress | None:
        if (document := progress.get(tx, account_id, game)) is None:
            return None
        return GameProgress(game, self._content.current[game].hash, document, bonus_of(tx, account_id, game))

    def settle(self, tx: Transaction, account_id: int, game: str, now_ms: int) -> GameProgress:
        with self.editing(tx, account_id, game, now_ms, "idle") as edit:
            pass
        return edit.stored

    def visit(self, tx: Transaction, player: Player, now_ms: int) -> list[Edit]:
        """Settles every game, and notes that the player is here."""
        accounts.fence(tx, player)
        accounts.mark_seen(tx, player.account_id, now_ms)
        edits = []
        for game in self._content.current:
            with self.editing(tx, player.account_id, game, now_ms, "visit") as edit:
                edit.rules.attend(edit.progress, now_ms)
            edits.append(edit)
        return edits

    def apply(
        self, tx: Transaction, player: Player, command_id: int, game: str, command: Command, now_ms: int
    ) -> GameProgress:
        """A command that is sent again applies once."""
        accounts.fence(tx, player)
        with self.editing(tx, player.account_id, game, now_ms, "command") as edit:
            if accounts.claim_command(tx, player, command_id):
                edit.rules.apply(edit.progress, command, now_ms, secrets.randbits(32))
        return edit.stored
