"""Taking one's account along, and deleting it."""

from typing import Any

import msgspec

from halls_server.boards.races import Races, news_of
from halls_server.community import guilds
from halls_server.community.acts import Act, persona_of
from halls_server.store import accounts, challenges, erasure, history, progress, races, runs
from halls_server.store import guilds as stored_guilds
from halls_server.store.accounts import Player
from halls_server.store.database import Transaction
from halls_shared import __version__
from halls_shared.contract import Refused

EXPORT_FORMAT, EXPORT_VERSION = "halls-of-ruin-account", 1
MAX_EXPORTED_RUNS = 2000


def export(act: Act, account_id: int) -> bytes:
    """JSON, with no password and no token."""
    tx = act.tx
    account, persona = accounts.get(tx, account_id), persona_of(tx, account_id)
    documents = {game: progress.get(tx, account_id, game) for game in act.content.current}
    return msgspec.json.encode(
        {
            "format": EXPORT_FORMAT,
            "version": EXPORT_VERSION,
            "release": __version__,
            "exported_ms": act.now_ms,
            "name": account.name,
            "is_bot": account.is_bot,
            "created_ms": account.created_ms,
            "is_watchable": account.is_watchable,
            "look": account.look,
            "guild": persona.guild,
            "progress": {game: msgspec.Raw(document) for game, document in documents.items() if document},
            "runs": [
                _run(tx, run_id) for run_id in history.finished(tx, account_id, "", 0, MAX_EXPORTED_RUNS)
            ],
            **erasure.tables_of(tx, account_id),
        }
    )


def _run(tx: Transaction, run_id: int) -> dict[str, Any]:
    """Without its seed, which may still be being competed on."""
    run = runs.found(tx, run_id)
    assert run.result is not None
    header, outcome = run.terms.header, run.result.outcome
    return {
        "run_id": run_id,
        "game": header.game,
        "mode": header.mode,
        "finished_ms": run.finished_ms,
        "score": run.result.score,
        "headline": outcome.headline,
        "parts": {part.key: part.value for part in outcome.parts},
    }


def delete(act: Act, lobbies: Races, player: Player) -> None:
    accounts.fence(act.tx, player)
    if runs.open_slots(act.tx, player.account_id):
        raise Refused("A run of yours has just begun. Ask again, and it will be given up.")
    remove(act, lobbies, player)


def remove(act: Act, lobbies: Races, player: Player) -> None:
    """Open runs go unscored."""
    tx, account_id = act.tx, player.account_id
    for board_id in races.lobbies_of(tx, account_id, act.now_ms):
        act.post(*map(news_of, lobbies.leave(tx, player, challenges.get(tx, board_id).code, act.now_ms)))
    if seat := stored_guilds.seat_of(tx, account_id):
        guilds.unseat(act, seat)
    erasure.erase(tx, account_id)
