"""The Sanctum's page of enemies, with their numbers, weaknesses and loot."""

from halls_client.arena.tiers import tiered
from halls_client.ui import (
    CENTER,
    Align,
    Card,
    Column,
    Divider,
    Fit,
    Label,
    Picture,
    Row,
    Widget,
    grid,
    theme,
)
from halls_shared.amounts import PERMILLE
from halls_shared.arena.rules.foes import health_of
from halls_shared.arena.schema.entries import Enemy
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.units import ELEMENTS
from halls_shared.arena.views.figures import points
from halls_shared.wording import factor, percent, seconds

PICTURE_HEIGHT = 156


def bestiary_page(content: Content, tier: int) -> Widget:
    waves = content.balance.waves
    comings = (
        (waves.light, 1, "Every wave"),
        (waves.heavy, 1, "Every wave"),
        (waves.golem, waves.golem_every, f"Every {waves.golem_every} waves"),
        (waves.champion, waves.champion_from, f"From wave {waves.champion_from}"),
    )
    cards = [_card(content, content.enemy[kind], tier, wave, when) for kind, wave, when in comings]
    growth = percent(waves.health_growth - PERMILLE)
    note = (
        f"After wave {waves.gentle_waves}, health grows {growth} a wave. Each strikes once, at your circle."
    )
    return Column(grid(cards, len(cards)), Label(note, theme.SMALL, color=theme.IRON, anchor=CENTER), gap=10)


def _card(content: Content, enemy: Enemy, tier: int, first_wave: int, when: str) -> Widget:
    height = min(PICTURE_HEIGHT, 56 + 2.6 * enemy.radius)
    picture = Picture(tiered(enemy.art, tier), height=height)
    return Card(
        Column(picture, align=Align.CENTER, justify=Align.END, height=PICTURE_HEIGHT),
        Label(enemy.name, theme.HEADING, anchor=CENTER),
        Label(when, theme.CAPTION, anchor=CENTER),
        Divider(),
        _figure("icon/heart", "Health", points(health_of(content, enemy, first_wave))),
        _figure("icon/attack", "Damage", f"{enemy.damage:,}"),
        _figure("icon/speed", "Speed", f"{enemy.speed:,}"),
        Divider(),
        _weaknesses(content, enemy),
        Divider(),
        _loot(enemy),
        Label(" ".join(_habits(content, enemy)), theme.SMALL.sized(13), color=theme.IRON, fit=Fit.WRAP),
        gap=6,
        padding=(12, 10),
        height=474,
    )


def _figure(icon: str, name: str, figure: str) -> Widget:
    return Row(
        Picture(icon, 18), Label(name, theme.SMALL, grow=1), Label(figure, theme.STRONG.sized(15)), gap=6
    )


def _weaknesses(content: Content, enemy: Enemy) -> Widget:
    cells: list[Widget] = []
    for element in ELEMENTS:
        takes = enemy.takes.get(element, PERMILLE)
        color = theme.SUCCESS if takes > PERMILLE else theme.DANGER if takes < PERMILLE else theme.TEXT
        cells.append(
            Column(
                Picture(f"arena/element/{element}", 24),
                Label(factor(takes), theme.STRONG.sized(14), color=color),
                gap=0,
                align=Align.CENTER,
                tooltip=f"A {enemy.name} takes {percent(takes)} of {content.rune[element].name} damage.",
            )
        )
    return grid(cells, len(cells), gap=0)


def _loot(enemy: Enemy) -> Widget:
    loot = enemy.loot
    drops = (
        ("mana", loot.mana, f"{loot.mana:,}", f"It drops at least {loot.mana:,} mana."),
        (
            "iron",
            loot.iron,
            f"{loot.iron:,}",
            f"It drops at least {loot.iron:,} iron, and more in each later wave.",
        ),
        ("essence", loot.essence_chance, percent(loot.essence_chance), "The chance that it drops essence."),
    )
    cells = (
        Row(Picture(f"arena/drop/{kind}", 20), Label(figure, theme.STRONG.sized(14)), gap=1, tooltip=meaning)
        for kind, amount, figure, meaning in drops
        if amount
    )
    return Row(*cells, justify=Align.CENTER)


def _habits(content: Content, enemy: Enemy) -> list[str]:
    takes = {content.rune[element].name: enemy.takes.get(element, PERMILLE) for element in ELEMENTS}
    weak = ", ".join(name for name, share in takes.items() if share > PERMILLE)
    resisted = ", ".join(name for name, share in takes.items() if share < PERMILLE)
    acts = " or ".join(ability.name for ability in enemy.abilities)
    habits = (
        weak and f"Weak to {weak}.",
        resisted and f"Resists {resisted}.",
        enemy.wave_weakness and f"Takes {factor(enemy.wave_weakness)} from its wave's element.",
        acts and f"Casts {acts} every {seconds(content.balance.waves.act_every_ms)}.",
        enemy.sway and not acts and "Weaves from side to side, so lock on to it.",
    )
    return [habit for habit in habits if isinstance(habit, str) and habit]
