"""Puts `Powers` into words, so that no description can drift from the numbers that it tells."""

from collections.abc import Callable

from msgspec.structs import asdict

from halls_shared.arena.schema.pack import Content
from halls_shared.arena.schema.powers import Powers
from halls_shared.wording import counted, percent, seconds, sentence

Phrase = Callable[[Content, int], str]
Note = tuple[str, ...]
"""A tooltip: its title, and then its lines."""


def _more(what: str, plural: str = "") -> Phrase:
    return lambda _, amount: f"{amount:+,} {plural if plural and abs(amount) != 1 else what}"


def _bonus(what: str) -> Phrase:
    return lambda _, amount: f"{percent(amount, signed=True)} {what}"


def _share(template: str) -> Phrase:
    return lambda _, amount: template.format(percent(amount))


def _plain(template: str) -> Phrase:
    return lambda _, amount: template.format(amount)


PHRASES: dict[str, Phrase] = {
    "slots": _more("rune slot", "rune slots"),
    "focus": lambda content, _: f"only {content.balance.mage.powers.slots} rune slots",
    "mana_cap": _more("mana capacity"),
    "starting_mana": _more("starting mana"),
    "mana_per_second": _more("mana a second"),
    "charge_cap": _more("charge capacity"),
    "overdrive_cost": _more("Overdrive cost"),
    "fire": _bonus("Fire damage"),
    "ice": _bonus("Ice damage"),
    "arcane": _bonus("Arcane damage"),
    "void": _bonus("Void damage"),
    "attunement": _bonus("damage of your attuned element"),
    "might": _bonus("damage"),
    "rune_power": _bonus("rune power"),
    "synergy": _bonus("with a repeated rune"),
    "share": _bonus("of rune damage a shot"),
    "cooldown_ms": lambda _, amount: f"{seconds(amount, signed=True)} cooldown",
    "haste": lambda _, amount: f"{percent(-amount, signed=True)} cooldown",
    "shots": _more("shot", "shots"),
    "speed": _more("shot speed"),
    "size": _more("shot size"),
    "seeking": _plain("homes in on foes"),
    "seeking_bonus": _bonus("homing"),
    "pierce": lambda _, amount: f"pierces {counted(amount, 'foe')}",
    "pierce_bonus": _bonus("piercing"),
    "blast_radius": _more("blast radius"),
    "blast_share": _share("blasts nearby foes for {}"),
    "burn": _share("burns for {}"),
    "slow": lambda content, amount: f"slows by {percent(min(amount, content.balance.spells.slow_cap))}",
    "slow_ms": lambda _, amount: f"{seconds(amount, signed=True)} of slow",
    "chains": lambda _, amount: f"chains to {counted(amount, 'foe')}",
    "chain_share": _bonus("chain damage"),
    "ignores_resistance": _plain("ignores resistance"),
    "scorch": _share("sets the ground alight for {}"),
    "freeze_ms": lambda _, amount: f"freezes for {seconds(amount)}",
    "knockback": _plain("knocks foes back by {}"),
    "shatter": _bonus("damage to slowed or frozen foes"),
    "ward": _more("ward on a hit"),
    "kill_heal": _more("health on a kill"),
    "siphon": _more("mana on a hit"),
    "hex": _share("hexed foes take {} more damage"),
    "bounty": _bonus("iron from a kill"),
    "pull_radius": _plain("pulls in foes within {}"),
    "wildfire_radius": _plain("a kill spreads half its burn within {}"),
    "execute": _share("slays foes below {} health"),
    "strikes_weakness": _plain("always strikes the weakness"),
    "quake": _share("every other foe takes {}"),
    "meteors": lambda _, amount: f"{counted(amount, 'meteor')} on the strongest foes",
    "meteor_share": _share("{} damage a meteor"),
}


def describe(content: Content, powers: Powers, times: int = 1) -> list[str]:
    """A short phrase in lower case for each number that is set, taken so many times."""
    amounts = ((name, amount * times) for name, amount in asdict(powers).items())
    return [PHRASES[name](content, amount) for name, amount in amounts if amount]


def tell(content: Content, powers: Powers, times: int = 1) -> str:
    """All the phrases as one sentence."""
    return sentence(", ".join(describe(content, powers, times)))
