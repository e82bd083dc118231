"""What is worn, as each game shows it: on one's own hero, on a ghost and in a replay."""

import pytest
from msgspec.structs import replace

from halls_client.screens.result import ResultScreen
from halls_client.screens.run import RunScreen
from halls_client.screens.watching.run_viewer import RunViewer
from halls_client.screens.ways import show_live, show_races, watch_run
from halls_shared.contract import Skill
from halls_shared.dungeons.inputs import WAIT, Order, Verb, tick
from halls_shared.registry import GAMES
from tests.support.dressing import drawn, dress
from tests.support.playing import Playing
from tests.support.racing import Contender
from tests.support.testbed import ADDRESS, PASSWORD, Testbed

pytestmark = pytest.mark.window

OWN = ("ember", "petals", "bubbles", "oak", "stalwart")
ANNS = ("frost", "bats", "notes", "lantern", "pathfinder")
SEEDS = {"delve": "looks", "arena": "looks", "lexicon": "looks", "dungeons": "dungeons/1"}
LONGEST_RUN = 20_000


@pytest.fixture
def testbed(tmp_path):
    bed = Testbed(tmp_path, games=GAMES)
    yield bed
    bed.kill_server()


@pytest.fixture
def window(testbed):
    window = Playing(testbed)
    window.app.join(window.device.log_in(ADDRESS, "Bob", PASSWORD, sign_up=True), ADDRESS, None)
    window.wait_for("Bob")
    dress(testbed, window.session, *OWN)
    return window


@pytest.fixture
def ann(testbed):
    session = testbed.player("Ann")
    dress(testbed, session, *ANNS)
    return session


def skins(names):
    return {name.partition("@")[2] for name in names if "@" in name and "cosmetics/" not in name}


def has(names, *parts):
    return all(any(name.startswith(f"cosmetics/{part}") for name in names) for part in parts)


def play_to_death(testbed, run):
    simulation = run.simulation
    is_dungeon = simulation.header.game == "dungeons"
    for _ in range(4 * is_dungeon):
        run.play(tick(order=Order(Verb.SPAWN, 0)))
    while simulation.rules.mark(simulation.state).health_permille > 0:
        assert simulation.steps < LONGEST_RUN
        run.play(WAIT if is_dungeon else simulation.rules.bot(simulation.state, Skill.IDLE))
        if simulation.steps % 200 == 0:
            catch_up(testbed, run, 200)
    catch_up(testbed, run, 200)


def catch_up(testbed, run, steps):
    testbed.skip(steps / (run.simulation.game.ticks_per_second or 1))
    testbed.until(lambda: not run.unconfirmed)


def replay(window, run):
    watch_run(window.top, run.run_id)
    return window.wait_for(RunViewer)


def seek(window, step):
    viewer = window.top
    viewer.projector.is_paused = True
    viewer.projector.seek(step)
    window.advance_until(lambda: viewer.playback.simulation.steps == step)
    viewer.projector.is_paused = False


def test_one_who_wears_nothing_is_drawn_nothing_extra(testbed):
    window = Playing(testbed)
    names = drawn(window)
    window.start_run("arena", "practice")
    assert not [name for name in names | drawn(window) if "@" in name or "cosmetics/" in name]


def test_the_hub_shows_each_games_hero_in_the_skin(window):
    for hall in window.app.open_halls:
        window.hover(hall.game.title)
        window.advance(0.3)
        names = drawn(window)
        assert hall.glance(window.session).figure in names and skins(names) == {"ember"}
        assert has(names, "aura/ember", "mote/cinder")
    assert window.sees("Bob the Stalwart")


@pytest.mark.parametrize("game", SEEDS)
def test_a_replay_wears_its_players_look_and_not_the_viewers(testbed, window, ann, game):
    run = testbed.wait(ann.start_run(game, "practice", seed=SEEDS[game]))
    play_to_death(testbed, run)
    if not run.simulation.is_over:
        testbed.wait(ann.abandon(run))
    testbed.until(lambda: run.result)
    viewer = replay(window, run)
    assert window.sees("Ann the Pathfinder")
    seek(window, viewer.playback.last - 1)
    names = drawn(window, 0.6 if run.simulation.game.ticks_per_second else 5)
    assert skins(names) == {"frost"} and has(names, "mote/bat") and not has(names, "mote/petal")
    assert game == "lexicon" or has(names, "stone/lantern")


