"""The card that says what the room asks, and the hint that a player may ask for."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from halls_client.dungeons import actions
from halls_client.dungeons.hud import look
from halls_client.ui import Action, Clickable, Fit, KeyCap, Label, Panel, Picture, Row, Widget, theme
from halls_client.ui.theme import Color
from halls_shared.contract import Event, Refused
from halls_shared.dungeons import events
from halls_shared.dungeons.layout import Trial
from halls_shared.dungeons.rules.orders import can_reset
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.views.hints import Hint, hint, seems_stuck, task

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen

WIDTH = 216
_OUTDATING = (
    events.RoomEntered,
    events.RoomSolved,
    events.ChestOpened,
    events.RockPushed,
    events.PuzzleReset,
    events.StepTrodden,
    events.TileChanged,
    events.FoeSlain,
    events.HeroFell,
)


class Advice(NamedTuple):
    task: str
    hint: str
    offers_hint: bool
    can_reset: bool


class Guide:
    """A hint that was asked for follows the hero, until what it led to is done."""

    def __init__(self, screen: DungeonScreen) -> None:
        self._screen = screen
        self.hint: Hint | None = None

    def advice(self, run: Run) -> Advice:
        is_boss = run.room.trial is Trial.BOSS
        return Advice(
            "" if is_boss else task(run),
            self.hint.text if self.hint else "",
            not (self.hint or is_boss) and seems_stuck(run),
            can_reset(run),
        )

    def ask(self) -> None:
        """Asking again puts it away."""
        run = self._screen.bind()
        if not run.terms.allows_hints:
            raise Refused(hint(run).text)
        self._screen.stage.audio.play("close" if self.hint else "toast")
        self.hint = None if self.hint else hint(run)

    def hear(self, run: Run, happenings: Sequence[Event]) -> None:
        if self.hint is None or not any(isinstance(event, _OUTDATING) for event in happenings):
            return
        has_moved = any(isinstance(event, events.RoomEntered) for event in happenings)
        is_done = any(isinstance(event, events.ChestOpened | events.RoomSolved) for event in happenings)
        is_on_the_way = self.hint.room not in (None, run.room.index)
        self.hint = None if is_done or (has_moved and not is_on_the_way) else hint(run)

    def cards(self, advice: Advice) -> list[Widget]:
        cards = []
        if advice.task:
            reset = self._offer(actions.RESET_ROCKS, "Put the rocks back") if advice.can_reset else None
            cards.append(_card("dungeons/map/puzzle", "THIS ROOM", theme.BRASS, advice.task, reset))
        if advice.hint:
            cards.append(
                _card("icon/help", "HINT", theme.WARNING, advice.hint, self._offer(actions.HINT, "Hide"))
            )
        elif advice.offers_hint:
            cards.append(
                Panel(
                    self._offer(actions.HINT, "Stuck? Take a hint"), skin="ui/tooltip", accent=theme.WARNING
                )
            )
        return cards

    def _offer(self, action: Action, words: str) -> Widget:
        line = Row(KeyCap(action), Label(words, look.NAME.sized(14), color=theme.PARCHMENT))
        return Clickable(line, partial(self._screen.on_action, action), sound=None)


def _card(art: str, heading: str, color: Color, text: str, offer: Widget | None) -> Widget:
    head = Row(Picture(art, 18), Label(heading, look.TAG, color=color), gap=6)
    words = Label(text, theme.BODY.sized(15), fit=Fit.WRAP)
    return Panel(head, words, offer, skin="ui/tooltip", accent=color, gap=5, padding=(12, 10))
