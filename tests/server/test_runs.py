"""Starting, stepping, pacing and scoring runs."""

import dataclasses

import pytest

from halls_client.net.bot import play_out
from halls_protocol import messages as m
from halls_protocol.errors import Code, Failure
from halls_protocol.inputs import count_inputs
from halls_protocol.records import Closure
from halls_protocol.replay import read_replay, verify_replay
from halls_server.runs import active
from halls_server.store import admission, records, runs
from halls_server.store.sqlite import input_log
from halls_shared import simulation
from halls_shared.codes import seed_from_text
from halls_shared.contract import Command, Skill
from halls_shared.library import Library, bundled_pack
from tests.support.sprint import LEFT, RIGHT, SPRINT, STRAIGHT, SprintRun

SECOND = 30


@pytest.fixture
def jogger(testbed):
    """A raw client with run 1 open, and lives enough to hold one lane for minutes."""
    testbed.give(testbed.player("Ada"), "sprint", "boots", 250)
    client = testbed.raw("Ada")
    client.send(m.StartRun("sprint", "jog", id=1))
    testbed.advance(0.1)
    return client


def send_straight(client, first, count):
    for start in range(first, first + count, 500):
        client.send(m.Inputs(1, start, [(min(500, first + count - start), STRAIGHT)]))


def test_inputs_are_acknowledged_only_once_they_are_on_disk(testbed, jogger):
    testbed.commit_s = 1
    send_straight(jogger, 0, 5)
    testbed.advance(0.9)
    assert (jogger.all(m.Ack), testbed.rows("SELECT run_id FROM inputs")) == ([], [])
    testbed.advance(0.2)
    assert (jogger.last(m.Ack).steps, testbed.rows("SELECT run_id FROM inputs")) == (5, [(1,)])


def test_an_illegal_input_is_named_and_those_before_it_stand(testbed, jogger):
    jogger.send(m.Inputs(1, 0, [(2, RIGHT), (1, (9,)), (4, LEFT)]), m.Inputs(1, 7, [(1, LEFT)]))
    testbed.advance(0.1)
    [correction] = jogger.all(m.Correction)
    assert (correction.steps, correction.refusal) == (2, "Steer left, right or straight on.")
    jogger.send(m.Inputs(1, 2, [(1, LEFT)], generation=1))
    testbed.advance(0.1)
    assert jogger.last(m.Ack).steps == 3


def test_a_batch_that_leaves_a_gap_is_corrected(testbed, jogger):
    send_straight(jogger, 4, 1)
    testbed.advance(0.1)
    assert jogger.last(m.Correction).refusal == "Input 1 is missing."


def test_a_run_cannot_get_ahead_of_the_servers_clock(testbed, jogger):
    send_straight(jogger, 0, 10 * SECOND)
    testbed.advance(8.5)
    assert jogger.all(m.Ack) == []
    testbed.advance(0.5)
    assert jogger.last(m.Ack).steps == 10 * SECOND


def test_unused_time_banks_for_one_minute_and_a_restart_does_not_refill_it(testbed, jogger):
    testbed.skip(3600)
    send_straight(jogger, 0, 60 * SECOND)
    testbed.advance(0.1)
    assert jogger.last(m.Ack).steps == 60 * SECOND
    testbed.restart_server()
    again = testbed.raw("Ada")
    send_straight(again, 60 * SECOND, 10 * SECOND)
    testbed.advance(8)
    assert again.all(m.Ack) == []


def test_a_clock_set_back_does_not_stall_a_run(testbed, jogger):
    testbed.skip(-8 * 3600)
    send_straight(jogger, 0, 6)
    testbed.advance(0.3)
    assert jogger.last(m.Ack).steps == 6


def test_nobody_can_touch_or_see_anothers_run(testbed, jogger):
    other = testbed.raw("Bob")
    other.send(m.ResumeRun(1, id=1), m.AbandonRun(1, id=2), m.GetReplay(1, id=3))
    testbed.advance(0.1)
    send_straight(other, 0, 1)
    testbed.advance(0.1)
    assert sorted(error.id for error in other.all(m.Error)) == [0, 1, 2, 3]
    assert testbed.rows("SELECT slot FROM runs") == [("own/sprint",)]


def test_starting_a_run_never_ends_another(testbed):
    ada = testbed.player("Ada")
    jog = testbed.wait(ada.start_run("sprint", "jog"))
    practice = testbed.wait(ada.start_run("sprint", "practice", seed="moss"))
    testbed.wait(ada.enter_challenge(testbed.create_challenge(SPRINT)))
    assert testbed.wait(ada.start_run("sprint", "jog")) is jog
    assert practice.simulation.header.seed == seed_from_text("moss")
    assert len(testbed.player("Ada").open_runs) == 3


