"""What every way of starting a run ends in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from halls_protocol.errors import Code, Failure
from halls_protocol.limits import PAUSE_BUDGET_MS
from halls_protocol.records import GameProgress
from halls_server.content import HostedContent
from halls_server.runs.pace import deadline_ms
from halls_server.store import runs
from halls_server.store.database import Transaction
from halls_shared.contract import AnyGame, Header
from halls_shared.modes import Loadout, Mode

ClientRules: TypeAlias = Mapping[str, int]
"""The newest rules version that a client has of each game."""


@dataclass(frozen=True)
class Started:
    run_id: int
    progress: GameProgress | None = None
    """Set if the run took something with it."""


def check_rules(content: HostedContent, header: Header, rules: ClientRules) -> None:
    if rules.get(header.game, header.rules) < header.rules:
        title = content.library.game(header.game).title
        raise Failure(Code.VERSION, f"This server has newer rules for {title}: update Halls of Ruin.")


def mode_slot(game: AnyGame, mode: Mode) -> str:
    """Of a run that is on no board. All that set out with the account's belongings share one."""
    is_own = mode.loadout is Loadout.OWN and mode is not game.duel_mode
    return f"own/{game.name}" if is_own else f"mode/{game.name}/{mode.name}"


def open_run(
    tx: Transaction, content: HostedContent, terms: runs.Terms, slot: str, *, is_timed: bool = False
) -> int:
    if is_timed or content.mode_of(terms.header).timed:
        terms = replace(terms, budget_ends_ms=terms.starts_ms + PAUSE_BUDGET_MS)
    return runs.create(tx, terms, slot, deadline_ms(terms, 0))
