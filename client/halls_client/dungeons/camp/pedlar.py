"""The pedlar, who sells supplies and room for more of them."""

from functools import partial

from halls_client.dungeons.camp.base import CampScreen
from halls_client.dungeons.camp.looks import COIN
from halls_client.dungeons.hud.look import SUPPLY_ART
from halls_client.screens.home import FOOT_Y, TOP_Y
from halls_client.screens.scenery import FIRELIGHT, draw_figure
from halls_client.ui import (
    BACK,
    BOTTOM,
    CANVAS,
    CENTER,
    STARS,
    Align,
    Bar,
    Card,
    Column,
    ControlsStrip,
    Fit,
    Label,
    Painter,
    Panel,
    Picture,
    Row,
    Spacer,
    Stack,
    Widget,
    grid,
    theme,
)
from halls_shared.contract import Command
from halls_shared.dungeons.progress import Progress
from halls_shared.dungeons.schema.world import Supply, Ware

FEET = (186, 578)
"""Where the pedlar hides the hero who is drawn on the backdrop."""
SHELVES = (Supply.POTIONS, Supply.ARROWS, Supply.BOMBS)
GREETING = "Your supplies go with you on a quest, and what you don't use comes home. Take plenty!"


class Pedlar(CampScreen):
    def build(self) -> Widget:
        progress = self.progress
        wares = sorted(self.content.wares, key=lambda ware: (ware.is_room, SHELVES.index(ware.supply)))
        stall = Panel(
            grid([self._stock(progress, supply) for supply in SHELVES], 3),
            grid([self._card(progress, ware) for ware in wares], 3),
            Label("Time trials and contests bring their own kit.", theme.CAPTION.sized(14), anchor=CENTER),
            gap=10,
            justify=Align.CENTER,
            width=820,
            height=FOOT_Y - TOP_Y,
        )
        words = Label(
            self._speech(), theme.BODY.sized(17), color=theme.PARCHMENT, anchor=CENTER, fit=Fit.WRAP
        )
        speech = Panel(words, skin="ui/tooltip", padding=(20, 16), width=390)
        return Stack(
            self.bar("The pedlar"),
            speech.at(226, 262, BOTTOM),
            stall.at(446, TOP_Y),
            ControlsStrip(("Tab", "Move"), ("Enter", "Buy"), BACK),
        )

    def draw_behind(self, painter: Painter) -> None:
        painter.fill(CANVAS, theme.INK, 0.25)
        painter.glow(FEET[0] + 120, FEET[1] - 200, 220, FIRELIGHT, 0.3 + 0.05 * self.stage.sway(0.9))
        draw_figure(painter, self.stage, "dungeons/pedlar", *FEET, 1.2)

    def _speech(self) -> str:
        if not self.quest:
            return GREETING
        return (
            f"Your supplies are with you in dungeon {self.quest_number}. What you buy now waits here for "
            "your next quest, and whatever won't fit when the two come together is lost."
        )

    def _stock(self, progress: Progress, supply: Supply) -> Widget:
        held, room = progress.stock[supply], self.rules.room(progress)[supply]
        away = self.quest.simulation.state.hero.stock[supply] if self.quest else 0
        name = Row(
            Label(supply.capitalize(), theme.STRONG, color=theme.PARCHMENT, grow=1),
            Label(f"{away} on the quest", theme.CAPTION, color=theme.WARNING) if away else None,
        )
        bar = Bar(held, room, color=theme.BRASS, text=f"{held} / {room}", height=22, key=("stock", supply))
        line = Row(Picture(SUPPLY_ART[supply], 38), Column(name, bar, gap=2, grow=1))
        return Panel(line, skin="ui/inset", padding=(12, 8))

    def _card(self, progress: Progress, ware: Ware) -> Widget:
        price, reason = self.rules.price(progress, ware), self.rules.why_not_buy(progress, ware.id)
        gain = f"+{ware.amount}"
        if ware.is_room:
            gain = (
                f"Carry {ware.amount} more  ·  {progress.levels.get(ware.id, 0)} of {len(ware.prices)} bought"
            )
        cost = Row(Picture("icon/crown", 24), Label("Largest", theme.NUMBER.sized(20)), gap=5)
        if price is not None:
            style = theme.NUMBER.sized(20).colored(theme.SECONDARY if reason else theme.GOLD)
            cost = Row(Picture(COIN, 24), Label(f"{price:,}", style), gap=5)
        color = theme.WARNING if reason and price is not None else theme.TEXT
        note = Label(reason or ware.description, theme.SMALL, color=color, anchor=CENTER, fit=Fit.WRAP)
        return Card(
            Picture(f"dungeons/item/{ware.id}", 64, opacity=0.6 if reason else 1),
            Label(ware.name, theme.HEADING.sized(17)),
            Label(gain, theme.CAPTION, color=theme.SUCCESS),
            note,
            Spacer(),
            cost,
            on_click=partial(self._buy, ware),
            accent=theme.BRASS if price is None else None if reason else theme.GREEN,
            align=Align.CENTER,
            gap=2,
            height=208,
            sound=None,
            disabled=reason or self.busy,
            key=ware.id,
        )

    def _buy(self, ware: Ware) -> None:
        x, y = next(widget for widget in self.widgets if widget.key == ware.id).rect.center

        def bought(_: None) -> None:
            self.stage.audio.play("purchase")
            self.effects.burst(STARS, x, y - 60, 18)
            self.effects.float_text(f"+{ware.amount}", x, y - 60, theme.GOLD)

        self.ask(self.session.apply(self.game.name, Command("buy", ware.id)), bought)
