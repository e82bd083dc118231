"""How each enemy moves, what hurts it, what it does, and what it leaves behind."""

from itertools import groupby, pairwise
from math import dist

import pytest

from halls_shared.arena import events
from halls_shared.arena.inputs import WAIT, Verb
from halls_shared.arena.rules.foes import MAX_FOES, is_winding_up
from halls_shared.arena.state import DropKind, Ending, Phase
from tests.support.arena import (
    CONTENT,
    MAGE,
    NEVER,
    SECOND,
    Arena,
    about,
    drill,
    edited,
    position,
    taken,
)
from tests.support.events import only

FAR = (200, 130)
# Health at a factor of 1, pixels a second, damage, and whether it zigzags.
BESTIARY = {
    "wisp": (10, 80, 10, True),
    "guardian": (30, 50, 15, False),
    "golem": (150, 20, 25, False),
    "champion": (80, 60, 20, True),
    "counterspell": (1, 130, 10, False),
}
each_enemy = pytest.mark.parametrize("kind", CONTENT.enemy)


@each_enemy
def test_it_nears_the_circle_at_its_speed_in_a_line_or_a_zigzag(kind):
    _, speed, _, zigzags = BESTIARY[kind]
    arena = Arena().calm()
    foe = arena.place(kind, FAR)
    path = [position(foe)]
    for _ in range(3 * SECOND):
        arena.step(WAIT)
        path.append(position(foe))
    assert sum(map(dist, path, path[1:])) == pytest.approx(3 * speed, rel=0.02)
    assert dist(path[-1], MAGE) < dist(FAR, MAGE) - speed
    sideways = [
        ((x2 - x) * (MAGE[1] - y) - (y2 - y) * (MAGE[0] - x)) / dist((x, y), MAGE)
        for (x, y), (x2, y2) in pairwise(path)
    ]
    turns = [side for side, _ in groupby(step > 0 for step in sideways if abs(step) > 0.1)]
    assert len(turns) > 1 if zigzags else not turns


@each_enemy
def test_at_the_circle_it_hurts_drains_mana_and_is_gone_without_loot(kind):
    arena = drill()
    foe = arena.place(kind, MAGE)
    arena.wait(0.1)
    assert (arena.state.health, arena.mana) == (100 - BESTIARY[kind][2], 95)
    assert foe not in arena.state.foes
    assert (arena.state.drops, arena.state.tally.kills) == ([], 0)


@each_enemy
def test_it_reaches_the_circle_from_each_of_its_gates(kind):
    arena = Arena().calm().having(health=NEVER)
    foes = [arena.place(kind, CONTENT.balance.waves.gates[gate]) for gate in CONTENT.enemy[kind].gates]
    leaked = {event.foe.id for event in only(arena.wait(25), events.Leaked)}
    assert {foe.id for foe in foes} <= leaked


def test_the_last_of_the_health_ends_the_run():
    arena = drill().having(health=12, mana=2)
    for _ in range(3):
        arena.place("guardian", MAGE)
    assert only(arena.step(WAIT), events.RunEnded) == [events.RunEnded(Ending.DIED)]
    assert (arena.state.health, arena.mana, arena.is_over) == (0, 0, True)


@each_enemy
@pytest.mark.parametrize(("wave", "factor"), [(1, 0.75), (3, 0.75), (4, 1.16), (13, 1.16**10)])
def test_health_is_gentle_for_three_waves_and_then_grows(kind, wave, factor):
    foe = drill().having(wave=wave).place(kind, health=None)
    assert foe.health / 1000 == about(1 if kind == "counterspell" else BESTIARY[kind][0] * factor)


@pytest.mark.parametrize(
    ("kind", "wave", "factors"),
    [
        ("wisp", 1, [1, 1, 1, 1]),
        ("guardian", 1, [1.2, 0.8, 1, 1]),
        ("golem", 5, [0.5, 0.5, 0.5, 1]),
        ("champion", 7, [1, 1, 1, 1.5]),
        ("champion", 8, [1.5, 1, 1, 1]),
        ("champion", 9, [1, 1.5, 1, 1]),
        ("champion", 10, [1, 1, 1.5, 1]),
    ],
)
def test_it_takes_more_or_less_from_each_element(kind, wave, factors):
    for spell, damage, factor in zip("FIAV", (4.8, 1.8, 4, 4.2), factors, strict=True):
        arena = drill(spell).having(wave=wave)
        arena.place(kind)
        assert only(arena.shoot(), events.Hurt)[0].damage / 1000 == about(damage * factor)


def test_each_rune_of_a_mixed_spell_meets_its_own_factor():
    arena = drill("AI")
    foe = arena.place("guardian")
    assert taken(arena.shoot(), foe) == about(4 + 4 * 0.8)


def test_a_champion_keeps_the_weakness_of_the_wave_that_it_came_in():
    arena = drill("A").having(wave=10)
    champion = arena.place("champion")
    assert taken(arena.having(wave=11).shoot(), champion) == 6


def test_a_champion_comes_with_two_wisps_and_acts_every_five_seconds():
    arena = drill()
    champion = arena.place("champion")
    assert [foe.kind for foe in arena.state.foes] == ["champion", "wisp", "wisp"]
    for ability, kinds in [("Counterspell", ["counterspell"]), ("Summon", ["wisp", "wisp"])] * 2:
        assert not only(arena.wait(4.9), events.Acted)
        happened = arena.wait(0.1)
        assert [event.ability for event in only(happened, events.Acted)] == [ability]
        come = [event.foe for event in only(happened, events.Arrived)]
        assert [foe.kind for foe in come] == kinds
        assert (position(come[0]) == position(champion)) == (ability == "Counterspell")


