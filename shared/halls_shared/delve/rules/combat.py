"""A fight, from the first announcement to the spoils.

Each round the hero picks one move, having seen what every enemy intends. Enemies faster than the hero act
before it, and the rest after.
"""

from halls_shared.amounts import scale
from halls_shared.delve import events
from halls_shared.delve.rules import spoils, vitals
from halls_shared.delve.rules.actions import Cast, fire, perform
from halls_shared.delve.rules.foes import announce, spawn
from halls_shared.delve.rules.kits import rank_of
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import floor_xp
from halls_shared.delve.rules.world import Room
from halls_shared.delve.schema.effects import Moment, Stat, Strike
from halls_shared.delve.schema.entries import Ability, Boss
from halls_shared.delve.state import Ending, Fighter, Foe

BASIC_ATTACK = Ability("attack", "Attack", "delve/skill/attack", (Strike(),))


def start_fight(run: Run, room: Room) -> None:
    run.state.round = 1
    size = run.balance.enemies.group_size[len(room.enemies) - 1]
    for kind in room.enemies:
        spawn(run, kind, size, room.elite)
    for fighter in _fighters(run):
        fire(run, Moment.FIGHT, fighter)
    clear_fallen(run)


def acts_first(run: Run, enemy: Foe) -> bool:
    return run.stat(enemy, Stat.SPEED) > run.stat(run.hero, Stat.SPEED)


def use_ability(run: Run, ability: Ability, target: int) -> None:
    if ability.free or not run.state.enemies:
        _hero_acts(run, ability, target)
    else:
        _play_round(run, ability, target)


def _play_round(run: Run, ability: Ability, target: int) -> None:
    run.state.rounds += 1
    run.in_round = True
    enemies = list(run.state.enemies)
    # The sort is stable, so the hero wins ties and enemies go from the nearest.
    for fighter in sorted(_fighters(run), key=lambda fighter: -run.stat(fighter, Stat.SPEED)):
        if _is_raging(run) and fighter.health and not vitals.loses_turn(run, fighter):
            if isinstance(fighter, Foe):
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
    return bool(run.state.enemies) and not run.state.ending


def _hero_acts(run: Run, ability: Ability, target: int) -> None:
    run.emit(events.Acted(run.who(run.hero), ability.name, ability.art))
    perform(Cast(run, run.hero, run.enemy(target), ability.name), ability.actions)
    clear_fallen(run)


def _enemy_acts(run: Run, enemy: Foe) -> None:
    move = run.content.move[enemy.move]
    run.emit(events.Acted(run.who(enemy), move.name, f"delve/intent/{move.intent}", move.intent))
    perform(Cast(run, enemy, run.hero, move.name), move.actions)
    clear_fallen(run)


def _end_round(run: Run) -> None:
    for fighter in _fighters(run):
        if fighter.health:
            fire(run, Moment.ROUND, fighter)
    for fighter in _fighters(run):
        vitals.tick_statuses(run, fighter)
    combat = run.balance.combat
    if (overtime := run.state.round - combat.collapse_round) > 0:
        damage = max(1, scale(run.max_health(run.hero), overtime * combat.collapse_share))
        vitals.suffer(run, run.hero, damage, "Falling stone")
    clear_fallen(run)


def _next_round(run: Run, enemies_before: list[Foe]) -> None:
    """Those summoned in this round have announced a move already."""
    run.state.round += 1
    run.hero.cooldowns = {skill: turns - 1 for skill, turns in run.hero.cooldowns.items() if turns > 1}
    for enemy in enemies_before:
        if enemy.health:
            announce(run, enemy)


def clear_fallen(run: Run) -> None:
    """Settles what the last move brought about: new phases, deaths, and the end of the fight or the run."""
    state = run.state
    while enemy := next(
        (enemy for enemy in state.enemies if not enemy.health or _phase_due(run, enemy)), None
    ):
        if not enemy.health:
            fire(run, Moment.FALL, enemy)
        if enemy.health:
            _advance_phase(run, enemy)
        else:
            _bury(run, enemy)
    if not run.hero.health:
        fire(run, Moment.FALL, run.hero)
    if not run.hero.health and not state.ending:
        run.emit(events.Died(run.who(run.hero)))
        spoils.end_run(run, Ending.DIED)
    elif state.round and not state.enemies:
        _win(run)


def _phase_due(run: Run, enemy: Foe) -> bool:
    thresholds = run.balance.combat.phase_thresholds
    return (
        isinstance(run.content.enemy[enemy.kind], Boss)
        and enemy.phase < len(thresholds)
        and run.health_permille(enemy) <= thresholds[enemy.phase]
    )


def _advance_phase(run: Run, enemy: Foe) -> None:
    """The move already announced stands; the new phase's moves start with the next."""
    boss = run.content.enemy[enemy.kind]
    if isinstance(boss, Boss) and _phase_due(run, enemy):
        phase = boss.later_phases[enemy.phase]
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
    if run.hero.health:
        fire(run, Moment.KILL, run.hero)
    if enemy.summoned:
        return
    state.kills += 1
    reward = rank_of(run.content, enemy.kind, enemy.elite).reward
    spoils.change_gold(run, spoils.found_gold(run, enemy.size, reward))
    spoils.gain_xp(run, floor_xp(run.balance, state.floor, enemy.size, reward))
    if isinstance(run.content.enemy[enemy.kind], Boss):
        state.bosses.append(enemy.kind)
        for servant in state.enemies:
            servant.health = 0
            run.emit(events.Died(run.who(servant)))
        state.enemies.clear()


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
    if room.has_item:
        spoils.drop_item(run, spoils.least_rarity(run.content, room))
    clear_fallen(run)
