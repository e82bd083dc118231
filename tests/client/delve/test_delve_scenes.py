"""Every scene of the Delve fits its longest texts and large numbers, and all its content has a look."""

import pytest

from halls_client.delve.theatre.ambience import AIRS
from halls_client.delve.theatre.flourishes import FLOURISHES
from halls_client.delve.theatre.playback import CUES
from halls_client.ui.atlas import Atlas
from halls_shared.contract import Event
from halls_shared.delve import events, inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.rules import shops
from halls_shared.delve.rules.items import slots_for
from halls_shared.delve.schema.art import ART
from halls_shared.delve.state import SLOTS, HeldBoon, Item, Ware
from halls_shared.delve.views.log import log_line
from halls_shared.delve.views.text import Teller
from tests.support.delve import CONTENT, Delve
from tests.support.delving import Delving

DEEP_FLOOR = 180
MAXED = {upgrade.id: upgrade.max_level for upgrade in CONTENT.upgrades}


def wordiest(slot, skip=0, bases=CONTENT.items):
    """An item of the top rarity with the longest affixes that its slot allows."""
    base = max((row for row in bases if row.slot is slot), key=lambda row: len(row.name))
    affixes = sorted(
        (row for row in CONTENT.affixes if slot in row.slots),
        key=lambda row: -len(" ".join(Teller(CONTENT).effect(row.effect))),
    )
    names = [row.id for row in affixes * 2][skip : skip + CONTENT.rarities[-1].affixes]
    return Item(base.id, DEEP_FLOOR, len(CONTENT.rarities) - 1, tuple(names))


def loot_panel(delving):
    return next(widget.rect for widget in delving.top.widgets if widget.key == "loot")


def veteran(hero="knight", floor=DEEP_FLOOR):
    delve = Delve(hero, floor=floor, upgrades=MAXED)
    delve.hero.level, delve.state.gold = 250, 987_654_321
    delve.hero.worn = [wordiest(slot, skip=2) for slot in SLOTS]
    delve.hero.boons = [HeldBoon(boon.id, boon.floors) for boon in CONTENT.boons]
    delve.hero.health = delve.run.max_health(delve.hero)
    return delve


def test_every_event_of_the_rules_has_a_cue():
    assert set(CUES) == {kind for kind in Event.__subclasses__() if kind.__module__ == events.__name__}


def test_every_drawing_that_the_rules_allow_is_in_the_atlas():
    atlas = Atlas()
    assert [name for name in ART if name not in atlas] == []


def test_every_backdrop_has_its_air_and_every_ability_its_flourish():
    backdrops = {row.art for row in CONTENT.biomes} | {row.backdrop for row in CONTENT.dungeons}
    assert set(AIRS) == backdrops - {None}
    assert {row.art for row in (*CONTENT.skills, *CONTENT.consumables) if row.actions} <= set(FLOURISHES)


@pytest.mark.window
def test_every_choice_of_every_event_fits_and_tells_what_came_of_it(delving):
    for event in CONTENT.events:
        for index, choice in enumerate(event.choices):
            delving.set_down(veteran().meet(event.id))
            assert index or delving.audit() == [], event.id
            delving.click(f"event-{index}")
            if delving.top is not delving.screen:
                assert delving.sees("portal home?") and delving.audit() == []
                delving.click(choice.label)
                assert delving.state.ending
            if not delving.state.ending:
                delving.settle()
                assert delving.sees(choice.text) and delving.audit() == [], choice.label
                delving.click("Continue")
                assert delving.screen.director.phase is delving.state.stage


