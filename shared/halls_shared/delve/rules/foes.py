"""Enemies taking the field and announcing their moves."""

from operator import attrgetter

from halls_shared.delve import events
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.entries import Intent
from halls_shared.delve.state import MAX_ENEMIES, Fighter, Foe


def spawn(run: Run, kind: str, size: int, elite: str = "", summoner: Fighter | None = None) -> Foe | None:
    """Puts an enemy in the nearest free place, if there is one. A boss stands behind its servants."""
    state, entry = run.state, run.content.enemy[kind]
    free = list(range(MAX_ENEMIES))
    for other in state.enemies:
        free.remove(other.place)
    if not free:
        return None
    state.last_id += 1
    place = free[-1] if kind in run.content.boss else free[0]
    foe = Foe(state.last_id, kind, size=size, place=place, elite=elite, summoned=summoner is not None)
    foe.health = run.max_health(foe)
    state.enemies.append(foe)
    state.enemies.sort(key=attrgetter("place"))
    announce(run, foe)
    caller = run.who(summoner) if summoner else None
    run.emit(events.Appeared(run.who(foe), entry.art, place, foe.health, caller))
    return foe


def planned_move(run: Run, foe: Foe, turn: int) -> str:
    content = run.content
    moves = (
        content.boss[foe.kind].later_phases[foe.phase - 1] if foe.phase else content.enemy[foe.kind]
    ).moves
    return moves[turn % len(moves)]


def announce(run: Run, foe: Foe) -> None:
    """Settles the next move. A summons that could bring nobody gives way to a plain attack."""
    foe.move = planned_move(run, foe, foe.turn)
    cannot_summon = foe.summoned or len(run.state.enemies) == MAX_ENEMIES
    if cannot_summon and run.content.move[foe.move].intent is Intent.SUMMON:
        foe.move = run.balance.combat.basic_move
    foe.turn += 1
