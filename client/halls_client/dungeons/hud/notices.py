"""News of the run: what bars the way, what a chest held, a new hazard, and the boss."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.dungeons.hud import look
from halls_client.dungeons.hud.hearts import is_low
from halls_client.dungeons.hud.weapon_card import NewWeapon
from halls_client.ui import Tone
from halls_shared.contract import Event
from halls_shared.dungeons import events
from halls_shared.dungeons.layout import Prize, Room
from halls_shared.dungeons.loadout import PIECES_PER_HEART
from halls_shared.dungeons.rules.doors import is_shut_in
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.schema.world import Hazard, Supply
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import cell_at
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen

CHEER_SECONDS = 0.7
"""The hero holds a new weapon up for this long before its card comes."""
BARRED: dict[int, tuple[str, str, str]] = {
    Tile.LOCK: ("Locked", "A key opens this door.", "dungeons/item/key"),
    Tile.BOSS_LOCK: ("The boss's door", "Only the boss key opens it.", "dungeons/item/boss-key"),
    Tile.CHEST: ("The chest is sealed", "Do what this room asks.", "dungeons/map/chest"),
}
PRIZES = {
    Prize.KEY: ("A key", "It opens one locked door."),
    Prize.BOSS_KEY: ("The boss key", "It opens the boss's door."),
    Prize.MAP: ("The map", "It shows all but the secret rooms."),
    Prize.COMPASS: ("The compass", "It shows the chests and the boss."),
    Prize.POTION: ("A potion", "It fills every heart."),
}
BUNDLES = {Prize.ARROWS: "arrow", Prize.BOMBS: "bomb", Prize.COINS: "coin"}
HAZARD_TILES = {
    Hazard.SPORES: (Tile.SPORES,),
    Hazard.QUICKSAND: (Tile.QUICKSAND,),
    Hazard.SLICK: (Tile.SLICK,),
    Hazard.VENT: (Tile.VENT,),
    Hazard.CURRENT: (Tile.EAST_CURRENT, Tile.WEST_CURRENT),
    Hazard.CLOUD: (Tile.CLOUD,),
    Hazard.GLOOM: (Tile.GLOOM,),
    Hazard.RIFT: (Tile.RIFT,),
}


class Notices:
    """They are silent, since the room plays each event's sound."""

    def __init__(self, screen: DungeonScreen) -> None:
        self._screen, self._tell = screen, screen.stage.toasts.add
        self._found: Weapon | None = None
        self._cheer_seconds = 0.0

    def hear(self, run: Run, event: Event) -> None:
        match event:
            case events.Barred(cell=cell):
                title, detail, art = BARRED.get(run.scene.tiles[cell]) or _shutter(run, cell)
                self._tell(title, detail, Tone.WARNING, art)
            case events.ChestOpened(prize=Prize.WEAPON):
                self._greet(run.content.weapon[run.hero.tool])
            case events.ChestOpened(prize=prize, amount=amount):
                self._tell(*_prize(run, prize, amount), Tone.REWARD, look.item_art(prize))
            case events.RoomEntered(is_new=True):
                self._introduce(run)
            case events.Fizzled(weapon=name):
                is_gloom = run.scene.tiles[cell_at(run.hero.x, run.hero.y)] == Tile.GLOOM
                reason = "No weapon works in gloom" if is_gloom else f"Out of {run.content.weapon[name].ammo}"
                self._tell(reason, "", Tone.WARNING, look.weapon_art(name))
            case events.HeroHurt() if is_low(run):
                self._screen.stage.audio.play("warning")
                if run.hero.stock[Supply.POTIONS]:
                    self._tell(
                        "Low on hearts", "Drink a potion.", Tone.ERROR, look.SUPPLY_ART[Supply.POTIONS]
                    )

    def update(self, dt: float) -> None:
        self._cheer_seconds -= dt
        if self._found and self._cheer_seconds <= 0 and self._screen.can_play:
            weapon, self._found = self._found, None
            self._screen.stage.push(NewWeapon(self._screen, weapon))

    def clear(self) -> None:
        self._found = None

    def _greet(self, weapon: Weapon) -> None:
        """A card would pause the run, which a timed one must pay for."""
        if self._screen.run.is_timed or self._screen.pilot:
            self._tell(weapon.name, weapon.description, Tone.REWARD, look.weapon_art(weapon.id))
        else:
            self._found, self._cheer_seconds = weapon, CHEER_SECONDS

    def _introduce(self, run: Run) -> None:
        dungeon = run.site.dungeon
        land = run.content.theme[dungeon.plan.theme]

        def has_hazard(room: Room) -> bool:
            return any(tile in room.tiles for tile in HAZARD_TILES[land.hazard])

        if has_hazard(run.room) and sum(has_hazard(dungeon.rooms[index]) for index in run.state.seen) == 1:
            self._tell("Beware", land.warning, Tone.WARNING, f"dungeons/{land.id}/hazard")
        if run.room.index == dungeon.lair:
            aspect = run.content.aspect[dungeon.plan.aspect]
            self._tell(aspect.name, aspect.description, Tone.ERROR, f"dungeons/aspect/{aspect.id}")


def _shutter(run: Run, cell: int) -> tuple[str, str, str]:
    is_kept_here = any(way.cell == cell and way.door.keeper == run.room.index for way in run.room.exits)
    detail = "Do what this room asks." if is_kept_here else "Another room's puzzle raises it."
    return "Barred", "Win the fight to raise it." if is_shut_in(run) else detail, "icon/lock"


def _prize(run: Run, prize: Prize, amount: int) -> tuple[str, str]:
    if prize is Prize.HEART_PIECE:
        missing = -(run.terms.kit.pieces + 1) % PIECES_PER_HEART
        return "A heart piece", f"{missing} more to a new heart." if missing else "It completes a new heart."
    return PRIZES.get(prize) or (counted(amount, BUNDLES[prize]), "")
