"""Modal screens: the general dialog, the question before what cannot be undone, and key rebinding."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Unpack

from halls_client.ui import theme
from halls_client.ui.buttons import Button, Card, Handler, Look
from halls_client.ui.geometry import CANVAS, CENTER
from halls_client.ui.keycaps import KeyCap
from halls_client.ui.keys import BACK, Action, KeyPress
from halls_client.ui.labels import Divider, Label
from halls_client.ui.layout import Align, Panel, Row, Spacer
from halls_client.ui.overlays import Tone
from halls_client.ui.screen import Screen
from halls_client.ui.stage import Stage
from halls_client.ui.typeset import Fit
from halls_client.ui.widget import Options, Widget


class Dialog(Screen):
    """A titled panel in the middle of the canvas. Subclass it and write `content`, or pass a function.

    Escape and a click outside it both call `back`.
    """

    modal = True

    def __init__(
        self,
        stage: Stage,
        title: str,
        content: Callable[["Dialog"], Sequence[Widget | None]] | None = None,
        *,
        width: float = 520,
        height: float | None = None,
    ) -> None:
        super().__init__(stage)
        self.title, self._content = title, content
        self._width, self._height = width, height

    def content(self) -> Sequence[Widget | None]:
        return self._content(self) if self._content else ()

    def build(self) -> Widget:
        parts = (Label(self.title, theme.TITLE, anchor=CENTER), Divider(), *self.content())
        panel = Panel(*parts, gap=12, padding=(32, 24), width=self._width, height=self._height)
        return panel.at(*CANVAS.center, CENTER)

    def on_pointer(self, x: float, y: float, *, secondary: bool) -> None:
        # The second half of a double click must not dismiss what the first half opened.
        if not self.stage.fading:
            self.back()


def confirm(
    stage: Stage,
    title: str,
    question: str,
    verb: str,
    on_confirm: Handler,
    *,
    danger: bool = True,
    details: Widget | None = None,
) -> None:
    """Ask first. For a dangerous step the focus starts on Cancel. `details` go under the question."""

    def accept(dialog: Dialog) -> None:
        dialog.close()
        on_confirm()

    def content(dialog: Dialog) -> list[Widget]:
        look = Look.DANGER if danger else Look.PRIMARY
        buttons = Row(
            Button("Cancel", dialog.back, sound=None, grow=1, autofocus=danger),
            Button(verb, partial(accept, dialog), look=look, grow=1, autofocus=not danger),
            gap=16,
        )
        asked = Label(question, theme.BODY.sized(17), anchor=CENTER, fit=Fit.WRAP)
        return [asked, details or Spacer(0), buttons]

    stage.push(Dialog(stage, title, content, width=620 if details else 520))


class _KeyPrompt(Dialog):
    def __init__(self, stage: Stage, action: Action) -> None:
        super().__init__(stage, action.label, width=440)
        self._action = action

    def content(self) -> list[Widget]:
        cancel = Button("Cancel", self.back, hotkey=BACK, sound=None)
        return [Label("Press the key to use.", anchor=CENTER), Row(cancel, justify=Align.CENTER)]

    def on_key(self, key: KeyPress) -> bool:
        if key.name == BACK.default:
            return False
        try:
            displaced = self.stage.keys.rebind(self._action, key.name)
        except ValueError as refusal:
            self.stage.refuse(str(refusal))
            return True
        if displaced:
            moved = f"{displaced.label} is now on {self.stage.keys.key(displaced)}."
            self.stage.toast(f"{key.name} was in use", moved, tone=Tone.WARNING)
        self.close()
        return True


def rebind_button(stage: Stage, action: Action, **options: Unpack[Options]) -> Card:
    """Shows an action's key, and asks for a new one when clicked."""
    options.setdefault("key", action.id)
    reason = None if action.rebindable else f"{action.default} is kept for the menus."
    return Card(
        KeyCap(stage.keys.key(action)),
        on_click=lambda: stage.push(_KeyPrompt(stage, action)),
        padding=(24, 7),
        align=Align.CENTER,
        disabled=reason,
        sound=None,
        **options,
    )
