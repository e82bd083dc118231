"""The hero's corner of the bottom bar: portrait, worn items and stats."""

from functools import partial

from halls_client.delve.item_cards import slot_tile
from halls_client.delve.theatre.props import Props
from halls_client.delve.tips import hero_tip, note_row, stat_chip, stat_tip
from halls_client.ui import (
    CENTER,
    Bar,
    Column,
    Label,
    Picture,
    Row,
    Widget,
    grid,
    theme,
    tip,
)
from halls_client.ui.buttons import Handler
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.views.callings import second_class_view
from halls_shared.delve.views.fighters import MAIN_STATS, HeroView, Note
from halls_shared.delve.views.items import worn_views
from halls_shared.delve.views.stats import StatLine, stat_name

MANA = stat_name(Stat.MANA)


def portrait(props: Props, hero: HeroView) -> Widget:
    experience = f"{hero.xp:,} of {hero.xp_needed:,} XP to level {hero.level + 1:,}."
    bar = Bar(hero.xp, hero.xp_needed, color=theme.ARCANE, height=12, key="xp", tooltip=experience)
    return Column(
        Picture(props.portrait(hero), height=64, tooltip=lambda: hero_tip(props.sight.run)),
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


def meter_reading(hero: HeroView) -> object:
    """All that `class_meter` shows."""
    name = hero.mechanic.name
    stacks = [note.count for note in hero.statuses if note.name == name]
    return hero.mechanic, hero.mana, hero.max_mana, stacks, [line for line in hero.stats if line.name == name]


def _mechanic_tip(props: Props, hero: HeroView) -> Widget:
    """A second class that casts spells brings its mana, and the way to regain it."""
    run = props.sight.run
    borrowed = second_class_view(run, run.hero.second_class).mana if run.hero.second_class else ""
    return tip(
        hero.mechanic.name, hero.mechanic.text, note_row(Note(MANA, "", borrowed)) if borrowed else None
    )


def class_meter(props: Props, hero: HeroView) -> Widget:
    """Mana, or the stacks of the status that the class is known for, or else its special stat."""
    name, explain = hero.mechanic.name, partial(_mechanic_tip, props, hero)
    status = next((status for status in props.content.statuses if status.name == name), None)
    if hero.max_mana:
        name, icon, value, most, color = MANA, "icon/mana", hero.mana, hero.max_mana, theme.BLUE
    elif status:
        value = next((note.count for note in hero.statuses if note.name == name), 0)
        icon, most, color = status.art, status.max_stacks, theme.BRASS
    else:
        words = " ".join([name, *(line.text for line in hero.stats if line.name == name)])
        return Row(Picture("icon/defense", 22), Label(words, theme.STRONG, color=theme.SKY), tooltip=explain)
    bar = Bar(value, most, color=color, text=f"{name} {value} / {most}", grow=1, key="class-meter")
    return Row(Picture(icon, 22), bar, gap=6, tooltip=explain)
