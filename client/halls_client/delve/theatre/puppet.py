"""One figure on the stage: what is shown of it, which trails the true state, and how it moves."""

from enum import Enum
from math import pi, sin
from typing import TypedDict

from halls_client.cosmetics.skins import draw_aura, dressed
from halls_client.delve.theatre.ghostly import draw_ghost
from halls_client.ui import Painter, Recording, Rect, Stage, theme
from halls_client.ui.theme import Color
from halls_client.ui.tweens import approach
from halls_shared.community.cosmetics import PLAIN
from halls_shared.delve.views.fighters import EnemyView, Note

GROUND = 466
FADE_SECONDS = 0.45


class Motion(Enum):
    """Seconds, then the step forward, the lean in degrees and the stretch at its height."""

    LUNGE = (0.34, 120, 9, 0.0)
    CAST = (0.36, 14, -3, 0.07)
    FLINCH = (0.26, -26, -7, -0.05)
    DODGE = (0.34, -70, -10, 0.0)
    REEL = (0.5, -8, -12, -0.03)


class _Pose(TypedDict):
    scale: float
    stretch: float
    angle: float
    opacity: float
    flash: float


class Puppet:
    def __init__(self, stage: Stage, name: str, art: str, health: int, *, place: int | None = None) -> None:
        self._stage = stage
        self.name, self.art, self.place = name, art, place
        self.facing = 1 if place is None else -1
        self.health = self.max_health = health
        self.shield = 0
        self.statuses: list[Note] = []
        self.enemy: EnemyView | None = None
        """What was last known of an enemy: its intent, its rank and so on."""
        self.has_acted = self.is_gone = False
        self.is_boss = "/boss/" in art
        self.is_ghost = art.startswith(("delve/hero/", "delve/subclass/")) and place is not None
        self.scale = 0.95 if self.is_boss else 1.0
        self.x = self.goal_x = 0.0
        self.presence = self.flash = 0.0
        self.bar = self.bar_trail = 1.0
        self.look = PLAIN
        self.aura: Color | None = None
        self.plate_recordings = (Recording(), Recording(), Recording())
        self.intent_recording = Recording()
        self._motion, self._motion_seconds = Motion.CAST, 0.0

    @property
    def height(self) -> float:
        sprite = self._stage.atlas[self.art]
        return sprite.anchor_y / sprite.scale * self.scale

    @property
    def chest(self) -> tuple[float, float]:
        return self.x, GROUND - self.height * 0.48

    @property
    def body(self) -> Rect:
        """Where it stands once it has stopped moving."""
        width = 280 if self.is_boss else 190
        return Rect(self.goal_x - width / 2, GROUND - self.height, width, self.height + 10)

    def move(self, motion: Motion) -> None:
        self._motion, self._motion_seconds = motion, motion.value[0]

    def update(self, dt: float) -> None:
        self._motion_seconds = max(0, self._motion_seconds - dt)
        self.flash = max(0, self.flash - 5 * dt)
        self.presence = min(1, max(0, self.presence + (-dt if self.is_gone else 2 * dt) / FADE_SECONDS))
        self.x = self.goal_x if self._stage.settings.reduced_motion else approach(self.x, self.goal_x, 9 * dt)
        fraction = min(1, self.health / max(1, self.max_health))
        self.bar = approach(self.bar, fraction, 16 * dt)
        self.bar_trail = max(self.bar, approach(self.bar_trail, fraction, 4 * dt))

    def draw(self, painter: Painter) -> None:
        if not self.presence:
            return
        seconds, step, lean, stretch = self._motion.value
        moves = not self._stage.settings.reduced_motion
        swing = moves * sin(pi * (1 - self._motion_seconds / seconds) ** 0.7)
        absence = moves * (1 - self.presence)
        x = self.x + self.facing * (step * swing - 50 * absence)
        breath = self._stage.sway(2.6, 0.31 * (self.place or 0) + 0.2 * self.facing)
        painter.sprite("fx/shadow", x, GROUND, scale=1.6 if self.is_boss else 1, opacity=self.presence)
        if self.aura:
            painter.glow(
                x, self.chest[1], self.height * 0.8, self.aura, (0.5 + 0.12 * breath) * self.presence
            )
        pose = _Pose(
            scale=self.scale,
            stretch=1 + 0.014 * breath + stretch * swing - 0.25 * absence * self.is_gone,
            angle=self.facing * (lean * swing - 16 * absence * self.is_gone),
            opacity=self.presence,
            flash=self.flash * (0.65 if moves else 0.25),
        )
        skin = self.look.skin
        art = dressed(self.art, skin) if skin else self.art
        if self.is_ghost:
            draw_ghost(painter, self._stage, art, x, GROUND, flip=self.facing < 0, **pose)
        else:
            is_fading = self.presence < 1
            tint = theme.blend(theme.WHITE, theme.SLATE, 1 - self.presence) if is_fading else theme.WHITE
            if skin:
                draw_aura(painter, self._stage, skin, x, GROUND, self.height, self.presence)
            painter.sprite(art, x, GROUND, tint=tint, **pose)
