"""A direct duel: who the ghost is, how it ends, and what it leaves alone."""

import msgspec
import pytest

from halls_shared.contract import DUEL_WON, Header, Refused, Skill
from halls_shared.delve import events, inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.ghosts import read_ghost, write_ghost
from halls_shared.delve.loadout import Loadout, loadout_of, read_loadout
from halls_shared.delve.modes import DUEL
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import MAX_FLOOR, MAX_LEVEL, Ending, HeldBoon, Item, Stage
from halls_shared.delve.views.enemies import enemy_views
from tests.support.delve import CONTENT, Delve, Duel, champion, edited
from tests.support.events import only

CLASSES = [row.id for row in CONTENT.classes]
KNIGHT = champion()
RULES = DelveProgress(CONTENT)
THORNED = (Item("sword", 5, 1, ("vampiric",)), Item("shield", 5, 1, ("of-thorns",)))


def descended(hero="rogue", seed=3):
    delve = Delve(hero, seed, upgrades={"might": 2})
    list(delve.play_bot(Skill.CASUAL))
    return delve


def test_a_ghost_is_the_hero_as_the_descent_left_it_without_passing_boons():
    delve = descended()
    delve.hero.boons = [HeldBoon("wrath"), HeldBoon("escort", 2)]
    ghost = read_ghost(delve.rules.ghost(delve.state), CONTENT)
    assert any(ghost.worn) and ghost.level > 1
    assert ghost == champion(
        "rogue",
        delve.hero.level,
        delve.state.floor,
        delve.hero.worn,
        boons=("wrath",),
        upgrades=(("might", 2),),
    )


@pytest.mark.parametrize("kind", CLASSES)
def test_a_ghost_uses_every_skill_of_its_class_and_its_one_potion(kind):
    skills = {CONTENT.skill[name] for name in CONTENT.hero_class[kind].skills}
    used = set()
    for seed in range(4):
        duel = Duel(champion("rogue"), champion(kind), seed)
        rival_id = duel.rival.id
        assert enemy_views(duel.run)[0].art == CONTENT.hero_class[kind].art
        acts = [act.name for act in only(duel.fight_on(Skill.EXPERT), events.Acted) if act.who.id == rival_id]
        assert acts.count("Potion") <= 1
        used |= set(acts)
    assert used - {"Attack"} == {"Potion", *(skill.name for skill in skills if skill.actions)}


def test_the_affixes_of_a_ghosts_gear_work():
    def thorns_and_drains(ghost):
        duel = Duel(champion("mage"), ghost)
        happened = [event for _ in range(3) for event in duel.step(inputs.attack())]
        pricks = [hurt for hurt in only(happened, events.Suffered) if hurt.cause == "Thorns"]
        return bool(pricks), any(heal.target.id == duel.rival.id for heal in only(happened, events.Healed))

    assert thorns_and_drains(champion("mage", worn=THORNED)) == (True, True)
    assert thorns_and_drains(champion("mage")) == (False, False)


def test_the_challenger_fights_as_the_stored_hero_at_full_health():
    duel = Duel(champion("cleric", 9, 8, THORNED, boons=("wrath",)), KNIGHT)
    hero = duel.hero
    assert (hero.kind, hero.level, tuple(hero.worn[:2]), hero.boons) == (
        "cleric",
        9,
        THORNED,
        [HeldBoon("wrath")],
    )
    assert (duel.state.stage, hero.health) == (Stage.FIGHT, duel.run.max_health(hero))


def test_a_ghost_announces_the_blow_that_it_then_deals():
    duel = Duel(champion("cleric"), champion("mage"), content=edited({"balance.heroes.stats.crit": 0}))
    intent = enemy_views(duel.run)[0].intent
    blows = [
        blow for blow in only(duel.step(inputs.attack()), events.Struck) if blow.source.id == duel.rival.id
    ]
    assert (intent.name, [intent.amount]) == ("Fireball", [blow.amount for blow in blows])


@pytest.mark.parametrize("stat", [Stat.HEALTH, Stat.ATTACK])
def test_the_handicap_leaves_a_far_stronger_hero_a_small_lead(stat):
    veteran = champion(level=60, floor=60, upgrades=(("might", 30), ("vitality", 30)))
    duel = Duel(champion(level=1, floor=1), veteran)
    assert 1 < duel.run.stat(duel.rival, stat) / duel.run.stat(duel.hero, stat) < 1.1


def test_a_hero_with_fewer_affixes_and_blessings_is_given_health_for_each():
    def health(ghost):
        return Duel(KNIGHT, ghost, content=edited({"balance.duel.per_edge": 100})).hero.health

    plain = health(champion(worn=(Item("sword", 5), Item("shield", 5))))
    assert health(champion(worn=THORNED, boons=("second-wind",))) == pytest.approx(1.3 * plain, rel=0.05)


