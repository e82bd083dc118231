"""Tooltips for fighters, their stats and their statuses."""

from halls_client.settings import Notation
from halls_client.ui import Align, Column, Fit, Label, Picture, Row, Widget, format_number, theme, tip
from halls_client.ui.widget import Live
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.views.fighters import EnemyView, Note, hero_view
from halls_shared.delve.views.stat_notes import stat_note
from halls_shared.delve.views.stats import StatLine

STAT_ICONS = {
    Stat.HEALTH: "icon/heart",
    Stat.ATTACK: "icon/attack",
    Stat.DEFENSE: "icon/defense",
    Stat.SPEED: "icon/speed",
    Stat.CRIT: "icon/crit",
    Stat.LUCK: "icon/luck",
}
TIP_WIDTH = 330
CHIP_LETTERS = 6


def note_row(note: Note, size: float = 14) -> Widget:
    words = Column(
        Label(note.name, theme.STRONG.sized(15), color=theme.PRESTIGE if note.harmful else theme.SKY),
        Label(note.text, theme.SMALL.sized(size), fit=Fit.WRAP),
        gap=0,
        grow=1,
    )
    return Row(Picture(note.art, 26) if note.art else None, words, align=Align.START)


def stat_tip(run: Run, line: StatLine) -> Widget:
    return tip(f"{line.name} {line.text}", stat_note(run, line.stat))


def stat_chip(line: StatLine, size: float, tooltip: Live[str | Widget | None]) -> Widget:
    text = line.text if len(line.text) <= CHIP_LETTERS else format_number(line.value, Notation.COMPACT)
    figure = Label(text, theme.STRONG.sized(size))
    return Row(Picture(STAT_ICONS[line.stat], size + 4), figure, gap=3, tooltip=tooltip)


def hero_tip(run: Run) -> Widget | None:
    if (hero := hero_view(run)) is None:
        return None
    health = f"Health {hero.health:,} of {hero.max_health:,}"
    return _wide(tip(hero.name, health, *map(note_row, (hero.mechanic, *hero.statuses))))


def enemy_tip(enemy: EnemyView) -> Widget:
    stats = " · ".join(f"{line.name} {line.text}" for line in enemy.stats)
    notes = [*enemy.traits, *filter(None, [enemy.elite]), *enemy.statuses]
    return _wide(tip(enemy.name, stats, *map(note_row, notes)))


def intent_tip(enemy: EnemyView) -> Widget:
    order = "It is faster than you, and acts first." if enemy.acts_first else "You act first."
    then = note_row(Note(f"Then: {enemy.then.name}", enemy.then.art, enemy.then.text)) if enemy.then else None
    return _wide(tip(enemy.intent.name, enemy.intent.text, Label(order, theme.CAPTION), then))


def _wide(content: Widget) -> Widget:
    content.width = TIP_WIDTH
    return content
