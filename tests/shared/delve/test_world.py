"""What seeds offer: floors, shops, rifts, portals and loot, the same to every hero."""

from collections import Counter, defaultdict

import pytest

from halls_shared.contract import Refused, Skill
from halls_shared.delve import events, inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.rules.items import draw_item, rarity_for
from halls_shared.delve.rules.rooms import event_in
from halls_shared.delve.rules.spoils import drop_item
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.state import Item, Stage
from halls_shared.delve.views.options import options
from halls_shared.delve.views.route import preview
from halls_shared.rng import stream
from tests.support.delve import CONTENT, Delve, edited, rooms
from tests.support.events import only

SEEDS = range(40)
STRONG = {"might": 24, "vitality": 24, "armor": 24}


def kinds(seed, floor):
    return [room.kind for room in rooms(seed, floor)]


def test_floors_branch_two_or_three_ways_but_for_bosses_and_the_shrine():
    for seed in SEEDS:
        assert [room.event for room in rooms(seed, 5)] == ["shrine-of-calling"]
        for floor in range(1, 61):
            assert (kinds(seed, floor) == [FloorKind.BOSS]) == (floor % 10 == 0)
            assert len(rooms(seed, floor)) in ((1,) if floor % 10 == 0 or floor == 5 else (2, 3))
    assert {kind for floor in range(1, 61) for kind in kinds(1, floor)} == set(FloorKind)


def test_any_five_floors_in_a_row_offer_a_shop():
    for seed in SEEDS:
        has_shop = [FloorKind.SHOP in kinds(seed, floor) for floor in range(1, 61)]
        assert all(any(has_shop[start : start + 5]) for start in range(56))


def test_rest_sites_are_rarer_past_floor_thirty():
    def rests(floors):
        return sum(FloorKind.REST in kinds(seed, floor) for seed in SEEDS for floor in floors)

    assert 0 < rests(range(31, 51)) < rests(range(11, 31)) * 0.7


def test_the_biomes_repeat_after_floor_fifty_and_their_bosses_after_a_hundred():
    bosses = [rooms(1, floor)[0].enemies[0] for floor in (10, 20, 50, 60, 100, 110)]
    assert bosses == ["bone-king", "brood-queen", "unmaker", "marrow-wyrm", "ruin-sovereign", "bone-king"]


def offers(delve, skill):
    """What a bot is offered at each place, but for a chain's sequel, and the rarity that luck may raise."""
    while not delve.is_over and delve.state.floor < 25:
        move = delve.rules.bot(delve.state, skill)
        log, state = delve.step(move), delve.state
        place = (state.floor, state.path, state.sequel)
        if only(log, events.FloorEntered):
            stock = tuple(getattr(ware.goods, "base", ware.goods) for ware in state.wares)
            arrivals = tuple((event.who.name, event.health) for event in only(log, events.Appeared))
            yield ("room", place), (state.trail[-1].kind, state.event, arrivals, stock)
        if move[0] != inputs.Verb.BUY:
            yield from ((("loot", place), event.item.base) for event in only(log, events.ItemFound))


@pytest.mark.parametrize("seed", range(5))
def test_a_place_offers_the_same_whatever_the_class_route_luck_or_earlier_fights(seed):
    seen = defaultdict(list)
    for luck, row in enumerate(CONTENT.classes):
        for skill in Skill:
            for place, offer in offers(Delve(row.id, seed, upgrades=STRONG | {"fortune": luck * 6}), skill):
                seen[place].append(offer)
    assert all(len(set(found)) == 1 for found in seen.values())
    shared = [
        at for (purpose, at), found in seen.items() if purpose == "room" and len(found) > 1 and not at[2]
    ]
    assert len(shared) > len({floor for floor, *_ in shared}), "the routes must differ for this to prove much"


def test_the_catalog_lists_what_a_run_finds():
    delve = Delve(seed=4, floor=9, upgrades={"might": 80, "vitality": 80})
    delve.step(inputs.take_path(0))
    delve.fight_on()
    (row,) = [row for row in DELVE.catalog(CONTENT, 4) if row["floor"] == 10]
    assert row["holds"] == "The Bone King"
    assert CONTENT.item[delve.state.drops[0].base].name in row["loot"]


def test_rarities_follow_the_table():
    assert Counter(rarity_for(CONTENT, draw, luck=0) for draw in range(1000)) == {
        0: 599,
        1: 250,
        2: 100,
        3: 40,
        4: 10,
        5: 1,
    }


def test_luck_only_ever_raises_the_rarity_of_the_same_item():
    pairs = [
        [draw_item(CONTENT, stream(seed, "loot"), 5, luck, 0) for luck in (0, 25)] for seed in range(300)
    ]
    for plain, lucky in pairs:
        assert plain.rarity <= lucky.rarity
        assert len(lucky.affixes) == CONTENT.rarities[lucky.rarity].affixes
        if lucky.base not in CONTENT.unique:
            assert (plain.base, plain.affixes) == (lucky.base, lucky.affixes[: len(plain.affixes)])
        assert max(Counter(CONTENT.affix[name].prefix for name in lucky.affixes).values(), default=0) <= 2
    assert any(plain.rarity < lucky.rarity for plain, lucky in pairs)


