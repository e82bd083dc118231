"""The Tavern: the staff at the bar, the applicants at the door, and the rumours below."""

from functools import partial

from halls_client.delve.town.purses import price
from halls_client.delve.town.tavern_rumours import rumours
from halls_client.delve.town.workplace import Workplace, sign
from halls_client.ui import (
    BOTTOM,
    CENTER,
    TOP,
    Align,
    Clickable,
    Column,
    Drawing,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Stack,
    Widget,
    confirm,
    theme,
    tip,
)
from halls_shared.contract import Command
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.town import Site
from halls_shared.delve.town import tavern
from halls_shared.delve.town.tavern import Worker
from halls_shared.delve.views.town import knack_text

BAR_WIDTH, DOOR_X, FLOOR_Y = 560, 728, 324
PLACE_WIDTH = 106
RANK_COLORS = (theme.IRON, theme.SUCCESS, theme.SKY, theme.PRESTIGE)


class Tavern(Workplace):
    title = "Tavern"
    building = Site.TAVERN
    motto = "Good staff, and better gossip"
    keeper = "delve/folk/innkeeper"

    def page(self) -> Widget:
        estate = self.estate
        staff, applicants = tavern.staff(estate), tavern.applicants(estate)
        beds = max(len(staff), min(estate.stat(Stat.TAVERN_BEDS), len(estate.plan.role)))
        width = min(PLACE_WIDTH, (BAR_WIDTH - 8) / max(1, beds))
        places = [self._employee(worker, width) for worker in staff]
        places += [_empty_bed(width) for _ in range(beds - len(staff))]
        takings = (
            f"Staff {len(staff):,} of {beds:,} · {self.stage.number(tavern.per_hour(estate))} gold an hour"
        )
        arrivals = self.countdown("New applicants in {}", tavern.new_applicants_in_ms)
        room = Stack(
            Picture("delve/room/tavern"),
            *_line_up(places, BAR_WIDTH / 2 + 4, width),
            *_line_up([self._applicant(worker) for worker in applicants], DOOR_X, PLACE_WIDTH),
            sign("icon/gold", takings).at(BAR_WIDTH / 2, 8, TOP),
            sign("icon/hourglass", arrivals).at(DOOR_X, 8, TOP),
        )
        return Column(room, rumours(self), gap=10)

    def _employee(self, worker: Worker, width: float) -> Widget:
        name = self._name(worker)
        dismiss = partial(self.send, Command("tavern.dismiss", worker.role.id), sound="door")
        question = f"Let your {name} go? The fee is not paid back."
        return Clickable(
            self._figure(worker, width, None, None),
            partial(confirm, self.stage, "Dismiss", question, "Dismiss", dismiss),
            disabled=self.busy,
            tooltip=partial(tip, name, *self._worth(worker), "Choose to dismiss."),
            width=width - 2,
            key=("staff", worker.role.id),
        )

    def _applicant(self, worker: Worker) -> Widget:
        name, fee, key = self._name(worker), tavern.fee(self.estate, worker), ("applicant", worker.role.id)
        command = Command("tavern.hire", worker.role.id, (worker.rank,))
        reason = self.why_not(command)
        hire = partial(self.send, command, at=key, words="Hired")
        replaces = f" Your present {worker.role.name} leaves." * (worker.role.id in self.estate.town.staff)
        question = f"{' '.join(self._worth(worker))} The fee is {fee:,} gold.{replaces}"
        cost = price(self.stage, "gold", fee, is_met=not reason, size=14)
        return Clickable(
            self._figure(worker, PLACE_WIDTH, cost, None if reason else theme.GREEN),
            partial(confirm, self.stage, name, question, "Hire", hire, danger=False),
            disabled=reason,
            tooltip=partial(tip, name, *self._worth(worker)),
            width=PLACE_WIDTH - 2,
            key=key,
        )

    def _figure(
        self, worker: Worker, width: float, cost: Widget | None, accent: theme.Color | None
    ) -> Widget:
        def draw(painter: Painter, rect: Rect) -> None:
            breath = 1 + 0.015 * self.stage.sway(2.6, rect.x / 230)
            painter.sprite(worker.role.art, rect.center[0], rect.bottom, scale=0.85, stretch=breath)

        rank = self.estate.plan.tavern.ranks[worker.rank].name
        takings = f"+{self.stage.number(tavern.takings_of(self.estate, worker))}/h"
        plate = Panel(
            Label(worker.role.name, theme.STRONG.sized(15), color=theme.WHITE),
            Label(rank, theme.CAPTION, color=RANK_COLORS[min(worker.rank, len(RANK_COLORS) - 1)]),
            cost or Label(takings, theme.STRONG.sized(14), color=theme.GOLD),
            skin="ui/inset",
            accent=accent,
            align=Align.CENTER,
            gap=0,
            padding=(3, 6),
        )
        plate.solid = False
        return Column(Drawing(draw, height=140), plate, gap=0)

    def _name(self, worker: Worker) -> str:
        return f"{self.estate.plan.tavern.ranks[worker.rank].name} {worker.role.name}"

    def _worth(self, worker: Worker) -> tuple[str, ...]:
        return (
            worker.role.text,
            f"Earns {tavern.takings_of(self.estate, worker):,} gold an hour.",
            f"{knack_text(worker.role.knack, tavern.power_of(self.estate, worker))}.",
        )


def _empty_bed(width: float) -> Widget:
    return Panel(
        Picture("delve/emblem/bed", 36, opacity=0.6),
        Label("Free bed", theme.CAPTION, anchor=CENTER),
        skin="ui/inset",
        align=Align.CENTER,
        gap=2,
        padding=(3, 6),
        width=width - 2,
        tooltip="Hire someone at the door. The Guildhall sells more beds.",
    )


def _line_up(places: list[Widget], middle: float, width: float) -> list[Widget]:
    first = middle - width * (len(places) - 1) / 2
    return [place.at(first + width * index, FLOOR_Y, BOTTOM) for index, place in enumerate(places)]
