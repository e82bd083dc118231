"""One tick's controls, from what is on the screen: first stay alive, then fight, then get on."""

from halls_shared.contract import Input, Skill
from halls_shared.dungeons.bot import dodging, fighting
from halls_shared.dungeons.bot.steering import heading_to, way_to
from halls_shared.dungeons.bot.style import STYLES, Style
from halls_shared.dungeons.grid import as_set
from halls_shared.dungeons.guide.jobs import Act, Job, job_here, leave_by, way_back
from halls_shared.dungeons.guide.route import curious_route, direct_route
from halls_shared.dungeons.inputs import NO_ORDER, SWORD, TOOL, WAIT, WAY_OF_SIDE, Order, Verb, Way, tick
from halls_shared.dungeons.layout import Trial
from halls_shared.dungeons.rules.doors import is_shut_in
from halls_shared.dungeons.rules.orders import why_not_drink
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.creatures import Trait
from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.state import Foe, Item, Pickup, Stance
from halls_shared.dungeons.units import EAST, TICKS_PER_SECOND, TILE, WEST, cell_at, centre

DAWDLE_CYCLE = 2 * TICKS_PER_SECOND
PATIENCE_TICKS = 45 * TICKS_PER_SECOND
"""After this long in one room, it leaves alone the enemies that it need not fight."""
IN_LINE = TILE // 5


def bot_move(run: Run, skill: Skill) -> Input:
    hero, now = run.hero, run.state.tick
    if hero.fell_at:
        return tick(buttons=SWORD)
    if skill is Skill.IDLE or now < run.scene.opens_at:
        return WAIT
    style = STYLES[skill]
    if hero.health <= run.site.hit and not why_not_drink(run):
        return tick(order=Order(Verb.DRINK))
    dangers, foe = dodging.threats(run, style), fighting.quarry(run)
    if _is_dawdling(run, style, foe):
        return tick(dodging.safest(run, dangers, Way.NONE))
    blow = foe and fighting.blow_at(run, foe)
    if foe and blow and (_interrupts(run, foe, blow[1]) or not dodging.risk(run, dangers, Way.NONE)):
        return tick(*blow)
    way, buttons, order = _get_on(run, style, foe)
    safe_way = dodging.safest(run, dangers, way)
    return tick(safe_way, buttons * (safe_way is way), order)


def _is_new(run: Run) -> bool:
    return run.state.seen[-1] == run.scene.room


def _is_dawdling(run: Run, style: Style, foe: Foe | None) -> bool:
    scene, now = run.scene, run.state.tick
    is_puzzle = not (run.is_solved or is_shut_in(run))
    is_left_alone = not (foe and fighting.gap_to(run, foe) < 2 * TILE)
    if (
        _is_new(run)
        and is_left_alone
        and now - scene.opens_at < (style.ponder_ticks if is_puzzle else style.look_ticks)
    ):
        return True
    return now % DAWDLE_CYCLE < style.dawdle_ticks and not scene.timer_ends


def _interrupts(run: Run, foe: Foe, button: int) -> bool:
    """Whether the blow is itself the best defence."""
    breed = run.site.breeds[foe.kind]
    is_light = not breed.aspect and Trait.HEAVY not in breed.traits
    return button == SWORD and is_light and foe.stance is Stance.WINDING


def _get_on(run: Run, style: Style, foe: Foe | None) -> tuple[Way, int, Order]:
    route = (direct_route if style.is_direct else curious_route)(run)
    cell = cell_at(run.hero.x, run.hero.y)
    if back := way_back(run, cell):
        return _do(run, back, cell)
    if (pickup := _worth_having(run, style)) and (
        way := way_to(run, 1 << cell_at(pickup.x, pickup.y))
    ) is not None:
        return way or heading_to(run, pickup.x, pickup.y), 0, NO_ORDER
    has_work = not run.is_solved and route is not None and route.exit is None
    is_keen = (
        has_work or (_is_new(run) and not style.is_direct)
    ) and run.state.tick - run.scene.opens_at < PATIENCE_TICKS
    if is_shut_in(run) or route is None or (run.scene.foes and is_keen):
        best = fighting.favourite(run)
        order = fighting.wield(run, best) if best and best.id != run.hero.tool else NO_ORDER
        return fighting.close_in(run, foe) if foe else Way.NONE, 0, order
    return _do(run, leave_by(route.exit) if route.exit else job_here(run), cell)


def _worth_having(run: Run, style: Style) -> Pickup | None:
    hero = run.hero
    for pickup in run.scene.pickups:
        if pickup.item is Item.HEART:
            is_wanted = hero.health < hero.max_health
        elif pickup.item is Item.COIN:
            is_wanted = not style.is_direct and not run.scene.foes
        else:
            is_wanted = not hero.stock[Supply(pickup.item)]
        if is_wanted:
            return pickup
    return None


def _do(run: Run, job: Job, cell: int) -> tuple[Way, int, Order]:
    hero, weapon = run.hero, job.weapon
    if job.act is Act.RESET:
        return Way.NONE, 0, Order(Verb.RESET_ROOM)
    if weapon and weapon is not run.content.sword and weapon.id != hero.tool and weapon.id in hero.weapons:
        return Way.NONE, 0, fighting.wield(run, weapon)
    side = dict(job.stands).get(cell)
    if not side:
        way = way_to(run, as_set(stand for stand, _ in job.stands))
        is_stuck = way is None and run.room.trial is Trial.ROCKS and not run.is_solved
        return way or Way.NONE, 0, Order(Verb.RESET_ROOM) if is_stuck else NO_ORDER
    x, y = centre(cell)
    aside, behind = (
        (hero.y - y, (x - hero.x) * side)
        if side in (EAST, WEST)
        else (hero.x - x, (y - hero.y) * side // abs(side))
    )
    if abs(aside) > IN_LINE or (weapon and behind > IN_LINE):
        return heading_to(run, x, y), 0, NO_ORDER
    if weapon is None:
        return WAY_OF_SIDE[side], 0, NO_ORDER
    if not _is_ready(run, weapon):
        return Way.NONE, 0, NO_ORDER
    return WAY_OF_SIDE[side], SWORD if weapon is run.content.sword else TOOL, NO_ORDER


def _is_ready(run: Run, weapon: Weapon) -> bool:
    """It waits to see what its last shot or bomb does."""
    hero, scene = run.hero, run.scene
    ready_at = max(
        hero.busy_until, hero.shoved_until, hero.sword_at if weapon is run.content.sword else hero.tool_at
    )
    return run.state.tick >= ready_at and not scene.shots and not any(zone.weapon for zone in scene.zones)
