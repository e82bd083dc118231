"""A subclass as widgets: who they are, and their tree with the talents taken lit."""

from functools import partial

from halls_client.delve.tips import note_row
from halls_client.ui import (
    CENTER,
    Align,
    Column,
    Fit,
    IconTile,
    Label,
    Panel,
    Picture,
    Row,
    Widget,
    theme,
    tip,
)
from halls_shared.delve.views.callings import CallingView, Tier


def calling_header(view: CallingView, figure: Widget, cap: Widget | None = None) -> Widget:
    words = Column(
        Row(cap, Label(view.name, theme.TITLE, grow=1)),
        Label(view.text, theme.BODY.sized(15), color=theme.PARCHMENT, fit=Fit.WRAP),
        note_row(view.trait),
        gap=6,
        grow=1,
    )
    return Row(figure, words, gap=12)


def talent_tree(view: CallingView, *, is_told: bool = False, open_depth: int | None = None) -> Widget:
    """Unless `is_told`, what each talent does is left to its tooltip."""
    tiers = [_tier(tier, is_told, depth == open_depth) for depth, tier in enumerate(view.tree)]
    return Column(*tiers, gap=5)


def _tier(tier: Tier, is_told: bool, is_open: bool) -> Widget:
    first, second = (_talent(tier, index, is_told, is_open) for index in range(len(tier.talents)))
    color = theme.GOLD if is_open or tier.learned is not None else theme.SECONDARY
    level = Column(
        Label("Level", theme.CAPTION.sized(12), color=color, anchor=CENTER),
        Label(f"{tier.level:,}", theme.NUMBER.sized(17), color=color, anchor=CENTER),
        gap=-3,
        justify=Align.CENTER,
        width=34,
    )
    either = Label("or", theme.CAPTION, anchor=CENTER)
    return Row(level, first, either, second, gap=5, align=Align.STRETCH)


def _talent(tier: Tier, index: int, is_told: bool, is_open: bool) -> Widget:
    talent, is_learned = tier.talents[index], tier.learned == index
    is_passed_over = tier.learned is not None and not is_learned
    color = theme.GOLD if is_learned else theme.SECONDARY if is_passed_over else theme.WHITE
    name = Row(
        Label(talent.name, theme.STRONG.sized(15 if is_told else 14), color=color, grow=1),
        Picture("icon/check", 18) if is_learned else None,
        gap=2,
    )
    text = Label(talent.text, theme.SMALL, color=color if is_passed_over else None, fit=Fit.WRAP)
    icon = IconTile(talent.art, size=44 if is_told else 36, accent=theme.BRASS)
    icon.disabled = "Passed over" if is_passed_over else None
    return Panel(
        Row(icon, Column(name, text if is_told else None, gap=0, grow=1), gap=7),
        skin="ui/inset",
        accent=theme.GOLD if is_learned else theme.SKY if is_open else None,
        padding=(7, 6),
        justify=Align.CENTER,
        grow=1,
        tooltip=None if is_told else partial(tip, talent.name, talent.text),
    )
