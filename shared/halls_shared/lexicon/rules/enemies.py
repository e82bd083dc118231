"""What an enemy is, what it announces, and doing exactly that."""

from halls_shared.amounts import PERMILLE, scale
from halls_shared.lexicon import events
from halls_shared.lexicon.rules import tiles
from halls_shared.lexicon.rules.chart import Node
from halls_shared.lexicon.rules.damage import blow
from halls_shared.lexicon.rules.fighting import change, heal, land
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Move
from halls_shared.lexicon.state import Intent, Status
from halls_shared.rng import stream


def health_of(run: Run, chapter: int, node: Node) -> int:
    content, balance = run.content, run.balance
    ascended = PERMILLE + run.terms.ascension * balance.ascension.health
    rank = balance.map.elite_health if node.is_elite else PERMILLE
    return max(1, scale(content.enemy[node.enemy].health, content.chapters[chapter].health, ascended, rank))


def move_of(run: Run, intent: Intent) -> Move:
    return run.content.enemy[run.duel.enemy].phases[intent.phase].moves[intent.move]


def cut_of(run: Run, intent: Intent) -> int:
    """The Bleed that the twists add to this move."""
    is_first = intent.damage and not run.duel.has_struck
    return sum(twist.first_cut for twist in run.terms.twists) if is_first else 0


def strength_of(run: Run, intent: Intent) -> int:
    """The Strength that this move gains, by itself and by the twists."""
    tempers = [twist.temper_turns for twist in run.terms.twists if twist.temper_turns]
    return move_of(run, intent).strength + sum(run.duel.turn % turns == 0 for turns in tempers)


def announce(run: Run) -> None:
    duel = run.duel
    moves = run.content.enemy[duel.enemy].phases[duel.phase].moves
    index, dice = duel.next_move % len(moves), stream(run.terms.seed, "intent", run.state.won, duel.turn)
    damage, marked = dice.between(*moves[index].damage), dice.shuffled(duel.hand)[: moves[index].marks]
    duel.intent = Intent(duel.phase, index, damage, tuple(tile.id for tile in marked))
    duel.next_move += 1


def advance_phase(run: Run) -> None:
    """Healing never takes a phase back."""
    duel, phases = run.duel, run.content.enemy[run.duel.enemy].phases
    reached = [
        index
        for index, phase in enumerate(phases)
        if index > duel.phase and 0 < duel.foe.health * PERMILLE < duel.foe.max_health * phase.below
    ]
    if reached:
        duel.phase, duel.next_move = reached[-1], 0
        run.emit(events.PhaseChanged(duel.phase))


def act(run: Run, intent: Intent) -> None:
    """Block that it raised last turn is gone once it acts."""
    duel, hero, move = run.duel, run.hero, move_of(run, intent)
    run.emit(events.Acted(move.name))
    change(run, duel.foe, Status.BLOCK, -duel.foe.statuses.get(Status.BLOCK, 0))
    for _ in range(move.hits if intent.damage else 0):
        if hero.health > 0:
            land(run, hero, blow(run, duel.foe, intent.damage))
    change(run, hero, Status.BLEED, cut_of(run, intent))
    duel.has_struck |= intent.damage > 0
    change(run, hero, Status.WEAKNESS, move.weaken)
    change(run, hero, Status.SILENCE, move.silence)
    change(run, duel.foe, Status.BLOCK, move.block)
    change(run, duel.foe, Status.STRENGTH, strength_of(run, intent))
    heal(run, duel.foe, move.heal)
    tiles.discard(run, intent.marked, is_stolen=True)
