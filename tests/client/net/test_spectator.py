"""Onlookers of a run on a real server: whenever they join, and whatever the line does, they see it truly."""

import random

import pytest

from halls_client.net.spectator import Spectator
from halls_protocol.messages import Relayed
from halls_shared.contract import Skill
from tests.support.onlooking import catch_up
from tests.support.sprint import LEFT, SPRINT, STRAIGHT


def lengthen(document):
    document["balance"]["length_ticks"] = 1500


@pytest.fixture
def player(testbed):
    testbed.host_content(SPRINT, lengthen)
    return testbed.player("Ada")


@pytest.fixture
def run(testbed, player):
    return testbed.wait(player.start_run("sprint", "jog"))


def join(testbed, run, name="Bo"):
    return testbed.wait(Spectator.join(testbed.player(name), run.run_id))


def matches(testbed, spectator, run):
    testbed.advance(0.5)
    assert catch_up(spectator) is None
    return spectator.simulation.digest() == run.simulation.digest()


def test_whoever_joins_at_any_moment_ends_on_the_servers_digest(testbed, run):
    dice, spectators = random.Random(5), []
    testbed.commit_s = 0.1
    while not run.simulation.is_over:
        spectators.append(join(testbed, run, f"Onlooker {len(spectators)}"))
        testbed.play(run, Skill.EXPERT, min(dice.randint(150, 400), 1500 - run.simulation.steps))
    testbed.until(lambda: all(spectator.result for spectator in spectators))
    spectators.append(join(testbed, run))
    for spectator in spectators:
        assert catch_up(spectator) is None
        assert spectator.simulation.digest() == spectator.result.digest == run.result.digest
        assert not spectator.playback.is_growing
    assert any(spectator.playback.first for spectator in spectators), "some began from a snapshot"


@pytest.mark.parametrize(("missed", "has_gap"), [(40, False), (1000, True)])
def test_it_carries_on_through_an_outage(testbed, run, missed, has_gap):
    spectator, network = join(testbed, run), testbed.device("Bo").network
    testbed.play(run, Skill.EXPERT, 20)
    network.go_down()
    testbed.play(run, Skill.EXPERT, missed)
    network.come_back()
    testbed.until(lambda: spectator.playback.last == 20 + missed)
    testbed.play(run, Skill.EXPERT, 20)
    assert matches(testbed, spectator, run)
    assert bool(spectator.playback.first) == has_gap


def test_inputs_that_come_twice_are_played_once(testbed, run):
    session, heard = testbed.player("Bo"), []
    session.on_news.append(heard.append)
    spectator = testbed.wait(Spectator.join(session, run.run_id))
    testbed.play(run, Skill.EXPERT, 30)
    testbed.advance(0.5)
    for news in heard[:]:
        session.on_news[-1](news)
    assert len(heard) > 1
    assert matches(testbed, spectator, run)


def test_inputs_that_miss_their_digest_are_found_out(testbed, run):
    session = testbed.player("Bo")
    spectator = testbed.wait(Spectator.join(session, run.run_id))
    session.on_news[-1](Relayed(run.run_id, 0, [(3, STRAIGHT), (1, LEFT)], b"12345678"))
    assert "At step 4 the run plays differently" in catch_up(spectator)


def test_it_says_that_the_player_has_opted_out_and_hears_no_more(testbed, player, run):
    spectator = join(testbed, run)
    testbed.wait(player.set_watchable(False))
    testbed.play(run, Skill.EXPERT, 30)
    assert spectator.refusal == "Ada has chosen not to be watched."
    assert (spectator.playback.last, spectator.playback.is_growing, spectator.result) == (0, False, None)


def test_once_it_is_closed_the_server_relays_nothing(testbed, run):
    session, heard = testbed.player("Bo"), []
    testbed.wait(Spectator.join(session, run.run_id)).close()
    assert session.on_news == session.on_reconnect == []
    session.on_news.append(heard.append)
    testbed.play(run, Skill.EXPERT, 30)
    assert heard == []