def test_pity_gives_a_rare_within_twelve_drops():
    run = Delve(content=edited({"balance.drops.rarity_chances": [1000]})).run
    for _ in range(24):
        drop_item(run, None)
    assert [item.rarity for item in run.state.drops] == ([0] * 11 + [2]) * 2


@pytest.mark.parametrize(("floor", "arrivals"), [(11, {14, 15, 16}), (16, {19, 20}), (19, {20}), (3, {5})])
def test_a_rift_goes_three_to_five_floors_but_stops_at_a_boss_or_the_shrine(floor, arrivals):
    def arrival(seed):
        delve = Delve(seed=seed, floor=floor)
        delve.state.event = "dimensional-rift"
        delve.step(inputs.choose(0))
        return only(delve.step(inputs.take_path(0)), events.FloorEntered)[0].floor

    assert set(map(arrival, SEEDS)) == arrivals


def test_portal_lore_opens_more_portals_and_closes_none():
    def portals(level):
        run = Delve(upgrades={"portal-lore": level}).run
        places = [
            (seed, floor, room) for seed in SEEDS for floor in range(1, 30) for room in rooms(seed, floor)
        ]
        return {place for place in places if event_in(run, place[2]) == "extraction-portal"}

    assert set() < portals(0) < portals(4)


def test_each_level_of_scout_reveals_more():
    all_rooms = [room for floor in range(1, 40) for room in rooms(1, floor)]
    runs = [Delve(upgrades={"scout": level}).run for level in range(4)]
    told = [len({(room.kind, preview(run, room)) for room in all_rooms}) for run in runs]
    assert told == sorted(set(told))


def shop(**upgrades):
    floor = next(floor for floor in range(1, 6) if FloorKind.SHOP in kinds(1, floor))
    delve = Delve(floor=floor - 1, upgrades=upgrades)
    delve.step(inputs.take_path(kinds(1, floor).index(FloorKind.SHOP)))
    return delve


def test_a_shop_sells_each_ware_once_for_its_price():
    delve = shop()
    price = options(delve.run)[0].price
    delve.state.gold = price - 1
    with pytest.raises(Refused, match="You need 1 more gold"):
        delve.step(inputs.buy(0))
    delve.state.gold = price
    delve.step(inputs.buy(0))
    assert (delve.state.gold, delve.state.drops) == (0, [delve.state.wares[0].goods])
    delve.step(inputs.stow())
    with pytest.raises(Refused, match="sold"):
        delve.step(inputs.buy(0))
    delve.step(inputs.leave())
    assert delve.state.stage is Stage.PATHS


def test_haggler_lowers_every_price():
    for full, haggled in zip(options(shop().run)[:-1], options(shop(haggler=10).run)[:-1], strict=True):
        assert haggled.price == pytest.approx(full.price * 0.6, abs=1)


def test_a_replaced_item_goes_to_the_bag_or_is_salvaged_if_that_is_full():
    delve = Delve(floor=1)
    delve.state.drops = [Item("sword", floor) for floor in range(1, 8)]
    for _ in range(5):
        delve.step(inputs.wear(0))
    assert ([item.floor for item in delve.hero.bag], delve.state.gold) == ([1, 2, 3, 4], 0)
    with pytest.raises(Refused, match="bag is full"):
        delve.step(inputs.stow())
    with pytest.raises(Refused, match="not worn there"):
        delve.step(inputs.wear(1))
    assert only(delve.step(inputs.wear(0)), events.ItemSalvaged)[0].item.floor == 5
    assert delve.state.gold > 0


def test_swapping_heals_nothing_and_is_refused_in_a_fight():
    delve = Delve()
    delve.hero.bag = [Item("pendant", 9), Item("talisman", 9)]
    health = delve.hero.health
    for _ in range(5):
        delve.step(inputs.swap(0, 7))
    assert delve.hero.health == health
    with pytest.raises(Refused, match="in a fight"):
        delve.fight("ghoul").step(inputs.swap(0, 7))


def test_ten_thousand_swaps_take_no_time_or_room_and_the_run_resumes():
    delve, resumed = Delve(), Delve()
    delve.hero.worn[0], delve.hero.bag = Item("sword", 1), [Item("axe", 2, 1, ("brutal",))]
    before = delve.snapshot()
    for _ in range(10_000):
        delve.step(inputs.swap(0, 0))
    assert delve.snapshot() == before
    resumed.restore(delve.snapshot(), delve.steps)
    assert list(resumed.play_bot(Skill.CASUAL)) == list(delve.play_bot(Skill.CASUAL))
    assert resumed.digest() == delve.digest()
