"""A fight, from the first announcement to the spoils.

Each round the hero picks one move, having seen what every enemy intends. Enemies faster than the hero act
before it, and the rest after.
"""

from functools import partial

from halls_shared.amounts import scale
from halls_shared.delve import events
from halls_shared.delve.rules import keepsakes, rivals, sparring, spoils, vitals
from halls_shared.delve.rules.abilities import rival_blow
from halls_shared.delve.rules.actions import Cast, fire, perform, use
from halls_shared.delve.rules.foes import announce, spawn
from halls_shared.delve.rules.kits import rank_of
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.shorthand import ON_ROUND, SPEED
from halls_shared.delve.rules.world import Room
from halls_shared.delve.schema.effects import Moment
from halls_shared.delve.schema.entries import Ability, Intent
from halls_shared.delve.state import Ending, Fighter, Foe
from halls_shared.delve.tallies import Tally

_INTENT_ART = {intent: f"delve/intent/{intent}" for intent in Intent}


def start_fight(run: Run, room: Room) -> None:
    size = run.balance.enemies.group_size[len(room.enemies) - 1]
    for kind in room.enemies:
        spawn(run, kind, size, room.elite)
    open_fight(run)


def open_fight(run: Run) -> None:
    """Begins the first round, with the enemies in their places."""
    run.state.round = 1
    for fighter in _fighters(run):
        fire(run, Moment.FIGHT, fighter)
    clear_fallen(run)
    _let_rival_plan(run)


def _let_rival_plan(run: Run) -> None:
    """A rival fights alone."""
    state = run.state
    if state.enemies and state.enemies[0].champion and not state.ending:
        sparring.plan(run, state.enemies[0])
        clear_fallen(run)


def _haste(run: Run, fighter: Fighter) -> tuple[int, bool]:
    return run.stat(fighter, SPEED), type(fighter) is Foe and fighter.wins_ties


def acts_first(run: Run, enemy: Foe) -> bool:
    return _haste(run, enemy) > _haste(run, run.hero)


def use_ability(run: Run, ability: Ability, target: int) -> None:
    if ability.free or not run.state.enemies:
        _hero_acts(run, ability, target)
    else:
        _play_round(run, ability, target)


def _play_round(run: Run, ability: Ability, target: int) -> None:
    run.state.rounds += 1
    run.in_round = True
    enemies = list(run.state.enemies)
    # The sort is stable, so the hero wins other ties and enemies go from the nearest.
    for fighter in sorted(_fighters(run), key=partial(_haste, run), reverse=True):
        if fighter.health and _is_raging(run) and not vitals.loses_turn(run, fighter):
            if type(fighter) is Foe:
                _enemy_acts(run, fighter)
            else:
                _hero_acts(run, ability, target)
    if _is_raging(run):
        _end_round(run)
    if _is_raging(run):
        _next_round(run, enemies)


def _fighters(run: Run) -> list[Fighter]:
    return [run.hero, *run.state.enemies]


def _is_raging(run: Run) -> bool:
    return not run.state.ending if run.state.enemies else False


def _hero_acts(run: Run, ability: Ability, target: int) -> None:
    use(run, run.hero, run.enemy(target), ability)
    clear_fallen(run)


def _enemy_acts(run: Run, enemy: Foe) -> None:
    if enemy.champion:
        use(run, enemy, run.hero, rival_blow(run, enemy))
    else:
        move = run.content.move[enemy.move]
        run.emit(events.Acted(run.who(enemy), move.name, _INTENT_ART[move.intent], move.intent))
        perform(Cast(run, enemy, run.hero, move.name), move.actions)
    clear_fallen(run)


def _end_round(run: Run) -> None:
    for fighter in _fighters(run):
        if fighter.health:
            fire(run, ON_ROUND, fighter)
    for fighter in _fighters(run):
        if fighter.statuses:
            vitals.tick_statuses(run, fighter)
    _collapse(run)
    clear_fallen(run)


def _collapse(run: Run) -> None:
    balance = run.balance
    overtime = run.state.round - (balance.duel if run.is_duel else balance.combat).collapse_round
    if overtime > 0:
        for fighter in _fighters(run) if run.is_duel else [run.hero]:
            damage = max(1, scale(run.max_health(fighter), overtime * balance.combat.collapse_share))
            vitals.suffer(run, fighter, damage, "Falling stone")


def _next_round(run: Run, enemies_before: list[Foe]) -> None:
    """Those summoned in this round have announced a move already."""
    run.state.round += 1
    run.in_round = False
    for fighter in _fighters(run):
        if fighter.cooldowns:
            fighter.cooldowns = {skill: turns - 1 for skill, turns in fighter.cooldowns.items() if turns > 1}
    for enemy in enemies_before:
        if enemy.health and not enemy.champion:
            announce(run, enemy)
    _let_rival_plan(run)


