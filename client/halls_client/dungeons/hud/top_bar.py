"""The top bar, as the player and an onlooker see it. It changes often, so it is painted and not built."""

from collections import defaultdict
from collections.abc import Callable
from math import ceil

from halls_client.dungeons import actions
from halls_client.dungeons.hud import look, plates
from halls_client.dungeons.hud.hearts import is_low, paint_hearts
from halls_client.dungeons.hud.plates import SLOT_SIZE, Slot
from halls_client.ui import (
    RIGHT,
    WIDTH,
    Action,
    Drawing,
    Painter,
    Recording,
    Rect,
    Stack,
    Stage,
    Widget,
    theme,
)
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.scoring import clock_time
from halls_shared.dungeons.units import TICKS_PER_SECOND, ticks

HEIGHT = 66
HEARTS = Rect(12, 4, 196, 57)
SWORD = Rect(222, 7, SLOT_SIZE, SLOT_SIZE)
TOOL = SWORD.moved(58, 0)
TOOL_NAME = Rect(336, 7, 92, SLOT_SIZE)
POTIONS = Rect(436, 11, 62, 40)
TITLE = Rect(506, 4, 268, 56)
KEYS = Rect(782, 11, 88, 40)
COINS = Rect(876, 11, 80, 40)
CLOCK = Rect(962, 11, 126, 40)
COOLDOWN_STEPS = 12
HURRY_TICKS = 30 * TICKS_PER_SECOND
COUNTDOWN_TICKS = 600 * TICKS_PER_SECOND
"""With more than this left, as in a time trial, the time taken is what matters."""


class TopBar:
    def __init__(self, stage: Stage, bind: Callable[[], Run], *, is_watched: bool = False) -> None:
        """An onlooker's shows no keys, and its clock always counts up."""
        self._stage, self._bind, self._is_watched = stage, bind, is_watched
        self.is_racing = False
        self._recordings: defaultdict[Rect, Recording] = defaultdict(Recording)

    def build(self, corner: Widget) -> Widget:
        """`corner` is the status corner, or the viewer's badge."""
        bar = Drawing(self.draw, width=WIDTH, height=HEIGHT)
        bar.solid = True
        return Stack(bar.at(0, 0), corner.at(WIDTH - 12, CLOCK.center[1], RIGHT))

    def draw(self, painter: Painter, _: Rect) -> None:
        run, recall, recordings = self._bind(), painter.recall, self._recordings
        hero, state, plan = run.hero, run.state, run.site.dungeon.plan
        painter.picture("ui/top-bar", Rect(0, HEIGHT - 76, WIDTH, 80))
        swell = round(max(0, self._stage.sway(0.7)) * 4) / 14 if is_low(run) else 0
        recall(recordings[HEARTS], paint_hearts, HEARTS, hero.health, hero.max_health, swell)
        sword = self._slot(run, run.content.sword, actions.SWORD, hero.sword_at)
        recall(recordings[SWORD], plates.paint_slot, SWORD, sword)
        self._draw_tool(painter, run)
        potions, cap = hero.stock[Supply.POTIONS], self._cap(actions.POTION)
        art, color = look.SUPPLY_ART[Supply.POTIONS], theme.TEXT if potions else theme.SECONDARY
        recall(recordings[POTIONS], plates.paint_plate, POTIONS, art, str(potions), color, cap)
        recall(recordings[TITLE], plates.paint_title, TITLE, plan.name, look.numbered(plan))
        recall(recordings[KEYS], plates.paint_keys, KEYS, state.keys, state.has_boss_key)
        coins = f"{state.tally.coins:,}"
        recall(recordings[COINS], plates.paint_plate, COINS, look.item_art("coin"), coins, theme.GOLD, "")
        recall(recordings[CLOCK], plates.paint_plate, CLOCK, "icon/hourglass", "", theme.TEXT, "")
        left = self.ticks_left(run)
        color = theme.TEXT if left is None else theme.DANGER if left <= HURRY_TICKS else theme.PARCHMENT
        figure = clock_time(state.tick if left is None else left)
        plates.paint_digits(painter, CLOCK.right - 9, CLOCK.center[1], figure, color)

    def ticks_left(self, run: Run) -> int | None:
        """None while the clock counts up. A race may end sooner than the run, and its card counts down."""
        if run.terms.last_tick is None or self._is_watched:
            return None
        left = run.terms.last_tick - run.state.tick
        return left if left <= (HURRY_TICKS if self.is_racing else COUNTDOWN_TICKS) else None

    def _draw_tool(self, painter: Painter, run: Run) -> None:
        slot, name, detail = Slot(None, self._cap(actions.TOOL)), "No tool", "None yet"
        if tool := run.content.weapon.get(run.hero.tool):
            slot, name = self._slot(run, tool, actions.TOOL, run.hero.tool_at), tool.name
            owned = run.hero.weapons
            detail = f"Tool {owned.index(tool.id)} of {len(owned) - 1}"
            if tool.ammo:
                detail = f"{slot.ammo} of {run.terms.kit.room[Supply(tool.ammo)]} {tool.ammo}"
        painter.recall(self._recordings[TOOL], plates.paint_slot, TOOL, slot)
        recording = self._recordings[TOOL_NAME]
        painter.recall(recording, plates.paint_tool_name, TOOL_NAME, name, detail, slot.ammo == 0)

    def _slot(self, run: Run, weapon: Weapon, action: Action, ready_at: int) -> Slot:
        share = min(1, max(0, ready_at - run.state.tick) / max(1, ticks(weapon.cooldown_ms)))
        ammo = run.hero.stock[Supply(weapon.ammo)] if weapon.ammo else None
        cooldown = ceil(share * COOLDOWN_STEPS) / COOLDOWN_STEPS
        return Slot(look.weapon_art(weapon.id), self._cap(action), cooldown, ammo)

    def _cap(self, action: Action) -> str:
        return "" if self._is_watched else self._stage.gamepad.cap(action)
