"""The Sanctum's page of records and trophies."""

from halls_client.arena.goals import Trophy, trophies
from halls_client.screens.home_cards import record_tile
from halls_client.ui import (
    CENTER,
    Align,
    Card,
    Column,
    Fit,
    Label,
    Picture,
    Row,
    ScrollList,
    Stage,
    Widget,
    grid,
    theme,
)
from halls_client.ui.buttons import DIMMED
from halls_shared.arena.progress import Progress
from halls_shared.arena.schema.pack import Content

TROPHY_HEIGHT = 138


def records_page(stage: Stage, content: Content, progress: Progress) -> Widget:
    records, shelf = progress.records, trophies(content)
    figures = (
        ("icon/crown", "Most waves cleared", records.best_wave),
        ("arena/tab/runes", "Trials", records.runs),
        ("arena/drop/essence", "Essence earned", records.essence_earned),
        ("icon/skull", "Enemies slain", records.kills),
        ("arena/foe/golem-0", "Golems slain", records.golems),
        ("arena/foe/champion-0", "Champions slain", records.champions),
    )
    tiles = [record_tile(icon, name, stage.number(amount)) for icon, name, amount in figures]
    cards = [_trophy(trophy, name in progress.trophies) for name, trophy in shelf.items()]
    won = sum(name in progress.trophies for name in shelf)
    heading = Label(f"Trophies: {won} of {len(shelf)}", theme.HEADING, anchor=CENTER)
    return Column(grid(tiles, 3), heading, ScrollList([grid(cards, 5)], grow=1), gap=6, grow=1)


def _trophy(trophy: Trophy, is_won: bool) -> Widget:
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
