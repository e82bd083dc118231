"""The guilds, by the points that their members have earned this season."""

from halls_client.screens.base import AppScreen
from halls_client.screens.community.guild.heraldry import banner
from halls_client.screens.community.rows import note, strip, vacancy
from halls_client.screens.paging import Pages
from halls_client.screens.parts import Name
from halls_client.screens.standings import PODIUM
from halls_client.ui import CENTER, RIGHT, Align, Column, Label, Picture, Row, Widget, theme
from halls_protocol.community import GuildRow
from halls_protocol.messages import GetGuildStandings, GuildStandings
from halls_shared.community.guilds import BONUS_PER_LEVEL
from halls_shared.wording import counted, percent

SCORING = "A guild has the season points that its members earn while they belong to it."


def guild_words(guild: GuildRow, color: theme.Color = theme.PARCHMENT) -> list[Widget]:
    bonus = percent(guild.level * BONUS_PER_LEVEL, signed=True)
    facts = f"{counted(guild.members, 'member')}  ·  {bonus} idle income"
    name = Name(guild.name, theme.STRONG.sized(17), color=color)
    return [banner(guild.name, 50), Column(name, Label(facts, theme.SMALL, color=theme.IRON), gap=2, grow=1)]


class GuildTable:
    def __init__(self, screen: AppScreen) -> None:
        self._screen = screen
        self.pages: Pages[GuildStandings] = Pages(
            screen, lambda offset: screen.session.ask(GetGuildStandings(offset))
        )

    def build(self) -> list[Widget | None]:
        pages = self.pages
        rows, own = (list(pages.value.rows), pages.value.own) if pages.value else ([], None)
        if own is not None and own not in rows:
            rows = sorted([*rows, own], key=lambda row: (not row.rank, row.rank))
        if pages.value and not rows:
            return [vacancy("icon/trophy", "No guild has scored yet", SCORING)]
        table = pages.scroll_list(
            [self._row(row, is_own=row == own) for row in rows], gap=4, grow=1, key=("guilds", pages.offset)
        )
        return [table, pages.pager("Higher", "Lower"), note(SCORING)]

    def _row(self, guild: GuildRow, *, is_own: bool) -> Widget:
        color = theme.GOLD if is_own else theme.PARCHMENT
        if 0 < guild.rank <= PODIUM:
            place: Widget = Picture(f"icon/medal-{guild.rank}", 34)
        else:
            place = Label(f"{guild.rank:,}" if guild.rank else "-", theme.STRONG.sized(18), anchor=CENTER)
        return strip(
            Row(place, width=44, justify=Align.CENTER),
            *guild_words(guild, color),
            Label(self._screen.stage.number(guild.points), theme.NUMBER.sized(20), color=color, anchor=RIGHT),
            Picture("icon/season", 24),
            accent=theme.BRASS if is_own else None,
            key=("guild", guild.name),
        )
