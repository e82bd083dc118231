"""Every entry of the Delve's content can be met, and is seen to do something."""

import itertools

import pytest

from halls_shared.contract import Skill
from halls_shared.delve import events, inputs
from halls_shared.delve.rules.items import draw_item, slots_for
from halls_shared.delve.rules.world import biome_at
from halls_shared.delve.schema.art import ART
from halls_shared.delve.schema.effects import Apply, BoonKind, Gamble, Grant, Summon
from halls_shared.delve.state import HeldBoon, HeldStatus, Item, Stage
from halls_shared.delve.views.items import compare
from halls_shared.rng import stream
from tests.support.delve import CONTENT, STURDY, Delve, rooms
from tests.support.delve_content import (
    NO_EFFECT,
    RECORDS,
    SEEDS,
    ailing,
    assert_every_action_shows,
    brawl,
    each,
    matters,
)
from tests.support.events import only


@each(CONTENT.enemies + CONTENT.bosses)
def test_each_enemys_trait_changes_its_fight(row):
    table = "bosses" if row in CONTENT.bosses else "enemies"
    story = brawl(row.id, "troll", hero="mage", floor=12, upgrades={"vitality": 25, "armor": 20})
    assert matters({f"{table}.{row.id}.trait": NO_EFFECT}, story)


def test_no_two_enemies_share_a_trait_or_a_look():
    rows = CONTENT.enemies + CONTENT.bosses
    assert len({(row.trait.boosts, row.trait.triggers) for row in rows}) == len(rows) == 31
    assert len({row.art for row in rows}) == len(rows)


def moves_that_told(delve, rounds):
    """The names of the enemies' moves that were followed by a result. Servants are sent away."""
    log = []
    for _ in range(rounds):
        delve.state.enemies = [enemy for enemy in delve.state.enemies if not enemy.summoned]
        log += delve.step(inputs.attack())
    return {
        event.name
        for event, result in itertools.pairwise(log)
        if isinstance(event, events.Acted) and event.intent and not isinstance(result, events.Acted)
    }


@each(CONTENT.enemies)
def test_each_enemy_makes_all_its_moves(row):
    delve = Delve(floor=35, upgrades=STURDY).fight(row.id)
    delve.state.enemies[0].health //= 2
    assert moves_that_told(delve, 6) >= {CONTENT.move[name].name for name in row.moves}


@each(CONTENT.bosses)
def test_each_boss_has_three_phases_and_makes_all_their_moves(row):
    delve = Delve(floor=25, upgrades=STURDY).fight(row.id)
    boss = delve.state.enemies[0]
    assert moves_that_told(delve, 5) >= {CONTENT.move[name].name for name in row.moves}
    for number, phase, permille in zip((2, 3), row.later_phases, (600, 250), strict=True):
        boss.health = delve.run.max_health(boss) * permille // 1000
        changes = only(delve.step(inputs.attack()), events.PhaseChanged)
        assert [(change.phase, change.name) for change in changes] == [(number, phase.name)]
        assert moves_that_told(delve, 6) >= {CONTENT.move[name].name for name in phase.moves}


@each(CONTENT.elites)
def test_each_elite_modifier_changes_the_fight(row):
    story = brawl("ghoul", elite=row.id, upgrades={"vitality": 40})
    assert matters({f"elites.{row.id}.effect": {}}, story)


@each([row for row in CONTENT.behaviours if row.effect.boosts])
def test_a_behaviours_own_effect_changes_the_fight(row):
    enemy = next(enemy for enemy in CONTENT.enemies if enemy.behaviour == row.id)
    assert matters({f"behaviours.{row.id}.effect": {}}, brawl(enemy.id))


@each(CONTENT.classes)
def test_each_classs_mechanic_and_passive_change_the_fight(row):
    story = brawl("ghoul", "skeleton", hero=row.id, upgrades={"vitality": 5})
    assert matters({f"classes.{row.id}.mechanic": NO_EFFECT}, story)
    assert matters({f"classes.{row.id}.skills": row.skills[:3]}, story)
    assert [CONTENT.skill[name].passive is not None for name in row.skills] == [False, False, False, True]


@each(CONTENT.classes)
@pytest.mark.parametrize("index", range(3))
def test_every_action_of_each_skill_shows(row, index):
    skill = CONTENT.skill[row.skills[index]]

    def story(content, seed):
        return ailing(Delve(row.id, seed, 9, content=content).fight("troll")).step(inputs.use_skill(index))

    assert_every_action_shows("skills", skill, story)


