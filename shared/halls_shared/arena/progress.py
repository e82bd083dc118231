"""The account's side: essence, prestiges, permanent upgrades, the spellbook and records."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct, field

from halls_shared.amounts import saturate
from halls_shared.arena.loadout import Loadout
from halls_shared.arena.rules.forge import price_of
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import Ending
from halls_shared.arena.units import ELEMENTS, Element
from halls_shared.contract import Award, Command, Departure, Refused, refuse_for
from halls_shared.documents import read_progress
from halls_shared.modes import Mode
from halls_shared.outcome import Outcome, Part
from halls_shared.purse import PurseRules
from halls_shared.vetting import vet_ids, vet_limits, vet_sizes

VERSION = 1
ESSENCE = "essence"
TRANSCENDENCE = "transcendence"
"""The trophy for a first prestige. The others are named after milestones."""


class Records(Struct):
    best_wave: int = 0
    runs: int = 0
    kills: int = 0
    golems: int = 0
    champions: int = 0
    essence_earned: int = 0


class Progress(Struct):
    version: int = VERSION
    essence: int = 0
    prestiges: int = 0
    permanents: dict[str, int] = field(default_factory=dict)
    attuned: Element = Element.FIRE
    spellbook: list[str] = field(default_factory=list)
    trophies: list[str] = field(default_factory=list)
    records: Records = field(default_factory=Records)


class Spoils(Struct, frozen=True, omit_defaults=True):
    """What an outcome tells `reward` beyond its parts."""

    combinations: tuple[str, ...] = ()
    feats: tuple[str, ...] = ()


def honour_name(content: Content, award: Award) -> str:
    names = {row.id: row.name for row in content.milestones} | {TRANSCENDENCE: TRANSCENDENCE.capitalize()}
    return names.get(award.name, "")


def public_records(progress: Progress) -> tuple[Part, ...]:
    return (
        Part("waves", "Most waves", progress.records.best_wave),
        Part("prestige", "Prestige", progress.prestiges),
        Part("combinations", "Combinations found", len(progress.spellbook)),
        Part("kills", "Enemies slain", progress.records.kills),
    )


class ArenaProgress(PurseRules[Content, Progress]):
    currency = ESSENCE

    def new(self, now_ms: int) -> Progress:
        return Progress()

    def load(self, document: bytes) -> Progress:
        return read_progress(document, Progress, VERSION, "Arena")

    def vet(self, progress: Progress, now_ms: int) -> None:
        content = self.content
        vet_sizes(progress)
        vet_ids(
            {
                "permanents": (progress.permanents, content.permanent),
                "spellbook": (progress.spellbook, content.combination),
                "trophies": (progress.trophies, {*content.milestone, TRANSCENDENCE}),
            }
        )
        levels = progress.permanents.items()
        vet_limits(
            {f"permanents.{name}": (level, content.permanent[name].max_level) for name, level in levels}
        )
        vet_limits({"prestiges": (progress.prestiges, progress.records.runs)})

    def why_not_buy(self, progress: Progress, name: str) -> str:
        if name not in self.content.permanent:
            return "The Arena has no such upgrade."
        upgrade, level = self.content.permanent[name], progress.permanents.get(name, 0)
        if level >= upgrade.max_level:
            return f"{upgrade.name} is at its highest level."
        return self.why_not_pay(progress, price_of(upgrade, level).essence)

    def apply(self, progress: Progress, command: Command, now_ms: int, luck: int) -> None:
        """`buy` a permanent upgrade, or `attune` to an element, which is free."""
        match command:
            case Command("buy", name, ()):
                refuse_for(self.why_not_buy(progress, name))
                level = progress.permanents.get(name, 0)
                progress.essence -= price_of(self.content.permanent[name], level).essence
                progress.permanents[name] = level + 1
            case Command("attune", element, ()) if element in ELEMENTS:
                progress.attuned = Element(element)
            case _:
                raise Refused("The Arena has no such command.")

    def loadout(self, progress: Progress) -> Loadout:
        """Holds to the content's upgrades and limits, which a host may have changed since the purchase."""
        levels = ((row, progress.permanents.get(row.id, 0)) for row in self.content.permanents)
        held = tuple((row.id, min(level, row.max_level)) for row, level in levels if level)
        return Loadout(progress.prestiges, held, progress.attuned)

    def begin(self, progress: Progress, mode: Mode, choices: Mapping[str, str]) -> Departure:
        if choices:
            raise Refused("A run in the Arena takes no choices.")
        return Departure(msgspec.msgpack.encode(self.loadout(progress)))

    def reward(self, progress: Progress, outcome: Outcome) -> Sequence[Award]:
        records, spoils = progress.records, msgspec.msgpack.decode(outcome.spoils, type=Spoils)
        earned = saturate(outcome.value("essence") + outcome.value("bonus"))
        self.give(progress, ESSENCE, earned)
        records.runs += 1
        records.best_wave = max(records.best_wave, outcome.value("waves"))
        records.kills += outcome.value("kills")
        records.golems += outcome.value("golems")
        records.champions += outcome.value("champions")
        records.essence_earned = saturate(records.essence_earned + earned)
        progress.prestiges += outcome.ending == Ending.PRESTIGE
        progress.spellbook += [name for name in spoils.combinations if name not in progress.spellbook]
        feats = (*spoils.feats, TRANSCENDENCE) if progress.prestiges else spoils.feats
        firsts = [name for name in feats if name not in progress.trophies]
        progress.trophies += firsts
        return [Award("trophy", name) for name in firsts]
