"""The Library's first page: whom a run meets, and the ascension level at which it meets them."""

from collections.abc import Callable
from functools import partial

from halls_client.screens.parts import heading
from halls_client.ui import (
    CENTER,
    Align,
    Card,
    Column,
    Fit,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Widget,
    grid,
    theme,
    tip,
)
from halls_client.ui.buttons import DIMMED
from halls_shared.contract import Command
from halls_shared.lexicon.progress import LexiconProgress, Progress
from halls_shared.lexicon.schema import Content, Enemy, Twist
from halls_shared.wording import counted, percent

TERMS_HEIGHT, MOST_TERMS = 168, 4


def levels_page(
    content: Content, progress: Progress, command: Callable[[Command], None], busy: str | None
) -> Widget:
    rules, by_id = LexiconProgress(content), {row.id: row for row in content.modifiers}
    twists, chosen = [by_id[name] for name in content.balance.ascension.twists], rules.level(progress)

    def card(level: int, twist: Twist | None) -> Widget:
        is_open = level <= rules.highest(progress)
        art = twist.art if twist else "lexicon/icon/quill"
        return Card(
            Picture(art, 50, tint=theme.WHITE if is_open else DIMMED),
            Row(
                None if is_open else Picture("icon/lock", 16),
                Label(f"Level {level}", theme.STRONG.sized(15)),
                gap=3,
            ),
            on_click=partial(command, Command("ascension", "", (level,))),
            selected=level == chosen,
            disabled=busy if is_open else f"Win a run at level {level - 1} to open it.",
            tooltip=tip(f"Adds {twist.name}", twist.description, _stakes(content, level)) if twist else None,
            align=Align.CENTER,
            gap=2,
            padding=(4, 9),
            key=("level", level),
        )

    cards = [card(level, twist) for level, twist in enumerate([None, *twists])]
    terms = [_twist(twist) for twist in twists[:chosen]]
    plain = Label(
        "No twists. Each win at your highest level opens the next, which adds one.",
        color=theme.IRON,
        anchor=CENTER,
    )
    summary = Label(
        _stakes(content, chosen) if chosen else "The game as it was written.",
        theme.STRONG,
        color=theme.GOLD,
        anchor=CENTER,
    )
    page = [
        heading("icon/swords", f"{counted(len(content.chapters), 'duel')}, and your words are your weapons"),
        grid([_enemy(enemy) for enemy in content.enemies], 6, gap=4),
        heading("lexicon/icon/ascension", "Ascension"),
        grid(
            cards,
            7,
            gap=8,
        ),
        Panel(
            summary,
            grid(terms, 2, gap=5, grow=1) if terms else plain,
            skin="ui/inset",
            gap=5,
            padding=(14, 9),
            justify=Align.CENTER,
            height=TERMS_HEIGHT if len(terms) <= MOST_TERMS else None,
        ),
    ]
    return ScrollList([Column(*page, gap=11, padding=(3, 0))], grow=1)


def _stakes(content: Content, level: int) -> str:
    health, ink = content.balance.ascension.health, content.balance.ink.ascension
    return (
        f"Enemies have {percent(level * health)} more health, and runs pay {percent(level * ink)} more ink."
    )


def _enemy(enemy: Enemy) -> Widget:
    name = Label(enemy.name, theme.CAPTION, color=theme.PARCHMENT, anchor=CENTER, fit=Fit.WRAP)
    return Column(
        Picture(enemy.portrait, 106), name, gap=2, align=Align.CENTER, tooltip=tip(enemy.name, enemy.hint)
    )


def _twist(twist: Twist) -> Widget:
    name = Label(twist.name, theme.STRONG.sized(14), color=theme.PRESTIGE)
    return Row(
        Picture(twist.art, 32),
        Column(name, Label(twist.description, theme.SMALL, fit=Fit.WRAP), gap=0, grow=1),
    )