def test_a_champion_stands_for_a_second_before_it_acts_and_a_freeze_delays_it():
    arena = Arena().calm()
    champion = arena.place("champion", FAR)
    arena.wait(3.9)
    assert not is_winding_up(arena.run, champion)
    arena.wait(0.1)
    stood = position(champion)
    assert is_winding_up(arena.run, champion)
    champion.frozen_until = arena.state.tick + 1 + SECOND
    arena.until(lambda: champion.acts)
    assert (arena.state.tick, position(champion)) == (6 * SECOND, stood)


def test_what_a_champion_calls_can_be_shot_down_and_is_worth_nothing():
    arena = drill("AAF")
    champion = arena.place("champion", FAR)
    arena.wait(5)
    champion.x, champion.acts_at = 1200_00, NEVER
    for foe in arena.state.foes[1:]:
        foe.health = min(foe.health, 1000)
        arena.order(Verb.LOCK, foe.id if foe in arena.state.foes else 0)
        arena.shoot()
    assert arena.state.foes == [champion]
    assert (arena.state.drops, arena.state.tally.kills) == ([], 0)


def test_summoning_stops_when_the_floor_is_full():
    breed = {"name": "Breed", "calls": "champion", "count": 9, "at_gates": False}
    changes = {"enemies.champion.speed": 0, "enemies.champion.abilities": [breed]}
    arena = Arena(content=edited(changes)).calm()
    arena.place("champion")
    arena.having(health=NEVER).wait(21)
    assert len(arena.state.foes) == MAX_FOES


@pytest.mark.parametrize(("wave", "kind", "least", "most"), [(5, "golem", 17.5, 18), (7, "champion", 4.5, 5)])
def test_golems_and_champions_are_foretold_once(wave, kind, least, most):
    """A Golem comes less than its 30 s into a wave, so it is foretold as that begins."""
    arena = Arena().having(health=NEVER)
    arena.clear_wave()
    arena.state.tally.waves = wave - 1
    arena.until(lambda: arena.state.phase is Phase.FIGHT)
    warned = []
    while not any(foe.kind == kind for foe in arena.state.foes):
        warned += [(event, arena.state.tick) for event in only(arena.step(WAIT), events.Foretold)]
    ((warning, when),) = warned
    assert (warning.kind, when + warning.in_ticks) == (kind, arena.state.tick)
    assert least <= warning.in_ticks / SECOND <= most


@pytest.mark.parametrize(
    ("kind", "wave", "has_essence", "loot"),
    [
        ("wisp", 8, False, {"mana": 3}),
        ("guardian", 1, False, {"mana": 2, "iron": 5}),
        ("guardian", 8, False, {"mana": 2, "iron": 7}),
        ("golem", 20, False, {"mana": 5, "iron": 30}),
        ("golem", 20, True, {"mana": 5, "iron": 30, "essence": 1}),
        ("champion", 10, True, {"mana": 5, "iron": 30, "essence": 5}),
    ],
)
def test_its_loot_flies_to_the_mage_after_five_seconds(kind, wave, has_essence, loot):
    arena = drill("A").having(wave=wave)
    arena.slay(kind, has_essence)
    assert {drop.kind: drop.amount for drop in arena.state.drops} == loot
    assert not only(arena.having(mana=0).wait(5), events.Collected)
    arena.wait(0.6)
    held = {"mana": arena.mana, "iron": arena.state.iron, "essence": arena.state.essence}
    assert ({name: amount for name, amount in held.items() if amount}, arena.state.drops) == (loot, [])


def test_a_click_collects_a_drop_at_once_and_only_once():
    arena = drill("A").having(wave=20)
    arena.slay("golem", has_essence=True)
    arena.having(mana=0)
    for drop in arena.state.drops:
        assert only(arena.order(Verb.COLLECT, drop.id), events.Collected) == [events.Collected(drop, True)]
        assert "gone" in arena.refusal(arena.order, Verb.COLLECT, drop.id)
    assert (arena.mana, arena.state.iron, arena.state.essence) == (5, 30, 1)


def endless_fight(waves):
    arena = drill().after_waves(waves).having(phase=Phase.FIGHT, arrivals=[], mana=0)
    arena.place()
    return arena


def test_sprites_come_every_8_to_12_seconds_after_wave_three_and_fade_in_six():
    assert not only(endless_fight(2).wait(30), events.Dropped)
    arena = endless_fight(3)
    happened = arena.wait(120)
    born = [event.drop.born for event in only(happened, events.Dropped)]
    assert len(born) >= 10
    assert all(8 * SECOND <= late - early <= 12 * SECOND + 1 for early, late in pairwise(born))
    assert {event.drop.due - event.drop.born for event in only(happened, events.Faded)} == {6 * SECOND}
    assert (arena.mana, arena.charge, arena.state.iron) == (0, 0, 0)


def test_a_caught_sprite_gives_two_charge_one_mana_and_at_times_one_iron():
    arena = endless_fight(3)
    for _ in range(40):
        arena.having(sprite_in_ticks=0).step(WAIT)
        (sprite,) = arena.state.drops
        assert sprite.kind is DropKind.SPRITE
        arena.order(Verb.COLLECT, sprite.id)
    assert (arena.charge, arena.mana) == (80, 40)
    assert 2 <= arena.state.iron <= 16
