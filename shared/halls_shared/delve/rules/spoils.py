"""What the hero gains and spends: gold, mana, experience, supplies and items, and what an ending keeps."""

from halls_shared.amounts import PERMILLE, clamp, saturate, scale
from halls_shared.delve import events
from halls_shared.delve.rules.callings import offer_talents
from halls_shared.delve.rules.items import draw_item
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import floor_gold, floor_xp, xp_to_advance
from halls_shared.delve.rules.shorthand import MANA
from halls_shared.delve.rules.world import Room
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import MAX_LEVEL, Ending, Fighter, Item
from halls_shared.delve.tallies import Tally
from halls_shared.rng import Stream


def found_gold(run: Run, *factors: int) -> int:
    renown = PERMILLE + run.loadout.prestige * run.balance.prestige.gold
    return floor_gold(run.balance, run.depth, PERMILLE + run.stat(run.hero, Stat.GOLD_FIND), renown, *factors)


def found_xp(run: Run, *factors: int) -> int:
    return floor_xp(run.balance, run.depth, PERMILLE + run.stat(run.hero, Stat.LEARNING), *factors)


def gold_change(run: Run, worth: int) -> int:
    """A gain, which gold find raises, or a loss, which it does not."""
    return found_gold(run, worth) if worth > 0 else -floor_gold(run.balance, run.depth, -worth)


def change_gold(run: Run, amount: int) -> None:
    state = run.state
    amount = saturate(state.gold + amount) - state.gold
    if amount:
        state.gold += amount
        state.gold_earned = saturate(state.gold_earned + max(amount, 0))
        run.emit(events.GoldChanged(amount, state.gold))


def change_mana(run: Run, fighter: Fighter, amount: int) -> None:
    mana = clamp(fighter.mana + amount, 0, run.stat(fighter, MANA))
    if fighter is run.hero and mana != fighter.mana:
        run.emit(events.ManaChanged(mana - fighter.mana, mana))
    fighter.mana = mana


def gain_xp(run: Run, amount: int) -> None:
    """A level brings its new health with it, and heals no more than that."""
    hero = run.hero
    if not amount or not hero.health:
        return
    hero.xp = saturate(hero.xp + amount)
    run.emit(events.XpGained(amount))
    level, max_health = hero.level, run.max_health(hero)
    while hero.level < MAX_LEVEL and hero.xp >= (needed := xp_to_advance(run.balance, hero.level)):
        hero.xp -= needed
        hero.level += 1
    if hero.level > level:
        run.refit()
        hero.health += run.max_health(hero) - max_health
        run.emit(events.LevelGained(hero.level, hero.health, run.max_health(hero)))
        run.has_levelled = True
        offer_talents(run)


def supply_room(run: Run, consumable: str) -> int:
    return run.balance.heroes.max_supply - run.hero.supplies.get(consumable, 0)


def gain_supply(run: Run, consumable: str, count: int) -> None:
    if count := min(count, supply_room(run, consumable)):
        run.hero.supplies[consumable] = run.hero.supplies.get(consumable, 0) + count
        run.emit(events.SupplyGained(consumable, count))


def least_rarity(content: Content, room: Room) -> str | None:
    """The worst that a room's enemies may drop."""
    drops = content.balance.drops
    return drops.boss_rarity if room.kind is FloorKind.BOSS else drops.elite_rarity if room.elite else None


def drop_item(run: Run, at_least: str | None) -> None:
    state, drops = run.state, run.balance.drops
    pity_rank = run.content.rarity_rank(drops.pity_rarity)
    owed = pity_rank if state.drops_since_rare + 1 >= drops.pity_drops else 0
    least = max(run.content.rarity_rank(at_least), owed)
    item = draw_here(run, run.stream("loot", state.room_drops), least)
    state.room_drops += 1
    state.drops_since_rare = 0 if item.rarity >= pity_rank else state.drops_since_rare + 1
    come_by(run, item)


def draw_here(run: Run, dice: Stream, at_least: int) -> Item:
    luck, is_abyssal = run.stat(run.hero, Stat.LUCK), run.dungeon.is_abyssal
    return draw_item(run.content, dice, run.depth, luck, at_least, run.features, is_abyssal=is_abyssal)


def come_by(run: Run, item: Item) -> None:
    """Puts an item before the hero, to wear, stow or salvage."""
    state, content = run.state, run.content
    state.drops.append(item)
    if item.base in content.unique:
        is_mythic = content.unique[item.base].rarity == run.balance.drops.mythic_rarity
        run.count(Tally.MYTHICS if is_mythic else Tally.LEGENDARIES)
    if run.dungeon.is_abyssal:
        state.best_find = max(item, state.best_find or item, key=lambda find: (find.rarity, find.floor))
    run.emit(events.ItemFound(item))


def kept_permille(run: Run, ending: Ending | None) -> int:
    """The share of carried gold that an ending banks. An abandoned run pays as a death."""
    if ending is Ending.EXTRACTED:
        return run.balance.economy.portal_keep
    if ending is Ending.CLEARED:
        return PERMILLE
    if ending is Ending.ASCENDED:
        return 0
    if ending is Ending.FLED:
        return run.balance.economy.flee_keep
    return run.stat(run.hero, Stat.DEATH_KEEP) if run.hero.kind else 0


def gold_kept(run: Run, ending: Ending | None) -> int:
    return scale(run.state.gold, kept_permille(run, ending))


def end_run(run: Run, ending: Ending) -> None:
    if not run.state.ending:
        run.state.ending = ending
        run.emit(events.RunEnded(ending, gold_kept(run, ending)))
