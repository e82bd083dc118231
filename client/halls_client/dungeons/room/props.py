"""What every part of a room's picture shares: the run, the clock, the brush and the passing effects."""

from collections.abc import Callable

from halls_client.cosmetics.effects import play_death, play_loot
from halls_client.cosmetics.skins import draw_aura
from halls_client.cosmetics.stones import draw_stone
from halls_client.dungeons.room.ambience import AMBIENCE
from halls_client.dungeons.room.brush import UNIT, Brush, Camera
from halls_client.dungeons.room.poses import FEET
from halls_client.ui import Screen, Spray, theme
from halls_client.ui.effects import Effects
from halls_client.ui.marks import Mark, Marks, Point
from halls_client.ui.showtime import LONG_AGO, Showtime
from halls_client.ui.theme import Color
from halls_client.ui.tweens import Tweens
from halls_shared.community.cosmetics import Look
from halls_shared.dungeons.rules.run import Run

SHAKE_SECONDS = 0.22
HERO_HEIGHT = 84
WORD_SIZE, NUMBER_SIZE = 18, 28

Standing = tuple[float, Callable[[], None]]
"""How far south something upright is, and the call that draws it."""


def spot(x: float, y: float) -> Point:
    """A position of the rules', in the brush's measure."""
    return x / UNIT, y / UNIT


class Props(Showtime):
    def __init__(self, screen: Screen, run: Run, camera: Camera, look: Look) -> None:
        stage, self._words = screen.stage, screen.effects
        super().__init__(stage.settings)
        self.stage, self.run, self.look = stage, run, look
        self.camera, self.brush = camera, Brush(stage.painter, camera)
        self.theme = run.site.dungeon.plan.theme
        self.ambience = AMBIENCE[self.theme]
        self.effects, self.marks = Effects(stage.settings, stage.painter), Marks(stage.settings)
        self.tweens = Tweens(stage.settings)
        self._shaken_at, self._shake = LONG_AGO, 0.0

    @property
    def tick(self) -> float:
        return self.run.state.tick - 1 + self.fraction

    @property
    def tremor(self) -> Point:
        reach = self._shake * self.fading(self._shaken_at, SHAKE_SECONDS)
        return reach * self.sway(0.075), reach * self.sway(0.103)

    def update(self, dt: float) -> None:
        self.seconds += dt
        for part in (self.effects, self.marks, self.tweens):
            part.update(dt)

    def shake(self, strength: float) -> None:
        self._shake = max(strength, self._shake * self.fading(self._shaken_at, SHAKE_SECONDS))
        self._shaken_at = self.seconds

    def burst(self, spray: Spray, at: Point, count: int, color: Color | None = None) -> None:
        self.effects.burst(spray, *self.camera.point(*at), count, color)

    def shower(self, at: Point, count: int) -> None:
        """The hero's loot particles."""
        play_loot(self.effects, self.look.loot, *self.camera.point(*at), count, 0.7)

    def mourn(self, look: Look, at: Point) -> None:
        play_death(self.effects, look.death, *self._stance(at))

    def draw_aura(self, look: Look, at: Point, opacity: float = 1) -> None:
        if look.skin:
            draw_aura(self.brush.painter, self.stage, look.skin, *self._stance(at), opacity)

    def draw_stone(self, look: Look, at: Point, risen: float = 1) -> None:
        draw_stone(self.brush.painter, look.stone, *self._stance((at[0] + 14, at[1] - 22)), risen)

    def _stance(self, at: Point) -> tuple[float, float, float]:
        """The feet, on the canvas, of a hero at that point, and their height."""
        return *self.camera.point(at[0], at[1] + FEET), HERO_HEIGHT * self.camera.scale

    def mark(
        self, mark: Mark, at: Point, size: float = 1, color: Color = theme.WHITE, angle: float = 0
    ) -> None:
        self.marks.add(mark, self.camera.point(*at), color, size=size * self.camera.scale, angle=angle)

    def say(self, words: str, at: Point, color: Color, size: float = WORD_SIZE) -> None:
        self._words.float_text(words, *self.camera.point(*at), color, size=size)
