"""The Archive's ledger: the account's totals, and how deep it has been in every way that it can go down."""

from halls_client.screens.home_cards import record_tile
from halls_client.ui import (
    Align,
    Bar,
    Column,
    Divider,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Stage,
    Widget,
    grid,
    theme,
)
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.pack import Content


def records_page(stage: Stage, content: Content, progress: Progress) -> Widget:
    records = progress.records
    totals = (
        ("icon/crown", "Deepest floor", records.deepest_floor),
        (
            "icon/flag",
            "Since ascending" if progress.prestige else "Portals taken",
            progress.record if progress.prestige else records.portals,
        ),
        ("icon/xp", "Highest level", records.highest_level),
        ("icon/gold", "Gold brought home", records.gold_banked),
        ("delve/floor/combat", "Runs", records.runs),
        ("icon/skull", "Deaths", records.deaths),
        ("icon/attack", "Enemies slain", records.kills),
        ("delve/emblem/points", "Ascensions", progress.prestige),
    )
    classes = [(row.portrait, row.name, records.classes.get(row.id, 0), 0) for row in content.classes]
    trials = [(row.art, row.name, records.trials.get(row.id, 0), 0) for row in content.trials]
    dungeons = [
        (row.art, row.name, records.dungeons.get(row.id, 0), row.last_floor) for row in content.dungeons
    ]
    depths = {"Deepest by class": classes, "By dungeon": dungeons, "By Ascension Challenge": trials}
    return Column(
        grid([record_tile(icon, name, stage.number(amount)) for icon, name, amount in totals], 4),
        Row(
            *(_depths(title, rows, records.deepest_floor) for title, rows in depths.items()),
            align=Align.STRETCH,
            grow=1,
        ),
    )


def _depths(title: str, rows: list[tuple[str, str, int, int]], deepest: int) -> Widget:
    """A row is a drawing, a name, the floor reached, and the last floor if there is one."""
    lines = []
    for art, name, floor, last in rows:
        text = f"Floor {floor:,}" + f" of {last}" * bool(last) if floor else "Not yet"
        bar = Bar(floor, last or max(deepest, floor), color=theme.BLUE, text=text)
        lines.append(Row(Picture(art, 36), Column(Label(name, theme.CAPTION), bar, gap=0, grow=1)))
    heading = Label(title, theme.HEADING.sized(16))
    return Panel(heading, Divider(), ScrollList(lines, gap=7, grow=1), skin="ui/inset", gap=4, grow=1)
