"""Each of the Arena's challenge modifiers does what its description says."""

from collections import Counter

import pytest

from halls_shared.arena import events
from halls_shared.arena.rules.harm import weakness_of
from halls_shared.arena.state import DropKind
from halls_shared.arena.units import FINE, Element
from halls_shared.arena.views import notes
from tests.support.arena import AHEAD, Arena, about, drill, position, taken
from tests.support.events import only


def with_and_without(modifier, make=drill, **terms):
    return make(modifiers=(modifier,), **terms), make(**terms)


def iron_of(arena, kind):
    drops = [event.drop for event in only(arena.slay(kind), events.Dropped)]
    return sum(drop.amount for drop in drops if drop.kind is DropKind.IRON)


def damage_to(arena, kind="wisp"):
    foe = arena.place(kind)
    return taken(arena.shoot(), foe, events.Cause.SHOT)


def coming(arena):
    return Counter(arrival.kind for arrival in arena.state.arrivals)


def test_glass_cannon():
    frail, plain = with_and_without("glass-cannon")
    assert damage_to(frail) == about(2 * damage_to(plain))
    frail.run.heal(100)
    assert (frail.state.health, frail.rules.mark(frail.state).health_permille) == (25, 1000)


def test_swarm():
    swarm, plain = with_and_without("swarm")
    assert coming(swarm).total() == 2 * coming(plain).total()
    assert iron_of(swarm, "guardian") < iron_of(plain, "guardian")
    assert 2 * swarm.place(health=None).health == plain.place(health=None).health


def test_stampede():
    def marched(arena):
        foe = arena.calm().place("guardian")
        arena.wait(2)
        return position(foe)[1] - AHEAD[1]

    assert [marched(arena) for arena in with_and_without("stampede", Arena)] == pytest.approx(
        [150, 100], abs=2
    )
    assert [iron_of(arena, "guardian") for arena in with_and_without("stampede")] == [7, 5]


@pytest.mark.parametrize(
    ("kind", "inside"), [("guardian", ["wisp"]), ("golem", ["guardian"] * 2), ("wisp", [])]
)
def test_hollow_armor(kind, inside):
    hollow, plain = with_and_without("hollow-armor", spell="FFI")
    for arena in (hollow, plain):
        arena.slay(kind)
    assert [(foe.kind, position(foe)) for foe in hollow.state.foes] == [(name, AHEAD) for name in inside]
    assert plain.state.foes == []


def test_what_hollow_armor_lets_out_holds_nothing_more_and_is_no_kill():
    arena = drill(modifiers=("hollow-armor",))
    arena.slay("golem")
    for foe in arena.state.foes:
        foe.health = 1
    for _ in range(2):
        arena.shoot()
    assert (arena.state.foes, arena.state.tally.kills) == ([], 1)


@pytest.mark.parametrize(("wave", "element", "spell"), [(1, Element.ICE, "I"), (2, Element.ARCANE, "A")])
def test_shifting_wards(wave, element, spell):
    def share(runes):
        warded, plain = (arena.having(wave=wave) for arena in with_and_without("shifting-wards", spell=runes))
        dealt = damage_to(warded) / damage_to(plain)
        assert weakness_of(warded.run.content, warded.state.foes[0]) is element
        return dealt

    assert (share(spell), share("F")) == (about(1.6), about(0.6))


def test_mana_hunger():
    hungry, plain = (arena.calm().having(mana=50) for arena in with_and_without("mana-hunger", Arena))
    for arena in (hungry, plain):
        arena.wait(4)
    assert (hungry.mana, plain.mana) == (54, 58)
    assert "gain 1 a second" in notes.mana(hungry.run)[1]
    hungry.place()
    assert only(hungry.shoot(), events.Siphoned) == [events.Siphoned(2)]
    assert not only(hungry.having(foes=[]).shoot(), events.Siphoned)


def test_grand_tourney():
    def champions(arena):
        for _ in range(3):
            arena.until(lambda: arena.state.arrivals)
            yield coming(arena)["champion"]
            arena.clear_wave()

    assert [list(champions(arena)) for arena in with_and_without("grand-tourney", Arena)] == [
        [0, 1, 1],
        [0, 0, 0],
    ]


def test_two_that_change_one_figure_both_count():
    guardian = drill(modifiers=("swarm", "hollow-armor")).place("guardian", health=None)
    assert guardian.health / FINE == about(10 * 0.75), "30, halved, then 70% of that, in a gentle wave"
