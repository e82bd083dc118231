"""The Forge: the anvil, which goes faster by hand, the queue on its rack, and the blueprints below."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve.item_cards import item_sheet, item_tile
from halls_client.delve.town.forge_blueprints import blueprints_page
from halls_client.delve.town.interior import PANEL_X
from halls_client.delve.town.workplace import Workplace, sign
from halls_client.screens.home import TOP_Y
from halls_client.ui import (
    BOTTOM,
    SPARKS,
    TOP,
    Bar,
    Button,
    Column,
    Drawing,
    IconTile,
    Label,
    Look,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Stack,
    Widget,
    confirm,
    theme,
)
from halls_shared.contract import Command
from halls_shared.delve.schema.town import Site
from halls_shared.delve.state import Item
from halls_shared.delve.town import forge
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.town.goods import STASH_IS_FULL, stash_room
from halls_shared.delve.town.state import Order
from halls_shared.delve.views.items import item_view
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

ANVIL_X, ANVIL_Y, ANVIL_TOP = 292, 280, 176
RACK_X, RACK_Y, RACK_WIDTH = 655, 148, 450
TILE = 64
HAMMER = Command("forge.hammer")


class Forge(Workplace):
    backdrop = "delve/backdrop/forge"
    title = "Forge"
    building = Site.FORGE
    motto = "It works by itself, and faster with your arm"
    keeper = "delve/folk/smith"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picked: Item | None = None
        self.raised = 1.0
        """How far the hammer has come back up from its last blow."""

    def page(self) -> Widget:
        orders, most = self.estate.town.orders, forge.most_orders(self.estate)
        places = [self._order(index, order) for index, order in enumerate(orders)]
        places += [IconTile(None, size=TILE, color=theme.PANEL) for _ in range(most - len(orders))]
        queue = f"Queue: {len(orders):,} of {most:,}"
        words = self.countdown(queue + " · all done in {}", _all_done_ms)
        room = Stack(
            Picture("delve/room/forge"),
            Drawing(self._draw_anvil),
            sign("icon/hourglass", words if forge.on_anvil(self.estate) else queue).at(RACK_X, 20, TOP),
            Row(*places, gap=8).at(RACK_X, RACK_Y, BOTTOM),
            self._bench().at(RACK_X, 282, BOTTOM),
        )
        return Column(room, blueprints_page(self, self._picked, self._pick), gap=10)

    def _order(self, index: int, order: Order) -> Widget:
        view, key = item_view(self.content, order.item), ("order", index)
        command = Command("forge.cancel", options=(index,)) if order.work_left else Command("forge.collect")
        give = partial(self.send, command, at=key, sound="equip")
        question = f"Stop work on {view.name}? You get its {counted(order.paid, 'material')} back."
        hint = "Choose to cancel the order." if order.work_left else "Choose to collect what is ready."
        tile = item_tile(
            view,
            TILE,
            partial(confirm, self.stage, "Cancel the order", question, "Stop work", give)
            if order.work_left
            else give,
            sound=None,
            disabled=self.why_not(command),
            tooltip=lambda: Column(item_sheet(view), Label(hint, theme.CAPTION), width=340),
            key=key,
        )
        tile.selected, tile.badge = order is forge.on_anvil(self.estate), "" if order.work_left else "Ready"
        return tile

    def _bench(self) -> Widget:
        arm, plan = forge.arm(self.estate), self.estate.plan.forge
        is_working = forge.on_anvil(self.estate) is not None
        left = self.countdown("On the anvil: {}", _anvil_ms) if is_working else "The anvil is free"
        if forge.finished(self.estate) and not is_working and not stash_room(self.estate):
            left = STASH_IS_FULL
        blow = f"Each blow does {plan.blow_work_seconds:,} seconds of work."
        rest = f"A blow comes back every {counted(plan.blow_rest_seconds, 'second')}."
        hammer = Button(
            "Hammer",
            partial(self.send, HAMMER, sound="anvil", then=self._strike),
            look=Look.PRIMARY,
            size=15,
            sound=None,
            disabled=self.why_not(HAMMER),
            tooltip=blow,
            key=HAMMER.verb,
        )
        blows = Bar(
            arm.left, arm.most, color=theme.BRASS, text=counted(arm.left, "blow"), tooltip=rest, grow=1
        )
        collect = self.order("Collect", Command("forge.collect"), words="To the stash", sound="loot")
        return Panel(
            Bar(self._share_done, color=theme.FIRE, text=left, height=26, key="anvil"),
            Row(hammer, blows, collect, gap=10),
            skin="ui/inset",
            padding=(12, 12),
            width=RACK_WIDTH,
        )

    def _share_done(self) -> float:
        order = forge.on_anvil(self.estate)
        return 1 - order.work_left / order.work if order else 0

    def _pick(self, item: Item) -> None:
        self._picked = item

    def _strike(self) -> None:
        x, y = PANEL_X + 24 + ANVIL_X, TOP_Y + 20 + ANVIL_TOP
        self.effects.burst(SPARKS, x, y - 14, 16, theme.WARNING)
        self.effects.float_text(f"-{self.estate.plan.forge.blow_work_seconds:,}s", x, y - 70, theme.WARNING)
        self.raised = 0
        self.tweens.to(self, "raised", 1, 0.35, delay=0.08, motion=True)

    def _draw_anvil(self, painter: Painter, room: Rect) -> None:
        x, top = room.x + ANVIL_X, room.y + ANVIL_TOP
        painter.glow(room.x + 90, room.y + 180, 110, theme.FIRE, 0.25 + 0.08 * self.stage.sway(0.9))
        painter.sprite("delve/room/anvil", x, room.y + ANVIL_Y, scale=0.9)
        if order := forge.on_anvil(self.estate):
            painter.glow(x, top - 20, 80, theme.FIRE, 0.7 + 0.15 * self.stage.sway(1.3))
            painter.picture(self.content.item[order.item.base].art, Rect(x - 32, top - 56, 64, 64))
            angle = 38 * self.raised + 3 * self.stage.sway(1.6)
            painter.sprite("delve/room/hammer", x + 92, top - 52, scale=0.8, angle=angle)


def _anvil_ms(estate: Estate) -> int:
    order = forge.on_anvil(estate)
    return order.work_left // forge.speed(estate) if order else 0


def _all_done_ms(estate: Estate) -> int:
    return sum(order.work_left for order in estate.town.orders) // forge.speed(estate)
