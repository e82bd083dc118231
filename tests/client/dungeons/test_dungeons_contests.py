"""Each way to compete in the Hundred Dungeons, from the camp to a result."""

import pytest

from halls_client.screens.result import ResultScreen
from halls_client.screens.watching.run_viewer import RunViewer
from halls_server.ranked import house
from halls_shared.contract import Skill
from halls_shared.dungeons.game import DUNGEONS
from tests.support.camping import camping
from tests.support.questing import wind
from tests.support.racing import Contender

pytestmark = pytest.mark.window


@pytest.fixture
def window(tmp_path):
    with camping(tmp_path) as window:
        yield window


def watch_replay(window, run):
    window.click("watch")
    viewer = window.wait_for(RunViewer)
    window.advance(1)
    assert viewer is window.top and window.sees(run.simulation.game.mode(run.simulation.header.mode).title)
    assert window.audit() == []


def test_a_leaders_ghost_is_raced_and_their_replay_watched_from_the_grid(window):
    testbed = window.testbed
    best = wind(testbed, testbed.wait(testbed.player("Ada").start_run(DUNGEONS.name, "trial", place="7")))
    window.to_grid(7)
    window.wait_for(f"Ada {best.result.outcome.headline}")
    window.click(window.find(("standing", "Ada")))
    window.click("Watch replay")
    window.wait_for(RunViewer)
    assert window.sees("Time trial 7")
    window.to_grid(7)
    window.click("standings")
    window.wait_for("Time trial 7: Duskveil Crypt")
    window.click(window.find(("standing", "Ada")))
    window.click("Race this ghost")
    run = window.entered("trial", "7")
    assert run.rival.run_id == best.run_id
    wind(testbed, run, skill=Skill.CASUAL)
    window.wait_for("Rank 2 of 2")
    window.to_grid(1)
    window.click("Time trials")
    window.advance(0.5)
    gate = window.find("gates").gates[6]
    assert (gate.mark, gate.caption) == ("icon/medal-2", run.result.outcome.headline.partition(".")[0])


@pytest.mark.parametrize(("mode", "title"), [("daily", "Daily Dungeon"), ("weekly", "Weekly Dungeon")])
def test_a_daily_or_a_weekly_is_played_ranked_and_replayed(window, mode, title):
    window.to_camp()
    window.click("challenges")
    window.wait_for(title)
    listed = window.testbed.wait(window.session.challenges())
    window.click(next(one.code for one in listed if one.mode == mode))
    window.advance(0.5)
    window.click("play")
    window.click("Begin")
    run = window.entered(mode)
    window.give_up(wind(window.testbed, run, lambda state: state.tick >= 90))
    window.wait_for("Rank 1 of 1")
    watch_replay(window, run)


def test_a_made_challenge_is_played_under_its_modifier(window):
    twist = window.session.content(DUNGEONS.name).modifiers[0]
    window.to_camp()
    for target in ("challenges", "Make one", twist.name, "Make it"):
        window.click(target)
        window.advance(0.5)
    window.click("play")
    window.click("Begin")
    run = window.entered("challenge")
    assert run.simulation.header.modifiers == (twist.id,)
    window.give_up(run)
    window.wait_for("Rank 1 of 1")


def test_a_live_race_is_won_by_finishing(window):
    ann = Contender(window.testbed, "Ann")
    code = ann.open(DUNGEONS.name, minutes=10)
    ann.ready()
    window.to_camp()
    window.click("races")
    window.wait_for("Ann")
    window.click(code)
    window.wait_for("Ready")
    window.click("ready")
    run = window.entered("race")
    ann.play(30)
    window.advance(0.5)
    wind(window.testbed, run)
    ann.give_up()
    window.wait_for(f"Adventurer {run.result.outcome.headline}")
    window.wait_for("You win!")
    assert window.audit() == []


def test_a_wild_run_leaves_a_ghost_that_is_met_in_a_ranked_match(window, monkeypatch):
    monkeypatch.setattr(house, "BOTS", {})
    testbed = window.testbed
    wind(testbed, testbed.wait(testbed.player("Ada").start_run(DUNGEONS.name, "wild")))
    window.to_camp()
    window.click("ranked")
    window.advance(1)
    window.press("Enter")
    window.give_up(run := window.entered("ranked"))
    window.wait_for("You lost to Ada")
    assert window.audit() == []
    watch_replay(window, run)


@pytest.mark.parametrize(("ending", "title"), [("died", "You have fallen"), ("time", "Time is up")])
def test_a_wild_dungeon_tells_of_a_death_and_of_time_running_out(window, ending, title):
    def edit(document):
        if ending == "time":
            document["balance"]["challenge_ms"] = 3000
        for tier in document["balance"]["tiers"]:
            tier["hit"] = 200

    window.testbed.host_content(DUNGEONS, edit)
    window.reconnect()
    window.to_camp()
    window.click("wild")
    run = wind(window.testbed, window.entered("wild"), skill=Skill.CASUAL)
    window.wait_for(ResultScreen)
    assert run.result.outcome.ending == ending and window.sees(title) and window.audit() == []
