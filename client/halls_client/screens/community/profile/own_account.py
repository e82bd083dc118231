"""A player's say over their account: its password, who may watch it, a copy of it, and its end."""

import gzip
from datetime import UTC, datetime
from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.screens.community.profile.deleting import DeleteDialog
from halls_client.screens.watching.export import Exported, Keepsake, save_file
from halls_client.screens.watching.watchable import NOTES, WATCHABLE, watchable_toggle
from halls_client.ui import (
    Button,
    Column,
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
from halls_protocol.messages import AccountFile, ChangePassword, ExportAccount
from halls_protocol.names import MAX_PASSWORD_LENGTH, check_new_password
from halls_shared.contract import Refused

BUTTON_WIDTH = 190
COPY = Keepsake("account", "It is JSON, and holds your chat and your friends' names, but no password.")
CHANGING = "Changing it logs you out on every other computer."
SETTING = "You need none here. With one, you can log in from another computer while this world is hosted."


class OwnAccount:
    def __init__(self, screen: AppScreen) -> None:
        self._screen = screen
        field = partial(TextField, password=True, max_length=MAX_PASSWORD_LENGTH, grow=1)
        self._old = field(placeholder="Present password", key="old-password")
        self._new = field(placeholder="New password", key="new-password")
        self._again = field(placeholder="New password again", on_submit=self._change, key="password-again")
        self._error: str | None = None

    def build(self) -> list[Widget]:
        screen, has_password = self._screen, self._screen.session.persona.has_password
        button = partial(Button, size=15, width=BUTTON_WIDTH, height=42, disabled=screen.busy)
        change = button("Change password" if has_password else "Set a password", self._change, key="password")
        delete = button("Delete account", self._offer_to_delete, look=Look.DANGER, sound=None, key="delete")
        watchable = watchable_toggle(screen.app)
        watchable.tooltip = None
        return [
            _setting(
                "icon/lock",
                "Password",
                CHANGING if has_password else SETTING,
                change,
                Row(self._old if has_password else None, self._new, self._again),
                Label(self._error, theme.SMALL, color=theme.DANGER, key="fault") if self._error else None,
            ),
            _setting("icon/eye", WATCHABLE, NOTES[watchable.value], watchable),
            _setting(
                "icon/save",
                "Take a copy",
                "Your progress, runs, honours, ratings, trades and chat on this server, in one file.",
                button("Export account", self._export, key="export"),
            ),
            _setting(
                "icon/trash",
                "Leave for good",
                "Erases your account and all its progress in every game.",
                delete,
            ),
        ]

    def _change(self) -> None:
        screen = self._screen

        def changed(_: object) -> None:
            self._old.text = self._new.text = self._again.text = ""
            screen.stage.toast("Your new password is set", tone=Tone.SUCCESS, icon="icon/lock")

        self._error = None
        try:
            check_new_password(self._new.text)
            if self._new.text != self._again.text:
                raise Refused("The two new passwords differ.")
        except Refused as refusal:
            self._refused(refusal)
        else:
            screen.ask(
                screen.session.ask(ChangePassword(self._old.text, self._new.text)), changed, self._refused
            )

    def _refused(self, refusal: Refused) -> None:
        self._error = str(refusal)
        self._screen.stage.audio.play("refuse")

    def _export(self) -> None:
        screen, session = self._screen, self._screen.session

        def save(file: AccountFile) -> None:
            moment = datetime.fromtimestamp(session.server_now_ms / 1000, UTC)
            words = ("account", session.welcome.name, f"{moment:%Y-%m-%d %H%M%S}")
            try:
                path = save_file(
                    screen.app.sessions.profile.folder / "exports", words, ".json", gzip.decompress(file.data)
                )
            except Refused as refusal:
                screen.stage.push(Exported(screen.stage, refusal, COPY))
            else:
                screen.stage.push(Exported(screen.stage, path, COPY))

        screen.ask(session.ask(ExportAccount()), save)

    def _offer_to_delete(self) -> None:
        self._screen.stage.push(DeleteDialog(self._screen.app))


def _setting(icon: str, title: str, note: str, control: Widget, *below: Widget | None) -> Widget:
    words = Column(
        Label(title, theme.HEADING), Label(note, theme.SMALL, color=theme.IRON, fit=Fit.WRAP), gap=1, grow=1
    )
    return Panel(Row(Picture(icon, 44), words, control, gap=16), *below, skin="ui/inset", padding=(18, 14))
