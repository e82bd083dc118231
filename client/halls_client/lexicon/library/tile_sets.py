"""The Library's page of tile sets, which ink buys."""

from collections.abc import Callable
from functools import partial

from halls_client.lexicon.tiles import Faces
from halls_client.ui import Card, Column, Label, Picture, Row, ScrollList, Spacer, Widget, theme
from halls_shared.contract import Command
from halls_shared.lexicon.progress import LexiconProgress, Progress
from halls_shared.lexicon.schema import TileSet

SAMPLE = "QUILL"


def tile_sets_page(
    faces: Faces, progress: Progress, command: Callable[[Command], None], busy: str | None
) -> Widget:
    rules = LexiconProgress(faces.content)

    def card(row: TileSet) -> Widget:
        is_owned, is_used = rules.owns(progress, row.id), row.id == faces.tile_set.id
        reason = "" if is_owned else rules.why_not_buy(progress, row.id)
        if is_owned:
            icon, words = ("icon/check", "In use") if is_used else ("icon/play", "Use")
        else:
            icon, words = "icon/lock" if reason else "lexicon/icon/ink", f"Buy for {row.price:,} ink"
        price = Label(words, theme.STRONG.sized(17), color=theme.SECONDARY if reason else theme.GOLD)
        sample = faces._replace(tile_set=row).spell(SAMPLE, 0.8)
        return Card(
            Row(
                Label(row.name, theme.HEADING.sized(22), width=150),
                sample,
                Spacer(),
                Picture(icon, 24),
                price,
            ),
            on_click=partial(command, Command("use" if is_owned else "buy", row.id)),
            selected=is_used,
            accent=None if is_owned or reason else theme.GREEN,
            disabled=reason or busy,
            padding=(20, 9),
            key=row.id,
        )

    return ScrollList([Column(*map(card, faces.content.tile_sets), gap=9, padding=3)], grow=1)
