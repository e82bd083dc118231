"""Challenges that players make."""

import secrets

from msgspec.structs import replace

from halls_protocol.community import NoticeKind
from halls_protocol.limits import LONGEST_CHALLENGE_MS, MAX_OWN_CHALLENGES, SHORTEST_CHALLENGE_MS
from halls_protocol.messages import MakeChallenge
from halls_protocol.names import MAX_TITLE_LENGTH, tidy_name
from halls_server import watching
from halls_server.community.acts import Act
from halls_server.community.guilds import own_seat
from halls_server.content import HostedContent
from halls_server.store import accounts, challenges, guilds, history, runs, seeds
from halls_server.store.accounts import Player
from halls_server.store.challenges import Board, Plan
from halls_server.store.database import Transaction
from halls_shared.codes import SEED_BITS, seed_from_text
from halls_shared.community.guilds import Power
from halls_shared.contract import Header, Refused


def make(act: Act, player: Player, request: MakeChallenge) -> Board:
    tx, content, now_ms = act.tx, act.content, act.now_ms
    accounts.fence(tx, player)
    creator = accounts.get(tx, player.account_id)
    if not accounts.claim_command(tx, player, request.id) and (made := challenges.newest_by(tx, creator.id)):
        return made
    if not SHORTEST_CHALLENGE_MS <= request.length_ms <= LONGEST_CHALLENGE_MS:
        raise Refused("A challenge lasts from 5 minutes to 30 days.")
    if len(challenges.open_by(tx, creator.id, now_ms)) >= MAX_OWN_CHALLENGES:
        raise Refused(f"You have {MAX_OWN_CHALLENGES} challenges open: wait until one closes.")
    guild_id = own_seat(tx, creator.id, Power.CHALLENGE).guild_id if request.is_for_guild else None
    name = tidy_name(request.name.strip() or f"{creator.name}'s challenge", MAX_TITLE_LENGTH)
    header = content.modified(tx, _header(tx, content, creator.id, request, now_ms), request.modifiers)
    is_seed_chosen = request.from_run is not None or bool(request.seed.strip())
    if is_seed_chosen:
        _check_no_rehearsal(tx, creator.id, header, now_ms)
        seeds.note_seen(tx, creator.id, header)
    plan = Plan(
        name,
        header,
        now_ms,
        now_ms + request.length_ms,
        request.attempts,
        creator_id=creator.id,
        is_listed=request.is_listed and guild_id is None,
        guild_id=guild_id,
        is_seed_chosen=is_seed_chosen,
    )
    board = challenges.create(tx, plan)
    for seat in guilds.seats(tx, guild_id) if guild_id else ():
        if seat.account_id != creator.id:
            act.notify(seat.account_id, NoticeKind.GUILD_CHALLENGE, creator.id, board.code)
    return board


def _header(
    tx: Transaction, content: HostedContent, creator_id: int, request: MakeChallenge, now_ms: int
) -> Header:
    game = content.game(request.game)
    mode = game.challenge_mode.name
    if request.from_run is None:
        seed = seed_from_text(request.seed) if request.seed.strip() else secrets.randbits(SEED_BITS)
        return content.standard_header(game, mode, seed)
    if request.seed.strip():
        raise Refused("A challenge comes from a seed or from a run, and not from both.")
    run = runs.found(tx, request.from_run)
    played = run.terms.header
    if run.result is None or played.game != game.name or game.mode(played.mode) is game.duel_mode:
        raise Refused(f"Run {run.id} is not a finished run of {game.title}, or it is a duel.")
    watching.admit(tx, creator_id, run, now_ms)
    return replace(played, mode=mode, ghost=b"")


def _check_no_rehearsal(tx: Transaction, creator_id: int, header: Header, now_ms: int) -> None:
    """A second challenge on a contested seed would give its entrants a free look at the first."""
    rivals = challenges.unended_on_seed(tx, header, now_ms)
    is_secret = any(board.plan.creator_id is None or not board.plan.is_seed_chosen for board in rivals)
    if is_secret or history.is_competing_on(tx, creator_id, header):
        raise Refused("That seed is still being competed on. It is free once that has ended.")
