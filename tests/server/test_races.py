"""Live races: the lobby, the countdown, positions, dropping out and the podium."""

from unittest.mock import Mock

import pytest

from halls_client.net.race_room import RaceRoom
from halls_protocol import messages as m
from halls_protocol.limits import MAX_RACERS
from halls_protocol.records import Closure, RacePhase
from halls_server.runs.recording import Recording
from halls_server.store import runs as stored_runs
from halls_shared.contract import Refused, Skill
from tests.support.contests import begin, finish, lobby, shorten
from tests.support.failing import disk_error


@pytest.fixture
def players(testbed):
    shorten(testbed)
    return [testbed.player(name) for name in ("Ada", "Bob", "Cy")]


def places(room):
    return [(place.racer.name, place.headline) for place in room.places]


def go(testbed, runs):
    testbed.until(lambda: testbed.clock.seconds() * 1000 >= runs[0].starts_ms)


def test_the_countdown_waits_for_all_and_gives_them_one_seed_and_one_start(testbed, players):
    rooms = lobby(testbed, *players, modifiers=("frail",))
    for room in rooms[:2]:
        testbed.wait(room.set_ready())
    testbed.advance(0.1)
    assert [racer.is_ready for racer in rooms[2].race.racers] == [True, True, False]
    assert (rooms[2].race.phase, testbed.rows("SELECT * FROM runs")) == (RacePhase.LOBBY, [])
    runs = begin(testbed, rooms)
    [(header, starts_ms)] = {(run.simulation.header, run.starts_ms) for run in runs}
    assert header.modifiers == ("frail",)
    assert 4000 < starts_ms - players[0].server_now_ms <= 5000


def test_positions_are_live_and_the_last_finish_ends_the_race(testbed, players):
    rooms = lobby(testbed, *players)
    go(testbed, runs := begin(testbed, rooms))
    testbed.play(runs[1], Skill.EXPERT, 30)
    testbed.play(runs[2], Skill.EXPERT, 15)
    testbed.advance(1)
    assert places(rooms[0]) == [("Bob", "2 rocks"), ("Cy", "1 rocks"), ("Ada", "")]
    finish(testbed, runs[2])
    finish(testbed, runs[1])
    assert rooms[0].race.phase is RacePhase.RUNNING
    finish(testbed, runs[0], well=False)
    testbed.advance(0.1)
    for room in rooms:
        assert room.race.phase is RacePhase.OVER
        assert places(room) == [("Cy", "8 rocks"), ("Bob", "8 rocks"), ("Ada", "0 rocks")]
    assert testbed.wait(players[0].replay(runs[1].run_id))


def test_inputs_sent_in_the_countdown_finish_no_sooner(testbed, players):
    runs = begin(testbed, lobby(testbed, *players[:2]))
    finish(testbed, runs[0])
    [(finished_ms,)] = testbed.rows("SELECT finished_ms FROM runs WHERE id = ?", runs[0].run_id)
    assert finished_ms - runs[0].starts_ms >= runs[0].simulation.elapsed_ms - 1000


def test_a_racer_who_drops_comes_back_to_their_run_and_to_where_the_others_stand(testbed, players):
    rooms = lobby(testbed, *players[:2])
    go(testbed, runs := begin(testbed, rooms))
    testbed.play(runs[0], Skill.EXPERT, 15)
    players[0].close()
    testbed.play(runs[1], Skill.EXPERT, 30)
    testbed.advance(0.3)
    testbed.restart_server(after_s=2)
    ada = testbed.player("Ada", device="another")
    room = testbed.wait(RaceRoom.join(ada, rooms[0].race.code))
    run = testbed.wait(room.own_run())
    testbed.advance(1)
    assert (run.run_id, run.simulation.steps) == (runs[0].run_id, 15)
    assert places(room) == [("Bob", "2 rocks"), ("Ada", "1 rocks")]
    assert finish(testbed, run).rank == 1
    testbed.until(lambda: places(rooms[1])[0] == ("Ada", "8 rocks"), 10)


def test_when_time_is_up_those_still_out_are_scored_where_they_stand(testbed, players):
    rooms = lobby(testbed, *players[:2])
    go(testbed, runs := begin(testbed, rooms))
    testbed.play(runs[1], Skill.EXPERT, 15)
    testbed.advance(0.3)
    testbed.skip(60)
    testbed.until(lambda: rooms[0].race.phase is RacePhase.OVER, 10)
    assert places(rooms[0]) == [("Bob", "1 rocks"), ("Ada", "0 rocks")]
    assert runs[1].result.closure is Closure.OUT_OF_TIME


