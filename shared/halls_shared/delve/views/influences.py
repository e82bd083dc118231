"""All that is laid on the hero by the dungeon, the town and the events on the way."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from halls_shared.amounts import PERMILLE
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import BoonKind, Effect
from halls_shared.delve.views.text import Teller


class Source(StrEnum):
    DUNGEON = "Dungeon"
    MUTATOR = "Mutator"
    TRIAL = "Ascension Challenge"
    TOWN = "From the town"
    BLESSING = "Blessing"
    GIFT = "Boon"
    CURSE = "Curse"


class Influence(Struct, frozen=True):
    source: Source
    name: str
    art: str
    text: str
    floors: int = 0
    """Left to it, if it counts them."""
    copies: int = 1


_BOON_SOURCES = {BoonKind.BLESSING: Source.BLESSING, BoonKind.GIFT: Source.GIFT, BoonKind.CURSE: Source.CURSE}


def influences(run: Run) -> list[Influence]:
    """The run's terms, and then its boons, oldest first. One that is held several times shows once."""
    return [*_terms(run), *_boons(run)]


def _terms(run: Run) -> Iterator[Influence]:
    teller, dungeon = Teller(run.content), run.dungeon
    if run.site.dungeon:
        foes = [f"Enemies: {line}" for line in teller.effect(dungeon.enemies)]
        text = " ".join([dungeon.text, *teller.effect(dungeon.hero), *foes])
        yield Influence(Source.DUNGEON, dungeon.name, dungeon.art, text)
    for twist in (run.content.modifier[name] for name in run.modifiers):
        yield Influence(Source.MUTATOR, twist.name, twist.art, twist.description)
    for trial in run.trials:
        text = f"{trial.text} Prestige Points ×{trial.multiplier / PERMILLE:g}."
        yield Influence(Source.TRIAL, trial.name, trial.art, text)
    for favour in run.loadout.favours:
        yield Influence(Source.TOWN, favour.name, favour.art, " ".join(teller.effect(Effect(favour.boosts))))


def _boons(run: Run) -> Iterator[Influence]:
    teller = Teller(run.content, run, run.hero)
    for (name, floors, is_bound), copies in Counter(boons_held(run)).items():
        boon = run.content.boon[name]
        text = teller.boon(boon, floors) + " Nothing lifts it." * is_bound
        yield Influence(_BOON_SOURCES[boon.kind], boon.name, boon.art, text, floors, copies)


def boons_held(run: Run) -> list[tuple[str, int, bool]]:
    """While this stays the same, so do the influences, but for the figures in their texts."""
    return [(held.id, held.floors, held.is_bound) for held in run.hero.boons]
