"""Who waits for whom when the server has much to do."""

import socket
from types import SimpleNamespace

import pytest
from twisted.internet.defer import maybeDeferred
from twisted.internet.protocol import Protocol
from twisted.internet.testing import MemoryReactor

from halls_protocol import messages as m
from halls_protocol.errors import Code
from halls_server import garbage, passwords, thrift
from halls_server.runs import slices
from halls_server.runs.express import Express
from halls_server.store import store
from halls_server.store.accounts import Player
from halls_server.store.inputs import Batch
from halls_server.store.store import Store
from halls_shared.contract import Skill
from tests.support.testbed import PASSWORD, Testbed

STAY = (0,)


def jogger(testbed, name):
    client = testbed.raw(name)
    client.send(m.StartRun("sprint", "jog", id=1))
    testbed.advance(0.2)
    return client, client.last(m.RunState).run_id


def test_a_crowd_that_logs_in_waits_behind_those_who_play(testbed, monkeypatch):
    monkeypatch.setattr(store, "JOBS_S", 0)
    tokens = [testbed.player(f"Bot {number}").welcome.token for number in range(10)]
    ada, run_id = jogger(testbed, "Ada")
    crowd = [testbed.raw() for _ in tokens]
    testbed.commit_s = 0.05
    for client, token in zip(crowd, tokens, strict=True):
        client.send(m.Resume(token))
    ada.send(m.Inputs(run_id, 0, [(2, STAY)]), m.AbandonRun(run_id, id=2))
    testbed.until(lambda: ada.all(m.RunEnded))
    assert 0 < sum(bool(client.all(m.Welcome)) for client in crowd) < 6
    testbed.until(lambda: all(client.all(m.Welcome) for client in crowd))


def test_backlogs_take_turns_and_a_live_batch_waits_for_none_of_them(testbed, monkeypatch):
    monkeypatch.setattr(slices, "SLICE_S", 0)
    joggers = [jogger(testbed, name) for name in ("Ada", "Bob", "Cy")]
    testbed.advance(2)
    testbed.commit_s = 0.001
    for (client, run_id), count in zip(joggers, (40, 20, 6), strict=True):
        client.send(m.Inputs(run_id, 0, [(count, STAY)]))
    testbed.advance(0.2)
    assert testbed.rows("SELECT run_id FROM inputs ORDER BY id") == [(3,), (2,), (1,)]


def test_a_client_has_one_request_in_work_and_is_told_meanwhile_that_the_server_lives(testbed):
    client = testbed.raw()
    testbed.commit_s = 1.5
    client.send(*(m.ListChallenges(id=number) for number in range(1, 4)))
    testbed.advance(2)
    assert (len(client.all(m.Challenges)), len(client.all(m.Pong)) >= 2) == (1, True)
    testbed.until(lambda: [reply.id for reply in client.all(m.Challenges)] == [1, 2, 3])


def test_past_the_queue_for_passwords_a_login_is_refused_and_a_saved_one_is_not(testbed, monkeypatch):
    token = testbed.player("Ada").welcome.token
    monkeypatch.setattr(passwords, "MAX_WAITING", 2)
    *flood, ada = (testbed.raw() for _ in range(5))
    testbed.commit_s = 0.1
    for number, client in enumerate(flood):
        client.send(m.Login(f"Bot {number}", PASSWORD, "raw", sign_up=True))
    ada.send(m.Resume(token))
    testbed.advance(1)
    assert [[error.code for error in client.all(m.Error)] for client in flood] == [
        [],
        [],
        [Code.BUSY],
        [Code.BUSY],
    ]
    assert ada.last(m.Welcome).name == "Ada"


@pytest.mark.parametrize(
    ("game", "mode"), [("sprint", "practice"), ("delve", "practice"), ("arena", "practice")]
)
def test_the_short_way_stores_and_answers_what_the_referee_would(tmp_path, monkeypatch, game, mode):
    def played(name, submit):
        monkeypatch.setattr(Express, "submit", submit)
        testbed = Testbed(tmp_path / name)
        ada = testbed.player("Ada")
        run = testbed.wait(ada.start_run(game, mode, seed="express"))
        testbed.play(run, Skill.EXPERT, 90)
        testbed.wait(ada.abandon(run))
        stored = testbed.rows("SELECT record, result FROM runs")
        testbed.kill_server()
        return stored, run.desyncs, testbed.services.referee.inputs

    short_way, taken = Express.submit, []
    short = played("short", lambda *arguments: taken.append(short_way(*arguments)) or taken[-1])
    assert short == played("long", lambda *_: False)
    assert sum(taken) > len(taken) * 0.8


