"""Ascending, the Ascension Challenges, the dungeons that keys open, and the Abyss."""

import pytest

from halls_shared.contract import Refused, Skill
from halls_shared.delve import events, inputs
from halls_shared.delve.account.departure import variants
from halls_shared.delve.modes import DAILY_ABYSS, WEEKLY_BOSS, billing
from halls_shared.delve.rules import ascension, boons, spoils
from halls_shared.delve.rules.reckoning import spoils_of
from halls_shared.delve.rules.world import FIGHTS
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import HERO_ID, Ending, Item, Stage
from halls_shared.delve.tallies import Tally
from tests.support.delve import CONTENT, STURDY, Delve, edited
from tests.support.delve_content import assert_every_part_counts, each, ordeal
from tests.support.events import only

TITANIC = dict.fromkeys(("might", "armor", "vitality"), 100)
WEEKLY = CONTENT.dungeon[CONTENT.balance.dungeons.weekly]


def at_a_campfire(floor, **brought):
    delve = Delve(**brought)
    delve.state.floor, delve.state.event = floor, "campfire"
    return delve


def played(delve, last_floor=999):
    while not delve.is_over and (delve.state.floor < last_floor or delve.state.stage is not Stage.PATHS):
        delve.step(delve.rules.bot(delve.state, Skill.EXPERT))
    return delve


@pytest.mark.parametrize(
    ("floor", "trials", "points"),
    [
        (49, (), 0),
        (50, (), 5),
        (99, (), 19),
        (100, ("frail",), 30),
        (60, ("pacifist", "cursed-blood"), 36),  # 7.2 x 2 x 2.5
        (50, tuple(CONTENT.trial), 225),  # 5 x 1.5 x 2 x 2.5 x 3 x 2
    ],
)
def test_points_are_the_floor_squared_over_500_times_the_challenges(floor, trials, points):
    assert ascension.points(Delve(floor=floor, trials=trials).run) == points


def test_a_hero_ascends_at_a_campfire_once_this_run_or_an_earlier_one_has_reached_floor_fifty():
    for delve, complaint in (
        (at_a_campfire(49), "Reach floor 50"),
        (Delve(floor=51).meet("healing-spring"), "only at a rest site"),
        (at_a_campfire(51, mode="practice"), "only from a descent"),
    ):
        with pytest.raises(Refused, match=complaint):
            delve.step(inputs.ascend())
    for delve, points in ((at_a_campfire(51), 5), (at_a_campfire(12, points=9), 9)):
        delve.step(inputs.ascend())
        assert (delve.outcome.ending, spoils_of(delve.run).points) == (Ending.ASCENDED, points)


def test_a_prestige_strengthens_the_hero_more_than_the_enemies_and_pays_more():
    def figures(prestige):
        run = Delve(floor=20, upgrades=STURDY, prestige=prestige).fight("troll").run
        return run.max_health(run.hero), run.state.enemies[0].health, spoils.found_gold(run, 100_000)

    ratios = [after / before for before, after in zip(figures(0), figures(2), strict=True)]
    assert ratios == pytest.approx([1.21, 1.1, 1.5], abs=0.01)


def test_frail_halves_health_and_glass_cannon_halves_what_is_left():
    frail, both = Delve(trials=("frail",)), Delve(trials=("frail",), modifiers=("glass-cannon",))
    assert [delve.hero.health for delve in (Delve(), frail, both)] == [100, 50, 25]


def test_a_pacifist_holds_in_odd_rounds_and_strikes_in_even_ones():
    delve = Delve(floor=30, upgrades=STURDY, trials=("pacifist",)).fight("troll")
    with pytest.raises(Refused, match="odd rounds"):
        delve.step(inputs.use_skill(0))
    delve.step(inputs.use_skill(1))
    rounds = [only(delve.step(inputs.attack()), events.Acted) for _ in range(4)]
    assert [act.name for acts in rounds for act in acts if act.who.id == delve.hero.id] == [
        "Hold",
        "Attack",
    ] * 2


def test_cursed_blood_brings_three_curses_that_prayer_does_not_lift():
    delve = at_a_campfire(3, trials=("cursed-blood",))
    delve.step(inputs.choose(2))
    assert [CONTENT.boon[name].kind for name in {held.id for held in delve.hero.boons}] == ["curse"] * 3
    assert boons.curses(delve.run) == []


def test_nothing_heals_an_ironman():
    def healings(trials):
        log = [event for seed in range(4) for event in ordeal(CONTENT, seed, hero="cleric", trials=trials)]
        return sum(event.target.id == HERO_ID for event in only(log, events.Healed))

    delve = at_a_campfire(3, trials=("ironman",))
    delve.hero.health = 1
    delve.step(inputs.choose(0))
    assert (delve.hero.health, healings(("ironman",))) == (1, 0)
    assert healings(()) > 0


