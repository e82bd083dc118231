"""The account's side: dungeons cleared, heart pieces, supplies, coins and the pedlar.

The hundred seeds are known to all, so each thing in them pays once: the boss, the heart piece, and coins only
beyond the most that one run has brought out of that dungeon.
"""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct, field

from halls_shared.contract import PLACE, Award, Command, Departure, Refused, refuse_for
from halls_shared.documents import read_progress
from halls_shared.dungeons.generator.plans import PLACES, tier_of, weapons_before
from halls_shared.dungeons.loadout import Kit, Loadout
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.schema.world import Supply, Ware
from halls_shared.dungeons.state import Ending
from halls_shared.dungeons.units import DUNGEON_COUNT
from halls_shared.modes import Mode
from halls_shared.outcome import Outcome, Part
from halls_shared.purse import PurseRules
from halls_shared.vetting import vet, vet_ids, vet_limits, vet_sizes

VERSION = 1
COINS = "coins"
TROPHIES = {"first-boss": 1, "ten-dungeons": 10, "fifty-dungeons": 50, "hundred-dungeons": DUNGEON_COUNT}
"""Each with the dungeon whose boss earns it."""
TROPHY_NAMES = {
    "first-boss": "Giant-killer",
    "ten-dungeons": "Ten Gates",
    "fifty-dungeons": "Halfway Down",
    "hundred-dungeons": "The Hundredth Gate",
}


class Record(Struct, omit_defaults=True):
    """Of one dungeon."""

    best_ticks: int = 0
    """Zero until it is cleared."""
    coins: int = 0
    has_piece: bool = False
    rooms: int = 0
    """The most seen in one run."""


class Progress(Struct):
    version: int = VERSION
    cleared: int = 0
    """The dungeons are cleared in order."""
    records: dict[int, Record] = field(default_factory=dict)
    coins: int = 0
    stock: dict[Supply, int] = field(default_factory=lambda: dict.fromkeys(Supply, 0))
    levels: dict[str, int] = field(default_factory=dict)
    kills: int = 0
    deaths: int = 0

    @property
    def pieces(self) -> int:
        return sum(record.has_piece for record in self.records.values())

    @property
    def next_number(self) -> int:
        return min(self.cleared + 1, DUNGEON_COUNT)


class Spoils(Struct, frozen=True):
    """What an outcome tells `reward` beyond its parts."""

    number: int
    has_piece: bool
    stock: dict[Supply, int]


def public_records(progress: Progress) -> tuple[Part, ...]:
    return (
        Part("cleared", "Dungeons cleared", progress.cleared),
        Part("pieces", "Heart pieces", progress.pieces),
        Part("kills", "Enemies slain", progress.kills),
        Part("deaths", "Deaths", progress.deaths),
    )


class DungeonsProgress(PurseRules[Content, Progress]):
    currency = COINS

    def new(self, now_ms: int) -> Progress:
        return Progress()

    def load(self, document: bytes) -> Progress:
        return read_progress(document, Progress, VERSION, "Hundred Dungeons")

    def vet(self, progress: Progress, now_ms: int) -> None:
        vet_sizes(progress)
        vet_ids(
            {"records": (map(str, progress.records), PLACES), "levels": (progress.levels, self.content.ware)}
        )
        vet(len(progress.stock) == len(Supply), "stock", "leaves out a supply")
        vet_limits(
            {f"stock.{name}": (progress.stock[name], most) for name, most in self.room(progress).items()}
        )
        vet_limits({"cleared": (progress.cleared, DUNGEON_COUNT)})

    def room(self, progress: Progress) -> dict[Supply, int]:
        room = dict(self.content.balance.hero.room)
        for ware in self.content.wares:
            room[ware.supply] += ware.amount * min(progress.levels.get(ware.id, 0), len(ware.prices))
        return room

    def price(self, progress: Progress, ware: Ware) -> int | None:
        """None once there is no more of it to buy."""
        level = progress.levels.get(ware.id, 0)
        return ware.prices[level] if level < len(ware.prices) else None

    def why_not_buy(self, progress: Progress, name: str) -> str:
        if name not in self.content.ware:
            return "The pedlar has no such ware."
        ware, owned = self.content.ware[name], weapons_before(self.content, progress.cleared + 1)
        for weapon in self.content.weapons:
            if weapon.ammo == ware.supply.value and weapon.id not in owned:
                return f"Clear dungeon {weapon.found_in} first, which holds the {weapon.name}."
        if (price := self.price(progress, ware)) is None:
            return "The pedlar has none larger."
        if not ware.is_room and progress.stock[ware.supply] >= self.room(progress)[ware.supply]:
            return "You can carry no more."
        return self.why_not_pay(progress, price)

    def apply(self, progress: Progress, command: Command, now_ms: int, luck: int) -> None:
        """`buy` one of the pedlar's wares."""
        if command.verb != "buy" or command.options:
            raise Refused("The Hundred Dungeons has no such command.")
        refuse_for(self.why_not_buy(progress, command.target))
        ware = self.content.ware[command.target]
        progress.coins -= self.price(progress, ware) or 0
        if ware.is_room:
            progress.levels[ware.id] = progress.levels.get(ware.id, 0) + 1
        else:
            self._stow(progress, ware.supply, ware.amount)

    def _stow(self, progress: Progress, supply: Supply, amount: int) -> None:
        progress.stock[supply] = min(progress.stock[supply] + amount, self.room(progress)[supply])

    def why_not_enter(self, progress: Progress, number: int) -> str:
        return f"Clear dungeon {number - 1} first." if number > progress.cleared + 1 else ""

    def begin(self, progress: Progress, mode: Mode, choices: Mapping[str, str]) -> Departure:
        """The supplies go with the hero, and what is left of them comes back."""
        place = choices.get(PLACE, str(progress.next_number))
        if place not in PLACES or choices.keys() - {PLACE}:
            raise Refused(f"A quest takes one choice, a dungeon from 1 to {DUNGEON_COUNT}.")
        refuse_for(self.why_not_enter(progress, int(place)))
        has_piece = progress.records.get(int(place), Record()).has_piece
        kit = Kit(progress.cleared, progress.pieces, progress.stock, self.room(progress), has_piece)
        progress.stock = dict.fromkeys(Supply, 0)
        return Departure(msgspec.msgpack.encode(Loadout(kit)))

    def reward(self, progress: Progress, outcome: Outcome) -> Sequence[Award]:
        spoils = msgspec.msgpack.decode(outcome.spoils, type=Spoils)
        number, coins = spoils.number or progress.next_number, outcome.value("coins")
        record = progress.records.setdefault(number, Record())
        self.give(progress, COINS, max(0, coins - record.coins))
        record.coins, record.rooms = max(record.coins, coins), max(record.rooms, outcome.value("rooms"))
        record.has_piece |= spoils.has_piece
        progress.kills += outcome.value("kills")
        progress.deaths += outcome.value("deaths")
        for supply, amount in spoils.stock.items():
            self._stow(progress, supply, amount)
        if outcome.ending != Ending.CLEARED:
            return ()
        record.best_ticks = min(record.best_ticks or outcome.value("ticks"), outcome.value("ticks"))
        if number <= progress.cleared:
            return ()
        progress.cleared = number
        self.give(progress, COINS, self.content.balance.bounty * tier_of(number))
        return [Award("trophy", name) for name, earned_in in TROPHIES.items() if earned_in == number]
