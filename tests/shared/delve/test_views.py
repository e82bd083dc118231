"""The Delve's views tell the truth, for every state that play reaches."""

import random
from typing import get_args

import pytest

from halls_shared.contract import Event, Refused, Skill
from halls_shared.delve import events, inputs
from halls_shared.delve.account import prestige
from halls_shared.delve.rules import reckoning
from halls_shared.delve.schema import deeds, effects
from halls_shared.delve.schema.art import ART
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import HERO_ID, Ending, Item, Sequel, Stage
from halls_shared.delve.views import deeds as deed_phrases
from halls_shared.delve.views import fighters, items, options, route, text
from halls_shared.delve.views.circumstances import condition_text, occasion_text
from halls_shared.delve.views.enemies import enemy_views
from halls_shared.delve.views.influences import Source, influences
from halls_shared.delve.views.leaving import fates
from halls_shared.delve.views.log import log_line
from halls_shared.delve.views.stat_notes import stat_note
from halls_shared.delve.views.text import Teller
from tests.support.delve import CONTENT, Delve, edited

STRONG = {"might": 26, "vitality": 26, "armor": 26, "portal-lore": 2, "vault-lore": 3, "mastery": 1}
IRONBOUND = tuple(Item(piece.id, 1, 3) for piece in CONTENT.sets[0].pieces)


def all_options(run):
    bag = [option for index in range(len(run.hero.bag)) for option in options.bag_options(run, index)]
    return options.options(run) + options.supply_options(run) + bag


def wander(seed, content=CONTENT):
    """Plays by the screen's own options, and yields the run and each step's events."""
    dice, kind, gear = random.Random(seed), CONTENT.classes[seed % 4].id, IRONBOUND if seed % 3 else ()
    delve = Delve(kind, seed, content=content, upgrades=STRONG, perks=tuple(CONTENT.perk), gear=gear)
    while not delve.is_over:
        option = dice.choice(all_options(delve.run))
        if option.reason:
            with pytest.raises(Refused) as refusal:
                delve.step(option.move)
            assert str(refusal.value) == option.reason
        else:
            yield delve, delve.step(option.move)


@pytest.mark.parametrize("seed", range(4))
def test_options_are_legal_exactly_when_they_say_and_views_change_nothing(seed):
    for delve, _ in wander(seed):
        run, before = delve.run, delve.snapshot()
        hero, enemies = fighters.hero_view(run), enemy_views(run)
        shown = [hero, *hero.statuses, *influences(run), *enemies, *(enemy.intent for enemy in enemies)]
        shown += [route.scene(run), *items.worn_views(run), *items.bag_views(run), *all_options(run)]
        assert {view.art for view in shown if view} - {""} <= ART
        assert all(note.text for note in (*hero.statuses, *influences(run), hero.mechanic))
        assert route.route(run).boss_floor >= delve.state.floor
        assert (delve.snapshot(), run.events) == (before, [])


def follow_health_bars(seed, content):
    """Checks bars kept from the events alone against the state, and yields every event."""
    health = {}
    for delve, log in wander(seed, content):
        for event in log:
            if hasattr(event, "health"):
                who = getattr(event, "target", None) or getattr(event, "who", None)
                health[who.id if who else HERO_ID] = event.health
        assert all(health[enemy.id] == enemy.health for enemy in delve.state.enemies)
        if delve.state.stage is Stage.FIGHT and HERO_ID in health:
            assert health[HERO_ID] == delve.hero.health
        else:
            health.pop(HERO_ID, None)
        yield from log


def test_events_alone_keep_health_bars_right_and_each_kind_has_a_log_line():
    unseen = {kind for kind in Event.__subclasses__() if kind.__module__ == events.__name__}
    unseen -= {events.ClassChosen, events.StunResisted}  # Their lines are checked where they are provoked.
    eventful = edited({f"events.{name}.weight": 60 for name in ("cold-anvil", "dimensional-rift")})
    for seed in range(60):
        for event in follow_health_bars(seed, eventful):
            assert log_line(CONTENT, event).rstrip('"').endswith((".", "!", "?"))
            unseen.discard(type(event))
        if not unseen:
            break
    assert not unseen


