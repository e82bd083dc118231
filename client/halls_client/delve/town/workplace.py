"""The base of the six working buildings: their orders, their timers, and the extension to build next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from halls_client.audio.names import Sound
from halls_client.delve.town.interior import Interior
from halls_client.delve.town.purses import price
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Column,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Spacer,
    Widget,
    format_duration,
    theme,
    tip,
)
from halls_client.ui.widget import Live
from halls_shared.contract import Command
from halls_shared.delve.account.standing import away_hours
from halls_shared.delve.schema.town import Extension, Site
from halls_shared.delve.town import buildings, verbs
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.views.absence import away_note
from halls_shared.delve.views.town import knack_text
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App


class Workplace(Interior):
    purses: tuple[str, ...] = ("gold", "materials")
    estate: Estate
    """Replaced whenever `progress` is."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.look()

    def why_not(self, command: Command) -> str | None:
        return verbs.why_not(self.estate, command) or self.busy

    def order(
        self,
        text: str,
        command: Command,
        *,
        words: str = "",
        sound: Sound = "purchase",
        tooltip: str | None = None,
    ) -> Button:
        """A button that gives a command, or says why it cannot. Its key is the verb."""
        return Button(
            text,
            partial(self.send, command, at=command.verb, words=words, sound=sound),
            look=Look.PRIMARY,
            size=15,
            sound=None,
            disabled=self.why_not(command),
            tooltip=tooltip,
            key=command.verb,
        )

    def countdown(self, template: str, left_ms: Callable[[Estate], int]) -> Callable[[], str]:
        """Live text, with the time left at the template's braces."""
        return lambda: template.format(format_duration((left_ms(self.estate) + 999) // 1000))

    def side(self) -> Widget:
        site = Site(self.building)
        built, rows = len(self.estate.built(site)), self.estate.plan.building[site].extensions
        marks = [_mark(row, index < built) for index, row in enumerate(rows)]
        hours = counted(away_hours(self.content, self.progress), "hour")
        extension = buildings.next_extension(self.estate, site)
        return Panel(
            Row(Label("Extensions", theme.CAPTION.sized(14), grow=1), *marks, gap=2),
            *(self._offer(extension) if extension else [Label("Fully built", theme.HEADING, anchor=CENTER)]),
            Row(
                Picture("icon/hourglass", 18),
                Label(f"Works {hours} without you", theme.CAPTION),
                gap=4,
                justify=Align.CENTER,
                tooltip=away_note(self.content, self.progress),
            ),
            gap=6,
            padding=(20, 18),
        )

    def _offer(self, row: Extension) -> list[Widget]:
        costs = (
            ("gold", row.gold, self.progress.gold),
            ("materials", row.materials, self.progress.materials),
        )
        prices = [price(self.stage, name, cost, is_met=held >= cost) for name, cost, held in costs if cost]
        gains = [Label(knack_text(*pair), theme.SMALL, color=theme.SUCCESS) for pair in row.knacks.items()]
        build = self.order("Build", Command("town.extend", self.building), words=row.name, sound="anvil")
        return [
            Column(Label(row.name, theme.HEADING), *gains, gap=0),
            Row(Column(*prices, gap=0), Spacer(), build),
        ]

    def look(self) -> None:
        super().look()
        self.estate = Estate(self.content, self.progress)


def sign(art: str, text: Live[str], tooltip: str | None = None) -> Widget:
    """A few words on a dark board, to hang in a room."""
    line = Row(Picture(art, 22), Label(text, theme.STRONG.sized(14), color=theme.PARCHMENT), gap=6)
    return Panel(line, skin="ui/inset", padding=(10, 5), tooltip=tooltip)


def pips(art: str, count: int, most: int, tooltip: str, size: float = 24) -> Widget:
    """How many of a few uses are in store."""
    marks = [Picture(art, size, opacity=1 if index < count else 0.22) for index in range(most)]
    return Row(*marks, gap=2, tooltip=f"{count:,} of {most:,}. {tooltip}")


def _mark(row: Extension, is_built: bool) -> Widget:
    gains = (knack_text(*pair) for pair in row.knacks.items())
    note = partial(tip, row.name, "Built." if is_built else "Not built yet.", *gains)
    return Picture("delve/emblem/extension", 22, opacity=1 if is_built else 0.25, tooltip=note)