def test_what_a_run_carries_leaves_the_account_and_later_purchases_wait(testbed):
    ada = testbed.player("Ada")
    testbed.give(ada, "sprint", "coins", 20)
    testbed.wait(ada.apply("sprint", Command("buy", "boots")))
    run = testbed.wait(ada.start_run("sprint", "jog"))
    assert (run.simulation.state.lives, ada.progress("sprint").boots) == (4, 0)
    testbed.wait(ada.apply("sprint", Command("buy", "boots")))
    assert testbed.player("Ada").open_runs[0].simulation.state.lives == 4


@pytest.mark.parametrize(
    ("mode", "options", "complaint"),
    [
        ("jog", {"seed": "a known one"}, "does not take a chosen seed"),
        ("race", {}, "by its code"),
        ("trial", {"place": "moon"}, "no place named 'moon'"),
        ("crawl", {}, "no mode named 'crawl'"),
    ],
)
def test_a_start_that_the_mode_does_not_allow_is_refused(testbed, mode, options, complaint):
    with pytest.raises(Failure, match=complaint):
        testbed.wait(testbed.player("Ada").start_run("sprint", mode, **options))


def test_a_client_with_older_rules_is_told_before_it_spends_an_attempt(testbed):
    testbed.client_games = [dataclasses.replace(SPRINT, rules_version=0)]
    with pytest.raises(Failure, match="newer rules"):
        testbed.wait(testbed.player("Ada").enter_challenge(testbed.create_challenge(SPRINT)))
    assert testbed.rows("SELECT id FROM runs") == []


@pytest.mark.parametrize(("mode", "payments"), [("jog", [2, 2]), ("practice", [0, 0]), ("weekly", [2, 0])])
def test_only_an_unseen_seed_pays(testbed, mode, payments):
    ada, paid = testbed.player("Ada"), []
    for _ in payments:
        run = testbed.wait(ada.start_run("sprint", mode))
        testbed.play(run, Skill.EXPERT, SECOND)
        testbed.wait(ada.abandon(run))
        paid.append(run.result.paid.get("coins", 0))
    assert (paid, run.result.closure) == (payments, Closure.ABANDONED)


def test_a_timed_run_is_scored_where_it_stands_once_its_pauses_reach_two_minutes(testbed):
    ada = testbed.player("Ada")
    run = testbed.wait(ada.enter_challenge(testbed.create_challenge(SPRINT)))
    testbed.advance(70)
    testbed.play(run, Skill.EXPERT, 60 * SECOND)
    testbed.advance(1)
    assert run.deadline_ms - ada.server_now_ms == pytest.approx(49_000, abs=300)
    testbed.advance(47)
    assert run.is_open
    testbed.advance(8)
    assert (run.result.closure, run.result.steps, run.result.rank) == (Closure.OUT_OF_TIME, 60 * SECOND, 1)


def test_server_downtime_does_not_spend_the_pause_budget(testbed):
    ada = testbed.player("Ada")
    run = testbed.wait(ada.enter_challenge(testbed.create_challenge(SPRINT)))
    testbed.restart_server(after_s=300)
    testbed.advance(100)
    assert run.is_open
    testbed.advance(30)
    assert run.result.closure is Closure.OUT_OF_TIME


def test_a_run_at_the_limit_of_inputs_ends_scored_and_paid(testbed, monkeypatch):
    monkeypatch.setattr(simulation, "MAX_STEPS", 45)
    ada = testbed.player("Ada")
    run = testbed.wait(ada.start_run("sprint", "jog"))
    result = testbed.wait(play_out(testbed.clock, ada, run, Skill.EXPERT))
    assert (result.steps, result.paid) == (45, {"coins": 3})


def last_row(testbed):
    """SQLite's log keeps one row of what has been folded, so that no id is used twice."""
    return 0 if testbed.world.is_shared else 1


def folded_rows(testbed):
    [(folded_ms,)] = testbed.rows("SELECT paced_ms FROM runs")
    return len(testbed.rows("SELECT 1 FROM inputs WHERE paced_ms <= ?", folded_ms))


@pytest.mark.parametrize("release", ["this", "a later"])
def test_a_long_run_is_folded_and_comes_back_whole_with_its_track(testbed, monkeypatch, release):
    ada = testbed.player("Ada")
    run = testbed.wait(ada.start_run("sprint", "jog"))
    testbed.play(run, Skill.EXPERT, 70 * SECOND)
    assert testbed.rows("SELECT count(*) FROM run_chunks") == [(3,)]
    testbed.advance(5)
    assert folded_rows(testbed) == last_row(testbed)
    if release != "this":
        monkeypatch.setattr(active, "__version__", "99")
    testbed.restart_server()
    testbed.wait(ada.abandon(run))
    assert (run.result.digest, run.desyncs) == (run.simulation.digest(), 0)
    with testbed.database.transaction() as tx:
        track = records.whole(tx, run.run_id).track
    assert sorted({point.mark.progress for point in track} - {0}) == list(range(1, 141))
    assert [point.step for point in track] == sorted({point.step for point in track})
    testbed.advance(5)
    assert testbed.rows("SELECT (SELECT count(*) FROM run_chunks), count(*) FROM inputs") == [
        (0, last_row(testbed))
    ]
    assert testbed.faults() == []


