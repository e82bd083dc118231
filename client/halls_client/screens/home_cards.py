"""What the pages of every home screen are made of: upgrade cards, record tiles and trophies."""

from collections.abc import Callable
from typing import Protocol, Unpack

from halls_client.hall import Trophy
from halls_client.ui import (
    CENTER,
    Align,
    Card,
    Column,
    Fit,
    Label,
    Panel,
    Picture,
    Row,
    Spacer,
    Stage,
    Widget,
    theme,
)
from halls_client.ui.buttons import DIMMED
from halls_client.ui.widget import Options
from halls_shared.contract import Command

TROPHY_HEIGHT = 138


class Offer(Protocol):
    """An upgrade of the account."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def art(self) -> str: ...
    @property
    def level(self) -> int: ...
    @property
    def max_level(self) -> int: ...
    @property
    def command(self) -> Command: ...
    @property
    def cost(self) -> int | None:
        """None at the highest level."""

    @property
    def reason(self) -> str:
        """Why it cannot be bought. Empty if it can."""


def upgrade_card(
    stage: Stage,
    offer: Offer,
    coin: str,
    *effects: Widget | None,
    on_click: Callable[[], object],
    busy: str | None,
    art_size: float = 46,
    **options: Unpack[Options],
) -> Widget:
    level = Label(f"Level {offer.level} / {offer.max_level}", theme.CAPTION)
    name = Label(offer.name, theme.STRONG.sized(17), color=theme.WHITE)
    words = Column(name, Row(level, Spacer(), _cost(stage, offer, coin), gap=2), gap=0, grow=1)
    options["key"] = offer.id
    return Card(
        Row(Picture(offer.art, art_size), words),
        *effects,
        on_click=on_click,
        accent=theme.BRASS if offer.cost is None else None if offer.reason else theme.GREEN,
        gap=1,
        padding=(12, 10),
        sound=None,
        disabled=offer.reason or busy,
        **options,
    )


def _cost(stage: Stage, offer: Offer, coin: str) -> Widget:
    if offer.cost is None:
        return Row(Picture("icon/crown", 18), Label("Max", theme.STRONG, color=theme.GOLD), gap=4)
    cost = Label(
        stage.number(offer.cost), theme.STRONG, color=theme.SECONDARY if offer.reason else theme.GOLD
    )
    return Row(Picture("icon/lock" if offer.reason else coin, 18), cost, gap=4)


def record_tile(icon: str, name: str, figure: str) -> Widget:
    words = Column(Label(figure, theme.NUMBER.sized(26)), Label(name, theme.CAPTION.sized(14)), gap=0, grow=1)
    return Panel(Row(Picture(icon, 46), words, gap=12), skin="ui/inset", padding=(14, 14))


def trophy_card(trophy: Trophy, is_won: bool) -> Widget:
    task = Label(trophy.task, theme.CAPTION, anchor=CENTER, fit=Fit.WRAP)
    return Card(
        Picture(trophy.art, 58, tint=theme.WHITE if is_won else DIMMED),
        Label(trophy.name, theme.STRONG.sized(15), color=theme.PARCHMENT if is_won else None),
        Row(Picture("icon/check" if is_won else "icon/lock", 16), task, gap=3),
        accent=theme.BRASS if is_won else None,
        align=Align.CENTER,
        gap=2,
        padding=(8, 10),
        height=TROPHY_HEIGHT,
    )
