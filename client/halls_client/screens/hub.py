"""The great hall, from which every game and menu is reached."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.cosmetics.titles import titled
from halls_client.hall import Glance, Hall
from halls_client.net.session import News
from halls_client.screens.base import AppScreen
from halls_client.screens.community.ticker import Ticker
from halls_client.screens.community.ways import show_profile
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.doors import DOOR_XS, SILL_Y, Door, SealedDoor, continue_buttons
from halls_client.screens.hosting.button import host_button, hosting_words
from halls_client.screens.menus import hub_menu, notices_button
from halls_client.screens.parts import Name
from halls_client.screens.scenery import BACKDROP, Fires, draw_figure, draw_title_bar
from halls_client.screens.spotlight import Spotlight
from halls_client.ui import (
    BOTTOM,
    BOTTOM_LEFT,
    BOTTOM_RIGHT,
    LEFT,
    RIGHT,
    WIDTH,
    Align,
    Button,
    Card,
    Clickable,
    Column,
    Counter,
    Label,
    Painter,
    Panel,
    Picture,
    Row,
    Stack,
    Tone,
    Widget,
    theme,
    tip,
)

if TYPE_CHECKING:
    from halls_client.app import App

GLANCE_SECONDS = 0.25
ARRIVAL_SECONDS = 0.2
FOOT_Y = 708
BAR_Y = 37
TICKER_Y = 98
MENU_WIDTH = 428
HERO = (640, 680, 0.7)
"""Where the feet are, and the scale."""
INCOME_SPOT = (1010, 108)


class Hub(AppScreen):
    backdrop = BACKDROP
    music = "hub"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fires = Fires(self.stage)
        self._spotlight = Spotlight(self)
        self._ticker = Ticker(self)
        self._halls = app.open_halls
        self._glances = self._glance()
        self._featured = self._last_played()
        self.arrival = 1.0
        """How far the featured hall's figure has come into sight."""
        self._glanced_at = self._paid_at = self.stage.time
        self._unannounced = 0
        self._runs = self.session.open_runs
        self._hosting = hosting_words(app)

    def build(self) -> Widget:
        ticker = self._ticker.build()
        host = host_button(self.app, height=34) if self.app.is_own_world else None
        return Stack(
            *self._doors(),
            self._spotlight.build().at(14, FOOT_Y, BOTTOM_LEFT),
            self._menu().at(WIDTH - 16, FOOT_Y - 2, BOTTOM_RIGHT),
            self._player().at(14, BAR_Y, LEFT),
            self._purse_and_exit().at(WIDTH - 16, BAR_Y, RIGHT),
            ticker.at(14, TICKER_Y, LEFT) if ticker else None,
            host.at(WIDTH - 16, TICKER_Y, RIGHT) if host else None,
        )

    def on_show(self) -> None:
        self._glances = self._glance()
        self._spotlight.renew()

    def on_news(self, news: News) -> None:
        self._spotlight.hear(news)

    def back(self) -> None:
        self.app.offer_to_quit()

    def update(self, dt: float) -> None:
        self._fires.update(dt)
        self._spotlight.update()
        self._ticker.update()
        self._follow_pointing()
        if self._hosting != (hosting := hosting_words(self.app)):
            self._hosting = hosting
            self.refresh()
        if self.stage.time - self._glanced_at >= GLANCE_SECONDS:
            self._look_again()

    def draw_behind(self, painter: Painter) -> None:
        self._fires.draw(painter)
        if hall := self._featured:
            x, y, scale = HERO
            with painter.layer(0, 14 * (1 - self.arrival), opacity=self.arrival):
                draw_figure(painter, self.stage, self._glances[hall].figure, x, y, scale, hall.figure_scale)
        draw_title_bar(painter, "Halls of Ruin")

    def _glance(self) -> dict[Hall, Glance]:
        return {hall: hall.glance(self.session) for hall in self._halls}

    def _last_played(self) -> Hall | None:
        return max(self._halls, key=lambda hall: hall.game.name == self.app.last_game, default=None)

    def _follow_pointing(self) -> None:
        """The hub is dressed for the door that is pointed at, or else for the hall that was played last."""
        doors = (widget for widget in self.widgets if isinstance(widget, Door))
        hall = next((door.hall for door in doors if door.is_pointed_at), None) or self._last_played()
        if hall is not self._featured:
            self._featured, self._unannounced, self.arrival = hall, 0, 0.0
            self.tweens.finish()
            self.tweens.to(self, "arrival", 1, ARRIVAL_SECONDS, motion=True)
            self.refresh()

    def _look_again(self) -> None:
        before, runs = self._glances, self.session.open_runs
        self._glances, self._glanced_at = self._glance(), self.stage.time
        if runs != self._runs or _wording(before) != _wording(self._glances):
            self._announce_scores()
            self._runs = runs
            self.refresh()
        if hall := self._featured:
            self._announce_income(self._glances[hall].purse.amount - before[hall].purse.amount)

    def _announce_scores(self) -> None:
        """Of runs that were left to the server: past their deadline, or played out during an outage."""
        for run in self._runs:
            if run.result is not None:
                title = f"Your run in {run.simulation.game.title} has been scored"
                self.stage.toast(title, run.result.outcome.headline, tone=Tone.REWARD)

    def _announce_income(self, gain: int) -> None:
        self._unannounced += max(0, gain)
        if self._unannounced and self.stage.time - self._paid_at >= 2:
            self.effects.float_text(
                f"+{self.stage.number(self._unannounced)}", *INCOME_SPOT, theme.GOLD, size=18
            )
            self._unannounced, self._paid_at = 0, self.stage.time

    def _doors(self) -> list[Widget]:
        widgets: list[Widget] = []
        for index, (x, hall) in enumerate(zip(DOOR_XS, self.app.halls.values(), strict=False)):
            if hall not in self._glances:
                widgets.append(SealedDoor(index, hall))
                continue
            runs = [run for run in self.session.open_runs if run.simulation.header.game == hall.game.name]
            is_last = hall is self._last_played()
            door = Door(index, hall, self._glances[hall].caption, partial(self.app.enter, hall))
            door.autofocus = is_last and not runs
            widgets += [
                door,
                continue_buttons(self.stage, runs, self.app.play, autofocus=is_last).at(
                    x, SILL_Y - 6, BOTTOM
                ),
            ]
        return widgets

    def _menu(self) -> Widget:
        challenge = self._spotlight.challenge
        buttons = hub_menu(self.app, challenge.code if challenge else None)
        return Column(
            self._goal(self._featured) if self._featured else None, buttons, gap=4, width=MENU_WIDTH
        )

    def _goal(self, hall: Hall) -> Widget:
        words = Column(
            Label("Next goal", theme.HEADING.sized(15), color=theme.GOLD),
            Label(self._glances[hall].goal),
            gap=0,
            grow=1,
        )
        line = Row(Picture(hall.icon, 38), words, Picture("icon/play", 20), gap=12)
        return Card(line, on_click=partial(self.app.enter, hall), padding=(16, 8), sound="door", key="goal")

    def _player(self) -> Widget:
        called = titled(self.session.welcome.name, self.session.persona.look.title)
        name = Name(called, theme.HEADING.sized(20), height=30)
        words = Column(
            Clickable(name, partial(show_profile, self.app), tooltip="Your profile", key="profile"),
            ConnectionBadge(self.app),
            gap=0,
            align=Align.START,
            grow=1,
        )
        portrait = self._glances[self._featured].portrait if self._featured else "icon/person"
        servers = Button("Servers", self.app.show_servers, size=14, height=40, key="servers")
        face = Clickable(
            Picture(portrait, 58), partial(show_profile, self.app), tooltip="Your profile", key="portrait"
        )
        return Row(face, words, notices_button(self.app), servers, gap=8, width=418)

    def _purse_and_exit(self) -> Widget:
        leave = Button("", self.back, icon="icon/cross", sound=None, tooltip="Quit", key="quit")
        settings = Button("", self.app.show_settings, icon="icon/gear", tooltip="Settings", key="settings")
        return Row(self._purse(self._featured) if self._featured else None, settings, leave, gap=6)

    def _purse(self, hall: Hall) -> Widget:
        purse = self._glances[hall].purse
        emblem = hall.holding(self.session, purse.holding)
        amount = Counter(
            lambda: self._glances[hall].purse.amount, theme.NUMBER.sized(24), grow=1, key=purse.holding
        )
        rate = Label(f"+{self.stage.number(purse.per_hour)} / hour", theme.STRONG, color=theme.SUCCESS)
        name = Label(emblem.name, theme.STRONG, color=theme.IRON)
        return Panel(
            Row(Picture(emblem.art, 30), amount, rate if purse.per_hour else name),
            skin="ui/inset",
            accent=theme.BRASS,
            padding=(12, 6),
            width=300,
            tooltip=tip(emblem.name, purse.idle_note),
            key="purse",
        )


def _wording(glances: dict[Hall, Glance]) -> list[Glance]:
    """All but what the counter follows by itself."""
    return [glance._replace(purse=glance.purse._replace(amount=0)) for glance in glances.values()]
