"""What real runs take from an account, and what each ending brings back."""

from collections import Counter

import pytest

from halls_shared.contract import Refused
from halls_shared.delve import inputs
from halls_shared.delve.account import arrival, departure, legacies, stash
from halls_shared.delve.rules import keepsakes
from halls_shared.delve.rules.items import material_value
from halls_shared.delve.state import Item
from tests.support.delve import CONTENT
from tests.support.delve_accounts import come_home, loot, order, set_out
from tests.support.delve_content import each
from tests.support.delve_home import ACCOUNT, Outing, copy, fill_stash, magnate

VARIANTS, STEP = departure.variants(CONTENT), ACCOUNT.legacies.step_floors
PLACES = [("abyss", {}), ("weekly-boss", {}), *(("descent", {"dungeon": row.id}) for row in VARIANTS)]


def outfitted():
    progress = magnate(stash=loot(5), supplies={"potion": 3}, keys=5)
    order(progress, "wear-best")
    order(progress, "pack", "potion", 2)
    return progress


def belongings(progress):
    return Counter(progress.stash), progress.supplies, progress.keys


@pytest.mark.parametrize(("mode", "choices"), [("descent", {}), *PLACES])
@pytest.mark.parametrize(("hero", "ending"), [(None, None), (0, None), (0, "fled")])
def test_turning_back_at_the_gate_returns_the_gear_the_supplies_and_the_keys(mode, choices, hero, ending):
    Outing(progress := outfitted(), mode, hero, **choices).end(ending, 0)
    assert belongings(progress) == belongings(outfitted())


@each(VARIANTS)
def test_a_key_is_spent_by_the_first_floor_and_a_dungeon_is_refused_without_it(row):
    progress = magnate(keys=row.keys)
    Outing(progress, dungeon=row.id).end("fled", 1)
    with pytest.raises(Refused, match=f"You need {row.keys} more Dungeon Key"):
        set_out(progress, dungeon=row.id)


@pytest.mark.parametrize("ending", [None, "died", "fled", "extracted"])
def test_only_a_portal_brings_back_what_is_carried_but_the_vault_is_always_safe(ending):
    outing = Outing(progress := outfitted())
    at_home, banked = Counter(progress.stash), next(filter(None, outing.hero.worn))
    keepsakes.bank(outing.run, outing.hero.worn.index(banked))
    outing.hero.supplies["potion"] = 1
    outing.end(ending, 7)
    if ending == "extracted":
        assert (Counter(progress.stash), progress.supplies) == (Counter(loot(5)), {"potion": 2})
    else:
        assert (Counter(progress.stash), progress.supplies) == (at_home + Counter([banked]), {"potion": 1})


def test_the_abyss_borrows_gear_and_pays_tokens_and_its_best_find():
    outing, find = Outing(progress := outfitted(), "abyss"), loot(1, seed=7)[0]
    outing.state.best_find = find
    outing.end("died", 7)
    assert progress.stash == [*loot(5), find]
    assert progress.tokens == 7 * outing.run.dungeon.tokens_per_floor


def test_the_weekly_boss_pays_tokens_by_the_share_of_its_health_taken():
    outing = Outing(progress := magnate(perks=["abyss"]), "weekly-boss")
    outing.step(inputs.take_path(0))
    boss = outing.state.enemies[0]
    boss.health = outing.run.max_health(boss) * 2 // 5
    outing.end("fled", 1)
    assert progress.tokens == outing.run.dungeon.tokens_per_floor * 3 // 5


@pytest.mark.parametrize(("mode", "choices"), PLACES)
def test_a_death_outside_the_halls_leaves_a_grave_and_souls_but_no_duellist_record_or_legacy(mode, choices):
    progress = magnate(keys=5, record=3)
    (outing := Outing(progress, mode, **choices)).end("died", 2 * STEP)
    assert [(grave.kind, grave.dungeon) for grave in progress.graves] == [
        (outing.hero.kind, outing.run.dungeon.id)
    ]
    assert progress.souls == legacies.souls_for(CONTENT, 2 * STEP) > 0
    assert (progress.hero, progress.legacies, progress.record, progress.records.classes) == (None, [], 3, {})


def test_a_hero_of_the_halls_fights_the_duels_unless_the_run_was_abandoned():
    Outing(progress := magnate(), hero=1).end("died", 4)
    Outing(progress, hero=2).end(None, 9)
    assert (set_out(progress, "duel").hero.kind, len(progress.graves)) == (CONTENT.classes[1].id, 1)


def test_what_is_unearthed_comes_home_even_from_a_death():
    outing = Outing(progress := magnate(materials=0))
    keepsakes.unearth(outing.run, 7, 1)
    outing.end("died", 4)
    assert (progress.materials, progress.keys) == (7, 1)


def test_a_legacy_needs_a_new_step_of_depth_and_no_order_of_deaths_earns_more():
    def after(*floors):
        progress = magnate()
        for floor in floors:
            come_home(progress, floor=floor)
        return progress

    assert [one.floor for one in after(STEP - 1, STEP, 2 * STEP - 1, STEP, 2 * STEP).legacies] == [
        STEP,
        2 * STEP,
    ]
    slowly, at_once = after(*range(1, 4 * STEP + 1)), after(4 * STEP, STEP)
    assert legacies.favour(CONTENT, slowly) == legacies.favour(CONTENT, at_once) is not None


def test_the_graveyard_keeps_its_newest_stones():
    progress, deaths = magnate(), ACCOUNT.graves.most + 2
    for _ in range(deaths):
        come_home(progress)
    assert [grave.number for grave in progress.graves] == list(range(deaths, 2, -1))


def test_only_the_cheapest_of_a_full_overflow_and_second_blueprints_are_salvaged():
    progress, cheap = fill_stash(magnate(materials=0, blueprints=loot(1))), Item(CONTENT.items[0].id, 1)
    before, fine = copy(progress), loot(ACCOUNT.overflow, floor=50)
    awards = come_home(progress, "extracted", items=(cheap, *fine), blueprints=tuple(loot(1)))
    assert (stash.stashed(CONTENT, progress), stash.overflow(CONTENT, progress)) == (before.stash, fine)
    assert progress.materials == material_value(CONTENT, cheap) + material_value(CONTENT, loot(1)[0])
    notices = {award.name: award.amount for award in awards if award.kind == arrival.Honour.NOTICE}
    assert notices == {arrival.OVERFLOWED.name: ACCOUNT.overflow, arrival.SALVAGED.name: 2}
