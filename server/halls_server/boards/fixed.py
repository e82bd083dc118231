"""The boards of a mode's fixed places, which never close.

Each is made on first use under a key that names its place, rules and content. Even a visitor's reading may
make one, since there can be no more of them than there are places.
"""

from halls_protocol.messages import FindBoard, FixedBoards, ListFixedBoards, Standings
from halls_server.boards.standings import describe
from halls_server.content import HostedContent
from halls_server.store import challenges, entries
from halls_server.store.challenges import Board, Plan
from halls_server.store.database import Transaction
from halls_shared.codes import place_seed
from halls_shared.contract import AnyGame, Header, Refused
from halls_shared.modes import Mode


def header_at(content: HostedContent, game: AnyGame, mode: Mode, text: str) -> Header:
    """At the place as someone typed it."""
    if (place := text.strip().lower()) not in mode.places:
        raise Refused(f"{mode.title} has no place named {text.strip()[:20]!r}.")
    return content.standard_header(game, mode.name, place_seed(game.name, place), place)


def is_fixed_seed(game: AnyGame, seed: int) -> bool:
    return any(seed == place_seed(game.name, place) for mode in game.modes for place in mode.places)


def board(tx: Transaction, content: HostedContent, game: AnyGame, mode: Mode, place: str) -> Board:
    header = header_at(content, game, mode, place)
    key = _key(content, game, mode, header.place)
    if found := challenges.by_schedule(tx, key):
        return found
    name = game.place_name(content.library.content(game, header.pack), header.place)
    title = f"{mode.title_at(header.place)}: {name}" if name else f"{mode.title}: {header.place}"
    return challenges.create(tx, Plan(title, header, 0, None, mode.attempts), key)


def find(tx: Transaction, content: HostedContent, request: FindBoard) -> Board:
    game = content.game(request.game)
    mode = game.mode(request.mode.strip().lower())
    if not (mode.board and mode.places):
        raise Refused(f"{mode.title} has no boards by place.")
    return board(tx, content, game, mode, request.place)


def listing(
    tx: Transaction, content: HostedContent, account_id: int | None, request: ListFixedBoards
) -> FixedBoards:
    chosen, entered = content.game_filter(request.game), challenges.entered_for_ever(tx)
    keys = (
        _key(content, game, mode, place)
        for game in content.library.games.values()
        if chosen in ("", game.name)
        for mode in game.modes
        for place in mode.places
    )
    boards = []
    for found in (challenges.get(tx, entered[key]) for key in keys if key in entered):
        own = entries.standing_of(tx, found.id, account_id)
        boards.append(Standings(describe(tx, content, found, account_id, own), (), own))
    return FixedBoards(tuple(boards))


def _key(content: HostedContent, game: AnyGame, mode: Mode, place: str) -> str:
    return f"{game.name}/{mode.name}/{place}/{game.rules_version}/{content.current[game.name].hash}"
