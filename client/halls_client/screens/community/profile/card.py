"""Who a player is: their portrait on a banner, their name, title and guild, and how long they have played."""

from halls_client.cosmetics.pictures import portrait
from halls_client.cosmetics.titles import title_of
from halls_client.screens.base import AppScreen
from halls_client.screens.parts import Name, time_ago
from halls_client.ui import CENTER, Align, Column, Label, Picture, Row, Stack, Widget, theme
from halls_protocol.records import PlayerRecord, labelled
from halls_shared.wording import counted

BANNER_WIDTH, BANNER_HEIGHT = 272, 160


def player_card(screen: AppScreen, record: PlayerRecord) -> Widget:
    banner = Stack(
        Picture("community/banner", width=BANNER_WIDTH, height=BANNER_HEIGHT),
        portrait(record.look, 104).at(BANNER_WIDTH / 2, 76, CENTER),
        width=BANNER_WIDTH,
        height=BANNER_HEIGHT,
    )
    title = title_of(record.look.title)
    return Column(
        Row(banner, justify=Align.CENTER),
        Name(labelled(record.name, record.is_bot), theme.TITLE.sized(24), anchor=CENTER, height=36),
        Label(title, theme.STRONG, color=theme.PRESTIGE, anchor=CENTER) if title else None,
        Column(
            _fact("icon/guild", record.guild or "In no guild"),
            _fact("icon/season", f"{counted(record.season_points, 'point')} this season"),
            _fact("icon/log", f"{counted(sum(record.runs.values()), 'run')} finished"),
            _fact(
                "icon/hourglass", f"Joined {time_ago(screen.session.server_now_ms, record.joined_ms).lower()}"
            ),
            gap=3,
            padding=(0, 6),
        ),
        gap=0,
    )


def _fact(icon: str, text: str) -> Widget:
    return Row(Picture(icon, 24), Name(text, theme.BODY.sized(15), grow=1), gap=10)
