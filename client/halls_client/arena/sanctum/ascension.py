"""The celebration of a prestige: the arena turns into that of the new tier, and the gains are told."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from halls_client.arena.sanctum.rank import acceleration_tiles, draw_mage, tier_bar
from halls_client.arena.tiers import TIER_NAMES, backdrop
from halls_client.cosmetics.skins import dressed
from halls_client.net.live_run import LiveRun
from halls_client.screens.celebration import Celebration
from halls_client.ui import (
    BOTTOM,
    CANVAS,
    CENTER,
    EMBERS,
    STARS,
    TOP,
    WIDTH,
    Align,
    Column,
    Counter,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
)
from halls_client.ui.tweens import linear
from halls_shared.arena.loadout import read_loadout, visual_tier
from halls_shared.arena.progress import ESSENCE

if TYPE_CHECKING:
    from halls_client.app import App

CHANGE_SECONDS = 1.6
SIGIL_AT = (640, 330)
MAGE_AT = (640, 400)
MOTES = EMBERS._replace(color=theme.PRESTIGE, speed=90, seconds=2.5)


class Ascension(Celebration):
    def __init__(self, run: LiveRun, app: App, onward: Callable[[], None]) -> None:
        super().__init__(app, onward)
        assert run.result is not None
        self._essence = run.result.paid.get(ESSENCE, 0)
        self._content = content = run.simulation.content
        self._before = read_loadout(run.simulation.header.loadout, content).prestiges
        self._old_tier, self._tier = (visual_tier(content, n) for n in (self._before, self._before + 1))
        self.backdrop = backdrop(self._old_tier)
        self.stage.atlas.read_ahead(backdrop(self._tier), f"arena/sigil/{self._tier}")
        self.changed = 0.0
        self.tweens.to(
            self, "changed", 1, CHANGE_SECONDS, ease=linear, delay=0.3, then=self._rejoice, motion=True
        )

    def build(self) -> Widget:
        name = TIER_NAMES[self._tier]
        news = f"{name} grows in power" if self._tier == self._old_tier else f"{name} opens to you"
        title = Column(
            Label(f"Prestige {self._before + 1:,}", theme.BANNER.sized(64), color=theme.GOLD, anchor=CENTER),
            Label(news, theme.TITLE.outlined(3), anchor=CENTER),
            gap=0,
        )
        return Stack(title.at(WIDTH / 2, 18, TOP), self._gains().at(WIDTH / 2, 706, BOTTOM))

    def update(self, dt: float) -> None:
        self.effects.drift(MOTES, Rect(SIGIL_AT[0] - 280, SIGIL_AT[1] - 100, 560, 220), 22, dt)

    def draw_behind(self, painter: Painter) -> None:
        changed, swell = self.changed, 4 * self.changed * (1 - self.changed)
        painter.sprite(backdrop(self._tier), 0, 0, opacity=changed)
        painter.stretch("fx/vignette", CANVAS, tint=theme.INK, opacity=0.7)
        painter.glow(WIDTH / 2, 70, 330, theme.PURPLE, 0.4)
        for tier, opacity in ((self._old_tier, 1 - changed), (self._tier, changed)):
            painter.sprite(f"arena/sigil/{tier}", *SIGIL_AT, tint=theme.ARCANE, opacity=0.85 * opacity)
        painter.glow(*SIGIL_AT, 260 + 420 * swell, theme.PRESTIGE, 0.15 + 0.6 * swell)
        tier = self._tier if changed > 0.5 else self._old_tier
        mage = dressed("arena/mage/cast", self.session.persona.look.skin)
        draw_mage(painter, self.stage, tier, mage, *MAGE_AT, 1.5)

    def _gains(self) -> Widget:
        def counted() -> int:
            return self._essence - round(self._essence * (1 - self.changed))

        essence = Row(
            Picture("arena/drop/essence", 38),
            Counter(counted, theme.NUMBER.sized(30), template="+{}"),
            Label("Essence", theme.HEADING),
            gap=10,
            justify=Align.CENTER,
        )
        return Panel(
            essence,
            acceleration_tiles(self._content, self._before),
            tier_bar(self._content, self._before + 1),
            Row(self.onward_button(220), justify=Align.CENTER),
            width=500,
        )

    def _rejoice(self) -> None:
        self.stage.audio.play("victory")
        for x in (-400, 400):
            self.effects.burst(STARS._replace(speed=260, seconds=1.5), WIDTH / 2 + x, 300, 36)
