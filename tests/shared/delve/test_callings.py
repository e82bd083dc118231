"""Classes, subclasses and talents: how each is picked, and that each does something of its own."""

import pytest

from halls_shared.contract import Refused
from halls_shared.delve import events, inputs
from halls_shared.delve.rules import callings, spoils
from halls_shared.delve.rules.abilities import skills_of
from halls_shared.delve.rules.scaling import xp_to_advance
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import HeldStatus, Pick, Stage
from tests.support.delve import CONTENT, STURDY, Delve
from tests.support.delve_content import (
    ailing,
    are_distinct,
    assert_every_action_shows,
    assert_every_part_counts,
    each,
    ordeal,
)
from tests.support.events import only

SHRINE = CONTENT.balance.floors.shrine_floor
TREE_OF = {name: row for row in CONTENT.subclasses for name in row.talents}
CLASS_OF = {name: row.id for row in CONTENT.classes for name in (*row.skills, row.mastery)} | {
    name: row.hero_class for name, row in TREE_OF.items()
}
TRAITS = {f"subclasses.{row.id}.trait": row.trait for row in CONTENT.subclasses}
MECHANICS = {f"classes.{row.id}.mechanic": row.mechanic for row in CONTENT.classes}
PASSIVES = {f"skills.{row.id}.passive": row.passive for row in CONTENT.skills if row.passive}


def known(delve):
    return [skill.id for skill in skills_of(delve.run, delve.hero)]


def at_the_shrine(hero="knight", **brought):
    delve = Delve(hero, floor=SHRINE - 1, **brought)
    delve.step(inputs.take_path(0))
    return delve


def rise_to(delve, level):
    needed = sum(xp_to_advance(CONTENT.balance, one) for one in range(delve.hero.level, level))
    spoils.gain_xp(delve.run, needed - delve.hero.xp)


def test_without_the_perk_the_shrine_offers_a_blessing():
    delve = at_the_shrine()
    assert delve.state.stage is Stage.EVENT
    assert only(delve.step(inputs.choose(0)), events.BoonGained)


@each(CONTENT.subclasses)
@pytest.mark.parametrize("side", [0, 1])
def test_the_shrine_offers_each_subclass_and_levels_open_its_tree_a_depth_at_a_time(row, side):
    delve = at_the_shrine(row.hero_class, perks=("subclasses",))
    offered = callings.on_offer(delve.run)
    assert len(offered) == 2
    delve.step(inputs.pick(offered.index(row)))
    for level in CONTENT.balance.heroes.talent_levels:
        rise_to(delve, level - 1)
        assert delve.state.stage is Stage.PATHS
        rise_to(delve, level)
        assert only(delve.step(inputs.pick(side)), events.Picked)[0].pick is Pick.TALENT
    rise_to(delve, 99)
    assert delve.state.stage is Stage.PATHS
    assert known(delve) == [*CONTENT.hero_class[row.hero_class].skills, *(pair[side] for pair in row.tree)]


def test_a_hero_who_comes_to_the_shrine_late_is_owed_every_talent_earned():
    delve = Delve(floor=SHRINE - 1, perks=("subclasses",))
    rise_to(delve, CONTENT.balance.heroes.talent_levels[1])
    delve.step(inputs.take_path(0))
    with pytest.raises(Refused, match="no such choice"):
        delve.step(inputs.pick(2))
    delve.step(inputs.pick(0))
    assert delve.state.picks == [Pick.TALENT, Pick.TALENT]


def test_where_there_is_no_shrine_the_subclass_is_picked_at_the_door():
    assert Delve(mode="abyss", perks=("subclasses",)).state.picks == [Pick.SUBCLASS]