@pytest.mark.parametrize("game", SEEDS)
def test_a_run_watched_live_wears_its_players_look(testbed, window, ann, game):
    run = testbed.wait(ann.start_run(game, "practice", seed=SEEDS[game]))
    testbed.play(run, Skill.IDLE, 5)
    show_live(window.app)
    window.wait_for("Ann")
    window.click("Watch")
    window.wait_for("LIVE")
    assert window.sees("Ann the Pathfinder") and skins(drawn(window, 0.3)) == {"frost"}


@pytest.mark.parametrize("game", SEEDS)
def test_loot_flies_up_in_each_game(testbed, window, ann, game):
    run = testbed.wait(ann.start_run(game, "practice", seed=SEEDS[game]))
    simulation, finds = run.simulation, {"GoldChanged", "Collected", "DuelWon", "PickedUp", "ChestOpened"}
    while not finds & {
        type(event).__name__ for event in run.play(simulation.rules.bot(simulation.state, Skill.EXPERT))
    }:
        if simulation.steps % 200 == 0:
            catch_up(testbed, run, 200)
    catch_up(testbed, run, 200)
    testbed.wait(ann.abandon(run))
    seek(window, replay(window, run).playback.last - 1)
    names = drawn(window, 0.4 if simulation.game.ticks_per_second else 4)
    assert has(names, "mote/quaver") and not has(names, "mote/bubble")


@pytest.mark.parametrize("game", SEEDS)
def test_a_ghost_wears_its_owners_look_beside_ones_own(testbed, window, ann, game):
    code = testbed.create_challenge(next(one for one in GAMES if one.name == game), SEEDS[game])
    ghost = testbed.wait(ann.enter_challenge(code))
    testbed.play(ghost, Skill.EXPERT, 3)
    testbed.wait(ann.abandon(ghost))
    run = testbed.wait(window.session.enter_challenge(code, ghost=ghost.run_id))
    testbed.play(run, Skill.EXPERT, 1)
    window.app.play(run)
    window.advance(0.3)
    testbed.play(run, Skill.EXPERT, 1)
    window.advance(0.3)
    assert skins(drawn(window)) == ({"ember"} if game == "lexicon" else {"ember", "frost"})
    assert window.sees("Ann the Pathfinder")
    rivalry = window.top.rivalry
    rivalry.keep_up = lambda: None
    rivalry.sighting = rivalry.sighting._replace(mark=replace(rivalry.sighting.mark, health_permille=0))
    names = drawn(window, 0.4)
    assert has(names, "mote/bat") and not has(names, "mote/petal")


@pytest.mark.parametrize("game", ["delve", "lexicon"])
def test_a_duellist_wears_their_own_look_in_the_duel_and_its_replay(testbed, window, ann, game):
    hall = window.app.halls[game]
    for session in (ann, window.session):
        run = testbed.wait(session.start_run(game, "descent" if game == "delve" else "run"))
        play_to_death(testbed, run)
        testbed.until(lambda run=run: run.result)
    duel = window.start_run(game, hall.game.duel_mode.name, opponent="Ann")
    assert skins(drawn(window, 0.4)) == {"ember", "frost"} and window.sees("Ann the Pathfinder")
    testbed.wait(window.session.abandon(duel))
    window.wait_for(ResultScreen)
    replay(window, duel)
    assert skins(drawn(window, 0.4)) == {"ember", "frost"}


@pytest.mark.parametrize("game", ["delve", "arena", "lexicon"])
def test_the_result_of_a_death_shows_the_gravestone(testbed, window, game):
    run = testbed.wait(window.session.start_run(game, "practice", seed=SEEDS[game]))
    play_to_death(testbed, run)
    testbed.until(lambda: run.result)
    window.app.show_result(run)
    window.advance(0.3)
    names = drawn(window)
    assert has(names, "stone/oak") and "delve/scene/gravestone" not in names


def test_a_live_racer_wears_their_look_from_the_lobby_to_the_podium(testbed, window):
    rival = Contender(testbed, "Ann")
    dress(testbed, rival.session, *ANNS)
    show_races(window.app, rival.open("arena"))
    window.wait_for("Ann the Pathfinder")
    rival.ready()
    window.click("ready")
    run = window.wait_for(RunScreen).run
    rival.play(30)
    window.advance(1.2)
    assert skins(drawn(window)) == {"ember", "frost"}
    rival.give_up()
    testbed.wait(window.session.abandon(run))
    window.wait_for("Final places")
    assert skins(drawn(window)) == {"ember", "frost"} and window.sees("the Pathfinder")
