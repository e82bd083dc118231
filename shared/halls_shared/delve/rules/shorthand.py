"""The members of enums that nearly every input reads, as plain names.

Python 3.11 takes over ten times as long to read `Stat.ATTACK` as to read a global.
"""

from typing import Final

from halls_shared.delve.schema.effects import Moment, Stat, Target
from halls_shared.delve.schema.entries import StatusKind

HEALTH: Final = Stat.HEALTH
SPEED: Final = Stat.SPEED
MANA: Final = Stat.MANA
CRIT: Final = Stat.CRIT
CRIT_DAMAGE: Final = Stat.CRIT_DAMAGE
BLOCK: Final = Stat.BLOCK
DODGE: Final = Stat.DODGE
PIERCE: Final = Stat.PIERCE
DEFENSE: Final = Stat.DEFENSE
LIFESTEAL: Final = Stat.LIFESTEAL
THORNS: Final = Stat.THORNS
DAMAGE: Final = Stat.DAMAGE
DAMAGE_TAKEN: Final = Stat.DAMAGE_TAKEN
SKILL_DAMAGE: Final = Stat.SKILL_DAMAGE
HEALING: Final = Stat.HEALING

ON_ROUND: Final = Moment.ROUND
ON_HIT: Final = Moment.HIT
ON_SKILL_HIT: Final = Moment.SKILL_HIT
ON_STRUCK: Final = Moment.STRUCK
ON_SKILL: Final = Moment.SKILL
ON_HEALED: Final = Moment.HEALED

AT_SELF: Final = Target.SELF
AT_FOE: Final = Target.FOE

PLAIN: Final = StatusKind.PLAIN
STUN: Final = StatusKind.STUN
DRAIN: Final = StatusKind.DRAIN
MEND: Final = StatusKind.MEND
SHIELD: Final = StatusKind.SHIELD
