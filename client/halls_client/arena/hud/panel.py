"""The bottom panel: its tabs, which open as the run goes on, and the one that is showing."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from halls_client.arena import actions
from halls_client.arena.hud import look
from halls_client.arena.hud.cards import forge_tab, mastery_tab
from halls_client.arena.hud.gauge import Gauge
from halls_client.arena.hud.prestige import prestige_tab
from halls_client.arena.hud.recents import Recents
from halls_client.arena.hud.runes_tab import runes_tab
from halls_client.arena.hud.spellbook import spellbook_tab
from halls_client.ui import LEFT, WIDTH, Drawing, Kept, Painter, Picture, Rect, Stack, Widget, theme
from halls_client.ui.tweens import ease_out
from halls_shared.arena.rules.forge import why_locked
from halls_shared.arena.views.prestige import Prospect, payout, prospect

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

TOP = 566
FOLDED_TOP = 646
BOTTOM = 690
BODY_LEFT = 240
SLIDE_SECONDS = 0.3
SLIDE_LENGTH = 40


class Tab(StrEnum):
    RUNES = "runes"
    FORGE = "forge"
    MASTERY = "mastery"
    SPELLBOOK = "spellbook"
    PRESTIGE = "prestige"


_PURPOSES = {
    Tab.RUNES: "Shape your spell.",
    Tab.FORGE: "Upgrades for this run.",
    Tab.MASTERY: "Strengthen one element.",
    Tab.SPELLBOOK: "Load a combination, or read the hint to another.",
    Tab.PRESTIGE: "What ending the run would pay.",
}


class Handle(NamedTuple):
    """A tab's button, or the one that folds the panel."""

    art: str
    name: str
    is_chosen: bool = False
    glow: float = 0
    arrival: float = 1
    angle: float = 0

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        rect = rect.moved(round(SLIDE_LENGTH * (1 - self.arrival)), 0)
        skin, y = "ui/button" if self.is_chosen else "ui/inset", rect.center[1]
        painter.panel(skin, rect, flash=flash + 0.12 * self.glow, opacity=self.arrival)
        if self.is_chosen or self.glow:
            painter.panel(
                "ui/frame", rect, tint=theme.WARNING if self.glow else theme.GOLD, opacity=self.glow or 1
            )
        x = rect.x + 17 if self.name else rect.center[0]
        painter.sprite(self.art, x, y, scale=0.25 if self.angle else 0.35, angle=self.angle)
        if self.name:
            style = look.TAB.colored(theme.PARCHMENT) if self.is_chosen else look.TAB
            painter.text(self.name, rect.x + 30, y, style, LEFT, opacity=self.arrival)
        if self.glow:
            painter.picture("ui/disc", Rect(rect.right - 10, rect.y - 3, 13, 13), tint=theme.WARNING)


def _paint_socket(painter: Painter, rect: Rect) -> None:
    """Where a tab is not open."""
    painter.panel("ui/inset", rect, opacity=0.45)
    painter.sprite("icon/lock", *rect.center, scale=0.25, tint=theme.SECONDARY, opacity=0.4)


