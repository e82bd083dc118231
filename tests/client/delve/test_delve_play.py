"""Playing the Delve through the window, against the real server."""

import pytest

from halls_client.delve.actions import CHOICES
from halls_client.delve.town.square import Square
from halls_client.screens.result import ResultScreen
from halls_shared.contract import Skill
from halls_shared.delve import inputs
from halls_shared.delve.state import HERO_ID, Stage
from halls_shared.delve.views.options import options, skill_options
from tests.support.delve import STURDY, Delve

pytestmark = pytest.mark.window


def start_fight(delving):
    run = delving.begin(seed="first blood")
    for _ in range(2):
        delving.settle()
        delving.press("1")
    delving.settle()
    assert delving.state.stage is Stage.FIGHT
    return run


def shown_health(delving):
    return {key: one.health for key, one in delving.screen.props.troupe.puppets.items() if not one.is_gone}


def true_health(delving):
    return {fighter.id: fighter.health for fighter in (delving.state.hero, *delving.state.enemies)}


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_whole_descent_is_played_by_mouse_alone_or_keyboard_alone(delving, by_mouse):
    def use(name, key):
        delving.click(name) if by_mouse else delving.press(key)

    delving.app.enter(delving.app.halls["delve"])
    delving.wait_for(Square)
    use("descend", "Enter")
    delving.advance_until(lambda: not isinstance(delving.top, Square))
    delving.screen, delving.run = delving.top, delving.top.run
    simulation = delving.run.simulation
    while not simulation.is_over:
        delving.settle()
        steps, stage = simulation.steps, delving.state.stage
        if delving.screen.director.awaits_reader:
            use("Continue", "Space")
            continue
        assert shown_health(delving) == true_health(delving) or stage is Stage.CLASS
        if stage is Stage.FIGHT:
            use("Attack", "Space")
        else:
            moves = [option.move for option in options(simulation.rules.bind(delving.state))]
            wanted = simulation.rules.bot(delving.state, Skill.IDLE)
            index = moves.index(wanted) if wanted in moves else 0
            use(f"{stage}-{index}", CHOICES[index].default)
        assert simulation.steps == steps + 1
    delving.wait_for(ResultScreen)
    assert delving.run.result.digest == simulation.digest()


def test_an_attack_shows_in_the_next_frame_through_300_ms_of_delay(delving):
    run = start_fight(delving)
    delving.device.network.delay_s = 0.3
    assert not delving.sees(" uses ")
    delving.press("Space")
    assert delving.sees(" uses ") and run.unconfirmed


def test_a_second_attack_does_not_wait_for_the_first_to_be_shown(delving):
    delving.set_down(Delve(floor=30, upgrades=STURDY).fight("iron-golem", "forge-smith"))
    delving.press("Space", "Space", "Space")
    assert delving.state.round == 4
    assert shown_health(delving) != true_health(delving)
    delving.settle()
    assert shown_health(delving) == true_health(delving)


def test_a_rollback_redraws_the_servers_state(delving):
    run = start_fight(delving)
    delving.state.hero.health = 77
    delving.press("Space")
    delving.advance_until(lambda: run.rollbacks)
    delving.advance()
    assert shown_health(delving) == true_health(delving)
    assert shown_health(delving)[HERO_ID] > 77


def test_a_fight_that_was_left_is_drawn_as_it_stands(delving):
    run = start_fight(delving)
    delving.press("Space")
    delving.app.go_to_hub()
    delving.app.enter(delving.app.halls["delve"])
    delving.click("Resume practice")
    delving.screen = delving.top
    assert delving.screen.run is run
    assert len(true_health(delving)) > 1 and shown_health(delving) == true_health(delving)


@pytest.mark.parametrize(("presses", "turns"), [(0, 4), (1, 8), (2, 16)])
def test_auto_play_takes_a_turn_each_600_ms_over_its_speed(delving, presses, turns):
    run = start_fight(delving)
    steps = run.simulation.steps
    delving.press(*"S" * presses, "A")
    delving.advance(2.44)
    assert run.simulation.steps - steps == turns


@pytest.mark.parametrize("key", ["B", "L", "F", "Escape"])
def test_auto_play_waits_under_a_dialog(delving, key):
    run = start_fight(delving)
    steps = run.simulation.steps
    delving.press("A", key)
    delving.advance(2)
    assert run.simulation.steps == steps and delving.audit() == []
    delving.press("Escape")
    delving.advance(0.7)
    assert run.simulation.steps == steps + 1


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_key_mashed_through_the_end_of_a_fight_chooses_nothing(delving, key):
    delving.set_down(Delve(floor=1, upgrades={"might": 100}).fight("skeleton"))
    for _ in range(15):
        delving.press(key)
        delving.advance(0.15)
    assert (delving.state.enemies, delving.run.simulation.steps) == ([], delving.state.rounds)
    assert "refuse" not in delving.audio.played
    delving.settle()
    delving.press("Enter")
    assert delving.run.simulation.steps == delving.state.rounds + 1


@pytest.mark.parametrize("aim", ["T", "Right", "Left", None])
def test_the_chosen_target_takes_the_blow(delving, aim):
    near, far = delving.set_down(Delve(floor=20, upgrades=STURDY).fight("ghoul", "skeleton")).state.enemies
    before = near.health, far.health
    delving.press(aim) if aim else delving.click(f"enemy-{far.id}")
    delving.press("Space") if aim else delving.click(f"enemy-{far.id}")
    assert near.health == before[0] and far.health < before[1]


@pytest.mark.parametrize(("mode", "promise"), [("descent", "(85%)"), ("practice", "Only a descent brings")])
def test_fleeing_asks_first_and_says_what_is_kept(delving, mode, promise):
    delving.begin(mode)
    delving.screen.act(inputs.pick_class(0))
    delving.settle()
    delving.press("F")
    assert delving.sees(promise) and delving.state.ending is None
    delving.click("Flee")
    delving.wait_for(ResultScreen)
    assert delving.run.result.outcome.ending == "fled"
    assert delving.sees("Gold kept") == (mode == "descent")


def test_practice_starts_on_the_typed_seed(delving):
    delving.app.enter(delving.app.halls["delve"])
    delving.wait_for(Square)
    delving.click("Practice")
    delving.type("k7f2-9qxm")
    delving.press("Enter")
    delving.wait_for("Choose your hero")
    assert delving.sees("K7F2-9QXM") and delving.audit() == []


def test_a_hotkey_puts_away_the_tooltip_of_the_focused_tile(delving):
    start_fight(delving)
    delving.tab_to("Attack")
    delving.advance(1)
    assert delving.sees("before Defense")
    delving.press("Space")
    delving.advance(1)
    assert not delving.sees("before Defense")


def test_a_tile_that_outlasts_a_move_still_tells_what_its_skill_does(delving):
    start_fight(delving)
    delving.press("Space")
    delving.advance(2)
    skill = skill_options(delving.top.sight.run)[1]
    delving.hover(skill.label)
    delving.advance(1)
    assert skill.text and delving.sees(skill.text[:20])
