"""What stands around the square: the purses, and upgrades to buy on the spot."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from halls_client.delve.town.purses import CURRENCIES, price, purse
from halls_client.delve.town.trophy_wall import bonus_note
from halls_client.net.session import Session
from halls_client.ui import Card, Column, Label, Panel, Picture, Row, Stage, Widget, theme, tip
from halls_shared.delve.account.document import Progress
from halls_shared.delve.account.wallet import balance
from halls_shared.delve.game import DELVE
from halls_shared.delve.town.standing import Standing
from halls_shared.delve.views.upgrades import UpgradeView
from halls_shared.wording import percent

MARGIN_WIDTH = 160
OFFERS = 3
OFFER_WIDTH, OFFER_HEIGHT = 156, 58
SPENT_AT = {"materials": "forge", "points": "spire", "tokens": "rift"}


def relevant_purses(progress: Progress, standings: Mapping[str, Standing]) -> list[str]:
    """Besides gold: each that the account has some of, or has somewhere to spend."""
    spendable = [holding for holding, building in SPENT_AT.items() if not standings[building].locked]
    return [name for name in CURRENCIES if name != "gold" and (balance(progress, name) or name in spendable)]


def purses(
    held: Callable[[str], int], shown: Sequence[str], income: str, note: str, bonus: Widget | None
) -> Widget:
    return Panel(
        Label(income, theme.STRONG.sized(14), color=theme.GOLD, tooltip=note),
        bonus,
        *(purse(name, partial(held, name), size=17) for name in shown),
        skin="ui/inset",
        gap=2,
        width=MARGIN_WIDTH,
    )


def bonus_line(session: Session) -> Widget | None:
    if not (bonus := session.idle_bonus(DELVE.name)):
        return None
    words = Label(f"with {percent(bonus, signed=True)} bonus", theme.CAPTION, color=theme.SUCCESS)
    return Row(Picture("icon/trophy", 16), words, gap=4, tooltip=bonus_note(session))


def cheapest(views: Sequence[UpgradeView]) -> list[str]:
    return [view.id for view in sorted(views, key=lambda view: view.cost or 0)[:OFFERS]]


def offer(stage: Stage, view: UpgradeView, on_click: Callable[[], object], busy: str | None) -> Card:
    cost = price(stage, "gold", view.cost or 0, is_met=not view.reason, size=15)
    words = Column(Label(view.name, theme.STRONG.sized(15), color=theme.WHITE), cost, gap=0, grow=1)
    title = f"{view.name}, level {view.level:,}"
    return Card(
        Row(Picture(view.art, 36), words, gap=6),
        on_click=on_click,
        accent=None if view.reason else theme.GREEN,
        padding=(9, 9),
        sound=None,
        disabled=view.reason or busy,
        tooltip=partial(
            tip, title, f"Now: {view.now}", f"Next: {view.next}", "The Guildhall sells them all."
        ),
        width=OFFER_WIDTH,
        height=OFFER_HEIGHT,
        key=view.id,
    )
