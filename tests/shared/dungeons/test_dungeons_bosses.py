"""The ten bodies and the ten aspects, told apart by what they do."""

import pytest

from halls_shared.dungeons import events
from halls_shared.dungeons.inputs import Way
from halls_shared.dungeons.rules.blows import strike
from halls_shared.dungeons.state import Ending, Stance
from halls_shared.dungeons.units import TILE, length
from tests.support.dungeons import CONTENT, drawn

CONDUCT = {
    "treant": ("walks: lines slam", "walks: lines slam"),
    "scorpion": ("walks: slam volley", "walks: dash slam volley"),
    "golem": ("walks: rain slam", "walks: lines rain slam"),
    "serpent": ("vanishes: dash", "vanishes: dash volley"),
    "kraken": ("stays: rain slam", "stays: rain slam volley"),
    "roc": ("walks: dash volley", "walks: dash leap volley"),
    "lich": ("walks: rain volley", "vanishes: lines summon volley"),
    "spider": ("walks: leap volley", "walks: leap volley"),
    "drake": ("walks: slam volley", "walks: lines slam volley"),
    "monarch": ("walks: dash slam", "walks: leap lines", "walks: dash rain slam"),
}


def lair(body="treant", aspect=None):
    table = drawn(boss=body, aspect=aspect).put_hero(6, 5)
    return table, table.scene.foes[0]


def wound(table, boss, times=1):
    for _ in range(times):
        run = table.run
        strike(run, boss, CONTENT.sword, table.hero.x, table.hero.y)
        table.log += [(table.state.tick, event) for event in run.events]


def watch(body, phase):
    """How it moves, which attacks it makes, and the most that it has in the air or on the floor at once."""
    table, boss = lair(body)
    boss.phase, table.state.is_invincible, stances, most = phase, True, set(), 0
    for _ in range(900):
        stances.add(table.hold() and boss.stance)
        most = max(most, len(table.scene.bolts) + len(table.scene.zones))
    gait = "vanishes" if Stance.VANISHED in stances else "walks" if Stance.WALKING in stances else "stays"
    forms = sorted({event.form for event in table.told(events.Attacked) if event.foe == boss.id})
    return f"{gait}: {' '.join(forms)}", most


def test_each_body_fights_in_its_own_way_and_changes_it_in_each_phase():
    seen = {body.id: [watch(body.id, phase) for phase in range(len(body.phases))] for body in CONTENT.bosses}
    assert {body: tuple(conduct for conduct, _ in phases) for body, phases in seen.items()} == CONDUCT
    assert len(set(CONDUCT.values())) == 10
    assert all(len(set(phases)) == len(phases) >= 2 for phases in seen.values())


@pytest.mark.parametrize("body", CONDUCT)
def test_each_body_winds_up_first_changes_phase_as_it_is_wounded_and_ends_the_run(body):
    table, boss = lair(body)
    table.until(lambda: table.told(events.HeroHurt))
    assert table.ticks_of(events.HeroHurt)[0] - table.ticks_of(events.WindingUp)[0] >= 15
    table.let_bot_play(lambda: table.state.ending)
    assert table.state.ending is Ending.CLEARED
    assert [event.phase for event in table.told(events.PhaseChanged)] == list(range(1, len(CONDUCT[body])))
    assert boss.health == 0


def signs(aspect):
    """Which of ten things happen in one scripted fight with a treant."""
    table, boss = lair(aspect=aspect)
    table.put_hero(2, 5).until(lambda: boss.stance is Stance.WINDING)
    x = table.hero.x
    is_pulled = table.hold(10).hero.x > x
    wound(table, boss, 4)
    is_warded, has_vanished = bool(table.told(events.FoeBlocked)), boss.stance is Stance.VANISHED
    zones = set()
    for _ in range(500):
        zones |= {zone.look for zone in table.hold().scene.zones}
    forms = [event.form for event in table.told(events.Attacked) if event.foe == boss.id]
    found = {
        "vampiric": bool(table.told(events.FoeHealed)),
        "brooding": len(table.scene.foes) > 1,
        "storming": "lightning" in zones,
        "phasing": has_vanished,
        "blazing": "fire" in zones,
        "rimed": "frost" in zones,
        "echoing": table.ticks_of(events.Attacked)[0] in table.ticks_of(events.WindingUp)
        and forms[0] == forms[1],
        "magnetic": is_pulled,
        "vengeful": "spike-rock" in zones,
        "warded": is_warded,
    }
    return {name for name, has_happened in found.items() if has_happened}


@pytest.mark.parametrize("aspect", [None, *CONTENT.aspect])
def test_each_aspect_adds_one_thing_that_no_other_does(aspect):
    assert signs(aspect) == ({aspect} if aspect else set())


def test_a_ward_drops_while_the_boss_recovers():
    table, boss = lair(aspect="warded")
    table.until(lambda: boss.stance is Stance.RECOVERING)
    wound(table, boss)
    assert table.told(events.FoeHit)


def test_rime_slows_and_does_no_harm():
    table, boss = lair(aspect="rimed")
    table.put_hero(1, 1).until(lambda: boss.stance is Stance.WINDING).put_hero(1, 9)
    table.until(lambda: table.hero.chilled_until).hold(1, Way.EAST)
    assert (table.hero.dx, table.told(events.HeroHurt)) == (19, [])


def test_a_boss_is_neither_frozen_nor_moved_and_cannot_be_walked_through():
    table, boss = lair("kraken")
    x = boss.x
    table.use("ice-rod").use("fan", then=3).hold(15, Way.EAST)
    assert (boss.x, boss.stance is Stance.FROZEN) == (x, False)
    assert length(boss.x - table.hero.x, boss.y - table.hero.y) > TILE * 0.8
