"""Blows, healing and statuses, which are the same for the hero, an enemy and a ghost."""

from halls_shared.lexicon import events
from halls_shared.lexicon.rules.damage import Blow, word_blow
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.state import Fighter, Play, Status


def change(run: Run, fighter: Fighter, status: Status, by: int) -> None:
    before = fighter.statuses.get(status, 0)
    after = max(0, before + by)
    if after == before:
        return
    fighter.statuses[status] = after
    if not after:
        del fighter.statuses[status]
    run.emit(events.StatusChanged(run.side_of(fighter), status, after - before, after))


def land(run: Run, target: Fighter, blow: Blow) -> None:
    """Block is spent by what it stops. Health may go below zero, which settles a ghost duel's last turn."""
    target.health -= blow.dealt
    run.emit(events.Struck(run.side_of(target), blow.dealt, blow.blocked, max(0, target.health)))
    change(run, target, Status.BLOCK, -blow.blocked)


def heal(run: Run, fighter: Fighter, amount: int) -> None:
    if (healed := min(amount, fighter.max_health - fighter.health)) and fighter.health > 0:
        fighter.health += healed
        run.emit(events.Healed(run.side_of(fighter), healed, fighter.health))


def bleed(run: Run, fighter: Fighter) -> None:
    """It passes Block."""
    if (stacks := fighter.statuses.get(Status.BLEED)) and fighter.health > 0:
        amount = stacks * run.balance.bleed
        fighter.health -= amount
        run.emit(events.Bled(run.side_of(fighter), amount, max(0, fighter.health)))
        change(run, fighter, Status.BLEED, -1)


def wear_off(run: Run, fighter: Fighter) -> None:
    """Weakness and Silence count their bearer's turns."""
    change(run, fighter, Status.WEAKNESS, -1)
    change(run, fighter, Status.SILENCE, -1)


def spell(run: Run, speller: Fighter, play: Play) -> int:
    """Lands a word and then what its special tiles do. Returns its damage."""
    target, blow = run.foe_of(speller), word_blow(run, speller, play.tiles)
    run.emit(events.Spelled(run.side_of(speller), play))
    land(run, target, blow)
    for kind in (run.content.kind[tile.kind] for tile in play.tiles if tile.kind):
        change(run, target, Status.BLEED, kind.bleed)
        change(run, target, Status.WEAKNESS, kind.weaken)
        change(run, speller, Status.BLOCK, kind.block)
        change(run, speller, Status.STRENGTH, kind.strength)
        heal(run, speller, kind.heal)
    return blow.dealt
