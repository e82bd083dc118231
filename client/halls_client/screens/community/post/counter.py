"""What the post's three pages share: one game's goods and money, and how they are shown."""

from typing import Unpack

from halls_client.hall import Hall, Ware
from halls_client.screens.base import AppScreen
from halls_client.screens.parts import Name
from halls_client.ui import (
    CENTER,
    RIGHT,
    Align,
    Card,
    Column,
    Fit,
    IconTile,
    Label,
    Panel,
    Picture,
    Row,
    Widget,
    theme,
)
from halls_client.ui.buttons import ClickOptions, Handler
from halls_protocol.community import Listing
from halls_shared.contract import Refused

SHEET_WIDTH = 340
PRICE_WIDTH = 128


class ShopCounter:
    def __init__(self, screen: AppScreen, hall: Hall) -> None:
        assert hall.market and hall.game.trade, "only a game that trades has a post"
        self.screen, self.game, self.market = screen, hall.game.name, hall.market()
        self._session, self._trade, self._rules_of = screen.session, hall.game.trade, hall.game.progress_rules
        self.currency = hall.holding(screen.session, self._trade.currency)
        self.held: dict[str, int] = {}
        self.count()

    # The account

    def count(self) -> None:
        """Looks again at what the account holds."""
        rules = self._rules_of(self._session.content(self.game))
        self.held = dict(rules.holdings(self._session.progress(self.game)))

    @property
    def money(self) -> int:
        return self.held.get(self._trade.currency, 0)

    def stock(self) -> dict[str, list[str]]:
        """The holdings that could be listed, by kind."""
        content = self._session.content(self.game)
        goods = {name: self._trade.describe(content, name) for name, amount in self.held.items() if amount}
        return {
            kind: names
            for kind in self.market.kinds
            if (names := [name for name, one in goods.items() if one and one.kind == kind])
        }

    def why_not_take(self, listing: Listing, price: int) -> str | None:
        """The game's own rules are tried on a copy, so the reason is the one that the server would give."""
        rules, progress = self._rules_of(self._session.content(self.game)), self._session.progress(self.game)
        try:
            if price:
                rules.take(progress, self._trade.currency, price)
            rules.give(progress, listing.holding, listing.amount)
        except Refused as refusal:
            return str(refusal)
        return None

    # Showing

    def ware(self, holding: str) -> Ware:
        return self.market.ware(self._session, holding)

    def lot_name(self, holding: str, amount: int) -> str:
        name = self.ware(holding).name
        return f"{name} ×{amount:,}" if amount > 1 else name

    def money_words(self, amount: int) -> str:
        return f"{amount:,} {self.currency.name.lower()}"

    def tile(
        self, ware: Ware, size: float, on_click: Handler | None = None, **options: Unpack[ClickOptions]
    ) -> IconTile:
        return IconTile(ware.art, on_click, size=size, color=ware.fill, accent=ware.color, **options)

    def tip(self, ware: Ware) -> Widget:
        return Column(ware.sheet(), width=SHEET_WIDTH)

    def sum_line(self, label: str, amount: int, color: theme.Color = theme.GOLD) -> Widget:
        """To the last digit, since it is what will change hands."""
        figure = Label(f"{amount:,}", theme.STRONG, color=color)
        return Row(Label(label, color=theme.IRON, grow=1), figure, Picture(self.currency.art, 20), gap=5)

    def row(
        self, listing: Listing, aside: Widget, on_click: Handler, *, is_picked: bool, is_dear: bool
    ) -> Widget:
        ware, number = self.ware(listing.holding), self.screen.stage.number
        name = f"{ware.name} ×{number(listing.amount)}" if listing.amount > 1 else ware.name
        words = Column(
            Name(name, theme.STRONG, color=ware.color), Label(ware.caption, theme.CAPTION), gap=1, grow=1
        )
        figure = Label(number(listing.price), theme.NUMBER.sized(18), color=theme.DANGER if is_dear else None)
        price = Column(
            Row(figure, Picture(self.currency.art, 22), gap=5, justify=Align.END),
            Label(self.each(listing), theme.CAPTION, anchor=RIGHT) if listing.amount > 1 else None,
            gap=0,
            width=PRICE_WIDTH,
        )
        return Card(
            Row(self.tile(ware, 44), words, aside, price, gap=10),
            on_click=on_click,
            selected=is_picked,
            padding=(10, 6),
            tooltip=None if is_picked else lambda: self.tip(ware),
            key=("listing", listing.id),
        )

    def each(self, listing: Listing) -> str:
        if (one := listing.price / listing.amount) >= 100:
            return f"{self.screen.stage.number(round(one))} each"
        return f"{one:.3g} each" if one >= 0.01 else "under 0.01 each"


def slip(*lines: Widget | None) -> Widget:
    return Panel(*lines, skin="ui/inset", accent=theme.BRASS, gap=3, padding=(14, 8))


def patter(text: str) -> list[Widget | None]:
    """What stands at the counter while nothing is picked."""
    words = Label(text, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP)
    return [
        Picture("community/stall", height=230),
        Column(words, justify=Align.CENTER, padding=(12, 0), grow=1),
    ]
