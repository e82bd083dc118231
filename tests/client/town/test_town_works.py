"""The six working buildings, used in the window against a real server."""

import pytest

from halls_client.ui import format_duration
from halls_shared.delve.schema.town import Site
from halls_shared.delve.town import forge, market, tavern, taxes, yard
from halls_shared.delve.town.state import Mood
from tests.support.delve import CONTENT

pytestmark = pytest.mark.window
PLAN = CONTENT.town


def test_the_tax_office_is_extended_and_its_ledger_shows_the_higher_rate(veteran):
    office = veteran.visit("tax-office")
    before = taxes.per_hour(office.estate)
    veteran.use("town.extend", "tax-collector")
    veteran.stay(0)
    assert veteran.progress.town.extensions == {Site.TAX_OFFICE: 1}
    assert taxes.per_hour(office.estate) > before and veteran.sees(f"{taxes.per_hour(office.estate):,}")
    assert veteran.sees(PLAN.building[Site.TAX_OFFICE].extensions[1].name)


def test_the_tavern_hires_dismisses_and_tells_a_rumour(veteran):
    inn = veteran.visit("tavern")
    applicant = tavern.applicants(inn.estate)[0]
    veteran.use(("applicant", applicant.role.id), "Hire")
    assert veteran.progress.town.staff == {applicant.role.id: applicant.rank}
    veteran.use(("staff", applicant.role.id), "Dismiss", "tavern.listen")
    assert veteran.progress.town.staff == {} and veteran.sees("Nobody has anything to tell yet.")
    veteran.stay(PLAN.tavern.whisper_minutes * 60)
    veteran.use("tavern.listen")
    chosen = veteran.offered("rumour")[-1]
    veteran.use(chosen)
    assert veteran.progress.town.rumours == [chosen[1]] and veteran.sees(PLAN.rumour[chosen[1]].name)


def test_a_party_counts_down_brings_crates_and_is_recalled(veteran):
    place = PLAN.barracks.destinations[0]
    veteran.visit("barracks")
    veteran.use(("destination", place.id))
    [first] = [text for text in veteran.texts() if text.startswith("Back in")]
    veteran.advance(1.3)
    assert veteran.sees("Back in") and not veteran.sees(first)
    veteran.stay(3 * place.minutes * 60)
    assert veteran.sees("3 crates")
    veteran.use("barracks.unpack", ("find", 0))
    assert len(veteran.progress.town.finds) == 2
    veteran.use("barracks.take-all", ("destination", place.id), "Recall")
    town = veteran.progress.town
    assert (town.finds, town.crates, town.parties) == ([], {}, {})


def test_the_forge_crafts_faster_by_hand_refunds_and_burns(veteran):
    smithy, before = veteran.visit("forge"), veteran.progress
    item = before.blueprints[1]
    veteran.use(("blueprint", 1), "forge.craft", "forge.craft", ("order", 1), "Stop work")
    assert veteran.progress.materials == before.materials - forge.cost_of(smithy.estate, item)
    left = veteran.progress.town.orders[0].work_left
    veteran.use("forge.hammer")
    blow = PLAN.forge.blow_work_seconds * 1000 * forge.speed(smithy.estate)
    assert veteran.progress.town.orders[0].work_left <= left - blow
    veteran.stay(left / forge.speed(smithy.estate) / 1000)
    veteran.use("forge.collect", "forge.burn", "Burn")
    assert veteran.progress.stash == [*before.stash, item] and item not in veteran.progress.blueprints


def test_a_bout_is_fought_to_its_end_and_teaches_what_its_exchanges_won(veteran):
    partner = PLAN.yard.partners[0]
    veteran.visit("yard")
    veteran.use(("partner", partner.id))
    for _ in range(PLAN.yard.exchanges):
        shown = veteran.progress.town.bout.shown
        assert veteran.sees(f"Your partner shows {shown.capitalize()}")
        veteran.use(("stance", yard.turned(shown, 1)))
    town = veteran.progress.town
    assert veteran.sees("The bout is over") and len(town.bout.exchanges) == PLAN.yard.exchanges
    assert town.sparred == sum(yard.lesson(partner, exchange) for exchange in town.bout.exchanges)


def test_a_haggled_price_is_the_one_paid_and_the_stock_changes_on_time(veteran):
    cellar = veteran.visit("market")
    ploy = next(row for row in PLAN.market.ploys if row.markup)
    veteran.use(("stall", 1), ("ploy", ploy.id))
    stall, before = market.stall(cellar.estate, 1), veteran.progress
    assert stall.price != stall.asking and veteran.sees(f"{stall.price:,}")
    veteran.use("market.buy")
    after = veteran.progress
    assert after.town.deals[1].mood is Mood.SOLD
    assert after.gold - after.town.taxes_paid == pytest.approx(
        before.gold - before.town.taxes_paid - stall.price, abs=2
    ), "but for a coin of the Tavern's"
    veteran.stay(market.new_stock_in_ms(cellar.estate) / 1000 + 90)
    left = format_duration(market.new_stock_in_ms(cellar.estate) / 1000)
    assert not veteran.sees("Sold") and veteran.sees(f"New stock in {left}")
