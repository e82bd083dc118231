"""Ready-made Delve accounts, runs that end as a test likes, and putting an account on a test server."""

import msgspec

from halls_protocol.messages import ProgressChanged
from halls_protocol.reactor import now_ms as clock_ms
from halls_server.bus import account_topic
from halls_shared.contract import Command
from halls_shared.delve.account import achievements, stash
from halls_shared.delve.account.document import Progress
from halls_shared.delve.game import DELVE
from halls_shared.delve.homecoming import Spoils
from halls_shared.delve.loadout import Loadout
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.rules.items import draw_item
from halls_shared.delve.tallies import Tally
from halls_shared.outcome import Outcome, Part
from halls_shared.rng import stream
from tests.support.delve import CONTENT, champion

RULES = DelveProgress(CONTENT)
WEEKLY_BOSSES = CONTENT.dungeon[CONTENT.balance.dungeons.weekly].bosses
HALLS_BOSSES = tuple(boss.id for boss in CONTENT.bosses if boss.id not in WEEKLY_BOSSES)


def outcome(ending="died", floor=10, kept=0, kind="knight", subclass="", kills=0, **spoils):
    """That of a run which nobody played. `spoils` are the fields of `Spoils`."""
    figures = {"floor": floor, "level": max(1, floor), "kills": kills, "kept": kept}
    hero = champion(kind, max(1, floor), floor, subclass=subclass) if ending else None
    parts = tuple(Part(key, key, value) for key, value in figures.items())
    return Outcome(ending, f"Floor {floor}", parts, msgspec.msgpack.encode(Spoils(hero=hero, **spoils)))


def come_home(progress, *arguments, rules=RULES, **more):
    return rules.reward(progress, outcome(*arguments, **{"prestige": progress.prestige} | more))


def set_out(progress, mode="descent", rules=RULES, **choices):
    return msgspec.msgpack.decode(rules.begin(progress, DELVE.mode(mode), choices).loadout, type=Loadout)


def order(progress, verb, target="", *options, rules=RULES, luck=0):
    rules.apply(progress, Command(verb, target, options), progress.settled_ms, luck)


def loot(count, floor=20, seed=1):
    """Items of every rarity in turn, as far as drops go."""
    dice, ranks = stream(seed, "loot"), len(CONTENT.rarities)
    features = CONTENT.features(tuple(CONTENT.perk))
    return [draw_item(CONTENT, dice, floor + index % 7, 0, index % ranks, features) for index in range(count)]


def mid_account(now_ms=0):
    """On floor 34 of its first climb: no prestige yet, and so no perks."""
    progress = RULES.new(now_ms)
    _live(progress, runs=14, deepest=34, bosses=HALLS_BOSSES[:3])
    _stock(progress, levels=18, items=7)
    progress.gold, progress.materials, progress.keys = 4_200, 85, 2
    progress.lore = [row.id for row in CONTENT.lore[:5]]
    return progress


def late_account(now_ms=0):
    """At prestige 5 with every perk, a full stash, Legacies, and enough of each currency to spend."""
    progress = RULES.new(now_ms)
    progress.prestige, progress.perks = 5, list(CONTENT.perk)
    _live(progress, runs=60, deepest=104, bosses=HALLS_BOSSES)
    come_home(progress, floor=31, dungeon=CONTENT.balance.dungeons.abyss)
    come_home(progress, "cleared", 1, dungeon=CONTENT.balance.dungeons.weekly, bosses=WEEKLY_BOSSES[:2])
    _stock(progress, levels=55, items=30)
    progress.blueprints = loot(6, progress.record - 10, seed=2)
    progress.gold, progress.materials, progress.keys = 2_450_000, 3_800, 7
    progress.tokens, progress.souls, progress.points, progress.points_due = 240, 310, 14, 21
    progress.lore = [row.id for row in CONTENT.lore[:17]]
    achievements.earn(CONTENT, progress)
    return progress


def install(testbed, session, progress):
    """Makes it the session's progress as of now, through the ledger, and waits until the session has it."""
    account_id, services, now_ms = session.welcome.account_id, testbed.services, clock_ms(testbed.clock)
    with (
        testbed.database.transaction() as tx,
        services.economy.editing(tx, account_id, DELVE.name, now_ms, "gift") as edit,
    ):
        for field in Progress.__struct_fields__:
            setattr(edit.progress, field, getattr(progress, field))
        edit.progress.settled_ms = edit.progress.seen_ms = now_ms
    services.bus.publish(account_topic(account_id), ProgressChanged(edit.stored))
    testbed.advance(0.3)


def _live(progress, runs, deepest, bosses):
    for run in range(1, runs + 1):
        floor, kind = deepest * run // runs, CONTENT.classes[run % len(CONTENT.classes)].id
        tallies = {Tally.ELITES: floor // 9, Tally.EVENTS: floor // 5, Tally.BLESSINGS: floor // 12}
        slain = bosses[: floor // CONTENT.balance.floors.boss_every]
        come_home(
            progress,
            "died",
            floor,
            floor**2 * 3,
            kind,
            kills=floor,
            bosses=slain,
            tallies=tallies,
            slayer=CONTENT.enemies[run % len(CONTENT.enemies)].id,
        )


def _stock(progress, levels, items):
    """An upgrade with few levels gets the same share of them as one with a hundred."""
    open_rows = [row for row in CONTENT.upgrades if row.from_floor <= progress.record]
    bought = {row.id: row.max_level * levels // 100 for row in open_rows}
    progress.upgrades = {name: level for name, level in bought.items() if level}
    progress.stash = loot(min(items, stash.limit(CONTENT, progress)), progress.record - 12)
    progress.supplies = {row.id: 2 + index for index, row in enumerate(CONTENT.consumables[:4])}
