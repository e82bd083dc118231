"""The mage, the rune circle, and what surrounds them: the ward, Overdrive and the help for a stuck player."""

from math import ceil, cos, pi, radians, sin

from halls_client.arena.field.palette import ALARM, CIRCLE, ELEMENT_COLORS, FROST
from halls_client.arena.field.props import Props
from halls_client.cosmetics.effects import play_death
from halls_client.cosmetics.skins import draw_aura, dressed
from halls_client.cosmetics.stones import draw_stone
from halls_client.ui import Painter, theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import LONG_AGO
from halls_client.ui.theme import Color
from halls_shared.amounts import PERMILLE
from halls_shared.arena.state import Ending
from halls_shared.arena.units import FINE, TICKS_PER_SECOND

MAGE_HEIGHT = 100
FEET_DROP, CIRCLE_DROP = 30, 15
IDLE_GEM, CAST_GEM = (34, -85), (31, -107)
"""Where the staff's gem is, from the feet."""
POSE_SHARE = 0.35
"""Of the cooldown, so that a quicker spell is seen to be cast more quickly."""
ORBIT = (88, 36)
RUNE_SCALE = 0.34
NOTE_RISE = 36
"""Clear of the hints and the button that stand on the panel's edge."""
WELL_REACH, WELL_SECONDS = (150, 62), 2.4
MOST_MOTES, CHARGE_PER_BOLT = 8, 20
NOTE_STYLE = theme.BADGE.sized(16).colored(theme.GOLD)