def test_a_speedrun_bleeds_after_thirty_seconds_on_a_floor_and_a_new_floor_winds_the_clock():
    with pytest.raises(Refused, match="no clock"):
        Delve().step(inputs.tick())
    delve = Delve(upgrades={"might": 60}, trials=("speedrun",))
    for _ in range(2):
        played(delve, delve.state.floor).step(inputs.take_path(0))
        hurt = [bool(only(delve.step(inputs.tick()), events.Suffered)) for _ in range(32)]
        assert hurt == [False] * 30 + [True] * 2
    while not delve.is_over:
        delve.step(inputs.tick())
    assert (delve.outcome.ending, delve.elapsed_ms) == (Ending.DIED, delve.state.seconds * 1000)


@each(variants(CONTENT))
def test_a_keys_dungeon_has_only_its_own_rooms_and_ends_with_all_kept(row):
    delve = played(Delve(upgrades=TITANIC, dungeon=row.id, record=40, prestige=30))
    assert (delve.outcome.ending, delve.state.floor) == (Ending.CLEARED, row.last_floor)
    floors = range(1, row.last_floor + 1)
    assert {room.kind for floor in floors for room in delve.run.rooms(floor)} <= set(row.kinds)
    assert delve.outcome.value("kept") == delve.state.gold > 0
    home = spoils_of(delve.run)
    assert set(home.items) >= set(filter(None, delve.hero.worn)) != set()
    assert (home.points, delve.rules.ghost(delve.state)) == (0, b"")


@each([row for row in CONTENT.dungeons if row.hero.boosts or row.hero.triggers])
def test_each_part_of_what_a_dungeon_does_for_the_hero_counts(row):
    def story(content, seed):
        delve = Delve(seed=seed, upgrades=TITANIC, content=content, dungeon=row.id)
        delve.hero.health //= 2
        return played(delve, 3).snapshot()

    assert_every_part_counts({f"dungeons.{row.id}.hero": row.hero}, f"dungeons.{row.id}.hero", story)


def test_the_abyss_is_all_fights_pays_tokens_and_sends_home_only_its_best_find():
    delve = played(Delve(upgrades=TITANIC, mode="abyss", gear=(Item("sword", 1),)), 12)
    delve.step(inputs.flee())
    offered = [room for floor in range(1, 40) for room in delve.run.rooms(floor)]
    assert {(room.kind, room.event) for room in offered} == {(kind, "") for kind in FIGHTS}
    home = spoils_of(delve.run)
    assert (home.tokens, home.blueprints) == (12 * delve.run.dungeon.tokens_per_floor, ())
    assert [CONTENT.affix[item.affixes[0]].is_abyssal for item in home.items] == [True]


def test_each_day_has_its_mutators_and_the_weeks_go_round_the_bosses():
    days = [billing(CONTENT, DAILY_ABYSS, day).modifiers for day in range(30)]
    assert {len(set(day)) for day in days} == {CONTENT.balance.dungeons.daily_mutators}
    assert len(set(days)) > 20
    assert tuple(billing(CONTENT, WEEKLY_BOSS, week).place for week in range(8)) == WEEKLY.bosses * 2


@pytest.mark.parametrize("boss", WEEKLY.bosses)
def test_the_weekly_boss_meets_every_account_on_level_terms(boss):
    poor, rich = (
        Delve(mode="weekly-boss", place=boss),
        Delve(mode="weekly-boss", place=boss, upgrades=TITANIC, prestige=9),
    )
    assert played(poor).snapshot() == played(rich).snapshot()
    assert boss in [*poor.state.bosses, *(enemy.kind for enemy in poor.state.enemies)]
    assert spoils_of(poor.run).tokens == WEEKLY.tokens_per_floor * poor.outcome.value("dealt") // 100 > 0


def test_elite_resistance_softens_the_mighty_alone():
    def taken(perks, elite):
        run = Delve(floor=30, perks=perks).fight("troll", elite=elite).run
        return run.stat(run.hero, Stat.DAMAGE_TAKEN, run.state.enemies[0])

    assert taken(("elite-resistance",), "thorns") < taken(("elite-resistance",), "") == taken((), "thorns")


def test_real_play_counts_every_tally():
    lucky = edited({"balance.heroes.stats.luck": 3000, "balance.heroes.stats.vaults": 300})
    ironbound = tuple(Item(piece.id, 1, 3) for piece in CONTENT.sets[0].pieces)
    counted = set()
    for seed in range(6):
        delve = Delve(seed=seed, upgrades=TITANIC, content=lucky, perks=tuple(CONTENT.perk), gear=ironbound)
        counted |= set(spoils_of(played(delve, 50).run).tallies)
    assert counted == set(Tally)
