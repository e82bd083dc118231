"""A player's session with one server: the account, its runs and its news, as screens and bots use them."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from msgspec.structs import replace

from halls_client.net.conversation import Conversation
from halls_client.net.journal import Journals
from halls_client.net.live_run import LiveRun
from halls_client.net.open_runs import OpenRuns
from halls_client.net.profile import Profile
from halls_client.net.routes import Route
from halls_protocol import messages as m
from halls_protocol.community import Circle, Persona
from halls_protocol.errors import Code, Failure
from halls_protocol.limits import MAX_STANDINGS_PAGE
from halls_protocol.names import tidy_name
from halls_protocol.reactor import Clock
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


class Session(Conversation):
    welcome: m.Welcome
    """Of the first login, so with what the time away paid. Set once a session with credentials is ready."""
    persona: Persona
    """Set with the welcome, and kept up to date."""

    def __init__(self, clock: Clock, route: Route, profile: Profile, library: Library) -> None:
        self.library = library
        self.on_news: list[Callable[[News], None]] = []
        self.unread_letters = 0
        self.is_watchable = True
        self._profile = profile
        self._runs: OpenRuns | None = None
        self._progress: dict[str, GameProgress] = {}
        rules = {name: game.rules_version for name, game in library.games.items()}
        super().__init__(clock, route, m.Hello(m.PROTOCOL_VERSION, rules, tuple(library.packs)[:64]))

    # The account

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

    # What the server says

    def _hear(self, message: m.ServerMessage) -> None:
        match message:
            case m.Ack() | m.Correction() | m.RunEnded() | m.RunSetAside() if self._runs is not None:
                self._runs.hear(message)
            case m.Welcome():
                self._welcomed(message)
            case m.PackData():
                self.library.add(Pack(message.data))
            case m.ProgressChanged():
                self._progress[message.progress.game] = message.progress
            case _ if isinstance(message, News):
                self._pass_on(message)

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

    def _welcomed(self, welcome: m.Welcome) -> None:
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

    async def _catch_up(self, welcome: m.Welcome, connection: int) -> None:
        runs = self._runs
        assert runs is not None, "the welcome has been heard"
        for run_id in runs.reconnected(welcome.open_runs):
            try:
                await self._open(m.ResumeRun(run_id), urgent=True)
            except Refused as refusal:
                if self.failure is None:
                    runs.hear(m.RunSetAside(run_id, str(refusal)))
            if not self._is_current(connection):
                return

    async def _open(self, request: m.Request[m.RunState], *, urgent: bool = False) -> LiveRun:
        state = await self._requests.ask(request, urgent=urgent)
        assert self._runs is not None, "the server starts runs only for accounts"
        return self._runs.adopt(state)

    def _take_batches(self) -> list[m.Inputs]:
        return [] if self._runs is None else self._runs.take_batches()

    def _let_go(self) -> None:
        if self._runs is not None:
            self._runs.close()


def checked_code(code: str) -> str:
    if (tidy := tidy_challenge_code(code)) is None:
        raise Failure(Code.NOT_FOUND, f"No challenge here has the code {code.strip()[:20]!r}.")
    return tidy
