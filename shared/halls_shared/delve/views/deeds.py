"""Puts into words the deeds that hold no effect of their own to tell. `text.Teller` tells the rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from halls_shared.amounts import scale
from halls_shared.delve.rules import gear, keepsakes, rivals
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema import deeds
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Item
from halls_shared.delve.views.names import finds_text, item_name
from halls_shared.wording import counted, percent, phrase_of


def deed_text(content: Content, run: Run | None, deed: deeds.Deed) -> str:
    """Given a run, it names the very items and figures."""
    return _PHRASES[type(deed)](_Teller(content, run), deed)


@dataclass(frozen=True)
class _Teller:
    content: Content
    run: Run | None

    def _item(self, item: Item) -> str:
        return f"{item_name(self.content, item)} ({self.content.rarities[item.rarity].name})"

    def _duel(self, _: deeds.Duel) -> str:
        if self.run is None:
            return "fight a rival for their prize"
        figures = rivals.floor_figures(self.run, rivals.rival_here(self.run).kind)
        strength = f"{figures.health:,} Health, {figures.attack:,} Attack"
        return f"beat them ({strength}) for gold, XP and their {self._item(rivals.prize(self.run))}"

    def _barter(self, _: deeds.Barter) -> str:
        if self.run is None:
            return "trade your dearest worn item for a rival's prize"
        given = rivals.asking_price(self.run)
        offer = f"your {self._item(given)}" if given else "a worn item"
        return f"give {offer} for their {self._item(rivals.prize(self.run))}"

    def _rarity(self, at_least: str | None) -> str:
        rank = self.content.rarity_rank(at_least)
        return f"({self.content.rarities[rank].name} or better)" if rank else ""

    def _descend(self, descend: deeds.Descend) -> str:
        least = f"{descend.least} to" if descend.least < descend.most else ""
        return phrase_of(
            "go", least, counted(descend.most, "floor"), "down, stopping at a boss or the shrine"
        )

    def _extract(self, _: deeds.Extract) -> str:
        if self.run and not self.run.pays:
            return "end the run here"
        keep = self.content.balance.economy.portal_keep
        total = f"({scale(self.run.state.gold, keep):,})" if self.run else ""
        return phrase_of(f"end the run, keep your gear and bank {percent(keep)} of your gold", total)

    def _remember(self, _: deeds.Remember) -> str:
        if self.run and not self.run.pays:
            return "learn lore, which this run does not bring home"
        is_known = self.run and not keepsakes.next_fragment(self.run)
        return (
            "learn nothing new, as you know all the lore of this depth"
            if is_known
            else "learn a fragment of lore, whose bonus lasts for ever"
        )

    def _bank(self, _: deeds.Bank) -> str:
        if self.run and not self.run.pays:
            return "give up an item for nothing, as this run brings nothing home"
        slots = self.run.stat(self.run.hero, Stat.VAULT_SLOTS) if self.run else 1
        return f"send {counted(slots, 'item')} home to your stash"

    def _temper(self, _: deeds.Temper) -> str:
        item = self.run and gear.to_temper(self.run)
        return f"raise {f'your {self._item(item)}' if item else 'a worn item'} by one rarity"

    def _forfeit(self, _: deeds.Forfeit) -> str:
        item = self.run and gear.to_forfeit(self.run)
        return f"lose your {self._item(item) if item else 'cheapest worn item'}"


_PHRASES: Mapping[type, Callable[[_Teller, Any], str]] = {
    deeds.Draw: lambda _, deed: f"gain a random {deed.kind}",
    deeds.Lift: lambda *_: "lift your oldest curse",
    deeds.Loot: lambda teller, deed: phrase_of("find an item", teller._rarity(deed.at_least)),
    deeds.Trade: lambda teller, deed: phrase_of("browse items for sale", teller._rarity(deed.at_least)),
    deeds.Ambush: lambda *_: "fight an elite for its loot",
    deeds.Duel: _Teller._duel,
    deeds.Barter: _Teller._barter,
    deeds.Descend: _Teller._descend,
    deeds.Extract: _Teller._extract,
    deeds.Promise: lambda *_: "the story goes on deeper down",
    deeds.Remember: _Teller._remember,
    deeds.Bank: _Teller._bank,
    deeds.Find: lambda _, deed: f"find {finds_text(deed.materials, deed.keys)}",
    deeds.Temper: _Teller._temper,
    deeds.Forfeit: _Teller._forfeit,
}
