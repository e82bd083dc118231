"""Every enemy, move, boss phase and elite modifier changes a fight, and in a way of its own."""

import itertools

import pytest

from halls_shared.delve import events, inputs
from halls_shared.delve.rules.actions import Cast, perform
from halls_shared.delve.schema.effects import Stat, Summon
from halls_shared.delve.schema.entries import Intent
from halls_shared.delve.state import HERO_ID, HeldStatus, Stage
from halls_shared.delve.views.enemies import enemy_views
from tests.support.delve import CONTENT, STURDY, Delve, edited, rooms
from tests.support.delve_content import NO_EFFECT, RECORDS, brawl, each, matters
from tests.support.events import only

FOES = CONTENT.enemies + CONTENT.bosses
PHASES = [phase for boss in CONTENT.bosses for phase in boss.later_phases]
LUCKLESS = edited({"balance.heroes.stats.crit": 0})


def test_the_bestiary_is_complete():
    met = {kind for biome in CONTENT.biomes for kind in biome.enemies}
    summoned = {record.enemy for record in RECORDS if isinstance(record, Summon)} - {None}
    assert met | summoned == {row.id for row in CONTENT.enemies}
    assert len(CONTENT.enemies) >= 24
    assert {CONTENT.enemy[kind].behaviour for kind in met} == set(CONTENT.behaviour)
    assert set(CONTENT.behaviour) == {"aggressive", "defensive", "berserk", "healer", "summoner", "cursed"}
    assert set(CONTENT.elite) >= {"vampiric", "shielded", "thorns", "splitting", "enraged", "time-bomb"}


def test_ten_bosses_guard_the_first_hundred_floors_and_four_more_the_weeks():
    guards = [rooms(1, floor)[0].enemies[0] for floor in range(10, 101, 10)]
    weekly = CONTENT.dungeon[CONTENT.balance.dungeons.weekly].bosses
    assert len(weekly) >= 4
    assert sorted([*guards, *weekly]) == sorted(row.id for row in CONTENT.bosses)


def test_no_two_enemies_share_a_trait_a_pattern_or_a_look():
    assert len({(row.trait.boosts, row.trait.triggers) for row in FOES}) == len(FOES)
    assert len({row.moves for row in [*FOES, *PHASES]}) == len(FOES) + len(PHASES)
    assert len({row.art for row in FOES + CONTENT.elites}) == len(FOES + CONTENT.elites)


def test_each_enemy_fights_as_its_behaviour_says():
    signs = {
        "defensive": Intent.DEFEND,
        "healer": Intent.HEAL,
        "summoner": Intent.SUMMON,
        "cursed": Intent.CURSE,
    }
    for row in CONTENT.enemies:
        intents = {CONTENT.move[name].intent for name in row.moves} - {Intent.ATTACK, Intent.HEAVY}
        assert signs[row.behaviour] in intents if row.behaviour in signs else not intents, row.id


def aftermath(actions):
    """What actions leave behind, on a field where each has something to work on."""
    delve = Delve("mage", floor=60, upgrades=STURDY | {"armor": 60}).fight("troll")
    troll, hero = delve.state.enemies[0], delve.hero
    troll.health, hero.mana = troll.health // 2, 5
    troll.statuses = [HeldStatus(name, 1, 1) for name in ("weak", "cracked", "enraged", "sand", "lure")]
    hero.statuses = [HeldStatus("spores", 1, 2)]
    run = delve.run
    perform(Cast(run, troll, hero, "A move"), actions)
    return repr((only(run.events, events.Struck), hero, delve.state.enemies))


def assert_each_action_counts(actions):
    whole = aftermath(actions)
    for index, action in enumerate(actions):
        assert aftermath(actions[:index] + actions[index + 1 :]) != whole, action


def test_every_action_of_each_move_counts():
    for move in CONTENT.moves:
        assert_each_action_counts(move.actions)


def test_each_phase_opens_with_something_that_counts():
    for phase in PHASES:
        assert phase.opening, phase.name
        assert_each_action_counts(phase.opening)


def test_no_two_moves_or_openings_come_to_the_same():
    for rows in ({row.id: row.actions for row in CONTENT.moves}, {row.name: row.opening for row in PHASES}):
        owners = {aftermath(actions): name for name, actions in rows.items()}
        assert set(owners.values()) == set(rows)


