"""One suite that every game's progress rules pass, with no exemptions."""

import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halls_shared.amounts import MAX_AMOUNT
from halls_shared.contract import Command, Header, Refused, Skill
from halls_shared.library import bundled_pack
from tests.support.games import ALL_GAMES, LIBRARY

pytestmark = pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.name)
START_MS = 1_800_000_000_000
HOUR_MS = 3_600_000


def rules_and_progress(game, wealth=0):
    rules = LIBRARY.progress_rules(game, bundled_pack(game).hash)
    progress = rules.new(START_MS)
    for holding in list(rules.holdings(progress)):
        rules.give(progress, holding, wealth)
    return rules, progress


def visit(rules, progress, now_ms):
    rules.settle(progress, now_ms, 0)
    rules.attend(progress, now_ms)
    return dict(rules.holdings(progress))


@settings(derandomize=True, deadline=None)
@given(
    moments=st.lists(st.integers(0, 40 * HOUR_MS), min_size=1, max_size=12),
    bonus=st.integers(0, 200),
    wealth=st.sampled_from([0, MAX_AMOUNT - 5, MAX_AMOUNT]),
)
def test_any_split_of_idle_time_pays_the_same(game, moments, bonus, wealth):
    rules, whole = rules_and_progress(game, wealth)
    _, split = rules_and_progress(game, wealth)
    rules.settle(whole, START_MS + max(moments), bonus)
    for moment in sorted(moments):
        rules.settle(split, START_MS + moment, bonus)
        split = rules.load(msgspec.json.encode(split))
    assert split == whole
    assert all(0 <= amount <= MAX_AMOUNT for amount in rules.holdings(whole).values())


def test_a_clock_set_back_takes_nothing_and_pays_nothing_twice(game):
    rules, progress = rules_and_progress(game)
    ahead = visit(rules, progress, START_MS + 8 * HOUR_MS)
    assert visit(rules, progress, START_MS) == ahead
    assert visit(rules, progress, START_MS - 8 * HOUR_MS) == ahead
    progress = rules.load(msgspec.json.encode(progress))
    assert visit(rules, progress, START_MS + 8 * HOUR_MS) == ahead


def test_time_away_is_capped(game):
    rules, two_days = rules_and_progress(game)
    _, a_year = rules_and_progress(game)
    assert visit(rules, two_days, START_MS + 48 * HOUR_MS) == visit(rules, a_year, START_MS + 8760 * HOUR_MS)


def test_holdings_stop_at_the_cap_and_never_go_below_zero(game):
    rules, progress = rules_and_progress(game, MAX_AMOUNT)
    for holding in list(rules.holdings(progress)):
        rules.give(progress, holding, MAX_AMOUNT)
        assert rules.holdings(progress)[holding] == MAX_AMOUNT
        rules.take(progress, holding, MAX_AMOUNT - 1)
        with pytest.raises(Refused):
            rules.take(progress, holding, 2)
        assert rules.holdings(progress)[holding] == 1


@pytest.mark.parametrize("command", [Command(""), Command("buy"), Command("buy", "the moon", (1, "x"))])
def test_a_refused_command_changes_nothing(game, command):
    rules, progress = rules_and_progress(game, 1000)
    before = msgspec.json.encode(progress)
    with pytest.raises(Refused):
        rules.apply(progress, command, START_MS, 1)
    assert msgspec.json.encode(progress) == before


def test_a_new_account_can_set_out_and_is_paid(game):
    rules, progress = rules_and_progress(game)
    mode = next(mode for mode in game.modes if mode.pays)
    departure = rules.begin(progress, mode, {})
    pack = bundled_pack(game).hash
    header = Header(game.name, mode.name, game.rules_version, pack, 5, departure.loadout, departure.modifiers)
    run = LIBRARY.simulation(header)
    list(run.play_bot(Skill.EXPERT))
    before = sum(rules.holdings(progress).values())
    rules.reward(progress, run.outcome)
    assert sum(rules.holdings(progress).values()) > before
    rules.vet(progress, START_MS)


def test_progress_from_a_later_release_is_refused(game):
    rules, progress = rules_and_progress(game)
    document = json.loads(msgspec.json.encode(progress))
    document["version"] += 1
    with pytest.raises(Refused):
        rules.load(json.dumps(document).encode())
