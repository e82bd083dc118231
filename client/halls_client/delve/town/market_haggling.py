"""The dealer's counter: the price as it stands, the ploys that may move it, and the sale."""

from functools import partial

from halls_client.delve.town.purses import price
from halls_client.delve.town.workplace import Workplace
from halls_client.ui import CENTER, Align, Card, Column, Label, Picture, Row, Spacer, Widget, theme, tip
from halls_shared.amounts import PERMILLE
from halls_shared.contract import Command
from halls_shared.delve.schema.town import Ploy
from halls_shared.delve.town import market
from halls_shared.delve.town.market import Stall
from halls_shared.delve.town.state import Mood
from halls_shared.wording import percent

WIDTH = 450
GONE = {Mood.SOLD: "Sold", Mood.WITHDRAWN: "Withdrawn"}
SAYINGS = {
    Mood.WILLING: "“A fair price, friend. But I am listening.”",
    Mood.FIRM: "“You are robbing me. That is my last word.”",
    Mood.OFFENDED: "“Is that so? Then the price has gone up.”",
    Mood.WITHDRAWN: "“Walk, then. It is no longer for sale.”",
    Mood.SOLD: "“You never saw me.”",
}
YIELDING = "“Oh, very well. But do not push me.”"
_SETBACKS = {Mood.OFFENDED: "Offended", Mood.WITHDRAWN: "Withdrawn"}


def counter(screen: Workplace, index: int, stall: Stall) -> Widget:
    deal, options = stall.deal, (index, market.rotation(screen.estate))
    change = deal.price - PERMILLE
    buy = screen.order("Buy", Command("market.buy", options=options), words="Sold")
    buy.width = 130
    saying = YIELDING if deal.ploys and deal.mood is Mood.WILLING else SAYINGS[deal.mood]
    ploys = [_ploy(screen, row, stall, options) for row in screen.estate.plan.market.ploys]
    moved = Label(
        percent(change, signed=True), theme.STRONG, color=theme.DANGER if change > 0 else theme.SUCCESS
    )
    return Column(
        Label(saying, color=theme.PARCHMENT, anchor=CENTER, height=28),
        Row(*ploys, gap=6, align=Align.STRETCH, grow=1),
        Row(
            price(screen.stage, "gold", stall.price, is_met=screen.progress.gold >= stall.price, size=26),
            moved if change else None,
            Spacer(),
            buy,
            height=48,
        ),
        width=WIDTH,
    )


def _ploy(screen: Workplace, row: Ploy, stall: Stall, options: tuple[int, int]) -> Widget:
    command, key = Command("market.haggle", row.id, options), ("ploy", row.id)
    reason, chance = screen.why_not(command), percent(market.chance(screen.estate, row, stall.deal))
    risk = f"Or +{percent(row.markup)}" if row.markup else "Or it is gone"
    failure = (
        f"the price is {percent(row.markup)} over what was first asked, and the haggling ends"
        if row.markup
        else "the dealer takes the goods off the stall"
    )
    note = (f"{chance} of the time, the price falls by {percent(row.discount)}.", f"Otherwise {failure}.")
    return Card(
        Picture(row.art, 52, tint=theme.SLATE if reason else theme.WHITE),
        Label(row.name, theme.STRONG, color=theme.SECONDARY if reason else theme.WHITE),
        Label(f"{chance} chance", theme.SMALL, color=theme.IRON),
        Label(
            f"Price -{percent(row.discount)}", theme.SMALL, color=theme.SECONDARY if reason else theme.SUCCESS
        ),
        Label(risk, theme.SMALL, color=theme.SECONDARY if reason else theme.DANGER),
        on_click=partial(screen.send, command, sound="dice", then=partial(_react, screen, options[0], key)),
        align=Align.CENTER,
        gap=2,
        sound=None,
        disabled=reason,
        tooltip=partial(tip, row.name, *note),
        grow=1,
        key=key,
    )


def _react(screen: Workplace, index: int, key: tuple[str, str]) -> None:
    setback = _SETBACKS.get(market.stall(screen.estate, index).deal.mood)
    screen.stage.audio.play("refuse" if setback else "coin")
    screen.effects.float_text(
        setback or "Agreed", *screen.spot(key), theme.DANGER if setback else theme.SUCCESS
    )
