"""Outages, relaunches, takeovers and server crashes: what was played is neither lost nor counted twice."""

import pytest

from halls_client.net.bot import play_out
from halls_client.net.conversation import Status
from halls_protocol.errors import Code, Failure
from halls_server.store.accounts import Player
from halls_shared.contract import Command, Refused, Skill
from tests.support.games import ALL_GAMES, challenge_run
from tests.support.sprint import SPRINT, STRAIGHT, SprintProgress
from tests.support.testbed import ADDRESS

SECOND = 30


@pytest.fixture
def jog(testbed):
    """Ada, two confirmed seconds into an untimed run."""
    session = testbed.player("Ada")
    run = testbed.wait(session.start_run("sprint", "jog"))
    testbed.play(run, Skill.EXPERT, 2 * SECOND)
    testbed.until(lambda: not run.unconfirmed)
    return session, run, testbed.device("Ada").network


def test_five_silent_seconds_start_a_reconnect(testbed, jog):
    session, _, network = jog
    network.go_down()
    testbed.advance(4)
    assert session.status is Status.ONLINE
    testbed.advance(2.1)
    assert session.status is Status.RECONNECTING


def test_play_goes_on_through_45_seconds_offline_and_the_backlog_is_accepted_at_once(testbed, jog):
    session, run, network = jog
    network.go_down()
    testbed.play(run, Skill.EXPERT, 45 * SECOND)
    assert run.unconfirmed == 45 * SECOND
    network.come_back()
    testbed.until(lambda: session.status is Status.ONLINE, limit_s=5)
    testbed.advance(0.2)
    assert (run.simulation.steps, run.unconfirmed) == (47 * SECOND, 0)
    assert (run.rollbacks, run.desyncs, session.reconnects) == (0, 0, 1)


def test_five_minutes_offline_pause_play_after_one_and_lose_nothing(testbed, jog):
    session, run, network = jog
    network.go_down()
    testbed.play(run, Skill.EXPERT, 59 * SECOND)
    testbed.advance(1.5)
    with pytest.raises(Refused, match="Paused"):
        run.play(STRAIGHT)
    testbed.advance(240)
    network.come_back()
    testbed.until(lambda: session.status is Status.ONLINE, limit_s=5)
    testbed.advance(0.2)
    assert (run.simulation.steps, run.unconfirmed, run.is_paused) == (61 * SECOND, 0, False)


def test_a_quit_while_offline_is_made_good_at_the_next_launch(testbed, jog):
    session, run, network = jog
    network.go_down()
    testbed.play(run, Skill.EXPERT, 50 * SECOND)
    session.close()
    testbed.skip(86_400)
    network.come_back()
    [resumed] = testbed.player("Ada").open_runs
    assert resumed.simulation.digest() == run.simulation.digest()
    testbed.advance(0.2)
    assert (resumed.unconfirmed, resumed.desyncs) == (0, 0)


def test_a_launch_that_dies_before_reading_the_journal_does_not_void_it(testbed, jog):
    session, run, network = jog
    network.go_down()
    testbed.play(run, Skill.EXPERT, SECOND)
    session.close()
    network.come_back()
    stillborn = testbed.device("Ada").log_in(ADDRESS, "Ada", "correct horse")
    testbed.clock.advance(0.1)
    stillborn.close()
    [resumed] = testbed.player("Ada").open_runs
    assert resumed.simulation.steps == 3 * SECOND


def test_a_journal_with_a_torn_last_line_gives_all_the_rest(testbed, jog):
    session, run, network = jog
    network.go_down()
    testbed.play(run, Skill.EXPERT, SECOND)
    session.close()
    [journal] = testbed.device("Ada").home.root.rglob("*.jsonl")
    journal.write_bytes(journal.read_bytes()[:-2])
    network.come_back()
    [resumed] = testbed.player("Ada").open_runs
    assert resumed.simulation.steps == 3 * SECOND - 1


def test_the_old_socket_closing_late_does_not_hurt_the_new_one_and_resent_inputs_apply_once(testbed, jog):
    session, run, network = jog
    [(_, old_server_end)] = network.connections
    old_server_end.is_mute = True
    for end in (old_server_end, old_server_end.peer):
        end.loseConnection = end.abortConnection = lambda: None
    testbed.play(run, Skill.EXPERT, 8 * SECOND)
    assert (session.reconnects, old_server_end.is_open) == (1, True)
    old_server_end.lose()
    testbed.play(run, Skill.EXPERT, 2 * SECOND)
    testbed.wait(session.abandon(run))
    assert (run.result.steps, run.result.digest) == (12 * SECOND, run.simulation.digest())
    assert (session.reconnects, run.desyncs) == (1, 0)


def test_a_purchase_whose_reply_is_lost_is_made_once(testbed, jog):
    session, _, network = jog
    testbed.give(session, "sprint", "coins", 100)
    network.connections[0][1].is_mute = True
    testbed.wait(session.apply("sprint", Command("buy", "boots")))
    assert (session.reconnects, session.progress("sprint").boots) == (1, 1)