class BottomPanel:
    def __init__(self, screen: ArenaScreen, kept: Kept) -> None:
        self._screen, self._kept = screen, kept
        self._spellbook: frozenset[str] = frozenset(screen.session.progress("arena").spellbook)
        self.recents = Recents(screen)
        self.tab = Tab.RUNES
        self.is_folded = False
        self.tabs = self._open_tabs()
        self.unread: set[Tab] = set()
        self._arrived_at: dict[Tab, float] = {}

    @property
    def top(self) -> float:
        return FOLDED_TOP if self.is_folded else TOP

    @property
    def shape(self) -> object:
        """All that the tab in sight is built from."""
        run = self._screen.arena
        state = run.state
        if self.tab is Tab.RUNES:
            return self.is_folded
        if self.tab is Tab.PRESTIGE:
            return prospect(run), payout(run), state.tally.waves
        return self.tab, len(state.reached), len(state.found), sum(state.levels.values())

    def known(self) -> frozenset[str]:
        return self._spellbook.union(self._screen.arena.state.found)

    def was_known(self, combination: str) -> bool:
        """Before this run."""
        return combination in self._spellbook

    def choose(self, tab: Tab) -> None:
        """Back at the runes the focus ring goes, as its tooltip would lie over the fight."""
        self.tab, self.is_folded = tab, self.is_folded and tab is Tab.RUNES
        self._screen.stage.keyboard_in_use &= tab is not Tab.RUNES
        self.unread.discard(tab)

    def turn(self, direction: int) -> None:
        self.choose(self.tabs[(self.tabs.index(self.tab) + direction) % len(self.tabs)])

    def fold(self) -> None:
        self.choose(Tab.RUNES)
        self.is_folded = not self.is_folded

    def flag(self, tab: Tab) -> None:
        """It glows until it is opened."""
        if tab is not self.tab:
            self.unread.add(tab)

    def review(self) -> None:
        """Call it when the run may have opened tabs, or a rollback closed them."""
        before, self.tabs = self.tabs, self._open_tabs()
        for tab in self.tabs:
            if tab not in before:
                self._arrived_at[tab] = self._screen.stage.time
                self.flag(tab)
        if self.tab not in self.tabs:
            self.tab = Tab.RUNES

    def build(self) -> list[Widget]:
        handles = self._kept.part("handles", (self.is_folded, self.tabs), self._handles)
        return [handles, self._kept.part(self.tab, self.shape, self._body)]

    def _open_tabs(self) -> tuple[Tab, ...]:
        run = self._screen.arena
        on_sale = {row.element is None for row in run.content.upgrades if not why_locked(run, row)}
        is_shut = {
            Tab.FORGE: True not in on_sale,
            Tab.MASTERY: False not in on_sale,
            Tab.PRESTIGE: prospect(run) is Prospect.HIDDEN,
        }
        return tuple(tab for tab in Tab if not is_shut.get(tab))

    def _body(self) -> Widget:
        screen = self._screen
        body = {
            Tab.RUNES: lambda: runes_tab(screen, self.known, self.recents.chips(), slim=self.is_folded),
            Tab.FORGE: lambda: forge_tab(screen),
            Tab.MASTERY: lambda: mastery_tab(screen),
            Tab.SPELLBOOK: lambda: spellbook_tab(screen, self.known()),
            Tab.PRESTIGE: lambda: prestige_tab(screen),
        }[self.tab]()
        if self.tab is not Tab.RUNES:
            next(widget for widget in body.walk() if widget.interactive).autofocus = True
        body.width, body.height = WIDTH - BODY_LEFT - 8, BOTTOM - self.top - (8 if self.is_folded else 12)
        return body.at(BODY_LEFT, self.top + (6 if self.is_folded else 8))

    def _handles(self) -> Widget:
        backing = Stack(Picture("ui/bottom-bar").at(0, -6), width=WIDTH, height=BOTTOM - self.top)
        backing.solid = True
        is_folded = self.is_folded
        fold = Gauge(
            lambda: Handle("icon/play", "" if is_folded else "Fold", angle=-90 if is_folded else 90),
            self.fold,
            note=lambda: ("Unfold the panel" if is_folded else "Fold the panel",),
            hotkey=actions.FOLD,
            key="fold",
        )
        handles = [self._handle(tab) if tab in self.tabs else Drawing(_paint_socket) for tab in Tab]
        # Each keeps its place, so that one that arrives moves no other from under the pointer.
        placed = [self._place(handle, cell) for cell, handle in enumerate([*handles, fold])]
        return Stack(backing, *placed, width=WIDTH, height=BOTTOM - self.top).at(0, self.top)

    def _place(self, handle: Widget, cell: int) -> Widget:
        if self.is_folded:
            handle.width, handle.height = 35, 34
            return handle.at(7 + 37 * cell, 7)
        column, row = divmod(cell, 3)
        handle.width, handle.height = (106, 118)[column], 35
        return handle.at(6 + 109 * column, 8 + 38.5 * row)

    def _handle(self, tab: Tab) -> Widget:
        note = (tab.title(), _PURPOSES[tab])
        return Gauge(partial(self._read, tab), partial(self.choose, tab), note=lambda: note, key=f"tab-{tab}")

    def _read(self, tab: Tab) -> Handle:
        stage, arrival = self._screen.stage, 1.0
        if tab in self._arrived_at and not stage.settings.reduced_motion:
            arrival = ease_out(min(1, (stage.time - self._arrived_at[tab]) / SLIDE_SECONDS))
        glow = round(0.7 + 0.3 * stage.sway(1.4), 1) if tab in self.unread else 0
        return Handle(
            f"arena/tab/{tab}", "" if self.is_folded else tab.title(), tab is self.tab, glow, arrival
        )
