"""A player's session with one server: the object that screens and bots talk to.

A session belongs to the thread that calls `tick`, which takes in what the link has received and sends what
is due. Its coroutines wait for the server, through any outage, and raise `Failure` if it refuses.
"""

from collections import deque
from collections.abc import Callable, Mapping
from enum import Enum, auto
from queue import SimpleQueue
from typing import Any, TypeAlias

from msgspec.structs import replace
from twisted.internet.defer import Deferred

from halls_client.net.journal import Journals
from halls_client.net.link import Connected, Disconnected, Link, LinkEvent, Stopped
from halls_client.net.live_run import LiveRun
from halls_client.net.open_runs import OpenRuns
from halls_client.net.profile import Profile
from halls_client.net.requests import Requests
from halls_client.net.routes import Route
from halls_protocol import messages as m
from halls_protocol.community import Circle, Persona
from halls_protocol.errors import Code, Failure
from halls_protocol.limits import BACKLOG_MS, BATCH_INTERVAL_MS, MAX_STANDINGS_PAGE
from halls_protocol.names import DEFAULT_SERVER_NAME, MAX_TITLE_LENGTH, tidy_name
from halls_protocol.reactor import Clock, now_ms
from halls_protocol.records import Challenge, GameProgress
from halls_shared.codes import seed_code, seed_from_text, tidy_challenge_code
from halls_shared.contract import Command, Refused
from halls_shared.library import Library
from halls_shared.packs import Pack

_ContestNews: TypeAlias = (
    m.Scored | m.Revised | m.RaceChanged | m.Positions | m.Relayed | m.RelayEnded | m.Unread
)
News: TypeAlias = _ContestNews | m.PersonaChanged | m.Said | m.GuildChanged | m.SeasonTurned
"""What the server says of others' doings. Most of it must be asked for, anew on each connection."""


class Status(Enum):
    CONNECTING = auto()
    ONLINE = auto()
    RECONNECTING = auto()
    STOPPED = auto()
    """For good: `failure` says why. A displaced session never reconnects by itself."""


