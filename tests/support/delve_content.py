"""Shows that an entry of the Delve's content does something, by editing it out."""

import pytest

from halls_shared.delve import inputs
from halls_shared.delve.state import HeldStatus
from halls_shared.schema import walk
from tests.support.delve import CONTENT, Delve, edited

SEEDS = range(25)
RECORDS = [record for _, record in walk(CONTENT, "")]
NO_EFFECT = {"name": "Nothing"}


def each(rows):
    return pytest.mark.parametrize("row", rows, ids=lambda row: row.id)


def matters(changes, story):
    """Whether a story goes otherwise, on some seed, once an effect is edited out of the content."""
    without = edited(changes)
    return any(story(CONTENT, seed) != story(without, seed) for seed in SEEDS)


def brawl(*enemies, hero="rogue", elite="", floor=8, upgrades=None, prepare=lambda delve: None):
    def story(content, seed):
        delve = Delve(hero, seed, floor, upgrades, content)
        prepare(delve)
        delve.run.refit()
        delve.step(inputs.take_path(0))
        delve.state.enemies, delve.state.event, delve.state.wares = [], "", []
        return delve.fight(*enemies, elite=elite).fight_on(), delve.state.gold

    return story


def ailing(delve):
    delve.hero.health //= 2
    delve.hero.statuses.append(HeldStatus("weak", turns=3, stacks=1))
    return delve


def assert_every_action_shows(table, row, story):
    idle = {"do": "mana", "amount": 0}
    for index in range(len(row.actions)):
        actions = [idle if place == index else action for place, action in enumerate(row.actions)]
        assert matters({f"{table}.{row.id}.actions": actions}, story), row.actions[index]
