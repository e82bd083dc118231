"""A rival's ghost: a pale mage beside the circle, who casts when they did and with the runes that they held.

Its bolts die a short way from its staff, so that none is taken for a shot of the player's.
"""

from collections import deque
from math import cos, radians, sin

from halls_client.arena.field.mage import CAST_GEM, MAGE_HEIGHT, RUNE_SCALE
from halls_client.arena.field.palette import ELEMENT_COLORS
from halls_client.arena.field.props import Props
from halls_client.cosmetics.effects import play_death
from halls_client.cosmetics.skins import draw_aura, dressed, ghost_tint
from halls_client.cosmetics.stones import draw_stone
from halls_client.cosmetics.titles import titled
from halls_client.screens.races.cards import short_name
from halls_client.screens.races.rivalry import Sighting
from halls_client.ui import Painter, Rect, draw_bar, theme
from halls_client.ui.showtime import LONG_AGO
from halls_shared.amounts import PERMILLE
from halls_shared.arena.inputs import read_runes
from halls_shared.arena.units import Element

FEET = (912, 490)
SCALE = 0.8
ORBIT = (50, 15)
POSE_SECONDS, BOLT_SECONDS = 0.22, 0.5
BOLT_REACH = 120
BOLT_HEADINGS = (-100, -78, -114, -90, -68)
MOST_OWED = 3
"""A live rival's casts come in bunches, and are paid out singly. Any more than this are a leap in time."""
NAME_STYLE = theme.BADGE.colored(theme.GHOST)
NAME_WIDTH = 150


class Shade:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._sighting: Sighting | None = None
        self._runes: tuple[Element, ...] = ()
        self._owed = self._cast_count = 0
        self._cast_at = self._hurt_at = LONG_AGO
        self.bolts: deque[tuple[float, float, Element]] = deque(maxlen=MOST_OWED)
        """When each was cast, its heading and its element."""

    def follow(self, sighting: Sighting | None) -> None:
        before, now = self._sighting, self._props.seconds
        if sighting != before:
            self._sighting, self._runes = sighting, read_runes(sighting.mark.y) if sighting else ()
            if sighting and sighting.fell_since(before):
                play_death(self._props.sparks, sighting.look.death, *FEET, MAGE_HEIGHT * SCALE)
            if sighting and before and sighting.name == before.name:
                casts = sighting.mark.x - before.mark.x
                self._owed = min(MOST_OWED, self._owed + casts) if 0 <= casts <= MOST_OWED else 0
                if sighting.mark.health_permille < before.mark.health_permille:
                    self._hurt_at = now
            else:
                self._owed = 0
        if self._owed and now - self._cast_at >= POSE_SECONDS:
            self._owed, self._cast_count, self._cast_at = self._owed - 1, self._cast_count + 1, now
            self.bolts.append((now, BOLT_HEADINGS[self._cast_count % len(BOLT_HEADINGS)], self._runes[0]))

    def draw(self, painter: Painter) -> None:
        if (sighting := self._sighting) is None:
            return
        props, (x, y), mark = self._props, FEET, sighting.mark
        has_fallen = mark.health_permille <= 0
        painter.glow(x, y - 30, 95, theme.GHOST, 0.12 if sighting.has_ended else 0.3)
        painter.sprite(f"arena/circle/{props.tier}", x, y - 8, zoom=0.5, tint=theme.GHOST, opacity=0.3)
        is_casting = props.fading(self._cast_at, POSE_SECONDS * 0.8)
        art = dressed("arena/mage/cast" if is_casting else "arena/mage/idle", sighting.look.skin)
        if has_fallen:
            draw_stone(painter, sighting.look.stone, x + 70, y - 4, MAGE_HEIGHT * SCALE)
        else:
            draw_aura(painter, props.stage, sighting.look.skin, x, y, MAGE_HEIGHT * SCALE, 0.7)
        painter.sprite(
            art,
            x + 36 * has_fallen,
            y - (0 if has_fallen else 5 + 3 * props.sway(3.4)),
            scale=SCALE,
            angle=-82 * has_fallen,
            tint=ghost_tint(art, theme.GHOST),
            opacity=0.45 if sighting.has_ended else 0.72,
            flash=0.3 + 0.6 * props.fading(self._hurt_at, 0.3),
        )
        if not sighting.has_ended:
            self._draw_spell(painter)
            draw_bar(painter, Rect(x - 36, y + 10, 72, 9), mark.health_permille / PERMILLE, theme.GHOST)

    def draw_name(self, painter: Painter) -> None:
        """It gives way to the words of the fight."""
        if sighting := self._sighting:
            name = titled(
                short_name(sighting.name, sighting.is_bot, NAME_STYLE, NAME_WIDTH), sighting.look.title
            )
            y = FEET[1] - (56 if sighting.mark.health_permille <= 0 else 112)
            self._props.label(painter, f"{name} · Wave {sighting.mark.area:,}", FEET[0], y, NAME_STYLE)

    def _draw_spell(self, painter: Painter) -> None:
        props, (x, y) = self._props, FEET
        for place, rune in enumerate(self._runes):
            angle = radians(props.spin(24) + 360 * place / len(self._runes))
            at = (x + ORBIT[0] * cos(angle), y - 14 + ORBIT[1] * sin(angle))
            painter.sprite(f"arena/element/{rune}", *at, scale=RUNE_SCALE, zoom=0.8, opacity=0.7)
        gem_x, gem_y = x + CAST_GEM[0] * SCALE, y + CAST_GEM[1] * SCALE
        for cast_at, heading, element in self.bolts:
            if left := props.fading(cast_at, BOLT_SECONDS):
                reach = 0 if props.settings.reduced_motion else BOLT_REACH * (1 - left)
                at = (gem_x + reach * cos(radians(heading)), gem_y + reach * sin(radians(heading)))
                painter.glow(gem_x, gem_y, 40, ELEMENT_COLORS[element], 0.7 * left)
                painter.sprite(
                    f"arena/shot/{element}",
                    *at,
                    zoom=0.7,
                    angle=heading,
                    opacity=min(0.75, 1.5 * left),
                    flash=0.3,
                )