class Mage:
    def __init__(self, props: Props) -> None:
        self._props = props
        self.feet = (props.mage[0], props.mage[1] + FEET_DROP)
        self._idle, self._casting = (
            dressed(f"arena/mage/{pose}", props.look.skin) for pose in ("idle", "cast")
        )
        self._side = 1
        self._cast_tick = -TICKS_PER_SECOND
        self._hurt_at = self._fizzled_at = self._lit_at = self._fell_at = LONG_AGO
        self._light = theme.WHITE

    @property
    def gem(self) -> Point:
        x, y = CAST_GEM if self._is_casting else IDLE_GEM
        return self.feet[0] + x * self._side, self.feet[1] + y

    @property
    def _is_casting(self) -> bool:
        state = self._props.state
        return 0 <= state.tick - self._cast_tick < state.spell.cooldown_ticks * POSE_SHARE

    def cast(self, toward_x: float) -> None:
        self._cast_tick, self._side = self._props.state.tick, -1 if toward_x < 0 else 1

    def flinch(self) -> None:
        self._hurt_at = self._props.seconds

    def fizzle(self) -> None:
        self._fizzled_at = self._props.seconds

    def light_up(self, color: Color) -> None:
        self._lit_at, self._light = self._props.seconds, color

    def fall(self) -> None:
        self._fell_at = self._props.seconds
        play_death(self._props.sparks, self._props.look.death, *self.feet, MAGE_HEIGHT)

    def draw_circle(self, painter: Painter) -> None:
        props, state = self._props, self._props.state
        hurt, lit = props.fading(self._hurt_at, 0.5), props.fading(self._lit_at, 0.7)
        x = props.mage[0] + 5 * props.fading(self._fizzled_at, 0.3) * props.sway(0.09)
        y = props.mage[1] + CIRCLE_DROP
        color = theme.GOLD if state.overdrive_until > state.tick else CIRCLE
        if hurt or lit:
            color = theme.blend(theme.blend(color, self._light, lit), ALARM, hurt)
        is_alive = state.ending is not Ending.DIED
        painter.glow(x, y, 150, color, (0.3 + 0.05 * props.sway(2) + 0.4 * lit) * is_alive)
        painter.sprite(f"arena/circle/{props.tier}", x, y, tint=color, opacity=1 if is_alive else 0.3)
        if is_alive:
            self._draw_masteries(painter, x, y)
        if state.overdrive_until > state.tick:
            self._draw_aura(painter, ELEMENT_COLORS[state.spell.runes[0]], 1.45, 0.9)
            self._draw_aura(painter, theme.GOLD, -1.1, 0.9)
        elif state.boosted_until > state.tick:
            self._draw_aura(painter, theme.GOLD, 0.9, 0.5)

    def draw(self, painter: Painter) -> None:
        props, state, (x, y) = self._props, self._props.state, self.feet
        painter.sprite("fx/shadow", x, y - 2, zoom=0.42)
        if state.ending is Ending.DIED:
            fallen = 1 if props.settings.reduced_motion else 1 - props.fading(self._fell_at, 0.5) ** 2
            draw_stone(painter, props.look.stone, x + 44, y - 6, MAGE_HEIGHT, fallen)
            painter.sprite(self._idle, x, y, angle=-82 * fallen, tint=theme.SECONDARY)
            return
        hurt = props.fading(self._hurt_at, 0.25)
        draw_aura(painter, props.stage, props.look.skin, x, y, MAGE_HEIGHT)
        self._draw_runes(painter, in_front=False)
        painter.sprite(
            self._casting if self._is_casting else self._idle,
            x + 4 * hurt * props.sway(0.08),
            y,
            stretch=1 + 0.018 * props.sway(2.4),
            flip=self._side < 0,
            flash=0.8 * max(hurt, props.fading(self._lit_at, 0.3)),
        )
        readiness = 1 - max(0, state.ready_at - props.tick) / state.spell.cooldown_ticks
        if state.mana >= state.spell.cost:
            painter.glow(*self.gem, 14 + 20 * max(0, readiness), ELEMENT_COLORS[state.spell.runes[0]], 0.9)
        self._draw_runes(painter, in_front=True)
        if state.ward:
            strength = min(1, state.ward / max(1, props.balance.mage.ward_cap))
            opacity = 0.45 + 0.45 * strength + 0.06 * props.sway(1.6)
            painter.sprite("arena/fx/ward", x, y, tint=FROST, opacity=opacity)

    def draw_notes(self, painter: Painter) -> None:
        """What the next spells are multiplied by, and for how long."""
        props, state = self._props, self._props.state
        boons = (
            ("Overdrive", props.balance.charge.overdrive, state.overdrive_until, -1),
            ("Second wind", props.balance.waves.stuck_boost, state.boosted_until, 1),
        )
        for name, factor, until, side in boons:
            if until > state.tick and not state.ending:
                seconds = ceil((until - state.tick) / TICKS_PER_SECOND)
                words = f"{name} ×{factor / PERMILLE:g} for {seconds} s"
                props.label(painter, words, props.mage[0] + side * 205, props.mage[1] - NOTE_RISE, NOTE_STYLE)

    def _draw_masteries(self, painter: Painter, x: float, y: float) -> None:
        """Quicker mana flows in as droplets, and room for more charge stands round the circle as bolts."""
        props, powers, bare = self._props, self._props.state.spell.powers, self._props.balance.mage.powers
        for mote in range(min(MOST_MOTES, powers.mana_per_second - bare.mana_per_second)):
            come, angle = (props.spin(360 / WELL_SECONDS) / 360 + 0.1 + mote * 0.618) % 1, 3.5 + mote * 2.4
            away = 1 - 0.7 * come
            at = (x + WELL_REACH[0] * away * cos(angle), y + WELL_REACH[1] * away * sin(angle))
            painter.sprite("arena/drop/mana", *at, scale=0.17, opacity=0.8 * sin(pi * come), glow=True)
        bolts = min(MOST_MOTES, ceil((powers.charge_cap - bare.charge_cap) / CHARGE_PER_BOLT))
        for bolt in range(bolts):
            angle = pi / 2 + (bolt - (bolts - 1) / 2) * 0.34
            opacity = (
                0.55
                + 0.35 * props.state.charge / (powers.charge_cap * FINE)
                + 0.1 * props.sway(0.7, bolt * 0.3)
            )
            painter.sprite(
                "arena/drop/charge", x + 98 * cos(angle), y + 43 * sin(angle), scale=0.28, opacity=opacity
            )

    def _draw_aura(self, painter: Painter, color: Color, size: float, opacity: float) -> None:
        """With a negative size it turns the other way."""
        props, (x, y) = self._props, self._props.mage
        zoom, angle = size * (1 + 0.08 * props.sway(0.6)), props.spin(50 * size)
        painter.glow(x, y - 10, 110 * abs(size), color, 0.5 * opacity)
        painter.sprite(
            "arena/fx/aura", x, y - 10, zoom=zoom, angle=angle, tint=color, opacity=opacity, glow=True
        )

    def _draw_runes(self, painter: Painter, *, in_front: bool) -> None:
        """The spell's runes go round the circle, so that the eye need not leave the floor to read them."""
        props, runes = self._props, self._props.state.spell.runes
        for place, rune in enumerate(runes):
            angle = radians(props.spin(24) + 180 + 360 * place / len(runes))
            if (sin(angle) > 0) == in_front:
                x, y = props.mage[0] + ORBIT[0] * cos(angle), props.mage[1] + 6 + ORBIT[1] * sin(angle)
                painter.sprite(f"arena/element/{rune}", x, y, scale=RUNE_SCALE, zoom=1 if place else 1.25)
