"""How stats are named and their figures written."""

from msgspec import Struct

from halls_shared.delve.schema.effects import Stat
from halls_shared.wording import percent

NAMES = {
    Stat.HEALTH: "Health",
    Stat.ATTACK: "Attack",
    Stat.DEFENSE: "Defense",
    Stat.SPEED: "Speed",
    Stat.LUCK: "Luck",
    Stat.MANA: "Mana",
    Stat.BAG: "Bag space",
    Stat.POTIONS: "Starting potions",
    Stat.SCOUTING: "Scouting",
    Stat.TAXES: "Gold an hour",
}
PERCENT_NAMES = {
    Stat.CRIT: "Crit chance",
    Stat.CRIT_DAMAGE: "Crit damage",
    Stat.BLOCK: "Block",
    Stat.DODGE: "Dodge",
    Stat.PIERCE: "Defense ignored",
    Stat.LIFESTEAL: "Lifesteal",
    Stat.THORNS: "Damage reflected",
    Stat.DAMAGE: "Damage dealt",
    Stat.DAMAGE_TAKEN: "Damage taken",
    Stat.HEALING: "Healing received",
    Stat.GOLD_FIND: "Gold found",
    Stat.DISCOUNT: "Shop discount",
    Stat.DEATH_KEEP: "Gold kept on death",
    Stat.PORTALS: "Portal chance",
}


class StatLine(Struct, frozen=True):
    stat: Stat
    name: str
    value: int
    text: str
    """The value as it is shown, such as `12` or `+7.5%`."""


def stat_name(stat: Stat) -> str:
    return NAMES.get(stat) or PERCENT_NAMES[stat]


def figure(stat: Stat, value: int, signed: bool = False) -> str:
    if stat in PERCENT_NAMES:
        return percent(value, signed)
    return f"{value:+,}" if signed else f"{value:,}"


def stat_line(stat: Stat, value: int, signed: bool = False) -> StatLine:
    return StatLine(stat, stat_name(stat), value, figure(stat, value, signed))
