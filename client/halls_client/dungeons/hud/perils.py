"""The boss's health bar, and the red at the canvas's edges when the hero's runs low."""

from halls_client.dungeons.hud import look
from halls_client.dungeons.hud.hearts import is_low
from halls_client.ui import CANVAS, LEFT, RIGHT, Painter, Recording, Rect, Stage, draw_bar, theme
from halls_client.ui.tweens import approach
from halls_shared.dungeons.layout import Plan
from halls_shared.dungeons.rules.run import Run

BOSS_PLATE = Rect(390, 649, 500, 42)
BAR_STEPS = 200


class Perils:
    def __init__(self, stage: Stage, plate: Rect = BOSS_PLATE) -> None:
        self._stage, self._plate = stage, plate
        self._boss: tuple[Plan, str, int] | None = None
        self._share = self._trail = self._alarm = 0.0
        self._recording = Recording()

    def update(self, run: Run, dt: float) -> None:
        self._alarm = approach(self._alarm, is_low(run), 6 * dt)
        if (boss := run.boss) is None:
            self._boss, self._share = None, 0
            return
        breed, plan = run.site.breeds[boss.kind], run.site.dungeon.plan
        self._boss = (plan, run.content.aspect[plan.aspect].name, len(breed.creature.phases))
        goal = max(0, boss.health) / breed.health
        self._share = approach(self._share, goal, (14 if goal < self._share else 5) * dt)
        self._trail = max(self._share, approach(self._trail, goal, 3 * dt))

    def draw(self, painter: Painter) -> None:
        if self._alarm:
            opacity = self._alarm * (0.4 + 0.12 * self._stage.sway(1.4))
            painter.stretch("fx/vignette", CANVAS.inset(-4, -4), tint=theme.RED, opacity=opacity)
        if self._boss:
            share, trail = (round(each * BAR_STEPS) / BAR_STEPS for each in (self._share, self._trail))
            painter.recall(self._recording, _paint_boss, self._plate, *self._boss, share, trail)


def _paint_boss(
    painter: Painter, rect: Rect, plan: Plan, aspect: str, phases: int, share: float, trail: float
) -> None:
    painter.panel("ui/tooltip", rect, opacity=0.92)
    painter.panel("ui/frame", rect, tint=theme.RED, opacity=0.8)
    painter.picture(f"dungeons/aspect/{plan.aspect}", Rect(rect.x + 9, rect.y + 5, 32, 32))
    bar = Rect(rect.x + 48, rect.y + 23, rect.width - 60, 14)
    painter.text_in(plan.boss, Rect(bar.x, rect.y + 2, bar.width - 96, 22), theme.HEADING.sized(17), LEFT)
    painter.text(aspect.upper(), bar.right - 2, rect.y + 13, look.TAG.colored(theme.DANGER), RIGHT)
    draw_bar(painter, bar, share, theme.RED, trail)
    for phase in range(1, phases):
        painter.fill(Rect(bar.x + bar.width * phase / phases - 1, bar.y + 1, 2, bar.height - 2), theme.INK)