def test_the_first_decision_is_the_class():
    rules = Delve().rules
    state = rules.start()
    assert fighters.hero_view(rules.bind(state)) is None
    names = [view.name for view in fighters.class_views(rules.bind(state))]
    assert (
        names
        == [option.label for option in options.options(rules.bind(state))]
        == ["Knight", "Rogue", "Mage", "Cleric"]
    )
    with pytest.raises(Refused, match="Choose a class first"):
        rules.step(state, inputs.take_path(0))
    assert log_line(CONTENT, rules.step(state, inputs.pick_class(2))[0]) == "The Mage sets out."


def test_a_skills_text_follows_the_content_and_the_hero():
    content = edited({"skills.shield-bash.actions.0.power": 1500, "classes.knight.stats.attack": 20})
    assert options.skill_options(Delve(content=content).run)[1].text == (
        "Strike for 150% Attack (30 before Defense). Inflict Stun for 1 turn. Cooldown: 2 turns."
    )


def test_every_effect_and_choice_has_words_with_or_without_a_run():
    run = Delve(floor=3).run
    for teller in (Teller(CONTENT), Teller(CONTENT, run, run.hero)):
        effects = [row.trait for row in CONTENT.enemy.values()]
        effects += [row.effect for row in CONTENT.elites + CONTENT.affixes + CONTENT.boons]
        assert all(teller.effect(effect) for effect in effects)
        deeds = [row.actions for row in CONTENT.moves + CONTENT.consumables]
        deeds += [choice.deeds for row in CONTENT.events for choice in row.choices if choice.deeds]
        assert all(teller.deeds(each).endswith(".") for each in deeds)
        assert all(teller.status(row, 5, 1) for row in CONTENT.statuses)


def test_a_comparison_is_what_wearing_the_item_does():
    delve, ring = Delve(), Item("ruby-ring", 20, 2, ("brutal", "of-haste"))
    delve.hero.worn[5], delve.state.drops = Item("sapphire-ring", 20), [ring]
    over_sapphire, on_bare_hand = items.compare(delve.run, ring)
    assert (over_sapphire.worn.name, on_bare_hand.worn) == ("Sapphire Ring", None)
    assert items.item_view(CONTENT, ring).name == "Brutal Ruby Ring of Haste"
    assert on_bare_hand.gain_permille > max(over_sapphire.gain_permille, 0)
    before = {line.stat: line.value for line in fighters.fighting_stats(delve.run)}
    delve.step(inputs.wear(5))
    after = {line.stat: line.value - before[line.stat] for line in fighters.fighting_stats(delve.run)}
    assert {line.stat: line.value for line in over_sapphire.changes} == {
        stat: change for stat, change in after.items() if change
    }


def test_every_deed_moment_and_test_has_its_words():
    assert {*text._PHRASES, *deed_phrases._PHRASES} == set(get_args(deeds.Deed))
    assert len({occasion_text(CONTENT, effects.Trigger(on, (), once=True)) for on in effects.Moment}) == len(
        effects.Moment
    )
    conditions = [
        effects.Condition(test, 500, "burn" if test.endswith("holding") else None) for test in effects.Test
    ]
    assert len({condition_text(CONTENT, condition) for condition in conditions}) == len(effects.Test)


def test_a_condition_calls_a_status_by_its_name_in_the_content():
    boost = effects.Boost(
        Stat.DAMAGE_TAKEN, -100, when=effects.Condition(effects.Test.FOE_HOLDING, status="burn")
    )
    teller = Teller(edited({"statuses.burn.name": "Witchfire"}))
    assert teller.boosts([boost]) == ["-10% Damage taken from foes with Witchfire"]


def test_an_item_tells_of_its_power_its_abyssal_affixes_and_its_set():
    unique, abyssal = CONTENT.uniques[0], next(row for row in CONTENT.affixes if row.is_abyssal)
    view = items.item_view(CONTENT, Item(unique.id, 9, 4, ("brutal", abyssal.id)))
    assert (view.power_name, len(view.affixes), len(view.abyss_affixes)) == (unique.trait.name, 1, 1)
    run, (lesser, whole) = Delve(gear=IRONBOUND[:-1]).run, CONTENT.sets[0].bonuses
    progress = items.carried_view(run, IRONBOUND[-1]).item_set
    assert (progress.worn, progress.size) == (len(IRONBOUND) - 1, len(IRONBOUND))
    assert [(bonus.pieces, bonus.is_active) for bonus in progress.bonuses] == [
        (lesser.pieces, True),
        (whole.pieces, False),
    ]
    assert items.compare(run, IRONBOUND[-1])[0].bonuses_gained == (whole.name,)