class Session:
    welcome: m.Welcome
    """Of the first login, so with what the time away paid. Set once a session with credentials is ready."""
    persona: Persona
    """Set with the welcome, and kept up to date."""
    greeting: m.Greeting
    server: str
    """The server's identity, which saved logins follow."""

    def __init__(self, clock: Clock, route: Route, profile: Profile, library: Library) -> None:
        self.library = library
        self.label = route.label
        self.status = Status.CONNECTING
        self.failure: Failure | None = None
        self.reconnects = 0
        self.notices: deque[str] = deque(maxlen=32)
        """Sentences for the player, for whoever shows them to take."""
        self.on_news: list[Callable[[News], None]] = []
        self.on_reconnect: list[Callable[[], None]] = []
        self.unread_letters = 0
        self.is_watchable = True
        self._clock = clock
        self._profile = profile
        self._inbox: SimpleQueue[LinkEvent] = SimpleQueue()
        self._requests = Requests(self._send)
        self._runs: OpenRuns | None = None
        self._progress: dict[str, GameProgress] = {}
        self._waits: dict[Deferred[None], Callable[[], bool]] = {}
        self._connection = self._clock_offset_ms = self._flushed_ms = 0
        self._heard_ms = now_ms(clock)
        self._last_cause: str | None = None
        rules = {name: game.rules_version for name, game in library.games.items()}
        hello = m.Hello(m.PROTOCOL_VERSION, rules, tuple(library.packs)[:64])
        self._link = Link(clock, route, hello, self._inbox.put)
        clock.callFromThread(self._link.open)

    def tick(self) -> None:
        """Call this each frame, or some dozens of times a second."""
        while not self._inbox.empty() and self.status is not Status.STOPPED:
            self._handle(self._inbox.get())
        if abs(now_ms(self._clock) - self._flushed_ms) >= BATCH_INTERVAL_MS:
            self._flush()
        for wait, is_met in list(self._waits.items()):
            if wait in self._waits and is_met():
                del self._waits[wait]
                wait.callback(None)

    def close(self, cause: str = "You have left the server.") -> None:
        """Whatever the server does not get stays in the journals for the next launch."""
        self._flush()
        self._stop(Failure(Code.UNREACHABLE, cause))

    async def ready(self) -> None:
        """Waits until logged in, with every open run at hand."""
        await self.until(lambda: self.status is Status.ONLINE)

    async def until(self, is_met: Callable[[], bool]) -> None:
        """Waits for the first tick after which it is true."""
        if self.failure is not None:
            raise self.failure
        if not is_met():
            wait: Deferred[None] = Deferred()
            self._waits[wait] = is_met
            await wait

    async def ask(self, request: m.Request[m.R]) -> m.R:
        """Any request of the protocol, but for those that answer with a run: they have methods below."""
        return await self._requests.ask(request)

    # The account

    @property
    def server_now_ms(self) -> int:
        return now_ms(self._clock) + self._clock_offset_ms

    @property
    def server_name(self) -> str:
        """Empty unless the host has chosen one."""
        return "" if self.greeting.name == DEFAULT_SERVER_NAME else self.greeting.name[:MAX_TITLE_LENGTH]

    @property
    def games(self) -> list[str]:
        """The games that both this client and the server have."""
        return [name for name in self.library.games if name in self._progress]

    def content(self, game: str) -> Any:
        """The content that the server's progress rules run on, for prices and names."""
        return self.library.content(self.library.game(game), self._progress[game].pack)

    def progress(self, game: str) -> Any:
        """A copy of the game's progress, with idle income counted up to this moment."""
        stored = self._progress[game]
        rules = self.library.progress_rules(self.library.game(game), stored.pack)
        progress = rules.load(stored.document)
        rules.settle(progress, self.server_now_ms, stored.bonus_permille)
        return progress

    def idle_bonus(self, game: str) -> int:
        """What the guild and other games' trophies add to its idle income, per mille."""
        return self._progress[game].bonus_permille

    async def apply(self, game: str, command: Command) -> None:
        await self.ask(m.Apply(game, command))

    async def claim(self, name: str, password: str) -> None:
        await self.ask(m.ClaimAccount(name, password))
        self.welcome = replace(self.welcome, name=tidy_name(name))

    async def set_watchable(self, is_watchable: bool) -> None:
        await self.ask(m.SetWatchable(is_watchable))
        self.is_watchable = is_watchable

    # Runs

    @property
    def open_runs(self) -> list[LiveRun]:
        return list(self._runs or ())

    async def start_run(
        self,
        game: str,
        mode: str,
        *,
        seed: str = "",
        place: str = "",
        choices: Mapping[str, str] | None = None,
        opponent: str = "",
    ) -> LiveRun:
        """Starts a run, or returns the open one that stands in its way."""
        seed = seed.strip() and seed_code(seed_from_text(seed))
        return await self._open(m.StartRun(game, mode, seed, place, dict(choices or {}), opponent))

    async def enter_challenge(self, code: str, *, ghost: int | None = None) -> LiveRun:
        """Starts an attempt, or returns the one under way. `ghost` is the `run_id` of a row to race."""
        return await self._open(m.EnterChallenge(checked_code(code), ghost))

    async def start_match(self, game: str, *, letter: int | None = None) -> LiveRun:
        """Starts a ranked run, or returns the one under way. `letter` is the id of one to answer."""
        return await self._open(m.StartMatch(game, letter))

    async def abandon(self, run: LiveRun) -> None:
        """Has the run scored where it stands. Its `result` is then set."""
        await self.until(lambda: not (run.unconfirmed and run.is_open))
        await self.ask(m.AbandonRun(run.run_id))

    async def replay(self, run_id: int) -> bytes:
        """A finished run's replay file."""
        return (await self.ask(m.GetReplay(run_id))).data

    # Challenges

    async def challenges(self) -> tuple[Challenge, ...]:
        return (await self.ask(m.ListChallenges())).challenges

    async def standings(
        self,
        code: str,
        offset: int = 0,
        limit: int = MAX_STANDINGS_PAGE,
        *,
        around: str = "",
        among: Circle = Circle.EVERYONE,
    ) -> m.Standings:
        """Also asks for the `Scored` and `Revised` of this challenge."""
        return await self.ask(m.GetStandings(checked_code(code), offset, limit, around, among))

    # What the link reports

    def _handle(self, event: LinkEvent) -> None:
        if isinstance(event, m.ServerMessage | Connected):
            self._heard_ms = now_ms(self._clock)
        match event:
            case Connected():
                self._connected(event)
            case Disconnected():
                self.status = Status.RECONNECTING
                self._requests.disconnected()
                if event.cause is not None and event.cause != self._last_cause:
                    self.notices.append(event.cause)
                self._last_cause = event.cause
            case Stopped():
                self._stop(event.failure)
            case m.Reply():
                self._requests.answer(event)
            case m.Ack() | m.Correction() | m.RunEnded() | m.RunSetAside() if self._runs is not None:
                self._runs.hear(event)
            case m.Pong():
                self._clock_offset_ms = event.now_ms - now_ms(self._clock)
            case m.PackData():
                self.library.add(Pack(event.data))
            case m.ProgressChanged():
                self._progress[event.progress.game] = event.progress
            case _ if isinstance(event, News):
                self._pass_on(event)

    def _pass_on(self, news: News) -> None:
        if isinstance(news, m.Unread):
            self.unread_letters = news.count
        elif isinstance(news, m.PersonaChanged):
            self.persona = news.persona
        elif isinstance(news, m.SeasonTurned):
            self._requests.ask(m.GetPersona()).addCallbacks(
                lambda page: self._pass_on(m.PersonaChanged(page.persona)), lambda _: None
            )
        for listener in list(self.on_news):
            listener(news)

    def _connected(self, event: Connected) -> None:
        self._connection, self.reconnects = event.number, event.number - 1
        self.greeting, self.server = event.greeting, event.server
        run_ids = [] if event.welcome is None else self._welcomed(event.welcome)
        Deferred.fromCoroutine(self._catch_up(run_ids, event.number))
        self._requests.connected()
        if self.reconnects:
            for listener in list(self.on_reconnect):
                listener()

    def _welcomed(self, welcome: m.Welcome) -> list[int]:
        self._clock_offset_ms = welcome.now_ms - now_ms(self._clock)
        self._progress = {progress.game: progress for progress in welcome.progress}
        self.unread_letters, self.is_watchable = welcome.unread_letters, welcome.is_watchable
        self.persona = welcome.persona
        if self._runs is None:
            self.welcome = welcome
            folder = self._profile.journal_folder(self.server, welcome.account_id)
            journals = Journals(folder, welcome.epoch, self.notices.append)
            self._runs = OpenRuns(
                self.library, journals, welcome.device_epoch, self._is_cut_off, self.notices.append
            )
        return self._runs.reconnected(welcome.open_runs)

    async def _catch_up(self, run_ids: list[int], connection: int) -> None:
        for run_id in run_ids:
            try:
                await self._open(m.ResumeRun(run_id), urgent=True)
            except Refused as refusal:
                if self._runs is not None and self.failure is None:
                    self._runs.hear(m.RunSetAside(run_id, str(refusal)))
            if connection != self._connection or self.failure is not None:
                return
        self.status = Status.ONLINE
        self._flush()

    async def _open(self, request: m.Request[m.RunState], *, urgent: bool = False) -> LiveRun:
        state = await self._requests.ask(request, urgent=urgent)
        assert self._runs is not None, "the server starts runs only for accounts"
        return self._runs.adopt(state)

    def _stop(self, failure: Failure) -> None:
        if self.failure is None:
            self.status, self.failure = Status.STOPPED, failure
            self._clock.callFromThread(self._link.close)
            if self._runs is not None:
                self._runs.close()
            self._requests.fail(failure)
            while self._waits:
                self._waits.popitem()[0].errback(failure)

    def _is_cut_off(self) -> bool:
        is_silent = self.status is not Status.ONLINE and now_ms(self._clock) - self._heard_ms >= BACKLOG_MS
        return is_silent or self.status is Status.STOPPED

    def _flush(self) -> None:
        if self.status is Status.ONLINE and self._runs is not None:
            for batch in self._runs.take_batches():
                self._flushed_ms = now_ms(self._clock)
                self._send(batch)

    def _send(self, message: m.ClientMessage) -> None:
        self._clock.callFromThread(self._link.send, self._connection, message)


def checked_code(code: str) -> str:
    if (tidy := tidy_challenge_code(code)) is None:
        raise Failure(Code.NOT_FOUND, f"No challenge here has the code {code.strip()[:20]!r}.")
    return tidy
