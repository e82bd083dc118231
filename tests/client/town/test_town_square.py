"""The square, the welcome back, and the ways on from a result."""

import pytest

from halls_client.delve.goals import next_goal
from halls_client.delve.town.purses import CURRENCIES
from halls_client.delve.town.spire import Spire
from halls_client.delve.town.square import Square
from halls_client.screens.result import ResultScreen
from halls_shared.contract import Skill
from halls_shared.delve import inputs
from halls_shared.delve.account import departure, standing
from halls_shared.delve.schema.town import Site
from halls_shared.delve.state import Ending
from halls_shared.delve.town import taxes
from halls_shared.delve.town.estate import Estate
from tests.support.delve import CONTENT
from tests.support.delve_accounts import RULES, come_home, order
from tests.support.townsfolk import old_hand

pytestmark = pytest.mark.window


def test_a_ruin_says_what_opens_it_and_rises_once_that_is_done(folk):
    floor = CONTENT.town.building[Site.BARRACKS].from_floor
    square = folk.visit("barracks")
    assert isinstance(square, Square) and folk.sees(f"Reach floor {floor} to open the Barracks.")
    progress, strollers = folk.progress, len(square.life.strollers)
    progress.record = floor
    folk.become(progress)
    folk.advance(1.5)
    assert folk.sees("Barracks is open") and len(square.life.strollers) > strollers
    assert folk.use("barracks").title == "Barracks"


def test_an_upgrade_too_dear_says_so_until_the_taxes_have_paid_for_it(folk):
    folk.visit("might")
    assert folk.sees("more gold.") and folk.progress.upgrades == {}
    folk.testbed.skip(3600)
    folk.advance(1.5)
    folk.use("might")
    assert folk.progress.upgrades == {"might": 1} and "purchase" in folk.audio.played


def test_each_currency_names_its_sources_and_sinks(folk):
    folk.become(old_hand())
    folk.visit()
    for holding, currency in CURRENCIES.items():
        folk.hover(folk.find("banked" if holding == "gold" else ("purse", holding)))
        folk.advance(0.8)
        assert folk.sees(currency.sources) and folk.sees(currency.sinks)


def test_the_welcome_back_tells_what_all_six_did_up_to_the_cap(folk):
    progress, place = old_hand(), CONTENT.town.barracks.destinations[0]
    order(progress, "barracks.send", place.id)
    order(progress, "forge.craft", "", 0)
    folk.log_in("Old Hand")
    folk.become(progress)
    hours = standing.away_hours(CONTENT, progress)
    folk.come_back(3 * hours * 3600)
    earned = folk.session.welcome.earned["delve"]
    [collected] = [text for text in folk.texts() if text.startswith("Collected")]
    capped = hours * taxes.per_hour(Estate(CONTENT, progress))
    assert int(collected.split()[1].replace(",", "")) == pytest.approx(capped, rel=0.001)
    news = (
        f"{CONTENT.town.tavern.whispers} whispers",
        f"Brought {earned['materials']:,} materials and {CONTENT.town.barracks.crates} crates.",
        "Has 1 item ready.",
        "Your next hero has",
        "Has new stock",
        f"up to {hours} hours",
    )
    assert [words for words in news if not folk.sees(words)] == [] and folk.audit() == []


def flee(folk):
    run = folk.top.run
    while not run.simulation.state.floor:
        folk.testbed.play(run, Skill.EXPERT, 1)
    run.play(inputs.flee())
    folk.testbed.until(lambda: run.result)
    return run


def show_result(folk, run):
    folk.stage.reset(ResultScreen(folk.app, run))
    folk.advance(0.7)


def test_a_key_dungeon_is_offered_again_while_keys_last_and_then_the_halls(folk):
    dungeon, progress = departure.variants(CONTENT)[0], old_hand()
    progress.keys = 2 * dungeon.keys
    folk.become(progress)
    folk.visit("gate")
    folk.use("Dungeons", dungeon.id, "Enter")
    show_result(folk, flee(folk))
    assert folk.loadout(folk.use("Unlock again", "Enter").run).dungeon == dungeon.id
    show_result(folk, flee(folk))
    assert folk.loadout(folk.use("To the Halls").run).dungeon == "" and folk.progress.keys == 0


def test_an_ascension_leads_to_the_spire(folk):
    folk.visit("descend")
    run = flee(folk)
    run.simulation.state.ending = Ending.ASCENDED
    show_result(folk, run)
    assert isinstance(folk.use("again"), Spire) and isinstance(folk.use("back"), Square)


def test_the_goal_goes_from_a_boss_to_the_ascension_and_its_perks():
    progress, every, ascent = RULES.new(0), CONTENT.balance.floors.boss_every, CONTENT.balance.prestige.floor
    come_home(progress, floor=every)
    assert next_goal(CONTENT, progress) == f"Slay {CONTENT.bosses[0].name} on floor {every}"
    come_home(progress, floor=ascent, points=5, bosses=tuple(boss.id for boss in CONTENT.bosses))
    assert next_goal(CONTENT, progress) == "Ascend for 5 Prestige Points"
    come_home(progress, "ascended", ascent, points=5)
    assert next_goal(CONTENT, progress) == "Buy a perk at the Spire"
    progress.points = 0
    assert next_goal(CONTENT, progress) == f"Reach floor {ascent}, and ascend"
