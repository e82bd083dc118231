"""Lexicon Duel in plain widgets."""

from collections.abc import Sequence
from functools import partial

from halls_client.net.live_run import LiveRun
from halls_client.screens.home import HomeScreen
from halls_client.screens.run import RunScreen
from halls_client.screens.watching.view import View
from halls_client.ui import CENTER, RIGHT, Button, Label, Panel, Row, Spacer, Stack, Widget, theme
from halls_shared.contract import Event, Input
from halls_shared.lexicon import inputs
from halls_shared.lexicon.game import LEXICON
from halls_shared.lexicon.rules.chart import open_lanes
from halls_shared.lexicon.state import Stage
from halls_shared.simulation import AnySimulation


def _table(simulation: AnySimulation, *controls: Widget) -> Widget:
    duel = simulation.state.duel
    hand = " ".join(tile.letter or "?" for tile in duel.hand) if duel else ""
    words = Label(simulation.outcome.headline, theme.TITLE), Label(hand, theme.BANNER)
    return Panel(*words, Row(*controls)).at(640, 300, CENTER)


class Library(HomeScreen):
    game, main_mode, invitation, purse_note, practice_note = LEXICON, "run", "Play", "Ink.", ""

    def build(self) -> Widget:
        return self.frame(Spacer(0), "", Spacer())

    def continue_words(self, run: LiveRun) -> str:
        return "Continue"


class LexiconScreen(RunScreen):
    def build(self) -> Widget:
        run, state = self.run.simulation, self.run.simulation.state
        moves = {"Redraw": inputs.redraw()} if state.duel else {"Skip": inputs.skip()}
        if state.stage is Stage.MAP:
            lanes = open_lanes(run.content, run.header.seed, state.trail)
            moves = {f"Path {lane + 1}": inputs.take_path(lane) for lane in lanes}
        buttons = [Button(name, partial(self.play, move)) for name, move in moves.items()]
        return Stack(_table(run, *buttons), self.status_corner().at(1266, 36, RIGHT))


class LexiconView(View):
    def build(self, badge: Widget) -> Widget:
        return Stack(_table(self.playback.simulation), badge.at(1266, 36, RIGHT))

    def reset(self) -> None:
        self.screen.refresh()

    def show(self, move: Input, events: Sequence[Event]) -> None:
        self.screen.refresh()
