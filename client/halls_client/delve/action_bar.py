"""The middle of the bottom bar: the attack and the skills, the passives apart from them, and the supplies."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from halls_client.delve import actions
from halls_client.delve.action_tiles import ActionTile
from halls_client.ui import (
    TOP_RIGHT,
    Action,
    Align,
    Column,
    Label,
    Picture,
    Row,
    Stack,
    Widget,
    grid,
    theme,
    tip,
)
from halls_client.ui.still import Still
from halls_shared.delve.state import Stage as Phase
from halls_shared.delve.views.options import Option

if TYPE_CHECKING:
    from halls_client.delve.run_screen import DelveScreen

WIDTH, HEIGHT = 656, 100
SUPPLY_SIZE = 44
SUPPLIES_A_ROW = 4
CAPTIONED_SKILLS = {4: (72, 16), 5: (64, 14)}
"""The size and the gap of tiles that are few enough to have their names beneath, by the most that fit."""
MOST_IN_A_ROW, ROW_SIZE = 7, 60
CROWD_WIDTH = 306
PASSIVE_STYLE = theme.CAPTION.sized(12)


def action_bar(screen: DelveScreen, frame: Callable[[Widget], Widget]) -> Widget:
    """It is laid out again only when the hero learns something."""
    sight = screen.sight
    known = [option.label for option in sight.skills[1:]]
    bar = screen.kept.part("moves", known, lambda: frame(_layout(screen)))
    tiles = [widget for widget in bar.walk() if isinstance(widget, ActionTile)]
    for tile, option in zip(tiles, (*sight.actives, *sight.supplies), strict=True):
        tile.show(option, sight)
    tiles[0].autofocus = screen.director.phase is Phase.FIGHT
    return bar


def _layout(screen: DelveScreen) -> Widget:
    sight = screen.sight
    supplies = [
        _tile(screen, option, actions.nth(actions.SUPPLIES, at), SUPPLY_SIZE, is_supply=True)
        for at, option in enumerate(sight.supplies)
    ]
    width = SUPPLIES_A_ROW * (SUPPLY_SIZE + 6) - 6
    shelves = grid(supplies, SUPPLIES_A_ROW, gap=6, width=width)
    return Stack(_skills(screen).at(5, 5), shelves.at(WIDTH, 5, TOP_RIGHT), height=HEIGHT)


def _skills(screen: DelveScreen) -> Widget:
    """In one row with their names, in one row without, or in two rows beside the attack."""
    actives, keys = screen.sight.actives, (actions.ATTACK, *actions.SKILLS)
    passives = [_passive(screen, option) for option in screen.sight.skills if option.passive]

    def tiles(places: range, size: float, *, has_caption: bool = False) -> list[Widget]:
        return [
            _tile(screen, actives[at], actions.nth(keys, at), size, has_caption=has_caption) for at in places
        ]

    every = range(len(actives))
    if roomy := next((look for most, look in CAPTIONED_SKILLS.items() if len(actives) <= most), None):
        size, gap = roomy
        return Row(*tiles(every, size, has_caption=True), _apart(passives), gap=gap, align=Align.START)
    if len(actives) <= MOST_IN_A_ROW:
        heading = Label("Passive", PASSIVE_STYLE) if passives else None
        return Column(Row(*tiles(every, ROW_SIZE), gap=4), Row(heading, *passives, gap=6), gap=4)
    across = len(actives) // 2
    size = min(SUPPLY_SIZE, CROWD_WIDTH // across - 6)
    small, gap = tiles(every[1:], size), min(18, CROWD_WIDTH // across - size)
    crowd = Column(Row(*small[:across], gap=gap), Row(*small[across:], gap=gap), gap=6)
    return Row(*tiles(every[:1], 70, has_caption=True), crowd, _apart(passives), gap=10, align=Align.START)


def _apart(passives: list[Widget]) -> Widget:
    pairs = [Row(*passives[start : start + 2], gap=2) for start in range(0, len(passives), 2)]
    heading = Label("Passive", PASSIVE_STYLE) if 0 < len(pairs) < 3 else None
    return Column(*pairs, heading, gap=2, align=Align.CENTER, justify=Align.CENTER, width=62, height=92)


def _tile(screen: DelveScreen, option: Option, hotkey: Action | None, size: float, **look: bool) -> Widget:
    tile = ActionTile(option, screen.sight, hotkey, screen.act, screen.is_stray, size, **look)
    return Still(tile, ("tile", tile.key))


def _passive(screen: DelveScreen, option: Option) -> Widget:
    return Stack(
        Picture("ui/disc", 30, tint=theme.RAISED),
        Picture(option.art, 22).at(4, 4),
        Picture("ui/ring", 30, tint=theme.SKY),
        key=option.label,
        tooltip=lambda: tip(option.label, screen.sight.text_of(option)),
    )
