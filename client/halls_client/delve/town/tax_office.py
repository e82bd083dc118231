"""The Tax Office: how the taxes add up, and how long the town works while the player is away."""

from functools import partial

from halls_client.delve.town.workplace import Workplace
from halls_client.screens.home_cards import upgrade_card
from halls_client.ui import (
    CENTER,
    Align,
    Bar,
    Column,
    Counter,
    Divider,
    Drawing,
    Fit,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
)
from halls_shared.amounts import PERMILLE
from halls_shared.delve.account.standing import away_hours
from halls_shared.delve.game import DELVE
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.entries import Upgrade
from halls_shared.delve.schema.town import Knack, Site
from halls_shared.delve.town import taxes
from halls_shared.delve.views.absence import away_note
from halls_shared.delve.views.upgrades import upgrade_view
from halls_shared.wording import factor

HEAP = tuple(
    (230 + 24 * (place - (count - 1) / 2), y)
    for count, y in ((3, 218), (5, 202), (6, 184), (5, 166), (4, 148), (3, 130), (2, 112))
    for place in sorted(range(count), key=lambda place: abs(2 * place - count + 1))
)
"""Where each coin of the vault's heap lies. Each doubling of the taxes paid adds one."""
SPOUT = (284, 72)
FALL_SECONDS = 1.1


class TaxOffice(Workplace):
    title = "Tax Office"
    building = Site.TAX_OFFICE
    motto = "The Tax Collector never sleeps"

    def page(self) -> Widget:
        room = Stack(
            Picture("delve/room/tax-office"),
            Drawing(self._draw_vault),
            self._ledger().at(672, 165, CENTER),
        )
        rows = [row for row in self.content.upgrades if row.stat in (Stat.TAXES, Stat.AWAY_HOURS)]
        cards = Column(*map(self._upgrade, rows[:2]), width=400)
        return Column(room, Row(cards, self._away(), gap=12, align=Align.STRETCH, grow=1), gap=12)

    def _ledger(self) -> Widget:
        estate, bonus = self.estate, PERMILLE + self.session.idle_bonus(DELVE.name)
        entries = (
            ("Base taxes", self.stage.number(estate.stat(Stat.TAXES))),
            (f"Floor {self.progress.record:,} reached", factor(estate.depth_factor)),
            (f"Prestige {self.progress.prestige:,}", factor(estate.prestige_factor)),
            ("Extensions and staff", factor(estate.factor(Knack.TAXES))),
            ("Guild and trophies", factor(bonus)),
        )
        return Panel(
            Label("The ledger", theme.HEADING, anchor=CENTER),
            *(_entry(name, Label(figure, theme.STRONG)) for name, figure in entries),
            Divider(),
            _entry("Gold an hour", Counter(taxes.per_hour(estate) * bonus // PERMILLE)),
            _entry(
                "Collected so far", Counter(lambda: self.progress.town.taxes_paid, theme.NUMBER.sized(17))
            ),
            Label("Taxes go straight into your bank.", theme.CAPTION, anchor=CENTER),
            gap=7,
            width=400,
        )

    def _upgrade(self, row: Upgrade) -> Widget:
        view = upgrade_view(self.content, self.progress, row)
        card = upgrade_card(
            self.stage,
            view,
            "icon/gold",
            Label(view.locked or view.brief, theme.SMALL, color=theme.IRON if view.reason else theme.SUCCESS),
            on_click=partial(self.send, view.command, at=view.id, words=f"Level {view.level + 1:,}"),
            busy=self.busy,
            art_size=54,
            tooltip=view.about,
        )
        card.grow = 1
        return card

    def _away(self) -> Widget:
        hours = away_hours(self.content, self.progress)
        most = max([hours, *(row.away_hours for row in self.content.account.keepsakes)])
        return Panel(
            Row(Picture("icon/hourglass", 30), Label("While you are away", theme.HEADING)),
            Bar(hours, most, color=theme.BRASS, text=f"{hours:,} of {most:,} hours", height=26),
            Label(away_note(self.content, self.progress), fit=Fit.WRAP),
            Label("After that, every building waits for you.", color=theme.IRON),
            skin="ui/inset",
            padding=(18, 12),
            justify=Align.CENTER,
            grow=1,
        )

    def _draw_vault(self, painter: Painter, room: Rect) -> None:
        heap = HEAP[: 3 + self.progress.town.taxes_paid.bit_length()]
        if not self.stage.settings.reduced_motion:
            fallen = self.stage.time / FALL_SECONDS % 1
            x, y = SPOUT[0] - 50 * fallen, SPOUT[1] + (heap[-1][1] - SPOUT[1]) * fallen**2
            painter.sprite("icon/gold", room.x + x, room.y + y, scale=0.45, angle=200 * fallen)
        for x, y in reversed(heap):
            painter.sprite("icon/gold", room.x + x, room.y + y, scale=0.55)
        painter.sprite("fx/shadow", room.x + 392, room.y + 300, scale=0.5)
        breath = 1 + 0.015 * self.stage.sway(2.6)
        painter.sprite("delve/folk/clerk", room.x + 392, room.y + 300, stretch=breath)


def _entry(name: str, figure: Widget) -> Widget:
    return Row(Label(name, color=theme.IRON, grow=1), figure)
