"""Enemies taking the field and announcing their moves."""

from halls_shared.delve import events
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.entries import Boss, Intent
from halls_shared.delve.state import MAX_ENEMIES, Fighter, Foe


def spawn(run: Run, kind: str, size: int, elite: str = "", summoner: Fighter | None = None) -> Foe | None:
    """Puts an enemy in the nearest free place, if there is one. A boss stands behind its servants."""
    state, entry = run.state, run.content.enemy[kind]
    free = [place for place in range(MAX_ENEMIES) if all(other.place != place for other in state.enemies)]
    if not free:
        return None
    state.last_id += 1
    place = free[-1] if isinstance(entry, Boss) else free[0]
    foe = Foe(state.last_id, kind, size=size, place=place, elite=elite, summoned=summoner is not None)
    foe.health = run.max_health(foe)
    state.enemies.append(foe)
    state.enemies.sort(key=lambda enemy: enemy.place)
    announce(run, foe)
    caller = run.who(summoner) if summoner else None
    run.emit(events.Appeared(run.who(foe), entry.art, place, foe.health, caller))
    return foe


def planned_move(run: Run, foe: Foe, turn: int) -> str:
    entry = run.content.enemy[foe.kind]
    moves = entry.later_phases[foe.phase - 1].moves if isinstance(entry, Boss) and foe.phase else entry.moves
    return moves[turn % len(moves)]


def announce(run: Run, foe: Foe) -> None:
    """Settles the next move. A summons that could bring nobody gives way to a plain attack."""
    foe.move = planned_move(run, foe, foe.turn)
    cannot_summon = foe.summoned or len(run.state.enemies) == MAX_ENEMIES
    if cannot_summon and run.content.move[foe.move].intent is Intent.SUMMON:
        foe.move = run.balance.combat.basic_move
    foe.turn += 1
