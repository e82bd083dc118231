"""All that the hero carries. Choosing a tool takes it in hand."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.dungeons import actions
from halls_client.dungeons.hud import look
from halls_client.dungeons.hud.overlay import Overlay
from halls_client.dungeons.hud.weapon_card import facts
from halls_client.ui import (
    CENTER,
    Action,
    Align,
    Card,
    Column,
    Fit,
    KeyCap,
    Label,
    Panel,
    Picture,
    Row,
    Spacer,
    Widget,
    grid,
    theme,
)
from halls_client.ui.keycaps import strip_entry
from halls_shared.contract import Refused
from halls_shared.dungeons.inputs import Order, Verb
from halls_shared.dungeons.layout import Prize
from halls_shared.dungeons.loadout import PIECES_PER_HEART
from halls_shared.dungeons.rules.orders import why_not_drink
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.schema.world import Supply

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen

_TURNS = {actions.PREVIOUS_TOOL: -1, actions.NEXT_TOOL: 1}


class Inventory(Overlay):
    actions = (*_TURNS, *actions.TOOLS)

    def __init__(self, under: DungeonScreen) -> None:
        super().__init__(under, "Inventory", width=980)
        self._shown = under.bind().hero.tool or under.bind().content.sword.id
        """The weapon that was last pointed at."""

    def content(self) -> list[Widget]:
        run = self.under.bind()
        slots = [self._slot(run, place, weapon) for place, weapon in enumerate(run.content.weapons)]
        switch = strip_entry((tuple(_TURNS), "Switch tools"))
        return [
            Row(
                grid(slots, 4, grow=1),
                _detail(run, run.content.weapon[self._shown]),
                gap=16,
                align=Align.STRETCH,
            ),
            grid([*self._supplies(run), *_finds(run)], 4),
            Row(
                switch,
                strip_entry(("Enter", "Take in hand")),
                Spacer(),
                self.close_button(actions.INVENTORY),
                gap=26,
            ),
        ]

    def update(self, dt: float) -> None:
        stage = self.stage
        target = self.focus.widget if stage.keyboard_in_use else stage.pointer.over
        for widget in target.lineage() if target else ():
            if widget.key != self._shown and widget.key in self.under.bind().content.weapon:
                self._shown = str(widget.key)
                self.refresh()

    def on_action(self, action: Action) -> None:
        run = self.under.bind()
        if action in actions.TOOLS:
            self._obey(Order(Verb.WIELD, actions.TOOLS.index(action) + 1))
        elif run.hero.tool:
            self._obey(Order(Verb.WIELD, self.under.controls.next_tool(run, _TURNS[action])))
        self._shown = self.under.bind().hero.tool or self._shown

    def _obey(self, order: Order) -> None:
        try:
            self.under.obey(order)
        except Refused as refusal:
            self.stage.refuse(str(refusal))

    def _slot(self, run: Run, place: int, weapon: Weapon) -> Widget:
        is_owned, is_held = weapon.id in run.hero.weapons, weapon.id == run.hero.tool
        action = actions.TOOLS[place - 1] if place else actions.SWORD
        has_cap = is_owned and (action.pad or not self.stage.gamepad.is_in_use)
        art = Picture(look.weapon_art(weapon.id), 54, tint=theme.WHITE if is_owned else theme.INK)
        top = Row(
            Row(KeyCap(action) if has_cap else None, width=24, grow=1),
            art,
            Row(width=24, grow=1),
            gap=0,
            align=Align.START,
        )
        name = weapon.name if is_owned else f"Dungeon {weapon.found_in}"
        return Card(
            top,
            Label(name, look.NAME, color=theme.TEXT if is_owned else theme.SECONDARY, anchor=CENTER),
            on_click=partial(self._choose, place, weapon),
            selected=is_held,
            padding=(8, 10),
            gap=4,
            key=weapon.id,
            autofocus=is_held,
            sound=None,
        )

    def _choose(self, place: int, weapon: Weapon) -> None:
        if not place:
            self.stage.refuse("The sword is always in hand.")
        elif weapon.id not in self.under.bind().hero.weapons:
            self.stage.refuse(f"That lies in dungeon {weapon.found_in}.")
        else:
            self._obey(Order(Verb.WIELD, place))

    def _supplies(self, run: Run) -> list[Widget]:
        stock, room = run.hero.stock, run.terms.kit.room
        cards = {
            supply: _holding(
                look.SUPPLY_ART[supply], supply.title(), f"{stock[supply]} of {room[supply]}", stock[supply]
            )
            for supply in Supply
        }
        drink = Card(
            Row(cards.pop(Supply.POTIONS), KeyCap(actions.POTION)),
            on_click=partial(self._obey, Order(Verb.DRINK)),
            disabled=why_not_drink(run) or None,
            hotkey=actions.POTION,
            tooltip="Drink one to fill every heart.",
            padding=(12, 8),
            key="drink",
        )
        return [*map(_inset, cards.values()), drink]


def _detail(run: Run, weapon: Weapon) -> Widget:
    is_owned = weapon.id in run.hero.weapons
    art = Picture(look.weapon_art(weapon.id), 60, tint=theme.WHITE if is_owned else theme.SLATE)
    plan = run.site.dungeon.plan
    where = "this very dungeon" if plan.new_weapon == weapon.id else f"dungeon {weapon.found_in}"
    state = (
        "In hand"
        if weapon.id in (run.hero.tool, run.content.sword.id)
        else "Carried"
        if is_owned
        else f"It lies in {where}."
    )
    name = Column(Label(weapon.name, theme.HEADING), Label(state, theme.CAPTION), gap=0, grow=1)
    words = Label(weapon.description, theme.BODY.sized(15), fit=Fit.WRAP)
    return Panel(
        Row(art, name, gap=12), words, facts(weapon), skin="ui/inset", padding=(16, 14), gap=12, width=310
    )


def _finds(run: Run) -> list[Widget]:
    state, rooms = run.state, run.site.dungeon.rooms
    has_piece = any(rooms[index].prize is Prize.HEART_PIECE for index in state.looted)
    pieces = (run.terms.kit.pieces + (has_piece and not run.terms.kit.has_this_piece)) % PIECES_PER_HEART
    towards = f"{pieces} of {PIECES_PER_HEART}, {'this one found' if has_piece else 'one is here'}"
    holdings = (
        _holding(look.item_art("heart-piece"), "Heart pieces", towards, True),
        _holding(look.item_art("key"), "Keys", f"{state.keys} in hand", state.keys),
        _find("boss-key", "Boss key", "Opens the boss's door", state.has_boss_key),
        _find("map", "Map", "Shows the rooms", state.has_map),
        _find("compass", "Compass", "Shows chests and boss", state.has_compass),
    )
    return list(map(_inset, holdings))


def _find(art: str, name: str, use: str, is_found: bool) -> Widget:
    return _holding(look.item_art(art), name, use if is_found else "Not found yet", is_found)


def _holding(art: str, name: str, detail: str, amount: int) -> Widget:
    words = Column(Label(name, look.NAME), Label(detail, theme.CAPTION), gap=0, grow=1)
    return Row(Picture(art, 36, opacity=1 if amount else 0.3), words, gap=10, grow=1)


def _inset(content: Widget) -> Widget:
    return Panel(Row(content), skin="ui/inset")
