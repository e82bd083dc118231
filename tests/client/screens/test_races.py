"""Live races in the window: the list, the lobby, the countdown, the run and the podium."""

import pytest

from halls_client.screens.hub import Hub
from halls_client.screens.lessons import HowToPlay
from halls_client.screens.races.countdown import Countdown
from halls_client.screens.races.listing import RacesScreen
from halls_client.screens.races.lobby import LobbyScreen
from halls_client.screens.races.places import PlacesScreen
from halls_client.screens.watching.run_viewer import RunViewer
from halls_client.screens.ways import show_races
from halls_protocol.limits import MAX_RACERS
from halls_protocol.messages import ListRaces
from halls_shared.contract import Skill
from tests.support.racing import Contender, crowd
from tests.support.sprint_hall import Sprinting

pytestmark = pytest.mark.window

ROCK_TICKS = 15


@pytest.fixture
def ann(testbed):
    """She has a lobby open."""
    ann = Contender(testbed, "Ann")
    ann.open()
    return ann


def enter(playing, host, shown=LobbyScreen):
    show_races(playing.app, host.room.race.code)
    return playing.wait_for(shown)


def set_off(playing, host):
    enter(playing, host)
    return start(playing, host)


def start(playing, host):
    host.ready()
    playing.click("ready")
    return playing.wait_for(Sprinting).run


def names(room):
    return [racer.name for racer in room.race.racers]


def test_a_race_from_its_lobby_to_a_replay_by_the_keyboard_alone(playing, testbed):
    def use(*targets):
        for target in targets:
            playing.tab_to(target)
            playing.press("Enter")
            playing.advance(0.4)

    use("races", "length", "listed", "Frail", "Open a lobby", "code")
    ann = Contender(testbed, "Ann")
    assert testbed.wait(ann.session.ask(ListRaces())).races == ()
    race = ann.join(playing.clipboard).ready().room.race
    assert (race.length_ms, [modifier.id for modifier in race.modifiers]) == (600_000, ["frail"])
    use("ready")
    run = playing.wait_for(Sprinting).run
    ann.play(3 * ROCK_TICKS)
    testbed.play(run, Skill.EXPERT, ROCK_TICKS)
    playing.wait_for("2nd of 2")
    playing.wait_for("1 Ann +2 points 2 Adventurer 1 rocks")
    playing.press("Escape")
    assert playing.sees("does not wait") and playing.sees("One life fewer.")
    use("Abandon run", "Abandon")
    playing.wait_for("You are 2nd so far")
    ann.play(ROCK_TICKS)
    playing.wait_for("4 rocks")
    ann.give_up()
    playing.wait_for("You came 2nd of 2")
    use(("racer", "Ann"))
    playing.wait_for(RunViewer)
    assert testbed.faults() == []


def test_no_input_is_played_in_the_countdown_which_sounds_each_second(playing, ann):
    enter(playing, ann)
    ann.ready()
    playing.click("ready")
    playing.wait_for(Countdown)
    (run,), playing.audio.played = playing.session.open_runs, []
    while playing.session.server_now_ms < run.starts_ms - 100:
        playing.press("S", "Escape")
        playing.advance(0.03)
    assert run.simulation.steps == 0 and isinstance(playing.top, Countdown)
    playing.advance(0.2)
    playing.press("S")
    assert run.simulation.steps == 1
    assert [sound for sound in playing.audio.played if sound in ("lock", "wave")] == ["lock"] * 4 + ["wave"]


def test_a_newcomer_reads_how_to_play_before_getting_ready_and_not_in_the_race(launch, ann):
    playing = launch(lessons=True)
    enter(playing, ann.ready())
    playing.click("ready")
    playing.advance(1)
    assert isinstance(playing.top, HowToPlay) and ann.room.race.starts_ms is None
    playing.click("Got it")
    playing.wait_for(Sprinting)


def test_the_list_finds_a_new_lobby_and_leaving_gives_up_the_seat(playing, testbed):
    playing.click("races")
    playing.wait_for("No race is open")
    ann = Contender(testbed, "Ann")
    code = ann.open()
    playing.wait_for("Hosted by Ann", limit_seconds=5)
    for _ in range(2):
        playing.click(code)
        playing.wait_for(LobbyScreen)
        assert len(names(ann.room)) == 2
        playing.click("Leave")
        playing.wait_for(RacesScreen)
        assert names(ann.room) == ["Ann"]


def test_a_code_is_taken_in_any_case_and_a_bad_one_is_explained(playing, testbed, ann):
    playing.click("races")
    for typed, shown in (
        ("nonsense!", "six letters and digits"),
        ("222-222", "222-222"),
        (testbed.create_challenge(playing.app.open_halls[0].game), "not of a race"),
        (f" {ann.room.race.code.lower()} ", "Racers"),
    ):
        playing.find("code").text = ""
        playing.click("code")
        playing.type(typed)
        playing.press("Enter")
        playing.wait_for(shown)
    assert len(names(ann.room)) == 2