@each(FOES)
def test_each_enemys_trait_changes_its_fight(row):
    table = "bosses" if row in CONTENT.bosses else "enemies"
    # An egg matters only to the Phoenix.
    company = "slag-phoenix" if row.id == "slag-egg" else "troll"
    story = brawl(row.id, company, hero="mage", floor=12, upgrades={"vitality": 25, "armor": 20})
    assert matters({f"{table}.{row.id}.trait": NO_EFFECT}, story)


def moves_that_told(delve, rounds):
    """The names of the enemies' moves that were followed by a result. Servants are sent away."""
    log, enemy = [], delve.state.enemies[-1]
    for _ in range(rounds):
        delve.state.enemies, health = [enemy], enemy.health
        log += delve.step(inputs.attack())
        enemy.health, delve.hero.health = health, delve.run.max_health(delve.hero)
    return {
        event.name
        for event, result in itertools.pairwise(log)
        if isinstance(event, events.Acted) and event.intent and not isinstance(result, events.Acted)
    }


def names(moves):
    return {CONTENT.move[name].name for name in moves}


@each(CONTENT.enemies)
def test_each_enemy_makes_all_its_moves(row):
    delve = Delve(floor=35, upgrades=STURDY).fight(row.id)
    delve.state.enemies[0].health //= 2
    assert moves_that_told(delve, 6) >= names(row.moves)


@each(CONTENT.bosses)
def test_each_boss_has_three_phases_and_makes_all_their_moves(row):
    delve = Delve(floor=25, upgrades=STURDY).fight(row.id)
    boss = delve.state.enemies[-1]
    assert moves_that_told(delve, 5) >= names(row.moves)
    for number, phase, permille in zip((2, 3), row.later_phases, (600, 250), strict=True):
        boss.health = delve.run.max_health(boss) * permille // 1000
        changes = only(delve.step(inputs.attack()), events.PhaseChanged)
        assert [(change.phase, change.name) for change in changes] == [(number, phase.name)]
        assert moves_that_told(delve, 6) >= names(phase.moves)


@each(CONTENT.bosses)
def test_each_phase_has_a_heavy_blow_that_is_shown_a_round_ahead_and_lands_as_announced(row):
    for phase in range(3):
        delve = facing(row.id)
        boss = delve.state.enemies[-1]
        boss.phase, boss.turn = phase, 0
        while (view := enemy_views(delve.run)[-1]).then.kind is not Intent.HEAVY:
            delve.step(inputs.attack())
            assert delve.state.round < 8
        delve.step(inputs.attack())
        # Alone and unshielded, so that nothing changes the blow between its announcement and its fall.
        delve.state.enemies = [boss]
        boss.statuses = [held for held in boss.statuses if held.id != "lure"]
        announced = enemy_views(delve.run)[-1].intent
        assert announced.name == view.then.name
        blows = blows_on_hero(delve.step(inputs.attack()))
        assert blows == pytest.approx([announced.amount] * announced.hits, rel=0.02)


def test_each_elite_modifier_changes_the_fight_in_its_own_way():
    def course(elite):
        delve = Delve("cleric", floor=8, upgrades={"vitality": 60}, content=LUCKLESS)
        happened = delve.fight("ghoul", elite=elite).fight_on()
        return tuple((type(event), getattr(event, "amount", 0)) for event in happened)

    assert len({course(row.id) for row in CONTENT.elites}) == len(CONTENT.elites)
    for row in CONTENT.elites:
        assert matters(
            {f"elites.{row.id}.effect": {}}, brawl("ghoul", elite=row.id, upgrades={"vitality": 40})
        )


@each([row for row in CONTENT.behaviours if row.effect.boosts])
def test_a_behaviours_own_effect_changes_the_fight(row):
    enemy = next(enemy for enemy in CONTENT.enemies if enemy.behaviour == row.id)
    assert matters({f"behaviours.{row.id}.effect": {}}, brawl(enemy.id))


def facing(boss):
    """A Cleric, who neither blocks nor dodges, and is too weak to end a phase by accident."""
    return Delve("cleric", floor=40, upgrades=STURDY | {"might": 20}, content=LUCKLESS).fight(boss)


def blows_on_hero(happened):
    return [blow.amount for blow in only(happened, events.Struck) if blow.target.id == HERO_ID]


