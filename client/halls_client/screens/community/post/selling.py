"""The post's second page: what the account could sell, and the terms on which it would."""

from collections.abc import Callable
from functools import partial

from halls_client.screens.community.post.counter import ShopCounter, patter, slip
from halls_client.screens.community.post.figure_field import FigureField
from halls_client.screens.feed import Feed
from halls_client.ui import Button, Column, Fit, Label, Look, ScrollList, Tone, Widget, grid, theme
from halls_protocol.community import ListingOrder
from halls_protocol.messages import ListGoods, Listings, SearchListings
from halls_shared.community.trading import FEE_PERMILLE, LISTING_MS, MAX_PRICE, fee
from halls_shared.wording import percent

TILE, COLUMNS = 60, 10
FIRST_PRICE = 100
DAYS = f"{LISTING_MS // 86_400_000} days"
TERMS = (
    f"A listing stands for {DAYS}, and the post holds its goods meanwhile. "
    f"If it sells, you are paid at once, less {percent(FEE_PERMILLE)}. If not, they come back free."
)


class SellingPage:
    def __init__(
        self, counter: ShopCounter, why_full: Callable[[], str | None], on_listed: Callable[[], object]
    ) -> None:
        self._counter, self._screen = counter, counter.screen
        self._why_full, self._on_listed = why_full, on_listed
        self._holding = ""
        self._amount, self._price = FigureField("Amount", 1, 1), FigureField("Price", MAX_PRICE, FIRST_PRICE)
        self._rivals: Feed[Listings] | None = None

    def update(self) -> None:
        if self._rivals:
            self._rivals.update()

    def shelves(self) -> list[Widget | None]:
        shelves = [self._shelf(kind, holdings) for kind, holdings in self._counter.stock().items()]
        *most, last = (kind.lower() for kind in self._counter.market.kinds.values())
        empty = f"You have nothing to sell. The post takes {', '.join(most)}{' and ' * bool(most)}{last}."
        return [
            ScrollList(shelves, gap=12, empty=empty, grow=1, key="stock"),
            Label(TERMS, theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
        ]

    def desk(self) -> list[Widget | None]:
        counter, holding = self._counter, self._holding
        if not counter.held.get(holding):
            first = "Pick something to sell" if counter.stock() else "Bring something home from a run"
            return patter(f"{first}, and name your price for it here.")
        self._amount.most = counter.held[holding]
        amount, price = self._amount.figure, self._price.figure or 0
        reason = self._why_full() or self._amount.fault or self._price.fault
        warning = reason or counter.market.parting(self._screen.session, holding, amount or 0)
        sums = slip(
            counter.sum_line(f"The post's fee, {percent(FEE_PERMILLE)}", -fee(price), theme.TEXT),
            counter.sum_line("You get, if it sells", price - fee(price)),
        )
        return [
            ScrollList([counter.ware(holding).sheet()], grow=1, key=("sheet", holding)),
            Label(self._going_rate(), theme.CAPTION),
            self._amount.build() if self._amount.most > 1 else None,
            self._price.build(),
            sums,
            Label(warning, theme.SMALL, color=theme.WARNING, fit=Fit.WRAP) if warning else None,
            Button(
                f"List for {DAYS}",
                self._list,
                look=Look.PRIMARY,
                disabled=reason or self._screen.busy,
                key="list",
            ),
        ]

    def _shelf(self, kind: str, holdings: list[str]) -> Widget:
        tiles = grid([self._tile(holding) for holding in holdings], COLUMNS, gap=6)
        return Column(Label(self._counter.market.kinds[kind], theme.HEADING), tiles, gap=4)

    def _tile(self, holding: str) -> Widget:
        counter, ware, amount = self._counter, self._counter.ware(holding), self._counter.held[holding]
        tile = counter.tile(
            ware,
            TILE,
            partial(self._pick, holding),
            tooltip=partial(counter.tip, ware),
            key=("stock", holding),
        )
        tile.selected = holding == self._holding
        tile.badge = self._screen.stage.number(amount) if amount > 1 else ""
        return tile

    def _going_rate(self) -> str:
        page = self._rivals.value if self._rivals else None
        if page is None:
            return "The price is for the whole lot."
        cheapest = next((one for one in page.listings if one.holding == self._holding), None)
        rate = f"The cheapest here: {self._counter.each(cheapest)}." if cheapest else "None is on sale here."
        return f"The price is for the lot. {rate}" if self._amount.most > 1 else rate

    def _pick(self, holding: str) -> None:
        counter = self._counter
        search = SearchListings(counter.game, counter.ware(holding).name, order=ListingOrder.CHEAPEST)
        self._holding, self._rivals = holding, Feed(self._screen, lambda: self._screen.session.ask(search))
        self._amount.set(1)

    def _list(self) -> None:
        counter, holding, stage = self._counter, self._holding, self._screen.stage
        amount, price = self._amount.figure, self._price.figure
        assert amount and price, "the button is disabled until both are sound"

        def listed(_: object) -> None:
            title, art = f"Listed: {counter.lot_name(holding, amount)}", counter.ware(holding).art
            stage.audio.play("coin")
            stage.toast(title, f"For {counter.money_words(price)}.", tone=Tone.SUCCESS, icon=art)
            self._holding, self._rivals = "", None
            self._on_listed()

        self._screen.ask(self._screen.session.ask(ListGoods(counter.game, holding, amount, price)), listed)
