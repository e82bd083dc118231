"""History, the viewer and spectating, in the window against a real server."""

import errno
from pathlib import Path

import pytest

from halls_client.delve.hall import DELVE_HALL
from halls_client.net import playback
from halls_client.screens.community.profile.screen import ProfileScreen, Tab
from halls_client.screens.watching.export import Exported, save_replay
from halls_client.screens.watching.live import LiveScreen
from halls_client.screens.watching.opening import watch
from halls_client.screens.watching.run_viewer import RunViewer
from halls_client.screens.watching.viewer import file_viewer
from halls_protocol.limits import MAX_LISTED
from halls_protocol.replay import Replay, read_replay, verify_replay, write_replay
from halls_shared.contract import Refused, Skill
from halls_shared.library import Library
from tests.support.sprint import SPRINT, STRAIGHT
from tests.support.sprint_hall import SPRINT_HALL

pytestmark = pytest.mark.window

LIBRARY = Library([SPRINT])


def wind(testbed, run, steps):
    for _ in range(steps):
        run.play(run.simulation.rules.bot(run.simulation.state, Skill.EXPERT))
    testbed.skip(steps / 30)
    testbed.until(lambda: not run.unconfirmed)


def finished(testbed, session, steps=0, code=None):
    run = testbed.wait(session.enter_challenge(code) if code else session.start_run("sprint", "jog"))
    wind(testbed, run, steps)
    testbed.wait(session.abandon(run))
    return run


def replay_by(player):
    run = LIBRARY.simulation(LIBRARY.challenge_header(SPRINT, 0))
    run.step(STRAIGHT)
    return Replay.of(run, [STRAIGHT], LIBRARY, player)


def show(playing, kind, *arguments):
    playing.stage.push(kind(playing.app, *arguments))
    playing.advance(0.5)


@pytest.fixture
def replay(testbed, playing):
    """The viewer, paused at the start of the player's own run of 30 seconds."""
    run = finished(testbed, playing.session, 900)
    show(playing, ProfileScreen, "", Tab.RUNS)
    playing.click("Watch")
    viewer = playing.wait_for(RunViewer)
    playing.advance_until(lambda: viewer.playback.prepared == run.result.steps)
    playing.press("Space", "Home")
    return viewer


@pytest.fixture
def ada(testbed):
    return testbed.player("Ada")


@pytest.fixture
def run(testbed, ada):
    return testbed.wait(ada.start_run("sprint", "jog"))


def spectate(playing):
    show(playing, LiveScreen)
    playing.click("Watch")
    return playing.wait_for(RunViewer)


def play_along(playing, run, frames):
    """The cursor's place after each frame, while the run goes on at its own pace."""
    places = []
    for _ in range(frames):
        run.play(run.simulation.rules.bot(run.simulation.state, Skill.EXPERT))
        playing.stage.update(1 / 30)
        places.append(playing.top.playback.simulation.steps)
    return places


def test_the_keys_step_seek_and_set_the_speed(playing, replay):
    for keys, tick in [(".", 1), (".", 2), (",", 1), ("Right", 151), ("Page Down", 900), ("Left", 750)]:
        playing.press(keys)
        assert f"Tick {tick}" in playing.texts()
    assert playing.sees("0:25 / 0:30")
    playing.press("Home", "Up", "Up", "Up", "Space")
    before = replay.playback.position
    playing.advance(1)
    assert playing.sees("8×")
    assert replay.playback.position - before == pytest.approx(240, abs=1)


def test_a_seek_and_a_play_within_one_frame_go_on_from_the_seek(playing, replay):
    playing.press("End")
    playing.key_down("Left")
    playing.key_up("Left")
    playing.press("Space")
    assert 750 <= replay.playback.position <= 752


def test_the_mouse_alone_does_the_same(playing, replay):
    bar = playing.find("seek")
    playing.click(bar)
    middle = replay.playback.position
    assert middle == pytest.approx(450, abs=1), "a pixel of the bar is nearly two ticks"
    assert f"Tick {middle}" in playing.texts()
    playing.click("Step back")
    assert f"Tick {middle - 1}" in playing.texts()
    playing.click("Slower")
    playing.click("Play")
    playing.advance(2)
    assert replay.playback.position == pytest.approx(middle + 30, abs=1)
    playing.mouse_down("seek")
    playing.advance(1)
    assert f"Tick {middle}" in playing.texts(), "it waits while the bar is held"
    playing.mouse_up((1279, 10))
    assert playing.sees("60 rocks") and playing.sees("Abandoned")
    playing.click("Watch again")
    playing.advance(0.2)
    assert 0 < replay.playback.position < 10
    playing.click("Stop watching")
    assert isinstance(playing.top, ProfileScreen)


def test_a_seek_beyond_the_keyframes_says_how_far_it_has_got(testbed, playing, monkeypatch):
    run, readings = finished(testbed, playing.session, 900), iter(range(10**6))
    monkeypatch.setitem(playback.Playback.__init__.__kwdefaults__, "timer", lambda: next(readings) / 1000)
    watch(playing.top, run.run_id)
    playing.wait_for(RunViewer)
    playing.press("End")
    playing.wait_for("Seeking… ")
    playing.wait_for("Tick 900")
    assert not playing.sees("Seeking")


def test_an_export_says_where_it_went_and_verifies(playing, replay):
    playing.press("E")
    path = playing.wait_for(Exported).outcome
    assert playing.sees(path.name)
    playing.click("Copy the path")
    saved = read_replay(Path(playing.clipboard).read_bytes())
    assert verify_replay(saved, LIBRARY).digest() == replay.spectator.result.digest