def test_a_crowded_server_polls_once_a_pulse_but_never_past_a_timer(monkeypatch):
    sleeps, polls, is_crowded = [], [], [False]
    monkeypatch.setattr(thrift, "time", SimpleNamespace(monotonic=lambda: 100.0, sleep=sleeps.append))
    reactor = SimpleNamespace(doIteration=polls.append)
    thrift.poll_in_pulses(reactor, lambda: is_crowded[0])
    reactor.doIteration(1)
    is_crowded[0] = True
    for timeout_s in (1, 0.004, 0):
        reactor.doIteration(timeout_s)
    assert (sleeps, polls) == (pytest.approx([0.01, 0.004]), pytest.approx([1, 0.99, 0, 0]))


@pytest.mark.parametrize(("joggers", "requests", "waits"), [(3, 1, True), (2, 1, False), (3, 2, False)])
def test_a_few_requests_share_a_crowds_next_commit_and_otherwise_go_at_once(
    testbed, monkeypatch, joggers, requests, waits
):
    for name, value in (("CROWD", 3), ("FEW_JOBS", 1), ("GATHER_S", 0.5)):
        monkeypatch.setattr(store, name, value)
    queue = Store(testbed.clock, testbed.services.store.database, maybeDeferred)
    client, run_id = jogger(testbed, "Ada")
    batch = Batch(Player(1, client.last(m.Welcome).epoch), run_id, 0, [(1, STAY)])
    for _ in range(1 + joggers):
        queue.append_inputs(batch)
    testbed.advance(0.6)
    answers = [queue.transact(lambda tx: None) for _ in range(requests)]
    assert [answer.called for answer in answers] == [not waits] * requests
    testbed.advance(0.5)
    assert queue.is_idle


def test_an_eager_socket_sends_at_once_and_keeps_order_when_it_falls_behind():
    near, far = socket.socketpair()
    with near, far:
        reactor, sent, received = MemoryReactor(), bytes(range(256)) * 8000, b""
        eager = thrift.EagerSocket(
            near, Protocol(), ("127.0.0.1", 1), SimpleNamespace(_realPortNumber=1), 0, reactor
        )
        eager.write(b"first")
        assert (far.recv(9), reactor.getWriters()) == (b"first", [])
        eager.write(sent)
        received += far.recv(2**20)
        eager.write(b"last")
        while reactor.getWriters():
            eager.doWrite()
            received += far.recv(2**20)
        assert received == sent + b"last"


@pytest.mark.parametrize(("stalled_s", "answers", "is_closed"), [(5, 3, False), (75, 0, True)])
def test_a_client_that_does_not_read_is_answered_no_further_and_then_dropped(
    testbed, stalled_s, answers, is_closed
):
    client = testbed.raw()
    connection = client.transport.peer.producer
    connection.pauseProducing()
    client.send(*(m.ListChallenges(id=number) for number in range(1, 4)))
    testbed.advance(stalled_s)
    assert client.all(m.Challenges) == []
    connection.resumeProducing()
    testbed.advance(1)
    assert (len(client.all(m.Challenges)), client.is_closed) == (answers, is_closed)


def test_batches_that_come_while_one_is_in_work_are_played_as_one_and_no_request_overtakes_them(testbed):
    ada, run_id = jogger(testbed, "Ada")
    testbed.commit_s = 0.1
    ada.send(*(m.Inputs(run_id, first, [(2, STAY)]) for first in (0, 2, 4, 6)))
    testbed.advance(1)
    assert [ack.steps for ack in ada.all(m.Ack)] == [2, 8]
    ada.send(*(m.Inputs(run_id, first, [(2, STAY)]) for first in (8, 10)), m.AbandonRun(run_id, id=2))
    testbed.advance(1)
    assert ada.last(m.RunEnded).result.steps == 12


def test_young_garbage_is_collected_often_and_all_once_memory_outgrows_the_runs(testbed, monkeypatch):
    generations, blocks, runs = [], [1000], [0]
    collector = SimpleNamespace(
        freeze=list, set_threshold=max, collect=lambda generation=2: generations.append(generation)
    )
    monkeypatch.setattr(garbage, "gc", collector)
    monkeypatch.setattr(garbage, "sys", SimpleNamespace(getallocatedblocks=lambda: blocks[0]))
    testbed.services.errand(garbage.collect_garbage(testbed.clock, lambda: runs[0]))
    for blocks[0], runs[0], full in ((1400, 0, 0), (1600, 0, 1), (2300, 0, 1), (3000, 1, 1), (3200, 1, 2)):
        testbed.advance(5.1)
        assert generations.count(2) == full
    assert generations.count(0) == 25
