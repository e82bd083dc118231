"""Items, affixes, uniques, sets and consumables, and what becomes of gear when a run ends."""

from collections import Counter

import pytest

from halls_shared.contract import Refused
from halls_shared.delve import events, inputs
from halls_shared.delve.rules import keepsakes, shops, spoils
from halls_shared.delve.rules.builds import set_bonuses
from halls_shared.delve.rules.items import draw_item, flaw_in_item, slots_for
from halls_shared.delve.rules.reckoning import spoils_of
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import Ending, HeldStatus, Item, Stage
from halls_shared.delve.views.items import compare
from halls_shared.rng import stream
from tests.support.delve import CONTENT, STURDY, Delve, edited
from tests.support.delve_content import (
    SEEDS,
    ailing,
    are_distinct,
    assert_every_action_shows,
    assert_every_part_counts,
    each,
    ordeal,
)
from tests.support.events import only

AFFIXES = {f"affixes.{row.id}.effect": row.effect for row in CONTENT.affixes}
UNIQUES = {f"uniques.{row.id}.trait": row.trait for row in CONTENT.uniques}
SWORD, HELM = Item("sword", 3), Item("helm", 3)


def wearing(*items):
    def dress(delve):
        for item in items:
            delve.hero.worn[slots_for(CONTENT, item)[0]] = item

    return dress


def pieces(name, count=None):
    return tuple(Item(piece.id, 1, 3) for row in CONTENT.sets if row.id == name for piece in row.pieces)[
        :count
    ]


def drops(count, at_least=0, perks=(), **more):
    features = CONTENT.features(perks)
    return [
        draw_item(CONTENT, stream(seed, "loot"), 9, 0, at_least, features, **more) for seed in range(count)
    ]


def test_each_kind_of_item_changes_the_hero_and_no_two_plain_ones_alike():
    run = Delve().run
    changes = {name: (row.slot, compare(run, Item(name, 1))[0].changes) for name, row in CONTENT.item.items()}
    assert all(lines for _, lines in changes.values())
    assert are_distinct(changes[row.id] for row in CONTENT.items)


def test_no_two_affixes_or_uniques_do_the_same():
    assert are_distinct((effect.boosts, effect.triggers) for effect in (AFFIXES | UNIQUES).values())


@each(CONTENT.affixes)
def test_each_part_of_an_affix_counts(row):
    dress = wearing(Item("sword", 8, affixes=(row.id,)))
    assert_every_part_counts(AFFIXES, f"affixes.{row.id}.effect", lambda *where: ordeal(*where, dress))


@each(CONTENT.uniques)
def test_each_part_of_a_uniques_effect_counts(row):
    dress = wearing(Item(row.id, 8))
    assert_every_part_counts(UNIQUES, f"uniques.{row.id}.trait", lambda *where: ordeal(*where, dress))


@each(CONTENT.sets)
@pytest.mark.parametrize("index", [0, 1])
def test_each_set_bonus_needs_its_pieces_and_counts(row, index):
    bonus, place = row.bonuses[index], f"sets.{row.id}.bonuses.{index}"
    assert bonus not in set_bonuses(CONTENT, pieces(row.id, bonus.pieces - 1) * 2)
    dress = wearing(*pieces(row.id, bonus.pieces))
    assert_every_part_counts({place: bonus}, place, lambda *where: ordeal(*where, dress))


def test_four_ironbound_pieces_block_poison():
    def wards(count, seed):
        delve = Delve(seed=seed, upgrades=STURDY, gear=pieces("ironbound", count)).fight("troll")
        delve.hero.statuses.append(HeldStatus("poison", stacks=1, amount=5))
        return len(only(delve.step(inputs.attack()), events.Warded))

    assert sum(wards(3, seed) for seed in SEEDS) == 0 < sum(wards(4, seed) for seed in SEEDS)


def test_with_four_shadowweave_pieces_a_crit_readies_a_skill():
    sure = edited({"balance.heroes.stats.crit": 1000})
    for count, cooldowns in ((3, {"backstab": CONTENT.skill["backstab"].cooldown}), (4, {})):
        delve = Delve("rogue", 1, 30, STURDY, sure, gear=pieces("shadowweave", count)).fight("troll")
        delve.step(inputs.use_skill(0))
        assert delve.hero.cooldowns == cooldowns


