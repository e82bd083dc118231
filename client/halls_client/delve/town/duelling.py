"""The town's card of duels: the hero who fights them, their rules, and the way to one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve.item_cards import slot_tile
from halls_client.delve.opponent import opponent_name
from halls_client.screens.entry import open_run
from halls_client.screens.ways import show_duels
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Column,
    Dialog,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Spacer,
    Widget,
    grid,
    theme,
)
from halls_shared.delve.game import DELVE
from halls_shared.delve.modes import DUEL
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import SLOTS, Champion
from halls_shared.delve.views.fighters import Note
from halls_shared.delve.views.items import item_view
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

HERO_WIDTH = 320
FIGURE_HEIGHT = 250
TILE = 62


class DuelCard(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.stage, "Duels", width=860, height=600)
        self._app, self._session = app, app.session

    def content(self) -> list[Widget]:
        rules, progress = DelveProgress(self._session.content(DELVE.name)), self._session.progress(DELVE.name)
        reason = rules.why_not_duel(progress)
        return [_page(rules.content, None if reason else progress.hero, self._way_in(reason))]

    def _way_in(self, reason: str) -> Widget:
        button = partial(Button, look=Look.PRIMARY, icon="icon/swords", grow=1, autofocus=True, key="duel")
        if run := open_run(self._session, DELVE.name, DUEL.name):
            words = f"You are fighting {opponent_name(run.simulation.header, run.rival)}."
            onward = button("Continue the duel", partial(self._app.play, run))
        else:
            words = reason or "Duels are not rated."
            onward = button("Choose a rival", self._choose, disabled=reason or None)
        note = Label(words, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP)
        return Column(note, Row(Button("Close", self.back, sound=None), onward))

    def _choose(self) -> None:
        self.close()
        show_duels(self._app, DELVE.name)


def _page(content: Content, hero: Champion | None, way_in: Widget) -> Widget:
    rules = Column(*map(_rule, _rules(content)), gap=14)
    side = Column(
        Label("Fight another player's hero", theme.HEADING), rules, Spacer(), way_in, gap=16, grow=1
    )
    return Row(_duellist(content, hero), side, gap=24, align=Align.STRETCH, grow=1)


def _rule(note: Note) -> Widget:
    name = Label(note.name, theme.STRONG.sized(17), color=theme.SKY)
    return Row(Picture(note.art, 40), Column(name, Label(note.text, fit=Fit.WRAP), gap=0, grow=1), gap=14)


def _rules(content: Content) -> tuple[Note, ...]:
    duel, potion = content.balance.duel, content.consumable[content.balance.heroes.potion]
    return (
        Note(
            "Your last descent's hero fights",
            "icon/swords",
            "With the gear and blessings of that run. Other players meet the same hero as a ghost.",
        ),
        Note(
            "The weaker side gets a hand",
            "icon/defense",
            "Health, Attack and Defense are nearly evened. Better gear still gives an edge.",
        ),
        Note(
            "One fight, to the finish",
            potion.art,
            f"Each side has {counted(duel.potions, potion.name)}. "
            f"After round {duel.collapse_round}, the ceiling falls on both.",
        ),
        Note("Nothing is at stake", "icon/gold", "You win no gold, and lose neither gold nor gear."),
    )


def _duellist(content: Content, hero: Champion | None) -> Widget:
    worn = hero.worn if hero else (None,) * len(SLOTS)
    items = [item_view(content, item) if item else None for item in worn]
    tiles = [slot_tile(slot, item, TILE) for slot, item in enumerate(items)]
    if hero:
        row = content.hero_class[hero.kind]
        figure = Picture(row.art, height=FIGURE_HEIGHT)
        title, detail = f"{row.name}, level {hero.level:,}", f"Reached floor {hero.floor:,}"
    else:
        figure = Picture(content.classes[0].art, height=FIGURE_HEIGHT, tint=theme.SLATE, opacity=0.5)
        title, detail = "No hero yet", "Your first descent leaves one"
    centered = partial(Label, anchor=CENTER)
    return Panel(
        figure,
        Column(centered(title, theme.HEADING), centered(detail, theme.SMALL, color=theme.IRON), gap=0),
        grid(tiles, 4, gap=6),
        skin="ui/inset",
        accent=theme.BRASS if hero else None,
        justify=Align.CENTER,
        padding=(27, 12),
        gap=10,
        width=HERO_WIDTH,
    )
