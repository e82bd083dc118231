"""The result screen's account of a run: its figures, its pay, and how it came out against others."""

from collections.abc import Callable
from functools import partial

from halls_client.hall import Emblem
from halls_client.net.live_run import LiveRun
from halls_client.screens.awards import award_shelf
from halls_client.screens.base import AppScreen
from halls_client.screens.feed import StandingsFeed
from halls_client.screens.figures import part_tile
from halls_client.screens.parts import copy
from halls_client.screens.ranked.verdict import verdict_panel
from halls_client.screens.standings import podium
from halls_client.screens.watching.export import export
from halls_client.ui import (
    CENTER,
    RIGHT,
    Align,
    Button,
    Column,
    Counter,
    Divider,
    Label,
    Panel,
    Picture,
    Row,
    Spacer,
    Widget,
    grid,
    theme,
)
from halls_client.ui.geometry import clamp
from halls_protocol.records import Closure
from halls_shared.codes import seed_code
from halls_shared.outcome import Part

AWARD_ROWS = 4
LARGE_PAYS = 2
"""With more kinds of pay than this, only the largest has a plate of its own."""
CLOSURES = {Closure.ABANDONED: ", abandoned", Closure.OUT_OF_TIME: ", out of time"}


class Account:
    def __init__(
        self, screen: AppScreen, run: LiveRun, standings: StandingsFeed | None, counted: Callable[[], float]
    ) -> None:
        """`counted` says how far the figures have counted up, from 0 to 1."""
        assert run.result is not None
        self._screen, self._run, self._result = screen, run, run.result
        self._standings, self._counted = standings, counted
        self._hall = screen.app.halls[run.simulation.header.game]
        self._mode = self._hall.game.mode(run.simulation.header.mode)

    def build(self) -> Widget:
        outcome = self._result.outcome
        occasion = self._mode.title_at(self._run.simulation.header.place)
        title = Row(
            Label(outcome.headline, theme.TITLE.sized(30), grow=1),
            Picture(self._hall.icon, 26),
            Label(occasion + CLOSURES.get(self._result.closure, ""), theme.STRONG, color=theme.IRON),
        )
        parts = [self._part(part, index / len(outcome.parts)) for index, part in enumerate(outcome.parts)]
        verdict = verdict_panel(
            self._run, self._mode, self._screen.session.welcome.name, partial(self._count, start=1)
        )
        is_duel = self._mode is self._hall.game.duel_mode
        sections = (
            title,
            Divider(),
            grid(parts, 2, gap=6),
            self._gains(),
            verdict,
            self._ranking(),
            Divider(),
            self._keepsakes(with_seed=not is_duel),
        )
        return Panel(*sections, gap=10, padding=(28, 24), width=570)

    def _count(self, amount: int, start: float) -> int:
        """Each figure takes half of the whole count, and `start` staggers them."""
        return amount - round(amount * (1 - clamp(2 * self._counted() - start, 0, 1)))

    def _part(self, part: Part, start: float) -> Widget:
        style = theme.NUMBER.sized(19).colored(theme.WHITE)
        if part.per_second:
            return part_tile(part, Label(part.figure, style, anchor=RIGHT))
        count = partial(self._count, part.value, start)
        return part_tile(part, Counter(count, style, template="{}" + part.unit, anchor=RIGHT))

    def _gains(self) -> Widget | None:
        hall, session, result = self._hall, self._screen.session, self._result
        changes = [(hall.holding(session, name), amount) for name, amount in result.paid.items() if amount]
        lesser: list[tuple[Emblem, int]] = []
        if len(changes) > (1 if self._standings else LARGE_PAYS):
            gains = sorted((change for change in changes if change[1] > 0), key=lambda gain: -gain[1])
            changes, lesser = gains[:1], gains[1:]
        paid = [self._pay(emblem, amount) for emblem, amount in changes]
        awards = [(hall.award(session, award), award.amount) for award in result.awards]
        if paid or awards:
            note = Label(
                self._hall.epilogue(self._run).pay_note, theme.SMALL, color=theme.IRON, anchor=CENTER
            )
            rows = 1 if self._standings else AWARD_ROWS
            shelved = [*awards, *lesser]
            shelf = award_shelf(shelved, rows) if shelved else None
            return Column(*paid, note if note.text else None, shelf, gap=6)
        if self._standings or self._result.match or self._mode is hall.game.ranked_mode:
            return None
        words = "This run brought nothing home." if self._mode.pays else f"{self._mode.title} pays nothing."
        return Label(words, color=theme.SECONDARY, anchor=CENTER)

    def _pay(self, emblem: Emblem, amount: int) -> Widget:
        template = "+{}" if amount > 0 else "{}"
        counter = Counter(partial(self._count, amount, 1), theme.NUMBER.sized(32), template=template)
        line = Row(
            Picture(emblem.art, 42), counter, Label(emblem.name, theme.HEADING), gap=12, justify=Align.CENTER
        )
        return Panel(line, skin="ui/inset", accent=theme.BRASS)

    def _ranking(self) -> Widget | None:
        if self._standings is None:
            return None
        standings, rank = self._standings.value, self._result.rank
        if standings and standings.own:
            words = f"Rank {standings.own.rank:,} of {standings.challenge.entrants:,}"
        else:
            words = "Not ranked" if rank is None else f"Rank {rank:,}"
        title = Row(Picture("icon/trophy", 28), Label(words, theme.NUMBER.sized(20)), justify=Align.CENTER)
        return Column(title, podium(self._standings), gap=4)

    def _keepsakes(self, *, with_seed: bool) -> Widget:
        seed = seed_code(self._run.simulation.header.seed)
        small = partial(Button, size=15, height=40)
        save = partial(export, self._screen, self._run.run_id)
        replay = small("Export replay", save, icon="icon/save", disabled=self._screen.busy, key="replay")
        if not with_seed:
            return Row(Spacer(), replay)
        return Row(
            Picture("icon/seed", 28),
            Column(Label("Seed", theme.CAPTION), Label(seed, theme.STRONG.sized(17)), gap=0),
            small(
                "", partial(copy, self._screen.stage, "Seed", seed), icon="icon/copy", tooltip="Copy the seed"
            ),
            Spacer(),
            replay,
        )
