"""What each event of the hero's and the enemies' looks like."""

from functools import singledispatch
from math import copysign

from halls_client.dungeons.room import zones
from halls_client.dungeons.room.chamber import Chamber
from halls_client.dungeons.room.flourishes import (
    CHIPS,
    CLOUDS,
    GLITTER,
    IMPACT,
    RING,
    SPARKS,
    WARD,
)
from halls_client.dungeons.room.hero import CHEST
from halls_client.dungeons.room.props import NUMBER_SIZE, spot
from halls_client.ui import theme
from halls_client.ui.marks import Point
from halls_shared.contract import Event
from halls_shared.dungeons import events
from halls_shared.dungeons.schema.creatures import Form
from halls_shared.dungeons.state import Item
from halls_shared.dungeons.units import cell_at, centre
from halls_shared.dungeons.views.notes import hearts

PICKUP_COLORS = {Item.COIN: theme.GOLD, Item.HEART: theme.DANGER}


def _over_hero(chamber: Chamber) -> Point:
    hero = chamber.props.run.hero
    x, y = spot(hero.x, hero.y)
    return x, y - 80


def _beside(chamber: Chamber, x: float, y: float) -> Point:
    """Over an enemy, on the side away from the hero, whom words must not cover."""
    across = x - chamber.hero.position[0]
    return x + copysign(max(12, 56 - abs(across)), across), y - 50


def _foe_at(chamber: Chamber, foe: int) -> Point | None:
    figure = chamber.foes.figures.get(foe)
    return figure.now if figure else None


@singledispatch
def cue(event: Event, chamber: Chamber) -> None:
    """The other events are the room's, or show in the state alone."""


@cue.register
def _picked_up(event: events.PickedUp, chamber: Chamber) -> None:
    color = PICKUP_COLORS.get(event.item, theme.WHITE)
    chamber.props.burst(GLITTER, chamber.hero.chest, 4, color)
    chamber.props.shower(chamber.hero.chest, 6)
    if event.item is not Item.HEART:
        words = f"+{event.amount}" if event.item is Item.COIN else f"+{event.amount} {event.item}"
        chamber.props.say(words, _over_hero(chamber), color)


@cue.register
def _weapon_used(event: events.WeaponUsed, chamber: Chamber) -> None:
    chamber.hero.use(chamber.props.run.content.weapon[event.weapon])


@cue.register
def _fizzled(event: events.Fizzled, chamber: Chamber) -> None:
    chamber.props.burst(CLOUDS._replace(speed=60), chamber.hero.chest, 3, theme.SLATE)


@cue.register
def _arced(event: events.Arced, chamber: Chamber) -> None:
    chamber.shots.arc([spot(*point) for point in event.points])


@cue.register
def _burst(event: events.Burst, chamber: Chamber) -> None:
    zones.erupt(chamber.props, event)


@cue.register
def _shot_ended(event: events.ShotEnded, chamber: Chamber) -> None:
    x, y = spot(event.x, event.y)
    chamber.props.mark(IMPACT, (x, y - CHEST), 0.45)
    if event.look == "hook":
        chamber.shots.reel_in((x, y))


@cue.register
def _foe_hit(event: events.FoeHit, chamber: Chamber) -> None:
    props, (x, y) = chamber.props, spot(event.x, event.y)
    chamber.foes.flash(event.foe)
    if event.damage:
        props.mark(IMPACT, (x, y - CHEST))
        props.burst(SPARKS, (x, y - CHEST), 7)
        props.say(f"-{event.damage}", _beside(chamber, x, y), theme.GOLD, NUMBER_SIZE)
        props.shake(min(4, 1 + event.damage / 2))


@cue.register
def _foe_blocked(event: events.FoeBlocked, chamber: Chamber) -> None:
    props, (x, y) = chamber.props, spot(event.x, event.y)
    props.mark(WARD, (x, y - CHEST))
    props.burst(SPARKS, (x, y - CHEST), 6, theme.SKY)
    props.say("Blocked", _beside(chamber, x, y), theme.IRON)


@cue.register
def _foe_healed(event: events.FoeHealed, chamber: Chamber) -> None:
    if at := _foe_at(chamber, event.foe):
        chamber.props.burst(GLITTER, at, 6, theme.SUCCESS)
        chamber.props.say(f"+{event.amount}", (at[0], at[1] - 56), theme.SUCCESS)


@cue.register
def _foe_slain(event: events.FoeSlain, chamber: Chamber) -> None:
    props, at = chamber.props, spot(event.x, event.y)
    if props.run.site.breeds[event.kind].aspect:
        chamber.finale.begin(at)
        return
    chamber.foes.bury(event.kind, at, has_fallen=event.has_fallen)
    if not event.has_fallen:
        props.burst(CLOUDS, (at[0], at[1] - CHEST), 7)
        props.shake(3)


@cue.register
def _foe_appeared(event: events.FoeAppeared, chamber: Chamber) -> None:
    chamber.foes.appear(event.foe)
    if at := _foe_at(chamber, event.foe):
        chamber.props.burst(CLOUDS, at, 5, theme.PRESTIGE)


@cue.register
def _attacked(event: events.Attacked, chamber: Chamber) -> None:
    color = {Form.MEND: theme.SUCCESS, Form.SUMMON: theme.ARCANE}.get(Form(event.form))
    if color and (at := _foe_at(chamber, event.foe)):
        chamber.props.mark(RING, at, 1.6, color)


@cue.register
def _phase_changed(event: events.PhaseChanged, chamber: Chamber) -> None:
    if at := _foe_at(chamber, event.foe):
        chamber.props.mark(RING._replace(seconds=0.6), at, 5, theme.WARNING)
        chamber.props.burst(CHIPS._replace(speed=420), (at[0], at[1] - 40), 30)
        chamber.props.shake(10)


@cue.register
def _hero_hurt(event: events.HeroHurt, chamber: Chamber) -> None:
    chamber.hero.flinch()
    chamber.props.burst(SPARKS, chamber.hero.chest, 9, theme.RED)
    chamber.props.say(f"-{hearts(event.damage)}", _over_hero(chamber), theme.DANGER, NUMBER_SIZE)
    chamber.props.shake(6)


@cue.register
def _hero_healed(event: events.HeroHealed, chamber: Chamber) -> None:
    chamber.props.burst(GLITTER, chamber.hero.chest, 8, theme.SUCCESS)
    chamber.props.say(f"+{hearts(event.amount)}", _over_hero(chamber), theme.SUCCESS, NUMBER_SIZE)


@cue.register
def _hero_fell(event: events.HeroFell, chamber: Chamber) -> None:
    chamber.hero.fall(spot(*centre(cell_at(event.x, event.y))))


@cue.register
def _robbed(event: events.Robbed, chamber: Chamber) -> None:
    chamber.props.burst(CHIPS, chamber.hero.chest, 10, theme.GOLD)
    chamber.props.say(f"{event.coins} stolen", _over_hero(chamber), theme.WARNING)


@cue.register
def _hero_died(event: events.HeroDied, chamber: Chamber) -> None:
    chamber.hero.died_at = chamber.props.seconds
    chamber.props.mourn(chamber.props.look, chamber.hero.position)
    chamber.props.shake(9)
