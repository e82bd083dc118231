"""What absent accounts and stored runs cost those who are here. Two worlds are measured in turns."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from benches.figure import Figure
from halls_protocol import messages as m
from halls_protocol.address import Address
from halls_server.store.database import Transaction
from halls_shared.contract import Skill
from halls_shared.registry import GAMES
from load.lines import HELLO, Line
from load.process import start_server
from tests.support.playing import play_out
from tests.support.testbed import Testbed

PRESENT, ABSENT = 200, 100_000
RUNS_EACH = (100, 1000)
STARTS, ASKS, IDLE_S = 15, 300, 60
MOST_ADDED, MOST_GROWTH = 1.1, 1.5
IDLE_SLACK_S = 0.02
"""Two ticks of the clock that counts a process's time."""
_COPIED = ("progress", "ledger", "awards", "season_points", "run_counts", "runs")


class Sample:
    """A world whose first account has played, and whose others are copies of it."""

    def __init__(self, folder: Path, accounts: int, runs_each: int = 0) -> None:
        bed = self.testbed = Testbed(folder, games=GAMES, paced=False)
        bed.clock.wall_offset_s = time.time()
        bed.restart_server()
        self.session, self.code = bed.player("Reader"), bed.create_challenge(GAMES[0], attempts=1000)
        self.played = play_out(bed, bed.wait(self.session.enter_challenge(self.code)), Skill.CASUAL)
        own = next(mode for mode in GAMES[0].modes if mode.pays)
        paid = play_out(bed, bed.wait(self.session.start_run("delve", own.name)), Skill.CASUAL)
        bed.wait(self.session.start_run("delve", own.name))
        with bed.database.transaction() as tx:
            _copy_account(tx, self.session.welcome.account_id, accounts - 1)
            _copy_run(tx, paid.run_id, runs_each)
        bed.rows("PRAGMA wal_checkpoint(TRUNCATE)")


def _copy_rows(tx: Transaction, table: str, source: str, where: str, **changes: str) -> None:
    columns = [name for _, name, *_ in tx.rows(f"PRAGMA table_info({table})") if name != "id"]
    values = ", ".join(changes.get(name, f"model.{name}") for name in columns)
    rows = f"SELECT {values} FROM {source}, {table} AS model WHERE {where}"
    tx.run(f"INSERT INTO {table} ({', '.join(columns)}) {rows}")


def _numbers(count: int) -> str:
    rows = f"SELECT 1 WHERE {count} UNION ALL SELECT n + 1 FROM up WHERE n < {count}"
    return f"(WITH RECURSIVE up (n) AS ({rows}) SELECT n FROM up)"


def _copy_account(tx: Transaction, model: int, count: int) -> None:
    """Each with progress in every game, two finished runs and an open one. The first few are on the board."""
    _copy_rows(
        tx, "accounts", _numbers(count), f"model.id = {model}", name="'Bot ' || n", name_key="'bot ' || n"
    )
    others = f"(SELECT id AS who FROM accounts WHERE id != {model})"
    for table in _COPIED:
        _copy_rows(
            tx,
            table,
            others,
            f"model.account_id = {model}",
            account_id="who",
            inputs_after="NULL",
            paced_ms="0",
        )
    attempts = f"SELECT account_id AS who, id AS run FROM runs WHERE challenge_id AND who != {model}"
    entrants = f"({attempts} LIMIT {PRESENT - 1})"
    _copy_rows(tx, "entries", entrants, f"model.account_id = {model}", account_id="who", run_id="run")
    tx.run(
        "UPDATE challenges SET entrants = (SELECT count(*) FROM entries WHERE challenge_id = challenges.id)"
    )


def _copy_run(tx: Transaction, model: int, each: int) -> None:
    """With its lines in the ledger, and a seed of its own."""
    owners = f"(SELECT id AS who FROM accounts), {_numbers(each)}"
    _copy_rows(tx, "runs", owners, f"model.id = {model}", account_id="who", seed="n", finished_ms="n")
    _copy_rows(tx, "ledger", owners, f"model.run_id = {model} AND model.account_id = 1", account_id="who")
    tx.run(f"INSERT INTO seen_seeds SELECT who, 'delve', n, NULL FROM {owners}")


def _in_turns(times: int, costs: Sequence[Callable[[], float]]) -> list[float]:
    """The median of each, in milliseconds."""
    return [
        median(each) * 1000 for each in zip(*([cost() for cost in costs] for _ in range(times)), strict=True)
    ]


def _compared(name: str, costs_ms: Sequence[float], most: float) -> Figure:
    few, many = costs_ms
    return Figure(
        name,
        f"{most} times",
        f"{few:,.2f} ms, then {many:,.2f} ms: {many / few:.2f} times",
        many <= most * few,
    )


