"""The badges down the left of the stage: dungeon, mutators, challenges, rumours, blessings and curses."""

from functools import partial

from halls_client.delve.theatre.props import Props
from halls_client.ui import (
    Align,
    Column,
    Fit,
    IconTile,
    Kept,
    Label,
    Picture,
    Row,
    Stack,
    Widget,
    theme,
    tip,
)
from halls_shared.delve.views.influences import Influence, Source, boons_held, influences

BADGE = 32
STEP = 34
LEFT_X, TOP_Y = 8, 170
ROWS, COLUMNS = 9, 3
COLORS = {
    Source.DUNGEON: theme.PARCHMENT,
    Source.MUTATOR: theme.WARNING,
    Source.TRIAL: theme.DANGER,
    Source.TOWN: theme.SKY,
    Source.BLESSING: theme.GOLD,
    Source.GIFT: theme.SUCCESS,
    Source.CURSE: theme.PRESTIGE,
}


def influence_badges(props: Props, kept: Kept) -> Widget:
    return kept.part("influences", boons_held(props.sight.run), partial(_badges, props))


def influence_row(influence: Influence) -> Widget:
    name = influence.name + (f" ×{influence.copies}" if influence.copies > 1 else "")
    heading = Row(
        Label(name, theme.STRONG.sized(15), color=COLORS[influence.source], grow=1),
        Label(influence.source.value, theme.CAPTION),
    )
    words = Column(heading, Label(influence.text, theme.SMALL, fit=Fit.WRAP), gap=0, grow=1)
    return Row(Picture(influence.art, 30), words, align=Align.START)


def _badges(props: Props) -> Widget:
    """If they are too many, the last badge stands for the rest."""
    held, room = influences(props.sight.run), ROWS * COLUMNS
    shown = held if len(held) <= room else held[: room - 1]
    badges = [_badge(props, influence, index) for index, influence in enumerate(shown)]
    if rest := [influence.name for influence in held[len(shown) :]]:
        note = tip(f"{len(rest)} more", ", ".join(rest) + ".", "Open Talents to read them all.")
        badges.append(IconTile(None, size=BADGE, cover=f"+{len(rest)}", tooltip=note))
    return Stack(
        *(
            badge.at(LEFT_X + STEP * (at // ROWS), TOP_Y + STEP * (at % ROWS))
            for at, badge in enumerate(badges)
        )
    )


def _badge(props: Props, influence: Influence, index: int) -> Widget:
    def explain() -> Widget:
        now = influences(props.sight.run)
        return Column(influence_row(now[index] if index < len(now) else influence), width=340)

    count = influence.floors or (influence.copies if influence.copies > 1 else 0)
    return IconTile(
        influence.art,
        size=BADGE,
        color=theme.PANEL,
        accent=COLORS[influence.source],
        badge=str(count or ""),
        key=("influence", index),
        tooltip=explain,
    )
