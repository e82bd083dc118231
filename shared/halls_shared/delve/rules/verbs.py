"""The table of inputs: when each is allowed, why it may be refused, and what it does.

Steps, screens and bots all ask `why_not`, so they cannot disagree about what is legal.
"""

from collections.abc import Callable, Mapping

from msgspec import Struct

from halls_shared.contract import Input, Refused
from halls_shared.delve.inputs import Verb
from halls_shared.delve.rules import ascension, callings, gear, hero, keepsakes, rooms, shops, spoils
from halls_shared.delve.rules.builds import wears_full_set
from halls_shared.delve.rules.run import Run
from halls_shared.delve.state import Ending, Stage
from halls_shared.delve.tallies import Tally

ROUND_MS = 150
DECISION_MS = 50


class Rule(Struct, frozen=True):
    stages: tuple[Stage, ...]
    numbers: int
    do: Callable[..., None]
    why_not: Callable[..., str] = lambda run: ""
    cost_ms: int = DECISION_MS


def _leave(run: Run) -> None:
    if run.state.stage is Stage.VAULT:
        run.state.vault_slots = 0
    else:
        run.state.wares = []


_CALM = (Stage.PATHS, Stage.LOOT, Stage.EVENT, Stage.SHOP, Stage.PICK, Stage.VAULT)
_UNDER_WAY = (Stage.FIGHT, *_CALM)

_RULES: Mapping[int, Rule] = {
    Verb.CLASS: Rule((Stage.CLASS,), 1, hero.become, hero.why_not_become),
    Verb.PATH: Rule((Stage.PATHS,), 1, rooms.enter, rooms.why_not_enter),
    Verb.ATTACK: Rule((Stage.FIGHT,), 1, hero.attack, hero.why_not_attack),
    Verb.SKILL: Rule((Stage.FIGHT,), 2, hero.cast, hero.why_not_cast),
    Verb.USE: Rule(_UNDER_WAY, 2, hero.use, hero.why_not_use),
    Verb.CHOOSE: Rule((Stage.EVENT,), 1, rooms.choose, rooms.why_not_choose),
    Verb.BUY: Rule((Stage.SHOP,), 1, shops.buy, shops.why_not_buy),
    Verb.LEAVE: Rule((Stage.SHOP, Stage.VAULT), 0, _leave),
    Verb.WEAR: Rule((Stage.LOOT,), 1, gear.wear, gear.why_not_wear),
    Verb.STOW: Rule((Stage.LOOT,), 0, gear.stow, gear.why_not_stow),
    Verb.SALVAGE: Rule((Stage.LOOT,), 0, gear.salvage),
    Verb.SWAP: Rule(_CALM, 2, gear.swap, gear.why_not_swap, cost_ms=0),
    Verb.SCRAP: Rule(_CALM, 1, gear.scrap, gear.why_not_scrap),
    Verb.FLEE: Rule(_UNDER_WAY, 0, lambda run: spoils.end_run(run, Ending.FLED)),
    Verb.PICK: Rule((Stage.PICK,), 1, callings.pick, callings.why_not_pick),
    Verb.BANK: Rule((Stage.VAULT,), 1, keepsakes.bank, keepsakes.why_not_bank),
    Verb.ASCEND: Rule((Stage.EVENT,), 0, ascension.ascend, ascension.why_not_ascend),
    Verb.TICK: Rule((Stage.CLASS, *_UNDER_WAY), 0, ascension.tick, ascension.why_not_tick, cost_ms=0),
}

_NOT_NOW = {
    Stage.CLASS: "Choose a class first.",
    Stage.PATHS: "You cannot do that while choosing a path.",
    Stage.FIGHT: "You cannot do that in a fight.",
    Stage.LOOT: "Decide what to do with the item first.",
    Stage.EVENT: "Make your choice first.",
    Stage.SHOP: "You cannot do that in a shop.",
    Stage.PICK: "Make your choice first.",
    Stage.VAULT: "You cannot do that at the Vault.",
    Stage.OVER: "The run is over.",
}


def why_not(run: Run, move: Input) -> str:
    """The sentence that refuses an input, or nothing if it is legal."""
    rule = _RULES.get(move[0]) if move else None
    if rule is None or len(move) != 1 + rule.numbers:
        return "The Delve has no such move."
    if (stage := run.state.stage) not in rule.stages:
        return _NOT_NOW[stage]
    return rule.why_not(run, *move[1:])


def play(run: Run, move: Input) -> None:
    if reason := why_not(run, move):
        raise Refused(reason)
    rule, rounds = _RULES[move[0]], run.state.rounds
    rule.do(run, *move[1:])
    run.state.elapsed_ms += ROUND_MS if run.state.rounds > rounds else rule.cost_ms
    _take_stock(run)


def _take_stock(run: Run) -> None:
    state, hero = run.state, run.hero
    has_full_set = run.kit(hero).has_full_set if hero.kind else wears_full_set(run.content, hero.worn)
    if has_full_set and Tally.FULL_SETS not in state.tallies:
        run.count(Tally.FULL_SETS)
    if not state.enemies and 0 < run.dungeon.last_floor <= state.floor and state.stage is Stage.PATHS:
        spoils.end_run(run, Ending.CLEARED)