def test_a_resting_run_is_folded_away_and_plays_on_later(testbed):
    run = testbed.wait(testbed.player("Ada").start_run("sprint", "jog"))
    testbed.play(run, Skill.EXPERT, SECOND)
    testbed.advance(130)
    assert testbed.rows("SELECT inputs_after, (SELECT count(*) FROM inputs) FROM runs") == [
        (None, last_row(testbed))
    ]
    testbed.play(run, Skill.EXPERT, SECOND)
    testbed.advance(1)
    testbed.restart_server()
    testbed.advance(2)
    assert (run.unconfirmed, run.desyncs, run.rollbacks, testbed.faults()) == (0, 0, 0, [])


@pytest.mark.sqlite_only
def test_a_run_whose_player_never_returns_from_a_crash_does_not_hold_the_log_of_inputs(testbed, monkeypatch):
    monkeypatch.setattr(input_log, "LONGEST_LOG", 20)
    ada = testbed.player("Ada")
    left = testbed.wait(ada.start_run("sprint", "jog"))
    testbed.play(left, Skill.EXPERT, 2 * SECOND)
    testbed.advance(1)
    ada.close()
    testbed.restart_server()
    testbed.play(testbed.wait(testbed.player("Bob").start_run("sprint", "jog")), Skill.EXPERT, 12 * SECOND)
    assert testbed.rows("SELECT * FROM inputs WHERE run_id = ?", left.run_id) == []
    again = testbed.raw("Ada")
    again.send(m.ResumeRun(left.run_id, id=1))
    testbed.advance(0.1)
    assert again.last(m.RunState).snapshot == left.simulation.snapshot()


def test_an_exception_inside_one_run_sets_it_aside_and_nothing_else_stops(testbed, jogger, monkeypatch):
    bob = testbed.player("Bob")
    bobs_run = testbed.wait(bob.start_run("sprint", "jog"))
    send_straight(jogger, 0, 5)
    testbed.advance(0.1)
    step = SprintRun.step
    monkeypatch.setattr(
        SprintRun, "step", lambda self, s, move: 1 // 0 if move == (13,) else step(self, s, move)
    )
    jogger.send(m.Inputs(1, 5, [(1, (13,))]), m.ResumeRun(1, id=2), m.StartRun("sprint", "jog", id=3))
    testbed.play(bobs_run, Skill.EXPERT, SECOND)
    assert (jogger.last(m.RunSetAside).run_id, jogger.last(m.Error).code) == (1, Code.REFUSED)
    assert not jogger.is_closed
    with testbed.database.transaction() as tx:
        assert count_inputs(runs.saved(tx, 1).folded.repeats) == 5
    assert (bobs_run.is_open, bob.reconnects) == (True, 0)
    assert testbed.faults() == [
        "run 1: it was set aside after ZeroDivisionError('integer division or modulo by zero')"
    ]


def test_a_hosts_content_reaches_clients_and_old_runs_keep_theirs(testbed):
    ada = testbed.player("Ada")
    old = testbed.wait(ada.start_run("sprint", "jog"))
    tuned = testbed.world.home.root / "content" / "sprint" / "balance.json"
    tuned.parent.mkdir(parents=True)
    text = (SPRINT.content_folder / "balance.json").read_text().replace('"lives": 3', '\r\n"lives": 9')
    tuned.write_text(text, "utf-8-sig")
    testbed.restart_server()
    new = testbed.wait(ada.start_run("sprint", "practice"))
    assert (old.simulation.state.lives, new.simulation.state.lives) == (3, 9)

    tuned.unlink()
    testbed.restart_server()
    ada = testbed.player("Ada")
    new = ada.open_runs[1]
    testbed.wait(ada.abandon(new))
    verified = verify_replay(read_replay(testbed.wait(ada.replay(new.run_id))), Library([SPRINT]))
    assert (verified.state.lives, verified.header.pack == bundled_pack(SPRINT).hash) == (9, False)


def test_batches_that_wait_behind_a_refused_one_are_no_desync(testbed, jogger):
    with testbed.database.transaction() as tx:
        admission.ban(tx, jogger.last(m.Welcome).account_id, "")
    jogger.send(m.Inputs(1, 0, [(2, RIGHT)]), m.Inputs(1, 2, [(2, LEFT)]))
    testbed.advance(0.2)
    assert (jogger.last(m.Error).code, testbed.services.referee.desyncs) == (Code.BANNED, 0)


def test_a_late_request_on_a_replaced_connection_starts_no_second_run(testbed, jogger):
    welcome, again = jogger.last(m.Welcome), testbed.raw()
    again.send(m.Resume(welcome.token, welcome.epoch))
    testbed.advance(0.1)
    again.send(m.AbandonRun(1, id=2))
    testbed.advance(0.1)
    jogger.send(m.StartRun("sprint", "jog", id=1))
    testbed.advance(0.1)
    assert (jogger.is_closed, again.is_closed) == (True, False)
    assert testbed.rows("SELECT id, slot FROM runs") == [(1, None)]
