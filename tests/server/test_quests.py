"""The Hundred Dungeons on a server: fixed seeds that pay once, quests that wait, and time trials' boards."""

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.scoring import clock_time
from tests.support.browser import Browser
from tests.support.questing import shrink, wind
from tests.support.testbed import ADDRESS, Testbed


@pytest.fixture
def testbed(tmp_path):
    bed = Testbed(tmp_path, games=(DUNGEONS,))
    bed.host_content(DUNGEONS, shrink)
    yield bed
    assert bed.faults() == []
    bed.kill_server()


@pytest.fixture
def ada(testbed):
    return testbed.player("Ada")


def begin(testbed, session, mode, place="1"):
    return testbed.wait(session.start_run("dungeons", mode, place=place))


def give_up(testbed, session, run, until=lambda state: state.tick >= 60):
    testbed.wait(session.abandon(wind(testbed, run, until)))
    return run


def test_a_quest_given_up_can_still_be_cleared_and_nothing_is_paid_twice(testbed, ada):
    left = give_up(testbed, ada, begin(testbed, ada, "quest"), lambda state: state.tally.coins)
    assert left.result.paid["coins"] > 0 and ada.progress("dungeons").cleared == 0
    cleared = wind(testbed, begin(testbed, ada, "quest")).result
    earned = cleared.outcome.value("coins") + ada.content("dungeons").balance.bounty
    assert (ada.progress("dungeons").cleared, ada.progress("dungeons").coins) == (1, earned)
    assert [award.name for award in cleared.awards] == ["first-boss"]

    again = wind(testbed, begin(testbed, ada, "quest")).result
    beyond = max(0, again.outcome.value("coins") - cleared.outcome.value("coins"))
    assert (again.outcome.ending, again.awards) == ("cleared", ())
    assert (ada.progress("dungeons").cleared, ada.progress("dungeons").coins) == (1, earned + beyond)


def test_a_seed_first_met_in_a_time_trial_pays_on_a_quest_and_not_before(testbed, ada):
    trial = wind(testbed, begin(testbed, ada, "trial")).result
    assert (trial.outcome.ending, trial.paid, ada.progress("dungeons").cleared) == ("cleared", {}, 0)
    assert wind(testbed, begin(testbed, ada, "quest")).result.paid["coins"] > 0
    assert ada.progress("dungeons").cleared == 1


def test_a_locked_dungeon_is_refused_but_its_time_trial_is_open(testbed, ada):
    with pytest.raises(Failure, match="Clear dungeon 1 first"):
        begin(testbed, ada, "quest", "2")
    assert ada.open_runs == []
    assert begin(testbed, ada, "trial", "100").simulation.header.place == "100"


def test_progress_and_an_open_quest_survive_a_restart(testbed, ada):
    wind(testbed, begin(testbed, ada, "quest"))
    run = wind(testbed, begin(testbed, ada, "quest", "2"), lambda state: len(state.seen) > 2)
    progress = ada.progress("dungeons")
    ada.close()
    testbed.restart_server(after_s=1)
    testbed.skip(86_400)
    ada = testbed.player("Ada", device="another")
    (resumed,) = ada.open_runs
    assert (ada.progress("dungeons"), resumed.simulation.state) == (progress, run.simulation.state)
    assert wind(testbed, resumed).result.paid["coins"] > 0 and ada.progress("dungeons").cleared == 2


def test_a_visitor_finds_a_board_by_its_place_and_a_run_then_lands_on_it(testbed, ada):
    visitor = testbed.device("visitor").visit(ADDRESS)
    found = testbed.wait(visitor.ask(m.FindBoard(" Dungeons", "TRIAL ", " 7 "))).challenge
    assert (found.name, found.closes_ms, found.attempts) == ("Time trial 7: Duskveil Crypt", None, None)
    assert testbed.wait(visitor.ask(m.ListFixedBoards())).boards == ()
    assert give_up(testbed, ada, begin(testbed, ada, "trial", "7")).challenge == found.code
    assert [row.name for row in testbed.wait(visitor.ask(m.FindBoard("dungeons", "trial", "7"))).rows] == [
        "Ada"
    ]


@pytest.mark.parametrize(
    ("asked", "complaint"),
    [
        (("chess", "trial", "7"), "no game named 'chess'"),
        (("dungeons", "stroll", "7"), "no mode named 'stroll'"),
        (("dungeons", "quest", "7"), "Quest has no boards by place"),
        (("dungeons", "daily", ""), "Daily Dungeon has no boards by place"),
        (("dungeons", "trial", "101"), "no place named '101'"),
    ],
)
def test_a_board_that_cannot_be_is_refused_and_none_is_made(testbed, ada, asked, complaint):
    with pytest.raises(Failure, match=complaint):
        testbed.wait(ada.ask(m.FindBoard(*asked)))
    assert testbed.rows("SELECT * FROM challenges") == []


def test_one_request_lists_each_boards_leader_and_the_askers_own_best(testbed, ada):
    bob = testbed.player("Bob")
    give_up(testbed, bob, begin(testbed, bob, "trial", "10"))
    give_up(testbed, ada, begin(testbed, ada, "trial", "2"))
    wind(testbed, begin(testbed, bob, "trial", "2"))
    boards = testbed.wait(ada.ask(m.ListFixedBoards("dungeons"))).boards
    told = [(one.challenge.place, one.challenge.leader.name, one.own and one.own.rank) for one in boards]
    assert told == [("2", "Bob", 2), ("10", "Bob", None)]


def test_an_open_quest_or_challenge_on_its_seed_bars_neither_a_trials_replays_nor_practice(testbed, ada):
    bob = testbed.player("Bob")
    trial = give_up(testbed, bob, begin(testbed, bob, "trial"))
    begin(testbed, ada, "quest")
    testbed.create_challenge(DUNGEONS, "dungeons/1", sealed=True)
    assert testbed.wait(ada.replay(trial.run_id)) == testbed.wait(bob.replay(trial.run_id))
    practice = testbed.wait(ada.start_run("dungeons", "practice", seed="dungeons/1"))
    assert practice.simulation.header.seed == trial.simulation.header.seed


def test_the_web_leads_to_trials_with_scores_and_writes_times_as_times(testbed, ada):
    bob, browser = testbed.player("Bob"), Browser(testbed)
    best = wind(testbed, begin(testbed, ada, "trial"))
    left = give_up(testbed, bob, begin(testbed, bob, "trial"))
    give_up(testbed, bob, begin(testbed, bob, "quest"))
    testbed.wait(ada.ask(m.FindBoard("dungeons", "trial", "2")))
    time, here = clock_time(best.simulation.steps), f"/challenges/{best.challenge}"
    for page in map(browser.get, ("/", "/boards", "/boards?game=dungeons")):
        assert page.rows == [f"Time trial 1: Mossgate Hollow The Hundred Dungeons Ada {time} 2"]
        assert here in page.links
    assert [row["code"] for row in browser.get("/api/v1/boards.csv").csv()] == [best.challenge]
    assert browser.get(here).rows == [f"Ada {time}", f"Bob {left.result.outcome.headline}"]
    assert "Quest 1" in browser.get("/players/Bob").text
