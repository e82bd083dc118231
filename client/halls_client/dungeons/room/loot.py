"""Pickups on the floor, and a chest's prize held aloft."""

from collections.abc import Iterator
from functools import partial
from math import pi, sin
from typing import NamedTuple

from halls_client.dungeons.room.brush import middle
from halls_client.dungeons.room.flourishes import GLITTER, RING, draw_rays
from halls_client.dungeons.room.furniture import GREAT_PRIZES
from halls_client.dungeons.room.hero import Hero
from halls_client.dungeons.room.props import Props, Standing, spot
from halls_client.ui import theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import LONG_AGO, between
from halls_client.ui.tweens import ease_out
from halls_shared.dungeons.events import ChestOpened
from halls_shared.dungeons.layout import Prize
from halls_shared.dungeons.state import Item, Pickup

HOP_SECONDS, RISE_SECONDS = 0.4, 0.3
PLAIN_SECONDS, GREAT_SECONDS = 1.2, 2.6
ALOFT = 96


class Trophy(NamedTuple):
    drawing: str
    start: Point
    since: float
    is_great: bool

    @property
    def seconds(self) -> float:
        return GREAT_SECONDS if self.is_great else PLAIN_SECONDS


class Loot:
    def __init__(self, props: Props, hero: Hero) -> None:
        self._props, self._hero = props, hero
        self._dropped_at = {pickup.id: LONG_AGO for pickup in props.run.scene.pickups}
        self._trophy: Trophy | None = None

    @property
    def spotlight(self) -> float:
        """How far the room is dimmed round a great prize."""
        trophy = self._trophy
        if not (trophy and trophy.is_great):
            return 0
        left = self._props.fading(trophy.since, trophy.seconds)
        return 0.6 * min(1, 8 * (1 - left), 4 * left)

    def follow(self) -> None:
        known, now = self._dropped_at, self._props.seconds
        self._dropped_at = {pickup.id: known.get(pickup.id, now) for pickup in self._props.run.scene.pickups}

    def open_chest(self, event: ChestOpened) -> None:
        run = self._props.run
        weapon = run.site.dungeon.plan.new_weapon or run.content.sword.id
        drawing = f"weapon/{weapon}" if event.prize is Prize.WEAPON else f"item/{event.prize}"
        self.hold_aloft(drawing, middle(event.cell), is_great=event.prize in GREAT_PRIZES)

    def hold_aloft(self, drawing: str, start: Point, *, is_great: bool) -> None:
        props = self._props
        self._trophy = Trophy(drawing, start, props.seconds, is_great)
        self._hero.cheer(self._trophy.seconds)
        props.burst(GLITTER, start, 36 if is_great else 10)
        props.shower(start, 24 if is_great else 12)
        if is_great:
            props.mark(RING, start, 3, theme.GOLD)

    def standing(self) -> Iterator[Standing]:
        for pickup in self._props.run.scene.pickups:
            yield spot(pickup.x, pickup.y)[1] - 1, partial(self._draw_pickup, pickup)

    def draw_trophy(self) -> None:
        props, trophy = self._props, self._trophy
        if not (trophy and (left := props.fading(trophy.since, trophy.seconds))):
            return
        (x, y), risen = self._hero.position, ease_out(1 - props.fading(trophy.since, RISE_SECONDS))
        x, y = between(trophy.start, (x, y - ALOFT - 2 * props.sway(0.9)), risen)
        opacity = min(1, left * trophy.seconds / 0.2)
        if trophy.is_great:
            draw_rays(props.brush, x, y, 170 * risen + 1, props.spin(30), theme.PARCHMENT, 0.55 * opacity)
        props.brush.light(x, y, 60, theme.GOLD, 0.55 * opacity)
        props.brush.put(
            trophy.drawing, x, y, (1.05 if trophy.is_great else 0.8) * (0.4 + 0.6 * risen), opacity=opacity
        )

    def _draw_pickup(self, pickup: Pickup) -> None:
        props, (x, y) = self._props, spot(pickup.x, pickup.y)
        hop = 34 * sin(pi * props.fading(self._dropped_at.get(pickup.id, LONG_AGO), HOP_SECONDS))
        props.brush.shadow(x, y + 14, 0.5)
        props.brush.light(x, y - 4, 30, theme.PARCHMENT, 0.25)
        zoom = 0.46 if pickup.item is Item.COIN else 0.58
        props.brush.put(f"item/{pickup.item}", x, y - 6 - hop - 3 * props.sway(1.2, pickup.id / 4), zoom)
