"""What each event sounds like."""

from collections.abc import Callable
from typing import Any, cast, get_args

from halls_client.audio.names import Sound
from halls_client.dungeons.room.furniture import GREAT_PRIZES
from halls_shared.contract import Event
from halls_shared.dungeons import events
from halls_shared.dungeons.layout import Trial
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.creatures import Form
from halls_shared.dungeons.state import Item
from halls_shared.dungeons.tiles import Tile

SLAM: Sound = "shut"
FINALE_BLAST: Sound = "burst"
VICTORY: Sound = "victory"

_PLAIN: dict[type[Event], Sound] = {
    events.Barred: "block",
    events.PuzzleReset: "wrong",
    events.StepTrodden: "switch",
    events.RockPushed: "push",
    events.Fizzled: "fizzle",
    events.Wielded: "equip",
    events.FoeHit: "hit",
    events.FoeBlocked: "block",
    events.FoeHealed: "buff",
    events.FoeAppeared: "summon",
    events.WindingUp: "windup",
    events.PhaseChanged: "roar",
    events.HeroHurt: "hurt",
    events.HeroHealed: "heal",
    events.HeroFell: "fall",
    events.Robbed: "wrong",
    events.HeroDied: "die",
}
_DOORS: dict[int, Sound] = {Tile.CRACK: "secret", Tile.HOLLOW: "secret", Tile.SHUTTER: "door"}
_ATTACKS: dict[str, Sound] = {Form.VOLLEY: "enemy-shot", Form.DASH: "swing"}
_BURSTS: dict[str, Sound | None] = {
    "bomb": "bomb",
    "blast": "bomb",
    "lightning": "zap",
    "slash": "swing",
    "frost": "frost",
    "fire": "fire",
    "hammer": None,
}
_FORMER_TILES: dict[int, Sound | None] = {
    **dict.fromkeys((Tile.POT, Tile.BRAMBLE, Tile.RUBBLE, Tile.CLOUD), "pot"),
    **dict.fromkeys((Tile.BURST_SPORES, Tile.CRACKING_CLOUD, Tile.GAP, Tile.PRESSED_TIMER)),
    Tile.WATER: "freeze",
    Tile.SPORES: "windup",
}


def _of_weapon(event: events.WeaponUsed, run: Run) -> Sound:
    return cast(Sound, event.weapon) if event.weapon in get_args(Sound) else "swing"


def _of_death(event: events.FoeSlain, run: Run) -> Sound:
    return "roar" if run.site.breeds[event.kind].aspect else "fall" if event.has_fallen else "slay"


_CHOSEN: dict[type[Event], Callable[[Any, Run], Sound | None]] = {
    events.RoomEntered: lambda event, run: "roar" if run.boss else "door",
    events.RoomSolved: lambda event, run: None if run.room.trial is Trial.BOSS else "solve",
    events.DoorOpened: lambda event, run: _DOORS.get(event.was, "unlock"),
    events.TileChanged: lambda event, run: _FORMER_TILES.get(event.was, "switch"),
    events.ChestOpened: lambda event, run: "great-chest" if event.prize in GREAT_PRIZES else "chest",
    events.PickedUp: lambda event, run: "coin" if event.item is Item.COIN else "pickup",
    events.Attacked: lambda event, run: _ATTACKS.get(event.form),
    events.Burst: lambda event, run: _BURSTS.get(event.look, "burst"),
    events.WeaponUsed: _of_weapon,
    events.FoeSlain: _of_death,
}


def sound_of(event: Event, run: Run) -> Sound | None:
    choose = _CHOSEN.get(type(event))
    return choose(event, run) if choose else _PLAIN.get(type(event))
