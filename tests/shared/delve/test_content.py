"""Every entry of the Delve's content can be reached. What each does is shown beside its kind."""

from functools import cache

import pytest
from msgspec.structs import fields

from halls_shared.delve.account.departure import variants
from halls_shared.delve.modes import DAILY_ABYSS, WEEKLY_BOSS, billing
from halls_shared.delve.rules.items import draw_item
from halls_shared.delve.rules.world import biome_at
from halls_shared.delve.schema.art import ART
from halls_shared.delve.schema.effects import BoonKind
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import HeldStatus
from halls_shared.rng import stream
from halls_shared.schema import walk
from tests.support.delve import CONTENT, edited, rooms
from tests.support.delve_content import RECORDS, brawl, each, matters

TABLES = [field.name for field in fields(Content) if isinstance(getattr(CONTENT, field.name), tuple)]
ON_SALE = ("classes", "subclasses", "upgrades", "perks", "trials", "lore")
"""Offered whole by a screen or a rule. `home/` buys each, and `test_callings` and `test_events` meet each."""


@cache
def drawn():
    """What seeds hold, what loot is, and what the calendar brings, as (table, id)."""
    met = [room for seed in range(16) for floor in range(1, 101) for room in rooms(seed, floor)]
    features = CONTENT.features(CONTENT.perk)
    items = [
        draw_item(CONTENT, stream(seed, "loot"), 1, 0, seed % 6, features, is_abyssal=seed % 5 == 0)
        for seed in range(1500)
    ]
    days = [billing(CONTENT, mode, day) for mode in (DAILY_ABYSS, WEEKLY_BOSS) for day in range(60)]
    floors, named = CONTENT.balance.floors, CONTENT.balance.dungeons
    return {
        *(("enemies", kind) for room in met for kind in room.enemies),
        *(("elites", room.elite) for room in met),
        *(("events", room.event) for room in met),
        *(
            ("events", floors.portal)
            for room in met
            if room.portal_draw < CONTENT.balance.heroes.stats["portals"]
        ),
        *(("biomes", biome_at(CONTENT, floor).id) for floor in range(1, 51)),
        *(("items", item.base) for item in items),
        *(("rarities", CONTENT.rarities[item.rarity].id) for item in items),
        *(("affixes", name) for item in items for name in item.affixes),
        *(("modifiers", name) for day in days for name in day.modifiers),
        *(("enemies", day.place) for day in days),
        *(("dungeons", name) for name in (named.halls, named.abyss, named.weekly)),
        *(("dungeons", row.id) for row in variants(CONTENT)),
        *((table, row.id) for table in ON_SALE for row in getattr(CONTENT, table)),
    }


def unreached(content):
    """Follows each reference from what is drawn. Bosses count as enemies, and uniques and pieces as items."""
    shelves = {"bosses": "enemies", "uniques": "items"}
    rows = {(shelves.get(table, table), row.id): row for table in TABLES for row in getattr(content, table)}
    rows |= {("items", piece.id): piece for row in content.sets for piece in row.pieces}
    by_lot = [("boons", row.id) for row in content.boons if row.kind is not BoonKind.GIFT]
    in_shops = [("consumables", row.id) for row in content.consumables]
    reached, waiting = set(), [key for key in (*drawn(), *by_lot, *in_shops) if key in rows]
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached.add(key)
            named = [one for _, record in walk(rows[key], "") for one in record.references()]
            waiting += [(shelves.get(table, table), name) for _, table, name in named if table != "art"]
            if key[0] == "items" and key[1] in content.set_of:
                reached.add(("sets", content.set_of[key[1]].id))
    return rows.keys() - reached


def test_every_entry_can_be_reached():
    assert unreached(CONTENT) == set()


def test_the_walk_finds_a_chain_that_was_cut_off():
    cut = edited({"events.hatchling.choices.0.deeds": []})
    assert unreached(cut) == {("events", "mother-wyrm"), ("boons", "hatchling"), ("boons", "wyrms-favour")}


@pytest.mark.parametrize(
    ("rows", "least"),
    [
        (CONTENT.subclasses, 8),
        (CONTENT.biomes, 5),
        ([row for row in CONTENT.events if row.weight or row.mystery_weight], 24),
        ([row for row in CONTENT.affixes if not row.is_abyssal], 24),
        (CONTENT.sets, 3),
        ([row for row in CONTENT.uniques if row.rarity == "legendary"], 12),
        ([row for row in CONTENT.uniques if row.rarity == "mythic"], 6),
        (CONTENT.consumables, 8),
        ([row for row in CONTENT.boons if row.kind is BoonKind.CURSE], 10),
        ([row for row in CONTENT.boons if row.kind is BoonKind.BLESSING], 10),
        (CONTENT.perks, 16),
        (CONTENT.trials, 5),
        (CONTENT.lore, 20),
        (CONTENT.account.achievements, 30),
    ],
)
def test_there_is_enough_of_each_kind(rows, least):
    assert len(rows) >= least


@pytest.mark.parametrize("table", ["skills", "subclasses", "statuses", "boons", "events", "uniques", "items"])
def test_no_two_entries_of_a_kind_look_alike(table):
    assert len({row.art for row in getattr(CONTENT, table)}) == len(getattr(CONTENT, table))


def test_every_drawn_figure_is_used():
    used = {name for record in RECORDS for _, table, name in record.references() if table == "art"}
    folders = ("hero", "portrait", "subclass", "enemy", "boss", "elite", "item", "upgrade", "status", "boon")
    assert {name for name in ART if name.split("/")[1] in folders} <= used


@each([row for row in CONTENT.statuses if row.boosts])
def test_each_status_with_boosts_changes_the_fight(row):
    story = brawl("ghoul", prepare=lambda delve: delve.hero.statuses.append(HeldStatus(row.id, stacks=1)))
    assert matters({f"statuses.{row.id}.boosts": []}, story)
