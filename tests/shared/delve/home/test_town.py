"""What the town's commands share, its extensions, its square, and a host's changes to its content."""

import pytest

from halls_shared.delve.account import overview as account_overview
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.schema.town import Kind, Site
from halls_shared.delve.state import Item
from halls_shared.delve.town.overview import overview
from halls_shared.delve.town.state import Goods
from halls_shared.delve.town.verbs import VERBS
from tests.support.delve import CONTENT, edited
from tests.support.delve_accounts import RULES, loot, order
from tests.support.delve_home import (
    FORTUNE,
    TOWN,
    bustling,
    magnate,
    refused,
    stay,
)

NEAR, ITEM = TOWN.barracks.destinations[0], loot(3)[-1]


@pytest.mark.parametrize("verb", VERBS)
def test_a_command_is_refused_in_a_closed_building_with_bad_numbers_and_with_no_such_target(verb):
    numbers = (0,) * VERBS[verb].numbers
    refused(RULES.new(0), "open" if VERBS[verb].site else "no such", verb, "nothing", *numbers)
    for options in ((*numbers, 0), (-1,) * len(numbers) or (-1,), ("one",) * len(numbers) or ("one",)):
        refused(bustling(), "whole number", verb, "", *options)
    refused(magnate(), ".", verb, "nothing", *(99,) * len(numbers))


def test_an_extension_names_all_that_is_lacking_and_needs_an_open_building():
    first = TOWN.building[Site.FORGE].extensions[0]
    poor = magnate(gold=first.gold - 1, materials=first.materials - 2)
    refused(poor, "1 more gold and 2 more materials", "town.extend", Site.FORGE)
    refused(magnate(perks=[]), "The Spire sells", "town.extend", Site.FORGE)


def test_a_town_outlives_the_content_that_a_host_removes():
    lost, progress = Item(ITEM.base, 5, 99), bustling(materials=FORTUNE)
    progress.blueprints, progress.town.finds = (
        [lost, ITEM],
        [Goods(Kind.GEAR, item=Item(ITEM.base, 5, 1, ("gone",)))],
    )
    progress.town.orders[0].item, progress.town.staff["gone"], progress.town.rumours = lost, 0, ["gone"]
    rules = DelveProgress(edited({f"town.barracks.destinations.{NEAR.id}.id": "renamed"}))
    materials = progress.materials + progress.town.orders[0].paid
    stay(progress, 1, rules)
    assert (progress.materials, progress.town.finds, progress.town.rumours) == (materials, [], [])
    assert not {"gone", NEAR.id} & {*progress.town.staff, *progress.town.parties}
    order(progress, "forge.craft", "", 0, rules=rules)
    assert progress.town.orders[-1].item == ITEM


def test_the_square_shows_ruins_at_first_and_then_what_waits():
    new = overview(CONTENT, RULES.new(0)) | account_overview.overview(CONTENT, RULES.new(0))
    assert {name for name, one in new.items() if not one.locked} == {
        "tax-office",
        "guildhall",
        "spire",
        "gate",
    }
    news = {
        name: one.news for name, one in overview(CONTENT, stay(bustling(), 10 * TOWN.market.minutes)).items()
    }
    assert "crates" in news.pop("barracks") and "ready" in news.pop("forge")
    assert news == {
        "tax-office": "Can be extended",
        "tavern": "A rumour",
        "yard": "Fully drilled",
        "market": "New stock",
    }
