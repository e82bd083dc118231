"""The content that this server plays on: each game's bundled files, with the host's own laid over them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from halls_protocol.errors import Code, Failure
from halls_server.store import packs
from halls_server.store.database import Transaction
from halls_shared.contract import AnyGame, Header, Modifier, ProgressRules, Refused, Trade
from halls_shared.library import Library, bundled_pack
from halls_shared.modes import Mode
from halls_shared.packs import BadPack, Pack, build_pack


class HostedContent:
    def __init__(self, games: Iterable[AnyGame], folder: Path) -> None:
        """A host's file in `folder/GAME/` replaces the bundled file of the same name."""
        self.library = Library(games)
        self.current: dict[str, Pack] = {}
        self.progress_rules: dict[str, ProgressRules[Any]] = {}
        for name, game in self.library.games.items():
            own = folder / name
            pack = build_pack([game.content_folder, own]) if own.is_dir() else bundled_pack(game)
            self.current[name] = pack
            self.library.add(pack)
            try:
                self.progress_rules[name] = self.library.progress_rules(game, pack.hash)
            except BadPack as error:
                raise BadPack(f"In {own}: {error}") from error

    def store_current(self, tx: Transaction) -> None:
        for pack in self.current.values():
            packs.keep(tx, pack)

    def fetch(self, tx: Transaction, header: Header) -> None:
        """Brings the header's pack into the library, if it is an earlier one or another process's."""
        if header.pack not in self.library.packs and (pack := packs.get(tx, header.pack)):
            self.library.add(pack)

    def game(self, text: str) -> AnyGame:
        """By its name as someone typed it."""
        games = self.library.games
        if (game := games.get(text.strip().lower())) is None:
            cause = f"There is no game named {text.strip()[:20]!r} here. There are: {', '.join(games)}."
            raise Failure(Code.NOT_FOUND, cause)
        return game

    def game_filter(self, text: str) -> str:
        """A game's name, or nothing, which stands for all."""
        return text.strip() and self.game(text).name

    def present(self, game: str) -> Any:
        """The content that new runs and all progress use."""
        return self.library.content(self.library.game(game), self.current[game].hash)

    def trade(self, text: str = "") -> tuple[str, Trade[Any, Any]]:
        """The game's name and terms. With no name, those of the first game that trades."""
        for game in [self.game(text)] if text.strip() else self.library.games.values():
            if game.trade is not None:
                return game.name, game.trade
        raise Refused("Nothing of that game can be traded.")

    def mode_of(self, header: Header) -> Mode:
        return self.library.game(header.game).mode(header.mode)

    def modifiers_of(self, tx: Transaction, header: Header) -> tuple[Modifier, ...]:
        offered = self._offered(tx, header) if header.modifiers else ()
        return tuple(modifier for modifier in offered if modifier.id in header.modifiers)

    def modified(self, tx: Transaction, header: Header, names: Iterable[str]) -> Header:
        """With these modifiers beside its own, in one order however they were typed."""
        offered = [modifier.id for modifier in self._offered(tx, header)]
        wanted = {name.strip().lower() for name in names}
        if unknown := sorted(wanted.difference(offered)):
            raise Refused(f"There is no modifier named {unknown[0][:40]!r}. There are: {', '.join(offered)}.")
        return replace(header, modifiers=tuple(sorted(wanted.union(header.modifiers))))

    def _offered(self, tx: Transaction, header: Header) -> Sequence[Modifier]:
        self.fetch(tx, header)
        game = self.library.game(header.game)
        return game.modifiers(self.library.content(game, header.pack))

    def standard_header(self, game: AnyGame, mode: str, seed: int, place: str = "") -> Header:
        pack_hash = self.current[game.name].hash
        loadout = game.standard_loadout(self.library.content(game, pack_hash))
        return Header(game.name, mode, game.rules_version, pack_hash, seed, loadout, place=place)

    def billed_header(self, game: AnyGame, mode: Mode, seed: int, period: int) -> Header:
        billing = game.billing(self.library.content(game, self.current[game.name].hash), mode, period)
        return replace(
            self.standard_header(game, mode.name, seed, billing.place), modifiers=billing.modifiers
        )
