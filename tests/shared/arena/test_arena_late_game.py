"""Random inputs, legal and not, in crowded late waves that short runs never reach."""

import random
from collections import Counter

import pytest

from halls_shared.arena import events
from halls_shared.arena.inputs import Verb, set_runes
from halls_shared.arena.rules.spells import fitted
from halls_shared.arena.rules.waves import announce
from halls_shared.arena.units import FINE
from halls_shared.contract import Refused
from tests.support.arena import CONTENT, SECOND, Arena
from tests.support.events import only

TICKS = 50 * SECOND


def late(dice):
    permanents = {row.id: dice.randint(1, row.max_level) for row in CONTENT.permanents if dice.random() < 0.5}
    arena = Arena(seed=dice.getrandbits(32), permanents=permanents, prestiges=2)
    arena.after_waves(dice.choice((9, 14, 19))).unlocked().having(
        iron=dice.randrange(2000, 9000), health=5000
    )
    announce(arena.run)
    return arena.having(mana=100)


def any_move(dice, state):
    ids = [0, -1, 2**40, state.last_id, *(each.id for each in state.foes + state.drops)]
    named = fitted(dice.choice(CONTENT.combinations).runes, len(state.spell.runes))
    verb, subject = dice.choice(
        [
            *[(Verb.NONE, 0)] * 6,
            set_runes(named),
            (Verb.RUNES, dice.randrange(-9, 50_000)),
            (Verb.LOCK, dice.choice(ids)),
            (Verb.COLLECT, dice.choice(ids)),
            (Verb.BUY, dice.randint(-1, len(CONTENT.upgrades))),
            (dice.choice((Verb.OVERDRIVE, Verb.CALL_WAVE, Verb.NONE, -1, 99)), dice.choice((0, 0, 1))),
            (Verb.CONVERT, dice.randrange(8)),
            (Verb.PRESTIGE, 1),
        ]
    )
    move = (
        dice.choice((0, 1, 1, 1, 2, 3, 4)),
        dice.randint(-20, 1300),
        dice.randint(-20, 740),
        int(verb),
        subject,
    )
    return move if dice.random() < 0.98 else (*move, 0)[: dice.choice((0, 4, 6))]


def check_bounds(state):
    powers = state.spell.powers
    assert 0 <= state.mana <= powers.mana_cap * FINE
    assert 0 <= state.charge <= powers.charge_cap * FINE
    assert min(state.iron, state.essence, state.health, state.ward) >= 0
    assert all(0 < foe.health <= foe.max_health for foe in state.foes)
    assert state.lock in (0, *(foe.id for foe in state.foes))
    for name, level in state.levels.items():
        assert level <= CONTENT.upgrade[name].max_level
        assert CONTENT.upgrade[name].excludes not in state.levels


@pytest.mark.parametrize("seed", range(6))
def test_refusals_change_nothing_balances_hold_and_a_restored_run_plays_the_same(seed):
    arena, twin = late(random.Random(seed)), late(random.Random(seed))
    dice, refusals, slain = random.Random(seed), 0, Counter()
    while arena.steps < TICKS:
        move, before = any_move(dice, arena.state), arena.snapshot()
        try:
            happened = arena.step(move)
        except Refused:
            refusals += 1
            assert arena.snapshot() == before, move
            continue
        check_bounds(arena.state)
        slain.update(event.foe.id for event in only(happened, events.Slain))
        twin.restore(twin.snapshot(), twin.steps)
        assert twin.step(move) == happened
        assert twin.snapshot() == arena.snapshot()
    assert refusals > 100
    assert set(slain.values()) == {1}