def test_each_way_out_says_what_becomes_of_gold_gear_and_finds():
    delve = Delve(floor=3, gear=IRONBOUND)
    state = delve.state
    state.gold, state.materials, state.keys, state.banked = 200, 5, 1, [Item("sword", 1)]
    state.lore = [CONTENT.lore[0].id]
    haul = "Yours however it ends: 5 materials, 1 Dungeon Key and 1 Memory Fragment."
    gold, *rest = fates(delve.run, Ending.FLED)
    assert f"{route.stake(delve.run, Ending.FLED).gold} of the 200" in gold.text
    assert [fate.text for fate in rest] == [
        "Gear lost: 4 items.",
        "From the Vault to your stash: 1 item.",
        haul,
    ]
    by_portal = fates(delve.run, Ending.EXTRACTED)
    assert [fate.text for fate in by_portal[1:]] == ["Gear to your stash: 5 items.", haul]
    assert not any(fate.is_loss for fate in by_portal)
    assert fates(Delve(mode="practice").run, Ending.FLED) == []


def test_the_abyss_says_that_it_only_borrows_gear_and_counts_its_tokens():
    run = Delve(mode="abyss", floor=7, gear=IRONBOUND).run
    words = " ".join(fate.text for fate in fates(run, Ending.DIED))
    assert "safe in your stash" in words and "lost" not in words
    assert f"{reckoning.tokens_won(run)} Abyss Tokens" in words


def test_the_warning_before_ascending_names_all_that_is_reset():
    (warning,) = [fate.text for fate in fates(Delve(points=3).run, Ending.ASCENDED) if fate.is_loss]
    called = {"stash": "gear", "record": "floor unlocks", "tax_remainder": "gold", "points_due": ""}
    assert [field for field in prestige.RESET if called.get(field, field) not in warning] == []


@pytest.mark.parametrize("dungeon", CONTENT.dungeons[1:], ids=lambda row: row.id)
def test_a_dungeons_route_has_its_name_its_end_and_no_boss_beyond_that(dungeon):
    delve = Delve(dungeon=dungeon.id, upgrades={"foresight": 3})
    for delve.state.floor in range(dungeon.last_floor or 12):
        way = route.route(delve.run)
        assert (way.dungeon, way.last_floor) == (dungeon.name, dungeon.last_floor)
        assert way.backdrop == dungeon.backdrop or not dungeon.backdrop
        assert not way.boss_floor or delve.run.rooms(way.boss_floor)[0].kind == "boss"
        assert max(way.boss_floor, *route.foreseen(delve.run), 0) <= (dungeon.last_floor or 99)
    assert influences(delve.run)[0].source is Source.DUNGEON


@pytest.mark.parametrize("level", range(3))
def test_each_level_of_foresight_shows_the_paths_of_one_more_floor(level):
    delve = Delve(floor=11, upgrades={"foresight": level})
    seen = route.foreseen(delve.run)
    assert list(seen) == list(range(13, 13 + level))
    for floor, paths in seen.items():
        delve.state.floor = floor - 1
        assert [(path.art, path.text) for path in paths] == [
            (option.art, option.text) for option in options.options(delve.run)
        ]


def test_a_waiting_sequel_is_named_on_its_path_without_any_scouting():
    delve, event = Delve(floor=0), CONTENT.event["grateful-ghost"]
    delve.state.sequels = [Sequel(event.id, 1)]
    (marked,) = [option for option in options.options(delve.run) if option.is_sequel]
    assert marked.text == f"{event.name}."
    delve.step(marked.move)
    assert delve.state.event == event.id


@pytest.mark.parametrize("skill", Skill)
def test_bots_play_until_they_die_and_auto_play_uses_no_skills(skill):
    verbs = set()
    for seed in range(6):
        delve = Delve(seed=seed, upgrades={"might": 12, "vitality": 12, "portal-lore": 8})
        verbs |= {move[0] for move in delve.play_bot(skill)}
        assert delve.outcome.ending == "died"
    assert (inputs.Verb.SKILL in verbs) == (skill is not Skill.IDLE)


def test_every_stat_has_a_note_with_its_real_figures():
    run = Delve(floor=10, content=edited({"classes.knight.stats.defense": 30})).run
    assert stat_note(run, Stat.DEFENSE) == "Blows hurt you 30% less on this floor."
    assert len({stat_note(run, stat) for stat in Stat}) == len(Stat)
