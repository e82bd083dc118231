"""The harder terms that a descent may take, and the whole plan in a few chips."""

from functools import partial

from halls_client.delve.town.interior import Interior
from halls_client.screens.parts import chip
from halls_client.ui import (
    Card,
    Column,
    Fit,
    Label,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    grid,
    theme,
    tip,
)
from halls_client.ui.buttons import warning
from halls_shared.contract import Command
from halls_shared.delve.account import plan
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.endgame import Trial
from halls_shared.delve.schema.entries import Twist
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.names import item_name
from halls_shared.wording import counted, factor

TRIALS_NOTE = (
    "Ascension Challenges multiply the Prestige Points of a descent into the Halls, and one another."
)


def plan_chips(content: Content, progress: Progress) -> list[Widget]:
    """One for each part of the plan that is in use."""
    gear = [item_name(content, item) for item in plan.gear(content, progress) if item]
    packed = plan.packed(content, progress)
    supplies = [f"{count:,} × {content.consumable[name].name}" for name, count in packed.items() if count]
    trials = [content.trial[name].name for name in plan.trials(content, progress)]
    mutators = [content.modifier[name].name for name in plan.mutators(content, progress)]
    points = f"Points {factor(plan.multiplier(content, progress))}"
    potion = content.consumable[content.balance.heroes.potion].art
    parts = (
        (gear, "delve/emblem/stash", f"{len(gear)} worn", theme.IRON, "Worn, and lost on death or flight"),
        (supplies, potion, f"{sum(packed.values()):,} packed", theme.IRON, "Supplies"),
        (trials, "delve/emblem/points", points, theme.WARNING, "Ascension Challenges"),
        (mutators, "icon/skull", counted(len(mutators), "modifier"), theme.PRESTIGE, "Custom Modifiers"),
    )
    return [chip(art, words, color, tip(title, *names)) for names, art, words, color, title in parts if names]


def trials_page(screen: Interior) -> Widget:
    content, progress = screen.content, screen.progress
    reason, taken = plan.why_no_trials(content, progress), plan.trials(content, progress)
    total = Row(
        Label(TRIALS_NOTE, color=theme.IRON, fit=Fit.WRAP, grow=1),
        Picture("delve/emblem/points", 34),
        Label(factor(plan.multiplier(content, progress)), theme.NUMBER.sized(28), color=theme.SKY),
    )
    cards = [_trial(screen, row, row.id in taken, reason) for row in content.trials]
    return Column(warning(reason) if reason else None, total, ScrollList(cards, grow=1, key="trials"))


def modifiers_page(screen: Interior) -> Widget:
    content, progress = screen.content, screen.progress
    reason, taken = plan.why_no_mutators(content, progress), plan.mutators(content, progress)
    most = content.account.mutators
    full = f"A descent takes at most {counted(most, 'modifier')}." if len(taken) >= most else ""
    heading = Row(
        Label("Custom Modifiers bring the Abyss's mutators to any descent.", color=theme.IRON, grow=1),
        Label(f"{len(taken)} / {most}", theme.NUMBER, color=theme.PRESTIGE),
    )
    cards = [
        _modifier(screen, row, row.id in taken, "" if row.id in taken else reason or full)
        for row in content.modifiers
    ]
    return Column(
        warning(reason) if reason else None,
        heading,
        ScrollList([grid(cards, 3, gap=6)], grow=1, key="modifiers"),
    )


def _trial(screen: Interior, row: Trial, is_on: bool, reason: str) -> Widget:
    words = Column(
        Label(row.name, theme.STRONG.sized(17), color=theme.GOLD if is_on else theme.WHITE),
        Label(row.text, theme.SMALL, fit=Fit.WRAP),
        gap=1,
        grow=1,
    )
    gain = Label(factor(row.multiplier), theme.NUMBER, color=theme.SKY if is_on else theme.SECONDARY)
    line = Row(_tick(is_on), Picture(row.art, 46), words, gain, gap=12)
    return _switch(screen, "trial", row.id, is_on, reason, line)


def _modifier(screen: Interior, row: Twist, is_on: bool, reason: str) -> Widget:
    name = Label(row.name, theme.STRONG, color=theme.GOLD if is_on else theme.WHITE)
    text = Label(row.description, theme.SMALL.sized(13), fit=Fit.WRAP)
    line = Row(Picture(row.art, 44), Column(Row(name, Spacer(), _tick(is_on)), text, gap=0, grow=1))
    return _switch(screen, "mutator", row.id, is_on, reason, line)


def _tick(is_on: bool) -> Widget:
    return Picture("icon/check", 22) if is_on else Picture("ui/ring", 22, tint=theme.SLATE)


def _switch(screen: Interior, verb: str, name: str, is_on: bool, reason: str, face: Widget) -> Widget:
    flip = partial(screen.send, Command(verb, name, (int(not is_on),)), sound="lock")
    accent = theme.GOLD if is_on else None
    return Card(face, on_click=flip, accent=accent, sound=None, disabled=reason or None, key=(verb, name))