def clear_fallen(run: Run) -> None:
    """Settles what the last move brought about: new phases, deaths, and the end of the fight or the run."""
    state = run.state
    if run.has_levelled:
        _greet_level(run)
    while enemy := _unsettled(run):
        if not enemy.health:
            fire(run, Moment.FALL, enemy)
        if enemy.health:
            _advance_phase(run, enemy)
        else:
            _bury(run, enemy)
            _greet_level(run)
    if not (state.enemies and run.hero.health):
        _conclude(run)


def _conclude(run: Run) -> None:
    state = run.state
    if run.is_duel and not state.enemies:
        _win_duel(run)
        return
    if not run.hero.health:
        fire(run, Moment.FALL, run.hero)
    if not run.hero.health and not state.ending:
        run.emit(events.Died(run.who(run.hero)))
        spoils.end_run(run, Ending.DIED)
    elif state.round and not state.enemies:
        _win(run)


def _unsettled(run: Run) -> Foe | None:
    for enemy in run.state.enemies:
        if not enemy.health or (enemy.kind in run.content.boss and _phase_due(run, enemy)):
            return enemy
    return None


def _greet_level(run: Run) -> None:
    if run.has_levelled and run.hero.health:
        fire(run, Moment.LEVEL, run.hero)
    run.has_levelled = False


def _phase_due(run: Run, enemy: Foe) -> bool:
    return (
        run.is_boss(enemy)
        and enemy.phase < len(thresholds := run.balance.combat.phase_thresholds)
        and run.health_permille(enemy) <= thresholds[enemy.phase]
    )


def _advance_phase(run: Run, enemy: Foe) -> None:
    """The move already announced stands; the new phase's moves start with the next."""
    if _phase_due(run, enemy):
        phase = run.content.boss[enemy.kind].later_phases[enemy.phase]
        enemy.phase += 1
        enemy.turn = 0
        run.emit(events.PhaseChanged(run.who(enemy), enemy.phase + 1, phase.name))
        perform(Cast(run, enemy, run.hero, phase.name), phase.opening)


def _bury(run: Run, enemy: Foe) -> None:
    """The summoned leave nothing, so a summoner cannot be farmed."""
    state = run.state
    state.enemies.remove(enemy)
    run.emit(events.Died(run.who(enemy)))
    fire(run, Moment.DEATH, enemy)
    enemy.health = 0
    if run.is_duel:
        return
    if run.hero.health:
        fire(run, Moment.KILL, run.hero)
    if enemy.summoned:
        return
    state.kills += 1
    if run.is_boss(enemy) and run.health_permille(run.hero) >= run.balance.combat.flawless_share:
        run.count(Tally.FLAWLESS_BOSSES)
    rank = run.balance.rivals.rank if enemy.champion else rank_of(run.content, enemy.kind, enemy.elite)
    spoils.change_gold(run, spoils.found_gold(run, enemy.size, rank.reward))
    spoils.gain_xp(run, spoils.found_xp(run, enemy.size, rank.reward))
    if enemy.champion or enemy.elite:
        run.count(Tally.RIVALS if enemy.champion else Tally.ELITES)
    if run.is_boss(enemy):
        _dethrone(run, enemy)


def _dethrone(run: Run, boss: Foe) -> None:
    state = run.state
    state.bosses.append(boss.kind)
    for servant in state.enemies:
        servant.health = 0
        run.emit(events.Died(run.who(servant)))
    state.enemies.clear()
    if not run.site.dungeon and run.stream("key").chance(run.balance.drops.key_chance):
        keepsakes.unearth(run, 0, 1)


def _win_duel(run: Run) -> None:
    """If both fall at once, the challenger gets up."""
    run.hero.health = max(1, run.hero.health)
    run.emit(events.FightWon(run.state.round))
    spoils.end_run(run, Ending.WON)


def _win(run: Run) -> None:
    hero, room = run.hero, run.room
    run.emit(events.FightWon(run.state.round))
    run.state.round = 0
    run.in_round = False
    for held in list(hero.statuses):
        held.fresh = False
        if not run.content.status[held.id].lingers:
            vitals.drop_status(run, hero, held)
    hero.cooldowns, hero.spent, hero.stun_immunity = {}, [], 0
    fire(run, Moment.VICTORY, hero)
    if room.event == run.balance.rivals.event:
        rivals.hand_over_prize(run)
    elif room.has_item:
        spoils.drop_item(run, spoils.least_rarity(run.content, room))
    clear_fallen(run)
