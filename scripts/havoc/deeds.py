"""What players do. Each has a run in hand much of the time, and runs errands beside it."""

from collections.abc import Awaitable, Callable, Mapping
from itertools import count
from typing import TypeAlias

from halls_client.net.live_run import LiveRun
from halls_client.net.race_room import RaceRoom
from halls_protocol import messages as m
from halls_protocol.community import Channel, ListingStatus
from halls_protocol.errors import Code, Failure
from halls_protocol.limits import SHORTEST_CHALLENGE_MS, SHORTEST_RACE_MS
from halls_protocol.reactor import sleep
from halls_protocol.records import RacePhase
from halls_shared.contract import Command, Refused, Skill
from havoc.players import Launch

Deed: TypeAlias = Callable[["Doer"], Awaitable[None]]

GAMES = ("delve", "arena", "lexicon", "dungeons", "sprint", "sprint")
OWN_MODES = {"delve": "descent", "arena": "trial", "lexicon": "run", "dungeons": "quest", "sprint": "jog"}
WARES = (("sprint", "boots"), ("delve", "tax-collector"), ("arena", "starting-mana"), ("dungeons", "potion"))


class Party:
    """What the players share."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.is_on = True
        self.lobby = ""
        self.numbers = count(1)
        """Each price, gift and line has its own, by which the audit knows it."""


class Doer:
    def __init__(self, launch: Launch, party: Party) -> None:
        self._launch, self._party = launch, party
        self._session, self._story, self._luck = launch.session, launch.story, launch.story.luck

    async def keep_doing(self, deeds: Mapping[Deed, int], pause_s: float) -> None:
        self._launch.tasks += 1
        while self._party.is_on and self._session.failure is None:
            try:
                await self._session.ready()
                await self._luck.choices(list(deeds), list(deeds.values()))[0](self)
            except Refused as refusal:
                is_fault = isinstance(refusal, Failure) and refusal.code == Code.SERVER_FAULT
                self._story.require(not is_fault or self._session.failure, "no exception", str(refusal))
            await sleep(self._launch.clock, self._luck.uniform(0, pause_s))
        self._launch.tasks -= 1

    async def _wait(self, is_met: Callable[[], bool], limit_s: float) -> None:
        end_s = self._story.now_s + limit_s
        await self._session.until(lambda: is_met() or self._story.now_s >= end_s or not self._party.is_on)

    async def _play(self, run: LiveRun) -> None:
        """For a while. Then it is given up, or left open to rest."""
        if run.starts_ms is not None:
            await self._wait(lambda: self._session.server_now_ms >= (run.starts_ms or 0), 6)
        self._launch.take_up(run, self._luck.choice(list(Skill)))
        await self._wait(lambda: not run.is_open, self._luck.choice((2, 5, 10, 20)))
        self._launch.take_up(None)
        if run.is_open and self._luck.random() < 0.5:
            await self._session.abandon(run)

    # Play

    async def play_alone(self) -> None:
        game = self._luck.choice(GAMES)
        place = "1" if game == "dungeons" else ""
        await self._play(await self._session.start_run(game, OWN_MODES[game], place=place))

    async def carry_on(self) -> None:
        if runs := self._session.open_runs:
            await self._play(self._luck.choice(runs))

    async def enter_challenge(self) -> None:
        if challenges := await self._session.challenges():
            await self._play(await self._session.enter_challenge(self._luck.choice(challenges).code))

    async def make_challenge(self) -> None:
        name = f"Dare {next(self._party.numbers)}"
        made = await self._session.ask(m.MakeChallenge(self._luck.choice(GAMES), SHORTEST_CHALLENGE_MS, name))
        await self._play(await self._session.enter_challenge(made.challenge.code))

    async def play_ranked(self) -> None:
        """In Sprint alone, as the house bots first play whole runs, which takes seconds in a real game."""
        await self._play(await self._session.start_match("sprint"))

    async def race(self) -> None:
        party = self._party
        if party.lobby:
            code, party.lobby = party.lobby, ""
            room = await RaceRoom.join(self._session, code)
        else:
            request = m.OpenRace(self._luck.choice(GAMES), SHORTEST_RACE_MS + next(party.numbers))
            room = await RaceRoom.open(self._session, request)
            party.lobby = room.race.code
        await room.set_ready()
        await self._wait(lambda: room.phase is not RacePhase.LOBBY, 12)
        if room.phase is RacePhase.RUNNING:
            self._story.played["starts in a live race"] += 1
            await self._play(await room.own_run())
        elif party.lobby == room.race.code:
            party.lobby = ""
        await room.leave()

    async def answer_a_race(self) -> None:
        if self._party.lobby:
            await self.race()

    # Errands

    async def buy(self) -> None:
        game, ware = self._luck.choice(WARES)
        await self._session.apply(game, Command("buy", ware))

    async def chat(self) -> None:
        channel = self._luck.choice(list(Channel)) if self._session.persona.guild else Channel.HALL
        await self._session.ask(m.GetChat(channel))
        await self._session.ask(m.Say(channel, f"Line {next(self._party.numbers)}"))

    async def sell(self) -> None:
        await self._session.ask(m.ListGoods("delve", "materials", 2, next(self._party.numbers)))

    async def trade(self) -> None:
        listings = (await self._session.ask(m.SearchListings("delve"))).listings
        if lots := [lot for lot in listings if lot.status is ListingStatus.OPEN]:
            lot = self._luck.choice(lots)
            is_own = lot.seller == self._launch.player.name
            await self._session.ask(m.CancelListing(lot.id) if is_own else m.BuyListing(lot.id))

    async def tend_guild(self) -> None:
        session, party = self._session, self._party
        page = await session.ask(m.GetGuild())
        if page.guild is not None:
            await session.ask(m.Donate(next(party.numbers)))
            await session.ask(m.InviteToGuild(self._luck.choice(party.names)))
        elif page.invitations:
            await session.ask(m.AnswerInvitation(page.invitations[0].name))
        elif self._launch.player.name in party.names[:2]:
            await session.ask(m.FoundGuild(f"Guild {next(party.numbers)}"))


PLAY: dict[Deed, int] = {
    Doer.play_alone: 5,
    Doer.carry_on: 4,
    Doer.enter_challenge: 2,
    Doer.make_challenge: 1,
    Doer.play_ranked: 2,
    Doer.race: 2,
    Doer.answer_a_race: 20,
}
ERRANDS: dict[Deed, int] = {Doer.buy: 3, Doer.chat: 1, Doer.sell: 2, Doer.trade: 2, Doer.tend_guild: 3}
