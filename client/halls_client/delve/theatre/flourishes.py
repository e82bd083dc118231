"""How each skill, consumable and kind of enemy move looks and sounds, by the name of its icon."""

from typing import NamedTuple

from halls_client.audio.names import Sound
from halls_client.delve.theatre.marks import BEAM, BOLT, FIREBALL, RING, SHOCKWAVE, SLASH
from halls_client.delve.theatre.puppet import Motion
from halls_client.ui import SMOKE, SPARKS, STARS, Spray, theme
from halls_client.ui.marks import Mark
from halls_client.ui.theme import Color

FLAMES = Spray("fx/flame", theme.WHITE, size=46, speed=220, seconds=0.55, gravity=-260, glow=False)
MOTES = Spray("fx/spark", theme.WHITE, size=24, speed=150, seconds=0.8, gravity=-190)


class Flourish(NamedTuple):
    sound: Sound
    color: Color
    motion: Motion = Motion.CAST
    aura: Mark | None = None
    """Shown on whoever acts."""
    missile: Mark | None = None
    impact: Mark = SLASH
    spray: Spray = SPARKS


BLOW = Flourish("swing", theme.PARCHMENT, Motion.LUNGE)
_FIRE = Flourish("fire", theme.FIRE, missile=FIREBALL, impact=RING, spray=FLAMES)

