"""The pages of the camp: upgrades and records."""

from collections.abc import Callable
from functools import partial

from halls_client.delve.goals import bosses
from halls_client.screens.home_cards import record_tile, upgrade_card
from halls_client.ui import (
    CENTER,
    Align,
    Card,
    Column,
    Fit,
    Label,
    Picture,
    Row,
    Stage,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.delve.account.document import Records
from halls_shared.delve.schema.entries import Enemy
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.upgrades import UpgradeView

CARD_HEIGHT = 113


def upgrades_page(
    stage: Stage, views: list[UpgradeView], busy: str | None, buy: Callable[[UpgradeView], None]
) -> Widget:
    columns = [
        Column(
            Label(category, theme.HEADING.sized(17), anchor=CENTER),
            *(_upgrade_card(stage, view, busy, buy) for view in views if view.category == category),
            gap=6,
        )
        for category in dict.fromkeys(view.category for view in views)
    ]
    return grid(columns, len(columns), gap=10)


def _upgrade_card(
    stage: Stage, view: UpgradeView, busy: str | None, buy: Callable[[UpgradeView], None]
) -> Widget:
    return upgrade_card(
        stage,
        view,
        "icon/gold",
        *_effects(view),
        on_click=partial(buy, view),
        busy=busy,
        height=CARD_HEIGHT,
        tooltip=partial(tip, view.name, f"Now: {view.now}", view.next and f"Next: {view.next}"),
    )


def _effects(view: UpgradeView) -> list[Widget]:
    """A figure is shown changing. An effect in words has room only for the next."""
    name, _, now = view.now.partition(": ")
    if not now:
        words = f"Next: {view.next}" if view.next else view.now
        return [Label(words, theme.SMALL, color=theme.SUCCESS if view.next else None, fit=Fit.WRAP)]
    then = view.next.partition(": ")[2]
    change = Row(
        Label(now, theme.STRONG),
        Label(f"→ {then}", theme.STRONG, color=theme.SUCCESS) if then else None,
        gap=5,
    )
    return [Label(name, theme.SMALL, color=theme.IRON), change]


def records_page(stage: Stage, content: Content, records: Records) -> Widget:
    figures = (
        ("icon/crown", "Deepest floor", records.deepest_floor),
        ("delve/floor/combat", "Descents", records.runs),
        ("icon/skull", "Deaths", records.deaths),
        ("icon/attack", "Enemies slain", records.kills),
        ("icon/gold", "Gold brought home", records.gold_banked),
        ("icon/trophy", "Trophies", len(records.bosses)),
    )
    plates = [record_tile(icon, name, stage.number(amount)) for icon, name, amount in figures]
    trophies = [_trophy(floor, boss, boss.id in records.bosses) for floor, boss in bosses(content)]
    return Column(grid(plates, 3), Label("Trophies", theme.HEADING, anchor=CENTER), grid(trophies, 5), gap=14)


def _trophy(floor: int, boss: Enemy, is_slain: bool) -> Widget:
    return Card(
        Picture(boss.art, width=124, height=196, tint=theme.WHITE if is_slain else theme.INK),
        Label(boss.name, theme.STRONG.sized(15), color=theme.PARCHMENT if is_slain else None),
        Row(
            Picture("icon/check" if is_slain else "icon/lock", 16),
            Label("Slain" if is_slain else f"Floor {floor}", theme.CAPTION.sized(14)),
            gap=4,
        ),
        accent=theme.BRASS if is_slain else None,
        align=Align.CENTER,
        padding=(8, 14),
    )
