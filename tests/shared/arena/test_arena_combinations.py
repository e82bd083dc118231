"""Each named combination does something that the same runes would not do without the name."""

import pytest

from halls_shared.arena import events
from halls_shared.arena.events import Cause
from halls_shared.arena.inputs import Verb, tick
from halls_shared.arena.state import DropKind
from tests.support.arena import AHEAD, CONTENT, MAGE, Arena, about, drill, initials, position, taken
from tests.support.events import only


def burn_beyond_the_blast(arena):
    arena.place()
    near = arena.beside(62)
    return taken(arena.shoot() + arena.wait(4), near)


def ticks_frozen_beyond_the_blast(arena):
    arena.place()
    near = arena.beside(62)
    arena.shoot()
    return max(0, near.frozen_until - arena.state.tick)


def pixels_pushed(arena):
    foe = arena.place()
    arena.shoot()
    return AHEAD[1] - position(foe)[1]


def foes_hit_in_a_row(arena):
    foes = [arena.beside(33 * place) for place in range(-3, 4)]
    happened = arena.shoot()
    return sum(taken(happened, foe) > 0 for foe in foes)


def second_hit(arena):
    foe = arena.place()
    arena.shoot()
    return taken(arena.shoot(), foe, Cause.SHOT)


def health_after_a_hit_and_a_leak(arena):
    arena.place()
    arena.shoot()
    arena.place(at=MAGE)
    arena.wait(0.1)
    return arena.state.health


def health_after_a_kill(arena):
    arena.having(health=50).slay("wisp")
    return arena.state.health


def foes_chained(arena):
    for place in range(6):
        arena.beside(100 * place)
    return len(only(arena.shoot(), events.Arced))


def mana_after_a_hit(arena):
    arena.place()
    arena.shoot()
    return arena.mana


def iron_of_a_late_golem(arena):
    arena.having(wave=20).slay("golem")
    return sum(drop.amount for drop in arena.state.drops if drop.kind is DropKind.IRON)


def pixels_pulled(arena):
    arena.place()
    near = arena.beside(100)
    arena.shoot()
    return AHEAD[0] + 100 - position(near)[0]


def burn_beside_a_kill(arena):
    near = arena.beside(80)
    return taken(arena.slay("wisp") + arena.wait(4), near)


def kills_of_the_nearly_dead(arena):
    arena.place(health=100).health = 25_000
    return len(only(arena.shoot(), events.Slain))


def hit_on_a_guardian(arena):
    foe = arena.place("guardian")
    return taken(arena.shoot(), foe, Cause.SHOT)


def harm_far_away(arena):
    arena.place(health=100)
    foes = [arena.beside(pixels, health=health) for pixels, health in ((-500, 900), (400, 200), (500, 800))]
    happened = arena.shoot()
    return [taken(happened, foe) for foe in foes]


TRIALS = {
    # What is measured, what the plain runes come to, and what the combination does.
    "inferno": (burn_beyond_the_blast, 0, 12 * 1.2 * 0.3),
    "frostfire": (ticks_frozen_beyond_the_blast, 0, 18),
    "shockwave": (pixels_pushed, 0, 16),
    "blizzard": (foes_hit_in_a_row, 3, 5),
    "shatter": (second_hit, 12 * 0.45, 12 * 0.45 * 1.35),
    "glacial-ward": (health_after_a_hit_and_a_leak, 90, 91),
    "lifebloom": (health_after_a_kill, 50, 51),
    "storm": (foes_chained, 2, 4),
    "mana-siphon": (mana_after_a_hit, 100 - 4.2, 100 - 4.2 + 3),
    "hex": (second_hit, 12 * 1.04, 12 * 1.04 * 1.25),
    "transmute": (iron_of_a_late_golem, 30, 36),
    "singularity": (pixels_pulled, 0, 50),
    "cinder-lance": (burn_beside_a_kill, 0, 12 * 1.05 * 0.18 / 2),
    "reaper": (kills_of_the_nearly_dead, 0, 1),
    "prism": (hit_on_a_guardian, 16 * 1.2 * 1.04 * 1.05, 16 * 1.2 * 1.19 * 1.2),
    "cataclysm": (harm_far_away, [0, 0, 0], [20 * 1.2 * 1.08 * 0.2] * 3),
    "starfall": (harm_far_away, [0, 0, 0], [12 * 1.04 * 0.2, 0, 12 * 1.04 * 0.2]),
}


@pytest.mark.parametrize("row", CONTENT.combinations, ids=lambda row: row.id)
def test_each_combination_adds_an_effect_of_its_own(row):
    measure, plain, named = TRIALS[row.id]
    spell, levels = initials(row.runes), {row.upgrade: 1} if row.upgrade else {}
    assert plain != named
    assert measure(drill(spell, is_plain=True, levels=levels)) == about(plain)
    assert measure(drill(spell, levels=levels)) == about(named)


@pytest.mark.parametrize(
    ("spell", "name"), [("FFI", "frostfire"), ("FFIAV", "frostfire"), ("FIF", ""), ("AFFI", "")]
)
def test_a_spell_is_named_by_the_runes_that_it_begins_with(spell, name):
    assert drill(spell).state.spell.combination == name


def test_a_combination_is_found_by_its_first_cast():
    arena = drill("FFI")
    assert arena.state.found == []
    assert only(arena.shoot() + arena.shoot(), events.Discovered) == [events.Discovered("frostfire")]
    assert arena.outcome.value("combinations") == 1


def test_the_premium_combination_costs_50_mana_and_25_iron():
    arena = drill("AFV").unlocked().having(iron=25)
    assert arena.state.spell.combination == ""
    arena.buy("premium")
    assert (arena.state.spell.combination, arena.mana, arena.state.iron) == ("starfall", 50, 0)


@pytest.mark.parametrize(("kind", "frozen_ticks"), [("guardian", 18), ("golem", 7)])
def test_a_freeze_stops_an_enemy_which_then_cannot_be_frozen_for_three_seconds(kind, frozen_ticks):
    arena = Arena("FFI").calm().having(mana=100)
    foe = arena.place(kind, (640, 100))
    arena.order(Verb.LOCK, foe.id)
    stood, hits = 0, 0
    while hits < 4:
        before = position(foe)
        hits += len(only(arena.step(tick(aim=AHEAD)), events.Impact))
        stood += position(foe) == before
    assert stood == frozen_ticks
    arena.wait(1.8, tick(aim=AHEAD))
    assert foe.frozen_until > 4 * 30


def test_a_golem_is_pushed_and_executed_at_two_fifths():
    arena = drill("FAF")
    golem = arena.place("golem")
    arena.shoot()
    assert AHEAD[1] - position(golem)[1] == about(16 * 0.4)
    arena = drill("VVI")
    arena.place("golem", health=100).health = 25_000
    assert not only(arena.shoot(), events.Slain)


def test_a_ward_stops_at_20():
    arena = drill("IVI").having(ward=19)
    arena.place()
    arena.shoot()
    arena.shoot()
    arena.place("golem", MAGE)
    arena.wait(0.1)
    assert (arena.state.health, arena.state.ward) == (100 - 25 + 20, 0)
