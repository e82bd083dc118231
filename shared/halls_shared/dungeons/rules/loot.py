"""Chests, drops and supplies. What an enemy or a pot leaves depends on its place alone."""

from halls_shared.amounts import PERMILLE
from halls_shared.dungeons import events
from halls_shared.dungeons.grid import members
from halls_shared.dungeons.layout import Prize
from halls_shared.dungeons.loadout import PIECES_PER_HEART
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.state import Item, Pickup
from halls_shared.dungeons.tiles import GROUND, Tile
from halls_shared.dungeons.units import QUARTERS, TILE, cell_at, centre, length
from halls_shared.rng import stream

GRASP = TILE * 7 // 10
BUNDLES_IN_A_CHEST = 3


def heal(run: Run, amount: int) -> None:
    hero = run.hero
    if not hero.fell_at and (healed := min(amount, hero.max_health - hero.health)):
        hero.health += healed
        run.events.append(events.HeroHealed(healed))


def stow(run: Run, supply: Supply, amount: int) -> None:
    stock = run.hero.stock
    stock[supply] = max(stock[supply], min(stock[supply] + amount, run.terms.kit.room[supply]))


def grant_weapon(run: Run, name: str) -> None:
    hero, weapon = run.hero, run.content.weapon[name]
    hero.weapons = [row.id for row in run.content.weapons if row.id in (*hero.weapons, name)]
    if weapon is not run.content.sword:
        hero.tool = name
    if weapon.ammo:
        stow(run, Supply(weapon.ammo), BUNDLES_IN_A_CHEST * _bundle(run, Item(weapon.ammo)))


def _bundle(run: Run, item: Item) -> int:
    drops = run.content.balance.drops
    sizes = {Item.HEART: max(QUARTERS, run.site.hit), Item.ARROWS: drops.arrows, Item.BOMBS: drops.bombs}
    return sizes.get(item, run.site.dungeon.plan.tier)


def open_chest(run: Run, cell: int) -> None:
    state, prize, amount = run.state, run.room.prize, 1
    assert prize is not None
    run.scene.tiles[cell] = Tile.OPEN_CHEST
    state.looted.append(run.room.index)
    run.note_advance()
    match prize:
        case Prize.KEY:
            state.keys += 1
        case Prize.BOSS_KEY:
            state.has_boss_key = True
        case Prize.MAP:
            state.has_map = True
        case Prize.COMPASS:
            state.has_compass = True
        case Prize.WEAPON:
            grant_weapon(run, run.site.dungeon.plan.new_weapon or run.content.sword.id)
        case Prize.HEART_PIECE:
            run.hero.max_health += QUARTERS * ((run.terms.kit.pieces + 1) % PIECES_PER_HEART == 0)
            heal(run, run.hero.max_health)
        case Prize.POTION:
            stow(run, Supply.POTIONS, 1)
        case Prize.ARROWS | Prize.BOMBS:
            stow(run, Supply(prize), amount := BUNDLES_IN_A_CHEST * _bundle(run, Item(prize)))
        case Prize.COINS:
            amount = (
                run.content.balance.drops.chest_coins * run.site.dungeon.plan.tier * (1 + run.room.is_secret)
            )
            state.tally.coins += amount
    run.events.append(events.ChestOpened(cell, prize, amount))


def drop(run: Run, source: str, place: int, x: int, y: int) -> None:
    """Ammunition for a weapon that the hero lacks is a coin."""
    odds, luck = run.content.balance.drops, stream(run.site.dungeon.seed, source, run.room.index, place)
    draw, ammo = luck.below(PERMILLE), luck.pick((Item.ARROWS, Item.BOMBS))
    if draw < odds.heart:
        lay(run, Item.HEART, x, y)
    elif draw < odds.heart + odds.ammo and _has_use_for(run, ammo):
        lay(run, ammo, x, y)
    elif draw < odds.heart + odds.ammo + odds.coin:
        lay(run, Item.COIN, x, y)


def _has_use_for(run: Run, ammo: str) -> bool:
    return any(run.content.weapon[name].ammo == ammo for name in run.hero.weapons)


def lay(run: Run, item: Item, x: int, y: int, amount: int = 0) -> None:
    """What a flier lets go over water, a pit or a pillar lands on the nearest ground."""
    if not GROUND[run.scene.tiles[cell_at(x, y)]]:
        x, y = min(map(centre, members(run.cells(GROUND))), key=lambda spot: length(spot[0] - x, spot[1] - y))
    run.scene.pickups.append(Pickup(run.new_id(), item, x, y, amount or _bundle(run, item)))


def restock(run: Run) -> None:
    """A room that takes arrows or bombs offers some whenever the hero has none."""
    for ammo in run.room.ammo:
        is_lying = any(pickup.item is Item(ammo) for pickup in run.scene.pickups)
        if not run.hero.stock[Supply(ammo)] and not is_lying and _has_use_for(run, ammo):
            lay(run, Item(ammo), *centre(run.room.supply))


def gather(run: Run) -> None:
    gather_at(run, run.hero.x, run.hero.y)


def gather_at(run: Run, x: int, y: int) -> None:
    for pickup in [each for each in run.scene.pickups if abs(each.x - x) < GRASP and abs(each.y - y) < GRASP]:
        run.scene.pickups.remove(pickup)
        run.events.append(events.PickedUp(pickup.id, pickup.item, pickup.amount))
        if pickup.item is Item.HEART:
            heal(run, pickup.amount)
        elif pickup.item is Item.COIN:
            run.state.tally.coins += pickup.amount
        else:
            stow(run, Supply(pickup.item), pickup.amount)
