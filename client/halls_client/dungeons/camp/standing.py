"""The hero's standing: hearts, weapons, totals and trophies."""

from halls_client.dungeons.camp.looks import PIECE, heart_words
from halls_client.dungeons.goals import TROPHY_CASE
from halls_client.ui import (
    CENTER,
    Align,
    Column,
    IconTile,
    Label,
    Panel,
    Picture,
    Row,
    Stage,
    Widget,
    theme,
    tip,
)
from halls_client.ui.buttons import DIMMED
from halls_shared.dungeons.generator.plans import weapons_before
from halls_shared.dungeons.loadout import PIECES_PER_HEART, max_health
from halls_shared.dungeons.progress import TROPHIES, Progress
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.units import DUNGEON_COUNT


def standing(stage: Stage, content: Content, progress: Progress) -> Widget:
    sections = (
        _hearts(content, progress),
        _weapons(content, progress),
        Row(*totals(stage, progress), gap=6, grow=1),
        Row(*(_trophy(name, progress) for name in TROPHY_CASE), gap=4),
    )
    return Panel(Row(*sections, gap=16), padding=(24, 16), width=1252)


def totals(stage: Stage, progress: Progress) -> list[Widget]:
    figures = {
        "Cleared": progress.cleared,
        "Rooms": sum(record.rooms for record in progress.records.values()),
        "Slain": progress.kills,
        "Deaths": progress.deaths,
    }
    return [
        Column(
            Label(stage.number(amount), theme.NUMBER, anchor=CENTER),
            Label(name, theme.CAPTION, anchor=CENTER),
            gap=0,
            grow=1,
        )
        for name, amount in figures.items()
    ]


def _hearts(content: Content, progress: Progress) -> Widget:
    hearts = heart_words(max_health(content, progress.cleared, progress.pieces))
    pieces = Label(f"{progress.pieces} of {DUNGEON_COUNT} pieces", theme.CAPTION, color=theme.IRON)
    wanting = PIECES_PER_HEART - progress.pieces % PIECES_PER_HEART
    advice = f"Each boss gives a quarter of a heart, and every {PIECES_PER_HEART} pieces make a whole one."
    if progress.pieces < DUNGEON_COUNT:
        advice += f" Find {wanting} more for the next."
    return Row(
        Picture("dungeons/heart/4", 46),
        Column(
            Label(hearts, theme.NUMBER.colored(theme.WHITE)), Row(Picture(PIECE, 18), pieces, gap=4), gap=0
        ),
        tooltip=tip("Hearts", advice),
    )


def _weapons(content: Content, progress: Progress) -> Widget:
    owned = weapons_before(content, progress.cleared + 1)
    tiles = [
        IconTile(
            f"dungeons/weapon/{weapon.id}",
            size=42,
            accent=theme.BRASS,
            tooltip=tip(weapon.name, weapon.description),
            disabled=None if weapon.id in owned else f"It lies in dungeon {weapon.found_in}.",
        )
        for weapon in content.weapons
    ]
    return Row(*tiles, gap=3)


def _trophy(name: str, progress: Progress) -> Widget:
    trophy, is_won = TROPHY_CASE[name], progress.cleared >= TROPHIES[name]
    picture = Picture(trophy.art, 34, tint=theme.WHITE if is_won else DIMMED, opacity=1 if is_won else 0.6)
    return Row(picture, justify=Align.CENTER, tooltip=tip(trophy.name, f"{trophy.task}."))
