"""The window's shell: it holds the session that the player is in, and knows the ways between screens."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from halls_client.errands import Errands
from halls_client.hall import Hall
from halls_client.net.client import Sessions
from halls_client.net.live_run import LiveRun
from halls_client.net.profile import SavedLogin
from halls_client.net.race_room import RaceRoom, RaceRooms
from halls_client.net.session import News, Session
from halls_client.screens import ways
from halls_client.screens.base import AppScreen
from halls_client.screens.community.chat.rooms import ChatRooms
from halls_client.screens.community.notices.crier import Crier
from halls_client.screens.community.season.herald import SeasonHerald
from halls_client.screens.gate import Gate
from halls_client.screens.hosting.steward import Steward
from halls_client.screens.hub import Hub
from halls_client.screens.races.countdown import Countdown
from halls_client.screens.ranked.letters import announce_letter
from halls_client.screens.result import ResultScreen
from halls_client.screens.run import RunScreen
from halls_client.screens.servers import ServersScreen
from halls_client.screens.settings import SettingsScreen
from halls_client.screens.welcome import tell_message_of_the_day, welcome_back
from halls_client.ui import Stage, Tone, confirm
from halls_protocol.address import Address
from halls_shared.contract import Refused


class App:
    race_rooms: RaceRooms
    """Those of the present session."""
    chat: ChatRooms
    _crier: Crier
    _herald: SeasonHerald

    def __init__(self, stage: Stage, sessions: Sessions, halls: Iterable[Hall]) -> None:
        self.stage, self.sessions = stage, sessions
        self.halls = {hall.game.name: hall for hall in halls}
        self.errands = Errands()
        self.login: SavedLogin | None = None
        """The way back into the latest session, unless that was in the player's own world."""
        self._session: Session | None = None
        self._joining: Session | None = None
        self._theme = ""
        self.steward = Steward(self)
        stage.on_close_button = self.quit
        for hall in self.halls.values():
            stage.keys.declare(hall.actions)
        stage.on_tick.append(self._tick)

    # Sessions

    @property
    def has_session(self) -> bool:
        return self._session is not None

    @property
    def session(self) -> Session:
        assert self._session is not None, "only the gate, the servers and the settings show without a session"
        return self._session

    @property
    def is_own_world(self) -> bool:
        return self.login is None

    @property
    def is_alone(self) -> bool:
        """Whether this is the own world, and nobody hosts it."""
        return self.is_own_world and not (self.steward.is_hosting or self.steward.doorway.invite_of_another())

    @property
    def open_halls(self) -> list[Hall]:
        """Those whose games the server has too."""
        return [hall for name, hall in self.halls.items() if name in self.session.games]

    @property
    def last_game(self) -> str:
        """The one whose hall was entered last, or else that of the newest unfinished run, or the first."""
        runs = sorted(self._session.open_runs if self._session else (), key=lambda run: -run.run_id)
        games = (self.stage.settings.last_game, *(run.simulation.header.game for run in runs), *self.halls)
        return next(game for game in games if game in self.halls)

    def game_to_offer(self, wished: str | None = None) -> str:
        """That one, the last one or the first, of those that the server has. Empty if it has none."""
        games = [hall.game.name for hall in self.open_halls]
        return next((game for game in (wished, self.last_game, *games) if game and game in games), "")

    def start_in_own_world(self, solo: Session) -> None:
        self._wait_at_gate(None, solo)

    def start_at(self, address: Address) -> None:
        known = [login for login in self.sessions.profile.logins() if _is_for(login, address)]
        if len(known) == 1:
            login = replace(known[0], address=address)
            self._wait_at_gate(login, self.sessions.resume(login))
        else:
            self.stage.reset(ServersScreen(self, address))

    def join(self, session: Session, address: Address | None, refused: Callable[[Refused], object]) -> None:
        """Moves to that session once it is ready. Until then the present one goes on."""
        self.cancel_joining()
        self._joining = session

        def arrive(_: None) -> None:
            if self._joining is session:
                self._joining = None
                self._arrive(session, address)

        def fail(refusal: Refused) -> None:
            if self._joining is session:
                self._joining = None
                refused(refusal)

        self.errands.run(session.ready(), arrive, fail)

    def cancel_joining(self) -> None:
        if self._joining is not None:
            self._joining.close()
            self._joining = None

    def close(self) -> None:
        self.cancel_joining()
        if self._session is not None:
            self._session.close()

    def leave_session(self) -> None:
        """For the choice of worlds."""
        self.close()
        self._session = self.login = None
        self.stage.reset(ServersScreen(self))

    # Ways between screens

    def go_to_hub(self) -> None:
        self.stage.reset(Hub(self))

    def enter(self, hall: Hall) -> None:
        self.stage.settings.last_game = hall.game.name
        if not isinstance(self.stage.top, Hub):
            self.go_to_hub()
        self.stage.push(hall.home_screen(self))

    def play(self, run: LiveRun) -> None:
        self.stage.settings.last_game = run.simulation.header.game
        screen = self.halls[run.simulation.header.game].run_screen(self, run)
        self.stage.reset(screen)
        if screen.seconds_to_start > 0:
            self.stage.push(Countdown(screen))
        elif run.starts_ms is None and screen.hall.game.name not in self.stage.settings.seen_cards:
            screen.show_lessons()

    def show_result(self, run: LiveRun) -> None:
        def show() -> None:
            self.stage.reset(ResultScreen(self, run))

        if celebration := self.halls[run.simulation.header.game].epilogue(run).celebration:
            self.stage.reset(celebration(self, show))
        else:
            show()

    def show_challenges(self, code: str | None = None) -> None:
        ways.show_challenges(self, code)

    def show_servers(self, address: Address | None = None, name: str = "") -> None:
        self.stage.push(ServersScreen(self, address, name))

    def show_settings(self) -> None:
        self.stage.push(SettingsScreen(self))

    def show_hosting(self) -> None:
        from halls_client.screens.hosting.screen import HostScreen

        self.stage.push(HostScreen(self))

    def offer_to_quit(self) -> None:
        if not self.steward.warn("Leave the halls?", "Quit", self.stage.display.quit):
            question = "Everything is saved, unfinished runs too."
            confirm(self.stage, "Leave the halls?", question, "Quit", self.stage.display.quit, danger=False)

    def quit(self) -> None:
        """At once, unless friends are playing here."""
        self.steward.guard("Leave the halls?", "Quit", self.stage.display.quit)

    # Each tick

    def _tick(self, dt: float) -> None:
        for session in (self._session, self._joining):
            if session is not None:
                session.tick()
        self.errands.report()
        if self._session is not None:
            self._tell_notices(self._session)
        self.steward.tick()
        if self._session is None:
            return
        if (theme := self._session.persona.look.theme) != self._theme:
            self._theme = theme
            self.stage.painter.wear(theme)
        if not any(isinstance(screen, RunScreen) for screen in self.stage.screens):
            self._crier.tick()
            self._herald.tick()
        # A login to the account that is in use displaces the present session on its way in.
        if (failure := self._session.failure) is not None and self._joining is None:
            self._session = None
            self.stage.reset(Gate(self, self.login, failure))
        for screen in self._session_screens():
            screen.keep_up(dt)

    def _tell_notices(self, session: Session) -> None:
        while session.notices:
            notice = session.notices.popleft()
            # That the server is stopping is no news to the one who is starting it anew.
            if not (self.is_own_world and self.steward.is_restarting):
                self.stage.toast(notice, tone=Tone.WARNING)

    def _session_screens(self) -> list[AppScreen]:
        return [screen for screen in self.stage.screens if isinstance(screen, AppScreen)]

    def _pass_on(self, news: News) -> None:
        for screen in self._session_screens():
            screen.on_news(news)

    def _wait_at_gate(self, login: SavedLogin | None, session: Session) -> None:
        gate = Gate(self, login)
        self.stage.reset(gate)
        gate.wait_for(session)

    def _arrive(self, session: Session, address: Address | None) -> None:
        self.close()
        self._session, self.login = session, None
        self.chat, self._crier = ChatRooms(session, self.errands), Crier(self)
        session.on_news += [self._pass_on, partial(announce_letter, self.stage)]
        self._herald = SeasonHerald(self.stage, session)
        if address is not None:
            self.login = SavedLogin(
                session.server, address, session.welcome.name, session.welcome.token, session.server_name
            )
            try:
                self.sessions.profile.save_login(self.login)
            except (Refused, OSError) as error:
                self.stage.toast("This login was not saved", str(error), tone=Tone.ERROR)
        self.go_to_hub()
        welcome_back(self)
        tell_message_of_the_day(self)
        self.race_rooms = RaceRooms(session)
        self.errands.run(self.race_rooms.unfinished(), self._return_to_race, lambda refusal: None)

    def _return_to_race(self, room: RaceRoom | None) -> None:
        """Others are waiting there, or the clock is running."""
        if room is not None and isinstance(self.stage.screens[0], Hub):
            from halls_client.screens.races.arrival import show_room

            show_room(self, room)


def _is_for(login: SavedLogin, address: Address) -> bool:
    """An invite names the server itself, wherever it has moved to."""
    if address.fingerprint:
        return login.server == address.fingerprint
    return login.address.place == address.place
