"""The Training Grounds: the next hero drills alone, or spars for more."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve.town.interior import PAGE_WIDTH, PANEL_X
from halls_client.delve.town.workplace import Workplace
from halls_client.delve.town.yard_bouts import VERDICTS, partners, stance_art, stances, tally
from halls_client.screens.home import TOP_Y
from halls_client.ui import (
    BOTTOM,
    CENTER,
    SPARKS,
    TOP,
    Align,
    Bar,
    Column,
    Counter,
    Drawing,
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
from halls_shared.contract import Command
from halls_shared.delve.schema.town import Knack, Site
from halls_shared.delve.town import yard
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.town.state import Stance

if TYPE_CHECKING:
    from halls_client.app import App

HERO_X, RIVAL_X, GROUND_Y = 250, 644, 300
SCALE = 0.7
DRILL = "It fills by itself. Your next descent takes the XP, and the drill starts again."


class Yard(Workplace):
    title = "Training Grounds"
    building = Site.YARD
    motto = "What is learned here goes down with your next hero"
    keeper = "delve/folk/drillmaster"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._has_sparred = False
        self.clash = 0.0
        """From 1 as the two meet, to 0 once they stand apart."""

    def page(self) -> Widget:
        bout = self.estate.town.bout
        if bout and bout.shown:
            self._has_sparred = True
        shown = bout if self._has_sparred else None
        room = Stack(
            Picture("delve/room/yard"),
            Drawing(partial(self._draw_ring, self.estate.plan.partner[shown.partner].art if shown else None)),
            self._progress().at(PAGE_WIDTH / 2, 8, TOP),
            _tell(bout.shown).at(PAGE_WIDTH / 2, 150, CENTER) if bout and bout.shown else None,
            tally(self, shown).at(PAGE_WIDTH / 2, 320, BOTTOM) if shown else None,
        )
        return Column(
            room, stances(self, bout, self._answer) if bout and bout.shown else partners(self), gap=10
        )

    def _progress(self) -> Widget:
        estate = self.estate
        is_full = estate.town.drill >= yard.drill_work(estate)
        drill = Bar(
            lambda: self.estate.town.drill,
            yard.drill_work(estate),
            color=theme.BLUE,
            text="Fully drilled" if is_full else self.countdown("Drill: full in {}", _drilled_in_ms),
            tooltip=DRILL,
            height=24,
            grow=1,
        )
        sparring = Bar(
            estate.town.sparred,
            estate.plan.yard.sparring_cap,
            color=theme.BRASS,
            text=f"Sparring: +{self.stage.number(yard.sparred_xp(estate))} XP",
            tooltip="Each exchange that you win or tie adds XP on top of the drill, until this is full.",
            height=24,
            grow=1,
        )
        line = Row(
            Picture("icon/xp", 30),
            Counter(lambda: yard.xp(self.estate), template="{} XP", color=theme.SKY),
            Label(f"Sets out at level {yard.level_with(estate, yard.xp(estate)):,}", theme.STRONG),
            drill,
            sparring,
            gap=10,
        )
        return Panel(line, skin="ui/inset", width=PAGE_WIDTH - 16)

    def _answer(self, stance: Stance) -> None:
        self.send(Command("yard.answer", stance), sound="swing", then=self._clash)

    def _clash(self) -> None:
        if not (bout := self.estate.town.bout) or not bout.exchanges:
            return
        verdict = VERDICTS[yard.halves_won(bout.exchanges[-1])]
        x, y = PANEL_X + 24 + PAGE_WIDTH / 2, TOP_Y + 20 + GROUND_Y - 80
        self.stage.audio.play(verdict.sound)
        self.effects.burst(SPARKS, x, y, 14, verdict.color)
        self.effects.float_text(verdict.word, x, y, verdict.color)
        self.clash = 1
        self.tweens.to(self, "clash", 0, 0.5, motion=True)

    def _draw_ring(self, partner: str | None, painter: Painter, room: Rect) -> None:
        last, y = self.progress.hero, room.y + GROUND_Y
        hero = self.content.hero_class.get(last.kind if last else "", self.content.classes[0]).art
        is_drilling = not partner and self.estate.town.drill < yard.drill_work(self.estate)
        blow = max(0, self.stage.sway(1.8)) ** 6 * is_drilling
        apart = 110 * self.clash if partner else 90
        hero_x, rival_x = room.x + HERO_X + apart + 50 * blow, room.x + RIVAL_X - apart
        breath = 1 + 0.012 * self.stage.sway(2.4)
        for x in (hero_x, rival_x):
            painter.sprite("fx/shadow", x, y, scale=SCALE)
        if partner:
            painter.sprite(partner, rival_x, y, scale=SCALE, stretch=2 - breath)
        else:
            painter.sprite("delve/folk/dummy", rival_x, y, scale=0.8, angle=9 * blow)
        painter.sprite(hero, hero_x, y, scale=SCALE, stretch=breath)


def _drilled_in_ms(estate: Estate) -> int:
    return (yard.drill_work(estate) - estate.town.drill) // estate.factor(Knack.DRILL)


def _tell(shown: Stance) -> Widget:
    return Panel(
        Label("Your partner shows", theme.CAPTION),
        Row(Picture(stance_art(shown), 52), Label(shown.capitalize(), theme.HEADING.sized(22))),
        skin="ui/inset",
        accent=theme.WARNING,
        align=Align.CENTER,
        gap=2,
    )
