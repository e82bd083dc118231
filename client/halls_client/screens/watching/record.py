"""A player's record: how long they have been here, and their runs, rating and streaks in each game."""

from halls_client.hall import Hall
from halls_client.screens.base import AppScreen
from halls_client.screens.figures import record_words
from halls_client.screens.parts import Name, time_ago
from halls_client.ui import Column, Label, Panel, Picture, Row, Widget, theme
from halls_protocol.records import PlayerRecord, labelled
from halls_shared.wording import counted


def record_rows(screen: AppScreen, record: PlayerRecord) -> list[Widget]:
    joined = f"Joined {time_ago(screen.session.server_now_ms, record.joined_ms).lower()}"
    name = Name(labelled(record.name, record.is_bot), theme.TITLE.sized(24))
    heading = Column(name, Label(joined, theme.CAPTION.sized(14)), gap=0)
    return [heading, *(_game(hall, record) for hall in screen.app.open_halls)]


def _game(hall: Hall, record: PlayerRecord) -> Widget:
    game, rung = hall.game, record.rungs.get(hall.game.name)
    runs = Label(counted(record.runs.get(game.name, 0), "run"), theme.STRONG.sized(15), color=theme.GOLD)
    facts = [_fact("icon/crown", "No ranked matches yet")]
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
    title = Row(Picture(hall.icon, 26), Label(game.title, theme.HEADING.sized(16), grow=1), runs, gap=6)
    return Panel(title, *facts, skin="ui/inset", gap=4)


def _fact(icon: str, text: str) -> Widget:
    return Row(Picture(icon, 18), Label(text, theme.SMALL), gap=10, padding=(4, 0))