def attack(delve, enemy=None):
    """Plays a round, and returns what the hero's blow took."""
    happened = delve.step(inputs.attack((enemy or delve.state.enemies[-1]).id))
    return next(blow.amount for blow in only(happened, events.Struck) if blow.source.id == HERO_ID)


def until(delve, move):
    while delve.state.enemies[-1].move != move:
        attack(delve)
    return delve.state.enemies[-1]


def threat(delve):
    return enemy_views(delve.run)[-1].intent.amount


def stacks(fighter, status):
    return sum(held.stacks for held in fighter.statuses if held.id == status)


def test_the_wyrm_cracks_further_with_each_blow_until_it_knits():
    delve = facing("marrow-wyrm")
    blows = [attack(delve) for _ in range(3)]
    assert blows[0] < blows[1] < blows[2]
    until(delve, "knit-bones")
    assert attack(delve) > blows[2] > attack(delve)


def test_the_elders_bloom_spends_the_spores_and_an_antidote_spoils_it():
    delve = facing("rotcap-elder")
    until(delve, "bloom")
    spores, full = stacks(delve.hero, "spores"), threat(delve)
    attack(delve)
    assert spores > stacks(delve.hero, "spores") == 1
    until(delve, "bloom")
    delve.hero.supplies["antidote"] = 1
    delve.step(inputs.use_supply(CONTENT.consumables.index(CONTENT.consumable["antidote"])))
    assert threat(delve) < full / spores


def test_breaking_the_leviathans_lure_halves_its_bite():
    delve = facing("lantern-leviathan")
    (lure,) = until(delve, "swallow").statuses
    lit, lure.amount = threat(delve), 1
    assert blows_on_hero(delve.step(inputs.attack())) == [pytest.approx(lit / 2, abs=1)]


@pytest.mark.parametrize("breaks_egg", [False, True])
def test_the_phoenix_rises_once_unless_its_egg_is_broken(breaks_egg):
    delve = facing("slag-phoenix")
    egg, phoenix = delve.state.enemies
    if breaks_egg:
        egg.health = 1
        attack(delve, egg)
    phoenix.phase = 2
    for _ in range(1 if breaks_egg else 2):
        assert delve.state.stage is Stage.FIGHT
        phoenix.health = 1
        attack(delve)
    assert delve.state.bosses == ["slag-phoenix"]


def test_each_of_the_sovereigns_edicts_weakens_the_hero_and_strengthens_it():
    delve = facing("ruin-sovereign")
    for edict, stat in (("ruin", Stat.DEFENSE), ("famine", Stat.HEALING), ("silence", Stat.SKILL_DAMAGE)):
        figure, blow = delve.run.stat(delve.hero, stat), threat(delve)
        delve.hero.statuses.append(HeldStatus(f"edict-of-{edict}", stacks=1))
        assert delve.run.stat(delve.hero, stat) < figure
        assert threat(delve) > blow


def test_the_maw_is_shut_and_agape_by_turns():
    delve = facing("gilded-maw")
    blows = [attack(delve) for _ in range(6)]
    assert min(blows[1::2]) > 2 * max(blows[::2])


@pytest.mark.parametrize("defence", ["fortified", "evasion", "barrier"])
def test_the_duchess_copies_a_defence(defence):
    delve = facing("mirror-duchess")
    (duchess,) = delve.state.enemies
    attack(delve)
    assert not stacks(duchess, defence)
    delve.hero.statuses.append(HeldStatus(defence, stacks=1, amount=10**6))
    attack(delve)
    assert stacks(duchess, defence)


def test_a_severed_head_wounds_the_hydra_and_lays_it_open():
    delve = facing("pit-hydra")
    head, hydra = delve.state.enemies
    guarded, head.health = attack(delve), 1
    health, hydra.move = hydra.health, "strike"
    attack(delve, head)
    assert health - hydra.health > delve.run.max_health(hydra) // 10
    assert attack(delve) > 1.5 * guarded


def test_the_reapers_blow_grows_with_the_sand_until_a_new_phase_turns_the_glass():
    delve = facing("sandglass-reaper")
    until(delve, "reap")
    first = threat(delve)
    attack(delve)
    reaper = until(delve, "reap")
    assert threat(delve) > 1.5 * first
    reaper.health //= 2
    assert not blows_on_hero(delve.step(inputs.attack()))
