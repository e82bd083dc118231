"""The question before a game's progress is erased. It takes two separate steps to say yes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.hall import FreshStart, Hall
from halls_client.ui import CENTER, Button, Dialog, Fit, Label, Look, Row, Toggle, Tone, Widget, theme
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App


def why_not_afresh(app: App, hall: Hall) -> str:
    """A run that is still out would bring its spoils home to the new account."""
    headers = (run.simulation.header for run in app.session.open_runs)
    modes = [hall.game.mode(header.mode) for header in headers if header.game == hall.game.name]
    paying = [mode.title for mode in modes if mode.pays]
    return f"Finish or abandon your open run first: {paying[0]}." if paying else ""


class FreshStartDialog(Dialog):
    def __init__(self, app: App, hall: Hall, terms: FreshStart) -> None:
        super().__init__(app.stage, f"Start {hall.game.title} afresh?", width=600)
        self._app, self._hall, self._terms = app, hall, terms
        self._is_understood = False

    def content(self) -> list[Widget]:
        style = theme.BODY.sized(17)
        erase = Button(
            "Erase my progress",
            self._erase,
            look=Look.DANGER,
            disabled=None if self._is_understood else "First confirm that you understand.",
            grow=1,
        )
        return [
            Label(self._terms.erases, style, color=theme.DANGER, anchor=CENTER, fit=Fit.WRAP),
            Label(self._terms.keeps, style, anchor=CENTER, fit=Fit.WRAP),
            Row(
                Label("I understand that this cannot be undone", theme.STRONG, grow=1),
                Toggle(self._is_understood, self._understand, key="understood"),
            ),
            Row(Button("Cancel", self.back, sound=None, grow=1, autofocus=True), erase, gap=16),
        ]

    def _understand(self, is_understood: bool) -> None:
        self._is_understood = is_understood

    def _erase(self) -> None:
        game = self._hall.game

        def erased(_: None) -> None:
            self.stage.toast(f"{game.title} starts afresh.", tone=Tone.SUCCESS)
            self.stage.refresh()

        def refused(refusal: Refused) -> None:
            self.stage.refuse(str(refusal))

        self.close()
        self._app.errands.run(self._app.session.apply(game.name, self._terms.command), erased, refused)
