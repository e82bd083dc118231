"""The account's side: banked gold, upgrades, the Tax Collector and records."""

from collections.abc import Mapping, Sequence

import msgspec

from halls_shared.amounts import PERMILLE, compound, saturate
from halls_shared.contract import Award, Command, Departure, Refused
from halls_shared.delve.account.document import VERSION, Progress
from halls_shared.delve.ghosts import flaw_in
from halls_shared.delve.homecoming import Spoils
from halls_shared.delve.loadout import Loadout, loadout_of, write_loadout
from halls_shared.delve.rules.kits import account_stat
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.entries import Upgrade
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Ending
from halls_shared.documents import check_holding, read_progress
from halls_shared.modes import Mode, Opponent
from halls_shared.outcome import Outcome

GOLD = "gold"
HOUR_MS = 3_600_000
WELCOME = Award("gift", "welcome")


def upgrade_cost(upgrade: Upgrade, level: int) -> int:
    """The price of the level after this one."""
    return compound(upgrade.cost, upgrade.cost_growth, min(level, upgrade.max_level))


class DelveProgress:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.away_cap_ms = content.balance.heroes.stats[Stat.AWAY_HOURS] * HOUR_MS

    def new(self, now_ms: int) -> Progress:
        return Progress(now_ms, now_ms)

    def load(self, document: bytes) -> Progress:
        return read_progress(document, Progress, VERSION, "Delve")

    def gold_per_hour(self, progress: Progress) -> int:
        return account_stat(self.content, loadout_of(progress.upgrades, self.content), Stat.TAXES)

    def settle(self, progress: Progress, now_ms: int, bonus_permille: int) -> None:
        paid_ms = max(0, min(now_ms, progress.seen_ms + self.away_cap_ms) - progress.settled_ms)
        earned = progress.tax_remainder + paid_ms * self.gold_per_hour(progress) * (PERMILLE + bonus_permille)
        coins, progress.tax_remainder = divmod(earned, HOUR_MS * PERMILLE)
        progress.gold = saturate(progress.gold + coins)
        progress.settled_ms = max(progress.settled_ms, now_ms)

    def attend(self, progress: Progress, now_ms: int) -> None:
        progress.seen_ms = max(progress.seen_ms, now_ms)

    def why_not_buy(self, progress: Progress, name: str) -> str:
        if name not in self.content.upgrade:
            return "The Delve has no such upgrade."
        upgrade, level = self.content.upgrade[name], progress.upgrades.get(name, 0)
        if level >= upgrade.max_level:
            return f"{upgrade.name} is at its highest level."
        shortfall = upgrade_cost(upgrade, level) - progress.gold
        return f"You need {shortfall:,} more gold." if shortfall > 0 else ""

    def apply(self, progress: Progress, command: Command, now_ms: int, luck: int) -> None:
        if command.verb != "buy" or command.options:
            raise Refused("The Delve has no such command.")
        if reason := self.why_not_buy(progress, command.target):
            raise Refused(reason)
        # Time not yet settled is paid at the old rate, so that a purchase never changes the past.
        self.settle(progress, now_ms, 0)
        level = progress.upgrades.get(command.target, 0)
        progress.gold -= upgrade_cost(self.content.upgrade[command.target], level)
        progress.upgrades[command.target] = level + 1

    def why_not_duel(self, progress: Progress) -> str:
        if progress.hero is None:
            return "Finish a descent first: its hero fights your duels."
        if flaw := flaw_in(progress.hero, self.content):
            return f"Your hero has {flaw} that this server no longer allows. Finish a descent first."
        return ""

    def begin(self, progress: Progress, mode: Mode, choices: Mapping[str, str]) -> Departure:
        if choices:
            raise Refused("The Delve takes no choices: the class is picked inside a descent.")
        if mode.opponent is not Opponent.CHOSEN:
            return Departure(write_loadout(progress.upgrades, self.content))
        if reason := self.why_not_duel(progress):
            raise Refused(reason)
        return Departure(msgspec.msgpack.encode(Loadout(hero=progress.hero)))

    def reward(self, progress: Progress, outcome: Outcome) -> Sequence[Award]:
        records, kept = progress.records, outcome.value("kept")
        self.give(progress, GOLD, kept)
        records.runs += 1
        records.deaths += outcome.ending == Ending.DIED
        records.kills += outcome.value("kills")
        records.gold_banked = saturate(records.gold_banked + kept)
        records.deepest_floor = max(records.deepest_floor, outcome.value("floor"))
        spoils = msgspec.msgpack.decode(outcome.spoils, type=Spoils)
        progress.hero = spoils.hero or progress.hero
        firsts = [boss for boss in dict.fromkeys(spoils.bosses) if boss not in records.bosses]
        records.bosses += firsts
        trophies = [Award("trophy", boss) for boss in firsts]
        if records.runs > 1:
            return trophies
        self.give(progress, GOLD, self.content.balance.economy.welcome_gold)
        return [WELCOME, *trophies]

    def holdings(self, progress: Progress) -> Mapping[str, int]:
        return {GOLD: progress.gold}

    def give(self, progress: Progress, holding: str, amount: int) -> None:
        check_holding(self.holdings(progress), holding, amount)
        progress.gold = saturate(progress.gold + amount)

    def take(self, progress: Progress, holding: str, amount: int) -> None:
        check_holding(self.holdings(progress), holding, amount)
        if amount > progress.gold:
            raise Refused(f"You need {amount - progress.gold:,} more gold.")
        progress.gold -= amount
