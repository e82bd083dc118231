"""The Arena's home: the way in, the account's tier, and its four pages."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from halls_client.arena.sanctum.bestiary import bestiary_page
from halls_client.arena.sanctum.permanents import permanents_page
from halls_client.arena.sanctum.rank import acceleration_tiles, draw_mage, tier_bar
from halls_client.arena.sanctum.records import records_page
from halls_client.arena.sanctum.spellbook import found_words, spellbook_page
from halls_client.arena.tiers import TIER_NAMES, backdrop
from halls_client.cosmetics.skins import dressed
from halls_client.net.live_run import LiveRun
from halls_client.screens.home import HomeScreen
from halls_client.ui import EMBERS, Label, Painter, Panel, Picture, Rect, Row, Tabs, Widget, theme
from halls_shared.arena.game import ARENA
from halls_shared.arena.loadout import visual_tier
from halls_shared.arena.progress import Progress
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.units import Element
from halls_shared.contract import Command

if TYPE_CHECKING:
    from halls_client.app import App

MAGE_AT = (240, 292)
MAGE_SCALE = 1.45
MOTES = EMBERS._replace(color=theme.ARCANE, seconds=2.5)


class Page(StrEnum):
    UPGRADES = "Upgrades"
    SPELLBOOK = "Spellbook"
    BESTIARY = "Bestiary"
    RECORDS = "Records"


class Sanctum(HomeScreen):
    game = ARENA
    main_mode = "trial"
    invitation = "Enter the arena"
    purse_note = "Essence. Trials pay it, and neither a death nor a prestige takes it."
    practice_note = "The same seed holds the same waves."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = Page.UPGRADES
        self._tier = visual_tier(
            self.session.content(ARENA.name), self.session.progress(ARENA.name).prestiges
        )
        self.backdrop = backdrop(self._tier)
        self.stage.atlas.read_ahead(self.backdrop, "arena/mage", "arena/foe", f"arena/sigil/{self._tier}")

    def build(self) -> Widget:
        content, progress = self.session.content(ARENA.name), self.session.progress(ARENA.name)
        tabs = Tabs({page: page.value for page in Page}, self._page, self._turn_to)
        return self.frame(
            tabs, *self._open_page(content, progress), below=self._rank(content, progress.prestiges)
        )

    def continue_words(self, run: LiveRun) -> str:
        return f"Continue in wave {run.simulation.state.wave:,}"

    def update(self, dt: float) -> None:
        self.effects.drift(MOTES, Rect(MAGE_AT[0] - 130, MAGE_AT[1] - 50, 260, 60), 5, dt)

    def draw_behind(self, painter: Painter) -> None:
        mage = dressed("arena/mage/idle", self.session.persona.look.skin)
        draw_mage(painter, self.stage, self._tier, mage, *MAGE_AT, MAGE_SCALE)

    def _rank(self, content: Content, prestiges: int) -> Widget:
        count = Row(
            Picture("arena/tab/prestige", 24),
            Label(f"Prestige {prestiges:,}", theme.STRONG, color=theme.PRESTIGE),
            gap=5,
            tooltip="A prestige ends a long trial for its whole worth in essence, and speeds up later ones.",
        )
        return Panel(
            Row(Label(TIER_NAMES[self._tier], theme.HEADING, grow=1), count),
            tier_bar(content, prestiges),
            acceleration_tiles(content, prestiges),
            gap=6,
            padding=(24, 17),
        )

    def _open_page(self, content: Content, progress: Progress) -> tuple[str, Widget]:
        """With the note that stands beside the tabs."""
        match self._page:
            case Page.UPGRADES:
                return "Upgrades apply from your next trial.", permanents_page(
                    self, content, progress, self._attune
                )
            case Page.SPELLBOOK:
                return found_words(content, progress), spellbook_page(content, progress)
            case Page.BESTIARY:
                return "Health is as first met.", bestiary_page(content, self._tier)
            case Page.RECORDS:
                return "Only trials count here.", records_page(self.stage, content, progress)

    def _turn_to(self, page: Page) -> None:
        self._page = page

    def _attune(self, element: Element) -> None:
        self.ask(self.session.apply(ARENA.name, Command("attune", element.value)))
