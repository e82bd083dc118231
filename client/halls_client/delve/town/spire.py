"""The Spire: a storey of perks for each tier, and what ascending takes and pays."""

from functools import partial

from halls_client.delve.town.interior import PAGE_HEIGHT, Interior
from halls_client.delve.town.purses import price
from halls_client.delve.town.spire_ascension import ascension, blessings
from halls_client.ui import (
    CENTER,
    Align,
    Clickable,
    Column,
    Label,
    Picture,
    Row,
    ScrollList,
    Stack,
    Widget,
    confirm,
    theme,
    tip,
)
from halls_shared.contract import Command
from halls_shared.delve.account import prestige, wallet
from halls_shared.delve.schema.endgame import Perk
from halls_shared.delve.views.text import Teller

STOREY_WIDTH, STOREY_HEIGHT = 580, 116
NICHES, NICHE_X, NICHE_STEP, NICHE_WIDTH = 4, 74, 119, 114
NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
UNLIT = theme.rgb("#77738f")


class Spire(Interior):
    backdrop = "delve/backdrop/deep"
    title = "The Spire"
    building = "spire"
    motto = "Give up all that you have, and climb"
    keeper = "delve/keeper/seer"
    purses = ("points",)

    def watched(self) -> object:
        progress = self.progress
        return progress.prestige, progress.points, progress.points_due, progress.perks, progress.record

    def page(self) -> Widget:
        storeys = []
        for tier in sorted({perk.tier for perk in self.content.perks}, reverse=True):
            perks = [perk for perk in self.content.perks if perk.tier == tier]
            storeys += [self._storey(tier, perks[at : at + NICHES]) for at in range(0, len(perks), NICHES)]
        tower = ScrollList(
            [Picture("delve/room/crown"), *storeys], gap=0, width=STOREY_WIDTH + 8, height=PAGE_HEIGHT
        )
        return Row(tower, ascension(self.stage, self.content, self.progress), gap=12, align=Align.STRETCH)

    def side(self) -> Widget:
        return blessings(self.content, self.progress)

    def _storey(self, tier: int, perks: list[Perk]) -> Widget:
        is_open = self.progress.prestige >= tier
        mark = Column(
            Label(NUMERALS[tier - 1], theme.TITLE, color=theme.GOLD if is_open else theme.IRON),
            None if is_open else Picture("icon/lock", 22),
            gap=0,
            align=Align.CENTER,
            tooltip=tip(f"Tier {tier}", "It is open." if is_open else f"It opens at prestige {tier}."),
        )
        return Stack(
            Picture("delve/room/storey", tint=theme.WHITE if is_open else UNLIT),
            mark.at(47, 54, CENTER),
            *(self._niche(perk).at(NICHE_X + index * NICHE_STEP, 6) for index, perk in enumerate(perks)),
            width=STOREY_WIDTH,
            height=STOREY_HEIGHT,
        )

    def _niche(self, perk: Perk) -> Widget:
        is_owned = perk.id in self.progress.perks
        is_locked = not is_owned and bool(prestige.why_locked(self.content, self.progress, perk))
        reason = prestige.why_not_buy(self.content, self.progress, perk.id)
        light = theme.GOLD if is_owned else None if reason else theme.SUCCESS
        owned = Row(Picture("icon/check", 16), Label("Yours", theme.CAPTION, color=theme.GOLD), gap=3)
        face = Column(
            Picture(perk.art, 56, tint=theme.SLATE if is_locked else theme.WHITE),
            Label(perk.name, theme.STRONG.sized(13), color=theme.SECONDARY if is_locked else theme.WHITE),
            owned if is_owned else price(self.stage, wallet.POINTS, perk.cost, is_met=not reason, size=14),
            gap=1,
            padding=(3, 4),
            align=Align.CENTER,
        )
        glow = (
            Picture("fx/glow", 108, tint=light, opacity=0.55).at(NICHE_WIDTH / 2, 38, CENTER)
            if light
            else None
        )
        return Clickable(
            Stack(glow, face),
            None if is_owned else partial(self._ask, perk),
            width=NICHE_WIDTH,
            height=102,
            disabled=None if is_owned else reason or self.busy,
            tooltip=partial(tip, perk.name, perk.text, *Teller(self.content).effect(perk.effect)),
            key=perk.id,
        )

    def _ask(self, perk: Perk) -> None:
        """Points take hours to earn, and there are no refunds."""
        cost = f"{perk.cost:,} {wallet.noun(wallet.POINTS, perk.cost)}"
        buy = partial(self.send, Command("buy-perk", perk.id), at=perk.id, words=perk.name, sound="prestige")
        confirm(
            self.stage,
            perk.name,
            f"{perk.text} It costs {cost}, and lasts for ever.",
            "Buy",
            buy,
            danger=False,
        )
