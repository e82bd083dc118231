"""The Barracks: a map of where parties can go, and the table on which their crates are opened."""

from functools import partial
from math import dist

from halls_client.delve.town.barracks_finds import finds_table
from halls_client.delve.town.interior import PAGE_WIDTH
from halls_client.delve.town.purses import price
from halls_client.delve.town.workplace import Workplace, sign
from halls_client.ui import (
    CENTER,
    TOP,
    Bar,
    Card,
    Column,
    Drawing,
    Label,
    Painter,
    Picture,
    Rect,
    Row,
    Stack,
    Widget,
    confirm,
    format_duration,
    theme,
    tip,
)
from halls_shared.contract import Command
from halls_shared.delve.schema.town import Destination, Knack, Site
from halls_shared.delve.town import barracks
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.views.town import crate_kinds, crate_odds
from halls_shared.wording import counted

MAP_HEIGHT, MAP_MARGIN = 372, 14
CARD_WIDTH, TALLEST_CARD = 268, 100
CAMP = (PAGE_WIDTH / 2, 200)
DOT_EVERY = 13
TRAIL, TRODDEN = theme.rgb("#8f7748"), theme.rgb("#9c2c28")
PARTIES = "A party makes trip after trip until you recall it. The Guildhall sells more parties."


class Barracks(Workplace):
    title = "Barracks"
    building = Site.BARRACKS
    motto = "Point, and the minions march"
    keeper = "delve/folk/quartermaster"

    def page(self) -> Widget:
        estate = self.estate
        rows = estate.plan.barracks.destinations
        spots = list(zip(rows, _spots(len(rows)), strict=True))
        out, idle = len(estate.town.parties), barracks.idle_parties(estate)
        chart = Stack(
            Picture("delve/room/barracks"),
            Drawing(partial(self._draw_trails, spots)),
            sign("delve/folk/minion", f"Parties out: {out:,} of {out + idle:,}", PARTIES).at(
                CAMP[0], 16, TOP
            ),
            *(self._card(row, spot.height).at(*spot.center, CENTER) for row, spot in spots),
        )
        return Column(chart, finds_table(self), gap=10)

    def _card(self, row: Destination, height: float) -> Widget:
        estate, key = self.estate, ("destination", row.id)
        is_out, locked = row.id in estate.town.parties, estate.why_not_yet(row.from_floor)
        command = Command("barracks.recall" if is_out else "barracks.send", row.id)
        reason, haul = self.why_not(command), barracks.haul(estate, row)
        give = partial(self.send, command, at=key, words="Recalled" if is_out else "Marching", sound="door")
        question = f"Call the party back from {row.name}? Its present trip brings nothing."
        trip = format_duration(barracks.trip_work(row) / estate.factor(Knack.MARCHING) / 1000)
        terms = Row(
            price(self.stage, "materials", haul, size=14), Label(f"and a crate in {trip}", theme.SMALL), gap=4
        )
        name = Label(row.name, theme.STRONG, color=theme.SECONDARY if locked else theme.WHITE)
        return Card(
            Row(
                Picture(row.art, height - 48, tint=theme.SLATE if locked else theme.WHITE),
                Column(name, terms, gap=0, grow=1),
            ),
            self._status(row, is_out, locked),
            on_click=partial(confirm, self.stage, "Recall", question, "Recall", give) if is_out else give,
            accent=theme.GOLD if is_out else None if reason else theme.GREEN,
            gap=4,
            padding=(12, 10),
            sound=None,
            disabled=reason,
            tooltip=partial(self._tip, row, is_out),
            width=CARD_WIDTH,
            height=height,
            key=key,
        )

    def _status(self, row: Destination, is_out: bool, locked: str) -> Widget:
        if not is_out:
            words = locked or f"Crates of {crate_kinds(self.estate, row)}"
            return Label(words, theme.SMALL, color=theme.WARNING if locked else theme.IRON)
        text = self.countdown("Back in {}", partial(_back_in_ms, row))
        return Bar(partial(self._gone, row), color=theme.BRASS, text=text, key=("trip", row.id))

    def _tip(self, row: Destination, is_out: bool) -> Widget:
        most = counted(self.estate.plan.barracks.crates, "crate")
        act = "Choose to recall the party." if is_out else "Choose to send a party."
        odds = crate_odds(self.estate, row)
        return tip(row.name, row.text, "A crate holds:", *odds, f"Up to {most} from here can wait.", act)

    def _gone(self, row: Destination) -> float:
        return self.estate.town.parties.get(row.id, 0) / barracks.trip_work(row)

    def _draw_trails(self, spots: list[tuple[Destination, Rect]], painter: Painter, chart: Rect) -> None:
        x, y = chart.x + CAMP[0], chart.y + CAMP[1]
        walkers = []
        for row, spot in spots:
            is_out = row.id in self.estate.town.parties
            across, down = (spot.right if spot.x < CAMP[0] else spot.x) - CAMP[0], spot.center[1] - CAMP[1]
            dots = int(dist((0, 0), (across, down)) / DOT_EVERY)
            for dot in range(3, dots):
                rect = Rect(x + across * dot / dots - 3, y + down * dot / dots - 3, 6, 6)
                painter.picture("ui/disc", rect, tint=TRODDEN if is_out else TRAIL)
            if is_out:
                gone = self._gone(row)
                far = 0.35 + 0.5 * (1 - abs(1 - 2 * gone))
                walkers.append((x + across * far, y + down * far + 12, (across < 0) == (gone < 0.5)))
        painter.sprite("delve/room/tents", x, y + 20, scale=0.8)
        idle = min(barracks.idle_parties(self.estate), len(spots))
        walkers += [(x + 30 * (index - (idle - 1) / 2), y + 72, False) for index in range(idle)]
        for left, top, is_flipped in walkers:
            hop = 2 * abs(self.stage.sway(0.9, left / 70))
            painter.sprite("delve/folk/minion", left, top - hop, scale=0.6, flip=is_flipped)


def _back_in_ms(row: Destination, estate: Estate) -> int:
    return (barracks.trip_work(row) - estate.town.parties.get(row.id, 0)) // estate.factor(Knack.MARCHING)


def _spots(count: int) -> list[Rect]:
    """Down the left of the map, and then down its right."""
    rows = (count + 1) // 2
    step = (MAP_HEIGHT - 2 * MAP_MARGIN) / rows
    height = min(TALLEST_CARD, step - 2)
    sides = (MAP_MARGIN + 4, PAGE_WIDTH - MAP_MARGIN - 4 - CARD_WIDTH)
    tops = [MAP_MARGIN + step * (row + 0.5) - height / 2 for row in range(rows)]
    return [Rect(x, y, CARD_WIDTH, height) for x in sides for y in tops][:count]
