"""The late game in the window: callings, the Vault, ascending, challenges, and watching all of those."""

from random import Random

import pytest

from halls_client.delve import actions
from halls_client.delve.hero_sheet import HeroSheet
from halls_client.net.live_run import LiveRun
from halls_client.screens.pause import PauseMenu
from halls_client.screens.result import ResultScreen
from halls_client.screens.watching.run_viewer import RunViewer
from halls_protocol.messages import ListGoods
from halls_shared.contract import Skill
from halls_shared.delve import inputs
from halls_shared.delve.rules import callings, keepsakes
from halls_shared.delve.state import Ending, HeldBoon, Item, Stage
from halls_shared.delve.views.options import skill_options
from tests.support.delve import CONTENT, STURDY, Delve
from tests.support.delve_accounts import install
from tests.support.depths_tour import outfitted

pytestmark = pytest.mark.window

LIMIT = CONTENT.trial["speedrun"].floor_seconds
KEYS = (
    [action.default for action in actions.ACTIONS] + ["Enter", "Tab", "Space", "1", "1", "2"] * 6 + ["Escape"]
)


def called(subclass, second_class="", **more):
    """A hero of that subclass with every talent still to pick."""
    delve = Delve(subclass.hero_class, floor=30, upgrades=STURDY | {"mastery": 1}, **more)
    delve.hero.level, delve.hero.subclass, delve.hero.second_class = 40, subclass.id, second_class
    delve.hero.health = delve.run.max_health(delve.hero)
    callings.offer_talents(delve.run)
    return delve


def set_out(delving, **plan):
    install(delving.testbed, delving.session, outfitted(**plan))
    run = delving.begin("descent")
    for move in (inputs.pick_class(0), inputs.pick(0), inputs.take_path(0)):
        delving.screen.act(move)
    delving.settle()
    return run


def test_the_first_picks_fit_and_the_hero_becomes_their_subclass(delving):
    shrine = CONTENT.balance.floors.shrine_floor
    delve = delving.set_down(Delve(floor=shrine - 1, perks=("multiclass", "subclasses")))
    for key in ("3", "1", "2"):
        assert delving.audit() == []
        assert all(
            widget.rect.bottom <= 550
            for widget in delving.screen.director.scene.walk()
            if widget.wraps and not widget.children
        )
        delving.press(key)
        delving.settle()
    subclass = CONTENT.subclass[delve.hero.subclass]
    assert delve.hero.second_class and delving.screen.props.hero.art == subclass.art
    assert subclass.portrait in [getattr(widget, "name", "") for widget in delving.screen.widgets]
    assert {"talent", "calling"} <= set(delving.audio.played)


def test_every_tree_fits_as_it_is_picked_and_when_it_is_looked_at(delving):
    for subclass in CONTENT.subclasses:
        delve = delving.set_down(called(subclass, "mage" if subclass.hero_class != "mage" else "rogue"))
        for _ in subclass.tree:
            assert delving.audit() == [], subclass.id
            delving.screen.act(inputs.pick(1))
        assert delve.hero.talents == [pair[1] for pair in subclass.tree]
        delving.press("N")
        assert isinstance(delving.top, HeroSheet) and delving.audit() == [], subclass.id
        delving.press("N")


def test_twelve_skills_and_every_supply_are_on_the_bar_and_answer_to_clicks_and_keys(delving):
    delve = called(CONTENT.subclass["warlord"], "mage")
    delve.state.picks, delve.hero.talents = [], ["sunder", "war-banner", "whirlwind"]
    delve.hero.supplies = dict.fromkeys(CONTENT.consumable, 1)
    delving.set_down(delve.fight("troll"))
    offered = skill_options(delve.run)[1:]
    assert len(offered) == 12 and delving.audit() == []
    played = []
    delving.screen._step = played.append
    delve.hero.mana, delve.hero.health = 99, 9
    delving.set_down(delve)
    sight = delving.screen.sight
    keyed = [
        *zip(sight.actives[1:], actions.SKILLS, strict=False),
        *zip(sight.supplies, actions.SUPPLIES, strict=True),
    ]
    for option, action in keyed:
        delving.click(option.label)
        delving.press(action.default)
    assert played[::2] == played[1::2] == [option.move for option, _ in keyed if not option.reason]
    assert not any(option.reason for option in sight.actives)


