"""The drawing of each tile that lies on the floor or stands on it."""

from halls_client.ui import theme
from halls_client.ui.theme import Color
from halls_shared.dungeons.tiles import STEPS, Tile

FLAT: dict[int, str] = {
    Tile.SHARDS: "prop/shards",
    Tile.STUBBLE: "prop/stubble",
    Tile.FLAT_PEG: "prop/peg-flat",
    Tile.PLATE: "prop/plate",
    Tile.SET_ROCK: "prop/plate",
    Tile.SWITCH: "prop/switch",
    Tile.PRESSED_SWITCH: "prop/switch-pressed",
    Tile.TIMER: "prop/timer",
    Tile.PRESSED_TIMER: "prop/timer-pressed",
    **{step: f"prop/step-{number}" for number, step in enumerate(STEPS, 1)},
    Tile.SPIKES: "prop/spikes-down",
    Tile.SPORES: "forest/hazard",
    Tile.BURST_SPORES: "forest/hazard-active",
    Tile.QUICKSAND: "desert/hazard",
    Tile.SLICK: "mountain/hazard",
    Tile.VENT: "underground/hazard",
    Tile.EAST_CURRENT: "ocean/hazard",
    Tile.WEST_CURRENT: "ocean/hazard",
    Tile.CLOUD: "sky/hazard",
    Tile.CRACKING_CLOUD: "sky/hazard-active",
    Tile.GLOOM: "shadow/hazard",
    Tile.RIFT: "final/hazard",
}
UPRIGHT: dict[int, str] = {
    Tile.PILLAR: "{theme}/pillar",
    Tile.STONE: "prop/stone",
    Tile.POT: "prop/pot",
    Tile.CHEST: "prop/{great}chest",
    Tile.OPEN_CHEST: "prop/{great}chest-open",
    Tile.BRAMBLE: "prop/bramble",
    Tile.RUBBLE: "prop/rubble",
    Tile.PEG: "prop/peg",
    Tile.BARS: "prop/bars",
    Tile.POST: "prop/post",
    Tile.ROCK: "prop/rock",
    Tile.SET_ROCK: "prop/rock",
    Tile.LEVER: "prop/lever-off",
    Tile.LIT_LEVER: "prop/lever-on",
    Tile.BELL: "prop/bell",
    Tile.RUNG_BELL: "prop/bell-rung",
    Tile.EYE: "prop/eye",
    Tile.SHUT_EYE: "prop/eye-shut",
    Tile.BRAZIER: "prop/brazier",
    Tile.LIT_BRAZIER: "prop/brazier-lit",
    Tile.CRYSTAL: "prop/crystal",
    Tile.LIT_CRYSTAL: "prop/crystal-lit",
    Tile.VANE: "prop/vane",
    Tile.SPUN_VANE: "prop/vane-spun",
    Tile.COIL: "prop/coil",
    Tile.CHARGED_COIL: "prop/coil-charged",
    Tile.CHARM: "prop/charm",
    Tile.PEDESTAL: "prop/pedestal",
}
GLOWS: dict[int, Color] = {
    Tile.SET_ROCK: theme.MANA,
    Tile.LIT_LEVER: theme.SUCCESS,
    Tile.RUNG_BELL: theme.GOLD,
    Tile.LIT_BRAZIER: theme.WARNING,
    Tile.LIT_CRYSTAL: theme.MANA,
    Tile.SPUN_VANE: theme.SUCCESS,
    Tile.CHARGED_COIL: theme.GOLD,
}
DOORS: dict[int, str] = {
    Tile.DOORWAY: "open",
    Tile.LOCK: "locked",
    Tile.BOSS_LOCK: "boss",
    Tile.SHUTTER: "shut",
    Tile.CRACK: "cracked",
    Tile.HOLLOW: "hidden",
}
SECRETS = (Tile.CRACK, Tile.HOLLOW)
