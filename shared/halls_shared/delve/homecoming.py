"""What a run brings home, beyond the parts of its outcome."""

from msgspec import Struct, field

from halls_shared.delve.state import Champion, Item
from halls_shared.delve.tallies import Tally


class Spoils(Struct, frozen=True, omit_defaults=True):
    bosses: tuple[str, ...] = ()
    hero: Champion | None = None
    """None unless the rules ended the run. In any dungeon it can get a grave; only the Halls' fight duels."""
    slayer: str = ""
    """The mightiest enemy standing over a dead hero, if any."""
    dungeon: str = ""
    prestige: int = 0
    """That at which the run set out. Gold, gear and materials from before an ascension are not kept."""
    trials: tuple[str, ...] = ()
    modifiers: tuple[str, ...] = ()
    items: tuple[Item, ...] = ()
    """For the stash: what was banked, carried out, or won in the Abyss."""
    blueprints: tuple[Item, ...] = ()
    """What the Salvager saved of the gear that was lost."""
    supplies: dict[str, int] = field(default_factory=dict)
    """What is left of those that were packed, if the hero brought them back."""
    materials: int = 0
    keys: int = 0
    """Those found, and the dungeon's own if the hero turned back at its gate."""
    tokens: int = 0
    lore: tuple[str, ...] = ()
    points: int = 0
    """The Prestige Points that this run is worth, or the loadout's if those are more."""
    tallies: dict[Tally, int] = field(default_factory=dict)
