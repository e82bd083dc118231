"""The games and content packs that one process knows, and so the runs that it can simulate."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import Struct

from halls_shared.contract import AnyGame, Header, ProgressRules, Refused
from halls_shared.packs import Pack, build_pack
from halls_shared.simulation import AnySimulation, Simulation


@cache
def bundled_pack(game: AnyGame) -> Pack:
    return build_pack([game.content_folder])


class Library:
    def __init__(self, games: Iterable[AnyGame]) -> None:
        self.games = {game.name: game for game in games}
        self.packs = {pack.hash: pack for pack in map(bundled_pack, self.games.values())}
        self._contents: dict[tuple[str, str], Struct] = {}

    def game(self, name: str) -> AnyGame:
        if name not in self.games:
            raise Refused(f"This version has no game named {name!r}. It has: {', '.join(self.games)}.")
        return self.games[name]

    def add(self, pack: Pack) -> None:
        self.packs[pack.hash] = pack

    def content(self, game: AnyGame, pack_hash: str) -> Any:
        """The pack read as the game's `content_type`, once."""
        key = (game.name, pack_hash)
        if key not in self._contents:
            if pack_hash not in self.packs:
                raise Refused(f"The content pack {pack_hash[:12]!r} is missing.")
            self._contents[key] = self.packs[pack_hash].read(game.content_type)
        return self._contents[key]

    def progress_rules(self, game: AnyGame, pack_hash: str) -> ProgressRules[Any]:
        return game.progress_rules(self.content(game, pack_hash))

    def challenge_header(self, game: AnyGame, seed: int, pack_hash: str | None = None) -> Header:
        """The header of an unmodified challenge, on the bundled pack unless another is named."""
        pack_hash = pack_hash or bundled_pack(game).hash
        loadout = game.standard_loadout(self.content(game, pack_hash))
        return Header(game.name, game.challenge_mode.name, game.rules_version, pack_hash, seed, loadout)

    def simulation(self, header: Header) -> AnySimulation:
        game = self.game(header.game)
        if not 1 <= header.rules <= game.rules_version:
            raise Refused(
                f"This run needs version {header.rules} of the rules of {game.title}, and this release has "
                f"version {game.rules_version}: update Halls of Ruin."
            )
        game.mode(header.mode)
        return Simulation(game, header, self.content(game, header.pack))
