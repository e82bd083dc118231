"""What an account from elsewhere must be like, for this content to take it in."""

from collections.abc import Sequence

from msgspec.structs import replace

from halls_shared.delve.account.document import Progress
from halls_shared.delve.account.keys import DAY_MS
from halls_shared.delve.ghosts import flaw_in
from halls_shared.delve.loadout import MAX_PRESTIGE, MAX_UPGRADE_LEVEL
from halls_shared.delve.rules.items import flaw_in_item
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.schema.town import MAX_HEEDED, MAX_ORDERS, Kind
from halls_shared.delve.state import MAX_FLOOR, MAX_LEVEL, SLOTS, Item
from halls_shared.delve.town.barracks import MAX_FINDS
from halls_shared.delve.town.state import Town
from halls_shared.schema import by_id
from halls_shared.vetting import chosen, vet, vet_ids, vet_limits, vet_sizes

MAX_RECORD = 1_000_000
"""What a loadout can carry."""


def vet_account(content: Content, progress: Progress, now_ms: int) -> None:
    vet_sizes(progress)
    _vet_times(progress, now_ms)
    _vet_names(content, progress)
    _vet_numbers(content, progress)
    _vet_items(content, progress)
    _vet_town(content, progress.town)


def _vet_times(progress: Progress, now_ms: int) -> None:
    """Two servers' clocks may differ by a day."""
    moments = {
        "settled_ms": progress.settled_ms,
        "seen_ms": progress.seen_ms,
        "key_day": (progress.key_day - 1) * DAY_MS,
        "town.clock_ms": progress.town.clock_ms,
    }
    for field, moment_ms in moments.items():
        vet(moment_ms <= now_ms + DAY_MS, field, "is in the future")


def _vet_names(content: Content, progress: Progress) -> None:
    records, plan, graves = progress.records, progress.plan, progress.graves
    vet_ids(
        {
            "upgrades": (progress.upgrades, content.upgrade),
            "supplies": (progress.supplies, content.consumable),
            "perks": (progress.perks, content.perk),
            "keepsakes": (progress.keepsakes, by_id(content.account.keepsakes)),
            "stone": (chosen(progress.stone), progress.keepsakes),
            "trophy": (chosen(progress.trophy), content.enemy),
            "lore": (progress.lore, content.fragment),
            "achievements": (progress.achievements, by_id(content.account.achievements)),
            "graves": (dict.fromkeys(grave.kind for grave in graves), content.hero_class),
            "graves.subclass": (chosen(*(grave.subclass for grave in graves)), content.subclass),
            "graves.dungeon": (chosen(*(grave.dungeon for grave in graves)), content.dungeon),
            "legacies": (dict.fromkeys(legacy.kind for legacy in progress.legacies), content.hero_class),
            "records.bosses": (records.bosses, content.enemy),
            "records.subclasses": (records.subclasses, content.subclass),
            "records.cleared": (records.cleared, content.dungeon),
            "records.classes": (records.classes, content.hero_class),
            "records.trials": (records.trials, content.trial),
            "records.dungeons": (chosen(*records.dungeons), content.dungeon),
            "plan.supplies": (plan.supplies, content.consumable),
            "plan.trials": (plan.trials, content.trial),
            "plan.mutators": (plan.mutators, content.modifier),
        }
    )


def _vet_numbers(content: Content, progress: Progress) -> None:
    legacies = progress.legacies
    vet_limits(
        {
            "prestige": (progress.prestige, MAX_PRESTIGE),
            "record": (progress.record, MAX_RECORD),
            "records.deepest_floor": (progress.records.deepest_floor, MAX_FLOOR),
            "records.highest_level": (progress.records.highest_level, MAX_LEVEL),
            "upgrades": (max(progress.upgrades.values(), default=0), MAX_UPGRADE_LEVEL),
            "supplies": (max(progress.supplies.values(), default=0), content.account.supplies),
            "legacies.rank": (max((one.rank for one in legacies), default=0), content.account.legacies.ranks),
            "legacies.steps": (max((one.steps for one in legacies), default=0), MAX_FLOOR),
        }
    )


def _vet_items(content: Content, progress: Progress) -> None:
    vet(len(progress.plan.gear) == len(SLOTS), "plan.gear", f"has not {len(SLOTS)} slots")
    shelves: dict[str, Sequence[Item | None]] = {
        "stash": progress.stash,
        "blueprints": progress.blueprints,
        "plan.gear": progress.plan.gear,
        "town.orders": [order.item for order in progress.town.orders],
        "town.finds": [goods.item for goods in progress.town.finds],
    }
    for field, items in shelves.items():
        for flaw in (flaw_in_item(content, item) for item in items if item):
            vet(not flaw, field, f"has an item with {flaw} that is unknown here")
    if progress.hero:
        # As in a duel, less what only a perk allows, which keeps a hero out of duels and harms nothing else.
        flaw = flaw_in(replace(progress.hero, second_class="", upgrades=(), subclass="", talents=()), content)
        vet(not flaw, "hero", f"has {flaw} that is unknown here")
        vet_ids({"hero.subclass": (chosen(progress.hero.subclass), content.subclass)})


def _vet_town(content: Content, town: Town) -> None:
    plan = content.town
    vet_ids(
        {
            "town.staff": (town.staff, plan.role),
            "town.offers": (town.offers, plan.rumour),
            "town.rumours": (town.rumours, plan.rumour),
            "town.parties": (town.parties, plan.destination),
            "town.crates": (town.crates, plan.destination),
            "town.bout": ([town.bout.partner] if town.bout else [], plan.partner),
        }
    )
    vet_limits(
        {
            "town.staff": (max(town.staff.values(), default=0), len(plan.tavern.ranks) - 1),
            "town.crates": (max(town.crates.values(), default=0), plan.barracks.crates),
            "town.rumours": (len(town.rumours), MAX_HEEDED),
            "town.finds": (len(town.finds), MAX_FINDS),
            "town.orders": (len(town.orders), MAX_ORDERS),
            "town.sparred": (town.sparred, plan.yard.sparring_cap),
            "town.bout.exchanges": (len(town.bout.exchanges) if town.bout else 0, plan.yard.exchanges),
            **{
                f"town.extensions.{site}": (built, len(plan.building[site].extensions))
                for site, built in town.extensions.items()
            },
        }
    )
    for order in town.orders:
        vet(order.work and order.work_left <= order.work, "town.orders", "has one whose work does not add up")
    for goods in town.finds:
        is_item, is_supply = goods.kind in (Kind.GEAR, Kind.BLUEPRINT), goods.kind is Kind.SUPPLY
        is_whole = is_item == bool(goods.item) and is_supply == (goods.consumable in content.consumable)
        vet(is_whole, "town.finds", "has goods that are not of their kind")
