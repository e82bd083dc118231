"""Harm to the hero."""

from halls_shared.amounts import scale
from halls_shared.dungeons import events
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.creatures import Trait
from halls_shared.dungeons.state import Ending, Foe
from halls_shared.dungeons.units import resized, span, ticks

KNOCK_TICKS = 5
DRAIN_SHARE = 150
"""Per mille of its health, that a vampiric boss regains whenever the hero is hurt."""


def hurt_hero(run: Run, power: int, source: tuple[int, int] | None = None, *, chills: bool = False) -> bool:
    """Knocks the hero away from the source. False if nothing was taken."""
    hero, state, numbers = run.hero, run.state, run.content.balance.hero
    if state.tick < hero.safe_until or hero.fell_at or hero.is_hooked or state.is_invincible or state.ending:
        return False
    if chills:
        hero.chilled_until = state.tick + ticks(numbers.chill_ms)
    if not power:
        return False
    damage = min(hero.health, max(1, scale(run.site.hit, power)))
    hero.health -= damage
    hero.safe_until = state.tick + ticks(numbers.safety_ms)
    run.events.append(events.HeroHurt(damage))
    if source:
        pace = span(numbers.knock) // KNOCK_TICKS
        hero.shove_x, hero.shove_y = resized(hero.x - source[0], hero.y - source[1], min(pace, span(5)))
        hero.shoved_until = state.tick + KNOCK_TICKS
    if (boss := run.boss) and Trait.VAMPIRIC in (breed := run.site.breeds[boss.kind]).traits:
        mend(run, boss, scale(breed.health, DRAIN_SHARE))
    if not hero.health:
        _die(run)
    return True


def mend(run: Run, foe: Foe, amount: int) -> None:
    if healed := min(amount, run.site.breeds[foe.kind].health - foe.health):
        foe.health += healed
        run.events.append(events.FoeHealed(foe.id, healed))


def _die(run: Run) -> None:
    run.hero.fell_at = run.state.tick
    run.state.tally.deaths += 1
    run.events.append(events.HeroDied())
    if run.terms.has_one_life:
        run.end(Ending.DIED)
