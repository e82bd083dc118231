"""Each game's view in the viewer, on a real run of its bot."""

import random
import re
from itertools import islice

import pytest
from msgspec.structs import replace

from halls_client.arena.hall import ARENA_HALL
from halls_client.delve.hall import DELVE_HALL
from halls_client.halls import HALLS
from halls_client.net.playback import Playback
from halls_client.screens.watching.viewer import Viewer, file_viewer
from halls_protocol.inputs import unpack_inputs
from halls_protocol.replay import Replay
from halls_shared.arena.game import ARENA
from halls_shared.contract import Skill
from halls_shared.delve.events import Narrated
from halls_shared.delve.game import DELVE
from halls_shared.delve.views.options import option_of
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.library import Library
from halls_shared.registry import GAMES

pytestmark = pytest.mark.window

LIBRARY = Library(GAMES)
KEYS = [
    "Left",
    "Right",
    "Right",
    "Page Down",
    "Home",
    "End",
    ",",
    ".",
    ".",
    "Space",
    "Up",
    "Up",
    "Down",
    "Tab",
]


def show(driver, game, steps):
    run = LIBRARY.simulation(LIBRARY.challenge_header(game, 3))
    replay = Replay.of(run, list(islice(run.play_bot(Skill.EXPERT), steps)), LIBRARY, "Ada")
    viewer = driver.show(file_viewer(driver.stage, HALLS, replay, LIBRARY))
    viewer.playback.prepare()
    return viewer, replay


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_no_way_of_watching_changes_the_run(driver, game):
    viewer, replay = show(driver, game, 40 * (game.ticks_per_second or 1))
    dice = random.Random(game.name)
    for _ in range(40):
        driver.press(dice.choice(KEYS))
        driver.click((dice.uniform(0, 1280), dice.uniform(440, 640)))
        driver.advance(0.1)
    viewer.playback.seek(replay.claim.steps - 3)
    driver.press(*"......")
    assert viewer.playback.simulation.digest() == replay.claim.digest


def test_the_delve_shows_each_choice_long_enough_to_read(driver):
    viewer, _ = show(driver, DELVE, 8)
    playback, view, seconds = viewer.playback, viewer.view, []
    while (move := playback.move_at(steps := playback.simulation.steps)) is not None:
        label, began = option_of(view.props.sight.run, move).label, driver.stage.time
        driver.advance_until(lambda: not (view.is_busy or view.director.is_holding))
        assert driver.sees(label)
        driver.advance_until(lambda: playback.simulation.steps > steps)
        seconds.append(driver.stage.time - began)
    assert len(seconds) == 8 and min(seconds) > 0.3 and 1 < sum(seconds) / 8 < 3


def test_a_live_delve_marks_each_choice_as_it_comes_and_keeps_up_with_a_quick_player(driver):
    run = LIBRARY.simulation(LIBRARY.challenge_header(DELVE, 3))
    playback, moves = Playback(LIBRARY.simulation(run.header)), run.play_bot(Skill.EXPERT)
    playback.is_growing = True
    viewer = driver.show(Viewer(driver.stage, DELVE_HALL, playback, "Ada", ""))
    playback.extend([next(moves)])
    driver.advance(0.3)
    assert viewer.view.choice and playback.position == 0
    driver.advance(3)
    assert driver.sees("Deciding…") and driver.sees("LIVE")
    for move in islice(moves, 25):
        playback.extend([move])
        driver.advance(0.3)
    assert playback.last - playback.position < 15
    driver.advance_until(lambda: playback.position == playback.last)
    assert playback.jumps == 1, "no move was skipped"


def test_the_delve_does_not_call_an_onlooker_you(driver):
    viewer, replay = show(driver, DELVE, 60)
    props, run = viewer.view.props, LIBRARY.simulation(replay.header)
    driver.press(".", ".")
    told = [event for move in unpack_inputs(replay.repeats) for event in run.step(move)]
    lines = " ".join(props.line(event).text for event in told if not isinstance(event, Narrated))
    assert f"The {props.sight.hero.name} reaches level 2!" in lines
    assert not re.search(r"\b[Yy]ou\b", lines)


def test_an_arena_race_is_watched_with_the_time_played_since_its_length_is_not_known(driver):
    header = replace(LIBRARY.challenge_header(ARENA, 3), mode=ARENA.race_mode.name)
    driver.show(Viewer(driver.stage, ARENA_HALL, Playback(LIBRARY.simulation(header)), "Ada", ""))
    assert driver.sees("PLAYED 0:00")


def test_every_input_of_a_delve_has_its_option():
    run = LIBRARY.simulation(LIBRARY.challenge_header(DELVE, 3))
    while run.steps < 120 and not run.is_over:
        move = run.rules.bot(run.state, Skill.EXPERT)
        assert option_of(run.rules.bind(run.state), move).reason == ""
        run.step(move)


def test_a_dungeon_is_shown_as_it_stood_after_a_seek_and_its_result_waits_for_the_finale(driver):
    viewer, replay = show(driver, DUNGEONS, 20_000)
    view, boss = viewer.view, viewer.view.bind().site.dungeon.plan.boss
    viewer.projector.seek(replay.claim.steps - 10)
    driver.advance(0.1)
    assert view.room.chamber.props.run.boss and driver.sees(boss) and driver.audio.tune == "lair"
    assert driver.audit() == []
    driver.advance(1)
    assert viewer.projector.is_at_end and not driver.sees("Watch again")
    driver.advance(3)
    assert driver.sees("Watch again")
    driver.press("Home")
    assert view.room.chamber.props.run.room.index == 0 and not driver.sees(boss)


def test_the_arenas_hud_follows_a_seek_both_ways(driver):
    viewer, _ = show(driver, ARENA, 2400)
    driver.press("Space", "End", "Left")
    state = viewer.playback.simulation.state
    assert state.wave > 1 and driver.sees(f"Wave {state.wave}") and not driver.sees("NO UPGRADES YET")
    driver.press("Home")
    assert driver.sees("Wave 1") and driver.sees("NO UPGRADES YET")
