"""The formulas and turn rules of a Delve fight, against values worked by hand."""

import pytest

from halls_shared.contract import Refused, Skill
from halls_shared.delve import events, inputs
from halls_shared.delve.rules.vitals import blow_damage
from halls_shared.delve.schema.effects import Stat, Strike
from halls_shared.delve.state import HERO_ID, HeldStatus, Stage
from halls_shared.delve.views.enemies import enemy_views
from halls_shared.delve.views.fighters import hero_view
from halls_shared.delve.views.log import log_line
from tests.support.delve import CONTENT, STURDY, Delve, edited
from tests.support.events import only

PLAIN = edited(
    {
        "balance.enemies.health": 30,
        "balance.enemies.attack": 8,
        "balance.enemies.walls": [{"past_floor": 10, "growth": 1020}, {"past_floor": 20, "growth": 1100}],
        "balance.economy.gold": 10,
        "balance.heroes.stats.crit": 0,
        "classes.knight.stats": {"health": 100, "attack": 10, "defense": 30, "speed": 9},
        "classes.knight.mechanic": {"name": "None"},
        "enemies.skeleton.health": 1000,
        "enemies.skeleton.attack": 1000,
        "enemies.skeleton.trait": {"name": "None"},
    }
)
"""Round figures and no luck, so that tuning the bundled content leaves these sums alone."""
BASH, FORTIFY = inputs.use_skill(0), inputs.use_skill(1)


def plain_fight(floor, **options):
    return Delve(floor=floor, content=PLAIN, **options).fight("skeleton")


@pytest.mark.parametrize(
    ("floor", "health", "attack"),
    [
        (1, 34, 9),  # 30 x 1.15 and 8 x 1.18
        (10, 75, 22),  # 30 x 2.5 and 8 x 2.8
        (20, 146, 44),  # 30 x 4 and 8 x 4.6, both x 1.02^10 = 1.219
        (22, 190, 58),  # 30 x 4.3 and 8 x 4.96, both x 1.219 x 1.1^2 = 1.475
    ],
)
def test_enemies_grow_linearly_and_compound_past_floor_ten(floor, health, attack):
    run = plain_fight(floor).run
    skeleton = run.state.enemies[0]
    assert (skeleton.health, run.stat(skeleton, Stat.ATTACK)) == (health, attack)


def test_defense_has_diminishing_returns():
    run = plain_fight(10).run
    skeleton = run.state.enemies[0]
    # 30 / (30 + 50 + 20) stops 30% of 22.
    assert blow_damage(run, skeleton, run.hero, Strike()) == 15
    assert blow_damage(run, skeleton, run.hero, Strike(pierce=1000)) == 22
    assert blow_damage(run, run.hero, skeleton, Strike(), critical=True) == 20


def test_a_kill_pays_by_the_floor_and_by_greed():
    delve = plain_fight(10, upgrades={"might": 60, "greed": 3})
    assert [event.amount for event in only(delve.fight_on(), events.GoldChanged)] == [28]  # 10 x 2.2 x 1.3


def test_upgrades_compound():
    assert hero_view(plain_fight(1, upgrades={"vitality": 10}).run).max_health == 163  # 100 x 1.05^10


def test_last_stand_starts_below_a_quarter_of_health():
    delve = plain_fight(1)
    figures = []
    for delve.hero.health in (25, 24):
        figures.append([delve.run.stat(delve.hero, stat) for stat in (Stat.ATTACK, Stat.DEFENSE)])
    assert figures == [[10, 30], [13, 36]]


def test_a_buff_costs_no_round_and_lasts_its_three():
    delve = plain_fight(15, upgrades=STURDY)
    delve.step(FORTIFY)
    assert (delve.state.rounds, delve.state.round) == (0, 1)
    defenses = []
    for _ in range(4):
        defenses.append(delve.run.stat(delve.hero, Stat.DEFENSE))
        delve.step(inputs.attack())
    assert defenses == [45, 45, 45, 30]


