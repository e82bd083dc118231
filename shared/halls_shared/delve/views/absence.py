"""What each working building has to tell a player who comes back, and how long the town works alone."""

from collections.abc import Callable, Mapping

from halls_shared.delve.account import standing, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.schema.town import Site
from halls_shared.delve.town import buildings, forge, market, tavern, taxes, yard
from halls_shared.delve.town.estate import HOUR_MS, MINUTE_MS, Estate
from halls_shared.delve.views.homecoming import CRATES
from halls_shared.wording import counted


def away_note(content: Content, progress: Progress) -> str:
    hours = standing.away_hours(content, progress)
    note = f"The town works for up to {counted(hours, 'hour')} while you are away."
    longest = max(content.account.keepsakes, key=lambda row: row.away_hours, default=None)
    if longest and longest.away_hours > hours:
        note += f" The Rift's {longest.name} makes that {longest.away_hours:,}."
    return note


class Absence:
    """`earned` is what the time away paid, by holding. The progress is that at its end."""

    def __init__(self, content: Content, progress: Progress, away_ms: int, earned: Mapping[str, int]) -> None:
        self._estate = estate = Estate(content, progress)
        self._earned = earned
        self._worked_ms = min(away_ms, standing.away_hours(content, progress) * HOUR_MS)
        # No rate changes while the player is away, so the gold divides as the rates do.
        gold, takings = earned.get(wallet.GOLD, 0), tavern.per_hour(estate)
        self._takings = gold * takings // max(1, takings + taxes.per_hour(estate))
        self._taxes = gold - self._takings

    def reports(self) -> list[tuple[str, str, str]]:
        """The name, the drawing and the news of each building that is open."""
        estate = self._estate
        tellers: dict[Site, Callable[[], str]] = {
            Site.TAX_OFFICE: self._tax_office,
            Site.TAVERN: self._tavern,
            Site.BARRACKS: self._barracks,
            Site.FORGE: self._forge,
            Site.YARD: self._yard,
            Site.MARKET: self._market,
        }
        return [
            (estate.plan.building[site].name, f"delve/town/{site}-{buildings.tier(estate, site)}", tell())
            for site, tell in tellers.items()
            if estate.is_open(site)
        ]

    def _tax_office(self) -> str:
        return f"Collected {self._taxes:,} gold."

    def _tavern(self) -> str:
        whispers = tavern.whispers(self._estate)
        heard = f", and has {counted(whispers, 'whisper')} for you" * bool(whispers)
        return f"Took {self._takings:,} gold{heard}."

    def _barracks(self) -> str:
        if not self._estate.town.parties:
            return "No party was out."
        materials, crates = self._earned.get(wallet.MATERIALS, 0), self._earned.get(CRATES, 0)
        if not materials and not crates:
            return "The minions are still on the road."
        more = f" and {counted(crates, 'crate')}" * bool(crates)
        return f"Brought {counted(materials, 'material')}{more}."

    def _forge(self) -> str:
        if ready := len(forge.finished(self._estate)):
            return f"Has {counted(ready, 'item')} ready."
        return "Is still at work." if self._estate.town.orders else "Had no orders."

    def _yard(self) -> str:
        xp = yard.xp(self._estate)
        return f"Your next hero has {xp:,} XP, and sets out at level {yard.level_with(self._estate, xp):,}."

    def _market(self) -> str:
        estate = self._estate
        age_ms = estate.plan.market.minutes * MINUTE_MS - market.new_stock_in_ms(estate)
        lots = counted(sum(not stall.is_gone for stall in market.stalls(estate)), "lot")
        return f"Has new stock: {lots}." if age_ms < self._worked_ms else f"Still has {lots}."
