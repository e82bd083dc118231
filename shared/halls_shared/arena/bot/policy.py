"""One tick of a bot. It keeps no memory: the tick tells it when its hand is free for another click."""

from math import isqrt

from halls_shared.amounts import PERMILLE
from halls_shared.arena.bot.runes import wanted_runes
from halls_shared.arena.bot.shopping import next_purchase
from halls_shared.arena.bot.style import Style
from halls_shared.arena.inputs import NO_ORDER, WAIT, Order, Verb, set_runes, tick
from halls_shared.arena.rules.forge import why_not_overdrive
from halls_shared.arena.rules.prestige import why_not_prestige
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.waves import is_resting, why_not_call
from halls_shared.arena.state import DropKind, Foe
from halls_shared.arena.units import SUBPIXELS
from halls_shared.contract import Input, Skill
from halls_shared.rng import stream

STYLES = {
    Skill.IDLE: Style(click_ticks=30, aim_error=60, misclicks=400, is_active=False),
    Skill.CASUAL: Style(click_ticks=15, aim_error=30, misclicks=250, reading_ticks=150),
    Skill.EXPERT: Style(click_ticks=5, aim_error=8, misclicks=50, is_thrifty=True, hurries=True),
}
EAGER_CASTS = 10
"""A bot that hurries calls enemies early while it has the mana for so many casts."""


def bot_move(run: Run, style: Style) -> Input:
    state = run.state
    if is_resting(run):
        return _rest(run, style)
    beat, can_cast = state.tick % style.click_ticks, state.tick + 1 >= state.ready_at
    can_click, can_press = beat == 0, style.is_active and beat == style.click_ticks // 3
    if not (can_click or can_press or (can_cast and state.foes)):
        return WAIT
    target = _threat(run, style)
    order = _click(run, style, target) if can_click else _press(run, style, target) if can_press else NO_ORDER
    # With no lock it casts only as it clicks, as a person does with the mouse.
    if target and can_cast and state.mana >= state.spell.cost and (can_click or state.lock == target.id):
        luck, error = stream(run.terms.seed, "bot aim", state.tick), style.aim_error
        x, y = (at // SUBPIXELS + luck.between(-error, error) for at in (target.x, target.y))
        return tick(order, aim=(x, y))
    return tick(order)


def _threat(run: Run, style: Style) -> Foe | None:
    """The one that will arrive first. The locked one counts as nearer, so that it is finished off."""
    state, enemies, (x, y) = run.state, run.content.enemy, run.mage_position

    def arrival(foe: Foe) -> int:
        enemy = enemies[foe.kind]
        distance = (
            isqrt((foe.x - x) ** 2 + (foe.y - y) ** 2)
            - (run.balance.mage.circle_radius + enemy.radius) * SUBPIXELS
        )
        return distance * (2 if foe.id == state.lock else 3) // max(1, enemy.speed)

    foes = [foe for foe in state.foes if not _is_doomed(run, foe)] if style.is_thrifty else state.foes
    return min(foes, key=arrival, default=None)


def _is_doomed(run: Run, foe: Foe) -> bool:
    coming = (shot for shot in run.state.shots if shot.target == foe.id and foe.id not in shot.struck)
    return foe.health <= foe.burn // 2 + sum(
        sum(shot.spell.damage) * shot.boost // PERMILLE for shot in coming
    )


def _click(run: Run, style: Style, target: Foe | None) -> Order:
    state = run.state
    if target and state.lock != target.id:
        luck = stream(run.terms.seed, "bot click", state.tick)
        slips = run.content.enemy[target.kind].sway and luck.chance(style.misclicks)
        return NO_ORDER if slips else Order(Verb.LOCK, target.id)
    if not style.is_active:
        return NO_ORDER
    is_short = state.mana < 3 * state.spell.cost
    for drop in state.drops:
        if drop.kind is DropKind.SPRITE or (drop.kind is DropKind.MANA and is_short):
            return Order(Verb.COLLECT, drop.id)
    can_shop = not style.reading_ticks and state.tick % (12 * style.click_ticks) == 0
    place = next_purchase(run, style) if can_shop else None
    return NO_ORDER if place is None else Order(Verb.BUY, place)


def _press(run: Run, style: Style, target: Foe | None) -> Order:
    state = run.state
    if target is None:
        return Order(Verb.CALL_WAVE) if _is_eager(run, style) else NO_ORDER
    if (runes := wanted_runes(run, style, target)) != state.spell.runes:
        return set_runes(runes)
    is_worth_it = target.health > 2 * sum(state.spell.damage)
    return Order(Verb.OVERDRIVE) if is_worth_it and not why_not_overdrive(run) else NO_ORDER


def _is_eager(run: Run, style: Style) -> bool:
    state = run.state
    return style.hurries and state.mana >= EAGER_CASTS * state.spell.cost and not why_not_call(run)


def _rest(run: Run, style: Style) -> Input:
    """The wave waits from its last moment on, for as long as the bot reads or has something to buy."""
    state, reading_ticks = run.state, 0 if run.terms.loadout.prestiges else style.reading_ticks
    is_last_moment = state.phase_ends - state.tick == 1
    can_click = state.tick % (reading_ticks or style.click_ticks) == 0
    if not style.is_active or not (is_last_moment or can_click):
        return WAIT
    if _wants_prestige(run):
        return tick(Order(Verb.PRESTIGE))
    if (place := next_purchase(run, style)) is not None:
        return tick(Order(Verb.BUY, place) if can_click else NO_ORDER, linger=is_last_moment)
    if state.tick - state.phase_began < 2 * reading_ticks:
        return tick(linger=is_last_moment)
    return tick(Order(Verb.CALL_WAVE)) if _is_eager(run, style) else WAIT


def _wants_prestige(run: Run) -> bool:
    state = run.state
    is_worn = state.health * 3 < run.balance.mage.health * 2
    return (is_worn or state.tally.waves >= run.balance.prestige.recommended_wave) and not why_not_prestige(
        run
    )