@pytest.mark.window
def test_the_wordiest_items_fit_as_loot_as_wares_and_in_the_pack(delving):
    for slot in dict.fromkeys(SLOTS):
        delve, item = veteran(), wordiest(slot)
        delve.state.drops, delve.hero.bag = [item], [item]
        delving.set_down(delve)
        assert delving.audit() == [], slot
        panel = loot_panel(delving)
        assert panel.y >= 76 and panel.bottom <= 556, slot
        delving.press("B")
        assert delving.audit() == [], slot
        delving.press("B")
        delve.state.drops = []
        shops.open_shop(delve.run)
        delve.state.wares[0] = Ware(item)
        delving.set_down(delve)
        delving.hover("shop-0")
        delving.advance(0.3)
        assert delving.sees("If you wear it") and delving.audit() == [], slot
        delving.hover((0, 0))


@pytest.mark.window
def test_every_unique_and_set_piece_fits_as_loot_beside_its_wordiest_rival(delving):
    famous = [*CONTENT.uniques, *(piece for row in CONTENT.sets for piece in row.pieces)]
    for base in famous:
        delve = veteran()
        delve.hero.worn = [wordiest(slot, 1, CONTENT.uniques) for slot in SLOTS]
        delve.state.drops = [wordiest(base.slot, bases=[base])]
        delving.set_down(delve)
        panel = loot_panel(delving)
        assert panel.y >= 76 and panel.bottom <= 556, (base.id, panel.height)


@pytest.mark.window
def test_an_item_in_the_bag_is_swapped_for_what_is_worn(delving):
    delve, item = veteran(), wordiest(SLOTS[0])
    delve.hero.bag, before = [item], delve.hero.worn[0]
    delving.set_down(delve)
    delving.click("Pack")
    delving.click("Replace")
    assert (delve.hero.worn[slots_for(CONTENT, item)[0]], delve.hero.bag) == (item, [before])


@pytest.mark.window
@pytest.mark.parametrize("hero", [row.id for row in CONTENT.classes])
def test_the_paths_and_a_crowded_fight_fit_for_each_class(delving, hero):
    delving.set_down(veteran(hero))
    assert delving.audit() == []
    names = sorted((row.id for row in CONTENT.enemies), key=len)[-3:]
    delving.set_down(veteran(hero).fight(*names, elite="time-bomb"))
    for name in ("hero", "plate-1", "intent-3", "gold"):
        delving.hover(name)
        delving.advance(0.3)
        assert delving.audit() == [], name


@pytest.mark.window
@pytest.mark.parametrize("floor", [10, 20, 30, 40, 50])
def test_each_boss_enters_to_its_music_warns_of_heavy_blows_and_changes_phase(delving, floor):
    delve = Delve(floor=floor - 1, upgrades={"vitality": 100, "armor": 100, "might": floor * 4 // 3})
    delve.hero.level = floor
    delve.hero.health = delve.run.max_health(delve.hero)
    delving.set_down(delve)
    delving.press("1")
    assert delving.audio.tune == "boss" and "boss" in delving.audio.played
    boss, has_warned = delve.state.enemies[-1], False
    while boss.health:
        delving.settle()
        delving.stage.update(2)
        has_warned = has_warned or delving.sees("Heavy blow")
        assert delving.audit() == []
        delving.screen.act(inputs.attack(boss.id))
        assert not delve.state.ending
    delving.settle()
    assert has_warned and delving.audio.played.count("phase") == 2 and delving.audio.tune == "delve"


@pytest.mark.window
def test_each_event_of_a_step_gets_its_line_in_the_log(delving):
    twin, delve = (Delve(floor=3).fight("banshee", "ghoul") for _ in range(2))
    delving.set_down(delve)
    delving.press("Q")
    delving.settle()
    delving.press("L")
    lines = [log_line(CONTENT, event) for event in twin.step(inputs.use_skill(0))]
    assert len(lines) > 3 and [text for text in delving.texts() if text in lines] == lines


@pytest.mark.window
def test_a_hosts_biome_may_have_a_backdrop_without_lights(testbed):
    testbed.host_content(DELVE, lambda document: document["biomes"][0].update(art="delve/backdrop/town"))
    delving = Delving(testbed)
    delving.begin(seed="any")
    assert delving.sees("Choose your hero")
    assert delving.screen.backdrop == "delve/backdrop/town"