def test_a_find_waits_for_its_moment_until_the_talent_is_picked(delving):
    delve = Delve(floor=CONTENT.balance.floors.boss_every - 1, upgrades=STURDY)
    delve.hero.level, delve.hero.subclass = CONTENT.balance.heroes.talent_levels[0] - 1, "paladin"
    delve.step(inputs.take_path(0))
    delve.state.enemies[0].health = 1
    delving.set_down(delve)
    delving.press("Space")
    delving.settle()
    fanfares = {"loot", "rare-loot", "legendary"}
    assert delve.state.stage is Stage.PICK and not fanfares & set(delving.audio.played)
    delving.press("1")
    delving.settle()
    assert delve.state.stage is Stage.LOOT and fanfares & set(delving.audio.played)


def test_the_vault_asks_before_it_takes_an_item(delving):
    delve, sword = Delve(floor=9, upgrades={"satchel": 9}), Item("sword", 9)
    delve.hero.bag = [sword] * 12
    keepsakes.open_vault(delve.run)
    delving.set_down(delve)
    assert delving.audit() == []
    delving.press("Enter")
    assert delving.sees("Bank Sword?") and not delve.state.banked
    delving.press("Enter")
    assert delve.state.banked == [sword] and "bank" in delving.audio.played


def test_every_boon_at_once_leaves_each_badge_its_tooltip(delving):
    delve = Delve(floor=9, trials=("frail",), modifiers=(CONTENT.modifiers[0].id,))
    delve.hero.boons = [HeldBoon(boon.id, boon.floors) for boon in CONTENT.boons]
    delving.set_down(delve)
    for index, words in ((0, "Mutator"), (1, "Ascension Challenge"), (20, CONTENT.boons[18].name)):
        delving.hover(delving.find(("influence", index)))
        delving.advance(0.6)
        assert delving.sees(words) and delving.audit() == []


def test_ascending_asks_first_and_pays_what_it_promised(delving):
    run = set_out(delving)
    simulation, before = run.simulation, delving.session.progress("delve")
    while simulation.state.event != CONTENT.balance.floors.rest:
        bound = simulation.rules.bind(simulation.state)
        rests = [path for path, room in enumerate(bound.paths) if room.kind == "rest"]
        is_near = rests and simulation.state.stage is Stage.PATHS
        run.play(
            inputs.take_path(rests[0]) if is_near else simulation.rules.bot(simulation.state, Skill.EXPERT)
        )
        delving.testbed.advance(0.15)
    run.rollbacks += 1
    delving.advance()
    delving.settle()
    delving.press("4")
    assert delving.sees(f"{before.points_due} Prestige Points") and delving.sees("Reset: all gold")
    assert not delving.sees("trading post")
    delving.press("Enter")
    assert delving.top is delving.screen and not simulation.is_over
    delving.give("delve", "materials", 1)
    delving.testbed.wait(delving.session.ask(ListGoods("delve", "materials", 1, 5)))
    delving.app.play(run)
    delving.screen = delving.top
    delving.advance(0.5)
    delving.settle()
    delving.press("4")
    assert delving.sees("still listed at the trading post")
    delving.click("Ascend")
    delving.wait_for(ResultScreen)
    after = delving.session.progress("delve")
    assert (after.prestige, after.points) == (before.prestige + 1, before.points + before.points_due)
    assert delving.sees("You ascend") and delving.audit() == [] and "ascend" in delving.audio.played


def test_a_pacifist_holds_in_odd_rounds_on_the_attacks_own_tile(delving):
    delve = delving.set_down(Delve(floor=9, upgrades=STURDY, trials=("pacifist",)).fight("troll"))
    for label in ("Hold", "Attack", "Hold"):
        delving.advance(0.2)
        assert delving.find("Attack").icon == skill_options(delve.run)[0].art and label in delving.texts()
        delving.press("Space")
        delving.settle()