class _Asker(Line):
    def __init__(self) -> None:
        super().__init__(0)
        self._heard: asyncio.Queue[m.ServerMessage] = asyncio.Queue()

    def hear(self, message: m.ServerMessage) -> None:
        self._heard.put_nowait(message)

    async def wait_s(self, address: Address, question: m.ClientMessage, kind: type) -> float:
        await self.connect(address)
        self.send(HELLO)
        await self._heard.get()
        began_s = time.perf_counter()
        self.send(question)
        answer = await self._heard.get()
        waited_s = time.perf_counter() - began_s
        assert isinstance(answer, kind), answer
        self.transport.abort()
        await asyncio.sleep(0.02)
        return waited_s


def _absence(folder: Path) -> Iterator[Figure]:
    samples = [Sample(folder / f"accounts-{count}", count) for count in (PRESENT, PRESENT + ABSENT)]
    for sample in samples:
        sample.testbed.kill_server()

    def start_s(sample: Sample) -> float:
        began_s = time.perf_counter()
        server = start_server(sample.testbed.world)
        took_s = time.perf_counter() - began_s
        server.stop()
        return took_s

    title = f"{ABSENT:,} absent accounts"
    yield _compared(
        f"{title}: start-up", _in_turns(STARTS, [partial(start_s, one) for one in samples]), MOST_ADDED
    )
    with ExitStack() as stack:
        servers = [start_server(sample.testbed.world, "--unpaced") for sample in samples]
        for server in servers:
            stack.callback(server.stop)
        before_s = [server.cpu_s for server in servers]
        time.sleep(IDLE_S)
        few_s, many_s = (server.cpu_s - cpu_s for server, cpu_s in zip(servers, before_s, strict=True))
        yield Figure(
            f"{title}: CPU in an idle minute",
            "none added",
            f"{few_s:.2f} s, then {many_s:.2f} s",
            many_s <= few_s + IDLE_SLACK_S,
        )
        questions: dict[str, tuple[Callable[[Sample], m.ClientMessage], type]] = {
            "login": (lambda sample: m.Resume(sample.session.welcome.token), m.Welcome),
            "standings": (lambda sample: m.GetStandings(sample.code, id=1), m.Standings),
        }
        for name, (question, kind) in questions.items():
            costs = [
                partial(_asked_s, server.address, question(sample), kind)
                for server, sample in zip(servers, samples, strict=True)
            ]
            yield _compared(f"{title}: {name}", _in_turns(ASKS, costs), MOST_ADDED)


def _asked_s(address: Address, question: m.ClientMessage, kind: type) -> float:
    return asyncio.run(_Asker().wait_s(address, question, kind))


def _play(sample: Sample, start: Any) -> None:
    sample.testbed.wait(sample.session.abandon(sample.testbed.wait(start)))


def _asking(request: Callable[[Sample], m.Request[Any]]) -> Callable[[Sample], object]:
    return lambda sample: sample.testbed.wait(sample.session.ask(request(sample)))


WAITS: dict[str, Callable[[Sample], object]] = {
    "login": lambda sample: sample.testbed.raw("Bot 1").transport.loseConnection(),
    "a run started and scored": lambda sample: _play(sample, sample.session.start_run("arena", "trial")),
    "an attempt started and ranked": lambda sample: _play(
        sample, sample.session.enter_challenge(sample.code)
    ),
    "challenges": _asking(lambda _: m.ListChallenges()),
    "standings": _asking(lambda sample: m.GetStandings(sample.code)),
    "history": _asking(lambda _: m.GetHistory("Bot 2")),
    "history of an unplayed game": _asking(lambda _: m.GetHistory("Bot 2", "lexicon")),
    "a profile": _asking(lambda _: m.GetPlayer("Bot 2")),
    "a replay": _asking(lambda sample: m.GetReplay(sample.played.run_id)),
    "runs under way": _asking(lambda _: m.ListRunning()),
    "who is online": _asking(lambda _: m.ListOnline()),
    "the inbox": _asking(lambda _: m.GetInbox()),
    "a ladder": _asking(lambda _: m.GetLadder("delve")),
    "a match found and lost": lambda sample: _play(sample, sample.session.start_match("delve")),
    "the season": _asking(lambda _: m.GetSeason()),
}


def _hoard(folder: Path) -> Iterator[Figure]:
    samples = [Sample(folder / f"runs-{each}", PRESENT, each) for each in RUNS_EACH]

    def cost_s(wait: Callable[[Sample], object], sample: Sample) -> float:
        began_s = time.perf_counter()
        wait(sample)
        return time.perf_counter() - began_s

    title = " then ".join(f"{PRESENT * each:,}" for each in RUNS_EACH)
    for name, wait in WAITS.items():
        yield _compared(
            f"{title} runs: {name}",
            _in_turns(41, [partial(cost_s, wait, one) for one in samples]),
            MOST_GROWTH,
        )
    for sample in samples:
        sample.testbed.kill_server()


def figures(folder: Path) -> Iterator[Figure]:
    yield from _hoard(folder)
    yield from _absence(folder)
