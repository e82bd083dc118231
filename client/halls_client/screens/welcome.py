"""The summary of what the time away has paid, the letters that came meanwhile, and the host's message."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.hall import Emblem
from halls_client.screens.ways import show_inbox
from halls_client.ui import (
    CENTER,
    COINS,
    WIDTH,
    Align,
    Button,
    Column,
    Counter,
    Dialog,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Widget,
    format_duration,
    grid,
    theme,
)
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

SHORTEST_ABSENCE_MS = 5 * 60_000
MOST_TOASTED = 140


def welcome_back(app: App) -> None:
    """Shows the summary, if the player has been away for long enough to earn something, or has letters."""
    session = app.session
    earnings = [
        (hall.holding(session, holding), amount)
        for hall in app.open_halls
        for holding, amount in session.welcome.earned.get(hall.game.name, {}).items()
        if amount > 0
    ]
    if (earnings or session.unread_letters) and session.welcome.away_ms >= SHORTEST_ABSENCE_MS:
        app.stage.push(WelcomeBack(app, earnings))
    elif session.unread_letters:
        app.stage.toast(_letter_words(app), "See the inbox.", icon="icon/letter")


def tell_message_of_the_day(app: App) -> None:
    if message := app.session.greeting.message_of_the_day:
        if len(message) > MOST_TOASTED:
            message = f"{message[:MOST_TOASTED].rstrip()}… (more in Chat)"
        title = app.session.server_name or "From the host"
        app.stage.toast(title, message, icon="icon/server")


def _letter_words(app: App) -> str:
    return counted(app.session.unread_letters, "new letter")


class WelcomeBack(Dialog):
    def __init__(self, app: App, earnings: list[tuple[Emblem, int]]) -> None:
        super().__init__(app.stage, "Welcome back", width=760)
        self._app, self._earnings = app, earnings
        self._away = format_duration(app.session.welcome.away_ms / 1000)
        earners = [hall for hall in app.open_halls if app.session.welcome.earned.get(hall.game.name)]
        self._notes = [hall.glance(app.session).purse.idle_note for hall in earners]
        self._reports = [report for hall in earners for report in hall.away_reports(app.session)]
        self.counted = 0.0
        self.tweens.to(self, "counted", 1, 1.1, delay=0.3, then=self._celebrate, motion=True)

    def content(self) -> list[Widget | None]:
        reports = [_report(report) for report in self._reports]
        return [
            Label(f"You were away for {self._away}.", theme.BODY.sized(18), anchor=CENTER),
            Row(*(self._earning(*pair) for pair in self._earnings)) if self._earnings else None,
            grid(reports, min(2, len(reports))) if reports else None,
            *(Label(note, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP) for note in self._notes),
            self._letters() if self._app.session.unread_letters else None,
            Row(
                Button("Onward", self.close, look=Look.PRIMARY, width=220, autofocus=True),
                justify=Align.CENTER,
            ),
        ]

    def _letters(self) -> Widget:
        words = Label(_letter_words(self._app), theme.STRONG.sized(19), color=theme.PARCHMENT, grow=1)
        line = Row(Picture("icon/letter", 44), words, Button("Read", self._read, size=16, width=110), gap=14)
        return Panel(line, skin="ui/inset", padding=(16, 10))

    def _read(self) -> None:
        self.close()
        show_inbox(self._app)

    def _earning(self, emblem: Emblem, amount: int) -> Widget:
        size = 44 if len(self._earnings) == 1 else 26
        counter = Counter(
            lambda: amount - round(amount * (1 - self.counted)), theme.NUMBER.sized(size), template="+{}"
        )
        words = Column(counter, Label(emblem.name, theme.CAPTION.sized(15)), gap=0)
        line = Row(Picture(emblem.art, 1.7 * size), words, gap=12, justify=Align.CENTER)
        return Panel(line, skin="ui/inset", padding=(12, 10), grow=1)

    def _celebrate(self) -> None:
        if not self._earnings:
            return
        self.stage.audio.play("coin")
        self.effects.burst(COINS._replace(sprite=self._earnings[0][0].art), WIDTH / 2, 330, 22)


def _report(report: Emblem) -> Widget:
    name = Label(report.name, theme.STRONG, color=theme.PARCHMENT)
    words = Column(name, Label(report.note, theme.SMALL, fit=Fit.WRAP), gap=0)
    return Row(Picture(report.art, width=78, height=60), words)
