"""What a weapon does: in the inventory, in a tooltip, and on the card that greets a new one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.dungeons import actions
from halls_client.dungeons.hud import look
from halls_client.dungeons.hud.overlay import Interruption
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Column,
    Drawing,
    Fit,
    Label,
    Look,
    Painter,
    Panel,
    Rect,
    Row,
    Widget,
    theme,
)
from halls_client.ui.keycaps import strip_entry
from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.views.notes import weapon_facts

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen


def facts(weapon: Weapon) -> Widget:
    rows = [
        Row(
            Label(name, theme.SMALL, color=theme.SECONDARY, grow=1),
            Label(figure, look.NAME.sized(14)),
            gap=20,
        )
        for name, figure in weapon_facts(weapon)
    ]
    return Column(*rows, gap=2)


class NewWeapon(Interruption):
    def __init__(self, under: DungeonScreen, weapon: Weapon) -> None:
        super().__init__(under, f"You found the {weapon.name}")
        self._weapon = weapon

    def content(self) -> list[Widget]:
        picture = Drawing(self._draw_weapon, width=220, height=160)
        switch = (actions.PREVIOUS_TOOL, actions.NEXT_TOOL)
        keys = Row(
            strip_entry((actions.TOOL, "Use it")),
            strip_entry((switch, "Switch tools")),
            gap=26,
            justify=Align.CENTER,
        )
        return [
            Row(picture, Panel(facts(self._weapon), skin="ui/inset", grow=1), gap=20),
            Label(self._weapon.description, theme.BODY.sized(17), anchor=CENTER, fit=Fit.WRAP),
            keys,
            Row(
                Button("Onward", self.close, look=Look.PRIMARY, width=220, autofocus=True),
                justify=Align.CENTER,
            ),
        ]

    def _draw_weapon(self, painter: Painter, rect: Rect) -> None:
        painter.glow(*rect.center, 130, theme.GOLD, 0.55 + 0.1 * self.stage.sway(2))
        painter.picture(
            look.weapon_art(self._weapon.id), rect.inset(20, 20).moved(0, round(4 * self.stage.sway(3)))
        )
