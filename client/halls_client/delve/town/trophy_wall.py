"""The wall on the square where the other games' trophies stand, and what they add to idle income."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from halls_client.hall import Trophy
from halls_client.net.session import Session
from halls_client.ui import (
    BOTTOM,
    CENTER,
    Align,
    Button,
    Clickable,
    Column,
    Dialog,
    Fit,
    Label,
    Painter,
    Row,
    Stage,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.community.bonuses import (
    BONUS_PER_TROPHY,
    MAX_TROPHY_BONUS,
    TROPHY,
    idle_bonus,
    trophy_bonus,
)
from halls_shared.delve.game import DELVE
from halls_shared.wording import percent

if TYPE_CHECKING:
    from halls_client.app import App

WALL_AT = (640, 406)
COLUMNS, NICHE_WIDTH = 6, 32
MOST_ON_THE_WALL = 18
NICHE_SHAPE = 104 / 88
RULE = f"Each adds {percent(BONUS_PER_TROPHY)} to idle income, up to {percent(MAX_TROPHY_BONUS)} in all."


class Exhibit(NamedTuple):
    trophy: Trophy
    game_title: str
    statuette: str
    is_won: bool


def exhibits(app: App) -> list[Exhibit]:
    won = {(honour.game, honour.name) for honour in app.session.persona.honours if honour.kind == TROPHY}
    return [
        Exhibit(trophy, hall.game.title, f"trophy/{hall.game.name}/{name}", (hall.game.name, name) in won)
        for hall in app.open_halls
        for name, trophy in hall.trophies(app.session).items()
    ]


def bonus_note(session: Session) -> str:
    """Where the bonus to the Delve's idle income comes from."""
    persona = session.persona
    won = sum(honour.kind == TROPHY and honour.game != DELVE.name for honour in persona.honours)
    trophies, guild = trophy_bonus(won), idle_bonus(persona.guild_level, 0)
    return f"Trophies from the other games add {percent(trophies)}, and your guild {percent(guild)}."


class _Niche(Widget, steady=True):
    def __init__(self, exhibit: Exhibit, width: float) -> None:
        trophy = exhibit.trophy
        state = f"{'Won in' if exhibit.is_won else 'Yet to be won in'} {exhibit.game_title}."
        super().__init__(
            width=width,
            height=width * NICHE_SHAPE,
            tooltip=partial(tip, trophy.name, f"{trophy.task}.", state),
        )
        self._exhibit = exhibit

    @property
    def focusable(self) -> bool:
        """Tab would take long to cross them all. The case that the wall opens spells out the same."""
        return False

    def draw(self, painter: Painter) -> None:
        exhibit, rect = self._exhibit, self.rect
        painter.picture("trophy/niche", rect)
        if exhibit.is_won:
            painter.glow(*rect.center, rect.width * 0.6, theme.GOLD, 0.55)
            # A host's own feat has no statuette.
            art = exhibit.statuette if exhibit.statuette in painter.atlas else exhibit.trophy.art
            painter.picture(art, rect.inset(0, rect.height * 0.07))


class _WallNiche(_Niche, steady=True):
    interactive = True

    def activate(self) -> None:
        next(widget for widget in self.lineage() if isinstance(widget, Clickable)).activate()


def trophy_wall(stage: Stage, shown: Sequence[Exhibit]) -> Widget:
    niches = [_WallNiche(exhibit, NICHE_WIDTH) for exhibit in shown[:MOST_ON_THE_WALL]]
    wall = Clickable(
        grid(niches, COLUMNS, gap=0),
        lambda: stage.push(TrophyCase(stage, shown)),
        tooltip=partial(tip, "Trophies", _tally(shown), RULE),
        width=COLUMNS * NICHE_WIDTH,
        key="trophies",
    )
    return wall.at(*WALL_AT, BOTTOM)


class TrophyCase(Dialog):
    def __init__(self, stage: Stage, shown: Sequence[Exhibit]) -> None:
        super().__init__(stage, "Trophies from afar", width=1180)
        self._shown = shown

    def content(self) -> list[Widget]:
        places = [_place(exhibit) for exhibit in self._shown[:MOST_ON_THE_WALL]]
        words = Label(f"{_tally(self._shown)} {RULE}", color=theme.IRON, grow=1)
        return [
            grid(places, 3 * COLUMNS // 2, gap=6),
            Row(words, Button("Close", self.back, width=160, autofocus=True)),
        ]


def _place(exhibit: Exhibit) -> Widget:
    color = theme.GOLD if exhibit.is_won else theme.SECONDARY
    return Column(
        Row(_Niche(exhibit, 104), justify=Align.CENTER),
        Label(exhibit.trophy.name, theme.STRONG.sized(14), color=color, anchor=CENTER, fit=Fit.WRAP),
        Label(exhibit.game_title, theme.CAPTION.sized(12), color=theme.SKY, anchor=CENTER, fit=Fit.WRAP),
        Label(exhibit.trophy.task, theme.SMALL.sized(13), anchor=CENTER, fit=Fit.WRAP),
        gap=1,
        height=222,
    )


def _tally(shown: Sequence[Exhibit]) -> str:
    return f"{sum(exhibit.is_won for exhibit in shown)} of {len(shown)} won in the other games."
