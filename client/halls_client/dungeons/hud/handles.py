"""What the mouse can reach: the pieces of the top bar, the minimap and the controls strip."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from halls_client.dungeons import actions
from halls_client.dungeons.hud import minimap, top_bar
from halls_client.dungeons.hud.weapon_card import facts
from halls_client.screens.run import MENU
from halls_client.ui import Action, Clickable, ControlsStrip, Rect, Stack, Widget, tip
from halls_client.ui.keycaps import Control, strip_entry
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.views.notes import hearts

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen


def _weapon(weapon: Weapon | None) -> Widget:
    if weapon is None:
        return tip("No tool", "Great chests hold new weapons.")
    return tip(weapon.name, weapon.description, facts(weapon))


def _hearts(run: Run) -> Widget:
    title = f"{hearts(run.hero.health)} of {hearts(run.hero.max_health)} hearts"
    return tip(title, f"A plain blow here takes {hearts(run.site.hit)}.")


def _keys(run: Run) -> Widget:
    boss_key = "You have the boss key." if run.state.has_boss_key else "You have yet to find the boss key."
    return tip("Keys", "Walk into a locked door to use one.", boss_key)


_HANDLES: dict[str, tuple[Rect, Action | None, Callable[[Run], Widget | str]]] = {
    "hearts": (top_bar.HEARTS, None, _hearts),
    "sword": (top_bar.SWORD, actions.INVENTORY, lambda run: _weapon(run.content.sword)),
    "tool": (top_bar.TOOL, actions.INVENTORY, lambda run: _weapon(run.content.weapon.get(run.hero.tool))),
    "potions": (
        top_bar.POTIONS,
        actions.POTION,
        lambda run: tip("Potions", "Drink one to fill every heart."),
    ),
    "keys": (top_bar.KEYS, None, _keys),
    "coins": (top_bar.COINS, None, lambda run: "Coins found in this dungeon"),
    "minimap": (minimap.FRAME, actions.MAP, lambda run: "Open the map"),
}


def handles(screen: DungeonScreen) -> Widget:
    def handle(key: str, rect: Rect, action: Action | None, explain: Callable[[Run], Widget | str]) -> Widget:
        area = Clickable(
            None,
            partial(screen.on_action, action) if action else None,
            sound=None,
            key=key,
            width=rect.width,
            height=rect.height,
            tooltip=lambda: explain(screen.bind()),
        )
        area.explains_below = True
        return area.at(rect.x, rect.y)

    return Stack(*(handle(key, *row) for key, row in _HANDLES.items()))


def strip(screen: DungeonScreen) -> Widget:
    def entry(action: Action, control: Control | None = None) -> Widget:
        return Clickable(
            strip_entry(control or action), partial(screen.on_action, action), sound=None, key=action.id
        )

    terms, has_pad = screen.bind().terms, screen.stage.gamepad.is_in_use
    entries = [
        strip_entry(("Arrows" if has_pad else actions.MOVES, "Move")),
        entry(actions.SWORD),
        entry(actions.TOOL),
        entry(actions.NEXT_TOOL, ((actions.PREVIOUS_TOOL, actions.NEXT_TOOL), "Switch")),
        *map(entry, (actions.POTION, actions.MAP, actions.INVENTORY)),
        *([entry(actions.HINT)] if terms.allows_hints else []),
        *(map(entry, (actions.DEBUG, actions.CONSOLE)) if terms.allows_debugging and not has_pad else []),
        Clickable(strip_entry(MENU), screen.back, sound=None),
    ]
    controls = ControlsStrip(*entries, gap=20 if terms.allows_debugging else 26)
    controls.solid = True
    return controls
