"""The question before an account is deleted, and the clearing up on this computer afterwards."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.conversation import Status
from halls_client.screens.base import WAITING
from halls_client.screens.parts import trouble
from halls_client.ui import (
    Button,
    Dialog,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    TextField,
    Tone,
    Widget,
    theme,
)
from halls_protocol.errors import Code, Failure
from halls_protocol.messages import DeleteAccount
from halls_protocol.names import MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, name_key
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

GOES = (
    "Gone for good: your progress in every game, your scores, ratings, honours and cosmetics, your friends, "
    "chat and listings, and your place in your guild. Runs under way are given up."
)
STAYS = (
    "What others played or traded with stays, under “Departed player”: ghosts that they have raced, "
    "challenges that you made, finished trades and your places in past seasons."
)
UNANSWERED = "The server's answer was lost. If your name can no longer log in, the account is deleted."
OFFLINE = "Wait until the server answers again."


class DeleteDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.stage, "Delete your account?", width=660)
        self._app, self._session = app, app.session
        self._name = TextField(placeholder="Your name", max_length=2 * MAX_NAME_LENGTH, grow=1, key="name")
        self._password = TextField(
            placeholder="Your password", password=True, max_length=MAX_PASSWORD_LENGTH, grow=1, key="password"
        )
        self._error: str | None = None
        self._is_waiting = False

    def content(self) -> list[Widget | None]:
        name, has_password = self._session.welcome.name, self._session.persona.has_password
        asked = f"Type your name, {name}{', and your password' * has_password} to confirm."
        is_confirmed = name_key(self._name.text) == name_key(name) and (
            self._password.text or not has_password
        )
        reason = WAITING if self._is_waiting else None if is_confirmed else asked
        button = partial(Button, grow=1)
        return [
            Panel(
                _fate("icon/skull", GOES, theme.DANGER),
                _fate("icon/ghost", STAYS, theme.TEXT),
                skin="ui/inset",
                padding=(16, 12),
            ),
            Label(asked, theme.STRONG, fit=Fit.WRAP),
            Row(self._name, self._password if has_password else None),
            trouble(self._error) if self._error else None,
            Row(
                button("Close" if self._is_waiting else "Keep it", self.back, sound=None, autofocus=True),
                button("Delete for good", self._delete, look=Look.DANGER, disabled=reason, key="delete"),
                gap=16,
            ),
        ]

    def _delete(self) -> None:
        """Not in an outage, where it would wait to happen after the player had thought better of it."""
        if self._session.status is not Status.ONLINE:
            self._refused(Refused(OFFLINE))
            return
        self._is_waiting, self._error = True, None
        asking = self._session.ask(DeleteAccount(self._name.text, self._password.text))
        self._app.errands.run(asking, self._deleted, self._refused)

    def _refused(self, refusal: Refused) -> None:
        if isinstance(refusal, Failure) and refusal.code == Code.BAD_LOGIN:
            # If the answer is lost, a deletion shows only as a login that no longer works.
            self._leave("Your login has ended", UNANSWERED, Tone.WARNING)
        self._is_waiting, self._error = False, str(refusal)
        self.refresh()

    def _deleted(self, _: object) -> None:
        self._leave("Your account has been deleted", "", Tone.SUCCESS)

    def _leave(self, title: str, detail: str, tone: Tone) -> None:
        session = self._session
        if self._app.has_session and self._app.session is session:
            self._app.leave_session()
        self.stage.toast(title, detail, tone=tone)
        try:
            self._app.sessions.profile.forget_account(
                session.server, session.welcome.name, session.welcome.account_id
            )
        except (Refused, OSError) as error:
            self.stage.toast("This computer still holds some of it", str(error), tone=Tone.ERROR)


def _fate(icon: str, text: str, color: theme.Color) -> Widget:
    return Row(
        Picture(icon, 34), Label(text, theme.BODY.sized(15), color=color, fit=Fit.WRAP, grow=1), gap=14
    )