def test_an_export_with_nowhere_to_go_says_so(playing, replay):
    (playing.device.profile.folder / "replays").write_text("in the way")
    playing.click("Export")
    playing.wait_for(Exported)
    assert playing.sees("Nothing can be saved in")


def test_a_full_disk_leaves_the_earlier_export_and_no_scraps(tmp_path, monkeypatch):
    data = write_replay(replay_by("Ada"))
    path = save_replay(tmp_path / "replays", 1, data)

    def fill_up(draft, _):
        draft.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(Refused, match="No space left on device"):
        save_replay(path.parent, 1, data)
    assert [kept.read_bytes() for kept in path.parent.iterdir()] == [data]


@pytest.mark.parametrize(
    ("player", "part"), [("../../Zoë", "zoe-"), ("<script>", "script-"), ("=1+1", "1-1-"), ("勇者", "")]
)
def test_any_name_makes_a_plain_file_name(tmp_path, player, part):
    path = save_replay(tmp_path, 7, write_replay(replay_by(player)))
    assert path == tmp_path / f"sprint-{part}0000-0000-run-7.replay"


def test_a_file_is_shown_whatever_name_it_holds_and_escape_quits(driver):
    driver.show(file_viewer(driver.stage, [SPRINT_HALL], replay_by("\n\x1b" + "W" * 9999), LIBRARY))
    assert driver.sees("Watch again") and not driver.sees("Export")
    assert driver.audit() == []
    driver.press("Escape")
    assert driver.has_quit


def test_a_live_run_moves_a_tick_a_frame_a_little_behind(testbed, playing, run):
    wind(testbed, run, 100)
    spectate(playing)
    play_along(playing, run, 45)
    places = play_along(playing, run, 60)
    assert places == list(range(places[0], places[0] + 60))
    assert 0 < run.simulation.steps - places[-1] <= 30
    assert playing.sees("LIVE")


def test_an_onlooker_can_fall_behind_and_go_live_again(playing, run):
    spectate(playing)
    playing.press("Space")
    assert set(play_along(playing, run, 90)) == {0}
    assert playing.sees("BEHIND")
    playing.click("Go live")
    assert run.simulation.steps - play_along(playing, run, 30)[-1] <= 30


def test_it_says_why_a_live_run_stands_still(testbed, playing, run):
    viewer = spectate(playing)
    playing.wait_for("Waiting for Ada…")
    playing.device.network.go_down()
    playing.wait_for("Reconnecting…")
    wind(testbed, run, 60)
    playing.device.network.come_back()
    playing.wait_for("Tick 60", limit_seconds=60)
    assert viewer.playback.simulation.digest() == run.simulation.digest()


def test_whoever_joined_late_sees_the_end_and_can_watch_from_the_start(testbed, playing, ada, run):
    wind(testbed, run, 1000)
    assert spectate(playing).playback.first > 0
    testbed.wait(ada.abandon(run))
    playing.wait_for("The run has ended")
    playing.click("Watch again")
    playing.wait_for("0:00 / 0:33")
    assert [type(screen) for screen in playing.stage.screens[1:]] == [LiveScreen, RunViewer]


def test_opting_out_ends_the_watching_and_leaves_the_list(testbed, playing, ada, run):
    spectate(playing)
    testbed.wait(ada.set_watchable(False))
    playing.wait_for("Ada has chosen not to be watched.")
    playing.press("Escape")
    playing.wait_for("Nobody else")
    watch(playing.top, run.run_id)
    playing.wait_for("Ada has chosen not to be watched.")
    assert isinstance(playing.top, LiveScreen)


def test_the_settings_opt_out_for_good(playing, launch):
    playing.app.show_settings()
    playing.advance()
    playing.tab_to("watchable")
    playing.press("Enter")
    playing.advance_until(lambda: not playing.find("watchable").value)
    playing.app.close()
    assert not launch().session.is_watchable


def test_history_finds_a_player_and_says_why_a_replay_is_withheld(testbed, playing, ada):
    finished(testbed, ada, 30, testbed.create_challenge(SPRINT, name="Hurdles"))
    show(playing, ProfileScreen, "", Tab.RUNS)
    playing.click("player")
    playing.type("Nemo")
    playing.press("Enter")
    playing.advance(0.5)
    assert playing.sees("Nemo") and playing.sees("Each run that you finish")
    playing.press("A", command=True)
    playing.type(" aDA ")
    playing.press("Enter")
    playing.wait_for("Hurdles")
    assert playing.sees("1 run") and playing.sees("finished all your attempts")
    assert not playing.sees("Watch")


def test_history_comes_by_the_page_and_leads_to_a_challenge(testbed, playing):
    oldest = finished(testbed, playing.session, 45)
    for _ in range(MAX_LISTED):
        finished(testbed, playing.session)
    show(playing, ProfileScreen, "", Tab.RUNS)
    assert not playing.sees("3 rocks")
    playing.click("Older")
    playing.wait_for("3 rocks")
    playing.click(f"challenge-{oldest.run_id}")
    assert playing.sees("Make a challenge")


def test_history_shows_one_game_if_asked(testbed, launch):
    playing = launch(halls=[SPRINT_HALL, DELVE_HALL])
    finished(testbed, playing.session)
    testbed.wait(playing.session.abandon(testbed.wait(playing.session.start_run("delve", "practice"))))
    show(playing, ProfileScreen, "", Tab.RUNS)
    assert playing.sees("Jog") and playing.sees("Practice")
    playing.click("game")
    playing.wait_for("Jog")
    assert not playing.sees("Practice")
