"""Each of the Delve's mutators does what its description says, and any two combine."""

import itertools

import pytest

from halls_shared.delve import events, inputs
from halls_shared.delve.rules import spoils, vitals
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import HERO_ID, Stage
from halls_shared.delve.views.enemies import enemy_views
from halls_shared.delve.views.influences import influences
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


def hurts(happened):
    return [(hurt.target.id, hurt.cause) for hurt in only(happened, events.Suffered)]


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
    assert hurts(happened) == [(HERO_ID, "Blood Pact")]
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
    lost = {hurt.target.id: hurt.amount for hurt in only(kegs.step(inputs.attack()), events.Suffered)}
    (other,), run = kegs.state.enemies, kegs.run
    assert lost == {other.id: run.max_health(other) * 3 // 10, HERO_ID: run.max_health(kegs.hero) * 4 // 100}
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


def test_gilded_thorns():
    gilded, plain = with_and_without("gilded-thorns", upgrades={"might": 20})
    assert spoils.found_gold(gilded.run) == pytest.approx(2 * spoils.found_gold(plain.run), abs=1)
    assert hurts(gilded.step(inputs.attack())) == [(HERO_ID, "Thorns")]
    assert not hurts(plain.step(inputs.attack()))


def test_hard_lessons():
    def lesson(delve):
        return delve.state.enemies[0].health, only(delve.fight_on(), events.XpGained)[0].amount

    (health, xp), (plain_health, plain_xp) = map(lesson, with_and_without("hard-lessons", upgrades=STURDY))
    assert 1 < health / plain_health < xp / plain_xp


def test_miasma():
    foul, plain = with_and_without("miasma")
    assert hurts(foul.step(inputs.attack())) == [(HERO_ID, "Poison"), (foul.state.enemies[0].id, "Poison")]
    assert not hurts(plain.step(inputs.attack()))


def exchanges(delve, rounds):
    """What the hero dealt in each round, and what it took."""
    delve.state.enemies[0].health = 10**6
    happened = [event for _ in range(rounds) for event in delve.step(inputs.attack())]
    return [[blow.amount for blow in blows(happened, by_hero=side)] for side in (True, False)]


def shares(modifier, rounds):
    """The exchanges under a modifier, as shares of those without it."""
    fights = with_and_without(modifier, upgrades=STURDY | {"might": 40})
    sides = zip(*(exchanges(delve, rounds) for delve in fights), strict=True)
    return [[twisted / plain for twisted, plain in zip(*side, strict=True)] for side in sides]


def test_rising_fury():
    dealt, taken = shares("rising-fury", 3)
    assert dealt == pytest.approx([2, 1, 1], abs=0.02)
    assert 1 == taken[0] < taken[1] < taken[2]


def test_ebb_and_flow():
    dealt, taken = shares("ebb-and-flow", 4)
    assert min(dealt[::2]) > 1 > max(dealt[1::2])
    assert max(taken[::2]) < 1 < min(taken[1::2])


def test_wild_magic():
    def casting(delve):
        first, second = delve.state.enemies
        second.health = 10**6
        plain_blow = blows(delve.step(inputs.attack(second.id)), by_hero=True)[0].amount
        first.health = 1
        smite = blows(delve.step(inputs.use_skill(0, first.id)), by_hero=True)[0].amount
        return plain_blow, smite, delve.hero.cooldowns

    wild, plain = map(casting, with_and_without("wild-magic", "skeleton", "skeleton", upgrades={"might": 20}))
    assert wild[0] < plain[0] < plain[1] < wild[1]
    assert plain[2] and not wild[2]


def test_vermin_tide():
    overrun, plain = with_and_without("vermin-tide")
    assert [len(delve.state.enemies) for delve in (overrun, plain)] == [2, 1]
    rat = overrun.state.enemies[1]
    rat.health, overrun.hero.health = 1, overrun.hero.health - 20
    assert rat.kind == "bone-rat"
    assert [heal.target.id for heal in only(overrun.step(inputs.attack(rat.id)), events.Healed)] == [HERO_ID]


def test_there_are_a_dozen_and_each_has_its_own_emblem():
    assert len(CONTENT.modifiers) >= 12
    assert all(row.art == f"delve/emblem/mutator-{row.id}" for row in CONTENT.modifiers)


def test_any_two_combine_in_a_fight_that_is_won_and_that_both_change():
    def course(modifiers):
        upgrades = {"vitality": 50, "might": 20}
        delve = Delve("cleric", floor=8, upgrades=upgrades, modifiers=modifiers).fight("ghoul", "cultist")
        happened = delve.fight_on()
        assert delve.state.kills == 2, modifiers
        return repr(happened)

    mixes = [mix for count in range(3) for mix in itertools.combinations(CONTENT.modifier, count)]
    assert set({course(mix): mix for mix in mixes}.values()) == set(mixes)


def test_a_rival_counts_as_an_enemy():
    delve = Delve(upgrades=STURDY | {"might": 60}, modifiers=("glass-cannon", "restless-dead")).meet_rival()
    delve.step(inputs.choose(0))
    assert delve.run.stat(delve.state.enemies[0], Stat.DAMAGE) == 0
    assert "Restless Dead" in [trigger.name for trigger in only(delve.fight_on(), events.Triggered)]
    assert delve.state.stage is Stage.LOOT


def test_the_hero_bears_a_badge_for_each():
    delve = Delve(modifiers=tuple(CONTENT.modifier))
    assert [note.name for note in influences(delve.run)] == [row.name for row in CONTENT.modifiers]