def test_a_speedrun_keeps_the_servers_time_and_is_watched_without_waiting_out_its_seconds(delving):
    run = set_out(delving, trials=["speedrun", "pacifist"])
    delving.frame_seconds, state = 0.25, delving.state
    seconds, allowance_ms = state.seconds, run.deadline_ms - delving.session.server_now_ms
    delving.press("B")
    delving.advance(10)
    assert run.is_timed and state.seconds - seconds == pytest.approx(10, abs=1)
    assert run.deadline_ms - delving.session.server_now_ms > allowance_ms - 2000
    delving.press("B", "Escape")
    seconds = state.seconds
    delving.advance(3)
    assert state.seconds == seconds
    delving.press("Escape")
    assert delving.sees(f"{LIMIT - state.floor_seconds} s")
    delving.advance(LIMIT - state.floor_seconds + 2)
    assert delving.sees("Overtime")
    delving.screen.act(inputs.flee())
    delving.settle()
    delving.wait_for(ResultScreen)
    delving.click("watch")
    playback = delving.wait_for(RunViewer).playback
    delving.press("Up", "Up")
    delving.advance_until(lambda: playback.simulation.is_over, limit_seconds=LIMIT / 5)
    assert playback.simulation.digest() == run.simulation.digest()


def test_overtime_leaves_an_outcome_to_be_read_and_can_kill_under_a_dialog(delving):
    delve = Delve(floor=3, trials=("speedrun",)).meet("campfire")
    delving.set_down(delve)
    delving.press("2")
    delve.state.floor_seconds, health = LIMIT, delve.hero.health
    delving.advance(2.5)
    assert delving.screen.director.awaits_reader and delving.sees("Overtime")
    assert delving.screen.props.hero.health == delve.hero.health < health
    delve.hero.health = 1
    delving.press("B")
    delving.advance(1.5)
    assert delve.state.ending is Ending.DIED and delving.top is delving.screen
    assert delving.sees("You have fallen")


def in_the_thick_of_it(seed):
    """Under every challenge, with talents to pick, an event to decide and the Vault open."""
    dice, brought = Random(seed), {"perks": tuple(CONTENT.perk), "trials": tuple(CONTENT.trial), "points": 2}
    delve = called(dice.choice(CONTENT.subclasses[:2]), "mage", seed=seed, **brought)
    delve.hero.level, delve.hero.bag = 400, [Item("sword", 9), Item(CONTENT.uniques[0].id, 9, 4)]
    delve.hero.health = delve.run.max_health(delve.hero)
    keepsakes.open_vault(delve.run)
    return delve.meet(dice.choice(["campfire", "vault", "cold-anvil"]))


def test_no_input_breaks_a_late_run_under_every_challenge(delving, monkeypatch):
    monkeypatch.setattr(LiveRun, "is_paused", False)  # No server answers a run that has been set down.
    dice, stages = Random(1), set()
    delving.set_down(in_the_thick_of_it(0))
    for turn in range(1, 260):
        if delving.state.ending and delving.top is delving.screen:
            delving.set_down(in_the_thick_of_it(turn))
        delving.top.settle()
        controls = [widget for widget in delving.top.widgets if widget.interactive]
        if isinstance(delving.top, PauseMenu) or (delving.top is not delving.screen and dice.random() < 0.5):
            delving.press("Escape")
        elif dice.random() < 0.25:
            delving.click(dice.choice(controls))
        else:
            delving.press(dice.choice(KEYS))
        delving.state.floor_seconds += dice.choice([0, 0, 3])
        delving.stage.update(dice.choice([0.02, 0.4, 1]))
        stages.add(delving.state.stage)
        assert delving.screen in delving.stage.screens
    assert stages >= {Stage.PICK, Stage.EVENT, Stage.VAULT, Stage.PATHS, Stage.FIGHT, Stage.OVER}
