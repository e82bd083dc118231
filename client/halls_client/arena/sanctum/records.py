"""The Sanctum's page of records and trophies."""

from halls_client.arena.goals import trophies
from halls_client.screens.home_cards import record_tile, trophy_card
from halls_client.ui import (
    CENTER,
    Column,
    Label,
    ScrollList,
    Stage,
    Widget,
    grid,
    theme,
)
from halls_shared.arena.progress import Progress
from halls_shared.arena.schema.pack import Content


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
    cards = [trophy_card(trophy, name in progress.trophies) for name, trophy in shelf.items()]
    won = sum(name in progress.trophies for name in shelf)
    heading = Label(f"Trophies: {won} of {len(shelf)}", theme.HEADING, anchor=CENTER)
    return Column(grid(tiles, 3), heading, ScrollList([grid(cards, 5)], grow=1), gap=6, grow=1)
