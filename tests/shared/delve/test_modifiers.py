"""Each of the Delve's challenge modifiers does what its description says."""

import pytest

from halls_shared.delve import events, inputs
from halls_shared.delve.rules import spoils, vitals
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import HERO_ID, Stage
from halls_shared.delve.views.enemies import enemy_views
from halls_shared.delve.views.fighters import hero_view
from tests.support.delve import CONTENT, STURDY, Delve, edited
from tests.support.events import only

LUCKLESS = edited({"balance.heroes.stats.crit": 0, "enemies.skeleton.trait": {"name": "None"}})


def with_and_without(modifier, *enemies, **options):
    return [
        Delve("cleric", floor=8, content=LUCKLESS, modifiers=modifiers, **options).fight(
            *enemies or ["skeleton"]
        )
        for modifiers in ((modifier,), ())
    ]


def blows(happened, *, by_hero):
    return [blow for blow in only(happened, events.Struck) if (blow.source.id == HERO_ID) == by_hero]


def test_glass_cannon():
    fights = frail, plain = with_and_without("glass-cannon")
    assert frail.hero.health == pytest.approx(plain.hero.health / 2, abs=1)
    hard, soft = (blows(delve.step(inputs.attack()), by_hero=True)[0].amount for delve in fights)
    assert hard == pytest.approx(2 * soft, abs=1)


def test_blood_pact():
    pact, plain = with_and_without("blood-pact", upgrades={"might": 20})
    for delve in (pact, plain):
        delve.hero.health -= 30
    happened = pact.step(inputs.attack())
    assert [heal.amount for heal in only(happened, events.Healed)] == [
        blows(happened, by_hero=True)[0].amount * 3 // 10
    ]
    assert [(hurt.target.id, hurt.cause) for hurt in only(happened, events.Suffered)] == [
        (HERO_ID, "Blood Pact")
    ]
    assert not only(plain.step(inputs.attack()), events.Healed | events.Suffered)


def test_restless_dead():
    restless, plain = with_and_without("restless-dead", upgrades={"might": 100})
    for delve in (restless, plain):
        delve.step(inputs.attack())
    (risen,) = restless.state.enemies
    assert (risen.health, risen.statuses[0].id) == (restless.run.max_health(risen) // 4, "enraged")
    restless.step(inputs.attack())
    assert restless.state.kills == plain.state.kills == 1


def test_ambush():
    def threats(delve):
        for _ in range(2):
            (enemy,) = enemy_views(delve.run)
            yield enemy.acts_first, enemy.intent.amount
            delve.step(inputs.attack())

    (first, second), plain = (list(threats(delve)) for delve in with_and_without("ambush"))
    assert (first, second) == ((True, pytest.approx(2 * plain[0][1], abs=1)), plain[1])
    assert not plain[0][0]


def test_powder_kegs():
    kegs, plain = with_and_without("powder-kegs", "skeleton", "skeleton")
    for delve in (kegs, plain):
        delve.state.enemies[0].health = 1
    hurts = {hurt.target.id: hurt.amount for hurt in only(kegs.step(inputs.attack()), events.Suffered)}
    (other,), run = kegs.state.enemies, kegs.run
    assert hurts == {other.id: run.max_health(other) * 3 // 10, HERO_ID: run.max_health(kegs.hero) * 4 // 100}
    assert not only(plain.step(inputs.attack()), events.Suffered)


def test_loaded_dice():
    def luck(delve):
        delve.state.enemies[0].health = 10**6
        happened = [event for _ in range(30) for event in delve.step(inputs.attack())]
        crits = {blow.source.id for blow in only(happened, events.Struck) if blow.critical}
        return len(crits), len({dodge.target.id for dodge in only(happened, events.Dodged)})

    assert [luck(delve) for delve in with_and_without("loaded-dice", upgrades=STURDY)] == [(2, 2), (0, 0)]


def test_dragons_hoard():
    def fortune(delve):
        run, delve.hero.health = delve.run, 1
        vitals.heal(run, delve.hero, 40)
        for _ in range(100):
            spoils.drop_item(run, None)
        return (
            spoils.found_gold(run),
            delve.hero.health - 1,
            sum(item.rarity > 1 for item in delve.state.drops),
        )

    (gold, healed, rares), (plain_gold, plain_healed, plain_rares) = map(
        fortune, with_and_without("dragons-hoard")
    )
    assert (gold, healed, plain_healed) == (pytest.approx(2 * plain_gold, abs=1), 20, 40)
    assert rares > 1.5 * plain_rares


def test_a_rival_counts_as_an_enemy():
    delve = Delve(upgrades=STURDY | {"might": 60}, modifiers=("glass-cannon", "restless-dead")).meet_rival()
    delve.step(inputs.choose(0))
    assert delve.run.stat(delve.state.enemies[0], Stat.DAMAGE) == 0
    assert "Restless Dead" in [trigger.name for trigger in only(delve.fight_on(), events.Triggered)]
    assert delve.state.stage is Stage.LOOT


def test_the_hero_bears_a_badge_for_each():
    delve = Delve(modifiers=tuple(CONTENT.modifier))
    assert [note.name for note in hero_view(delve.run).boons] == [row.name for row in CONTENT.modifiers]