def test_a_skill_waits_out_its_cooldown():
    delve = plain_fight(15, upgrades=STURDY)
    delve.step(BASH)
    for wait in ("2 turns", "1 turn"):
        with pytest.raises(Refused, match=f"Shield Bash is ready in {wait}"):
            delve.step(BASH)
        delve.step(inputs.attack())
    assert only(delve.step(BASH), events.TurnLost)


def test_a_stunned_enemy_is_immune_for_two_turns():
    delve = plain_fight(15, upgrades=STURDY)
    lost = []
    for _ in range(7):
        delve.hero.cooldowns.clear()
        log = delve.step(BASH)
        lost.append(bool(only(log, events.TurnLost)))
        shrugs = [log_line(PLAIN, event) for event in only(log, events.StunResisted)]
        assert shrugs == ([] if lost[-1] else ["Skeleton shrugs off the stun."])
    assert lost == [True, False, False, True, False, False, True]


def test_the_faster_acts_first():
    delve = Delve(floor=9, upgrades=STURDY).fight("skeleton", "banshee")
    assert [enemy.acts_first for enemy in enemy_views(delve.run)] == [False, True]
    assert [event.who.name for event in only(delve.step(inputs.attack()), events.Acted)] == [
        "Banshee",
        "Knight",
        "Skeleton",
    ]


def test_the_hero_strikes_the_chosen_target():
    delve = Delve(floor=9).fight("skeleton", "cultist")
    cultist = delve.state.enemies[1].id
    assert only(delve.step(inputs.attack(cultist)), events.Struck)[1].target.id == cultist
    with pytest.raises(Refused, match="not here"):
        delve.step(inputs.attack(99))


@pytest.mark.parametrize(
    "enemy", ["skeleton", "crypt-guard", "banshee", "flying-tome", "bone-king", "archivist"]
)
def test_an_announced_attack_does_what_it_said(enemy):
    delve, compared = Delve("mage", floor=40, upgrades=STURDY).fight(enemy), 0
    for _ in range(6):
        intent = enemy_views(delve.run)[0].intent
        log = delve.step(inputs.attack())
        start = next(
            index for index, event in enumerate(log) if isinstance(event, events.Acted) and event.intent
        )
        assert (log[start].name, log[start].intent) == (intent.name, intent.kind)
        blows = [event.amount for event in only(log[start:], events.Struck) if event.target.id == HERO_ID]
        assert blows[: intent.hits] == [intent.amount] * intent.hits
        compared += intent.hits
    assert compared


def test_a_boss_shows_its_heavy_blow_a_turn_early_and_a_stun_cancels_it():
    delve = Delve(floor=20, upgrades=STURDY).fight("bone-king")
    delve.step(inputs.attack())
    assert enemy_views(delve.run)[0].then.kind == "heavy"
    delve.step(inputs.attack())
    assert enemy_views(delve.run)[0].intent.kind == "heavy"
    assert [blow.target.name for blow in only(delve.step(BASH), events.Struck)] == ["The Bone King"]
    assert enemy_views(delve.run)[0].intent.kind == "attack"


def test_a_knight_blocks_about_one_blow_in_five():
    log = [
        event
        for seed in range(60)
        for event in Delve(seed=seed, floor=15, upgrades=STURDY).fight("skeleton").fight_on(Skill.IDLE)
    ]
    blocks, hits = (
        len(only(log, events.Blocked)),
        sum(blow.target.id == HERO_ID for blow in only(log, events.Struck)),
    )
    assert 0.16 < blocks / (blocks + hits) < 0.24


def test_a_rogues_combo_builds_to_five_and_breaks_after_a_round_without_a_hit():
    delve = Delve("rogue", floor=25, upgrades=STURDY).fight("skeleton")
    bonuses = []
    for _ in range(6):
        delve.step(inputs.attack())
        bonuses.append(delve.run.stat(delve.hero, Stat.DAMAGE))
    assert bonuses == [100, 200, 300, 400, 500, 500]
    delve.hero.statuses.append(HeldStatus("stun", turns=1, stacks=1))
    delve.step(inputs.attack())
    assert delve.run.stat(delve.hero, Stat.DAMAGE) == 0


