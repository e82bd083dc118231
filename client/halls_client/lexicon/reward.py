"""After a duel: take one of the tiles on offer, or upgrade or remove one of the next hand."""

from collections.abc import Callable
from functools import partial

from halls_client.lexicon.duel.rack import pitch_for
from halls_client.lexicon.props import Props
from halls_client.lexicon.tiles import TILE_WIDTH, TileSpot, tile_tip
from halls_client.screens.parts import heading
from halls_client.ui import (
    CENTER,
    TOP,
    WIDTH,
    Align,
    Button,
    Card,
    Column,
    Divider,
    Fit,
    Label,
    Panel,
    Row,
    Spacer,
    Widget,
    theme,
)
from halls_shared.contract import Input
from halls_shared.lexicon import inputs
from halls_shared.lexicon.rules import rewards
from halls_shared.lexicon.rules.damage import value_of
from halls_shared.lexicon.state import Tile
from halls_shared.lexicon.views.notes import kind_text

PANEL_WIDTH = 750
TILE_SCALE = 0.86
UNCHOSEN = "Choose one of the tiles above first."


class Reward:
    """Its widgets are keyed by their inputs, by which an onlooker's view marks the one that was chosen."""

    def __init__(self, props: Props, act: Callable[[Input], None]) -> None:
        self._props, self._act, self._run = props, act, props.run
        self._offers, self._hand = rewards.offers(self._run), rewards.next_hand(self._run)
        self.selected: int | None = None

    def build(self) -> Widget:
        hindsight = self._props.hindsight
        note = partial(Label, style=theme.SMALL, color=theme.IRON)
        return Panel(
            Column(
                Label("Choose one reward", theme.TITLE, anchor=CENTER),
                Label(hindsight, theme.STRONG.sized(14), color=theme.PRESTIGE, anchor=CENTER)
                if hindsight
                else None,
                gap=0,
            ),
            heading("lexicon/icon/take", "Take a tile", note("It comes early in every later duel.")),
            Row(*map(self._offer, range(len(self._offers)), self._offers), gap=10, align=Align.STRETCH),
            Divider(),
            heading("lexicon/icon/upgrade", "Or change a tile", note("These are your next opening hand.")),
            Row(*map(self._own, range(len(self._hand)), self._hand), gap=self._gap, justify=Align.CENTER),
            self._buttons(),
            gap=14,
            padding=(28, 22),
            width=PANEL_WIDTH,
        ).at(WIDTH / 2, 92, TOP)

    @property
    def _gap(self) -> float:
        return (pitch_for(len(self._hand)) - TILE_WIDTH) * TILE_SCALE + 4

    def _offer(self, number: int, tile: Tile) -> Widget:
        content, move = self._props.content, inputs.take(number)
        return Card(
            TileSpot(self._props.faces.of(tile)),
            Label(content.kind[tile.kind].name, theme.HEADING),
            Label(kind_text(content, tile.kind), theme.SMALL, anchor=CENTER, fit=Fit.WRAP),
            on_click=partial(self._act, move),
            accent=theme.BRASS,
            align=Align.CENTER,
            gap=3,
            padding=(12, 10),
            height=190,
            grow=1,
            autofocus=number == 0,
            key=move,
        )

    def _own(self, place: int, tile: Tile) -> Widget:
        return TileSpot(
            self._props.faces.of(tile),
            TILE_SCALE,
            partial(self._select, place),
            is_selected=place == self.selected,
            sound="tile-1",
            tooltip=partial(tile_tip, self._props.content, tile),
            key=("own", place),
        )

    def _select(self, place: int) -> None:
        self.selected = None if place == self.selected else place

    def _buttons(self) -> Widget:
        run, place = self._run, self.selected

        def button(text: str, icon: str | None, move: Input, reason: str | None = None) -> Widget:
            return Button(
                text, partial(self._act, move), icon=icon, size=16, height=44, disabled=reason, key=move
            )

        upgrade, why_not = f"Upgrade: +{run.balance.rewards.upgrade} points", UNCHOSEN
        if place is not None and not (why_not := rewards.why_not_upgrade(run, place)):
            tile = self._hand[place]
            before, after = (value_of(run.content, one) for one in (tile, rewards.upgraded(run, tile)))
            upgrade = f"Upgrade {tile.letter}: {before} to {after} points"
        return Row(
            button(upgrade, "lexicon/icon/upgrade", inputs.upgrade(place or 0), why_not or None),
            button(
                "Remove",
                "lexicon/icon/remove",
                inputs.remove(place or 0),
                UNCHOSEN if place is None else None,
            ),
            Spacer(),
            button("Skip", None, inputs.skip()),
            gap=10,
        )
