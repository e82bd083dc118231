"""A quest is won: the fallen boss, the time, and what the hero has gained."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from halls_client.cosmetics.skins import dressed
from halls_client.dungeons.camp.ending import Dawn
from halls_client.dungeons.camp.looks import COIN, PIECE, THEME_COLORS, heart_words
from halls_client.dungeons.epilogue import CHEERING, LAND, plan_of, sequel
from halls_client.hall import Emblem
from halls_client.net.live_run import LiveRun
from halls_client.screens.celebration import Celebration
from halls_client.screens.scenery import draw_figure
from halls_client.ui import (
    BOTTOM,
    CANVAS,
    CENTER,
    EMBERS,
    STARS,
    TOP,
    WIDTH,
    Align,
    Button,
    Column,
    Label,
    Look,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
)
from halls_client.ui.buttons import DIMMED
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.loadout import PIECES_PER_HEART, max_health, read_loadout
from halls_shared.dungeons.progress import COINS, Record, Spoils
from halls_shared.dungeons.scoring import clock_time
from halls_shared.dungeons.units import DUNGEON_COUNT

if TYPE_CHECKING:
    from halls_client.app import App

FEET_Y = 412
HERO_X, BOSS_X = 500, 770
HERO_SCALE = 2.0


class Completion(Celebration):
    backdrop = LAND

    def __init__(self, run: LiveRun, app: App, onward: Callable[[], None]) -> None:
        super().__init__(app, onward)
        kit = read_loadout(run.simulation.header.loadout).kit
        assert run.result is not None and kit is not None
        self._run, self._result, self._kit = run, run.result, kit
        self._hall, self._plan = app.halls[DUNGEONS.name], plan_of(run)
        self._is_first = self._plan.number > kit.bosses
        self._gains = self._list_gains()
        self.tweens.after(0.4, self._rejoice)

    def build(self) -> Widget:
        plan = self._plan
        title = Column(
            Label(f"Dungeon {plan.number} cleared", theme.BANNER.sized(58), color=theme.GOLD, anchor=CENTER),
            Label(f"{plan.boss} has fallen in {plan.name}", theme.TITLE.sized(22).outlined(3), anchor=CENTER),
            gap=0,
        )
        gains = Row(*map(_plate, self._gains), gap=8, justify=Align.CENTER, align=Align.STRETCH)
        summary = Panel(
            self._time(), gains, gap=10, padding=(28, 20), width=max(560, 56 + 178 * len(self._gains))
        )
        return Stack(
            title.at(WIDTH / 2, 24, TOP),
            summary.at(WIDTH / 2, 636, BOTTOM),
            self._ways_on().at(WIDTH / 2, 702, BOTTOM),
        )

    def update(self, dt: float) -> None:
        self.effects.drift(EMBERS, Rect(BOSS_X - 110, FEET_Y - 150, 220, 140), 10, dt)

    def draw_behind(self, painter: Painter) -> None:
        plan, sway = self._plan, self.stage.sway
        painter.fill(CANVAS, theme.INK, 0.62)
        painter.stretch("fx/vignette", CANVAS, tint=theme.INK)
        painter.glow(BOSS_X, FEET_Y - 90, 240, THEME_COLORS[plan.theme], 0.3)
        painter.glow(HERO_X, FEET_Y - 130, 260, theme.GOLD, 0.36 + 0.06 * sway(2.4))
        painter.sprite("fx/shadow", BOSS_X, FEET_Y, scale=1.4)
        painter.sprite(
            f"dungeons/boss/{plan.body}-2", BOSS_X, FEET_Y, scale=1.2, stretch=0.85, angle=14, tint=DIMMED
        )
        painter.sprite("dungeons/fx/stars", BOSS_X + 42, FEET_Y - 178, scale=1.8, angle=14 + 6 * sway(1.2))
        hero = dressed(CHEERING, self.session.persona.look.skin)
        draw_figure(painter, self.stage, hero, HERO_X, FEET_Y, 0.7, HERO_SCALE / 0.7)
        prize = self._gains[0].art if self._is_first else "dungeons/weapon/sword"
        painter.sprite(prize, HERO_X, FEET_Y - 98 * HERO_SCALE + 4 * sway(1.8), scale=1.2)

    def _time(self) -> Widget:
        ticks = self._result.outcome.value("ticks")
        record = self.session.progress(DUNGEONS.name).records.get(self._plan.number, Record())
        is_beaten = 0 < record.best_ticks < ticks
        words = f"Your best is {clock_time(record.best_ticks)}" if is_beaten else "Your best time"
        return Row(
            Picture("icon/hourglass", 30),
            Label(clock_time(ticks), theme.NUMBER.sized(30), color=theme.WHITE),
            Label(words, theme.STRONG, color=theme.IRON if is_beaten else theme.SUCCESS),
            gap=12,
            justify=Align.CENTER,
        )

    def _list_gains(self) -> list[Emblem]:
        """The greatest first."""
        content, kit, result = self._run.simulation.content, self._kit, self._result
        is_piece_new = (
            msgspec.msgpack.decode(result.outcome.spoils, type=Spoils).has_piece and not kit.has_this_piece
        )
        pieces, gains = kit.pieces + is_piece_new, []
        if self._is_first:
            if weapon := content.weapon.get(self._plan.new_weapon):
                gains.append(
                    Emblem(weapon.name, f"dungeons/weapon/{weapon.id}", "New weapon", weapon.description)
                )
            hearts = heart_words(max_health(content, kit.bosses + 1, pieces))
            gains.append(Emblem("A quarter heart", "dungeons/item/heart-container", f"You have {hearts}"))
        if is_piece_new:
            wanting = -pieces % PIECES_PER_HEART
            gains.append(
                Emblem("Heart piece", PIECE, f"{wanting} more for a heart" if wanting else "It makes a heart")
            )
        paid = result.paid.get(COINS, 0)
        source = (
            "With the bounty"
            if self._is_first
            else "Beyond your best haul"
            if paid
            else "Your best haul stands"
        )
        gains.append(Emblem(f"+{paid:,} coins" if paid else "No new coins", COIN, source))
        return gains + [self._hall.award(self.session, award) for award in result.awards]

    def _ways_on(self) -> Widget:
        button = partial(Button, size=18, height=50)
        main = partial(button, look=Look.PRIMARY, width=250, autofocus=True, key="onward")
        if self._plan.number == DUNGEON_COUNT:
            return main("Step outside", lambda: self.stage.reset(Dawn(self.app, self.onward)))
        after = sequel(self, self._run)
        return Row(
            main(after.text, after.act, icon=after.icon, disabled=self.busy) if after else None,
            button(self._hall.home_name, partial(self.app.enter, self._hall), icon="icon/upgrade"),
            button("Details", self.onward, icon="icon/log", tooltip="The run's figures and its replay."),
            gap=12,
        )

    def _rejoice(self) -> None:
        self.stage.audio.play("victory")
        self.effects.burst(STARS._replace(speed=340, seconds=1.4), HERO_X, FEET_Y - 200, 44)


def _plate(gain: Emblem) -> Widget:
    return Panel(
        Picture(gain.art, 48),
        Label(gain.name, theme.STRONG, color=theme.PARCHMENT),
        Label(gain.caption, theme.CAPTION),
        skin="ui/inset",
        accent=theme.BRASS,
        align=Align.CENTER,
        gap=1,
        padding=(6, 8),
        width=170,
        tooltip=gain.note or None,
    )
