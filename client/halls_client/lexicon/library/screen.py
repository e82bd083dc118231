"""The Library: the title and the way in, beside its four pages."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from halls_client.cosmetics.skins import dressed
from halls_client.lexicon.hall import INK_NOTE
from halls_client.lexicon.library.ghosts import ghosts_page
from halls_client.lexicon.library.levels import levels_page
from halls_client.lexicon.library.records import records_page
from halls_client.lexicon.library.tile_sets import tile_sets_page
from halls_client.lexicon.places import HERO
from halls_client.lexicon.rehearsal import ART
from halls_client.lexicon.tiles import Faces
from halls_client.lexicon.word_lists import read_ahead
from halls_client.net.live_run import LiveRun
from halls_client.screens.home import SIDE_WIDTH, HomeScreen
from halls_client.screens.home_cards import record_tile
from halls_client.screens.scenery import draw_figure
from halls_client.ui import CANVAS, STARS, Align, Column, Painter, Row, Spacer, Tabs, Widget, theme
from halls_shared.contract import Command
from halls_shared.lexicon.game import LEXICON, RUN
from halls_shared.lexicon.progress import Progress

if TYPE_CHECKING:
    from halls_client.app import App

HERO_AT = (120, 478)


class Page(StrEnum):
    RUN = "The run"
    RECORDS = "Records"
    TILES = "Tile sets"
    GHOSTS = "Ghost duels"


class Library(HomeScreen):
    game = LEXICON
    main_mode = RUN.name
    invitation = "Play"
    purse_note = INK_NOTE
    practice_note = "The same seed holds the same tiles. After each word you see the best that you missed."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        content, self._page = self.session.content(LEXICON.name), Page.RUN
        self.backdrop = content.chapters[0].backdrop
        self.stage.atlas.read_ahead(*ART)
        read_ahead(content.words.dictionary)

    def build(self) -> Widget:
        content, progress = self.session.content(LEXICON.name), self.session.progress(LEXICON.name)
        faces = Faces(content, content.tile_set.get(progress.tile_set, content.tile_sets[0]))
        tabs = Tabs({page: page.value for page in Page}, self._page, self._turn_to)
        title = Column(
            faces.spell("LEXICON", 0.72),
            faces.spell("DUEL", 0.72),
            gap=2,
            align=Align.CENTER,
            width=SIDE_WIDTH,
        )
        wins = record_tile("icon/crown", "Total wins", self.stage.number(progress.wins))
        wins.width = 200
        return self.frame(tabs, *self._open_page(faces, progress), above=title, below=Row(Spacer(), wins))

    def continue_words(self, run: LiveRun) -> str:
        return f"Continue at duel {run.simulation.state.won + 1}"

    def draw_behind(self, painter: Painter) -> None:
        painter.fill(CANVAS, theme.INK, 0.35)
        painter.glow(HERO_AT[0], HERO_AT[1] - 110, 190, theme.WARNING, 0.25)
        draw_figure(painter, self.stage, dressed(HERO, self.session.persona.look.skin), *HERO_AT, 0.9)

    def _open_page(self, faces: Faces, progress: Progress) -> tuple[str, Widget]:
        """With the note that stands beside the tabs."""
        match self._page:
            case Page.RUN:
                return "", levels_page(faces.content, progress, self._command, self.busy)
            case Page.RECORDS:
                return "Only runs count here.", records_page(self.stage, faces, progress)
            case Page.TILES:
                return "They change only the look.", tile_sets_page(faces, progress, self._command, self.busy)
            case Page.GHOSTS:
                return "", ghosts_page(self, faces.content)

    def _turn_to(self, page: Page) -> None:
        self._page = page

    def _command(self, command: Command) -> None:
        def done(_: None) -> None:
            if command.verb == "buy":
                self.stage.audio.play("purchase")
                self.effects.burst(STARS, 14 + SIDE_WIDTH / 2, 150, 30)

        self.ask(self.session.apply(LEXICON.name, command), done)
