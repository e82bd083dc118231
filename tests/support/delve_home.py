"""A Delve account between runs: a town with every door open, time passing, refusals, and real departures."""

import re

import msgspec
import pytest

from halls_shared.contract import Header, Refused
from halls_shared.delve import inputs
from halls_shared.delve.account import stash
from halls_shared.delve.game import DELVE
from halls_shared.delve.rules.spoils import end_run
from halls_shared.delve.state import Ending
from halls_shared.delve.town import market, tavern
from halls_shared.delve.town.estate import MINUTE_MS, Estate
from halls_shared.simulation import Simulation
from tests.support.delve import CONTENT, Delve
from tests.support.delve_accounts import RULES, loot, order

TOWN, ACCOUNT = CONTENT.town, CONTENT.account
FORTUNE = 10**12
DEEP = 100


def magnate(now_ms=1, **fields):
    """Has every perk, a deep record and a fortune, and has built and bought nothing."""
    progress = RULES.new(now_ms)
    progress.records.runs, progress.records.deepest_floor = 1, DEEP
    wealth = {"gold": FORTUNE, "materials": FORTUNE, "record": DEEP, "perks": list(CONTENT.perk)}
    for name, value in (wealth | fields).items():
        setattr(progress, name, value)
    return progress


def bustling(now_ms=1, **fields):
    """A magnate with work under way in every building."""
    progress = magnate(now_ms, blueprints=loot(6), upgrades={"bunks": 2, "bellows": 1}, **fields)
    stay(progress, 1)
    for building in TOWN.buildings:
        order(progress, "town.extend", building.id)
    for place in range(2):
        worker = tavern.applicants(estate(progress))[place]
        order(progress, "tavern.hire", worker.role.id, worker.rank)
    for destination in TOWN.barracks.destinations[::2][:3]:
        order(progress, "barracks.send", destination.id)
    for index in range(TOWN.forge.orders):
        order(progress, "forge.craft", "", index)
    return progress


def fill_stash(progress, room=0):
    progress.stash = loot(stash.limit(CONTENT, progress) - room, seed=9)
    return progress


def estate(progress):
    return Estate(CONTENT, progress)


def copy(progress):
    return RULES.load(msgspec.json.encode(progress))


def stay(progress, minutes, rules=RULES):
    """Time passes with the player present, so that no cap applies."""
    now_ms = progress.settled_ms + int(minutes * MINUTE_MS)
    rules.attend(progress, now_ms)
    rules.settle(progress, now_ms, 0)
    return progress


def refused(progress, words, *command, rules=RULES):
    before = copy(progress)
    with pytest.raises(Refused, match=re.escape(words)):
        order(progress, *command, rules=rules)
    assert progress == before


def await_applicant(progress, is_wanted):
    for _ in range(2000):
        for worker in filter(is_wanted, tavern.applicants(estate(progress))):
            return worker
        stay(progress, TOWN.tavern.applicant_minutes)
    raise AssertionError("no such applicant ever comes")


def hire(progress, is_wanted):
    worker = await_applicant(progress, is_wanted)
    order(progress, "tavern.hire", worker.role.id, worker.rank)
    return worker


def await_stall(progress, is_wanted=lambda stall: True):
    """The stall, and the two numbers by which a command names it."""
    for _ in range(2000):
        for index, stall in enumerate(market.stalls(estate(progress))):
            if is_wanted(stall):
                return stall, (index, market.rotation(estate(progress)))
        stay(progress, TOWN.market.minutes)
    raise AssertionError("no such goods are ever on sale")


class Outing(Delve):
    """A real run, which takes its loadout from an account and can be ended anywhere."""

    def __init__(self, progress, mode="descent", hero=0, seed=1, **choices):
        departure = RULES.begin(progress, DELVE.mode(mode), choices)
        header = Header("delve", mode, 1, "", seed, departure.loadout, departure.modifiers)
        Simulation.__init__(self, DELVE, header, CONTENT)
        self.progress = progress
        if hero is not None:
            self.step(inputs.pick_class(hero))

    def stat(self, stat):
        return self.run.stat(self.hero, stat)

    def end(self, ending, floor):
        """With no ending, the run is abandoned."""
        self.state.floor = floor
        if ending:
            end_run(self.run, Ending(ending))
        return RULES.reward(self.progress, self.outcome)
