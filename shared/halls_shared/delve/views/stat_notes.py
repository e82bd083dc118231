"""What each of the hero's stats does, in a sentence with its present figures."""

from halls_shared.amounts import PERMILLE
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import defense_pivot
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.views.stats import figure
from halls_shared.wording import percent

_NOTES = {
    Stat.HEALTH: "You can take {value} damage. At none left, the run ends.",
    Stat.ATTACK: "A plain attack deals {value} before the foe's Defense. Skills grow with it.",
    Stat.DEFENSE: "Blows hurt you {stopped} less on this floor.",
    Stat.SPEED: "Enemies with more than {value} Speed act before you.",
    Stat.LUCK: "Uncommon and better items are {luck_bonus} more likely. Luck also helps in some gambles.",
    Stat.MANA: "You can hold {value} mana for spells.",
    Stat.BAG: "Your bag holds {value} spare items.",
    Stat.POTIONS: "Potions that you set out with: {value}.",
    Stat.SCOUTING: "Scouting {value}: each level reveals more of what lies behind the paths.",
    Stat.TAXES: "The Tax Collector brings in {value} gold an hour.",
    Stat.CRIT: "{value} of your blows are critical, and deal {crit_damage} damage.",
    Stat.CRIT_DAMAGE: "A critical hit deals {value} damage.",
    Stat.BLOCK: "You block {value} of blows, and take nothing from them.",
    Stat.DODGE: "You dodge {value} of blows, and take nothing from them.",
    Stat.PIERCE: "Your blows ignore {value} of the foe's Defense.",
    Stat.LIFESTEAL: "You heal for {value} of the damage that your blows deal.",
    Stat.THORNS: "Attackers take {value} of the damage that they deal you.",
    Stat.DAMAGE: "Your blows deal {change} damage.",
    Stat.DAMAGE_TAKEN: "You take {change} damage from blows.",
    Stat.HEALING: "You receive {change} healing.",
    Stat.GOLD_FIND: "Enemies and events give {change} gold.",
    Stat.DISCOUNT: "Shops charge you {value} less.",
    Stat.DEATH_KEEP: "If you die, you bank {value} of the gold that you carry.",
    Stat.PORTALS: "{value} of events and mysteries from floor {portals_from} on are a portal home.",
    Stat.VAULTS: "{value} of events and mysteries from floor {portals_from} on are a Vault.",
    Stat.FORESIGHT: "You see the paths of {value} more floors.",
    Stat.VAULT_SLOTS: "Items that you can bank at each Vault: {value}.",
    Stat.MASTERY: "You know your class's mastery skill.",
    Stat.SALVAGER: "Lost items that come home as blueprints: {value}.",
    Stat.EXPEDITIONS: "Expeditions that can be out at once: {value}.",
    Stat.TAVERN_BEDS: "Staff that the Tavern can employ: {value}.",
    Stat.AWAY_HOURS: "The town works for {value} hours after you leave.",
    Stat.STASH: "Your stash holds {value} items.",
    Stat.OMENS: "Events give {change} gold, and their gambles favour you.",
    Stat.SKILL_DAMAGE: "Your skills deal {change} damage.",
    Stat.DRAIN_DAMAGE: "Your poisons, burns and bleeding deal {change} damage.",
    Stat.BLOCK_ALL: "{value} of your Block also works against damage that is no blow.",
    Stat.OVERHEAL: "{value} of healing beyond full health becomes a Barrier.",
    Stat.LEARNING: "You gain {change} XP.",
    Stat.CRAFT_SPEED: "The forge works {value} faster.",
}


def stat_note(run: Run, stat: Stat) -> str:
    value, defense = run.stat(run.hero, stat), run.stat(run.hero, Stat.DEFENSE)
    return _NOTES[stat].format(
        value=figure(stat, value),
        change=f"{percent(abs(value))} {'less' if value < 0 else 'more'}",
        stopped=percent(defense * PERMILLE // (defense + defense_pivot(run.balance, run.depth))),
        luck_bonus=percent(run.stat(run.hero, Stat.LUCK) * run.balance.drops.luck_bonus),
        crit_damage=percent(run.stat(run.hero, Stat.CRIT_DAMAGE)),
        portals_from=run.balance.floors.portals_from,
    )
