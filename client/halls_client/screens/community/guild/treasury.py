"""The guild's gold: what it has bought, what it can buy next, and giving to it."""

from functools import partial

from halls_client.net.session import Session
from halls_client.screens.base import AppScreen
from halls_client.screens.community.post.figure_field import FigureField
from halls_client.screens.parts import trouble
from halls_client.ui import (
    CENTER,
    COINS,
    Bar,
    Button,
    Counter,
    Dialog,
    Drawing,
    Fit,
    Label,
    Look,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Widget,
    confirm,
    theme,
)
from halls_protocol import messages as m
from halls_protocol.community import Guild
from halls_shared.community.guilds import BONUS_PER_LEVEL, LEVEL_PRICES, Power, Role, next_price, why_not
from halls_shared.contract import Refused
from halls_shared.wording import percent

HIGHEST = "The bonus is at its highest."
FOR_GOOD = "The gold comes from your purse in the Delve. Nothing is ever paid out of a treasury."
USUAL_GIFT = 100
COINS_SPOT = (290, 440)


def bonus_words(level: int) -> str:
    return percent(level * BONUS_PER_LEVEL, signed=True)


def purse(session: Session) -> int:
    """What the account holds of the trading post's currency."""
    for game in map(session.library.game, session.games):
        if game.trade:
            rules = game.progress_rules(session.content(game.name))
            return rules.holdings(session.progress(game.name)).get(game.trade.currency, 0)
    return 0


def _wanted(guild: Guild) -> int:
    return sum(LEVEL_PRICES[guild.level :]) - guild.treasury


def treasury(screen: AppScreen, guild: Guild, role: Role) -> Widget:
    price, number = next_price(guild.level), screen.stage.number
    button = partial(Button, size=15, height=40, grow=1, sound=None)
    if price is None:
        bar: str | None = HIGHEST
    else:
        lack = price - guild.treasury
        bar = why_not(role, Power.SPEND) or (
            f"The treasury needs {lack:,} more." if lack > 0 else screen.busy
        )
    donate = button(
        "Donate",
        lambda: screen.stage.push(Donation(screen, guild)),
        disabled=None if _wanted(guild) else "The guild needs no more.",
        key="donate",
    )
    buy = button(
        f"Raise to {percent((guild.level + 1) * BONUS_PER_LEVEL)}" if price else "Complete",
        partial(_ask_to_buy, screen, guild.level + 1),
        look=Look.PRIMARY,
        disabled=bar,
        key="buy-bonus",
    )
    caption = partial(Label, style=theme.HEADING.sized(16), grow=1)
    return Panel(
        Row(caption("Idle income"), Label(bonus_words(guild.level), theme.NUMBER, color=theme.SUCCESS)),
        Drawing(partial(_draw_levels, guild.level), height=16),
        Row(caption("Treasury"), Picture("icon/gold", 24), Counter(guild.treasury, key="treasury"), gap=6),
        Bar(guild.treasury, price, color=theme.BRASS, text=f"The next level costs {number(price)}")
        if price
        else None,
        Row(donate, buy, gap=6),
        skin="ui/inset",
        accent=theme.BRASS,
        padding=(14, 12),
    )


def _draw_levels(level: int, painter: Painter, rect: Rect) -> None:
    width = (rect.width + 3) / len(LEVEL_PRICES)
    for index in range(len(LEVEL_PRICES)):
        pip = Rect(rect.x + index * width, rect.y, width - 3, rect.height)
        painter.panel("ui/bar-track", pip)
        if index < level:
            painter.panel("ui/bar-fill", pip.inset(2, 2), tint=theme.GREEN)


def _ask_to_buy(screen: AppScreen, level: int) -> None:
    def buy() -> None:
        screen.ask(
            screen.session.ask(m.RaiseGuildBonus(level)), lambda _: screen.stage.audio.play("level-up")
        )

    question = (
        f"The treasury pays {LEVEL_PRICES[level - 1]:,} gold. "
        f"From now on every member has {bonus_words(level)} idle income."
    )
    confirm(screen.stage, "Raise the bonus?", question, "Buy it", buy, danger=False)


class Donation(Dialog):
    def __init__(self, screen: AppScreen, guild: Guild) -> None:
        super().__init__(screen.stage, "Give to the treasury")
        self._screen = screen
        self._amount = FigureField("Gold", _wanted(guild), min(USUAL_GIFT, purse(screen.session)))
        self._error: str | None = None

    def content(self) -> list[Widget | None]:
        held, amount = purse(self._screen.session), self._amount.figure or 0
        bar = self._amount.fault or (f"You have only {held:,} gold." if amount > held else self._screen.busy)
        own = Row(
            Label("You have", theme.STRONG, color=theme.IRON, grow=1), Picture("icon/gold", 26), Counter(held)
        )
        give = Button(
            "Give", partial(self._give, amount), look=Look.PRIMARY, grow=1, disabled=bar, key="give"
        )
        return [
            Label(FOR_GOOD, anchor=CENTER, fit=Fit.WRAP),
            Panel(own, self._amount.build(), skin="ui/inset", padding=(16, 12)),
            trouble(self._error) if self._error else None,
            Row(Button("Cancel", self.back, sound=None, grow=1), give, gap=16),
        ]

    def _give(self, amount: int) -> None:
        screen = self._screen

        def given(_: m.Done) -> None:
            self.close()
            screen.stage.audio.play("coin")
            screen.effects.burst(COINS, *COINS_SPOT, 14)

        def refused(refusal: Refused) -> None:
            self._error = str(refusal)
            self.stage.audio.play("refuse")
            self.refresh()

        screen.ask(screen.session.ask(m.Donate(amount)), given, refused)
