"""The Arena's words are made from its numbers."""

import pytest

from halls_shared.arena.game import ARENA
from halls_shared.arena.loadout import Loadout, acceleration
from halls_shared.arena.rules.run import Run, Terms
from halls_shared.arena.rules.spells import forge
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.schema.powers import Powers
from halls_shared.arena.state import State, Tally
from halls_shared.arena.units import FINE, Element
from halls_shared.arena.views.goals import next_goals
from halls_shared.arena.views.prestige import Prospect, changes, prospect
from halls_shared.arena.views.spell import page_note, preview, why_not_load, why_sealed
from halls_shared.arena.views.text import describe, tell
from halls_shared.arena.views.wares import CONVERT, Standing, masteries, shelves
from halls_shared.library import bundled_pack

CONTENT = bundled_pack(ARENA).read(Content)


@pytest.mark.parametrize("name", Powers.__struct_fields__)
def test_every_power_has_a_phrase(name):
    (phrase,) = describe(CONTENT, Powers(**{name: 2}))
    assert phrase.strip()


def test_phrases_carry_the_numbers_of_so_many_levels():
    powers = Powers(fire=125, cooldown_ms=-100, haste=200)
    assert describe(CONTENT, powers, 3) == ["+37.5% Fire damage", "-0.3 s cooldown", "-60% cooldown"]
    assert describe(CONTENT, powers, 0) == []


def bound(mode="trial", prestiges=0, **fields):
    terms = Terms(1, Loadout(prestiges), acceleration(CONTENT, prestiges), ARENA.mode(mode).pays, None)
    spell = forge(CONTENT, terms.loadout, fields.get("levels", {}), CONTENT.balance.mage.runes)
    return Run(CONTENT, terms, State(spell, health=1, mana=0, phase_ends=0, **fields))


def wares(run):
    return {ware.id: ware for shelf in shelves(run) for ware in shelf.wares}


@pytest.mark.parametrize("named", CONTENT.combinations, ids=lambda named: named.id)
def test_a_combination_is_told_only_once_it_is_known(named):
    run = bound(levels={"fourth-slot": 1, "fifth-slot": 1, "premium": 1})
    hidden = " ".join([*map(str, preview(run, named.runes, ())), *page_note(CONTENT, named, ())])
    assert named.name not in hidden
    assert tell(CONTENT, named.powers) not in hidden
    shown = preview(run, named.runes, {named.id})
    assert (shown.name, shown.effect) == (named.name, tell(CONTENT, named.powers))


def test_the_preview_gives_the_figures_of_the_spell_that_the_rules_forge():
    run, runes = bound(levels={"spell-power": 3}), (Element.ICE, Element.FIRE, Element.VOID)
    spell, shown = forge(CONTENT, Loadout(), run.state.levels, runes), preview(run, runes, ())
    shots, damage = shown.damage.split(" x ")
    assert int(shots) == spell.powers.shots
    assert float(damage) == pytest.approx(sum(spell.damage) / FINE, abs=0.05)
    assert float(shown.cost) == spell.cost / FINE
    assert "burns" in shown.traits
    assert "ignores resistance" in shown.traits
    assert "slows" not in shown.traits


def test_every_upgrade_has_a_card_or_follows_one_that_has():
    run = bound()
    shown = {*wares(run), *(ware.id for ware in masteries(run))}
    assert shown == {CONVERT, *(row.id for row in CONTENT.upgrades if row.after is None)}
    assert CONVERT not in wares(bound("practice"))


def test_a_choice_gives_way_to_its_heir_and_rules_out_its_rival():
    after = wares(bound(levels={"focus": 1}))
    assert "focus" not in after
    assert after["perfect-focus"].standing is Standing.LOCKED
    assert (after["fourth-slot"].standing, after["fourth-slot"].reason) == (
        Standing.RULED_OUT,
        "You chose Focus instead.",
    )


def test_a_sealed_slot_names_what_opens_it():
    assert why_sealed(bound(), 3).startswith(CONTENT.upgrade["fourth-slot"].name)
    assert why_sealed(bound(), 4).startswith(CONTENT.upgrade["fifth-slot"].name)
    assert why_sealed(bound(levels={"fourth-slot": 1}), 4).startswith(CONTENT.upgrade["fifth-slot"].name)
    assert why_sealed(bound(levels={"focus": 1}), 3).startswith("Focus has sealed")


def test_a_known_combination_says_what_it_lacks():
    known, named = CONTENT.combination, CONTENT.combination
    assert why_not_load(bound(), named["prism"], known) == "Prism takes 4 slots."
    assert why_not_load(bound(), named["starfall"], known) == "Buy Star Chart first."
    assert why_not_load(bound(), named["inferno"], known) == ""


def test_no_goal_is_out_of_reach_and_one_is_always_left():
    futile = ("rune-smith", "master-runecaster", "prestige-near", "prestige")
    reached = [row.id for row in CONTENT.milestones if row.id not in futile]
    (goal,) = next_goals(bound("practice", levels={"focus": 1}, reached=reached, tally=Tally(waves=40)))
    assert goal.at > 40
    assert [goal.name for goal in next_goals(bound(reached=reached))] == ["Rune Smith", "Prestige draws near"]


def test_prestige_is_teased_then_open_then_recommended_where_a_run_pays():
    rules = CONTENT.balance.prestige
    both, late = [rules.teased_by, rules.needs], Tally(waves=rules.recommended_wave)
    runs = (bound(), bound(reached=both[:1]), bound(reached=both), bound(reached=both, tally=late))
    assert [prospect(run) for run in runs] == list(Prospect)
    assert prospect(bound("practice", reached=both, tally=late)) is Prospect.HIDDEN


def test_a_prestige_promises_no_pace_that_it_does_not_add():
    assert changes(bound())
    assert changes(bound(prestiges=len(CONTENT.balance.prestige.accelerations))) == []