FLOURISHES = {
    "delve/skill/attack": BLOW,
    "delve/skill/shield-bash": Flourish("swing", theme.SKY, Motion.LUNGE, impact=RING, spray=STARS),
    "delve/skill/fortify": Flourish("buff", theme.SKY, aura=RING, spray=MOTES),
    "delve/skill/rallying-cry": Flourish("buff", theme.GOLD, aura=SHOCKWAVE, spray=STARS),
    "delve/skill/backstab": Flourish("swing", theme.RED, Motion.LUNGE),
    "delve/skill/venom-blade": Flourish("poison", theme.SUCCESS, Motion.LUNGE),
    "delve/skill/smoke-bomb": Flourish("dodge", theme.IRON, Motion.DODGE, aura=RING, spray=SMOKE),
    "delve/skill/fireball": _FIRE,
    "delve/skill/frost-nova": Flourish("frost", theme.MANA, aura=SHOCKWAVE, impact=RING),
    "delve/skill/arcane-barrier": Flourish("buff", theme.ARCANE, aura=RING, spray=MOTES),
    "delve/skill/smite": Flourish("holy", theme.GOLD, impact=BEAM, spray=STARS),
    "delve/skill/mend": Flourish("holy", theme.SUCCESS, aura=BEAM, spray=MOTES),
    "delve/skill/sanctify": Flourish("holy", theme.PARCHMENT, aura=BEAM, spray=STARS),
    "delve/skill/cleave": Flourish("swing", theme.IRON, Motion.LUNGE, aura=SLASH),
    "delve/skill/blade-dance": Flourish("swing", theme.WHITE, Motion.LUNGE, aura=SLASH),
    "delve/skill/chain-lightning": Flourish("zap", theme.MANA, missile=BOLT, impact=BEAM),
    "delve/skill/holy-nova": Flourish("holy", theme.GOLD, aura=SHOCKWAVE, impact=RING, spray=STARS),
    "delve/skill/divine-shield": Flourish("holy", theme.SKY, aura=BEAM, spray=MOTES),
    "delve/skill/hammer-of-dawn": Flourish("holy", theme.GOLD, Motion.LUNGE, impact=BEAM, spray=STARS),
    "delve/skill/sunder": Flourish("swing", theme.WARNING, Motion.LUNGE, impact=RING),
    "delve/skill/war-banner": Flourish("buff", theme.RED, aura=SHOCKWAVE, spray=STARS),
    "delve/skill/whirlwind": Flourish("swing", theme.IRON, Motion.LUNGE, aura=RING),
    "delve/skill/decimate": Flourish("blast", theme.RED, Motion.LUNGE, impact=SHOCKWAVE),
    "delve/skill/contract": Flourish("curse", theme.RED, aura=RING, spray=SMOKE),
    "delve/skill/execute": Flourish("swing", theme.RED, Motion.LUNGE, impact=BEAM),
    "delve/skill/rupture": Flourish("poison", theme.SUCCESS, Motion.LUNGE, impact=RING, spray=SMOKE),
    "delve/skill/nightfall": Flourish("curse", theme.ARCANE, aura=SHOCKWAVE, spray=SMOKE),
    "delve/skill/eviscerate": Flourish("swing", theme.ARCANE, Motion.LUNGE),
    "delve/skill/eclipse": Flourish("cast-void", theme.ARCANE, aura=SHOCKWAVE, impact=RING, spray=SMOKE),
    "delve/skill/meteor": _FIRE._replace(sound="blast", impact=SHOCKWAVE),
    "delve/skill/disintegrate": Flourish("cast-arcane", theme.ARCANE, missile=BOLT, impact=BEAM, spray=MOTES),
    "delve/skill/quickening": Flourish("buff", theme.MANA, Motion.DODGE, aura=RING, spray=MOTES),
    "delve/skill/rewind": Flourish("portal", theme.SUCCESS, aura=RING, spray=MOTES),
    "delve/skill/time-stop": Flourish("freeze", theme.GHOST, aura=SHOCKWAVE, spray=STARS),
    "delve/skill/penance": Flourish("swing", theme.DANGER, Motion.LUNGE, impact=BEAM),
    "delve/skill/pyre": Flourish("fire", theme.FIRE, aura=RING, impact=BEAM, spray=FLAMES),
    "delve/skill/verdict": Flourish("holy", theme.WARNING, impact=BEAM, spray=FLAMES),
    "delve/skill/benediction": Flourish("holy", theme.GOLD, aura=RING, spray=MOTES),
    "delve/skill/miracle": Flourish("holy", theme.WHITE, aura=BEAM, spray=STARS),
    "delve/item/potion": Flourish("potion", theme.DANGER, aura=RING, spray=MOTES),
    "delve/item/fire-bomb": _FIRE,
    "delve/item/antidote": Flourish("potion", theme.SUCCESS, aura=RING, spray=MOTES),
    "delve/item/whetstone": Flourish("equip", theme.WHITE, aura=SLASH),
    "delve/item/acid-flask": Flourish("poison", theme.SUCCESS, missile=BOLT, impact=RING, spray=SMOKE),
    "delve/item/flash-powder": Flourish("blast", theme.WHITE, aura=SHOCKWAVE, impact=RING, spray=STARS),
    "delve/item/stoneskin-tonic": Flourish("potion", theme.IRON, aura=RING, spray=SMOKE),
    "delve/item/ether": Flourish("potion", theme.MANA, aura=BEAM, spray=MOTES),
    "delve/intent/attack": Flourish("swing", theme.DANGER, Motion.LUNGE),
    "delve/intent/heavy": Flourish("swing", theme.FIRE, Motion.LUNGE, aura=SHOCKWAVE),
    "delve/intent/defend": Flourish("buff", theme.SKY, aura=RING, spray=MOTES),
    "delve/intent/heal": Flourish("holy", theme.SUCCESS, aura=RING, spray=MOTES),
    "delve/intent/summon": Flourish("summon", theme.ARCANE, aura=RING, spray=MOTES),
    "delve/intent/curse": Flourish("curse", theme.ARCANE, missile=BOLT, impact=RING),
    "delve/intent/buff": Flourish("buff", theme.WARNING, aura=RING, spray=MOTES),
}
OWN_ATTACKS = dict.fromkeys(
    ("delve/hero/mage", "delve/subclass/archmage", "delve/subclass/chronomancer"),
    Flourish("swing", theme.MANA, missile=BOLT, impact=RING),
)
"""The plain attack of a hero who swings no weapon."""
