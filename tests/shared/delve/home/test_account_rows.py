"""Every achievement, keepsake, Legacy, upgrade and perk can be had, and changes something."""

from halls_shared.contract import Award, Refused
from halls_shared.delve.account import achievements, keepsakes, keys, legacies, stash, upgrades
from halls_shared.delve.rules import callings, spoils
from halls_shared.delve.rules.keepsakes import open_vault
from halls_shared.delve.schema.account import Measure
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.town import barracks, forge, tavern
from halls_shared.delve.town.estate import HOUR_MS
from halls_shared.rng import stream
from tests.support.delve import CONTENT
from tests.support.delve_accounts import HALLS_BOSSES, RULES, WEEKLY_BOSSES, come_home, loot, order
from tests.support.delve_content import each
from tests.support.delve_home import (
    ACCOUNT,
    TOWN,
    Outing,
    copy,
    estate,
    magnate,
    refused,
    stay,
)

STEP, KINDS = ACCOUNT.legacies.step_floors, list(CONTENT.hero_class)


def buy_levels(progress, count):
    for _ in range(count):
        order(
            progress,
            "buy",
            min(upgrades.on_sale(CONTENT, progress), key=lambda row: progress.upgrades.get(row.id, 0)).id,
        )


def buy_perks(progress, count):
    progress.perks, progress.prestige, progress.points = [], 99, 10**6
    for perk in CONTENT.perks[:count]:
        order(progress, "buy-perk", perk.id)


def runs(row, count):
    """The homecomings that bring an achievement's figure to `count`, with only what the content has."""
    floor, trials = CONTENT.balance.prestige.floor, tuple(CONTENT.trial)
    table = {
        None: lambda: [{"tallies": {row.tally: count}}],
        Measure.DEEPEST_FLOOR: lambda: [{"floor": count}],
        Measure.EVERY_CLASS: lambda: [{"floor": count, "kind": kind} for kind in KINDS],
        Measure.DEATHS: lambda: [{"ending": "died"}] * count,
        Measure.KILLS: lambda: [{"kills": count}],
        Measure.BOSSES: lambda: [{"bosses": HALLS_BOSSES[:count] + WEEKLY_BOSSES}],
        Measure.WEEKLY_BOSSES: lambda: [{"bosses": WEEKLY_BOSSES[:count] + HALLS_BOSSES}],
        Measure.GOLD_BANKED: lambda: [{"kept": count}],
        Measure.PORTALS: lambda: [{"ending": "extracted"}] * count,
        Measure.SUBCLASSES: lambda: [{"subclass": name} for name in list(CONTENT.subclass)[:count]],
        Measure.PRESTIGE: lambda: [{"ending": "ascended"}] * count,
        Measure.LORE: lambda: [{"lore": tuple(CONTENT.fragment)[:count]}],
        Measure.LEGACIES: lambda: [{"ending": "died", "floor": STEP * (1 + at)} for at in range(count)],
        Measure.TRIALS_AT_ONCE: lambda: [{"floor": floor, "trials": trials[:count]}, {"trials": trials}],
        Measure.TRIAL_FLOOR: lambda: [{"floor": count, "trials": (row.trial,)}, {"floor": row.goal}],
        Measure.DUNGEON_FLOOR: lambda: [{"floor": count, "dungeon": row.dungeon}, {"floor": row.goal}],
        Measure.CLEARED: lambda: [{"ending": "cleared" if count else "fled", "dungeon": row.dungeon}],
    }
    return table.get(row.measure, lambda: [{}])()


@each(ACCOUNT.achievements)
def test_each_achievement_is_awarded_at_its_goal_once_and_no_sooner(row):
    def times_awarded(count):
        progress, awards = magnate(), []
        progress.records.deepest_floor = 0
        {Measure.UPGRADES: buy_levels, Measure.PERKS: buy_perks}.get(row.measure, lambda *_: None)(
            progress, count
        )
        for run in [*runs(row, count), {}]:
            awards += come_home(progress, **{"ending": "fled", "floor": 0} | run)
        assert achievements.reached(CONTENT, progress, row) == count
        return awards.count(Award("achievement", row.id))

    assert (times_awarded(row.goal - 1), times_awarded(row.goal)) == (0, 1)


def hours_paid(progress):
    RULES.settle(away := copy(progress), progress.settled_ms + 1000 * HOUR_MS, 0)
    return (away.town.clock_ms - progress.town.clock_ms) // HOUR_MS


def can(progress, *command):
    try:
        order(copy(progress), *command)
    except Refused:
        return False
    return True


