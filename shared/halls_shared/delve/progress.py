"""The account's side as the contract sees it: a table of contents over `account` and `town`."""

from collections.abc import Mapping, Sequence

from halls_shared.contract import Award, Command, Departure, Refused
from halls_shared.delve.account import (
    arrival,
    departure,
    holdings,
    keepsakes,
    keys,
    legacies,
    plan,
    prestige,
    standing,
    stash,
    upgrades,
)
from halls_shared.delve.account.document import VERSION, Progress
from halls_shared.delve.account.orders import Handler
from halls_shared.delve.account.vetting import vet_account
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.town import works
from halls_shared.documents import read_progress
from halls_shared.modes import Mode
from halls_shared.outcome import Outcome, Part

HOUR_MS = 3_600_000
COMMANDS: Mapping[str, Handler] = {
    "buy": upgrades.buy,
    "buy-all": upgrades.buy_all,
    "salvage": stash.salvage,
    "salvage-all": stash.salvage_all,
    "salvage-blueprint": stash.salvage_blueprint,
    "wear": plan.wear,
    "wear-best": plan.wear_best,
    "unwear": plan.unwear,
    "unwear-all": plan.unwear_all,
    "pack": plan.pack,
    "trial": plan.set_trial,
    "mutator": plan.set_mutator,
    "claim-key": keys.claim,
    "buy-perk": prestige.buy_perk,
    "enhance": legacies.enhance,
    "buy-keepsake": keepsakes.buy,
    "carve": keepsakes.carve,
    "mount": keepsakes.mount,
    "start-afresh": prestige.start_afresh,
}


def honour_name(content: Content, award: Award) -> str:
    rows = content.bosses if award.kind == arrival.Honour.TROPHY else content.account.achievements
    return next((row.name for row in rows if row.id == award.name), "")


def public_records(progress: Progress) -> tuple[Part, ...]:
    return (
        Part("floor", "Deepest floor", progress.records.deepest_floor),
        Part("prestige", "Prestige", progress.prestige),
        Part("level", "Highest level", progress.records.highest_level),
        Part("kills", "Enemies slain", progress.records.kills),
    )


class DelveProgress:
    def __init__(self, content: Content) -> None:
        self.content = content

    def new(self, now_ms: int) -> Progress:
        return Progress(now_ms, now_ms)

    def load(self, document: bytes) -> Progress:
        return read_progress(document, Progress, VERSION, "Delve")

    def gold_per_hour(self, progress: Progress) -> int:
        return works.gold_per_hour(self.content, progress)

    def why_not_duel(self, progress: Progress) -> str:
        return departure.why_not_duel(self.content, progress)

    def vet(self, progress: Progress, now_ms: int) -> None:
        vet_account(self.content, progress, now_ms)

    def settle(self, progress: Progress, now_ms: int, bonus_permille: int) -> None:
        until_ms = min(now_ms, progress.seen_ms + standing.away_hours(self.content, progress) * HOUR_MS)
        from_ms = progress.settled_ms
        works.settle(self.content, progress, from_ms, max(from_ms, until_ms), bonus_permille)
        progress.settled_ms = max(progress.settled_ms, now_ms)

    def attend(self, progress: Progress, now_ms: int) -> None:
        progress.seen_ms = max(progress.seen_ms, now_ms)

    def apply(self, progress: Progress, command: Command, now_ms: int, luck: int) -> None:
        if command.verb not in COMMANDS and command.verb not in works.COMMANDS:
            raise Refused("The Delve has no such command.")
        # Time not yet settled is paid at the old rates, so that a command never changes the past.
        self.settle(progress, now_ms, 0)
        if command.verb in COMMANDS:
            COMMANDS[command.verb](self.content, progress, command)
        else:
            works.COMMANDS[command.verb](self.content, progress, command, now_ms, luck)

    def begin(self, progress: Progress, mode: Mode, choices: Mapping[str, str]) -> Departure:
        return departure.begin(self.content, progress, mode, choices)

    def reward(self, progress: Progress, outcome: Outcome) -> Sequence[Award]:
        return arrival.reward(self.content, progress, outcome)

    def holdings(self, progress: Progress) -> Mapping[str, int]:
        return holdings.holdings(self.content, progress)

    def give(self, progress: Progress, holding: str, amount: int) -> None:
        holdings.give(self.content, progress, holding, amount)

    def take(self, progress: Progress, holding: str, amount: int) -> None:
        holdings.take(self.content, progress, holding, amount)
