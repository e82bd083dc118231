"""Whose ghost record goes into a header, for a direct duel or a chance meeting."""

import secrets

from halls_protocol.limits import MAX_LISTED
from halls_protocol.records import Rival
from halls_server.content import HostedContent
from halls_server.store import accounts, ghosts, runs
from halls_server.store.database import Transaction
from halls_shared.contract import AnyGame, Header, Refused
from halls_shared.modes import Mode, Opponent


def opposing_run(tx: Transaction, account_id: int, header: Header, mode: Mode, name: str) -> runs.Run | None:
    if mode.opponent is Opponent.CHOSEN:
        opponent = accounts.called(tx, name)
        if opponent.id == account_id:
            raise Refused("You cannot duel your own ghost.")
        if (run_id := ghosts.hero_of(tx, header, opponent.id)) is None:
            raise Refused(f"{opponent.name} has left no ghost to duel.")
        return runs.found(tx, run_id)
    if name.strip():
        raise Refused(f"{mode.title} does not take an opponent.")
    if mode.opponent is Opponent.DRAWN and (run_ids := ghosts.heroes(tx, header, account_id, MAX_LISTED)):
        return runs.found(tx, secrets.choice(run_ids))
    return None


def rivals(tx: Transaction, content: HostedContent, account_id: int, game: AnyGame) -> tuple[Rival, ...]:
    if game.duel_mode is None:
        raise Refused(f"{game.title} has no duels.")
    header = content.standard_header(game, game.duel_mode.name, seed=0)
    return tuple(runs.as_rival(tx, run_id) for run_id in ghosts.heroes(tx, header, account_id, MAX_LISTED))