@each(ACCOUNT.keepsakes)
def test_each_keepsake_is_bought_with_tokens_from_the_abyss_and_gives_what_it_says(row):
    abyss = CONTENT.dungeon[CONTENT.balance.dungeons.abyss]
    progress = stay(magnate(), 30 * 24 * 60)
    refused(progress, f"You need {row.cost} more Abyss Tokens", "buy-keepsake", row.id)
    Outing(progress, "abyss").end("fled", -(-row.cost // abyss.tokens_per_floor))
    before = copy(progress)
    order(progress, "buy-keepsake", row.id)
    assert progress.tokens == before.tokens - row.cost
    assert hours_paid(progress) == (row.away_hours or hours_paid(before))
    assert stash.room(CONTENT, progress) == stash.room(CONTENT, before) + row.stash
    assert keys.waiting(CONTENT, progress) == 1 + row.key_days
    assert (can(before, "buy-all"), can(progress, "buy-all")) == (False, row.has_steward)
    assert keepsakes.stone(CONTENT, progress) == (row.stone or ACCOUNT.graves.stone)
    refused(progress, "yours already", "buy-keepsake", row.id)


@each(CONTENT.classes)
def test_each_class_leaves_a_legacy_that_strengthens_later_heroes_and_more_at_its_highest_rank(row):
    stat = next(one.boost.stat for one in ACCOUNT.legacies.bequests if one.hero_class == row.id)
    progress = magnate(upgrades=dict.fromkeys(("might", "armor", "vitality"), 60), souls=10**9)
    plain = Outing(progress).stat(stat)
    assert Award("legacy", row.id) in Outing(progress, hero=KINDS.index(row.id)).end("died", 4 * STEP)
    inherited = Outing(progress).stat(stat)
    for _ in range(ACCOUNT.legacies.ranks):
        price, souls = legacies.cost(CONTENT, progress.legacies[0]), progress.souls
        order(progress, "enhance", row.id, 4 * STEP)
        assert progress.souls == souls - price < souls
    assert plain < inherited < Outing(progress).stat(stat)
    refused(progress, "highest rank", "enhance", row.id, 4 * STEP)


def blueprints_saved(progress):
    progress = copy(progress)
    progress.stash = loot(16)
    order(progress, "wear-best")
    Outing(progress).end("died", 1)
    return len(progress.blueprints)


def beds(progress):
    progress = copy(progress)
    for role in TOWN.tavern.roles:
        if not tavern.why_no_place(estate(progress), tavern.Worker(role, 0)):
            progress.town.staff[role.id] = 0
    return len(progress.town.staff)


AT_HOME = {
    Stat.TAXES: RULES.gold_per_hour,
    Stat.AWAY_HOURS: hours_paid,
    Stat.STASH: lambda progress: stash.room(CONTENT, progress),
    Stat.EXPEDITIONS: lambda progress: barracks.idle_parties(estate(progress)),
    Stat.TAVERN_BEDS: beds,
    Stat.CRAFT_SPEED: lambda progress: forge.speed(estate(progress)),
    Stat.SALVAGER: blueprints_saved,
}


@each(CONTENT.upgrades)
def test_each_upgrade_opens_at_its_floor_and_its_last_level_still_counts(row):
    gauge = AT_HOME.get(row.stat, lambda progress: Outing(progress).stat(row.stat))
    perks = [name for name in CONTENT.perk if name != "infinite-scaling"]
    progress = magnate(record=row.from_floor, perks=perks, gold=10**17)
    if row.from_floor:
        refused(magnate(record=row.from_floor - 1), f"Reach floor {row.from_floor}", "buy", row.id)
    if row.max_level > 1:
        order(progress, "buy", row.id, row.max_level - 1)
    before = gauge(progress)
    order(progress, "buy", row.id)
    assert gauge(progress) > before
    refused(progress, "highest level", "buy", row.id)
    progress.perks.append("infinite-scaling")
    assert can(progress, "buy", row.id) == row.is_endless


def drops(progress, rarity):
    run = Outing(progress).run
    return [spoils.draw_here(run, stream(seed, "perk"), CONTENT.rarity_rank(rarity)) for seed in range(30)]


def vault_slots(progress):
    open_vault(run := Outing(progress).run)
    return run.state.vault_slots


def health_after_a_boss(progress):
    progress.upgrades = {"vitality": 100, "might": 10}
    (outing := Outing(progress)).fight(HALLS_BOSSES[0]).fight_on()
    return outing.hero.health


def enters_the_abyss(progress):
    try:
        return Outing(progress, "abyss").run.dungeon.is_abyssal
    except Refused:
        return False


def takes_along(verb, name, carried):
    def gauge(progress):
        if can(progress, verb, name, 1):
            order(progress, verb, name, 1)
        return len(carried(Outing(progress).run))

    return gauge


RARITIES = CONTENT.balance.drops
PERKS = {
    "subclasses": lambda progress: callings.may_be_called(Outing(progress).run),
    "standing-orders": lambda progress: can(progress, "barracks.send", TOWN.barracks.destinations[0].id),
    "spare-potion": lambda progress: sum(Outing(progress).hero.supplies.values()),
    "tavern": RULES.gold_per_hour,
    "crafting": lambda progress: can(progress, "forge.craft", "", 0),
    "set-items": lambda progress: sum(
        item.base in CONTENT.set_of for item in drops(progress, RARITIES.set_rarity)
    ),
    "elite-resistance": health_after_a_boss,
    "vault-slot": vault_slots,
    "mythics": lambda progress: max(item.rarity for item in drops(progress, RARITIES.mythic_rarity)),
    "black-market": lambda progress: can(progress, "market.buy", "", 0, 0),
    "trials": takes_along("trial", CONTENT.trials[0].id, lambda run: run.trials),
    "legacies": lambda progress: sum(award.kind == "legacy" for award in Outing(progress).end("died", STEP)),
    "multiclass": lambda progress: len(Outing(progress).state.picks),
    "infinite-scaling": lambda progress: upgrades.levels_left(CONTENT, progress, CONTENT.upgrade["might"]),
    "custom-modifiers": takes_along("mutator", CONTENT.modifiers[0].id, lambda run: run.modifiers),
    "abyss": enters_the_abyss,
}


@each(CONTENT.perks)
def test_each_perk_is_sold_from_its_tier_and_does_what_it_says(row):
    progress = magnate(record=0, perks=[], prestige=row.tier - 1, points=row.cost - 1, blueprints=loot(1))
    progress.records.deepest_floor = 0
    refused(progress, f"Opens at prestige {row.tier}", "buy-perk", row.id)
    progress.prestige += 1
    refused(progress, "You need 1 more Prestige Point", "buy-perk", row.id)
    progress.points += 1
    without = copy(progress)
    order(progress, "buy-perk", row.id)
    refused(progress, "yours already", "buy-perk", row.id)
    assert progress.points == 0
    assert PERKS[row.id](progress) > PERKS[row.id](without)
