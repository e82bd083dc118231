"""The deck in alphabetical order, which tells nothing of the bag's own."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from halls_client.lexicon import actions
from halls_client.lexicon.props import Props
from halls_client.lexicon.tiles import TileSpot, tile_tip
from halls_client.ui import (
    CENTER,
    Action,
    Align,
    Button,
    Column,
    Dialog,
    Label,
    Row,
    ScrollList,
    Widget,
    grid,
    theme,
)
from halls_shared.lexicon.state import Tile
from halls_shared.wording import counted

COLUMNS = 12


def _sort_of(tile: Tile) -> Tile:
    return replace(tile, id=0, is_early=False)


class DeckView(Dialog):
    actions = (actions.DECK,)

    def __init__(self, props: Props) -> None:
        super().__init__(props.stage, "Your deck", width=900, height=540)
        self._props = props

    def content(self) -> list[Widget]:
        state = self._props.run.state
        # A ghost lends its tiles, so the bag may hold more than the deck does.
        bag = Counter(map(_sort_of, state.duel.bag if state.duel else state.deck))
        sorts = {*bag, *map(_sort_of, state.deck)}
        order = sorted(
            sorts, key=lambda tile: (bool(tile.kind or tile.bonus), tile.letter, tile.kind, tile.bonus)
        )
        tiles = counted(bag.total(), "tile")
        words = f"The bag has {tiles} left." if state.duel else f"It has {tiles}."
        return [
            Label(f"{words} The order in which they come is a secret.", color=theme.IRON, anchor=CENTER),
            ScrollList([grid([self._cell(tile, bag[tile]) for tile in order], COLUMNS, gap=6)], grow=1),
            Row(Button("Close", self.back, sound=None, width=180, autofocus=True), justify=Align.CENTER),
        ]

    def on_action(self, action: Action) -> None:
        self.back()

    def _cell(self, tile: Tile, count: int) -> Widget:
        figure = Label(
            f"×{count}" if count else "none", theme.STRONG, color=theme.GOLD if count else theme.SECONDARY
        )
        spot = TileSpot(
            self._props.faces.of(tile), 0.67, tooltip=partial(tile_tip, self._props.content, tile)
        )
        return Column(spot, figure, gap=0, padding=(0, 4), align=Align.CENTER)
