"""Everything that can be worn, and what earns it. A run's header never holds any of it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from halls_shared.community.bonuses import TROPHY
from halls_shared.community.seasons import LAUREL, Laurel

COSMETIC = "cosmetic"
"""The kind of award that the season's track pays. Its name is the cosmetic's id."""
ACHIEVEMENT = "achievement"
HONOURS = (TROPHY, LAUREL, COSMETIC, ACHIEVEMENT, "prestige")
"""The kinds of award that a profile shows."""


class Slot(StrEnum):
    SKIN = "skin"
    THEME = "theme"
    DEATH = "death"
    LOOT = "loot"
    STONE = "stone"
    TITLE = "title"


class Look(Struct, frozen=True, omit_defaults=True):
    """The id worn in each slot, or nothing. A client passes over an id that it does not know."""

    skin: str = ""
    theme: str = ""
    death: str = ""
    loot: str = ""
    stone: str = ""
    title: str = ""


PLAIN = Look()


class Honour(Struct, frozen=True):
    """An award that an account has, with its game. One from the season's track has no game."""

    game: str
    kind: str
    name: str
    amount: int = 1


class Deed(NamedTuple):
    task: str
    kind: str
    name: str
    game: str = ""
    """Empty for any."""


class Cosmetic(NamedTuple):
    id: str
    slot: Slot
    name: str
    deed: Deed | None = None
    """None for one that a season's track pays."""


_CHAMPION = Deed("End a season first on a ladder", LAUREL, Laurel.CHAMPION)
_LAUREATE = Deed("End a season in the first tenth of a ladder", LAUREL, Laurel.LAUREATE)
_CONTENDER = Deed("End a season on a ladder", LAUREL, Laurel.CONTENDER)
_ASCENDED = Deed("Ascend in the Delve", "prestige", "ascended", "delve")
_TRANSCENDED = Deed("Prestige in Spellforge Arena", TROPHY, "transcendence", "arena")
_FIRST_BOSS = Deed("Clear the first of the Hundred Dungeons", TROPHY, "first-boss", "dungeons")
_TEN = Deed("Clear ten of the Hundred Dungeons", TROPHY, "ten-dungeons", "dungeons")
_FIFTY = Deed("Clear fifty of the Hundred Dungeons", TROPHY, "fifty-dungeons", "dungeons")
_HUNDRED = Deed("Clear all of the Hundred Dungeons", TROPHY, "hundred-dungeons", "dungeons")
_LICH = Deed("Defeat the Grammar Lich", TROPHY, "lich", "lexicon")
_FULL_RACK = Deed("Play a whole hand as one word in Lexicon Duel", TROPHY, "full-rack", "lexicon")
_SUMMIT = Deed("Win Lexicon Duel at its highest ascension", TROPHY, "summit", "lexicon")

_ALL = (
    Cosmetic("verdant", Slot.SKIN, "Verdant"),
    Cosmetic("ember", Slot.SKIN, "Emberclad"),
    Cosmetic("frost", Slot.SKIN, "Frostbound"),
    Cosmetic("shade", Slot.SKIN, "Nightshade"),
    Cosmetic("gilded", Slot.SKIN, "Gilded", _FIFTY),
    Cosmetic("royal", Slot.SKIN, "Royal", _CHAMPION),
    Cosmetic("verdigris", Slot.THEME, "Verdigris"),
    Cosmetic("glacier", Slot.THEME, "Glacier"),
    Cosmetic("crimson", Slot.THEME, "Crimson", _ASCENDED),
    Cosmetic("amethyst", Slot.THEME, "Amethyst", _TRANSCENDED),
    Cosmetic("petals", Slot.DEATH, "Falling Petals"),
    Cosmetic("bats", Slot.DEATH, "Flight of Bats"),
    Cosmetic("shatter", Slot.DEATH, "Shattered Glass", _TEN),
    Cosmetic("starfall", Slot.DEATH, "Starfall", _LAUREATE),
    Cosmetic("embers", Slot.LOOT, "Embers"),
    Cosmetic("bubbles", Slot.LOOT, "Bubbles"),
    Cosmetic("notes", Slot.LOOT, "Grace Notes", _FULL_RACK),
    Cosmetic("runes", Slot.LOOT, "Runes", _TRANSCENDED),
    Cosmetic("oak", Slot.STONE, "Young Oak"),
    Cosmetic("lantern", Slot.STONE, "Vigil Lantern"),
    Cosmetic("blade", Slot.STONE, "Planted Blade", _FIRST_BOSS),
    Cosmetic("crystal", Slot.STONE, "Crystal Spire", _SUMMIT),
    Cosmetic("wayfarer", Slot.TITLE, "the Wayfarer"),
    Cosmetic("pathfinder", Slot.TITLE, "the Pathfinder"),
    Cosmetic("stalwart", Slot.TITLE, "the Stalwart"),
    Cosmetic("tireless", Slot.TITLE, "the Tireless"),
    Cosmetic("contender", Slot.TITLE, "the Contender", _CONTENDER),
    Cosmetic("laureate", Slot.TITLE, "the Laureate", _LAUREATE),
    Cosmetic("champion", Slot.TITLE, "the Champion", _CHAMPION),
    Cosmetic("ascendant", Slot.TITLE, "the Ascendant", _ASCENDED),
    Cosmetic("archmage", Slot.TITLE, "the Archmage", _TRANSCENDED),
    Cosmetic("centurion", Slot.TITLE, "the Centurion", _HUNDRED),
    Cosmetic("wordsmith", Slot.TITLE, "the Wordsmith", _LICH),
)
COSMETICS = {cosmetic.id: cosmetic for cosmetic in _ALL}


def owned(honours: Iterable[Honour]) -> list[Cosmetic]:
    held = {(game, honour.kind, honour.name) for honour in honours for game in (honour.game, "")}
    return [
        cosmetic
        for cosmetic in _ALL
        if ((deed.game, deed.kind, deed.name) if (deed := cosmetic.deed) else ("", COSMETIC, cosmetic.id))
        in held
    ]


def on_show(honours: Iterable[Honour], game: str) -> list[Honour]:
    """Those of one game that a profile lists, the rarest sort first."""
    kinds, laurels = (LAUREL, TROPHY, ACHIEVEMENT), {laurel.value: rank for rank, laurel in enumerate(Laurel)}
    shown = [honour for honour in honours if honour.game == game and honour.kind in kinds]
    return sorted(shown, key=lambda honour: (kinds.index(honour.kind), laurels.get(honour.name, 0)))
