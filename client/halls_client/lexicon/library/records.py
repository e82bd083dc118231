"""The Library's page of records, best words and trophies."""

from halls_client.lexicon.goals import trophies
from halls_client.lexicon.tiles import Faces
from halls_client.screens.home_cards import record_tile, trophy_card
from halls_client.ui import (
    CENTER,
    RIGHT,
    Align,
    Column,
    Label,
    Panel,
    Row,
    Spacer,
    Stage,
    Widget,
    grid,
    theme,
)
from halls_shared.lexicon.progress import BEST_WORDS, BestWord, Progress

SHARES = (4, 4.4, 4.6, 6)
"""Of the row of records. The longest word needs the most."""


def records_page(stage: Stage, faces: Faces, progress: Progress) -> Widget:
    figures = (
        ("icon/swords", "Runs", stage.number(progress.runs)),
        ("lexicon/icon/quill", "Words played", stage.number(progress.words_played)),
        ("icon/crown", "Shortest win", f"{progress.fewest_words:,} words" if progress.wins else "None"),
        ("lexicon/icon/dictionary", "Longest word", progress.longest_word or "None"),
    )
    tiles = [record_tile(*figure) for figure in figures]
    for tile, share in zip(tiles, SHARES, strict=True):
        tile.grow = share
    cards = [
        trophy_card(trophy, name in progress.trophies) for name, trophy in trophies(faces.content).items()
    ]
    return Column(
        Row(*tiles, gap=6),
        _best_words(faces, progress),
        grid(cards, 4),
        grow=1,
    )


def _best_words(faces: Faces, progress: Progress) -> Widget:
    lines, half = (
        [_line(faces, *ranked) for ranked in enumerate(progress.best_words, start=1)],
        BEST_WORDS // 2,
    )
    columns = Row(
        *(Column(*part, gap=9, grow=1) for part in (lines[:half], lines[half:])), gap=24, align=Align.START
    )
    empty = Label(
        "Finish a run, and its hardest-hitting words are kept here.", color=theme.IRON, anchor=CENTER, grow=1
    )
    return Panel(
        Label("Best words", theme.HEADING, anchor=CENTER),
        columns if lines else empty,
        skin="ui/inset",
        padding=(16, 12),
        grow=1,
    )


def _line(faces: Faces, rank: int, best: BestWord) -> Widget:
    return Row(
        Label(str(rank), theme.CAPTION.sized(15), anchor=RIGHT, width=20),
        faces.spell(best.word, 0.36),
        Spacer(),
        Label(f"{best.damage:,}", theme.NUMBER.sized(18)),
        gap=5,
    )
