"""History, profiles, the list of runs under way, and opting out of being watched."""

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.limits import MAX_LISTED
from halls_shared.contract import Skill
from tests.support.contests import attempt, finish, leave_ghost, shorten
from tests.support.sprint import SPRINT


@pytest.fixture
def ada(testbed):
    shorten(testbed)
    return testbed.player("Ada")


def running(testbed, session):
    return [(run.player, run.refusal) for run in testbed.wait(session.ask(m.ListRunning())).runs]


def test_history_is_paged_newest_first_and_filtered_by_game(testbed, ada):
    for game in ("delve", *["sprint"] * (MAX_LISTED + 1)):
        testbed.wait(ada.abandon(testbed.wait(ada.start_run(game, "practice"))))
    pages = [testbed.wait(ada.ask(m.GetHistory(offset=offset))) for offset in (0, MAX_LISTED)]
    assert [run.run_id for page in pages for run in page.runs] == list(range(MAX_LISTED + 2, 0, -1))
    assert [page.has_more for page in pages] == [True, False]
    assert [run.run_id for run in testbed.wait(ada.ask(m.GetHistory(" ADA", "delve"))).runs] == [1]
    assert testbed.wait(ada.ask(m.GetPlayer("ada"))).player.runs == {"delve": 1, "sprint": MAX_LISTED + 1}


def test_a_run_is_listed_while_it_is_played_and_says_if_it_would_leak_a_seed(testbed, ada):
    bob = testbed.player("Bob")
    testbed.play(testbed.wait(ada.start_run("sprint", "jog")), Skill.EXPERT, 10)
    testbed.wait(ada.start_run("sprint", "daily"))
    leak = "Others' runs open once you have finished all your attempts."
    assert (running(testbed, bob), running(testbed, ada)) == ([("Ada", leak), ("Ada", "")], [])
    testbed.advance(0.3)
    testbed.skip(300)
    assert running(testbed, bob) == []


def test_opting_out_ends_the_relay_and_hides_all_but_the_replays_on_boards(testbed, ada):
    code, bob, heard = testbed.create_challenge(SPRINT), testbed.player("Bob"), []
    bob.on_news.append(heard.append)
    ranked, private = attempt(testbed, ada, code, 1), leave_ghost(testbed, ada)
    attempt(testbed, bob, code, 1)
    live = testbed.wait(ada.start_run("sprint", "jog"))
    testbed.wait(bob.ask(m.Spectate(live.run_id)))
    testbed.wait(ada.set_watchable(False))
    testbed.play(live, Skill.EXPERT, 15)
    assert (heard, running(testbed, bob)) == ([m.RelayEnded(live.run_id, None)], [])
    for request in (m.Spectate(live.run_id), m.GetReplay(private.run_id)):
        with pytest.raises(Failure, match="Ada has chosen not to be watched"):
            testbed.wait(bob.ask(request))
    assert testbed.wait(bob.replay(ranked.run_id))
    testbed.restart_server()
    assert not testbed.player("Ada").is_watchable


def test_a_spectator_is_not_told_what_a_run_paid(testbed, ada):
    bob, heard = testbed.player("Bob"), []
    bob.on_news.append(heard.append)
    run = testbed.wait(ada.start_run("sprint", "jog"))
    testbed.wait(bob.ask(m.Spectate(run.run_id)))
    result = finish(testbed, run)
    testbed.advance(0.1)
    for told in (heard[-1].result, testbed.wait(bob.ask(m.Spectate(run.run_id))).result):
        assert (told.score, told.paid, told.awards) == (result.score, {}, ())
    assert result.paid == {"coins": 8}
