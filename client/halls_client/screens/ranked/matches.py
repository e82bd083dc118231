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
        entry.teach_first(screen, hall, hall.game.ranked_mode, partial(_seek, screen, hall, letter))


def call_out(
    screen: AppScreen, hall: Hall, name: str, refused: Callable[[Refused], object] | None = None
) -> None:
    assert hall.game.duel_mode is not None
    starting = screen.session.start_run(hall.game.name, hall.game.duel_mode.name, opponent=name)
    screen.ask(starting, screen.app.play, refused)


def _seek(screen: AppScreen, hall: Hall, letter: int | None) -> None:
    """A search cannot be called off, so a player who stops waiting is told when the match begins."""
    stage, session = screen.stage, screen.session

    def content(dialog: Dialog) -> list[Widget]:
        leave = Button("Tell me when it begins", dialog.back, size=15, sound=None)
        words = Label(BOTS_PLAY, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP)
        return [hourglass(stage), words, Row(leave, justify=Align.CENTER)]

    def found(run: LiveRun) -> None:
        if waiting.is_top:
            screen.app.play(run)
        else:
            stage.refresh()
            stage.toast(
                "Your match has begun", "Continue it from the hub.", tone=Tone.WARNING, icon="icon/swords"
            )

    def refused(refusal: Refused) -> None:
        waiting.close()
        if session.failure is None:
            stage.refuse(str(refusal))

    waiting = Dialog(stage, "Finding a match", content)
    stage.push(waiting)
    screen.app.errands.run(session.start_match(hall.game.name, letter=letter), found, refused)
