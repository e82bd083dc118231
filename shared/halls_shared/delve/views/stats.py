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
    Stat.FORESIGHT: "Floors foreseen",
    Stat.VAULT_SLOTS: "Vault slots",
    Stat.MASTERY: "Mastery skills",
    Stat.SALVAGER: "Blueprints a run",
    Stat.TAXES: "Gold an hour",
    Stat.EXPEDITIONS: "Expeditions at once",
    Stat.TAVERN_BEDS: "Tavern staff",
    Stat.AWAY_HOURS: "Hours away",
    Stat.STASH: "Stash space",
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
    Stat.VAULTS: "Vault chance",
    Stat.OMENS: "Event quality",
    Stat.SKILL_DAMAGE: "Skill damage",
    Stat.DRAIN_DAMAGE: "Damage over time",
    Stat.BLOCK_ALL: "Block against all damage",
    Stat.OVERHEAL: "Excess healing as Barrier",
    Stat.LEARNING: "XP gained",
    Stat.CRAFT_SPEED: "Crafting speed",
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
