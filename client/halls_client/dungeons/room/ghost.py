"""A rival as a pale hero, with a dotted trail and a plate with their name and lead."""

from collections import deque
from math import dist

from halls_client.cosmetics.skins import dressed, ghost_tint
from halls_client.cosmetics.titles import titled
from halls_client.dungeons.room.poses import BEARINGS, FEET, FIGURE_ZOOM, gait
from halls_client.dungeons.room.props import Props, spot
from halls_client.screens.races.cards import short_name
from halls_client.screens.races.rivalry import Sighting
from halls_client.ui import Rect, theme
from halls_client.ui.fonts import text_width
from halls_client.ui.marks import Point
from halls_client.ui.showtime import LONG_AGO, between
from halls_shared.dungeons.inputs import Way, way_of

GLIDE_SECONDS, APPEAR_SECONDS = 0.22, 0.25
"""Marks come five times a second. A glide outlasts the gap a little, so that a late one makes no halt."""
LONGEST_GLIDE = 220
DOT_GAP, DOTS = 15, 26
NAME_STYLE = theme.STRONG.sized(14).colored(theme.MANA)
NAME_WIDTH = 150
SPECTRAL = (40, 225, 255)


class Ghost:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._sighting: Sighting | None = None
        self._start = self._goal = (0.0, 0.0)
        self._set_off_at = self._appeared_at = LONG_AGO
        self._facing, self._walked, self._lead = Way.NORTH, 0.0, ""
        self.trail: deque[Point] = deque(maxlen=DOTS)

    @property
    def position(self) -> Point:
        return between(self._goal, self._start, self._props.fading(self._set_off_at, GLIDE_SECONDS))

    def follow(self, sighting: Sighting | None, lead: str) -> None:
        props, before = self._props, self._sighting
        self._sighting = sighting if sighting and sighting.mark.area == props.run.room.index else None
        if not self._sighting:
            return
        mark, here = self._sighting.mark, self.position
        goal, self._lead = spot(mark.x, mark.y), lead
        if self._sighting.fell_since(before):
            props.mourn(self._sighting.look, goal)
        if not before or before.name != self._sighting.name or dist(goal, self._goal) > LONGEST_GLIDE:
            self._start, self._goal, self._appeared_at = goal, goal, props.seconds
            self.trail = deque([goal], maxlen=DOTS)
            return
        if goal != self._goal:
            self._facing = way_of(int(goal[0] - self._goal[0]), int(goal[1] - self._goal[1])) or self._facing
            self._start, self._goal, self._set_off_at = here, goal, props.seconds
        while (gap := dist(self.trail[-1], here)) >= DOT_GAP:
            self.trail.append(between(self.trail[-1], here, DOT_GAP / gap))
            self._walked += DOT_GAP

    def draw(self) -> None:
        """It lies under everything that stands, so that it never hides a danger."""
        if not (sighting := self._sighting):
            return
        props, brush, (x, y) = self._props, self._props.brush, self.position
        opacity = (0.6 if sighting.has_ended else 1) * (1 - props.fading(self._appeared_at, APPEAR_SECONDS))
        for age, (across, down) in enumerate(reversed(self.trail)):
            for radius, color in ((4, theme.INK), (2.8, SPECTRAL)):
                brush.disc(across, down + FEET, radius, color, min(0.8, 1.5 * (1 - age / DOTS)))
        bearing, is_moving = BEARINGS[self._facing], props.fading(self._set_off_at, GLIDE_SECONDS) > 0
        pose, lift = gait(self._walked + dist(self.trail[-1], (x, y))) if is_moving else ("stand", 0)
        name = f"hero/{bearing.view}-{pose}" if sighting.mark.health_permille > 0 else "hero/fallen"
        name = dressed(name, sighting.look.skin)
        tint = ghost_tint(name, SPECTRAL)
        if sighting.mark.health_permille > 0:
            props.draw_aura(sighting.look, (x, y), 0.7 * opacity)
        else:
            props.draw_stone(sighting.look, (x, y))
        brush.light(x, y - 22, 70, SPECTRAL, 0.16 * opacity)
        if is_moving and len(self.trail) > 1:
            across, down = between((x, y), self.trail[-2], 0.7)
            brush.put(
                name,
                across,
                down + FEET,
                FIGURE_ZOOM,
                flip=bearing.flip,
                tint=SPECTRAL,
                opacity=0.2,
                flash=0.3,
            )
        y += FEET - lift
        brush.put(name, x, y, FIGURE_ZOOM, flip=bearing.flip, tint=tint, opacity=0.78 * opacity, flash=0.25)
        brush.put(name, x, y, FIGURE_ZOOM, flip=bearing.flip, tint=SPECTRAL, opacity=0.3 * opacity, glow=True)

    def draw_plate(self) -> None:
        if not (sighting := self._sighting):
            return
        painter, (x, y) = self._props.brush.painter, self.position
        name = short_name(sighting.name, sighting.is_bot, NAME_STYLE, NAME_WIDTH)
        words = f"{titled(name, sighting.look.title)} {self._lead}".strip()
        width, (x, y) = round(text_width(words, NAME_STYLE)) + 26, self._props.camera.point(x, y - 90)
        plate = Rect(-width / 2, -13, width, 26)
        with painter.layer(x, max(y, 84), opacity=0.9):
            painter.panel("ui/inset", plate)
            painter.panel("ui/frame", plate, tint=theme.MANA)
            painter.text(words, 0, 0, NAME_STYLE)
