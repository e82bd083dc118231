"""The window's shell: it holds the session that the player is in, and knows the ways between screens."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar

from twisted.internet.defer import Deferred

from halls_client.hall import Hall
from halls_client.net.client import Sessions
from halls_client.net.live_run import LiveRun
from halls_client.net.session import Session
from halls_client.screens.base import AppScreen
from halls_client.ui import Button, Column, Label, Stage, Widget
from halls_shared.contract import Refused

T = TypeVar("T")


class Hub(AppScreen):
    def build(self) -> Widget:
        halls = self.app.halls.values()
        return Column(*(Button(h.game.title, lambda h=h: self.app.enter(h)) for h in halls))  # type: ignore[misc]


class ResultScreen(AppScreen):
    def build(self) -> Widget:
        return Column(Label("Result"), Button("Hub", self.app.go_to_hub))


class App:
    session: Session
    is_own_world = True

    def __init__(self, stage: Stage, sessions: Sessions, halls: Iterable[Hall]) -> None:
        self.stage, self.sessions = stage, sessions
        self.halls = {hall.game.name: hall for hall in halls}
        for hall in self.halls.values():
            stage.keys.declare(hall.actions)

    def open(self, session: Session) -> None:
        self.session = session
        self.stage.on_tick.append(lambda _: session.tick())
        self.go_to_hub()

    def spawn(
        self,
        work: Coroutine[Any, Any, T],
        then: Callable[[T], object] = lambda _: None,
        refused: Callable[[Refused], object] = lambda _: None,
    ) -> None:
        async def finish() -> None:
            try:
                answer = await work
            except Refused as refusal:
                refused(refusal)
            else:
                then(answer)

        Deferred.fromCoroutine(finish())

    def go_to_hub(self) -> None:
        self.stage.reset(Hub(self))

    def enter(self, hall: Hall) -> None:
        self.go_to_hub()
        self.stage.push(hall.home_screen(self))

    def play(self, run: LiveRun) -> None:
        screen = self.halls[run.simulation.header.game].run_screen(self, run)
        self.stage.reset(screen)
        screen.open()

    def show_result(self, run: LiveRun) -> None:
        self.stage.reset(ResultScreen(self))

    def show_settings(self) -> None:
        self.stage.toast("Settings")

    def show_challenges(self, code: str | None = None) -> None:
        self.stage.toast("Challenges")
