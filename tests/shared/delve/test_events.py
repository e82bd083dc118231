"""Events, their chains, the boons that they grant and the lore that they teach."""

import pytest

from halls_shared.contract import Refused, Skill
from halls_shared.delve import events, inputs
from halls_shared.delve.rules import boons
from halls_shared.delve.rules.reckoning import spoils_of
from halls_shared.delve.rules.rooms import event_in
from halls_shared.delve.schema.deeds import Gamble, Promise
from halls_shared.delve.schema.effects import BoonKind
from halls_shared.delve.state import HeldBoon, Item, Stage
from halls_shared.delve.tallies import Tally
from tests.support.delve import CONTENT, Delve, rooms
from tests.support.delve_content import SEEDS, are_distinct, assert_every_part_counts, each, ordeal
from tests.support.events import only

BOONS = {f"boons.{row.id}.effect": row.effect for row in CONTENT.boons}
LORE = {f"lore.{row.id}.effect": row.effect for row in CONTENT.lore}
LINKS = [
    (row, index, deed)
    for row in CONTENT.events
    for index, choice in enumerate(row.choices)
    for deed in choice.deeds
    if isinstance(deed, Promise)
]
MIGHTY = {"vitality": 80, "might": 80}


def needy(event, seed=1, content=CONTENT):
    """At an event, with something for every deed to work on."""
    delve = Delve(seed=seed, floor=10, content=content).meet(event)
    delve.hero.health = delve.hero.health * 6 // 10
    delve.hero.boons.append(HeldBoon("marked"))
    delve.state.gold, delve.hero.worn[0] = 500, Item("sword", 1)
    return delve


@each(CONTENT.events)
def test_the_choices_of_each_event_lead_to_different_ends(row):
    def end(index, seed):
        delve = needy(row.id, seed)
        told = tuple(event.text for event in only(delve.step(inputs.choose(index)), events.Narrated))
        return told, delve.snapshot()

    assert are_distinct(end(index, 1)[1] for index in range(len(row.choices)))
    for index, choice in enumerate(row.choices):
        for gamble in (deed for deed in choice.deeds if isinstance(deed, Gamble)):
            assert {end(index, seed)[0][-1] for seed in SEEDS} == {gamble.win.text, gamble.lose.text}


def test_no_two_events_offer_the_same():
    assert are_distinct(frozenset(choice.deeds for choice in row.choices) for row in CONTENT.events)


def test_a_choice_that_costs_gold_or_an_item_is_refused_to_a_hero_with_neither():
    delve = Delve(floor=10).meet("imp-bailiff")
    for index, complaint in enumerate(("more gold", "wear nothing")):
        with pytest.raises(Refused, match=complaint):
            delve.step(inputs.choose(index))


def test_the_anvil_raises_a_rarity_and_the_chest_eats_an_item():
    delve = needy("cold-anvil")
    delve.step(inputs.choose(0))
    assert (delve.hero.worn[0].rarity, len(delve.hero.worn[0].affixes)) == (1, 1)
    delve.meet("hungry-chest").step(inputs.choose(0))
    assert delve.hero.worn[0] is None
    assert delve.state.drops[0].rarity >= CONTENT.rarity_rank("rare")


def test_four_events_begin_chains():
    assert len({row.id for row, _, _ in LINKS if row.weight}) >= 4


@pytest.mark.parametrize(("row", "index", "promise"), LINKS, ids=[promise.event for _, _, promise in LINKS])
def test_a_sequel_waits_on_a_path_from_its_floor_until_it_is_entered(row, index, promise):
    delve = needy(row.id)
    due = delve.state.floor + promise.floors
    delve.step(inputs.choose(index))
    delve.state.drops, waits = [], {}
    for floor in range(due - promise.floors, due + 6):
        delve.state.floor = floor
        if promise.event in (offered := [event_in(delve.run, room) for room in delve.run.paths]):
            waits[delve.state.floor + 1] = offered.index(promise.event)
    assert len(waits) > 1
    assert min(waits) >= due
    delve.state.floor = min(waits) - 1
    delve.step(inputs.take_path(waits[min(waits)]))
    assert (delve.state.event, delve.state.sequels) == (promise.event, [])
    delve.step(inputs.choose(0))
    assert delve.state.tallies.get(Tally.CHAINS, 0) == (not delve.state.sequels)


def test_an_escorted_soul_pays_after_three_floors():
    delve = Delve(floor=10, upgrades=MIGHTY).meet("lost-soul")
    delve.step(inputs.choose(0))
    start = delve.state.floor
    while not only(log := delve.step(delve.rules.bot(delve.state, Skill.IDLE)), events.BoonLost):
        assert delve.state.stage is not Stage.OVER
    assert delve.state.floor == start + 3
    assert only(log, events.GoldChanged)[0].amount > 0


@pytest.mark.parametrize("assured", CONTENT.balance.floors.assured, ids=lambda row: row.event)
def test_an_assured_event_is_in_each_of_its_stretches(assured):
    for seed in SEEDS:
        for top in range(assured.from_floor, 100, 10 * assured.every):
            assert assured.event in {
                room.event for floor in range(top, top + 9) for room in rooms(seed, floor)
            }


def test_vault_lore_opens_more_vaults():
    def vaults(level):
        run = Delve(upgrades={"vault-lore": level}).run
        return sum(event_in(run, room) == "vault" for floor in range(1, 300) for room in rooms(1, floor))

    assert vaults(8) > vaults(0)


def test_no_two_boons_or_fragments_do_the_same():
    assert are_distinct(BOONS.values())
    assert are_distinct(LORE.values())


@each(CONTENT.boons)
def test_each_part_of_a_boon_counts(row):
    def grant(delve):
        delve.hero.boons.append(HeldBoon(row.id))
        delve.hero.worn[5] = Item("emerald-ring", 1)

    assert_every_part_counts(BOONS, f"boons.{row.id}.effect", lambda *where: ordeal(*where, grant))


@pytest.mark.parametrize("kind", [BoonKind.BLESSING, BoonKind.CURSE])
def test_no_boon_is_drawn_twice_until_all_have_been(kind):
    run, pool = Delve().run, [row.id for row in CONTENT.boons if row.kind is kind]
    for _ in pool:
        boons.draw(run, kind)
    assert sorted(held.id for held in run.hero.boons) == sorted(pool)


@each(CONTENT.lore)
def test_each_fragment_is_found_in_its_turn_at_its_depth_and_counts_ever_after(row):
    def touch(floor):
        delve = Delve(floor=10, lore=tuple(CONTENT.fragment)[: CONTENT.lore.index(row)]).meet(
            "memory-fragment"
        )
        delve.state.floor, delve.state.path = floor, 0
        delve.step(inputs.choose(0))
        return spoils_of(delve.run).lore

    assert touch(max(1, row.from_floor)) == (row.id,)
    assert not row.from_floor or touch(row.from_floor - 1) == ()
    assert_every_part_counts(LORE, f"lore.{row.id}.effect", lambda *where: ordeal(*where, lore=(row.id,)))
