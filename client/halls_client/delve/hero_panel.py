"""The hero's corner of the bottom bar: portrait, worn items and stats. Also blessings and curses."""

from collections import Counter
from functools import partial

from halls_client.delve.item_cards import slot_tile
from halls_client.delve.theatre.plates import draw_badge
from halls_client.delve.theatre.props import Props
from halls_client.delve.tips import hero_tip, note_row, stat_chip, stat_tip
from halls_client.ui import (
    CENTER,
    Bar,
    Column,
    Drawing,
    Label,
    Painter,
    Picture,
    Recording,
    Rect,
    Row,
    Stack,
    Stage,
    Widget,
    grid,
    theme,
    tip,
)
from halls_client.ui.buttons import Handler
from halls_shared.delve.rules.run import Run
from halls_shared.delve.views.fighters import MAIN_STATS, HeroView, Note
from halls_shared.delve.views.items import worn_views
from halls_shared.delve.views.stats import StatLine

BOONS_A_COLUMN = 9


def portrait(props: Props, hero: HeroView) -> Widget:
    experience = f"{hero.xp:,} of {hero.xp_needed:,} XP to level {hero.level + 1:,}."
    bar = Bar(hero.xp, hero.xp_needed, color=theme.ARCANE, height=12, key="xp", tooltip=experience)
    return Column(
        Picture(hero.portrait, height=64, tooltip=lambda: hero_tip(props.sight.hero or hero)),
        Label(f"Level {hero.level:,}", theme.STRONG.sized(14), color=theme.PARCHMENT, anchor=CENTER),
        None if props.sight.run.is_duel else bar,
        gap=2,
        width=72,
    )


def worn_slots(run: Run, open_pack: Handler) -> Widget:
    tiles = [slot_tile(slot, item, 46, open_pack) for slot, item in enumerate(worn_views(run))]
    return grid(tiles, 4, gap=4)


def chip_stats(hero: HeroView) -> tuple[StatLine, ...]:
    """Health is left out, since the hero's plate shows it."""
    return hero.stats[1 : len(MAIN_STATS)]


def stat_chips(props: Props, hero: HeroView) -> list[Widget]:
    def explain(line: StatLine) -> Widget:
        return stat_tip(props.sight.run, line)

    return [stat_chip(line, 14, partial(explain, line)) for line in chip_stats(hero)]


def stat_column(props: Props, hero: HeroView) -> Widget:
    return Column(*stat_chips(props, hero), gap=1, width=70)


def boon_column(stage: Stage, hero: HeroView) -> Widget:
    """One that is held several times shows once, with how many."""
    badges = [_boon(stage, boon, copies) for boon, copies in Counter(hero.boons).items()]
    columns = [badges[start : start + BOONS_A_COLUMN] for start in range(0, len(badges), BOONS_A_COLUMN)]
    return Stack(*(Column(*column, gap=6).at(12 + 36 * at, 200) for at, column in enumerate(columns)))


def _boon(stage: Stage, boon: Note, copies: int) -> Widget:
    shown = Note(boon.name, boon.art, boon.text, boon.count or (copies if copies > 1 else 0))
    recording = Recording()

    def paint(painter: Painter, rect: Rect) -> None:
        painter.panel("ui/inset", rect.inset(-1, -1))
        draw_badge(painter, stage, shown, rect.inset(2, 2))

    def explain() -> Widget:
        return Column(note_row(boon), Label(f"Held {copies} times.", theme.CAPTION) if copies > 1 else None)

    return Drawing(
        lambda painter, rect: painter.recall(recording, paint, rect), width=32, height=32, tooltip=explain
    )


def meter_reading(hero: HeroView) -> object:
    """All that `class_meter` shows."""
    name = hero.mechanic.name
    stacks = [note.count for note in hero.statuses if note.name == name]
    return hero.mechanic, hero.mana, hero.max_mana, stacks, [line for line in hero.stats if line.name == name]


def class_meter(props: Props, hero: HeroView) -> Widget:
    """Mana, or the stacks of the status that the class is known for, or else its special stat."""
    name, explain = hero.mechanic.name, partial(tip, hero.mechanic.name, hero.mechanic.text)
    status = next((status for status in props.content.statuses if status.name == name), None)
    if hero.max_mana:
        icon, value, most, color = "icon/mana", hero.mana, hero.max_mana, theme.BLUE
    elif status:
        value = next((note.count for note in hero.statuses if note.name == name), 0)
        icon, most, color = status.art, status.max_stacks, theme.BRASS
    else:
        words = " ".join([name, *(line.text for line in hero.stats if line.name == name)])
        return Row(Picture("icon/defense", 22), Label(words, theme.STRONG, color=theme.SKY), tooltip=explain)
    bar = Bar(value, most, color=color, text=f"{name} {value} / {most}", grow=1, key="class-meter")
    return Row(Picture(icon, 22), bar, gap=6, tooltip=explain)
