"""The Delve's account: what each ending banks, upgrades, the Tax Collector, records and trophies."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halls_shared.contract import Award, Command, Header, Refused
from halls_shared.delve import events, inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.progress import HOUR_MS, DelveProgress
from halls_shared.delve.views.route import stake
from halls_shared.delve.views.upgrades import upgrade_views
from tests.support.delve import CONTENT, Delve, edited
from tests.support.events import only

PINNED = {
    "balance.heroes.stats.taxes": 120,
    "upgrades.tax-collector.flat": 30,
    "upgrades.tax-collector.cost": 20,
}
"""So that the sums below stay plain, however the content is tuned."""
RULES = DelveProgress(edited(PINNED))
MIGHT, WELCOME = CONTENT.upgrade["might"], CONTENT.balance.economy.welcome_gold
BUY_TAXES = Command("buy", "tax-collector")


def account(gold=0, **upgrades):
    progress = RULES.new(0)
    progress.gold, progress.upgrades = (
        gold,
        {name.replace("_", "-"): level for name, level in upgrades.items()},
    )
    return progress


def die(delve):
    delve.hero.health, delve.hero.supplies = 1, {}
    return delve.fight("unmaker").fight_on()


ENDINGS = {
    "died": die,
    "fled": lambda delve: delve.fight("ghoul").step(inputs.flee()),
    "extracted": lambda delve: delve.meet("extraction-portal").step(inputs.choose(0)),
}


@pytest.mark.parametrize(
    ("ending", "insurance", "kept"),
    [("died", 0, 500), ("died", 5, 750), ("fled", 5, 850), ("extracted", 0, 1251)],
)
def test_each_ending_banks_its_share_and_the_bank_is_safe(ending, insurance, kept):
    delve, progress = Delve(floor=8, upgrades={"insurance": insurance}), account(gold=7)
    delve.state.gold, progress.records.runs = 1001, 1
    log = ENDINGS[ending](delve)
    assert only(log, events.RunEnded) == [events.RunEnded(ending, kept)]
    assert stake(delve.run, delve.state.ending).gold == kept
    RULES.reward(progress, delve.outcome)
    assert (delve.outcome.ending, progress.gold) == (ending, 7 + kept)


def test_an_abandoned_run_pays_as_a_death():
    delve = Delve()
    delve.state.gold = 1000
    assert (delve.outcome.ending, delve.outcome.value("kept")) == ("", 500)


def test_the_score_is_floor_then_gold_earned_then_fewer_rounds():
    def score(floor, gold, rounds):
        delve = Delve(floor=floor)
        delve.state.gold_earned, delve.state.rounds = gold, rounds
        return delve.outcome.score

    assert score(4, 10**6, 0) < score(5, 10, 0) < score(5, 11, 900) < score(5, 11, 899)


def test_records_add_up_and_only_a_first_kill_earns_a_trophy():
    delve, progress = Delve(floor=10, upgrades={"might": 90, "vitality": 90}), account()
    delve.fight("bone-king").fight_on()
    awards = [award for award in RULES.reward(progress, delve.outcome) if award.kind != "achievement"]
    assert awards == [Award("gift", "welcome"), Award("trophy", "bone-king")]
    assert RULES.reward(progress, delve.outcome) == []
    RULES.reward(progress, Delve(floor=3).outcome)
    records = progress.records
    assert (records.deepest_floor, records.runs, records.kills, records.gold_banked) == (
        10,
        3,
        2,
        progress.gold - WELCOME,
    )


def test_even_an_empty_first_descent_affords_an_upgrade_and_a_second_does_not():
    progress = account()
    RULES.reward(progress, Delve().outcome)
    RULES.apply(progress, Command("buy", "might"), progress.settled_ms, 0)
    RULES.reward(progress, Delve().outcome)
    assert (progress.upgrades, progress.gold) == ({"might": 1}, WELCOME - MIGHT.cost)


def test_an_upgrade_costs_more_each_level_by_its_growth():
    progress, costs = account(gold=10**6), []
    for _ in range(6):
        before = progress.gold
        RULES.apply(progress, Command("buy", "might"), 0, 0)
        costs.append(before - progress.gold)
    assert costs == [MIGHT.cost * MIGHT.cost_growth**level // 1000**level for level in range(6)]


def test_an_upgrade_is_refused_when_too_dear_or_at_its_highest_level():
    with pytest.raises(Refused, match="You need 1 more gold"):
        RULES.apply(account(gold=MIGHT.cost - 1), Command("buy", "might"), 0, 0)
    with pytest.raises(Refused, match="Insurance is at its highest level"):
        RULES.apply(account(gold=10**9, insurance=5), Command("buy", "insurance"), 0, 0)


@pytest.mark.parametrize("index", range(len(CONTENT.upgrades)), ids=list(CONTENT.upgrade))
def test_each_upgrade_raises_its_stat_in_the_next_run_as_its_card_said(index):
    def stat_in_next_run():
        loadout = RULES.begin(progress, DELVE.mode("descent"), {}).loadout
        rules = DELVE.run_rules(Header("delve", "descent", 1, "", 1, loadout), CONTENT)
        rules.step(state := rules.start(), inputs.pick_class(0))
        return rules.bind(state).stat(state.hero, CONTENT.upgrades[index].stat)

    progress = account(gold=10**6)
    progress.record, progress.perks = 100, ["crafting", "tavern"]
    card, before = upgrade_views(RULES, progress)[index], stat_in_next_run()
    RULES.apply(progress, card.command, 0, 0)
    assert stat_in_next_run() > before
    assert progress.gold == 10**6 - card.cost
    assert upgrade_views(RULES, progress)[index].now == card.next != card.now


def test_a_satchel_packs_more_potions():
    assert Delve(upgrades={"satchel": 2}).hero.supplies == {"potion": 3}


def test_levels_above_a_hosts_lowered_limit_still_set_out():
    content = edited({"upgrades.greed.max_level": 2})
    loadout = DelveProgress(content).begin(account(greed=9, retired=1), DELVE.mode("descent"), {}).loadout
    assert DELVE.run_rules(Header("delve", "descent", 1, "", 1, loadout), content).terms.loadout.upgrades == (
        ("greed", 2),
    )


@pytest.mark.parametrize(("hours", "gold"), [(1, 180), (8, 1440), (30, 1440)])
def test_the_tax_collector_works_for_eight_hours_away(hours, gold):
    progress = account(tax_collector=2)
    RULES.settle(progress, hours * HOUR_MS, 0)
    assert progress.gold == gold


def test_settling_an_absent_account_does_not_renew_the_cap_but_attending_does():
    progress = account()
    for hours in (6, 12, 18):
        RULES.settle(progress, hours * HOUR_MS, 0)
    RULES.attend(progress, 18 * HOUR_MS)
    RULES.settle(progress, 19 * HOUR_MS, 0)
    assert progress.gold == 9 * 120


@pytest.mark.parametrize("settles_first", [True, False])
def test_a_purchase_never_changes_the_past(settles_first):
    progress = account(gold=20)
    if settles_first:
        RULES.settle(progress, 2 * HOUR_MS, 0)
    RULES.apply(progress, BUY_TAXES, 2 * HOUR_MS, 0)
    RULES.settle(progress, 3 * HOUR_MS, 0)
    assert progress.gold == 2 * 120 + 150


@settings(derandomize=True, deadline=None)
@given(
    level=st.integers(0, 100),
    bonus=st.integers(0, 300),
    moments=st.lists(st.integers(0, 20 * HOUR_MS), min_size=1, max_size=10),
)
def test_any_split_pays_the_same_at_any_level_even_with_a_wandering_clock(level, bonus, moments):
    split = account(tax_collector=level)
    for moment in moments:
        RULES.settle(split, moment, bonus)
        split = RULES.load(msgspec.json.encode(split))
    paid_ms = min(max(moments), 8 * HOUR_MS)
    assert split.gold == paid_ms * (120 + 30 * level) * (1000 + bonus) // (HOUR_MS * 1000)
