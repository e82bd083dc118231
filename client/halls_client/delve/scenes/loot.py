"""A find: the item hangs over its chest, beside what it would replace."""

from halls_client.delve.item_cards import RARE, comparison_card, item_sheet, rarity_color
from halls_client.delve.scenes.setting import PANEL_MIDDLE, PANEL_RIGHT, Setting, prop
from halls_client.delve.theatre.loot_cues import FIND_AT
from halls_client.ui import (
    RIGHT,
    Align,
    Button,
    Column,
    Drawing,
    Look,
    Painter,
    Panel,
    Rect,
    Row,
    Stack,
    Stage,
    Widget,
)
from halls_shared.delve.views.items import ItemView, carried_view, compare


def loot_scene(setting: Setting) -> Widget:
    run, last = setting.run, len(setting.options) - 1
    item, comparisons = carried_view(run, run.state.drops[0]), compare(run, run.state.drops[0])
    gains = [comparison.gain_permille for comparison in comparisons]
    advised = gains.index(max(gains)) if max(gains) > 0 else last

    def button(index: int) -> Widget:
        control = setting.control(index, is_default=index == advised)
        look = Look.PRIMARY if index == advised else Look.PLAIN
        return Button(setting.options[index].label, setting.chooser(index), look=look, size=15, **control)

    buttons = [Column(button(index), grow=1) for index in range(last + 1)]
    if len(comparisons) == 1:
        buttons[1].grow = 0.75  # Stowing has the shortest label.
        rows = [comparison_card(comparisons[0], columns=3), Row(*buttons)]
    else:
        cards = [comparison_card(comparison, grow=1, is_narrow=True) for comparison in comparisons]
        rows = [Row(*cards, align=Align.STRETCH), Row(*buttons[: len(cards)]), Row(*buttons[len(cards) :])]
    panel = Panel(item_sheet(item, large=True), *rows, gap=7, width=700, key="loot")
    chest = prop(setting.stage, "delve/scene/chest", FIND_AT[0], 0.78)
    return Stack(chest, _hanging(setting.stage, item), panel.at(PANEL_RIGHT, PANEL_MIDDLE, RIGHT))


def _hanging(stage: Stage, item: ItemView) -> Widget:
    color, rays = rarity_color(item.rarity), 6 * (item.rarity >= RARE)

    def paint(painter: Painter, _: Rect) -> None:
        x, y = FIND_AT[0], FIND_AT[1] + 6 * stage.sway(2.2)
        for ray in range(rays):
            angle = 180 * ray / rays + 25 * stage.sway(9)
            painter.sprite("fx/glow", x, y, scale=0.6, stretch=9, angle=angle, tint=color, glow=True)
        painter.glow(x, y, 120, color, 0.75)
        painter.sprite(item.art, x, y, scale=1.6, angle=4 * stage.sway(3.1))

    return Drawing(paint)
