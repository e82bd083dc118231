"""What can be heard, and all that the rest of the client needs to know about playing it."""

from typing import Literal, Protocol

Sound = Literal[
    "hover", "click", "refuse", "toast", "open", "close",
    "purchase", "coin", "swing", "hit", "crit", "block", "dodge", "hurt", "heal", "buff", "curse",
    "fire", "frost", "holy", "poison", "stun", "summon", "enemy-death", "death", "level-up",
    "loot", "rare-loot", "equip", "potion", "door", "boss", "phase", "portal", "victory", "dice",
    "calling", "talent", "legendary", "bank", "anvil", "memory", "tick", "ascend",
    "cast-fire", "cast-ice", "cast-arcane", "cast-void", "spell-hit", "blast", "freeze", "zap", "fizzle",
    "rune", "lock", "mana", "iron", "essence", "sprite",
    "wisp-death", "guardian-death", "golem-death", "champion-death",
    "wave", "wave-clear", "warning", "overdrive", "discovery", "prestige",
    "tile-1", "tile-2", "tile-3", "tile-4", "tile-5", "tile-6", "tile-7", "tile-8",
    "unpick", "shuffle", "draw", "not-a-word", "valid-word", "tiles-fly", "word-hit", "word-smash",
    "rare-letter", "word-block", "bleed", "weaken", "silence", "tiles-stolen", "lich-phase", "duel-won",
    "reward", "goblin-attack", "goblin-hurt", "rat-attack", "rat-hurt", "wolf-attack", "wolf-hurt",
    "specter-attack", "specter-hurt", "golem-attack", "golem-hurt", "lich-attack", "lich-hurt",
    "ghost-attack", "ghost-hurt",
    "sword", "slingshot", "bombs", "boomerang", "bow", "hammer", "fire-rod", "grapnel", "ice-rod", "spear",
    "fan", "storm-staff", "slay", "fall", "die", "windup", "enemy-shot", "burst", "bomb", "pickup", "chest",
    "great-chest", "unlock", "shut", "solve", "secret", "wrong", "push", "switch", "pot", "roar",
]  # fmt: skip
Tune = Literal["hub", "delve", "boss", "abyss", "arena", "duel", "lich", "dungeon", "lair"]
TILE_PICKS: tuple[Sound, ...] = (
    "tile-1", "tile-2", "tile-3", "tile-4", "tile-5", "tile-6", "tile-7", "tile-8",
)  # fmt: skip
"""By a tile's position in the word, which climbs a scale as it is spelt."""


class Audio(Protocol):
    def play(self, name: Sound) -> None: ...

    def music(self, name: Tune | None) -> None:
        """Fade to this loop, or to silence. Asking for the loop that is playing changes nothing."""

    def update(self, dt: float) -> None: ...
