"""A host's edits to the Delve's content are either refused by name or safe to play."""

import random
from itertools import islice

import pytest

from halls_shared.contract import Skill
from halls_shared.delve.game import DELVE
from halls_shared.delve.views.enemies import enemy_views
from halls_shared.delve.views.fighters import hero_view
from halls_shared.delve.views.options import options
from halls_shared.packs import BadPack
from tests.support.delve import Delve, edited
from tests.support.editing import accepts, document, number_paths

FOREVER = [{"on": "fall", "actions": [{"do": "heal", "share": 1000}]}]


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("balance.combat.defense_base", 0, "balance.combat.defense_base"),
        ("balance.combat.defence_base", 50, "unknown field `defence_base`"),
        ("balance.combat.basic_move", None, "missing required field `basic_move`"),
        ("balance.floors.boss_every", 7, "`boss_every`"),
        ("balance.floors.brackets.0.from_floor", 2, "`brackets`"),
        ("balance.enemies.walls.0.growth", 1000, "growth"),
        ("balance.drops.rarity_chances", [600, 250, 100, 40, 10, 1], "`rarity_chances`"),
        ("balance.standard_upgrades.scout", 4, "standard_upgrades.scout"),
        ("enemies.ghoul.moves", ["dance"], "`enemies.ghoul.moves` names 'dance'"),
        ("enemies.ghoul.moves", [], "moves"),
        ("enemies.ghoul.art", "../../secret", "`enemies.ghoul.art`"),
        ("enemies.ghoul.id", "skeleton", "the id 'skeleton' twice"),
        ("enemies.ghoul.trait.triggers", FOREVER, "`once`"),
        ("skills.fortify.cooldown", 0, "`cooldown`"),
        ("skills.fortify.actions.0.status", "smug", r"`skills.fortify.actions\[0\].status` names 'smug'"),
        ("skills.smite.actions", [{"do": "extract"}], "Invalid value 'extract'"),
        ("events.gamblers-den.choices.2.price", 1, "`price`"),
        ("events.gamblers-den.choices.0.deeds.0.win.deeds", [{"do": "grant", "boon": "x"}], "win.deeds"),
        ("biomes.forge.bosses", ["ghoul"], "`biomes.forge.bosses`"),
    ],
)
def test_a_bad_edit_is_refused_and_the_key_is_named(path, value, named):
    with pytest.raises(BadPack, match=named):
        edited({path: value})


DOCUMENT = document(DELVE)
EXTREMES = (-100_000, -1, 0, 1, 9, 99, 1000, 3000, 100_000, 1_000_000)


@pytest.mark.parametrize("seed", range(12))
def test_extreme_numbers_that_pass_the_checks_can_be_played_and_saved(seed):
    dice, changes = random.Random(seed), {}
    paths = dice.sample(list(number_paths(DOCUMENT["balance"], "balance")), 15)
    for path in paths + dice.sample(list(number_paths(DOCUMENT)), 15):
        if accepts(DELVE, trial := changes | {path: dice.choice(EXTREMES)}):
            changes = trial
    assert changes
    content = edited(changes)
    for row, floor in zip(content.classes, (0, 9, 45, 3000), strict=True):
        delve = Delve(row.id, seed, floor, content=content)
        for _ in islice(delve.play_bot(Skill.EXPERT), 60):
            assert hero_view(delve.run).health >= 0
            assert all(enemy.health <= enemy.max_health for enemy in enemy_views(delve.run))
            assert delve.is_over or not all(option.reason for option in options(delve.run))
            delve.restore(delve.snapshot(), delve.steps)
