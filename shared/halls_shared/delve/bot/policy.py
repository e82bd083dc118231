"""Picks the bot's input for whatever the run is waiting for."""

from halls_shared.contract import Input, Refused, Skill
from halls_shared.delve import inputs
from halls_shared.delve.bot.exploring import (
    event_move,
    loot_move,
    path_move,
    pick_move,
    shop_move,
    vault_move,
)
from halls_shared.delve.bot.fighting import fight_move
from halls_shared.delve.rules.run import Run
from halls_shared.delve.state import Stage


def _class_move(run: Run, skill: Skill) -> Input:
    return inputs.pick_class(run.stream("bot-class").below(len(run.content.classes)))


_MOVES = {
    Stage.CLASS: _class_move,
    Stage.PATHS: path_move,
    Stage.FIGHT: fight_move,
    Stage.LOOT: loot_move,
    Stage.EVENT: event_move,
    Stage.SHOP: shop_move,
    Stage.PICK: pick_move,
    Stage.VAULT: vault_move,
}


def bot_move(run: Run, skill: Skill) -> Input:
    if run.state.ending:
        raise Refused("The run is over.")
    return _MOVES[run.state.stage](run, skill)
