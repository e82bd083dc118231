"""The Archive's case of medals, one for each achievement, and the plaque of the one that is chosen."""

from collections.abc import Callable
from functools import partial

from halls_client.ui import (
    CENTER,
    Align,
    Bar,
    Clickable,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Stack,
    Stage,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.delve.account import achievements
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.account import Achievement
from halls_shared.delve.schema.pack import Content

COLUMNS = 10
UNEARNED = theme.rgb("#54445c")


def medals_page(
    stage: Stage, content: Content, progress: Progress, chosen: str, choose: Callable[[str], None]
) -> Widget:
    rows = content.account.achievements
    shown = next((row for row in rows if row.id == chosen), rows[0])
    medals = [_medal(stage, content, progress, row, row is shown, choose) for row in rows]
    pinned = ScrollList([grid(medals, COLUMNS, gap=4)], width=850, height=368).at(22, 22)
    plaque = Row(
        Picture(shown.art, 68),
        Column(Label(shown.name, theme.HEADING), Label(achievements.text(shown)), gap=0, grow=1),
        _standing(stage, content, progress, shown),
        gap=14,
    )
    return Column(
        Stack(Picture("delve/room/cabinet"), pinned),
        Panel(plaque, skin="ui/inset", padding=(16, 6), justify=Align.CENTER, grow=1),
    )


def _medal(
    stage: Stage,
    content: Content,
    progress: Progress,
    row: Achievement,
    is_shown: bool,
    choose: Callable[[str], None],
) -> Widget:
    is_earned, reached = row.id in progress.achievements, achievements.reached(content, progress, row)
    bar = Bar(reached, row.goal, color=theme.BRASS, width=56, height=10, key=("way", row.id))
    face = Stack(
        Picture("fx/glow", 110, tint=theme.GOLD, opacity=0.7).at(40, 38, CENTER) if is_shown else None,
        Column(
            Picture(row.art, 72, tint=theme.WHITE if is_earned else UNEARNED),
            bar if reached and not is_earned else Spacer(10),
            gap=2,
            align=Align.CENTER,
        ),
    )
    return Clickable(
        face,
        partial(choose, row.id),
        height=86,
        tooltip=lambda: tip(row.name, achievements.text(row), _standing(stage, content, progress, row)),
        key=("medal", row.id),
    )


def _standing(stage: Stage, content: Content, progress: Progress, row: Achievement) -> Widget:
    if row.id in progress.achievements:
        return Row(Picture("icon/check", 22), Label("Earned", theme.STRONG, color=theme.SUCCESS), gap=5)
    reached = achievements.reached(content, progress, row)
    if reached == row.goal:
        return Label("Yours when a run next comes home", theme.STRONG, color=theme.GOLD)
    text = f"{stage.number(reached)} of {stage.number(row.goal)}"
    return Bar(reached, row.goal, color=theme.BRASS, text=text, width=220, height=24, key=("goal", row.id))
