"""A duel, turn by turn: the hero's word or redraw, then the answer of the enemy or the ghost."""

from collections.abc import Sequence

from halls_shared.lexicon import events
from halls_shared.lexicon.ghosts import Ghost
from halls_shared.lexicon.inputs import Pick
from halls_shared.lexicon.rules import enemies, tiles
from halls_shared.lexicon.rules.chart import node_at, open_lanes
from halls_shared.lexicon.rules.fighting import bleed, change, heal, spell, wear_off
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.rules.words import play_of
from halls_shared.lexicon.state import Duel, Ending, Entry, Fighter, Intent, Status


def why_not_enter(run: Run, lane: int) -> str:
    return "" if lane in open_lanes(run.content, run.terms.seed, run.state.trail) else "No path leads there."


def enter(run: Run, lane: int) -> None:
    state, twists = run.state, run.terms.twists
    node = node_at(run.content, run.terms.seed, state.won, lane)
    health = enemies.health_of(run, state.won, node)
    state.trail.append(lane)
    _begin(run, Duel(foe := Fighter(health, health), node.enemy, node.is_elite))
    strength = sum(twist.enemy_strength for twist in twists) + node.is_elite * run.balance.map.elite_strength
    change(run, foe, Status.STRENGTH, strength)
    change(run, foe, Status.BLOCK, sum(twist.enemy_block for twist in twists))
    change(run, run.hero, Status.WEAKNESS, sum(twist.weakness for twist in twists))
    enemies.announce(run)


def face_ghost(run: Run) -> None:
    _begin(run, Duel(Fighter(run.terms.health, run.terms.health)))


def _begin(run: Run, duel: Duel) -> None:
    duel.free_redraws, duel.bag = run.terms.free_redraws, tiles.opening_bag(run)
    run.state.duel = duel
    run.emit(events.DuelBegan(duel.enemy))
    tiles.refill(run)


def lay(run: Run, picks: Sequence[Pick]) -> None:
    state, duel, play = run.state, run.duel, play_of(run, picks)
    duel.hand = [tile for tile in duel.hand if tile not in play.tiles]
    state.words.append(Entry(play.word, spell(run, run.hero, play), state.won))
    if len(state.first_plays) < run.balance.ghost.words:
        state.first_plays.append(play)
    _end_turn(run)


def redraw(run: Run) -> None:
    duel = run.duel
    tiles.discard(run, [tile.id for tile in duel.hand], is_stolen=False)
    if duel.free_redraws:
        duel.free_redraws -= 1
        tiles.refill(run)
    else:
        _end_turn(run)


def _end_turn(run: Run) -> None:
    duel, hero = run.duel, run.hero
    wear_off(run, hero)
    if run.terms.ghost:
        _ghost_answers(run, run.terms.ghost)
    elif duel.intent:
        _enemy_answers(run, duel.intent)
    if min(hero.health, duel.foe.health) <= 0:
        _settle(run)
        return
    duel.turn += 1
    tiles.refill(run)
    if duel.enemy:
        enemies.announce(run)


def _enemy_answers(run: Run, intent: Intent) -> None:
    """A kill, by the word or by its Bleed, spares the hero both their own Bleed and the move."""
    foe = run.duel.foe
    bleed(run, foe)
    enemies.advance_phase(run)
    if foe.health > 0:
        bleed(run, run.hero)
    if foe.health > 0 and run.hero.health > 0:
        enemies.act(run, intent)
        wear_off(run, foe)


def _ghost_answers(run: Run, ghost: Ghost) -> None:
    """Its word was laid at the same time as the hero's, so it lands even if the ghost has just fallen."""
    foe, play = run.duel.foe, ghost.plays[(run.duel.turn - 1) % len(ghost.plays)]
    run.state.ghost_words.append(Entry(play.word, spell(run, foe, play), 0))
    wear_off(run, foe)
    bleed(run, foe)
    bleed(run, run.hero)


def _settle(run: Run) -> None:
    """If both have fallen, the one struck further below zero loses, and the ghost loses a tie."""
    state, hero, foe = run.state, run.hero, run.duel.foe
    is_won = foe.health <= min(hero.health, 0)
    hero.health, foe.health = max(hero.health, int(is_won)), max(foe.health, int(not is_won))
    if is_won:
        run.emit(events.DuelWon(sum(entry.chapter == state.won for entry in state.words)))
        state.won, state.health_at_last_win = state.won + 1, hero.health
    if not is_won or run.terms.ghost or state.won == len(run.content.chapters):
        state.ending = Ending.WON if is_won else Ending.DIED
        run.emit(events.RunEnded(state.ending))
        return
    state.duel, state.is_owed_reward, hero.statuses = None, True, {}
    heal(run, hero, run.terms.rest)
