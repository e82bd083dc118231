"""Duels and the Rival Adventurer in the window, against another player's hero on a real server."""

import pytest

from halls_client.delve.hall import DELVE_HALL
from halls_client.delve.theatre.ghostly import UNNAMED
from halls_client.delve.town.duelling import DuelCard
from halls_client.delve.town.square import Square
from halls_client.screens.ranked.duels import DuelsScreen
from halls_client.screens.result import ResultScreen
from halls_shared.contract import Skill
from halls_shared.delve import inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.rules.rivals import rival_here
from halls_shared.delve.state import Stage
from tests.support.delve import RIVAL
from tests.support.delving import Delving

pytestmark = pytest.mark.window
KNIGHT, ROGUE = 0, 1


@pytest.fixture
def delving(testbed):
    """On a server whose second floor always has the rival."""

    def edit(document):
        document["balance"]["rivals"] |= {"chance": 1000, "from_floor": 2}
        document["balance"]["floors"] |= {"boss_every": 3, "shop_every": 3, "shrine_floor": 6}

    testbed.host_content(DELVE, edit)
    return Delving(testbed)


def leave_hero(testbed, session, hero_class):
    run = testbed.wait(session.start_run("delve", "descent"))
    for move in (inputs.pick_class(hero_class), inputs.flee()):
        run.play(move)
    testbed.until(lambda: run.result)


def meet_rival(delving):
    delving.begin("descent")
    delving.screen.act(inputs.pick_class(KNIGHT))
    while (delving.state.floor, delving.state.stage) != (1, Stage.PATHS):
        delving.screen.act(delving.run.simulation.rules.bot(delving.state, Skill.EXPERT))
    path = [room.event for room in delving.screen.sight.run.paths].index(RIVAL)
    delving.settle()
    assert delving.sees("Rival Adventurer")
    delving.press(str(path + 1))
    delving.settle()


def open_town(delving):
    delving.app.enter(DELVE_HALL)
    delving.wait_for(Square)


def test_the_town_says_why_a_new_account_cannot_duel(delving):
    open_town(delving)
    delving.click("Duels")
    delving.click("Choose a rival")
    delving.advance(0.3)
    assert isinstance(delving.top, DuelCard) and delving.sees("Finish a descent first")


def test_the_duel_picker_says_so_too_and_leads_to_the_town(delving):
    delving.click("Ranked")
    delving.click("Duels")
    assert delving.sees("Finish a descent first") and not delving.sees("call someone out")
    delving.click("Town")
    delving.wait_for(Square)


def test_the_hero_who_is_shown_is_that_of_the_last_descent(delving, testbed):
    leave_hero(testbed, delving.session, ROGUE)
    assert DELVE_HALL.glance(delving.session).portrait == "delve/portrait/rogue"


def test_a_duel_is_begun_at_the_town_survives_a_restart_and_costs_nothing(delving, testbed):
    leave_hero(testbed, testbed.player("Marrow"), ROGUE)
    leave_hero(testbed, delving.session, KNIGHT)
    before = delving.session.progress("delve")
    open_town(delving)
    delving.click("Duels")
    assert delving.sees("Knight, level 1")
    delving.tab_to("duel")
    delving.press("Enter")
    delving.wait_for(DuelsScreen)
    delving.wait_for("Marrow")
    delving.click("Marrow")
    delving.wait_for("Duel · Round 1")
    delving.press("Space")
    delving.wait_for("Duel · Round 2")
    delving.wait_for("Knight hits Marrow")

    open_town(delving)
    delving.reconnect()
    assert delving.sees("Descend")
    delving.click("Resume duel")
    assert delving.sees("You are fighting Marrow.")
    delving.click("Continue the duel")
    delving.wait_for("Duel · Round 2")
    assert delving.sees("Marrow") and delving.top.sight.enemies[0].art == "delve/hero/rogue"
    delving.press("F")
    delving.advance(0.4)
    delving.click("Yield")
    delving.wait_for(ResultScreen)
    after = delving.session.progress("delve")
    assert delving.sees("Marrow keeps the field.")
    assert (after.hero, after.records) == (before.hero, before.records) and after.gold >= before.gold


def test_the_rival_adventurer_bears_the_name_of_the_player_whose_hero_it_is(delving, testbed):
    leave_hero(testbed, testbed.player("Marrow", is_bot=True), ROGUE)
    meet_rival(delving)
    assert delving.sees("Marrow (bot)") and delving.audit() == []
    delving.click("Fight")
    delving.settle()
    delving.click("Continue")
    delving.settle()
    assert delving.state.stage is Stage.FIGHT and delving.sees("Marrow (bot)")


def test_on_an_empty_server_a_wanderer_is_met_and_stands_by_the_hero_as_an_ally(delving):
    meet_rival(delving)
    assert delving.sees(UNNAMED)
    art = delving.screen.props.content.hero_class[rival_here(delving.screen.sight.run).kind].art
    delving.press("3")
    delving.settle()
    assert delving.screen.props.troupe.ally.art == art
    assert not delving.sees(UNNAMED), "it no longer bars the way"
