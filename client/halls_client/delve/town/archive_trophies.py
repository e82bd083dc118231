"""The Archive's gallery: a statue of each boss that has been slain. A weekly boss's can be put on show."""

from functools import partial

from halls_client.delve.town.interior import Interior
from halls_client.ui import Align, Card, Column, Label, Picture, ScrollList, Widget, grid, theme, tip
from halls_client.ui.theme import Color
from halls_shared.contract import Command
from halls_shared.delve.account import keepsakes
from halls_shared.delve.schema.entries import Enemy

COLUMNS = 5
STATUE_HEIGHT = 116


def statue(art: str, tint: Color, height: float) -> Widget:
    plinth = height / 5
    return Column(
        Picture(art, width=height * 1.1, height=height - plinth + 4, tint=tint),
        Picture("delve/room/plinth", height=plinth),
        gap=-4,
        align=Align.CENTER,
    )


def trophies_page(screen: Interior) -> Widget:
    content, progress = screen.content, screen.progress
    weekly = keepsakes.trophies(content, progress)
    of_halls = [boss for boss in content.bosses if all(boss is not other for other, _ in weekly)]
    cards = [_slain(boss, boss.id in progress.records.bosses) for boss in of_halls]
    cards += [_weekly(screen, boss, is_won) for boss, is_won in weekly]
    return ScrollList([grid(cards, COLUMNS, gap=6)])


def _face(boss: Enemy, is_slain: bool, tint: Color, note: str) -> list[Widget]:
    return [
        statue(boss.art, tint if is_slain else theme.INK, STATUE_HEIGHT),
        Label(boss.name, theme.STRONG.sized(14), color=theme.PARCHMENT if is_slain else theme.SECONDARY),
        Label(note, theme.CAPTION.sized(12)),
    ]


def _slain(boss: Enemy, is_slain: bool) -> Widget:
    return Card(
        *_face(boss, is_slain, theme.WHITE, "Slain" if is_slain else "Waits in the Halls"),
        accent=theme.BRASS if is_slain else None,
        gap=0,
        padding=(6, 5),
        align=Align.CENTER,
    )


def _weekly(screen: Interior, boss: Enemy, is_won: bool) -> Widget:
    is_shown, key = is_won and screen.progress.trophy == boss.id, ("trophy", boss.id)
    use = "Click to take it down." if is_shown else "Click to show it in the Guildhall."
    return Card(
        *_face(boss, is_won, theme.GOLD, "On show in the Guildhall" if is_shown else "Weekly boss"),
        on_click=partial(screen.send, Command("mount", "" if is_shown else boss.id), at=key, sound="equip"),
        accent=theme.ARCANE if is_won else None,
        selected=is_shown,
        gap=0,
        padding=(6, 5),
        align=Align.CENTER,
        sound=None,
        disabled=screen.busy if is_won else "Slay it at the Rift, in its week.",
        tooltip=tip(boss.name, use if is_won else None),
        key=key,
    )
