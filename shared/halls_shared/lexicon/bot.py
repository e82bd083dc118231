"""The bots. They differ in the words that they know and in how hard they look."""

from collections.abc import Callable, Mapping
from itertools import islice
from typing import NamedTuple

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Input, Refused, Skill
from halls_shared.lexicon import inputs
from halls_shared.lexicon.dictionary import LONGEST_WORD, everyday
from halls_shared.lexicon.rules import rewards
from halls_shared.lexicon.rules.chart import node_at, open_lanes
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.solver import Find, finds
from halls_shared.lexicon.state import Stage
from halls_shared.rng import Stream, stream


class Style(NamedTuple):
    is_scholar: bool
    """Knows the whole dictionary, and not just the everyday words."""
    longest: int
    notices: int
    """The chance that it sees any one word."""
    redraws_below: int
    """It takes a free redraw when its word would deal less."""


STYLES = {
    Skill.IDLE: Style(False, 3, 120, 0),
    Skill.CASUAL: Style(False, 5, 120, 12),
    Skill.EXPERT: Style(True, LONGEST_WORD, PERMILLE, 40),
}
ELITES_ABOVE = 700
"""The expert's health, per mille, above which it seeks out an elite for its prize."""


def _dice(run: Run) -> Stream:
    duel = run.state.duel
    return stream(run.terms.seed, "bot", run.state.won, *((duel.turn, duel.free_redraws) if duel else ()))


def _noticed(run: Run, style: Style) -> Find | None:
    """One that notices nothing at first looks on until it has the least word that there is."""
    dice, least = _dice(run), None
    for find in finds(run, None if style.is_scholar else everyday(), style.longest):
        if dice.chance(style.notices):
            return find
        least = find
    return least


def _duel_move(run: Run, skill: Skill) -> Input:
    style, duel = STYLES[skill], run.duel
    find = _noticed(run, style)
    if find is None or (duel.free_redraws and find.damage < min(style.redraws_below, duel.foe.health)):
        return inputs.redraw()
    return inputs.word(find.picks)


def _path_move(run: Run, skill: Skill) -> Input:
    state, seed = run.state, run.terms.seed
    lanes = _dice(run).shuffled(open_lanes(run.content, seed, state.trail))
    is_bold = skill is Skill.EXPERT and run.hero.health * PERMILLE > run.hero.max_health * ELITES_ABOVE
    if skill is not Skill.IDLE:
        lanes.sort(key=lambda lane: node_at(run.content, seed, state.won, lane).is_elite != is_bold)
    return inputs.take_path(lanes[0])


def _reward_move(run: Run, skill: Skill) -> Input:
    """The expert takes the prize that it came for. The casual bot takes any tile, or upgrades one."""
    if skill is Skill.CASUAL:
        takes = [inputs.take(offer) for offer in range(len(rewards.offers(run)))]
        places = (place for place in range(run.terms.hand) if not rewards.why_not_upgrade(run, place))
        return _dice(run).pick([*takes, *map(inputs.upgrade, islice(places, 1))])
    return inputs.take(0) if skill is Skill.EXPERT else inputs.skip()


_MOVES: Mapping[Stage, Callable[[Run, Skill], Input]] = {
    Stage.MAP: _path_move,
    Stage.DUEL: _duel_move,
    Stage.REWARD: _reward_move,
}


def bot_move(run: Run, skill: Skill) -> Input:
    if run.state.ending:
        raise Refused("The run is over.")
    return _MOVES[run.state.stage](run, skill)
