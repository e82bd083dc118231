"""A boss's end: it shudders under blast after blast and bursts into light, and the hero lifts the sword."""

from functools import partial
from random import Random

from halls_client.dungeons.room import bosses, flourishes, sounds
from halls_client.dungeons.room.loot import Loot
from halls_client.dungeons.room.props import Props, spot
from halls_client.ui import theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import LONG_AGO

THROES_SECONDS, GLORY_SECONDS = 1.5, 1.5
BLASTS = 8


class Finale:
    def __init__(self, props: Props, loot: Loot) -> None:
        self._props, self._loot = props, loot
        self._since, self._feet = LONG_AGO, (0.0, 0.0)
        self._color = bosses.LIVERIES[props.run.site.dungeon.plan.aspect].color

    @property
    def is_playing(self) -> bool:
        return self._props.fading(self._since, THROES_SECONDS + GLORY_SECONDS) > 0

    def begin(self, at: Point) -> None:
        """Whatever else was in the room goes with its master."""
        props, luck = self._props, Random(0)
        self._since, self._feet = props.seconds, (at[0], at[1] + bosses.FEET)
        for foe in props.run.scene.foes:
            props.mark(flourishes.PUFF, spot(foe.x, foe.y))
        for index in range(BLASTS):
            where = (at[0] + luck.uniform(20, 60) * (-1) ** index, self._feet[1] - luck.uniform(20, 130))
            props.tweens.after(THROES_SECONDS * (index / BLASTS) ** 0.8, partial(self._blast, where))
        props.tweens.after(THROES_SECONDS, self._burst)

    def draw(self) -> None:
        props, (x, feet) = self._props, self._feet
        if left := props.fading(self._since, THROES_SECONDS):
            gone, heart = 1 - left, feet - bosses.HEART
            flourishes.draw_rays(props.brush, x, heart, 40 + 380 * gone**2, props.spin(40), self._color, gone)
            name, tint = (
                f"boss/{props.run.site.dungeon.plan.body}-2",
                theme.blend(theme.WHITE, self._color, 0.4),
            )
            props.brush.put(name, x + 5 * props.sway(0.07), feet, 1 + 0.12 * gone, tint=tint, flash=gone**2)
        elif glare := props.fading(self._since + THROES_SECONDS, 0.7):
            props.brush.light(x, feet - bosses.HEART, 620, theme.PARCHMENT, 0.85 * glare**2)

    def _blast(self, at: Point) -> None:
        self._props.mark(flourishes.BLAST, at, 0.6)
        self._props.burst(flourishes.SPARKS, at, 8, self._color)
        self._props.shake(4)
        self._props.stage.audio.play(sounds.FINALE_BLAST)

    def _burst(self) -> None:
        props, heart = self._props, (self._feet[0], self._feet[1] - bosses.HEART)
        props.mark(flourishes.BLAST, heart, 2)
        props.mark(flourishes.RING._replace(seconds=0.4), heart, 4.5, self._color)
        props.burst(flourishes.GLITTER._replace(speed=520, seconds=1.5), heart, 70)
        props.burst(flourishes.CLOUDS._replace(speed=340), heart, 16)
        props.shake(12)
        props.stage.audio.play(sounds.VICTORY)
        hero = props.run.hero
        self._loot.hold_aloft(f"weapon/{props.run.content.sword.id}", spot(hero.x, hero.y), is_great=True)
