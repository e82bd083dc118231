"""How a run stands: its score, and what it brings home."""

from msgspec import msgpack

from halls_shared.delve.ghosts import champion_of
from halls_shared.delve.homecoming import Spoils
from halls_shared.delve.rules import ascension, keepsakes
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.spoils import gold_kept
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import Ending, Fighter, Item
from halls_shared.outcome import Outcome, Part
from halls_shared.wording import counted

_DUEL_HEADLINES = {Ending.WON: "Won in {}", Ending.DIED: "Lost in {}", Ending.FLED: "Yielded after {}"}


def outcome_of(run: Run) -> Outcome:
    state = run.state
    if run.is_duel:
        return _duel_outcome(run)
    headline, scored = _boss_score(run) if run.dungeon.is_one_fight else _depth_score(run)
    shown: tuple[Part, ...] = (
        Part("level", "Level", state.hero.level),
        Part("kills", "Enemies slain", state.kills),
        Part("bosses", "Bosses slain", len(state.bosses)),
    )
    if run.pays:
        shown += (Part("kept", "Gold kept", gold_kept(run, state.ending)),)
    return Outcome(state.ending or "", headline, scored + shown, msgpack.encode(spoils_of(run)))


def _depth_score(run: Run) -> tuple[str, tuple[Part, ...]]:
    state = run.state
    return f"Floor {state.floor}", (
        Part("floor", "Floor", state.floor, bits=11),
        Part("gold", "Gold earned", state.gold_earned, bits=26),
        Part("rounds", "Rounds", state.rounds, bits=16, fewer_is_better=True),
    )


def _boss_score(run: Run) -> tuple[str, tuple[Part, ...]]:
    """Only a win takes all of the boss's health, so every win outscores every loss."""
    state, dealt = run.state, _boss_percent_taken(run)
    headline = f"Slain in {counted(state.rounds, 'round')}" if state.bosses else f"{dealt}% taken"
    return headline, (
        Part("dealt", "Boss's health taken, %", dealt, bits=7),
        Part("rounds", "Rounds", state.rounds, bits=16, fewer_is_better=True),
        Part("health", "Your health left, %", _percent_left(run, run.hero), bits=7),
        Part("floor", "Floor", state.floor),
    )


def _boss_percent_taken(run: Run) -> int:
    standing = [_percent_left(run, enemy) for enemy in run.state.enemies if run.is_boss(enemy)]
    return 100 if run.state.bosses else 100 - max(standing, default=100)


def _duel_outcome(run: Run) -> Outcome:
    """Only a win takes all of the rival's health, so every win outscores every loss."""
    state, rounds = run.state, counted(run.state.rounds, "round")
    standing = [_percent_left(run, enemy) for enemy in state.enemies]
    rival_left = 0 if state.ending is Ending.WON else max(standing, default=100)
    parts = (
        Part("dealt", "Rival's health taken, %", 100 - rival_left, bits=7),
        Part("health", "Your health left, %", _percent_left(run, run.hero), bits=7),
        Part("rounds", "Rounds", state.rounds, bits=16, fewer_is_better=True),
    )
    if state.ending is None:
        return Outcome("", f"Round {max(1, state.round)}", parts)
    return Outcome(state.ending.value, _DUEL_HEADLINES[state.ending].format(rounds), parts)


def _percent_left(run: Run, fighter: Fighter) -> int:
    return -(-fighter.health * 100 // run.max_health(fighter)) if fighter.kind else 100


def spoils_of(run: Run) -> Spoils:
    state, (kept, lost) = run.state, gear_fate(run, run.state.ending)
    return Spoils(
        tuple(state.bosses),
        champion_of(state, run.loadout, run.content) if state.ending else None,
        _slayer(run),
        run.dungeon.id,
        run.terms.prestige,
        run.loadout.trials,
        run.modifiers,
        items=tuple(kept),
        blueprints=tuple(run.stream("salvager").shuffled(lost)[: _blueprints_saved(run)]),
        supplies=_supplies_kept(run),
        materials=state.materials,
        keys=state.keys + (0 if state.floor else run.dungeon.keys),
        tokens=tokens_won(run),
        lore=tuple(state.lore),
        points=ascension.points(run),
        tallies=dict(state.tallies),
    )


def tokens_won(run: Run) -> int:
    """A lone boss pays by the share of its health that was taken."""
    each = run.dungeon.tokens_per_floor
    if run.dungeon.is_one_fight:
        return each * _boss_percent_taken(run) // 100
    return each * (run.state.floor - bool(run.state.enemies))


def gear_fate(run: Run, ending: Ending | None) -> tuple[list[Item], list[Item]]:
    """What an ending would send to the stash, and what it would lose. Turning back at the gate loses none."""
    state = run.state
    if run.dungeon.is_abyssal:
        return [state.best_find] if state.best_find else [], []
    carried = [item for item in keepsakes.carried(run) if item]
    if _keeps_all(run, ending):
        return state.banked + carried, []
    return list(state.banked), carried


def _keeps_all(run: Run, ending: Ending | None) -> bool:
    return not run.state.floor or ending in (Ending.EXTRACTED, Ending.CLEARED)


def _supplies_kept(run: Run) -> dict[str, int]:
    """No more than were packed, or the starting potions could be farmed. A hero holds none before a class."""
    packed = dict(run.loadout.supplies) if _keeps_all(run, run.state.ending) else {}
    held = run.hero.supplies if run.hero.kind else packed
    return {name: min(count, held[name]) for name, count in packed.items() if held.get(name)}


def _blueprints_saved(run: Run) -> int:
    return run.stat(run.hero, Stat.SALVAGER) if run.hero.kind else 0


def _slayer(run: Run) -> str:
    monsters = [enemy for enemy in run.state.enemies if not enemy.champion]
    return max(monsters, key=run.max_health).kind if monsters and run.state.ending is Ending.DIED else ""