def test_only_the_host_starts_early_and_only_with_someone_ready(testbed, players):
    host, guest, dawdler = lobby(testbed, *players)
    with pytest.raises(Refused, match="another racer who is ready"):
        testbed.wait(host.start())
    testbed.wait(guest.set_ready())
    with pytest.raises(Refused, match="Only Ada"):
        testbed.wait(guest.start())
    testbed.wait(host.start())
    assert [racer.name for racer in host.race.racers] == ["Ada", "Bob"]
    with pytest.raises(Refused, match="begun without you"):
        testbed.wait(dawdler.own_run())
    with pytest.raises(Refused, match="has begun"):
        testbed.wait(RaceRoom.join(players[2], host.race.code))
    with pytest.raises(Refused, match="no run under way"):
        testbed.wait(players[2].enter_challenge(host.race.code))


def test_a_lobby_outlives_its_host_and_is_called_off_when_it_empties_or_lapses(testbed, players):
    host, guest = lobby(testbed, *players[:2])
    testbed.wait(host.leave())
    testbed.advance(0.1)
    assert [racer.name for racer in guest.race.racers] == ["Bob"]
    [other] = lobby(testbed, players[1])
    with pytest.raises(Refused, match="called off"):
        testbed.wait(RaceRoom.join(players[2], host.race.code))
    assert [race.code for race in testbed.wait(players[2].ask(m.ListRaces())).races] == [other.race.code]
    testbed.skip(3600)
    with pytest.raises(Refused, match="called off"):
        testbed.wait(other.own_run())


def test_64_race_and_each_hears_two_frames_of_positions_a_second_at_most(testbed):
    clients = [testbed.raw(f"Racer {number}") for number in range(MAX_RACERS + 1)]
    clients[0].send(m.OpenRace("sprint", 60_000, id=1))
    testbed.advance(0.1)
    code = clients[0].last(m.RaceState).race.code
    for request in (m.JoinRace(code, id=2), m.SetReady(code, id=3), m.EnterChallenge(code, id=4)):
        for client in clients:
            client.send(request)
        testbed.advance(0.1)
    *racers, late = clients
    assert "is full" in late.all(m.Error)[0].message
    testbed.advance(5)
    for first in range(0, 30, 6):
        for client in racers:
            client.send(m.Inputs(client.last(m.RunState).run_id, first, [(6, (0,))]))
        testbed.advance(0.2)
    testbed.advance(0.5)
    heard = racers[-1].all(m.Positions)
    assert (len(heard), len(heard[-1].positions)) == (2, MAX_RACERS)


def test_a_restart_in_the_countdown_keeps_the_start_and_the_runs(testbed, players):
    rooms = lobby(testbed, *players[:2])
    runs = begin(testbed, rooms)
    testbed.restart_server(after_s=1)
    go(testbed, runs)
    assert [finish(testbed, run).rank for run in runs] == [1, 2]
    testbed.until(lambda: all(room.race.phase is RacePhase.OVER for room in rooms), 1)
    assert {room.race.starts_ms for room in rooms} == {runs[0].starts_ms}


def test_whoever_leaves_just_as_the_countdown_begins_keeps_nobody_waiting(testbed, players):
    host, guest = lobby(testbed, *players[:2])
    testbed.wait(guest.set_ready())
    testbed.wait(host.set_ready())
    testbed.wait(guest.leave())
    finish(testbed, testbed.wait(host.own_run()))
    testbed.advance(0.1)
    assert host.race.phase is RacePhase.OVER


def test_a_run_that_is_set_aside_is_out_of_its_race_and_can_end_it(testbed, players, monkeypatch):
    rooms = lobby(testbed, *players[:2])
    go(testbed, runs := begin(testbed, rooms))
    monkeypatch.setattr(Recording, "play", lambda *_: 1 // 0)
    for room, run, phase in zip(rooms, runs, (RacePhase.RUNNING, RacePhase.OVER), strict=True):
        testbed.play(run, Skill.EXPERT, 1)
        testbed.advance(0.5)
        assert (run.is_open, room.is_racing, room.race.phase) == (False, False, phase)
    assert testbed.wait(players[2].ask(m.ListRaces())).races == ()


def test_a_disk_that_fails_while_positions_are_read_is_logged_once(testbed, players, monkeypatch, caplog):
    [room, _] = rooms = lobby(testbed, *players[:2])
    go(testbed, begin(testbed, rooms))
    monkeypatch.setattr(stored_runs, "take_up", Mock(side_effect=disk_error(testbed.database)))
    for session in players[:2]:
        session.close()
    testbed.restart_server()
    testbed.wait(RaceRoom.follow(players[2], room.race.code))
    testbed.advance(0.1)
    assert caplog.messages == ["The database failed: disk I/O error"]
