"""The Delve's views tell the truth, for every state that play reaches."""

import random

import pytest

from halls_shared.contract import Event, Refused, Skill
from halls_shared.delve import events, inputs
from halls_shared.delve.schema.art import ART
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import HERO_ID, Item, Stage
from halls_shared.delve.views import fighters, items, options, route
from halls_shared.delve.views.enemies import enemy_views
from halls_shared.delve.views.log import log_line
from halls_shared.delve.views.stat_notes import stat_note
from halls_shared.delve.views.text import Teller
from tests.support.delve import CONTENT, Delve, edited

STRONG = {"might": 26, "vitality": 26, "armor": 26, "portal-lore": 2}


def all_options(run):
    bag = [option for index in range(len(run.hero.bag)) for option in options.bag_options(run, index)]
    return options.options(run) + options.supply_options(run) + bag


def wander(seed):
    """Plays by the screen's own options, and yields the run and each step's events."""
    dice, delve = random.Random(seed), Delve(CONTENT.classes[seed % 4].id, seed, upgrades=STRONG)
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
        shown = [hero, *hero.statuses, *hero.boons, *enemies, *(enemy.intent for enemy in enemies)]
        shown += [route.scene(run), *items.worn_views(run), *items.bag_views(run), *all_options(run)]
        assert {view.art for view in shown if view} - {""} <= ART
        assert all(note.text for note in (*hero.statuses, *hero.boons, hero.mechanic))
        assert route.route(run).boss_floor >= delve.state.floor
        assert (delve.snapshot(), run.events) == (before, [])


def follow_health_bars(seed):
    """Checks bars kept from the events alone against the state, and yields every event."""
    health = {}
    for delve, log in wander(seed):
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
    for seed in range(60):
        for event in follow_health_bars(seed):
            assert log_line(CONTENT, event).endswith((".", "!"))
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
    before = {line.stat: line.value for line in fighters.hero_view(delve.run).stats}
    delve.step(inputs.wear(5))
    after = {line.stat: line.value - before[line.stat] for line in fighters.hero_view(delve.run).stats}
    assert {line.stat: line.value for line in over_sapphire.changes} == {
        stat: change for stat, change in after.items() if change
    }


def test_fleeing_says_what_it_keeps():
    delve = Delve()
    delve.state.gold = 200
    assert (
        options.flee_option(delve.run).text
        == "End the run and bank 170 gold (85%). Dying would keep 100 (50%)."
    )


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