def test_a_mage_gains_three_mana_a_floor_and_cannot_cast_without_it():
    delve = Delve("mage")
    assert only(delve.step(inputs.take_path(0)), events.ManaChanged)[0].amount == 3
    delve.hero.mana = 2
    with pytest.raises(Refused, match="Fireball needs 3 mana"):
        delve.step(inputs.use_skill(0))


def test_a_clerics_faith_heals_more_each_floor_up_to_a_tenth():
    content = edited({"classes.cleric.stats.health": 100})
    delve, healed = Delve("cleric", content=content), []
    for _ in range(6):
        delve.hero.health, delve.state.floor, delve.state.enemies = 1, 0, []
        healed.append(only(delve.step(inputs.take_path(0)), events.Healed)[0].amount)
    assert healed == [2, 4, 6, 8, 10, 10]


def test_a_shield_takes_the_blow_first_and_poison_goes_past_it():
    delve = plain_fight(10)
    delve.hero.statuses += [
        HeldStatus("barrier", stacks=1, amount=20),
        HeldStatus("poison", 2, stacks=2, amount=3),
    ]
    blow = only(delve.step(inputs.attack()), events.Struck)[1]
    assert (blow.amount, blow.absorbed, delve.hero.health) == (0, 15, 94)
    blow = only(delve.step(inputs.attack()), events.Struck)[1]
    assert (blow.amount, blow.absorbed, delve.hero.health, delve.hero.statuses) == (10, 5, 78, [])


def test_the_field_holds_three_and_the_summoned_pay_nothing():
    delve = Delve(floor=35, upgrades=STURDY).fight("necromancer", "sporemother")
    for _ in range(12):
        delve.step(inputs.attack())
        assert sorted(enemy.place for enemy in delve.state.enemies) == [0, 1, 2]
    servant = delve.state.enemies[2]
    servant.health = 1
    assert only(delve.step(inputs.attack(servant.id)), events.Died)
    assert (delve.state.gold, delve.hero.xp, delve.state.kills) == (0, 0, 0)


def test_a_bosss_servants_fall_with_it():
    delve = Delve(floor=10, upgrades=STURDY).fight("bone-king")
    boss = delve.state.enemies[0]
    boss.health //= 2
    delve.step(inputs.attack())
    boss.health = 1
    assert len(only(delve.step(inputs.attack(boss.id)), events.Died)) == 3
    assert (delve.state.stage, delve.state.bosses) == (Stage.LOOT, ["bone-king"])


def test_a_time_bomb_goes_off_when_its_fuse_says():
    delve = Delve(floor=25, upgrades=STURDY).fight("skeleton", elite="time-bomb")
    for fuse in range(6, 0, -1):
        assert enemy_views(delve.run)[0].elite.count == fuse
        names = [event.name for event in only(delve.step(inputs.attack()), events.Triggered)]
        assert ("Time-Bomb" in names) == (fuse == 1)


def test_a_fight_that_neither_side_can_win_still_ends():
    healing = [{"on": "round", "actions": [{"do": "heal", "share": 1000}]}]
    content = edited({"enemies.troll.trait.triggers": healing, "classes.knight.mechanic.triggers": healing})
    delve = Delve(floor=10, upgrades=STURDY, content=content).fight("troll")
    delve.fight_on()
    assert delve.outcome.ending == "died"
    assert CONTENT.balance.combat.collapse_round < delve.state.rounds <= 90


def test_rounds_cost_150_ms_and_other_decisions_less():
    delve = plain_fight(15, upgrades=STURDY)
    times = [delve.elapsed_ms]
    for move in (inputs.attack(), FORTIFY):
        delve.step(move)
        times.append(delve.elapsed_ms)
    assert times == [50, 200, 250]