@each(CONTENT.consumables)
def test_every_action_of_each_consumable_shows_and_it_is_used_up(row):
    def story(content, seed):
        delve = ailing(Delve(seed=seed, floor=9, content=content).fight("troll"))
        delve.hero.supplies[row.id] = 1
        log = delve.step(inputs.use_supply(CONTENT.consumables.index(row)))
        assert delve.hero.supplies[row.id] == 0
        return log

    assert_every_action_shows("consumables", row, story)


@each([row for row in CONTENT.statuses if row.boosts])
def test_each_status_with_boosts_changes_the_fight(row):
    story = brawl("ghoul", prepare=lambda delve: delve.hero.statuses.append(HeldStatus(row.id, stacks=1)))
    assert matters({f"statuses.{row.id}.boosts": []}, story)


@each(CONTENT.affixes)
def test_each_affix_changes_the_fight(row):
    def wear(delve):
        delve.hero.worn[0] = Item("sword", 8, affixes=(row.id,))

    assert matters({f"affixes.{row.id}.effect": {}}, brawl("ghoul", hero="knight", prepare=wear))


@each(CONTENT.boons)
def test_each_boon_changes_the_run(row):
    def grant(delve):
        delve.state.gold = 100
        delve.hero.boons.append(HeldBoon(row.id))

    story = brawl("ghoul", "cultist", hero="cleric", upgrades={"might": 12}, prepare=grant)
    assert matters({f"boons.{row.id}.effect": {}}, story)


def test_each_item_base_changes_the_hero_in_its_own_way():
    run = Delve().run
    changes = [(row.slot, compare(run, Item(row.id, 1))[0].changes) for row in CONTENT.items]
    assert all(lines for _, lines in changes)
    assert len(set(changes)) == len(CONTENT.items) == 22


@each(CONTENT.events)
def test_the_choices_of_each_event_lead_to_different_ends(row):
    def end(index, seed):
        delve = Delve(seed=seed, floor=10).meet(row.id)
        delve.hero.health //= 2
        delve.hero.boons.append(HeldBoon("marked"))
        delve.state.gold, delve.hero.worn[0] = 500, Item("sword", 1)
        told = tuple(event.text for event in only(delve.step(inputs.choose(index)), events.Narrated))
        return told, delve.snapshot()

    assert len({end(index, 1)[1] for index in range(len(row.choices))}) == len(row.choices)
    for index, choice in enumerate(row.choices):
        for gamble in (deed for deed in choice.deeds if isinstance(deed, Gamble)):
            assert {end(index, seed)[0][-1] for seed in SEEDS} == {gamble.win.text, gamble.lose.text}


def test_every_entry_can_be_met():
    met = [room for seed in range(12) for floor in range(1, 51) for room in rooms(seed, floor)]
    summoned = {record.enemy for record in RECORDS if isinstance(record, Summon) and record.enemy}
    assert {kind for room in met for kind in room.enemies} | summoned == set(CONTENT.enemy)
    assert {room.elite for room in met} - {""} == set(CONTENT.elite)
    assert {room.event for room in met} - {""} | {CONTENT.balance.floors.portal} == set(CONTENT.event)
    assert {biome_at(CONTENT, floor) for floor in range(1, 51)} == set(CONTENT.biomes)
    assert {row.behaviour for row in CONTENT.enemies} == set(CONTENT.behaviour)
    assert {name for record in RECORDS for _, table, name in record.references() if table == "moves"} == set(
        CONTENT.move
    )
    assert {record.status for record in RECORDS if isinstance(record, Apply)} == set(CONTENT.status)
    granted = {record.boon for record in RECORDS if isinstance(record, Grant)}
    assert {row.id for row in CONTENT.boons if row.kind is BoonKind.GIFT} <= granted

    items = [draw_item(CONTENT, stream(seed, "loot"), 1, 0, 3) for seed in range(400)]
    assert {item.base for item in items} == set(CONTENT.item)
    assert {name for item in items for name in item.affixes} == set(CONTENT.affix)
    assert {slot for item in items for slot in slots_for(CONTENT, item)} == set(range(8))


def test_every_drawn_figure_is_used():
    used = {name for record in RECORDS for _, table, name in record.references() if table == "art"}
    folders = ("hero", "portrait", "enemy", "boss", "backdrop", "elite", "item", "upgrade", "status")
    assert {name for name in ART if name.split("/")[1] in folders} <= used


def test_an_escorted_soul_pays_after_three_floors():
    delve = Delve(floor=10, upgrades={"vitality": 60, "might": 60}).meet("lost-soul")
    delve.step(inputs.choose(0))
    start = delve.state.floor
    while not only(log := delve.step(delve.rules.bot(delve.state, Skill.IDLE)), events.BoonLost):
        assert delve.state.stage is not Stage.OVER
    assert delve.state.floor == start + 3
    assert only(log, events.GoldChanged)[0].amount > 0
