"""The bottom of the run screen: the hero, what the hero can do, and the run's own controls."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve import hero_panel
from halls_client.delve.action_bar import action_bar
from halls_client.delve.autoplay import TURN_SECONDS
from halls_client.ui import (
    Align,
    Button,
    Column,
    Look,
    Panel,
    Picture,
    Row,
    Stack,
    Widget,
    tip,
)
from halls_shared.delve.views.fighters import HeroView

if TYPE_CHECKING:
    from halls_client.delve.run_screen import DelveScreen

TOP = 562
HEIGHT = 126
AUTO_NOTE = "Attacks, picks paths and takes loot for you. It uses no skills and buys nothing."


def bottom_bar(screen: DelveScreen, hero: HeroView) -> Widget:
    keep, sight, auto = screen.kept.part, screen.sight, screen.auto
    figure = (hero.portrait, hero.level, hero.xp, list(sight.run.hero.worn), hero_panel.chip_stats(hero))
    pace = (auto.is_on, auto.speed)

    def corner() -> Widget:
        controls = keep("controls", pace, partial(_controls, screen))
        return _panel(hero_panel.class_meter(screen.props, hero), controls, width=188).at(1088, TOP)

    return Stack(
        Picture("ui/bottom-bar").at(0, 550),
        keep("figure", figure, lambda: _panel(_figure(screen, hero), width=390).at(4, TOP)),
        action_bar(screen, lambda tiles: _panel(tiles, width=690).at(396, TOP)),
        keep("meter", (hero_panel.meter_reading(hero), pace), corner),
    )


def _figure(screen: DelveScreen, hero: HeroView) -> Widget:
    props, keep, run = screen.props, screen.kept.part, screen.sight.run
    return Row(
        keep("portrait", (hero.portrait, hero.level, hero.xp), partial(hero_panel.portrait, props, hero)),
        keep("worn", list(run.hero.worn), partial(hero_panel.worn_slots, run, screen.open_pack)),
        keep("stats", hero_panel.chip_stats(hero), partial(hero_panel.stat_column, props, hero)),
    )


def _panel(*parts: Widget, width: float) -> Widget:
    return Panel(*parts, padding=(17, 12), gap=4, justify=Align.CENTER, width=width, height=HEIGHT)


def _controls(screen: DelveScreen) -> Widget:
    auto = screen.auto
    pace = f"A turn every {TURN_SECONDS / auto.speed:g} seconds. Click for the next speed."
    playing = Row(
        Button(
            "Stop" if auto.is_on else "Auto",
            auto.toggle,
            look=Look.PRIMARY if auto.is_on else Look.PLAIN,
            icon="icon/auto",
            size=14,
            grow=1,
            key="auto",
            tooltip=tip("Auto-play", AUTO_NOTE),
        ),
        Button(f"×{auto.speed}", auto.next_speed, size=14, width=52, key="speed", tooltip=tip("Speed", pace)),
        gap=4,
    )
    way_out = "Yield" if screen.sight.run.is_duel else "Flee"
    others = [
        Button("", use, icon=icon, size=13, height=36, grow=1, sound=None, tooltip=name)
        for name, icon, use in (
            ("Pack", "delve/upgrade/satchel", screen.open_pack),
            ("Talents and boons", "delve/upgrade/mastery", screen.open_sheet),
            ("Combat log", "icon/log", screen.open_log),
            (way_out, "icon/flee", screen.ask_to_flee),
        )
    ]
    return Column(playing, Row(*others, gap=2), gap=3)
