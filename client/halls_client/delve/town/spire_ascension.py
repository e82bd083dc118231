"""What the Spire tells of ascending: what it would pay, take and leave, and what it has given so far."""

from halls_client.ui import (
    CENTER,
    Align,
    Bar,
    Column,
    Divider,
    Fit,
    Label,
    Panel,
    Picture,
    Row,
    Spacer,
    Stage,
    Widget,
    grid,
    theme,
    tip,
)
from halls_client.ui.theme import Color
from halls_shared.amounts import PERMILLE, compound
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.pack import Content
from halls_shared.wording import percent

LOST = (
    ("icon/gold", "Gold"),
    ("icon/upgrade", "Upgrades"),
    ("delve/emblem/materials", "Materials"),
    ("delve/emblem/stash", "Stash, supplies"),
    ("delve/emblem/blueprint", "Blueprints"),
    ("delve/perk/tavern", "The town"),
    ("icon/flag", "Floor unlocks"),
    ("icon/scales", "Listed goods"),
)
KEPT = (
    ("delve/emblem/points", "Points, perks"),
    ("delve/emblem/soul", "Souls, Legacies"),
    ("delve/emblem/token", "Tokens, keepsakes"),
    ("delve/emblem/key", "Keys"),
    ("delve/emblem/lore", "Lore"),
    ("icon/trophy", "Achievements"),
)


def ascension(stage: Stage, content: Content, progress: Progress) -> Widget:
    return Panel(
        Label("Ascension", theme.TITLE, anchor=CENTER),
        *_offer(stage, content, progress),
        Spacer(),
        *_list("You give up", LOST, theme.DANGER),
        Spacer(2),
        *_list("You keep", KEPT, theme.SUCCESS),
        skin="ui/inset",
        accent=theme.ARCANE if progress.points_due else None,
        gap=6,
        padding=(14, 14),
        grow=1,
    )


def blessings(content: Content, progress: Progress) -> Widget:
    """What the prestiges so far add, beside what one more would."""
    now, then = (_gains(content, count) for count in (progress.prestige, progress.prestige + 1))
    lines = [
        Row(
            Label(name, theme.SMALL, color=theme.IRON, grow=1),
            Label(percent(now[name], signed=True), theme.STRONG.sized(14)),
            Label(f"→ {percent(then[name], signed=True)}", theme.STRONG.sized(14), color=theme.PRESTIGE),
            gap=5,
        )
        for name in now
    ]
    heading = Label(f"Prestige {progress.prestige:,}", theme.HEADING, anchor=CENTER)
    note = tip("Prestige", "What your ascensions add to every run, and what one more would make it.")
    return Panel(heading, Divider(), *lines, padding=(18, 16), gap=7, tooltip=note)


def _gains(content: Content, count: int) -> dict[str, int]:
    figures = content.balance.prestige
    return {
        "Health, Attack": compound(PERMILLE, figures.hero_growth, count) - PERMILLE,
        "Gold": figures.gold * count,
        "Enemies": figures.enemies * count,
    }


def _offer(stage: Stage, content: Content, progress: Progress) -> list[Widget]:
    figures, due = content.balance.prestige, progress.points_due
    rule = f"From floor {figures.floor} on, a descent is worth floor × floor ÷ {figures.points_divisor:,}."
    note = tip("Prestige Points", rule, "Ascension Challenges multiply that. Your best descent counts.")
    if due:
        amount = Label(f"+{stage.number(due)}", theme.NUMBER.sized(40), color=theme.SKY)
        head: Widget = Row(Picture("delve/emblem/points", 56), amount, justify=Align.CENTER, tooltip=note)
        words = "Choose Ascend at any campfire in the Halls. Go deeper first, and it pays more."
    else:
        reached = f"Floor {progress.record:,} of {figures.floor}"
        bar = Bar(progress.record, figures.floor, color=theme.ARCANE, text=reached, height=26)
        head = Column(bar, padding=(0, 15), tooltip=note)
        words = f"Reach floor {figures.floor}, and you can ascend at a campfire for Prestige Points."
    opens = any(perk.tier == progress.prestige + 1 for perk in content.perks)
    words += f" It opens tier {progress.prestige + 1}." * opens
    return [head, Label(words, theme.BODY.sized(15), anchor=CENTER, fit=Fit.WRAP)]


def _list(title: str, things: tuple[tuple[str, str], ...], color: Color) -> list[Widget]:
    cells: list[Widget] = [
        Row(Picture(art, 24), Label(name, theme.SMALL.sized(13), grow=1), gap=5) for art, name in things
    ]
    return [Label(title, theme.STRONG, color=color), Divider(), grid(cells, 2, gap=6)]
