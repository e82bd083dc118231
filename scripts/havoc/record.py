"""What clients asked and were told, overheard on their connections. It never looks at the server."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from halls_protocol import messages as m
from halls_protocol.records import GameProgress, RunResult
from halls_shared.simulation import digest_of
from havoc.story import Story

Effect: TypeAlias = tuple[int, str, object]
"""An account, a kind of command, and what tells it from others of its kind."""

EFFECTS: dict[type, Callable[[Any], tuple[str, object]]] = {
    m.Apply: lambda request: ("purchases", request.game),
    m.Donate: lambda request: ("donations", request.amount),
    m.ListGoods: lambda request: ("listings", request.price),
    m.BuyListing: lambda request: ("trades", request.listing),
    m.CancelListing: lambda request: ("listings taken back", request.listing),
    m.Say: lambda request: ("lines of chat", request.text),
    m.MakeChallenge: lambda request: ("challenges made", request.name),
    m.OpenRace: lambda request: ("races opened", request.length_ms),
    m.FoundGuild: lambda request: ("guilds founded", request.name),
}


@dataclass
class Command:
    effect: Effect
    is_done: bool = False
    is_refused: bool = False
    """By the first answer to its latest sending, which is the one that the client believes."""


@dataclass
class Record:
    digests: defaultdict[int, dict[int, bytes]] = field(default_factory=lambda: defaultdict(dict))
    """Of each run, at each count of steps that was acknowledged."""
    results: dict[int, RunResult] = field(default_factory=dict)
    commands: dict[tuple[int, int, int], Command] = field(default_factory=dict)
    """By account, epoch and id."""
    sendings: Counter[tuple[int, int, int]] = field(default_factory=Counter)
    """Of every request, by the same key."""
    runs_handed_over: dict[tuple[int, int, int], int] = field(default_factory=dict)
    progress: dict[tuple[int, str], GameProgress] = field(default_factory=dict)
    """The latest, by account and game."""
    highest_bonus_permille: int = 0

    def effects(self) -> tuple[Counter[Effect], Counter[Effect]]:
        """Those that must have come about, and those that may have, since a question can go unanswered."""
        commands = self.commands.values()
        return (
            Counter(one.effect for one in commands if one.is_done),
            Counter(one.effect for one in commands if not one.is_refused),
        )


class Eavesdropper:
    """On one connection. What the server has written counts as told, whether or not it arrives."""

    def __init__(self, story: Story, record: Record) -> None:
        self.welcome: m.Welcome | None = None
        self._story, self._record = story, record
        self._unanswered: dict[int, int] = {}
        """Which sending of each request this connection carried."""

    def hear_client(self, message: m.ClientMessage) -> None:
        if isinstance(message, m.Request):
            key, record = self._key(message.id), self._record
            record.sendings[key] += 1
            self._unanswered[message.id] = record.sendings[key]
            if effect := EFFECTS.get(type(message)):
                self._story.played["commands sent again"] += key in record.commands
                record.commands.setdefault(key, Command((key[0], *effect(message)))).is_refused = False

    def hear_server(self, message: m.ServerMessage) -> None:
        match message:
            case m.Ack():
                self._note_steps(message.run_id, message.steps, message.digest)
            case m.RunState(result=None):
                self._note_steps(message.run_id, message.steps, digest_of(message.snapshot))
            case m.RunState(result=RunResult() as result) | m.RunEnded(result=result):
                self._note_result(message.run_id, result)
            case m.Welcome():
                self.welcome = message
                is_gain = all(amount >= 0 for paid in message.earned.values() for amount in paid.values())
                self._story.require(is_gain, "idle income is never negative", f"{message.earned}")
                for progress in message.progress:
                    self._note_progress(progress)
            case m.ProgressChanged():
                self._note_progress(message.progress)
            case m.Correction() | m.RunSetAside():
                self._story.require(False, "no desync", f"{message}"[:300])
        if isinstance(message, m.Reply) and message.id:
            self._note_answer(message)

    def _key(self, request_id: int) -> tuple[int, int, int]:
        assert self.welcome is not None
        return self.welcome.account_id, self.welcome.epoch, request_id

    def _note_answer(self, reply: m.Reply) -> None:
        key, record = self._key(reply.id), self._record
        is_believed = self._unanswered.pop(reply.id, None) == record.sendings[key]
        if command := record.commands.get(key):
            command.is_done |= not isinstance(reply, m.Error)
            command.is_refused |= is_believed and isinstance(reply, m.Error)
        if isinstance(reply, m.RunState) and is_believed:
            record.runs_handed_over[key] = reply.run_id
        elif isinstance(reply, m.RunState):
            first = record.runs_handed_over.get(key, reply.run_id)
            detail = f"the request that started run {first} has started run {reply.run_id} too"
            self._story.require(
                reply.run_id <= first, "no command is applied twice, or though refused", detail
            )

    def _note_steps(self, run_id: int, steps: int, digest: bytes) -> None:
        digests = self._record.digests[run_id]
        furthest = next(reversed(digests), 0)
        is_kept = steps >= furthest and digests.setdefault(steps, digest) == digest
        detail = (
            f"run {run_id} was acknowledged up to step {furthest}, and is now in another state at {steps}"
        )
        self._story.require(is_kept, "no acknowledged input is lost", detail)
        detail = f"run {run_id} was scored, and is open again"
        self._story.require(run_id not in self._record.results, "no result is lost", detail)

    def _note_result(self, run_id: int, result: RunResult) -> None:
        if (first := self._record.results.setdefault(run_id, result)) != result:
            self._story.require(False, "no result is lost", f"run {run_id} had {first}, and now {result}")

    def _note_progress(self, progress: GameProgress) -> None:
        assert self.welcome is not None
        record = self._record
        record.progress[self.welcome.account_id, progress.game] = progress
        record.highest_bonus_permille = max(record.highest_bonus_permille, progress.bonus_permille)
