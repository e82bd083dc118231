"""Ranked matches, duels and the inbox, in the window."""

import pytest

from halls_client.screens.hub import Hub
from halls_client.screens.ranked.inbox import InboxScreen
from halls_client.screens.ranked.ladder import RankedScreen
from halls_client.screens.result import ResultScreen
from halls_client.screens.watching.run_viewer import RunViewer
from halls_protocol.limits import MAX_LISTED
from halls_protocol.messages import GetInbox, PrepareMatch
from halls_server.ranked import matching
from halls_shared.amounts import clamp
from halls_shared.contract import Skill
from tests.support.playing import play_out
from tests.support.sprint import SPRINT, rock_lane
from tests.support.sprint_hall import Sprinting

pytestmark = pytest.mark.window


@pytest.fixture(autouse=True)
def short_road(testbed):
    """Two rows of rocks."""
    testbed.host_content(SPRINT, lambda content: content["balance"].update(length_ticks=30))


def run_into_every_rock(testbed, session):
    run = testbed.wait(session.start_run("sprint", "jog"))
    simulation, balance = run.simulation, run.simulation.content.balance
    while not simulation.is_over:
        state = simulation.state
        rock = rock_lane(balance, simulation.header.seed, state.tick // balance.row_ticks + 1)
        run.play((clamp(rock - state.lane, -1, 1),))
    testbed.until(lambda: run.result)


def jog(testbed, session):
    return play_out(testbed, testbed.wait(session.start_run("sprint", "jog")), Skill.EXPERT)


def walk_away(testbed, session, starting):
    run = testbed.wait(starting)
    testbed.wait(session.abandon(run))
    return run


def finish(playing, *, walking_away=False):
    run = playing.wait_for(Sprinting).run
    if walking_away:
        playing.testbed.wait(playing.session.abandon(run))
    else:
        play_out(playing.testbed, run, Skill.EXPERT)
    playing.wait_for(ResultScreen)
    playing.advance(2)
    return run


@pytest.fixture
def ada(playing, testbed):
    """Another player. The window's player has left one ghost."""
    jog(testbed, playing.session)
    return testbed.player("Ada")


def test_a_solo_player_meets_a_house_bot_by_keyboard_alone_and_joins_the_ladder(playing):
    playing.tab_to("ranked")
    playing.press("Enter")
    playing.wait_for("Tin Squire (bot)")
    assert playing.sees("Unrated")
    playing.press("Enter")
    run = finish(playing, walking_away=True)
    match = run.result.match
    assert playing.sees(f"You lost to {run.rival.name} (bot) Walking away loses.")
    assert playing.sees(f"{match.rating:,} {match.rating_change} rating")
    playing.tab_to("ladder")
    playing.press("Enter")
    playing.wait_for(f"Adventurer (you) 0 won  ·  1 lost {match.rating:,}")


def test_a_better_score_is_a_victory_and_leads_to_the_next_match(playing, testbed):
    run_into_every_rock(testbed, testbed.player("Ada"))
    playing.click("Ranked")
    playing.click("Find a match")
    first = finish(playing)
    assert playing.sees("Victory")
    assert playing.sees("You beat Ada 2 rocks against 0 rocks.")
    playing.click("Next match")
    second = playing.wait_for(Sprinting).run
    assert second is not first and second.is_rated


def test_a_repeat_says_why_it_is_unrated(playing, monkeypatch):
    monkeypatch.setattr(matching, "RATED_REPEATS", 0)
    playing.click("Ranked")
    playing.click("Find a match")
    finish(playing)
    assert playing.sees("matches a day against one player are rated. Unrated")


def test_a_match_goes_on_after_a_relaunch(playing, launch, testbed):
    run = testbed.wait(playing.session.start_match("sprint"))
    playing.app.close()
    playing = launch()
    assert playing.sees("Continue Ranked")
    playing.click("ranked")
    playing.click("Continue the match")
    assert playing.top.run.run_id == run.run_id


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_a_search_that_is_cancelled_starts_no_match(playing, testbed, is_cut_off):
    playing.device.network.delay_s = 0.5
    playing.click("Ranked")
    if is_cut_off:
        playing.device.network.go_down()
    playing.click("Find a match")
    playing.click("Cancel")
    playing.device.network.come_back()
    playing.advance(10)
    testbed.wait(playing.session.ask(GetInbox()))
    assert isinstance(playing.top, RankedScreen) and playing.session.open_runs == []


def test_a_prepared_match_waits_for_no_house_bot(testbed, monkeypatch):
    monkeypatch.setattr(matching, "SPREAD_MU", 0)
    session = testbed.player("Ada")
    for _ in range(2):  # The second time, every ghost of the nearest bot has been met.
        testbed.wait(session.ask(PrepareMatch("sprint")))
        with monkeypatch.context() as patch:
            patch.setattr(testbed.services.house, "play", None)
            run = testbed.wait(session.start_match("sprint"))
        assert run.rival.is_bot
        play_out(testbed, run, Skill.EXPERT)


def test_a_player_who_stops_waiting_for_a_match_is_told_when_it_begins(playing):
    playing.device.network.delay_s = 0.5
    playing.click("Ranked")
    playing.click("Find a match")
    assert playing.sees("the house bots play one first")
    playing.wait_for("Tell me when it begins")
    playing.press("Escape")
    playing.wait_for("Your match has begun")
    assert isinstance(playing.top, RankedScreen)
    assert playing.sees("Continue the match")


def test_a_letter_is_announced_counted_watched_and_read(playing, ada, testbed):
    walk_away(testbed, ada, ada.start_match("sprint"))
    playing.wait_for("Your ghost held off Ada")
    [letter] = testbed.wait(playing.session.ask(GetInbox())).letters
    assert playing.sees("Inbox 1")
    playing.click("inbox")
    playing.wait_for("New Theirs: 0 rocks  ·  Yours: 2 rocks")
    assert playing.sees(f"Won +{letter.rating_change} rating")
    playing.click("Replay")
    playing.wait_for(RunViewer)
    playing.press("Escape", "Escape")
    playing.wait_for(Hub)
    assert playing.session.unread_letters == 0
    assert not playing.sees("Inbox 1")


def test_a_rematch_with_no_ghost_to_meet_throws_a_gauntlet_once(playing, ada, testbed):
    walk_away(testbed, ada, ada.start_match("sprint"))
    playing.click("inbox")
    playing.wait_for("Rematch")
    playing.click("Rematch")
    playing.click("Begin")
    finish(playing)
    assert playing.sees("The gauntlet is thrown") and playing.sees("Ada had no ghost")
    assert ada.unread_letters == 1
    playing.click("Hub")
    playing.click("inbox")
    playing.wait_for("Answered")
    assert playing.find("Answered").disabled


def test_a_gauntlet_hides_its_replay_and_is_taken_up(playing, testbed):
    ada = testbed.player("Ada")
    jog(testbed, ada)
    walk_away(testbed, playing.session, playing.session.start_match("sprint"))
    [letter] = testbed.wait(ada.ask(GetInbox())).letters
    gauntlet = play_out(testbed, testbed.wait(ada.start_match("sprint", letter=letter.id)), Skill.EXPERT)
    playing.click("inbox")
    playing.wait_for("2 rocks to beat")
    assert "give away the seed" in playing.find("Replay").disabled
    playing.click("Take it up")
    playing.click("Begin")
    assert finish(playing).rival.run_id == gauntlet.run_id
    assert playing.sees("You drew with Ada")


def test_letters_from_the_time_away_are_mentioned_and_come_in_pages(playing, ada, launch, testbed):
    playing.app.close()
    for _ in range(MAX_LISTED + 1):
        walk_away(testbed, ada, ada.start_run("sprint", "duel", opponent="Adventurer"))
    testbed.skip(3600)
    playing = launch()
    assert playing.sees("21 new letters")
    playing.click("Read")
    playing.wait_for(InboxScreen)
    playing.click("Older")
    playing.wait_for("Page 2")
    assert playing.texts().count("Your hero won a duel against Ada") == 1
    playing.click("Mark all read")
    playing.advance(0.5)
    assert playing.session.unread_letters == 0
    assert "New" not in playing.texts()


def test_a_duel_is_picked_from_the_list_or_by_name_and_is_unrated(playing, testbed):
    jog(testbed, testbed.player("Ada"))
    playing.click("Ranked")
    playing.click("Duels")
    playing.wait_for("Brass Champion (bot)")
    playing.click("player")
    playing.type("adventurer")
    playing.press("Enter")
    playing.wait_for("You cannot duel your own ghost.")
    playing.click("Ada")
    finish(playing)
    assert playing.sees("You lost to Ada A duel is never rated. Unrated")
    assert not playing.sees("Make a challenge")
    playing.click("Rematch")
    assert playing.wait_for(Sprinting).run.rival.name == "Ada"
    playing.app.go_to_hub()
    playing.click("History")
    playing.wait_for("Lost the duel")


def test_every_unfinished_run_can_be_continued_from_the_hub(playing, testbed):
    session = playing.session
    oldest, *_ = [testbed.wait(session.start_run("sprint", mode)) for mode in ("jog", "daily", "practice")]
    testbed.wait(session.start_match("sprint"))
    playing.wait_for("1 more")
    playing.click("1 more")
    playing.click("Jog: 0 rocks")
    assert playing.top.run is oldest