def test_a_second_class_lends_its_skills_and_a_mage_the_mana_for_them():
    delve = Delve("knight", perks=("multiclass",))
    assert [row.id for row in callings.on_offer(delve.run)] == ["rogue", "mage", "cleric"]
    delve.step(inputs.pick(1))
    assert known(delve) == [*CONTENT.hero_class["knight"].skills, *CONTENT.hero_class["mage"].skills]
    assert delve.hero.mana == CONTENT.class_stat("mage", Stat.MANA)
    log = delve.fight("troll").step(inputs.use_skill(known(delve).index("fireball")))
    assert "Fireball" in [event.name for event in only(log, events.Acted)]


@each(CONTENT.classes)
def test_mastery_adds_one_skill(row):
    assert known(Delve(row.id, upgrades={"mastery": 1})) == [*row.skills, row.mastery]


def test_no_two_skills_or_traits_do_the_same():
    assert are_distinct((row.actions, row.passive) for row in CONTENT.skills)
    assert are_distinct((trait.boosts, trait.triggers) for trait in (TRAITS | MECHANICS).values())


@each(CONTENT.classes)
def test_each_part_of_a_classs_mechanic_counts(row):
    def story(content, seed):
        delve = Delve(row.id, seed, 11, content=content)
        while FloorKind.REST not in (kinds := [room.kind for room in delve.run.paths]):
            delve.state.floor += 1
        rest = delve.step(inputs.take_path(kinds.index(FloorKind.REST)))
        delve.hero.statuses = [HeldStatus("faith", stacks=1)]
        return ordeal(content, seed, hero=row.id), rest, delve.meet("dimensional-rift").step(inputs.choose(0))

    assert_every_part_counts(MECHANICS, f"classes.{row.id}.mechanic", story)


@each(CONTENT.subclasses)
def test_each_part_of_a_subclasss_trait_counts(row):
    def story(content, seed):
        return ordeal(content, seed, lambda delve: setattr(delve.hero, "subclass", row.id), row.hero_class)

    assert_every_part_counts(TRAITS, f"subclasses.{row.id}.trait", story)


@each([row for row in CONTENT.skills if row.passive])
def test_each_part_of_a_passive_skill_counts(row):
    def learn(delve):
        if row.id in TREE_OF:
            delve.hero.subclass, delve.hero.talents = TREE_OF[row.id].id, [row.id]

    # The class's own passive is in every story, so it is cut only where it is the subject.
    cut = {
        place: effect
        for place, effect in PASSIVES.items()
        if (place.split(".")[1] in TREE_OF) == (row.id in TREE_OF)
    }
    assert_every_part_counts(
        cut, f"skills.{row.id}.passive", lambda content, seed: ordeal(content, seed, learn, CLASS_OF[row.id])
    )


@each([row for row in CONTENT.skills if row.actions])
def test_every_action_of_each_skill_shows(row):
    def story(content, seed):
        delve = Delve(CLASS_OF[row.id], seed, 30, STURDY | {"mastery": 1}, content)
        delve.hero.talents = [row.id] if row.id in TREE_OF else []
        troll = ailing(delve.fight("troll")).state.enemies[0]
        delve.hero.health, troll.health = delve.hero.health // 2, troll.health // 3
        if row.when and row.when.status:
            bearer = delve.hero if row.when.test == "holding" else troll
            bearer.statuses.append(HeldStatus(row.when.status, stacks=2))
        return delve.step(inputs.use_skill(known(delve).index(row.id)))

    assert_every_action_shows("skills", row, story)


def test_a_finisher_waits_for_its_stacks_and_grows_with_them():
    def decimate(stacks):
        delve = Delve("knight", floor=40, upgrades=STURDY | {"might": 20}).fight("troll")
        delve.hero.talents = ["decimate"]
        delve.hero.statuses = [HeldStatus("fury", stacks=stacks)] if stacks else []
        log = delve.step(inputs.use_skill(known(delve).index("decimate")))
        assert not [held for held in delve.hero.statuses if held.id == "fury"]
        return next(blow.amount for blow in only(log, events.Struck) if blow.source.id == delve.hero.id)

    with pytest.raises(Refused, match="status"):
        decimate(0)
    assert decimate(4) > 4 * decimate(1)
