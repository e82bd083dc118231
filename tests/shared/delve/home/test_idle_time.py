"""Any split of idle time pays the same in all six systems, up to the cap on time away."""

import random

import pytest

from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.town import Site
from halls_shared.delve.town import barracks, forge, market, tavern, taxes, works, yard
from halls_shared.delve.town.estate import HOUR_MS, MINUTE_MS
from tests.support.delve import CONTENT
from tests.support.delve_accounts import RULES, order
from tests.support.delve_home import ACCOUNT, bustling, copy, estate, magnate, stay

CAP_HOURS = CONTENT.balance.heroes.stats[Stat.AWAY_HOURS]
FLAME = next(row for row in ACCOUNT.keepsakes if row.away_hours)
YIELDS = {
    Site.TAX_OFFICE: lambda progress: progress.town.taxes_paid,
    Site.TAVERN: lambda progress: progress.gold - progress.town.taxes_paid,
    Site.BARRACKS: lambda progress: progress.materials,
    Site.FORGE: lambda progress: len(forge.finished(estate(progress))),
    Site.YARD: lambda progress: yard.xp(estate(progress)),
    Site.MARKET: lambda progress: market.rotation(estate(progress)),
}


def check_a_split(seed):
    """The pieces go through storage, and their clock wanders back as well as on."""
    dice = random.Random(seed)
    whole = bustling(dice.randrange(10**12), record=dice.randint(60, 200), prestige=dice.randrange(9))
    whole.keepsakes = [FLAME.id] * dice.randrange(2)
    split, bonus = copy(whole), dice.choice((0, dice.randrange(300)))
    span_ms = dice.choice((50, MINUTE_MS, HOUR_MS, 6 * HOUR_MS, 40 * HOUR_MS))
    moments = [whole.settled_ms + dice.randrange(span_ms) for _ in range(dice.randint(2, 12))]
    for moment in sorted(moments) if seed % 4 else moments:
        RULES.settle(split, moment, bonus)
        split = copy(split)
    RULES.settle(whole, max(moments), bonus)
    assert split == whole


def test_any_split_pays_the_same():
    for seed in range(200):
        check_a_split(seed)


@pytest.mark.parametrize("site", Site)
def test_the_town_that_is_split_has_every_system_at_work(site):
    assert YIELDS[site](stay(bustling(), 6 * 60)) > YIELDS[site](bustling())


@pytest.mark.parametrize(
    ("site", "system"),
    [
        (Site.TAX_OFFICE, taxes),
        (Site.TAVERN, tavern),
        (Site.BARRACKS, barracks),
        (Site.FORGE, forge),
        (Site.YARD, yard),
    ],
)
def test_a_system_that_drops_odd_milliseconds_would_be_caught(monkeypatch, site, system):
    monkeypatch.setitem(works._SETTLERS, site, lambda at, ms, income: system.settle(at, ms - ms % 2, income))
    with pytest.raises(AssertionError):
        test_any_split_pays_the_same()


def test_a_market_that_restocks_at_each_settling_would_be_caught(monkeypatch):
    def restock(at, ms, income):
        at.town.seed += 1

    monkeypatch.setitem(works._SETTLERS, Site.MARKET, restock)
    with pytest.raises(AssertionError):
        test_any_split_pays_the_same()


def test_the_caps_are_eight_hours_and_a_day():
    assert (CAP_HOURS, FLAME.away_hours) == (8, 24)


@pytest.mark.parametrize(
    ("purchase", "hours"),
    [
        ((), CAP_HOURS),
        (("buy", "night-watch"), CAP_HOURS + CONTENT.upgrade["night-watch"].flat),
        (("buy-keepsake", FLAME.id), FLAME.away_hours),
    ],
)
def test_a_month_away_pays_just_what_staying_until_the_cap_would(purchase, hours):
    away = bustling(tokens=FLAME.cost)
    if purchase:
        order(away, *purchase)
    present = stay(copy(away), hours * 60)
    RULES.settle(away, away.settled_ms + 30 * 24 * HOUR_MS, 0)
    assert (away.gold, away.materials, away.town) == (present.gold, present.materials, present.town)


def test_a_longer_cap_does_not_pay_for_time_already_lost():
    progress = magnate(tokens=FLAME.cost)
    RULES.settle(progress, 20 * HOUR_MS, 0)
    order(progress, "buy-keepsake", FLAME.id)
    RULES.settle(progress, 21 * HOUR_MS, 0)
    assert progress.town.clock_ms == (CAP_HOURS + 1) * HOUR_MS


def test_the_rate_shown_is_the_rate_paid():
    progress = bustling()
    expected = progress.gold + RULES.gold_per_hour(progress)
    assert stay(progress, 60).gold == expected
