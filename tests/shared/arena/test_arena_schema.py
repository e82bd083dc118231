"""A host's edits to the Arena's content are either refused by name or safe to play."""

import random
from itertools import islice

import pytest

from halls_shared.arena.game import ARENA
from halls_shared.contract import Skill
from halls_shared.packs import BadPack
from tests.support.arena import Arena, edited
from tests.support.editing import accepts, document, number_paths


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("balance.mage.health", 0, "balance.mage.health"),
        ("balance.mage.helth", 100, "unknown field `helth`"),
        ("balance.mage.runes", ["wood"], r"balance.mage.runes\[0\]"),
        ("balance.spells.rune_damage", None, "missing required field `rune_damage`"),
        ("balance.waves.health_growth", 1.16, "balance.waves.health_growth.*per mille"),
        ("balance.waves.golem_every", 0, "balance.waves.golem_every"),
        ("balance.waves.timeout_ms", 60_000, "`timeout_ms` must be above `longest_spread_ms`"),
        ("balance.waves.windup_ms", 5000, "`act_every_ms` must be above `windup_ms`"),
        ("balance.waves.golem", "dragon", "`balance.waves.golem` names 'dragon'"),
        ("balance.sprites.every_ms", 20_000, "`every_at_most_ms`"),
        ("balance.prestige.accelerations", [], "balance.prestige.accelerations"),
        ("enemies.wisp.gates", [7], "`enemies.wisp` names no gate"),
        ("enemies.wisp.art", "../../secret", "`enemies.wisp.art`"),
        ("enemies.champion.entrance.calls", "imp", "`enemies.champion.entrance.calls` names 'imp'"),
        ("runes.ice.id", "water", "`runes` must be fire, ice, arcane, void"),
        ("combinations.hex.id", "storm", "the id 'storm' twice"),
        ("combinations.hex.runes", ["ice", "ice", "ice"], "same runes"),
        ("combinations.hex.powers.luck", 1, "unknown field `luck`"),
        ("upgrades.splash.needs", ["fame"], "`upgrades.splash.needs` names 'fame'"),
        ("upgrades.splash.price.essence", 1, "`upgrades.splash` cannot cost essence"),
        ("permanents.mana-cap.price.iron", 1, "`permanents.mana-cap`"),
    ],
)
def test_a_bad_edit_is_refused_and_the_key_is_named(path, value, named):
    with pytest.raises(BadPack, match=named):
        edited({path: value})


def test_powers_that_add_up_past_their_bound_can_still_be_saved():
    arena = Arena(levels={"spell-power": 15}, content=edited({"upgrades.spell-power.powers.might": 10_000}))
    saved = arena.snapshot()
    arena.restore(saved, 0)
    assert (arena.snapshot(), arena.state.spell.powers.might) == (saved, 100_000)


PATHS = list(number_paths(document(ARENA)))
EXTREMES = (-100_000, -1, 0, 1, 9, 99, 100, 1000, 2000, 100_000, 1_000_000)


@pytest.mark.parametrize("seed", range(8))
def test_extreme_numbers_that_pass_the_checks_can_be_played_and_saved(seed):
    dice, changes = random.Random(seed), {}
    for path in dice.sample(PATHS, 40):
        if accepts(ARENA, trial := changes | {path: dice.choice(EXTREMES)}):
            changes = trial
    assert changes
    content = edited(changes)
    levels = {row.id: row.max_level for row in content.upgrades if dice.random() < 0.5}
    arena = Arena(seed=seed, levels=levels, prestiges=seed % 3, content=content).having(mana=100)
    for kind in content.enemy:
        arena.place(kind, health=None)
    for _ in islice(arena.play_bot(Skill.EXPERT), 400):
        assert min(arena.state.health, arena.state.mana, arena.state.iron, arena.state.charge) >= 0
        arena.restore(arena.snapshot(), arena.steps)
    assert arena.outcome.score >= 0
