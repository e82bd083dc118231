"""Bad frames and rude clients get a clear error, and other players notice nothing."""

import random

import msgspec
import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Code
from halls_server import connection
from halls_server.store import store
from halls_shared.contract import Skill
from tests.support.sprint import STRAIGHT


def frame(tag, fields):
    body = msgspec.msgpack.encode((tag, fields))
    return len(body).to_bytes(4) + body


@pytest.mark.parametrize(
    ("data", "code", "complaint"),
    [
        (b"GET / HTTP/1.1\r\n\r\n", Code.BAD_FRAME, "over the limit of 65,536"),
        ((65_537).to_bytes(4), Code.BAD_FRAME, "65,537 bytes is over the limit"),
        (b"\0\0\0\0", Code.BAD_FRAME, "not a Halls of Ruin message"),
        (b"\0\0\0\x40" + random.Random(1).randbytes(64), Code.BAD_FRAME, "not a Halls of Ruin message"),
        ((60_006).to_bytes(4) + b"\x92\xa3Why" + b"\x91" * 60_000 + b"\0", Code.BAD_FRAME, "not a Halls"),
        (frame("Inputs", {"run_id": 1, "first": -1, "repeats": []}), Code.BAD_FRAME, "$.first"),
        (frame("Inputs", {"run_id": 1, "first": 0, "repeats": [[513, [0]]]}), Code.BAD_FRAME, "at most 512"),
        (frame("Inputs", {"run_id": 1, "first": 0, "repeats": []}), Code.NOT_FOUND, "You have no run"),
        (frame("Hello", {"protocol": 1}), Code.BAD_FRAME, "out of place"),
        (frame("ListChallenges", {}), Code.BAD_FRAME, "needs an id"),
        (frame("Resume", {"token": "x"}), Code.BAD_FRAME, "logs in once"),
        (frame("Ping", {}) * 500, Code.TOO_FAST, "50 messages a second"),
    ],
    ids=range(12),
)
def test_bad_bytes_end_that_connection_alone(testbed, data, code, complaint):
    ada = testbed.player("Ada")
    run = testbed.wait(ada.start_run("sprint", "jog"))
    rude = testbed.raw("Rude")
    rude.send(data)
    testbed.play(run, Skill.EXPERT, 30)
    testbed.advance(0.5)
    error = rude.last(m.Error)
    assert (error.code, complaint in error.message, rude.is_closed) == (code, True, True), error
    assert (run.unconfirmed, run.desyncs, ada.reconnects) == (0, 0, 0)


@pytest.mark.parametrize(("version", "remedy"), [(0, "update your game"), (99, "ask the host")])
def test_another_protocol_version_is_told_what_to_do(testbed, version, remedy):
    client = testbed.raw(greet=False)
    client.send(m.Hello(version))
    testbed.advance(0.1)
    assert remedy in client.last(m.Error).message


def test_a_later_clients_new_fields_are_ignored_and_its_new_requests_answered(testbed):
    client = testbed.raw()
    client.send(frame("Ping", {"mood": [1, {"deep": "calm"}]}), frame("Juggle", {"id": 4, "balls": 3}))
    testbed.advance(0.1)
    assert len(client.all(m.Pong)) == 1
    assert (client.last(m.Error).id, client.last(m.Error).code, client.is_closed) == (4, Code.VERSION, False)


def test_playing_needs_a_login(testbed):
    client = testbed.raw()
    client.send(m.StartRun("sprint", "jog", id=1))
    testbed.advance(0.1)
    assert client.last(m.Error) == m.Error(Code.BAD_LOGIN, "Log in first.", id=1)


@pytest.mark.parametrize(("greet", "limit_s"), [(False, 10), (True, 40)])
def test_a_silent_client_is_dropped(testbed, greet, limit_s):
    client = testbed.raw(greet=greet)
    testbed.advance(limit_s - 1)
    assert not client.is_closed
    testbed.advance(2)
    assert (client.last(m.Error).code, client.is_closed) == (Code.TOO_SLOW, True)


def test_a_client_that_does_not_read_is_dropped(testbed, monkeypatch):
    monkeypatch.setattr(connection, "MAX_UNSENT_BYTES", 1000)
    client = testbed.raw()
    client.transport.peer.producer.pauseProducing()
    client.send(*[m.Ping()] * 30)
    testbed.advance(0.1)
    assert not client.is_closed
    client.send(*[m.Ping()] * 30)
    testbed.advance(0.1)
    assert client.is_closed


def test_one_address_cannot_hold_every_connection(testbed):
    testbed.configure("limits.connections_per_address = 3")
    clients = [testbed.raw() for _ in range(4)]
    assert [client.is_closed for client in clients] == [False, False, False, True]
    clients[0].transport.loseConnection()
    testbed.advance(10)
    assert not testbed.raw().is_closed


def test_one_address_cannot_come_and_go_without_end(testbed):
    testbed.configure("limits.connections_per_address = 3")
    for _ in range(3):
        testbed.raw().transport.loseConnection()
    assert testbed.raw().last(m.Error).code == Code.TOO_FAST


def test_a_full_server_says_so(testbed):
    testbed.configure("limits.connections = 2")
    assert [testbed.raw().all(m.Error) for _ in range(3)] == [
        [],
        [],
        [m.Error(Code.BUSY, "The server is full: try again later.")],
    ]


def test_sockets_are_not_read_while_the_commit_queue_is_full(testbed, monkeypatch):
    monkeypatch.setattr(store, "MAX_GROUP", 2)
    client = testbed.raw()
    testbed.commit_s = 1
    client.send(*(m.ListChallenges(id=number) for number in range(1, 7)))
    testbed.advance(0.5)
    assert not client.transport.peer.is_reading
    testbed.advance(6)
    assert client.transport.peer.is_reading
    assert [reply.id for reply in client.all(m.Challenges)] == [1, 2, 3, 4, 5, 6]


def test_a_long_queue_of_resent_batches_applies_once(testbed):
    client = testbed.raw("Ada")
    client.send(m.StartRun("sprint", "jog", id=1))
    testbed.advance(0.1)
    client.send(*[m.Inputs(1, 0, [(3, STRAIGHT)])] * 300)
    testbed.advance(0.1)
    assert [ack.steps for ack in client.all(m.Ack)] == [3] * 300
