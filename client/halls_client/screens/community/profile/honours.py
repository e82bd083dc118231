"""A player's laurels, trophies and achievements, hall by hall."""

from halls_client.hall import Emblem, Hall
from halls_client.screens.base import AppScreen
from halls_client.screens.community.season.laurels import LAURELS
from halls_client.screens.parts import heading
from halls_client.ui import Column, Label, Panel, Picture, Row, Widget, grid, theme, tip
from halls_protocol.records import PlayerRecord
from halls_shared.community.bonuses import TROPHY
from halls_shared.community.cosmetics import Honour, on_show
from halls_shared.community.seasons import LAUREL
from halls_shared.contract import Award
from halls_shared.wording import counted

COLUMNS = 3
COLORS = {LAUREL: theme.GOLD, TROPHY: theme.PRESTIGE}


def honour_shelves(screen: AppScreen, record: PlayerRecord) -> list[Widget]:
    shelves: list[Widget] = []
    for hall in screen.app.open_halls:
        if honours := on_show(record.honours, hall.game.name):
            plates = [_plate(_emblem(screen, hall, honour), honour.kind) for honour in honours]
            count = Label(counted(len(honours), "honour"), color=theme.IRON)
            title = heading(hall.icon, hall.game.title, count)
            shelves.append(Column(title, grid(plates, COLUMNS, gap=5), gap=6))
    return shelves


def _emblem(screen: AppScreen, hall: Hall, honour: Honour) -> Emblem:
    if honour.kind == LAUREL and honour.name in LAURELS:
        emblem = LAURELS[honour.name]
        return emblem._replace(name=f"{emblem.name} ×{honour.amount:,}") if honour.amount > 1 else emblem
    emblem = hall.award(screen.session, Award(honour.kind, honour.name))
    return emblem._replace(name=emblem.name.removeprefix("Trophy: "))


def _plate(emblem: Emblem, kind: str) -> Widget:
    words = Column(
        Label(kind.capitalize(), theme.CAPTION),
        Label(emblem.name, theme.STRONG.sized(15), color=COLORS.get(kind, theme.SKY)),
        gap=0,
        grow=1,
    )
    return Panel(
        Row(Picture(emblem.art, 44), words, gap=10),
        skin="ui/inset",
        padding=(10, 6),
        tooltip=tip(emblem.name, emblem.note or None),
    )
