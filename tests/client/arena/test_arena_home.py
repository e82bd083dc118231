"""The Sanctum, and the ends of runs in the Arena."""

import pytest
from msgspec.structs import replace

from halls_client.arena.goals import trophies
from halls_client.arena.run_screen import ArenaScreen
from halls_client.arena.sanctum.ascension import Ascension
from halls_client.arena.sanctum.screen import Sanctum
from halls_client.arena.tiers import TIER_NAMES
from halls_client.screens.result import ResultScreen
from halls_client.ui import CANVAS
from halls_shared.arena.game import ARENA
from halls_shared.arena.inputs import WAIT, Order, Verb
from halls_shared.arena.loadout import acceleration
from halls_shared.arena.rules.foes import health_of
from halls_shared.arena.state import Ending
from halls_shared.arena.units import Element
from halls_shared.arena.views.figures import points
from halls_shared.arena.views.text import describe
from halls_shared.codes import seed_from_text
from halls_shared.contract import Award
from halls_shared.wording import factor, sentence
from tests.support.dueling import Dueling

pytestmark = pytest.mark.window


def visit(dueling, page="Upgrades"):
    dueling.app.enter(dueling.app.halls["arena"])
    dueling.wait_for(Sanctum)
    dueling.click(page)


def abandon(dueling):
    dueling.testbed.wait(dueling.session.abandon(dueling.run))
    dueling.wait_for(ResultScreen)


def test_a_trial_is_entered_left_and_continued_by_keyboard_alone(dueling):
    dueling.tab_to(("door", 1))
    dueling.press("Enter")
    dueling.wait_for(Sanctum)
    dueling.press("Enter")
    dueling.run = dueling.wait_for(ArenaScreen).run
    dueling.play_until(lambda state: state.wave == 2)
    visit(dueling)
    dueling.tab_to("Continue in wave 2")
    dueling.press("Enter")
    assert dueling.wait_for(ArenaScreen).run is dueling.run


def test_practice_needs_a_seed_and_takes_it_with_stray_spaces(dueling):
    visit(dueling)
    dueling.click("Practice")
    dueling.press("Enter")
    assert dueling.sees("Type a seed first.")
    dueling.type("  friday ")
    dueling.press("Enter")
    header = dueling.wait_for(ArenaScreen).run.simulation.header
    assert (header.mode, header.seed) == ("practice", seed_from_text("friday"))


def test_an_upgrade_says_what_it_lacks_and_once_bought_goes_into_the_next_trial(dueling, content):
    upgrade = content.permanent["lasting-slot"]
    dueling.give("arena", "essence", upgrade.price.essence - 1)
    visit(dueling)
    dueling.click(upgrade.id)
    assert dueling.sees("You need 1 more essence.")
    dueling.give("arena", "essence", 1)
    assert dueling.sees(f"Spend essence on {upgrade.name}")
    dueling.click(upgrade.id)
    dueling.wait_for(f"Level 1 / {upgrade.max_level}")
    assert dueling.session.progress("arena").essence == 0
    dueling.click("Enter the arena")
    state = dueling.wait_for(ArenaScreen).run.simulation.state
    assert len(state.spell.runes) == content.balance.mage.powers.slots + upgrade.powers.slots


def test_the_attuned_element_is_chosen_for_nothing(dueling):
    dueling.set_progress(permanents={"attunement": 1})
    visit(dueling)
    dueling.click("void")
    dueling.wait_for("Void damage")
    assert dueling.session.progress("arena").attuned is Element.VOID


def test_the_spellbook_gives_away_only_what_was_found(dueling, content):
    found, hidden, *_ = content.combinations
    dueling.set_progress(spellbook=[found.id])
    visit(dueling, "Spellbook")
    assert dueling.sees(f"{found.name} {sentence(', '.join(describe(content, found.powers)))}")
    assert dueling.sees(hidden.hint)
    assert not dueling.sees(hidden.name)


def test_the_bestiary_gives_the_health_with_which_a_golem_arrives(dueling, content):
    visit(dueling, "Bestiary")
    health = health_of(content, content.enemy["golem"], content.balance.waves.golem_every)
    assert dueling.sees(f"Health {points(health)}")


def test_every_page_fits_with_everything_won_and_the_tier_follows_the_prestiges(dueling, content):
    dueling.set_progress(
        prestiges=10**6,
        permanents={row.id: row.max_level for row in content.permanents},
        spellbook=[row.id for row in content.combinations],
        trophies=list(trophies(content)),
    )
    for page in ("Upgrades", "Spellbook", "Bestiary", "Records"):
        visit(dueling, page)
        assert dueling.audit() == []
    assert dueling.top.backdrop == "arena/backdrop/3"
    assert dueling.sees("The highest tier")
    assert not dueling.sees("→")


def test_a_prestige_is_celebrated_in_the_new_tier_before_its_result(hasty):
    content = hasty.session.content("arena")
    run = hasty.begin()
    hasty.play_until(lambda state: content.balance.prestige.needs in state.reached)
    hasty.screen.order(Order(Verb.PRESTIGE))
    hasty.wait_for(Ascension)
    hasty.press("Space")
    hasty.wait_for(f"+{run.result.paid['essence']:,} Essence")
    assert hasty.sees(f"Prestige 1 {TIER_NAMES[1]} opens to you")
    assert hasty.sees(f"→ {factor(acceleration(content, 1).pace)}")
    hasty.press("Enter")
    hasty.wait_for(ResultScreen)
    assert hasty.sees("Trophy Transcendence")
    hasty.click("Sanctum")
    assert hasty.wait_for(Sanctum).backdrop == "arena/backdrop/1"


def test_a_death_says_what_it_cost(dueling):
    run = dueling.begin()
    while not run.simulation.is_over:
        run.play(WAIT)
        dueling.testbed.advance(0)
    dueling.wait_for(ResultScreen)
    assert dueling.sees("The circle breaks")
    assert dueling.sees("A death pays half of the bonus.")


def test_a_run_that_lasts_its_time_is_a_triumph(dueling):
    run = dueling.begin("practice", "time")
    abandon(dueling)
    dueling.state.ending = Ending.TIME
    dueling.app.show_result(run)
    dueling.advance(2)
    assert dueling.sees("Time is up")
    assert "victory" in dueling.audio.played


def test_more_trophies_than_fit_are_counted_and_the_result_stays_clear_of_its_buttons(dueling):
    run = dueling.begin()
    abandon(dueling)
    assert dueling.sees("The runes go dark")
    awards = tuple(Award("trophy", f"feat {number}") for number in range(40))
    run.result = replace(run.result, awards=awards, paid={"essence": 5})
    dueling.app.show_result(run)
    dueling.advance(2)
    assert dueling.sees("feat 10 29 more")
    assert dueling.audit() == []
    *_, panel, _, _ = dueling.find("replay").lineage()
    assert CANVAS.y < panel.rect.y < panel.rect.bottom < dueling.find("hub").rect.y


def test_a_hosts_enemy_or_feat_may_have_a_drawing_without_tiers(testbed):
    def edit(document):
        next(row for row in document["enemies"] if row["id"] == "wisp")["art"] = "arena/drop/sprite"
        for row in document["milestones"]:
            row["art"] = "arena/foe/counterspell"

    testbed.host_content(ARENA, edit)
    dueling = Dueling(testbed)
    visit(dueling, "Bestiary")
    assert dueling.sees("Wisp")
    visit(dueling, "Records")
    assert dueling.sees("Trophies: 0 of")
    dueling.begin()
    assert dueling.sees("Wave 1")
