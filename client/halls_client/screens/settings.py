"""The settings: sound, display, privacy, keys and the fresh start. Each change applies at once."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from halls_client.hall import FreshStart, Hall
from halls_client.screens.fresh_start import FreshStartDialog, why_not_afresh
from halls_client.screens.page import Page
from halls_client.screens.parts import heading
from halls_client.screens.watching import actions as viewer
from halls_client.screens.watching.watchable import WATCHABLE, watchable_toggle
from halls_client.settings import FASTEST_ANIMATION, SLOWEST_ANIMATION, Notation, Quality
from halls_client.ui import (
    Action,
    Button,
    Divider,
    Label,
    Panel,
    Picker,
    Row,
    ScrollList,
    Slider,
    Spacer,
    Toggle,
    Tone,
    Widget,
    confirm,
    format_number,
    rebind_button,
    theme,
)

if TYPE_CHECKING:
    from halls_client.app import App

CONTROL_WIDTH = 290
NOTATIONS = {
    notation: f"{format_number(12_345, notation)} and {format_number(6_700_000, notation)}"
    for notation in Notation
}
QUALITIES = {Quality.HIGH: "High", Quality.LOW: "Low, for slow computers"}
VOLUMES = {"master_volume": "Overall", "effects_volume": "Effects", "music_volume": "Music"}


class SettingsScreen(Page):
    title = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = app.last_game
        self.stage.keys.declare(viewer.ACTIONS)

    def panels(self) -> list[Widget]:
        sections = (*self._sound(), Spacer(), *self._display(), *self._privacy())
        return [
            Panel(*sections, gap=6, padding=(28, 24), grow=1),
            Panel(*self._keys(), gap=9, padding=(28, 24), grow=1),
        ]

    def _setter(self, name: str) -> Callable[[object], None]:
        return partial(setattr, self.stage.settings, name)

    def _sound(self) -> list[Widget]:
        sliders = [
            _setting(label, Slider(getattr(self.stage.settings, name), self._setter(name), key=name))
            for name, label in VOLUMES.items()
        ]
        return [heading("icon/sound", "Sound"), Divider(), *sliders]

    def _display(self) -> list[Widget]:
        settings, setter = self.stage.settings, self._setter
        speed = Slider(
            settings.animation_speed,
            setter("animation_speed"),
            low=SLOWEST_ANIMATION,
            high=FASTEST_ANIMATION,
            step=0.25,
            readout="{:g}×".format,
            key="animation_speed",
        )
        calm = Toggle(
            settings.reduced_motion,
            setter("reduced_motion"),
            tooltip="No shaking, swaying or particles.",
            key="reduced_motion",
        )
        return [
            heading("icon/screen", "Display"),
            Divider(),
            _setting("Fullscreen (F11)", Toggle(settings.fullscreen, setter("fullscreen"), key="fullscreen")),
            _setting(
                "Large numbers", Picker(NOTATIONS, settings.notation, setter("notation"), key="notation")
            ),
            _setting(
                "Effects quality",
                Picker(QUALITIES, settings.effects_quality, setter("effects_quality"), key="effects_quality"),
            ),
            _setting("Animation speed", speed),
            _setting("Reduced motion", calm),
        ]

    def _privacy(self) -> list[Widget]:
        """It belongs to the account, so the server keeps it."""
        if not self.app.has_session:
            return []
        return [
            Spacer(),
            heading("icon/eye", "Privacy"),
            Divider(),
            _setting(WATCHABLE, watchable_toggle(self.app)),
        ]

    def _keys(self) -> list[Widget]:
        settings = self.stage.settings
        halls = self.app.halls
        titles = {name: hall.game.title for name, hall in halls.items()} | {viewer.PAUSE.game: "Replays"}
        games = Picker(titles, self._game, self._turn_to, key="keys-of")
        actions = halls[self._game].actions if self._game in halls else viewer.ACTIONS
        rows = [self._binding(action) for action in actions if action.rebindable]
        unchanged = None if settings.keys else "Every key is at its default."
        unseen = None if settings.seen_cards else "Each card will show when you next play its game."
        buttons = Row(
            Button("Reset keys", self._ask_to_reset, size=15, sound=None, disabled=unchanged, grow=2),
            Button("Show how-to cards again", self._forget_cards, size=15, disabled=unseen, grow=3),
        )
        return [
            heading("icon/keyboard", "Keys"),
            Divider(),
            games,
            ScrollList(rows, gap=4, grow=1, key=self._game),
            buttons,
            *self._fresh_starts(),
        ]

    def _fresh_starts(self) -> list[Widget]:
        app, rows = self.app, []
        for name, hall in app.halls.items():
            if hall.fresh_start and app.has_session and name in app.session.games:
                ask = partial(self._ask_afresh, hall, hall.fresh_start)
                reason = why_not_afresh(app, hall) or None
                button = Button("Start afresh", ask, icon="icon/trash", size=15, sound=None, disabled=reason)
                rows.append(
                    Row(Label(f"Your progress in {hall.game.title}", theme.BODY.sized(17), grow=1), button)
                )
        return [Divider(), *rows] if rows else []

    def _ask_afresh(self, hall: Hall, terms: FreshStart) -> None:
        self.stage.push(FreshStartDialog(self.app, hall, terms))

    def _turn_to(self, game: str) -> None:
        self._game = game

    def _binding(self, action: Action) -> Widget:
        line = Row(Spacer(4), Label(action.label, grow=1), rebind_button(self.stage, action, width=150))
        return Panel(line, skin="ui/row", tint=theme.RAISED, padding=2)

    def _ask_to_reset(self) -> None:
        confirm(
            self.stage,
            "Reset the keys?",
            "Every key goes back to its default.",
            "Reset",
            self.stage.keys.reset,
        )

    def _forget_cards(self) -> None:
        self.stage.settings.seen_cards.clear()
        self.stage.toast("Each card will show when you next play its game.", tone=Tone.SUCCESS)


def _setting(label: str, control: Widget) -> Widget:
    control.width = control.width or CONTROL_WIDTH
    return Row(Label(label, theme.BODY.sized(17), grow=1), Row(control, width=CONTROL_WIDTH))