@each(CONTENT.consumables)
def test_every_action_of_each_consumable_shows_and_it_is_used_up(row):
    def story(content, seed):
        delve = ailing(Delve("mage", seed, 9, content=content).fight("troll"))
        delve.hero.supplies[row.id], delve.hero.cooldowns = 1, {"frost-nova": 2}
        log = delve.step(inputs.use_supply(CONTENT.consumables.index(row)))
        assert delve.hero.supplies[row.id] == 0
        return log

    assert_every_action_shows("consumables", row, story)


def test_shops_stock_every_consumable():
    stocked = set()
    for seed in SEEDS:
        shops.open_shop(run := Delve(seed=seed).run)
        stocked |= {ware.goods for ware in run.state.wares if isinstance(ware.goods, str)}
    assert stocked == set(CONTENT.consumable)


def test_every_drop_is_sound_and_has_its_rarities_affixes_two_a_side_at_most():
    for rank, rarity in enumerate(CONTENT.rarities):
        for item in drops(60, rank, tuple(CONTENT.perk)):
            assert flaw_in_item(CONTENT, item) == ""
            assert len(item.affixes) == CONTENT.rarities[item.rarity].affixes >= rarity.affixes
            assert max(Counter(CONTENT.affix[name].prefix for name in item.affixes).values(), default=0) <= 2


def test_mythics_and_set_pieces_wait_for_their_perks():
    assert {CONTENT.unique[item.base].rarity for item in drops(30, 5)} == {"legendary"}
    assert {CONTENT.unique[item.base].rarity for item in drops(30, 5, ("mythics",))} == {"mythic"}
    assert not any(item.base in CONTENT.set_of for item in drops(30, 3))
    assert any(item.base in CONTENT.set_of for item in drops(30, 3, ("set-items",)))


def test_the_abyss_alone_drops_its_affixes_one_an_item():
    def abyssal(items):
        return {sum(CONTENT.affix[name].is_abyssal for name in item.affixes) for item in items}

    assert (abyssal(drops(100, 2)), abyssal(drops(100, 2, is_abyssal=True))) == ({0}, {1})


def test_no_three_shops_in_a_row_lack_a_rare():
    delve, rare, dry = Delve(), CONTENT.rarity_rank("rare"), []
    for delve.state.floor in range(1, 200):
        shops.open_shop(delve.run)
        dry.append(
            all(ware.goods.rarity < rare for ware in delve.state.wares if isinstance(ware.goods, Item))
        )
    runs = "".join("x" if is_dry else " " for is_dry in dry).split()
    assert max(map(len, runs)) == CONTENT.balance.drops.pity_shops - 1


@pytest.mark.parametrize(("perks", "slots"), [((), 1), (("vault-slot",), 2)])
def test_what_is_banked_leaves_the_hero_and_survives_death(perks, slots):
    delve = Delve(floor=21, perks=perks, gear=(SWORD, HELM)).meet("vault")
    attack = delve.run.stat(delve.hero, Stat.ATTACK)
    delve.step(inputs.choose(0))
    with pytest.raises(Refused, match="carry nothing there"):
        delve.step(inputs.bank(1))
    for item in (SWORD, HELM)[:slots]:
        delve.step(inputs.bank(keepsakes.carried(delve.run).index(item)))
    assert delve.state.stage is Stage.PATHS
    assert delve.run.stat(delve.hero, Stat.ATTACK) < attack
    spoils.end_run(delve.run, Ending.DIED)
    assert spoils_of(delve.run).items == (SWORD, HELM)[:slots]


@pytest.mark.parametrize(
    ("floor", "ending", "is_kept"),
    [(9, Ending.DIED, False), (9, Ending.FLED, False), (9, Ending.EXTRACTED, True), (0, Ending.FLED, True)],
)
def test_gear_comes_home_by_a_portal_or_from_the_gate_and_the_salvager_draws_what_is_lost(
    floor, ending, is_kept
):
    delve = Delve(floor=floor, upgrades={"salvager": 1}, gear=(SWORD,))
    delve.hero.bag.append(HELM)
    spoils.end_run(delve.run, ending)
    home = spoils_of(delve.run)
    assert home.items == ((SWORD, HELM) if is_kept else ())
    assert home.blueprints in ([()] if is_kept else [(SWORD,), (HELM,)])


@pytest.mark.parametrize(
    ("gear", "complaint"),
    [
        ((Item("spoon", 1),), "a kind"),
        ((Item("sword", 1, 9),), "a rarity"),
        ((Item("sword", 1, 0, ("keen",)),), "an affix"),
        ((SWORD, SWORD), "no free slot"),
    ],
)
def test_a_loadout_with_impossible_gear_is_refused(gear, complaint):
    with pytest.raises(Refused, match=complaint):
        Delve(gear=gear)
