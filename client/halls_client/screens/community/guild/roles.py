"""How roles are shown, and the table of what each may do."""

from halls_client.screens.community.rows import note, strip
from halls_client.ui import CENTER, Align, Column, Label, Picture, Row, Spacer, Widget, theme
from halls_shared.community.guilds import Power, Role, why_not

ICONS = {Role.LEADER: "icon/crown", Role.OFFICER: "icon/defense", Role.MEMBER: "icon/person"}
COLUMN_WIDTH = 110
SUCCESSION = (
    "Nobody can remove one of their own role or above. If the leader leaves, "
    "the officer of longest standing leads, or else the member. The last to leave ends the guild."
)


def role_table(own: Role) -> list[Widget | None]:
    deeds = {"Chat, donate and enter challenges": list(Role)} | {
        power.value[1].capitalize(): [role for role in Role if not why_not(role, power)] for power in Power
    }
    heads = Row(Spacer(), *(_head(role, role is own) for role in Role), padding=(10, 0))
    rows = (
        strip(Label(deed, theme.STRONG, grow=1), *(_cell(role in able) for role in Role), height=44)
        for deed, able in deeds.items()
    )
    return [Column(heads, *rows, gap=5, grow=1), note(SUCCESSION)]


def _head(role: Role, is_own: bool) -> Widget:
    words = f"{role.capitalize()} (you)" if is_own else role.capitalize()
    name = Label(words, theme.STRONG, color=theme.GOLD if is_own else theme.IRON, anchor=CENTER)
    return Column(Picture(ICONS[role], height=40), name, gap=2, padding=(0, 6), width=COLUMN_WIDTH)


def _cell(is_able: bool) -> Widget:
    mark = Picture("icon/check", 24) if is_able else Picture("icon/lock", 18, opacity=0.4)
    return Row(mark, width=COLUMN_WIDTH, justify=Align.CENTER)