def test_the_host_may_start_without_those_who_are_not_ready(playing, testbed):
    playing.click("races")
    playing.click("Open a lobby")
    code = playing.wait_for(LobbyScreen).room.race.code
    crowd(testbed, code, ["Slow"], is_ready=False)
    playing.click("start")
    assert playing.sees("No other racer is ready.")
    crowd(testbed, code, ["Quick"])
    playing.advance()
    playing.click("start")
    playing.wait_for(Sprinting)
    assert playing.sees("Quick") and not playing.sees("Slow")


def test_one_who_is_left_behind_is_told_and_looks_on(playing, testbed, ann):
    enter(playing, ann)
    assert not playing.sees("Start now")
    crowd(testbed, ann.room.race.code, ["Bo"])
    testbed.wait(ann.room.start())
    playing.wait_for(PlacesScreen)
    assert playing.sees("begun without you") and playing.sees("2 still racing")
    playing.advance(1)
    playing.press("Escape")
    assert isinstance(playing.top, RacesScreen)


def test_a_lone_host_is_asked_before_the_lobby_is_called_off(playing):
    playing.click("races")
    playing.click("Open a lobby")
    code = playing.wait_for(LobbyScreen).room.race.code
    playing.press("Escape")
    playing.click("Call it off")
    show_races(playing.app, code)
    playing.wait_for("This race has been called off")


def test_a_lobby_that_has_stood_for_an_hour_says_that_it_is_called_off(playing, testbed, ann):
    enter(playing, ann)
    testbed.skip(3600)
    playing.wait_for("This race has been called off")


def test_a_restarted_game_comes_back_to_the_lobby_and_then_to_the_run(launch, testbed, ann):
    playing = launch()
    enter(playing, ann)
    playing.app.close()
    playing = launch()
    playing.wait_for(LobbyScreen)
    testbed.play(start(playing, ann), Skill.EXPERT, ROCK_TICKS)
    ann.play(2 * ROCK_TICKS)
    playing.app.close()
    testbed.advance(1)
    playing = launch()
    assert playing.wait_for(Sprinting).run.simulation.steps == ROCK_TICKS
    playing.wait_for("2nd of 2", limit_seconds=2)
    assert playing.sees("Ann +1 point")


def test_a_racer_who_drops_in_the_lobby_joins_the_race_late(playing, ann):
    enter(playing, ann)
    playing.click("ready")
    playing.advance(0.3)
    playing.device.network.go_down()
    ann.ready()
    playing.advance(8)
    assert isinstance(playing.top, LobbyScreen)
    playing.device.network.come_back()
    playing.wait_for(Sprinting)
    playing.press("S")
    assert playing.sees("Tick 1")


def test_a_racer_who_is_away_for_the_whole_race_comes_back_to_its_podium(playing, testbed, ann):
    enter(playing, ann)
    playing.click("ready")
    playing.advance(0.3)
    playing.device.network.go_down()
    ann.ready()
    testbed.skip(400)
    testbed.until(lambda: all(racer.standing for racer in ann.room.race.racers))
    playing.device.network.come_back()
    playing.wait_for("Final places")


def test_places_go_on_after_a_restart_of_the_server_and_time_ends_the_race(playing, testbed, ann):
    run = set_off(playing, ann)
    ann.play(ROCK_TICKS)
    playing.reconnect()
    testbed.wait(ann.session.ready())
    testbed.play(run, Skill.EXPERT, 2 * ROCK_TICKS)
    playing.wait_for("1st of 2")
    testbed.skip(300)
    playing.wait_for("You win!")
    playing.advance(0.5)
    assert playing.audio.played.count("victory") == 1
    playing.click("again")
    assert [type(screen) for screen in playing.stage.screens] == [Hub, RacesScreen]


def test_racers_who_finish_together_share_a_toast(playing, testbed, ann):
    others = [Contender(testbed, name).join(ann.room.race.code).ready() for name in ("Bo", "Cy")]
    set_off(playing, ann)
    ann.give_up()
    playing.wait_for("Ann has finished")
    for other in others:
        other.give_up()
    playing.wait_for("Bo and 1 other have finished")


def test_a_full_race_is_laid_out_soundly_and_keeps_the_player_in_sight(playing, testbed, ann):
    crowd(testbed, ann.room.race.code, [f"{'W' * 18}{number:02}" for number in range(MAX_RACERS - 2)])
    enter(playing, ann)
    assert playing.sees("64 of 64") and playing.audit() == []
    start(playing, ann)
    ann.play(ROCK_TICKS)
    playing.wait_for("Ann 1 rocks")
    assert playing.sees("64th of 64") and playing.audit() == []
    testbed.skip(400)
    playing.wait_for("Final places")
    playing.advance(1)
    assert playing.audit() == [] and playing.sees("(you)")
    assert playing.sees("You came 64th of 64")
