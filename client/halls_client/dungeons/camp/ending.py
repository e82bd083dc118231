"""The end of the campaign: night gives way to dawn, and the hundred bosses pass by in order."""

from __future__ import annotations

from collections.abc import Callable
from itertools import cycle
from typing import TYPE_CHECKING

from halls_client.dungeons.camp.looks import THEME_COLORS, draw_boss
from halls_client.dungeons.camp.standing import totals
from halls_client.dungeons.epilogue import DAWN, NIGHT
from halls_client.screens.celebration import Celebration
from halls_client.ui import (
    BOTTOM,
    CENTER,
    STARS,
    TOP,
    WIDTH,
    Column,
    Label,
    Painter,
    Panel,
    Rect,
    Row,
    Stack,
    Widget,
    format_duration,
    theme,
)
from halls_client.ui.tweens import linear
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.generator.plans import NUMBERS, numbered_plan
from halls_shared.dungeons.units import DUNGEON_COUNT, TICKS_PER_SECOND

if TYPE_CHECKING:
    from halls_client.app import App

SUNRISE_SECONDS = 4
SUN = (688, 362)
PARADE = Rect(0, 576, WIDTH, 144)
PARADE_SPACING, PARADE_SPEED = 184, 70
EMPTY_PLACES = 2
"""Ahead of the first boss, so that its name can be read before it leaves."""
NAME_STYLE, NAME_FADE = theme.CAPTION.colored(theme.PARCHMENT), 30
FIREWORK_SECONDS = 0.7
FIREWORK_SPOTS = ((200, 190), (1040, 250), (380, 300), (1120, 130), (120, 90), (930, 330), (300, 120))


class Dawn(Celebration):
    backdrop = NIGHT
    music = "dungeon"
    is_spectacle = True

    def __init__(self, app: App, onward: Callable[[], None]) -> None:
        super().__init__(app, onward)
        self._plans = [numbered_plan(self.session.content(DUNGEONS.name), number) for number in NUMBERS]
        self._fireworks = zip(cycle(FIREWORK_SPOTS), cycle(THEME_COLORS.values()))
        self.stage.atlas.read_ahead(DAWN, "dungeons/boss", "dungeons/aura")
        self.stage.audio.play("ascend")
        self.risen = self._marched = 0.0
        self.tweens.to(self, "risen", 1, SUNRISE_SECONDS, ease=linear, then=self._break_day, motion=True)

    def build(self) -> Widget:
        if self.risen < 1:
            words = Label("One by one, the hundred gates fall quiet.", theme.TITLE.sized(32).outlined(3))
            return Stack(words.at(WIDTH / 2, 150, CENTER))
        progress = self.session.progress(DUNGEONS.name)
        seconds = sum(record.best_ticks for record in progress.records.values()) / TICKS_PER_SECOND
        title = Column(
            Label("The long night is over", theme.BANNER.sized(64), color=theme.GOLD, anchor=CENTER),
            Label(
                f"{self.session.welcome.name} has cleared the Hundred Dungeons",
                theme.STRONG.sized(24).outlined(3),
                color=theme.WHITE,
                anchor=CENTER,
            ),
            gap=2,
            width=1100,
        )
        pieces = f"{progress.pieces} of {DUNGEON_COUNT} heart pieces"
        deeds = f"{pieces}  ·  Best times add up to {format_duration(seconds)}"
        onward = self.onward_button(150)
        tally = Panel(
            Row(*totals(self.stage, progress), onward, gap=10),
            Label(deeds, theme.SMALL, color=theme.PARCHMENT, anchor=CENTER),
            padding=(26, 18),
            width=600,
        )
        return Stack(title.at(WIDTH / 2, 50, TOP), tally.at(WIDTH / 2, PARADE.y - 14, BOTTOM))

    def update(self, dt: float) -> None:
        if self.risen == 1 and not self.stage.settings.reduced_motion:
            self._marched += PARADE_SPEED * dt

    def draw_behind(self, painter: Painter) -> None:
        painter.sprite(DAWN, 0, 0, opacity=self.risen)
        painter.glow(*SUN, 420, theme.PARCHMENT, 2 * self.risen * (1 - self.risen) + 0.1 * self.risen)
        if self.risen == 1:
            self._draw_parade(painter)

    def _draw_parade(self, painter: Painter) -> None:
        painter.fill(PARADE, theme.INK, 0.82)
        painter.fill(PARADE._replace(height=2), theme.BRASS)
        passed, offset = divmod(self._marched, PARADE_SPACING)
        for index in range(WIDTH // PARADE_SPACING + 3):
            if (turn := int(passed) + index - EMPTY_PLACES) < 0:
                continue
            plan = self._plans[turn % DUNGEON_COUNT]
            x = (index - 0.5) * PARADE_SPACING - offset
            draw_boss(painter, self.stage, plan, x, PARADE.y + 108, 0.52)
            if (room := min(x, WIDTH - x) - PARADE_SPACING / 2) > 0:
                name = f"{plan.number}. {plan.boss}"
                painter.text(name, x, PARADE.y + 126, NAME_STYLE, opacity=min(1, room / NAME_FADE))

    def _break_day(self) -> None:
        self.stage.audio.play("great-chest")
        self.refresh()
        self._launch_firework()

    def _launch_firework(self) -> None:
        spot, color = next(self._fireworks)
        self.effects.burst(
            STARS._replace(color=color, speed=170, seconds=1.5, gravity=60, glow=False), *spot, 30
        )
        self.tweens.after(FIREWORK_SECONDS, self._launch_firework)
