"""Choosing the modifiers of a challenge or a race, and showing those that one has."""

from collections.abc import Sequence
from functools import partial

from halls_client.net.session import Session
from halls_client.screens.parts import chip
from halls_client.ui import Card, Column, Fit, Label, Picture, Row, Widget, grid, theme, tip
from halls_shared.contract import Modifier
from halls_shared.wording import counted

ICON = "icon/skull"


class ModifierPicker:
    """It holds the choice, so a screen keeps one and puts its `build()` in each of its own."""

    def __init__(self, session: Session, game: str) -> None:
        self._session = session
        self.turn_to(game)

    @property
    def chosen(self) -> tuple[str, ...]:
        return tuple(modifier.id for modifier in self._offered if modifier.id in self._chosen)

    def turn_to(self, game: str) -> None:
        self._offered = self._session.library.game(game).modifiers(self._session.content(game))
        self._chosen: set[str] = set()

    def build(self, columns: int = 2) -> Widget:
        if not self._offered:
            return Label("This game has no modifiers.", color=theme.SECONDARY)
        return grid([self._card(modifier) for modifier in self._offered], columns, gap=6)

    def _card(self, modifier: Modifier) -> Widget:
        is_on = modifier.id in self._chosen
        box = Picture("icon/check", 20) if is_on else Picture("ui/ring", 20, tint=theme.SLATE)
        return Card(
            Row(
                box, Label(modifier.name, theme.STRONG.sized(15), color=theme.GOLD if is_on else None), gap=6
            ),
            on_click=partial(self._chosen.symmetric_difference_update, [modifier.id]),
            accent=theme.GOLD if is_on else None,
            padding=(10, 7),
            tooltip=tip(modifier.name, modifier.description),
            key=("modifier", modifier.id),
        )


def modifier_chips(modifiers: Sequence[Modifier], most: int = 2) -> list[Widget]:
    """One for each, or one for them all if there are more than `most`."""
    if len(modifiers) <= most:
        return [chip(ICON, one.name, theme.PRESTIGE, tip(one.name, one.description)) for one in modifiers]
    lines = (Label(f"{one.name}: {one.description}", theme.SMALL, fit=Fit.WRAP) for one in modifiers)
    words = counted(len(modifiers), "modifier")
    return [chip(ICON, words, theme.PRESTIGE, Column(*lines, gap=6))]
