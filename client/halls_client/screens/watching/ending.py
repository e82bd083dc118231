"""How a watched run ended, in words and as the panel that the viewer shows at its end."""

from typing import NamedTuple

from halls_client.hall import Hall
from halls_client.screens.figures import part_tile
from halls_client.screens.parts import Name
from halls_client.ui import CENTER, RIGHT, Divider, Fit, Label, Panel, Widget, grid, theme
from halls_protocol.records import Closure, Verdict
from halls_shared.outcome import Part

_CLOSURES = {Closure.ABANDONED: "Abandoned", Closure.OUT_OF_TIME: "Ran out of time"}
_VERDICTS = {Verdict.WON: "Won", Verdict.LOST: "Lost", Verdict.DRAWN: "Drew"}


class Ending(NamedTuple):
    title: str
    words: str
    parts: tuple[Part, ...]


def ending_words(
    hall: Hall | None,
    mode: str,
    ending: str,
    closure: Closure = Closure.PLAYED_OUT,
    verdict: Verdict | None = None,
) -> str:
    if verdict is not None:
        duel = hall.game.duel_mode if hall else None
        return f"{_VERDICTS[verdict]} the {'duel' if duel and mode == duel.name else 'match'}"
    if hall and ending in hall.endings:
        return hall.endings[ending]
    return ending.capitalize() or _CLOSURES.get(closure, "Stopped here")


def ending_panel(player: str, ending: Ending, buttons: Widget) -> Widget:
    return Panel(
        Name(player, theme.STRONG.sized(18), color=theme.GOLD, anchor=CENTER),
        Label(ending.title, theme.TITLE.sized(30), anchor=CENTER),
        Label(ending.words, theme.BODY.sized(17), color=theme.IRON, anchor=CENTER, fit=Fit.WRAP),
        Divider(),
        grid([_part(part) for part in ending.parts], 2, gap=6) if ending.parts else None,
        buttons,
        gap=8,
        padding=(28, 24),
        width=600,
    )


def _part(part: Part) -> Widget:
    figure = Label(part.figure, theme.NUMBER.sized(18), color=theme.WHITE, anchor=RIGHT)
    return part_tile(part, figure)
