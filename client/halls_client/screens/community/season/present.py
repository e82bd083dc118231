"""The season under way: its track, where the points have come from, and what its ladders will pay."""

from functools import partial

from halls_client.cosmetics.pictures import cosmetic_picture
from halls_client.cosmetics.slots import SLOT_NAMES
from halls_client.hall import Hall
from halls_client.screens.base import AppScreen
from halls_client.screens.community.season.laurels import LAURELS
from halls_client.screens.community.season.track import next_milestone, reward_track
from halls_client.screens.ways import show_ranked
from halls_client.ui import (
    RIGHT,
    Align,
    Bar,
    Button,
    Column,
    Fit,
    Label,
    Panel,
    Picture,
    Row,
    Spacer,
    Widget,
    format_duration,
    theme,
    tip,
)
from halls_protocol.messages import SeasonPage
from halls_shared.community.cosmetics import COSMETICS, owned
from halls_shared.community.seasons import LAUREL, MS_PER_POINT, POINTS_PER_DAY, POINTS_PER_RUN, track
from halls_shared.wording import counted

DAY_MS = 86_400_000
EARNING = (
    f"A run that you play to its end earns a point for each {MS_PER_POINT // 1000} seconds, up to "
    f"{POINTS_PER_RUN}. Each game gives up to {POINTS_PER_DAY} a day. Practice earns none."
)
RESET = "Then the ladders start again. Your progress never does."


def present_season(screen: AppScreen, page: SeasonPage) -> list[Widget]:
    points, milestones = sum(page.points.values()), track(page.season.number)
    held = {cosmetic.id for cosmetic in owned(screen.session.persona.honours)}
    lower = Row(_earnings(screen, page), _laurels(screen), gap=10, align=Align.STRETCH, grow=1)
    return [reward_track(screen.stage, milestones, points, held), lower]


def standing(screen: AppScreen, page: SeasonPage) -> list[Widget]:
    """The time that is left, and the player's points."""
    points = sum(page.points.values())
    ahead = next_milestone(track(page.season.number), points)
    way = (
        f"{ahead.points - points:,} more for {COSMETICS[ahead.cosmetic].name}"
        if ahead
        else "The track is done"
    )

    def left() -> str:
        return f"{format_duration((page.season.closes_ms - screen.session.server_now_ms) / 1000)} left"

    return [
        Picture("icon/hourglass", 26),
        Label(left, theme.STRONG.sized(18), color=theme.WARNING, width=130),
        Picture("icon/season", 40),
        Column(Label(counted(points, "point"), theme.NUMBER), Label(way, theme.CAPTION), gap=-2),
    ]


def _earnings(screen: AppScreen, page: SeasonPage) -> Widget:
    def new_day() -> str:
        return f"A new day in {format_duration((DAY_MS - screen.session.server_now_ms % DAY_MS) / 1000)}"

    return Panel(
        Row(
            Label("Your points", theme.HEADING, grow=1),
            Label(new_day, theme.CAPTION, anchor=RIGHT, width=200),
        ),
        *(_earned(hall, page) for hall in screen.app.open_halls),
        Spacer(),
        Label(EARNING, theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
        skin="ui/inset",
        padding=(16, 12),
        grow=1,
    )


def _earned(hall: Hall, page: SeasonPage) -> Widget:
    game = hall.game
    today, points = page.points_today.get(game.name, 0), page.points.get(game.name, 0)
    words = f"{today} of {POINTS_PER_DAY} today"
    return Row(
        Picture(hall.icon, 30),
        Label(game.title, theme.STRONG, grow=1),
        Bar(today, POINTS_PER_DAY, color=hall.color, text=words, width=190, height=24, key=game.name),
        Label(f"{points:,}", theme.NUMBER.sized(18), anchor=RIGHT, width=56),
    )


def _laurels(screen: AppScreen) -> Widget:
    ladders = Button("Ladders", partial(show_ranked, screen.app), icon="icon/crown", size=14, height=34)
    return Panel(
        Row(Label("When it ends, each ladder pays", theme.HEADING, grow=1), ladders),
        *map(_laurel, LAURELS),
        Spacer(),
        Label(RESET, theme.SMALL, color=theme.IRON),
        skin="ui/inset",
        gap=5,
        padding=(16, 10),
        grow=1,
    )


def _laurel(laurel: str) -> Widget:
    emblem = LAURELS[laurel]
    prizes = [
        Row(
            cosmetic_picture(one.id, 44),
            tooltip=tip(one.name, SLOT_NAMES[one.slot], "Each laurel comes with those below it."),
        )
        for one in COSMETICS.values()
        if one.deed and (one.deed.kind, one.deed.name) == (LAUREL, laurel)
    ]
    words = Column(
        Label(emblem.name, theme.STRONG, color=theme.PARCHMENT),
        Label(emblem.caption, theme.CAPTION),
        gap=0,
        grow=1,
    )
    return Row(Picture(emblem.art, 48), words, *prizes, gap=10)
