"""The hand on its rack. The order there is the player's own, and no concern of the rules."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from halls_client.lexicon.props import Props
from halls_client.lexicon.tiles import TILE_HEIGHT, TILE_WIDTH, Face, draw_tile, tile_tip
from halls_client.ui import CENTER, WIDTH, Clickable, Painter, Recording, Rect, Stack, Widget, theme
from halls_client.ui.tweens import approach
from halls_shared.lexicon.rules.damage import is_silenced, role_of
from halls_shared.lexicon.schema import Role
from halls_shared.lexicon.state import Tile

RACK_Y, TILE_Y = 574, 566
INNER_WIDTH, WIDEST_PITCH = 730, 100
BAG = (128, 566)
PICKED_RISE = 8
ORDER_STYLE = theme.BADGE.colored(theme.INK).outlined(0)
_KEYS = {Role.WILD: "Type ? for it, or the letter that you lack.", Role.DOUBLE: "Type 2 for it."}


class _Shown(NamedTuple):
    face: Face
    x: float
    position: int | None


def pitch_for(count: int) -> float:
    return min(WIDEST_PITCH, INNER_WIDTH // count)


class Rack:
    def __init__(self, props: Props) -> None:
        self._props, self._dice, self._recording = props, Random(0), Recording()
        self.slots: list[Tile | None] = [None] * props.run.terms.hand
        self._xs: dict[int, float] = {}
        self.follow()

    def follow(self) -> None:
        """Takes the hand as it now is. What is left of the last one stays where it stood."""
        run = self._props.run
        hand, is_silent = run.duel.hand, is_silenced(run, run.hero)
        drawn = iter([tile for tile in hand if tile not in self.slots])
        self.slots = [tile if tile in hand else next(drawn, None) for tile in self.slots]
        self._xs = {tile.id: self._xs.get(tile.id, BAG[0]) for tile in hand}
        self.marked = run.duel.intent.marked if run.duel.intent else ()
        self._faces = {
            tile.id: self._props.faces.of(tile, is_silent=is_silent)._replace(
                is_marked=tile.id in self.marked
            )
            for tile in hand
        }
        self._doubles = [tile.id for tile in hand if role_of(run.content, tile) is Role.DOUBLE]
        self.bag = len(run.duel.bag)

    def remove(self, tiles: tuple[Tile, ...]) -> None:
        self.slots = [None if tile in tiles else tile for tile in self.slots]

    def shuffle(self) -> None:
        before = self.slots[:]
        while self.slots == before and len(set(before)) > 1:
            self._dice.shuffle(self.slots)

    def x_of(self, slot: int) -> float:
        return WIDTH / 2 + (slot - (len(self.slots) - 1) / 2) * pitch_for(len(self.slots))

    def update(self, dt: float) -> None:
        rate = 100 if self._props.stage.settings.reduced_motion else 20 * dt
        for slot, tile in enumerate(self.slots):
            if tile and self._xs[tile.id] != (goal := self.x_of(slot)):
                x = approach(self._xs[tile.id], goal, rate)
                self._xs[tile.id] = goal if abs(x - goal) < 0.5 else x

    def draw(self, painter: Painter, positions: Mapping[int, int]) -> None:
        """`positions` are those of the tiles that are in the word."""
        painter.sprite("lexicon/rack", WIDTH / 2, RACK_Y)
        tiles, pulse = [tile.id for tile in self.slots if tile], self._props.stage.sway(1.1)
        for number in tiles:
            if number in self._doubles and number not in positions:
                painter.glow(self._xs[number], TILE_Y, 92, theme.GOLD, 0.7 + 0.3 * pulse)
        shown = [_Shown(self._faces[one], self._xs[one], positions.get(one)) for one in tiles]
        painter.recall(self._recording, _paint_tiles, shown)

    def spots(self, toggle: Callable[[int], object] | None) -> Widget:
        """What answers the pointer and the focus. It holds for as long as the rack does."""
        return Stack(*(_Spot(self, slot, toggle) for slot in range(len(self.slots))))

    def explain(self, slot: int) -> Widget | None:
        if (tile := self.slots[slot]) is None:
            return None
        content, marked = self._props.content, "Marked: use it in this word, or lose it."
        return tile_tip(
            content, tile, _KEYS.get(role_of(content, tile), ""), marked * (tile.id in self.marked)
        )


class _Spot(Clickable):
    lift, explains_below = 0, True

    def __init__(self, rack: Rack, slot: int, toggle: Callable[[int], object] | None) -> None:
        on_click = partial(toggle, slot) if toggle else None
        super().__init__(None, on_click, sound=None, key=("tile", slot), tooltip=partial(rack.explain, slot))
        self.width, self.height, self._rack, self._slot = TILE_WIDTH, TILE_HEIGHT + PICKED_RISE, rack, slot
        self.at(rack.x_of(slot), TILE_Y - PICKED_RISE / 2, CENTER)

    def explained(self) -> object:
        return self._rack.slots[self._slot], self._rack.marked

    def draw_face(self, painter: Painter) -> None:
        if self.highlight:
            painter.glow(*self.rect.center, 60, theme.WHITE, 0.22 * self.highlight)


def _paint_tiles(painter: Painter, tiles: list[_Shown]) -> None:
    for _, x, position in tiles:
        if position is not None:
            painter.sprite("lexicon/tile/glow", x, TILE_Y - PICKED_RISE, tint=theme.MANA)
    for face, x, position in tiles:
        draw_tile(painter, face, x, TILE_Y - PICKED_RISE * (position is not None))
    for _, x, position in tiles:
        if position is not None:
            left, top = x - 29, TILE_Y - PICKED_RISE - 38
            painter.picture("ui/disc", Rect(left - 13, top - 13, 26, 26), tint=theme.INK)
            painter.picture("ui/disc", Rect(left - 11, top - 11, 22, 22), tint=theme.MANA)
            painter.text(str(position + 1), left, top, ORDER_STYLE)
