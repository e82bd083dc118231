"""What each event of a fight looks and sounds like."""

from halls_client.cosmetics.effects import play_death
from halls_client.delve.theatre.flourishes import BLOW, FLOURISHES, MOTES, OWN_ATTACKS
from halls_client.delve.theatre.marks import RING, SHOCKWAVE
from halls_client.delve.theatre.props import Props
from halls_client.delve.theatre.puppet import GROUND, Motion
from halls_client.delve.theatre.troupe import dress
from halls_client.ui import SMOKE, SPARKS, STARS, theme
from halls_shared.delve import events
from halls_shared.delve.schema.entries import StatusKind
from halls_shared.delve.state import HERO_ID
from halls_shared.delve.views.fighters import Note

HARD_BLOW_SHARE = 0.18
"""Of full health. A blow that takes more shakes the screen hard."""


def appeared(props: Props, event: events.Appeared) -> None:
    who = event.who
    puppet = props.troupe.add_enemy(who.id, who.name, event.art, event.place, event.health)
    for enemy in props.sight.enemies:
        if enemy.id == who.id:
            dress(puppet, enemy)
    if event.summoner:
        props.sound("summon")
        props.effects.burst(SMOKE, *puppet.chest, 8, theme.ARCANE)
    elif puppet.is_ghost:
        props.sound("summon")
        props.marks.add(SHOCKWAVE, puppet.chest, theme.GHOST)
    elif puppet.is_boss:
        props.sound("boss")
        props.stage.shake(12)
        props.marks.add(SHOCKWAVE, puppet.chest, theme.RED)
        route = props.sight.route
        props.banner.show(who.name, f"Floor {route.floor} · {route.place}", theme.DANGER, 1.9)


def acted(props: Props, event: events.Acted) -> None:
    actor, flourish = props.troupe.puppets[event.who.id], FLOURISHES.get(event.art, BLOW)
    if flourish is BLOW:
        flourish = OWN_ATTACKS.get(actor.art, BLOW)
    else:
        props.effects.float_text(event.name, actor.x, GROUND - actor.height + 6, theme.PARCHMENT, size=20)
    props.flourish, actor.has_acted = flourish, True
    props.sound(flourish.sound)
    actor.move(flourish.motion)
    if flourish.aura:
        props.marks.add(flourish.aura, actor.chest, flourish.color)
        props.effects.burst(flourish.spray, *actor.chest, 10, flourish.color)
    if flourish.missile and props.aim in props.troupe.puppets:
        props.marks.add(
            flourish.missile, actor.chest, flourish.color, to=props.troupe.puppets[props.aim].chest
        )


def triggered(props: Props, event: events.Triggered) -> None:
    """A trait that is named after the status it gives leaves the telling to that."""
    puppet, ally = props.troupe.puppets[event.who.id], props.troupe.ally
    if ally and ally.name == event.name:
        puppet = ally
        ally.move(Motion.CAST if props.aim is None else Motion.LUNGE)
    puppet.flash = max(puppet.flash, 0.25)
    if all(status.name != event.name for status in props.content.statuses):
        props.say(puppet, event.name, theme.IRON)


def struck(props: Props, event: events.Struck) -> None:
    target, flourish = props.troupe.puppets[event.target.id], props.flourish
    target.health, target.flash = event.health, 1
    target.shield = max(0, target.shield - event.absorbed)
    target.move(Motion.FLINCH)
    (x, y), is_hero = target.chest, event.target.id == HERO_ID
    props.marks.add(flourish.impact, (x, y), flourish.color, flip=is_hero)
    props.effects.burst(flourish.spray, x, y, 16 if event.critical else 8, flourish.color)
    props.sound("crit" if event.critical else "hurt" if is_hero else "hit")
    if event.critical or is_hero:
        is_hard = event.critical or event.amount > HARD_BLOW_SHARE * target.max_health
        props.stage.shake(9 if is_hard else 3)
    x, y, number = x + 90 * target.facing, y - 30, f"-{props.stage.number(event.amount)}"
    if event.critical:
        props.effects.float_text(number, x, y, theme.GOLD, size=56, angle=-8)
        props.effects.float_text("CRITICAL", x, y + 40, theme.WHITE, size=20, angle=-8)
    elif event.amount:
        props.effects.float_text(number, x, y, theme.DANGER if is_hero else theme.WHITE, size=40)
    if event.absorbed:
        props.say(target, f"{props.stage.number(event.absorbed)} absorbed", theme.MANA)


def blocked(props: Props, event: events.Blocked) -> None:
    target = props.troupe.puppets[event.target.id]
    props.sound("block")
    props.marks.add(RING, target.chest, theme.SKY)
    props.effects.burst(SPARKS, *target.chest, 8, theme.SKY)
    props.say(target, "Blocked", theme.SKY, 28)


