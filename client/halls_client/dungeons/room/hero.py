"""The hero: walking, striking, flinching, falling, cheering and lying dead."""

from math import dist

from halls_client.cosmetics.skins import dressed
from halls_client.dungeons.room import arms
from halls_client.dungeons.room.arms import Blow
from halls_client.dungeons.room.brush import SLAB
from halls_client.dungeons.room.flourishes import DUST
from halls_client.dungeons.room.poses import BEARINGS, FEET, FIGURE_ZOOM, STRIDE, Bearing, gait
from halls_client.dungeons.room.props import Props, spot
from halls_client.ui import theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import LONG_AGO, between
from halls_client.ui.tweens import ease_out
from halls_shared.dungeons.rules.ground import SINK_TICKS
from halls_shared.dungeons.schema.weapons import Use, Weapon

CHEST = 12
"""How far above the rules' point weapons are held and shots fly."""
FLINCH_SECONDS, FALL_SECONDS, COLLAPSE_SECONDS = 0.22, 0.4, 0.5
LUNGE = 7
BLINK_TICKS = 3
CHILLED, WOUNDED = (150, 205, 255), (255, 120, 110)


class Hero:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._before = self._now = spot(props.run.hero.x, props.run.hero.y)
        self._walked = 0.0
        self._blow: Blow | None = None
        self._hurt_at = self._fell_at = self.died_at = self._cheers_until = LONG_AGO
        self._fell_from = self._now

    @property
    def position(self) -> Point:
        return between(self._before, self._now, self._props.fraction)

    @property
    def chest(self) -> Point:
        x, y = self.position
        return x, y - CHEST

    @property
    def sting(self) -> float:
        """How fresh the last wound is."""
        return self._props.fading(self._hurt_at, 2 * FLINCH_SECONDS)

    def follow(self) -> None:
        hero = self._props.run.hero
        self._before, self._now = self._now, spot(hero.x, hero.y)
        if (step := dist(self._before, self._now)) > SLAB:
            self._before = self._now
        elif step:
            self._cheers_until = LONG_AGO
            if (self._walked + step) // (2 * STRIDE) > self._walked // (2 * STRIDE):
                self._props.burst(DUST, (self._before[0], self._before[1] + FEET), 1)
        is_walking = (hero.dx or hero.dy) and self._props.run.state.tick > hero.shoved_until
        self._walked = self._walked + max(step, 3) if is_walking else 0

    def use(self, weapon: Weapon) -> None:
        bearing, last = BEARINGS[self._props.run.hero.facing], self._blow
        follows_on = last and self._props.fading(last.since, 0.8)
        sweep = -last.sweep if last and follows_on else -1 if bearing.flip else 1
        self._blow, self._cheers_until = Blow(weapon, bearing, self._props.seconds, sweep), LONG_AGO

    def flinch(self) -> None:
        self._hurt_at = self._props.seconds

    def fall(self, into: Point) -> None:
        self._fell_at, self._fell_from = self._props.seconds, into

    def cheer(self, seconds: float) -> None:
        """Until the player does something else."""
        self._cheers_until, self._blow = self._props.seconds + seconds, None

    def draw(self) -> None:
        props, brush, (x, y) = self._props, self._props.brush, self.position
        if falling := props.fading(self._fell_at, FALL_SECONDS):
            x, y = self._fell_from
            shade = theme.blend(theme.INK, theme.WHITE, falling)
            brush.put(
                self._art("hurt"),
                x,
                y + FEET * falling,
                FIGURE_ZOOM * falling,
                angle=140 * (1 - falling),
                tint=shade,
            )
            return
        brush.shadow(x, y + FEET - 2)
        if props.run.hero.fell_at:
            props.draw_stone(props.look, (x, y), 1 - props.fading(self.died_at, COLLAPSE_SECONDS))
            self._draw_dying(x, y + FEET)
            return
        props.draw_aura(props.look, (x, y))
        if props.seconds < self._cheers_until:
            brush.put(self._art("cheer"), x, y + FEET - 3 * abs(props.sway(0.9)), FIGURE_ZOOM)
        elif flinch := props.fading(self._hurt_at, FLINCH_SECONDS):
            flip = props.run.hero.shove_x > 0
            brush.put(self._art("hurt"), x, y + FEET, FIGURE_ZOOM, flip=flip, tint=WOUNDED, flash=flinch**2)
        elif self._blow and (left := props.fading(self._blow.since, self._blow.seconds)):
            self._draw_striking(self._blow, x, y + FEET, 1 - left)
        else:
            walked = self._walked and self._walked - dist(self._before, self._now) * (1 - props.fraction)
            self.draw_walking(x, y, walked)

    def draw_walking(self, x: float, y: float, walked: float, zoom: float = 1) -> None:
        props, bearing = self._props, BEARINGS[self._props.run.hero.facing]
        pose, lift = gait(walked) if self._walked or walked else ("stand", 0)
        feet = (x, y + FEET - lift + 9 * min(1, props.run.hero.sunk / SINK_TICKS))
        hand, swing = _hand(feet, bearing.resting_hand, zoom), 4 * lift
        if bearing.view == "up":
            self._draw_sword(hand, bearing.resting_degrees + swing, zoom)
        self._draw_body(bearing, pose, feet, zoom, 1 + 0.015 * props.sway(2.2))
        if bearing.view != "up":
            self._draw_sword(hand, bearing.resting_degrees + swing, zoom)

    def _art(self, pose: str) -> str:
        return dressed(f"hero/{pose}", self._props.look.skin)

    @property
    def _opacity(self) -> float:
        """With reduced motion a hero who is safe is pale, and does not blink."""
        run = self._props.run
        if run.state.tick >= run.hero.safe_until or run.state.ending:
            return 1
        return 0.6 if self._props.settings.reduced_motion else (0.35, 1)[run.state.tick // BLINK_TICKS % 2]

    def _draw_body(self, bearing: Bearing, pose: str, feet: Point, zoom: float, stretch: float) -> None:
        run = self._props.run
        tint = CHILLED if run.state.tick < run.hero.chilled_until else theme.WHITE
        self._props.brush.put(
            self._art(f"{bearing.view}-{pose}"), *feet, FIGURE_ZOOM * zoom,
            stretch=stretch, flip=bearing.flip, tint=tint, opacity=self._opacity,
        )  # fmt: skip

    def _draw_sword(self, hand: Point, degrees: float, zoom: float) -> None:
        self._props.brush.put("held/sword", *hand, 0.78 * zoom, angle=degrees, opacity=self._opacity)

    def _draw_striking(self, blow: Blow, x: float, y: float, life: float) -> None:
        bearing, brush = blow.bearing, self._props.brush
        thrown_forward = min(1, life * 6) * (1 - life) * (-0.5 if blow.weapon.use is Use.SHOOT else 1)
        feet = arms.ahead((x, y), bearing.degrees, LUNGE * thrown_forward)
        hand = _hand(feet, bearing.striking_hand, 1)
        arms.draw_trail(brush, blow, self.chest, life)
        if bearing.degrees < 0:
            arms.draw_held(brush, blow, hand, life)
        self._draw_body(bearing, "strike", feet, 1, 1 - 0.05 * thrown_forward)
        if bearing.degrees >= 0:
            arms.draw_held(brush, blow, hand, life)

    def _draw_dying(self, x: float, y: float) -> None:
        brush, left = self._props.brush, self._props.fading(self.died_at, COLLAPSE_SECONDS)
        if left:
            gone = 1 - left
            hop = 90 * gone * left
            brush.put(
                self._art("hurt"),
                x + 24 * gone,
                y - hop,
                FIGURE_ZOOM,
                angle=-80 * ease_out(gone),
                flash=left**2,
            )
        else:
            brush.put(self._art("fallen"), x, y, FIGURE_ZOOM)


def _hand(feet: Point, offset: Point, zoom: float) -> Point:
    return feet[0] + offset[0] * FIGURE_ZOOM * zoom, feet[1] + offset[1] * FIGURE_ZOOM * zoom