def test_a_win_a_loss_and_a_yield_are_told_and_ranked_apart():
    won, lost, yielded = (Duel(champion("mage"), champion("mage")) for _ in range(3))
    won.rival.health, won.rival.statuses = 1, []
    lost.hero.health = 1
    for duel in (won, lost):
        duel.step(inputs.attack())
    yielded.step(inputs.flee())
    assert [(duel.outcome.ending, duel.outcome.headline) for duel in (won, lost, yielded)] == [
        (DUEL_WON, "Won in 1 round"),
        ("died", "Lost in 1 round"),
        ("fled", "Yielded after 0 rounds"),
    ]
    assert won.outcome.score > max(lost.outcome.score, yielded.outcome.score)
    assert (won.state.gold, won.hero.xp, won.state.drops) == (0, 0, [])


def test_the_ceiling_ends_a_duel_in_which_neither_can_hurt_the_other():
    duel = Duel(champion("cleric"), champion("cleric"), content=edited({"classes.cleric.duel_attack": 1}))
    crushed = {hurt.target.id for hurt in only(duel.fight_on(Skill.EXPERT), events.Suffered)}
    assert len(crushed) == 2
    assert 0 < duel.state.rounds - CONTENT.balance.duel.collapse_round < 15


@pytest.mark.parametrize("kind", CLASSES)
def test_the_least_and_the_greatest_heroes_fight_to_an_end_that_can_be_saved(kind):
    levels = loadout_of({row.id: row.max_level for row in CONTENT.upgrades}, CONTENT).upgrades
    greatest = champion(kind, MAX_LEVEL, MAX_FLOOR, (Item("axe", MAX_FLOOR, 3),), upgrades=levels)
    for pair in ((greatest, champion(level=1, floor=0)), (champion(level=1, floor=0), greatest)):
        duel = Duel(*pair)
        duel.fight_on()
        duel.restore(duel.snapshot(), duel.steps)
        assert 3 <= duel.state.rounds <= 30 and duel.state.ending in (Ending.WON, Ending.DIED)


def test_a_duel_depends_on_its_seed_and_nothing_else():
    def story(seed):
        duel = Duel(champion("rogue"), KNIGHT, seed)
        return duel.fight_on(), duel.digest()

    assert story(1) == story(1) != story(2)


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (b"\xc1", "cannot be read"),
        (write_ghost(KNIGHT)[:-3], "cannot be read"),
        (msgspec.msgpack.encode({"version": 1, "words": ["QUIZ"]}), "cannot be read"),
        (msgspec.msgpack.encode({"version": 2}), "another release"),
        (write_ghost(champion("bard")), "a class"),
        (write_ghost(champion(level=0)), "a level"),
        (write_ghost(champion(floor=-1)), "a floor"),
        (write_ghost(champion(worn=(Item("helm", 1),))), "gear"),
        (write_ghost(champion(worn=(Item("sword", 1, 0, ("keen",)),))), "gear"),
        (write_ghost(champion(worn=(Item("sword", 1, 99),))), "gear"),
        (write_ghost(champion(boons=("omnipotence",))), "boons"),
        (write_ghost(champion(upgrades=(("might", 10**6),))), "upgrades"),
    ],
    ids=lambda value: value if isinstance(value, str) else "record",
)
def test_a_damaged_or_foreign_record_is_refused(record, reason):
    with pytest.raises(Refused, match=reason):
        Duel(KNIGHT, record)


def test_a_stored_hero_cannot_start_a_descent_nor_a_flawed_one_a_duel():
    loadout = msgspec.msgpack.encode(Loadout(hero=KNIGHT))
    with pytest.raises(Refused, match="Only a duel"):
        DELVE.run_rules(Header("delve", "descent", 1, "", 1, loadout), CONTENT)
    with pytest.raises(Refused, match="a class"):
        Duel(champion("bard"), KNIGHT)


def test_an_account_duels_with_its_last_finished_descents_hero_and_gives_up_nothing():
    progress = RULES.new(0)
    with pytest.raises(Refused, match="Finish a descent first"):
        RULES.begin(progress, DUEL, {})
    for delve in (descended("rogue"), descended("mage"), Delve("knight")):
        RULES.reward(progress, delve.outcome)
    before = msgspec.json.encode(progress)
    loadout = RULES.begin(RULES.load(before), DUEL, {}).loadout
    assert read_loadout(loadout, CONTENT).hero.kind == "mage"
    RULES.begin(progress, DUEL, {})
    assert msgspec.json.encode(progress) == before


def test_a_hero_whose_gear_a_host_has_removed_is_sent_to_descend_again():
    progress = RULES.new(0)
    progress.hero = champion(worn=(Item("halberd", 1),))
    with pytest.raises(Refused, match="gear that this server no longer allows"):
        RULES.begin(progress, DUEL, {})