def dodged(props: Props, event: events.Dodged) -> None:
    target = props.troupe.puppets[event.target.id]
    props.sound("dodge")
    target.move(Motion.DODGE)
    props.say(target, "Dodged", theme.IRON, 28)


def suffered(props: Props, event: events.Suffered) -> None:
    target = props.troupe.puppets[event.target.id]
    target.health, target.flash = event.health, 0.6
    target.move(Motion.FLINCH)
    props.sound("hurt" if event.target.id == HERO_ID else "poison")
    props.say(target, f"-{props.stage.number(event.amount)} {event.cause}", theme.WARNING, 28)


def warded(props: Props, event: events.Warded) -> None:
    target = props.troupe.puppets[event.target.id]
    props.sound("block")
    props.marks.add(RING, target.chest, theme.SKY)
    props.say(target, f"Blocked {event.cause}", theme.SKY, 28)


def refreshed(props: Props, event: events.Refreshed) -> None:
    puppet = props.troupe.puppets[event.who.id]
    props.sound("buff")
    props.effects.burst(MOTES, *puppet.chest, 8, theme.MANA)
    props.say(puppet, "Refreshed", theme.MANA)


def healed(props: Props, event: events.Healed) -> None:
    target = props.troupe.puppets[event.target.id]
    target.health, target.max_health = event.health, max(target.max_health, event.health)
    props.sound("heal")
    props.effects.burst(MOTES, *target.chest, 8, theme.SUCCESS)
    props.say(target, f"+{props.stage.number(event.amount)}", theme.SUCCESS, 40)


def status_gained(props: Props, event: events.StatusGained) -> None:
    target, status = props.troupe.puppets[event.target.id], props.content.status[event.status]
    count = event.stacks if status.max_stacks > 1 else event.turns
    is_new = all(note.name != status.name for note in target.statuses)
    note = Note(status.name, status.art, "", count, status.harmful)
    target.statuses = [note if old.name == note.name else old for old in target.statuses] + [note] * is_new
    if is_new:
        props.sound("stun" if status.kind is StatusKind.STUN else "curse" if status.harmful else "buff")
    stacks = f" ×{event.stacks}" if event.stacks > 1 else ""
    props.say(target, status.name + stacks, theme.PRESTIGE if status.harmful else theme.SKY)


def status_lost(props: Props, event: events.StatusLost) -> None:
    target, name = props.troupe.puppets[event.target.id], props.content.status[event.status].name
    target.statuses = [note for note in target.statuses if note.name != name]
    props.effects.burst(MOTES, target.x, GROUND + 68, 3, theme.IRON)


def stun_resisted(props: Props, event: events.StunResisted) -> None:
    props.sound("block")
    props.say(props.troupe.puppets[event.target.id], "Resisted", theme.IRON)


def turn_lost(props: Props, event: events.TurnLost) -> None:
    puppet = props.troupe.puppets[event.who.id]
    puppet.has_acted = True
    puppet.move(Motion.REEL)
    props.sound("stun")
    props.effects.burst(STARS, puppet.x, GROUND - puppet.height * 0.85, 6)
    props.say(puppet, "Stunned", theme.GOLD, 28)


def phase_changed(props: Props, event: events.PhaseChanged) -> None:
    boss = props.troupe.puppets[event.who.id]
    boss.flash, boss.aura = 1, theme.RED
    boss.move(Motion.CAST)
    props.sound("phase")
    props.stage.shake(14)
    props.marks.add(SHOCKWAVE, boss.chest, theme.FIRE)
    props.banner.show(event.name, f"{event.who.name} enters phase {event.phase}", theme.WARNING)


def died(props: Props, event: events.Died) -> None:
    puppet = props.last_fallen = props.troupe.puppets[event.who.id]
    puppet.health, puppet.is_gone, puppet.flash = 0, True, 1
    props.sound("death" if event.who.id == HERO_ID else "enemy-death")
    props.effects.burst(SMOKE, *puppet.chest, 9)
    play_death(props.effects, puppet.look.death, puppet.x, GROUND, puppet.height)
    if puppet.is_ghost:
        props.marks.add(SHOCKWAVE, puppet.chest, theme.GHOST)
        props.effects.burst(MOTES, *puppet.chest, 24, theme.GHOST)
    if puppet.is_boss:
        props.stage.shake(16)
        props.marks.add(SHOCKWAVE, puppet.chest, theme.GOLD)
        props.effects.burst(STARS, *puppet.chest, 30)
        props.banner.show("Victory", f"{event.who.name} is slain", theme.GOLD, 1.3)


def fight_won(props: Props, event: events.FightWon) -> None:
    props.sound("victory")
    props.hero.move(Motion.CAST)