def test_a_second_device_takes_the_run_over_and_the_first_does_not_fight_back(testbed, jog):
    first, run, _ = jog
    second = testbed.player("Ada", device="laptop")
    testbed.advance(60)
    assert (first.status, first.failure.code) == (Status.STOPPED, Code.DISPLACED)
    assert (second.status, second.reconnects) == (Status.ONLINE, 0)
    assert second.open_runs[0].simulation.digest() == run.simulation.digest()
    assert run.is_paused


def test_a_device_displaced_while_offline_learns_of_it_and_drops_its_moves_with_a_notice(testbed, jog):
    first, run, network = jog
    network.go_down()
    testbed.play(run, Skill.EXPERT, 10 * SECOND)
    second = testbed.player("Ada", device="laptop")
    network.come_back()
    testbed.until(lambda: first.failure, limit_s=10)
    assert (first.failure.code, second.status) == (Code.DISPLACED, Status.ONLINE)

    relaunched = testbed.player("Ada")
    assert relaunched.open_runs[0].simulation.steps == 2 * SECOND
    assert ["dropped" in notice for notice in relaunched.notices] == [True]


@pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.name)
def test_a_bot_plays_the_same_run_through_crashes_of_the_server(testbed, game):
    testbed.commit_s = 0.05
    session = testbed.player("Ada")
    run = testbed.wait(session.enter_challenge(testbed.create_challenge(game)))
    for _ in range(3):
        testbed.play(run, Skill.CASUAL, 15)
        confirmed = run.simulation.steps - run.unconfirmed
        testbed.restart_server(after_s=2)
        witness = testbed.services.referee.state(Player(session.welcome.account_id, 1), run.run_id)
        assert testbed.wait(witness).steps >= confirmed
        testbed.wait(session.ready())
    result = testbed.wait(play_out(testbed.clock, session, run, Skill.CASUAL))
    alone = challenge_run(game, run.simulation.header.seed)
    list(alone.play_bot(Skill.CASUAL))
    assert (result.digest, run.desyncs, session.reconnects) == (alone.digest(), 0, 3)
    assert testbed.faults() == []


def test_a_run_that_was_scored_unheard_is_reported_and_paid_once(testbed, jog):
    session, run, network = jog
    network.connections[0][1].is_mute = True
    testbed.wait(session.abandon(run))
    assert session.reconnects == 1
    assert run.result.paid == {"coins": 4}
    assert testbed.rows("SELECT change FROM ledger WHERE reason = 'run'") == [(4,)]
    assert list(testbed.device("Ada").home.root.rglob("*.jsonl")) == []


def test_a_server_that_was_never_reached_is_an_error_and_not_an_outage(testbed):
    testbed.device("Ada").network.go_down()
    with pytest.raises(Failure, match=r"Cannot reach halls\.example:7460: no server answers"):
        testbed.player("Ada")


def test_a_game_that_the_client_lacks_does_not_keep_it_out(testbed):
    testbed.client_games = [SPRINT]
    assert testbed.player("Ada").games == ["sprint"]


def test_a_disk_that_takes_no_journal_is_reported_once_and_play_goes_on(testbed, jog):
    session, _, _ = jog
    session.close()
    [journal] = testbed.device("Ada").home.root.rglob("*.jsonl")
    journal.unlink()
    journal.parent.rmdir()
    journal.parent.touch()
    session = testbed.player("Ada")
    [run] = session.open_runs
    testbed.play(run, Skill.EXPERT, SECOND)
    testbed.wait(session.abandon(run))
    assert run.result.steps == 3 * SECOND
    assert ["do not quit while offline" in notice for notice in session.notices] == [True]


def test_a_server_that_cannot_save_says_so_once_and_loses_nothing(testbed, jog):
    session, run, _ = jog
    testbed.rows("PRAGMA query_only = ON")
    testbed.play(run, Skill.EXPERT, 20 * SECOND)
    assert list(session.notices) == ["The server cannot save just now. Nothing is lost."]
    testbed.rows("PRAGMA query_only = OFF")
    testbed.wait(session.abandon(run))
    assert run.result.steps == 22 * SECOND


def test_a_request_that_fails_on_the_server_is_answered_and_not_tried_for_ever(testbed, jog, monkeypatch):
    session, _, _ = jog
    monkeypatch.setattr(SprintProgress, "apply", lambda *_: 1 // 0)
    with pytest.raises(Failure, match="The server failed on that"):
        testbed.wait(session.apply("sprint", Command("buy", "boots")))
    assert session.reconnects == 0


def test_a_bot_plays_on_when_the_clock_is_set_back(testbed, jog):
    session, run, _ = jog
    testbed.clock.callLater(1, testbed.skip, -3600)
    assert (
        testbed.wait(play_out(testbed.clock, session, run, Skill.IDLE), limit_s=60).outcome.ending
        == "crashed"
    )
