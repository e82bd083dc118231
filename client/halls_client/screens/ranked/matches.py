"""The way into a ranked match or a duel, and the words for their rules."""

from collections.abc import Callable
from functools import partial

from halls_client.hall import Hall
from halls_client.net.live_run import LiveRun
from halls_client.screens import entry
from halls_client.screens.base import AppScreen
from halls_client.screens.parts import hourglass
from halls_client.ui import CENTER, Align, Button, Dialog, Fit, Label, Row, Tone, Widget, theme
from halls_protocol.limits import RATED_REPEATS
from halls_protocol.messages import PrepareMatch
from halls_shared.contract import Refused

RULES = "The better score wins, and walking away loses."
REPEATS = f"After {RATED_REPEATS} matches against one player in a day, more are not rated."
BOTS_PLAY = "Where no ghost is new to you, the house bots play one first. That takes some seconds."


def match_under_way(screen: AppScreen, hall: Hall) -> LiveRun | None:
    return entry.open_run(screen.session, hall.game.name, hall.game.ranked_mode.name)


def duel_under_way(screen: AppScreen, hall: Hall) -> LiveRun | None:
    assert hall.game.duel_mode is not None
    return entry.open_run(screen.session, hall.game.name, hall.game.duel_mode.name)


def why_not_call_out(screen: AppScreen, hall: Hall) -> str | None:
    if duel_under_way(screen, hall):
        return "Finish the duel that is under way first."
    return hall.why_not_duel(screen.session) or screen.busy


def find_match(screen: AppScreen, hall: Hall, letter: int | None = None) -> None:
    """Continues the match under way, or starts one: against the sender of `letter`, if there is one."""
    if run := match_under_way(screen, hall):
        screen.app.play(run)
    else:
        search = partial(_Search, screen, hall.game.name, letter)
        entry.teach_first(screen, hall, hall.game.ranked_mode, lambda: screen.stage.push(search()))


def call_out(
    screen: AppScreen, hall: Hall, name: str, refused: Callable[[Refused], object] | None = None
) -> None:
    assert hall.game.duel_mode is not None
    starting = screen.session.start_run(hall.game.name, hall.game.duel_mode.name, opponent=name)
    screen.ask(starting, screen.app.play, refused)


class _Search(Dialog):
    """The long wait is for the house bots. Only when that is over is the player committed to a match."""

    def __init__(self, screen: AppScreen, game: str, letter: int | None) -> None:
        super().__init__(screen.stage, "Finding a match")
        self._app, self._session, self._game, self._letter = screen.app, screen.session, game, letter
        self._is_committed = False
        self._app.errands.run(self._session.ask(PrepareMatch(game)), self._commit, self._refused)

    def content(self) -> list[Widget]:
        way_out = "Tell me when it begins" if self._is_committed else "Cancel"
        leave = Button(way_out, self.back, size=15, sound=None)
        words = Label(BOTS_PLAY, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP)
        return [hourglass(self.stage), words, Row(leave, justify=Align.CENTER)]

    def _commit(self, _: object) -> None:
        if self.is_top:
            self._is_committed = True
            self.refresh()
            starting = self._session.start_match(self._game, letter=self._letter)
            self._app.errands.run(starting, self._found, self._refused)
        else:
            self.close()

    def _found(self, run: LiveRun) -> None:
        if self.is_top:
            self._app.play(run)
        else:
            self.stage.refresh()
            self.stage.toast(
                "Your match has begun", "Continue it from the hub.", tone=Tone.WARNING, icon="icon/swords"
            )

    def _refused(self, refusal: Refused) -> None:
        self.close()
        if self._session.failure is None:
            self.stage.refuse(str(refusal))
