"""Items as widgets: a tile in its rarity's frame, its lines, and how it compares with what is worn."""

from functools import partial
from typing import Unpack

from halls_client.ui import (
    CENTER,
    Align,
    Column,
    Divider,
    Fit,
    IconTile,
    Label,
    Panel,
    Picture,
    Row,
    Stack,
    Widget,
    grid,
    theme,
)
from halls_client.ui.buttons import ClickOptions, Handler
from halls_client.ui.theme import Color, TextStyle
from halls_shared.delve.schema.entries import Slot
from halls_shared.delve.state import SLOTS
from halls_shared.delve.views.items import Comparison, ItemView, SetView
from halls_shared.delve.views.stats import StatLine
from halls_shared.wording import counted, percent

RARITY_COLORS = (theme.IRON, theme.SUCCESS, theme.SKY, theme.PRESTIGE, theme.WARNING, theme.DANGER)
_SHADOWS = {
    Slot.WEAPON: "delve/item/sword",
    Slot.OFFHAND: "delve/item/shield",
    Slot.HELMET: "delve/item/helm",
    Slot.ARMOR: "delve/item/plate",
    Slot.BOOTS: "delve/item/boots",
    Slot.RING: "delve/item/ruby-ring",
    Slot.AMULET: "delve/item/pendant",
}
RARE, LEGENDARY = 2, 4
NARROW_LETTERS = 60
CHANGE = theme.STRONG.sized(14)
LINE = theme.SMALL.sized(13)


def rarity_color(rarity: int) -> Color:
    return RARITY_COLORS[min(rarity, len(RARITY_COLORS) - 1)]


def item_tile(
    item: ItemView, size: float, on_click: Handler | None = None, **options: Unpack[ClickOptions]
) -> IconTile:
    color = rarity_color(item.rarity)
    fill = theme.blend(theme.RAISED, color, 0.18)
    return IconTile(item.art, on_click, size=size, color=fill, accent=color, **options)


def slot_tile(slot: int, item: ItemView | None, size: float, on_click: Handler | None = None) -> Widget:
    """An empty slot shows the shadow of what goes there."""
    if item:
        return item_tile(item, size, on_click, tooltip=partial(item_tip, item), sound=None)
    tile = IconTile(
        None, on_click, size=size, color=theme.PANEL, tooltip=f"No {SLOTS[slot]} is worn.", sound=None
    )
    return Stack(
        tile,
        Picture(_SHADOWS[SLOTS[slot]], size * 0.6, opacity=0.2).at(size / 2, size / 2, CENTER),
        width=size,
    )


def item_tip(item: ItemView) -> Widget:
    return Column(item_sheet(item), width=340)


def item_kind(item: ItemView) -> str:
    return f"{item.rarity_name} {item.slot} · floor {item.floor}"


def item_sheet(item: ItemView, *, large: bool = False) -> Widget:
    heading = theme.HEADING.sized(22) if large else theme.STRONG
    is_wordy = bool(item.power or item.item_set)
    line = theme.SMALL.sized(15) if large and not is_wordy else theme.SMALL
    affixes = ["  ".join(item.affixes)] if is_wordy and item.affixes else item.affixes
    name = Label(item.name, heading, color=rarity_color(item.rarity), fit=Fit.SHRINK if large else Fit.WRAP)
    kind = Label(item_kind(item), theme.CAPTION)
    words = Column(
        Row(name, kind, gap=12) if large and is_wordy else Column(name, kind, gap=1),
        Label("   ".join(item.stats), line, color=theme.WHITE, fit=Fit.WRAP),
        Label(f"{item.power_name}: {item.power}", line, color=theme.GOLD, fit=Fit.WRAP)
        if item.power
        else None,
        *(Label(affix, line, color=theme.SKY, fit=Fit.WRAP) for affix in affixes),
        *(
            Label(f"Abyssal: {affix}", line, color=theme.PRESTIGE, fit=Fit.WRAP)
            for affix in item.abyss_affixes
        ),
        *(_set_lines(item.item_set, line) if item.item_set else ()),
        gap=1,
        grow=1,
    )
    return Row(item_tile(item, 72 if large else 48), words, gap=12, align=Align.START)


def _set_lines(view: SetView, style: TextStyle) -> list[Widget]:
    heading = f"{view.name} set: {view.worn} of {view.size} worn"
    bonuses = [
        Label(
            f"{bonus.pieces} pieces{', active' * bonus.is_active}: {bonus.text}",
            style,
            color=theme.SUCCESS if bonus.is_active else theme.SECONDARY,
            fit=Fit.WRAP,
        )
        for bonus in view.bonuses
    ]
    return [Label(heading, theme.STRONG.sized(style.size), color=theme.SUCCESS), *bonuses]


def verdict(comparison: Comparison) -> Widget:
    gain = comparison.gain_permille
    if not gain:
        return Label("No stronger", theme.CAPTION)
    word, icon, color = ("Better", "check", theme.SUCCESS) if gain > 0 else ("Worse", "cross", theme.DANGER)
    words = Label(f"{word} {percent(gain, signed=True)}", theme.CAPTION.sized(14), color=color)
    return Row(Picture(f"icon/{icon}", 16), words, gap=4)


def comparison_card(
    comparison: Comparison, *, grow: float = 0, columns: int = 2, is_narrow: bool = False
) -> Widget:
    """What is worn now, and each stat that wearing the other would change.

    A narrow one leaves a wordy item's effects to its tooltip.
    """
    worn = comparison.worn
    changes = [
        *map(_change, comparison.changes),
        *(Label(f"Gains {name}", CHANGE, color=theme.SUCCESS) for name in comparison.bonuses_gained),
        *(Label(f"Loses {name}", CHANGE, color=theme.DANGER) for name in comparison.bonuses_lost),
    ]
    return Panel(
        Label(f"Worn: {worn.name}", theme.STRONG.sized(15), color=rarity_color(worn.rarity))
        if worn
        else Label("Nothing is worn there", theme.STRONG.sized(15), color=theme.SECONDARY),
        Label(_in_brief(worn, is_narrow), LINE, color=theme.SECONDARY, fit=Fit.WRAP) if worn else None,
        Divider(),
        Row(Label("If you wear it", theme.CAPTION, grow=1), verdict(comparison)),
        grid(changes, columns, gap=1) if changes else Label("No stat changes.", LINE),
        skin="ui/inset",
        gap=4,
        grow=grow,
        tooltip=partial(item_tip, worn) if worn and is_narrow else None,
    )


def _in_brief(item: ItemView, is_narrow: bool) -> str:
    effects = [line for line in (item.power, *item.affixes, *item.abyss_affixes) if line]
    if is_narrow and sum(map(len, effects)) > NARROW_LETTERS:
        effects = [f"Point to read {counted(len(effects), 'effect')}."]
    return "  ".join([*(f"{line}." for line in item.stats), *effects])


def comparison_tip(item: ItemView, comparisons: list[Comparison]) -> Widget:
    return Column(item_sheet(item), *map(comparison_card, comparisons), width=380)


def _change(line: StatLine) -> Widget:
    color = theme.SUCCESS if line.value > 0 else theme.DANGER
    return Label(f"{line.text} {line.name}", CHANGE, color=color)
