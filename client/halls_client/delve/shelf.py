"""What an onlooker has in place of the bottom bar: the hero, and the choice that is being played."""

from functools import partial

from halls_client.delve import hero_panel
from halls_client.delve.item_cards import item_tile, slot_tile
from halls_client.delve.theatre.props import Props
from halls_client.delve.tips import hero_tip
from halls_client.screens.watching.view import VIEW_BOTTOM
from halls_client.ui import (
    WIDTH,
    Align,
    Column,
    IconTile,
    Kept,
    Label,
    Panel,
    Picture,
    Row,
    Stack,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.delve.views.fighters import HeroView
from halls_shared.delve.views.items import item_view, worn_views
from halls_shared.delve.views.options import Option, supply_options

TOP = 560
CHOICE_WIDTH = 300
SUPPLY_SIZES = (38, 29)
"""For one row of them, and for two."""


def shelf(props: Props, hero: HeroView, choice: Option | str, kept: Kept) -> Widget:
    """A `choice` that is only words says why there is none."""
    sight, keep = props.sight, kept.part
    carried = [option for option in supply_options(sight.run) if option.count]
    line = Row(
        keep("hero", (hero.name, hero.level), partial(_figure, props, hero)),
        keep("worn", list(sight.run.hero.worn), partial(_worn, props)),
        keep(
            "stats",
            hero_panel.chip_stats(hero),
            lambda: grid(hero_panel.stat_chips(props, hero), 3, gap=5, width=180),
        ),
        keep("means", (hero_panel.meter_reading(hero), carried), partial(_means, props, hero, carried)),
        keep("choice", choice, partial(_choice, props, choice)),
        gap=10,
        padding=(12, 0),
        width=WIDTH,
        height=VIEW_BOTTOM - TOP,
    )
    return Stack(Picture("ui/bottom-bar").at(0, 550), line.at(0, TOP))


def _figure(props: Props, hero: HeroView) -> Widget:
    words = Column(
        Label(hero.name, theme.HEADING.sized(17)),
        Label(f"Level {hero.level:,}", theme.CAPTION),
        gap=0,
        grow=1,
    )
    return Row(Picture(props.portrait(hero), 62), words, width=172, tooltip=lambda: hero_tip(props.sight.run))


def _worn(props: Props) -> Widget:
    return Row(*(slot_tile(slot, item, 44) for slot, item in enumerate(worn_views(props.sight.run))), gap=4)


def _means(props: Props, hero: HeroView, carried: list[Option]) -> Widget:
    size = SUPPLY_SIZES[len(carried) > 4]
    supplies = [
        IconTile(option.art, size=size, badge=str(option.count), tooltip=tip(option.label, option.text))
        for option in carried
    ]
    return Column(hero_panel.class_meter(props, hero), grid(supplies, 4, gap=1), gap=2, grow=1)


def _choice(props: Props, choice: Option | str) -> Widget:
    style, tile, tooltip = theme.STRONG.sized(17), None, None
    if isinstance(choice, str):
        words = Label(choice, style, color=theme.SECONDARY)
    else:
        words, tooltip = Label(choice.label, style, color=theme.WHITE), tip(choice.label, choice.text)
        if choice.item:
            tile = item_tile(item_view(props.content, choice.item), 52)
        elif choice.art:
            tile = IconTile(choice.art, size=52, accent=theme.BRASS)
    caption = Label("CHOICE", theme.CAPTION.sized(12), color=theme.GOLD)
    return Panel(
        Row(tile, Column(caption, words, gap=1), gap=10),
        skin="ui/inset",
        accent=theme.BRASS,
        justify=Align.CENTER,
        width=CHOICE_WIDTH,
        height=72,
        tooltip=tooltip,
    )
