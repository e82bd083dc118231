"""A player's runs, records, rating and streaks, hall by hall."""

from halls_client.hall import Hall
from halls_client.screens.base import AppScreen
from halls_client.screens.figures import record_words
from halls_client.ui import RIGHT, Align, Column, Divider, Label, Panel, Picture, Row, Widget, grid, theme
from halls_protocol.records import PlayerRecord
from halls_shared.wording import counted


def hall_records(screen: AppScreen, record: PlayerRecord) -> list[Widget]:
    return [grid([_hall(screen, hall, record) for hall in screen.app.open_halls], 2)]


def _hall(screen: AppScreen, hall: Hall, record: PlayerRecord) -> Widget:
    game, rung = hall.game, record.rungs.get(hall.game.name)
    runs = Label(counted(record.runs.get(game.name, 0), "run"), theme.STRONG.sized(15), color=theme.GOLD)
    figures: list[Widget] = [
        Row(
            Label(part.label, theme.SMALL.sized(15), color=theme.IRON, grow=1),
            Label(
                part.figure if part.per_second else screen.stage.number(part.value) + part.unit,
                theme.STRONG,
                color=theme.WHITE,
                anchor=RIGHT,
            ),
        )
        for part in record.records.get(game.name, ())
    ]
    facts = [_fact("icon/crown", "No ranked matches this season")]
    if rung is not None:
        facts = [
            _fact("icon/crown", f"Rating {rung.rating:,}, rank {rung.rank:,}"),
            _fact("icon/swords", record_words(rung)),
        ]
    facts += [
        _fact(
            "icon/streak",
            f"{game.mode(streak.mode).title}: {streak.current:,} in a row, best {streak.best:,}",
        )
        for streak in record.streaks
        if streak.game == game.name and streak.best
    ]
    unplayed = Label("No records yet.", color=theme.SECONDARY)
    return Panel(
        Row(Label(game.title, theme.HEADING.sized(18), grow=1), runs),
        Row(
            Picture(hall.door, width=86, height=116), Column(*(figures or [unplayed]), gap=5, grow=1), gap=14
        ),
        Divider(),
        Column(*facts, gap=2, justify=Align.CENTER, grow=1),
        skin="ui/inset",
        accent=hall.color,
        gap=4,
        padding=(16, 10),
        height=max(232, 186 + 21 * len(facts)),
    )


def _fact(icon: str, text: str) -> Widget:
    return Row(Picture(icon, 18), Label(text, theme.SMALL), gap=10)
