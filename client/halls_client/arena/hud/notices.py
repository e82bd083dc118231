"""News of the run: toasts for the everyday, and a plaque for a first feat or a new combination."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING, NamedTuple

from halls_client.arena.hud import look
from halls_client.arena.hud.panel import BottomPanel, Tab
from halls_client.arena.tiers import tiered
from halls_client.ui import LEFT, SPARKS, STARS, Fit, Painter, Recording, Rect, Tone, theme
from halls_client.ui.theme import Color
from halls_client.ui.tweens import ease_out
from halls_shared.arena import events
from halls_shared.arena.schema.entries import Milestone
from halls_shared.arena.views import goals
from halls_shared.arena.views.prestige import Prospect, prospect
from halls_shared.arena.views.text import tell
from halls_shared.arena.views.wares import CONVERT
from halls_shared.contract import Event
from halls_shared.wording import factor, seconds

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

PLAQUE = Rect(8, 374, 340, 88)
"""At the side, above the goals: the middle of the floor belongs to the fight."""
PLAQUE_SECONDS = 3.4
FADE_SECONDS = 0.25


class Moment(NamedTuple):
    kind: str
    name: str
    text: str
    art: str
    color: Color


def _paint_plaque(painter: Painter, moment: Moment) -> None:
    x, y, width, _ = PLAQUE
    painter.panel("ui/tooltip", PLAQUE, opacity=0.92)
    painter.panel("ui/frame", PLAQUE, tint=moment.color)
    painter.glow(x + 42, y + 44, 70, moment.color, 0.6)
    painter.picture(moment.art, Rect(x + 12, y + 14, 60, 60))
    painter.text(moment.kind, x + 84, y + 14, look.TAG.colored(moment.color), LEFT)
    painter.text(moment.name, x + 84, y + 34, look.TITLE, LEFT)
    painter.text_in(moment.text, Rect(x + 84, y + 47, width - 94, 34), look.TEXT, LEFT, Fit.WRAP)


class Notices:
    def __init__(self, screen: ArenaScreen, panel: BottomPanel) -> None:
        self._screen, self._panel = screen, panel
        self._trophies = frozenset(screen.session.progress("arena").trophies)
        self._moments: deque[Moment] = deque()
        self._age_seconds = 0.0
        self._recording = Recording()

    def hear(self, event: Event) -> None:
        match event:
            case events.Reached(milestone=name):
                self._reached(self._screen.arena.content.milestone[name])
            case events.Discovered(combination=name) if not self._panel.was_known(name):
                content = self._screen.arena.content
                named = content.combination[name]
                text = tell(content, named.powers)
                self._moments.append(Moment("NEW COMBINATION", named.name, text, named.art, theme.PRESTIGE))
                self._panel.flag(Tab.SPELLBOOK)
            case events.WaveCleared(wave=wave, mana=mana):
                self._screen.stage.toasts.add(f"Wave {wave:,} cleared", f"+{mana:,} mana", Tone.SUCCESS, None)
                self._recommend()
            case events.WaveTimedOut():
                self._timed_out(event)
                self._recommend()
            case events.Bought(upgrade=name):
                self._paid(name)
            case events.Converted():
                self._paid(CONVERT)

    def update(self, dt: float) -> None:
        if not (self._moments and self._screen.is_top):
            return
        if not self._age_seconds:
            moment = self._moments[0]
            self._screen.stage.audio.play("level-up" if moment.color == theme.GOLD else "discovery")
            self._screen.effects.burst(STARS, PLAQUE.x + 42, PLAQUE.center[1], 14, moment.color)
        self._age_seconds += dt
        if self._age_seconds >= PLAQUE_SECONDS:
            self._moments.popleft()
            self._age_seconds = 0

    def draw(self, painter: Painter) -> None:
        if self._moments:
            presence = ease_out(
                min(1, min(self._age_seconds, PLAQUE_SECONDS - self._age_seconds) / FADE_SECONDS)
            )
            slide = 0 if self._screen.stage.settings.reduced_motion else 60 * (presence - 1)
            with painter.layer(slide, 0, opacity=presence):
                painter.recall(self._recording, _paint_plaque, self._moments[0])

    def clear(self) -> None:
        self._moments.clear()
        self._age_seconds = 0

    def _reached(self, milestone: Milestone) -> None:
        run, stage, panel = self._screen.arena, self._screen.stage, self._panel
        panel.review()
        if any(milestone.id in row.needs and not row.element for row in run.content.upgrades):
            panel.flag(Tab.FORGE)
        if not goals.matters(run, milestone):
            return
        if milestone.id == run.balance.prestige.needs:
            panel.flag(Tab.PRESTIGE)
        art, gift = tiered(milestone.art, self._screen.tier), goals.reward(run, milestone)
        if not milestone.is_feat:
            stage.toast(milestone.name, milestone.text, icon=art)
        elif milestone.id not in self._trophies:
            text = f"{milestone.text} {gift}".strip()
            self._moments.append(Moment("FEAT", milestone.name, text, art, theme.GOLD))
        elif gift:
            stage.toast(milestone.name, gift, tone=Tone.REWARD, icon=art)

    def _timed_out(self, event: events.WaveTimedOut) -> None:
        rules, detail = self._screen.arena.balance.waves, "Its foes stay, and its bonus is lost."
        if event.is_boosted:
            detail += f" You deal {factor(rules.stuck_boost)} damage for {seconds(rules.stuck_boost_ms)}."
        self._screen.stage.toast(f"Wave {event.wave:,} ran out of time", detail, tone=Tone.WARNING)

    def _recommend(self) -> None:
        run = self._screen.arena
        is_due = run.state.tally.waves == run.balance.prestige.recommended_wave
        if is_due and prospect(run) is Prospect.RECOMMENDED:
            detail = "It pays more than a death does."
            self._screen.stage.toast(Prospect.RECOMMENDED, detail, tone=Tone.REWARD, icon=look.ESSENCE_ART)
            self._panel.flag(Tab.PRESTIGE)

    def _paid(self, ware: str) -> None:
        screen = self._screen
        screen.stage.audio.play("purchase")
        for card in screen.widgets:
            if card.key == ware:
                screen.effects.burst(SPARKS, *card.rect.center, 12, theme.SUCCESS)
