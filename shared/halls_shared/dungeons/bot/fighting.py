"""Whom to attack, and with what."""

from halls_shared.dungeons.bot.steering import way_to
from halls_shared.dungeons.grid import is_in_line
from halls_shared.dungeons.inputs import SWORD, TOOL, VECTORS, Order, Verb, Way, way_of
from halls_shared.dungeons.rules.blows import is_guarded
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.rules.weapons import AIM_HELP
from halls_shared.dungeons.schema.weapons import Use, Weapon
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.state import Foe, Stance
from halls_shared.dungeons.tiles import CLEAR, SAFE, Tile
from halls_shared.dungeons.units import TILE, cell_at, is_within_cone, length, span

SPARE_AMMO = 3


def quarry(run: Run) -> Foe | None:
    """The nearest that can be struck."""
    hero = run.hero
    foes = (foe for foe in run.scene.foes if foe.stance < Stance.LEAPING)
    return min(foes, key=lambda foe: abs(foe.x - hero.x) + abs(foe.y - hero.y), default=None)


def gap_to(run: Run, foe: Foe) -> int:
    """From the hero's centre to its body."""
    return length(foe.x - run.hero.x, foe.y - run.hero.y) - run.site.breeds[foe.kind].radius


def wield(run: Run, weapon: Weapon) -> Order:
    return Order(Verb.WIELD, run.content.weapons.index(weapon))


def favourite(run: Run) -> Weapon | None:
    """What does the most harm in a second from a distance."""
    owned = (run.content.weapon[name] for name in run.hero.weapons)
    usable = (
        weapon
        for weapon in owned
        if weapon.use is Use.SHOOT and (not weapon.ammo or run.hero.stock[Supply(weapon.ammo)] > SPARE_AMMO)
    )
    return max(usable, key=lambda weapon: weapon.damage * 10_000 // max(1, weapon.cooldown_ms), default=None)


def blow_at(run: Run, foe: Foe) -> tuple[Way, int] | None:
    """The way to face and the button to press, if that would land now."""
    hero, tick = run.hero, run.state.tick
    is_open = not is_guarded(run.site.breeds[foe.kind], foe, hero.x, hero.y)
    if tick < hero.busy_until or not is_open or run.scene.tiles[cell_at(hero.x, hero.y)] == Tile.GLOOM:
        return None
    across, down, gap = foe.x - hero.x, foe.y - hero.y, gap_to(run, foe)
    way = way_of(across, down)
    if gap <= span(run.content.sword.reach):
        return (way, SWORD) if tick >= hero.sword_at else None
    if not (hero.tool and tick >= hero.tool_at):
        return None
    tool = run.content.weapon[hero.tool]
    is_aimed = gap <= span(tool.reach) // 2 and is_within_cone(across, down, VECTORS[way], AIM_HELP)
    if (
        tool is favourite(run)
        and is_aimed
        and is_in_line(run.scene.tiles, CLEAR, hero.x, hero.y, foe.x, foe.y)
    ):
        return way, TOOL
    return None


def close_in(run: Run, foe: Foe) -> Way:
    """It stops a little inside the sword's reach, unless gloom would spoil the blow."""
    hero = run.hero
    is_in_gloom = run.scene.tiles[cell_at(hero.x, hero.y)] == Tile.GLOOM
    if gap_to(run, foe) < span(run.content.sword.reach) - TILE // 3 and not is_in_gloom:
        return Way.NONE
    goals = run.cells(SAFE) if is_in_gloom and gap_to(run, foe) < 2 * TILE else 1 << cell_at(foe.x, foe.y)
    return way_to(run, goals) or Way.NONE
