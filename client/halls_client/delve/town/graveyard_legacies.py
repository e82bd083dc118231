"""The Graveyard's monuments: one for each class, over the Legacies that its dead have left."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from halls_client.delve.town.archive_trophies import statue
from halls_client.delve.town.interior import Interior
from halls_client.delve.town.purses import price
from halls_client.ui import (
    Align,
    Bar,
    Button,
    Card,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.contract import Command
from halls_shared.delve.account import legacies, standing
from halls_shared.delve.account.document import Legacy
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.entries import HeroClass
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.text import boost_text


def legacies_page(screen: Interior, kind: str, choose: Callable[[str], None]) -> Widget:
    content, progress = screen.content, screen.progress
    chosen = content.hero_class.get(kind, content.classes[0])
    monuments = [_monument(screen, row, row is chosen, choose) for row in content.classes]
    rows = [_legacy_row(screen, legacy) for legacy in reversed(legacies.of_class(progress, chosen.id))]
    floor = legacies.next_floor(content, progress, chosen.id)
    empty = f"A {chosen.name} who dies on floor {floor:,} or deeper will leave a lasting bonus."
    if locked := standing.why_locked(content, progress, Feature.LEGACIES):
        empty = f"{locked} Your Soul Fragments will keep until then."
    listed = ScrollList(rows, gap=4, empty=empty, grow=1, key=("legacies", chosen.id))
    return Column(grid(monuments, len(monuments)), listed, grow=1)


def _bonus(content: Content, kind: str, held: list[Legacy]) -> str:
    boost = legacies.boost_of(content, kind, held)
    return boost_text(boost) if boost else ""


def _monument(screen: Interior, row: HeroClass, is_chosen: bool, choose: Callable[[str], None]) -> Widget:
    content, progress = screen.content, screen.progress
    bonus = _bonus(content, row.id, legacies.of_class(progress, row.id))
    step = _bonus(content, row.id, [Legacy(row.id, 0, 1)])
    rule = (
        f"{step} for every {content.account.legacies.step_floors} floors of its deepest death in the Halls."
    )
    return Card(
        statue(row.art, theme.GHOST if bonus else theme.SLATE, 160),
        Label(row.name, theme.HEADING),
        Label(bonus or "No Legacy yet", theme.STRONG, color=theme.GHOST if bonus else theme.SECONDARY),
        Label(f"Next from floor {legacies.next_floor(content, progress, row.id):,}", theme.CAPTION),
        on_click=partial(choose, row.id),
        selected=is_chosen,
        gap=1,
        align=Align.CENTER,
        tooltip=tip(f"The {row.name}'s Legacies", step and rule, "Every hero of every class has them."),
        key=("monument", row.id),
    )


def _legacy_row(screen: Interior, legacy: Legacy) -> Widget:
    content, key = screen.content, ("enhance", legacy.kind, legacy.floor)
    ranks, reason = content.account.legacies.ranks, legacies.why_not_enhance(content, screen.progress, legacy)
    then = _bonus(content, legacy.kind, [replace(legacy, rank=legacy.rank + 1)])
    command = Command("enhance", legacy.kind, (legacy.floor,))
    enhance = Row(
        price(screen.stage, "souls", legacies.cost(content, legacy), is_met=not reason),
        Button(
            "Enhance",
            partial(screen.send, command, at=key, words=f"Rank {legacy.rank + 1}", sound="holy"),
            size=15,
            sound=None,
            disabled=reason or screen.busy,
            tooltip=tip("Enhance", f"This Legacy will give {then}."),
            key=key,
        ),
        gap=12,
    )
    line = Row(
        Picture(content.account.legacies.art, 36),
        Label(f"Floor {legacy.floor:,}", theme.HEADING.sized(17), width=120),
        Label(_bonus(content, legacy.kind, [legacy]), theme.STRONG, color=theme.GHOST, grow=1),
        Bar(
            legacy.rank,
            ranks,
            color=theme.BLUE,
            text=f"Rank {legacy.rank} of {ranks}",
            width=190,
            key=("rank", *key),
        ),
        Row(enhance if legacy.rank < ranks else Picture("icon/crown", 30), width=210, justify=Align.END),
        gap=12,
        height=40,
    )
    return Panel(line, skin="ui/row", tint=theme.RAISED, padding=(12, 3))
