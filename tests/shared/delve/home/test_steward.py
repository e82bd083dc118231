"""The pacing bot's steward uses the whole town, within its means."""

from importlib import import_module
from pathlib import Path

import pytest

from halls_shared.delve.town.estate import HOUR_MS
from tests.support.delve_accounts import RULES, late_account
from tests.support.delve_home import copy


@pytest.fixture
def tend(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[4] / "scripts")
    return import_module("pacing.steward").tend


def test_it_does_every_chore_and_leaves_most_of_the_gold(tend, monkeypatch):
    progress, verbs, apply = late_account(), set(), RULES.apply

    def noted(progress, command, *when):
        apply(progress, command, *when)
        verbs.add(command.verb)

    monkeypatch.setattr(RULES, "apply", noted)
    for visit in range(1, 12):
        RULES.settle(progress, visit * 2 * HOUR_MS, 0)
        gold = progress.gold
        assert tend(RULES, progress, progress.settled_ms, visit) > 0
        assert progress.gold >= gold * 2 // 3
    assert verbs >= {
        *("tavern.hire", "tavern.heed", "barracks.send", "barracks.take-all", "forge.craft", "forge.collect"),
        *("yard.answer", "market.haggle", "market.buy", "town.extend"),
        *("wear-best", "salvage", "pack", "claim-key", "enhance", "buy-keepsake"),
    }


def test_with_nothing_to_do_it_takes_no_time(tend):
    before = copy(progress := RULES.new(0))
    assert (tend(RULES, progress, 0, 1), progress) == (0, before)
