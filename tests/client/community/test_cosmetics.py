"""Each cosmetic by itself: it shows, it differs from the rest, and it leaves alone what it should."""

from itertools import combinations, product
from math import dist

import pytest
from PIL import ImageChops

from halls_client.cosmetics.effects import DEATHS, LOOT, play_death, play_loot
from halls_client.cosmetics.pictures import cosmetic_picture, portrait
from halls_client.cosmetics.skins import AURAS, draw_aura, dressed
from halls_client.cosmetics.stones import stone_art
from halls_client.cosmetics.titles import title_of, titled
from halls_client.screens.races.cards import NAME_STYLE, short_name
from halls_client.settings import Quality
from halls_client.ui import Button, Look, Panel, Rect, Screen, Stack, theme
from halls_client.ui.atlas import Atlas
from halls_client.ui.dyes import PATTERN_FOLDER
from halls_client.ui.effects import Effects
from halls_client.ui.livery import METALS, livery
from halls_shared.community import cosmetics
from halls_shared.community.cosmetics import COSMETICS, Slot
from tests.client.ui.test_text import SURFACES, TEXT_COLORS, contrast

pytestmark = pytest.mark.window

ATLAS = Atlas()
HEROES = (
    "delve/hero/",
    "delve/subclass/",
    "delve/portrait/",
    "arena/mage/",
    "lexicon/hero",
    "dungeons/hero/",
)
MEANINGFUL = (theme.GOLD, theme.GREEN, theme.RED, theme.DANGER, theme.SUCCESS, theme.ARCANE, theme.SKY)


def ids(slot):
    return [cosmetic.id for cosmetic in COSMETICS.values() if cosmetic.slot is slot]


class Showing(Screen):
    def __init__(self, stage, make):
        super().__init__(stage)
        self.build = lambda: Stack(*make())


def color_at(name, x, y):
    """From the drawing's anchor."""
    sprite = ATLAS[name]
    at = (sprite.anchor_x / sprite.scale + x, sprite.anchor_y / sprite.scale + y)
    return ATLAS.picture(name, 1).convert("RGBA").getpixel(at)[:3]


def test_every_cosmetic_has_a_picture_of_its_own(driver):
    spots = {
        name: (index % 11 * 100, index // 11 * 100) for index, name in enumerate([*COSMETICS, "unheard"])
    }
    driver.show(
        Showing(driver.stage, lambda: [cosmetic_picture(name, 90).at(*at) for name, at in spots.items()])
    )
    frame = driver.screenshot()
    pictures = {frame.crop((x, y, x + 90, y + 90)).tobytes() for x, y in [*spots.values(), (0, 600)]}
    assert len(pictures) == len(COSMETICS) + 2


def test_a_skin_dyes_the_robe_and_leaves_the_hand_the_staff_and_the_steel():
    assert list(AURAS) == ids(Slot.SKIN)
    mages = [dressed("delve/hero/mage", skin) for skin in ("", *AURAS)]
    robes = [color_at(mage, -28, -34) for mage in mages]
    assert min(dist(*pair) for pair in combinations(robes, 2)) > 25
    assert len({(color_at(mage, 81, -116), color_at(mage, 85, -50)) for mage in mages}) == 1
    assert len({color_at(dressed("delve/hero/knight", skin), 32, -9) for skin in ("", *AURAS)}) == 1


def test_every_drawing_of_a_hero_takes_dye():
    heroes = [name for prefix in HEROES for name in ATLAS.names(prefix)]
    assert len(heroes) > 40 and all(PATTERN_FOLDER + name in ATLAS for name in heroes)
    for name in heroes:
        plain, dyed = (ATLAS.picture(art, 0.5).convert("RGBA") for art in (name, dressed(name, "gilded")))
        assert ImageChops.difference(plain, dyed).convert("L").getextrema()[1] > 30, name
        assert plain.getchannel("A") == dyed.getchannel("A")


def aura_quads(stage, skin, time):
    stage.time = time
    stage.painter.begin(stage.painter.viewport)
    draw_aura(stage.painter, stage, skin, 300, 500, 270)
    return b"".join(stage.painter.batches[0].quads)


def test_auras_differ_and_move_unless_motion_is_reduced(driver):
    stage = driver.stage
    assert len({aura_quads(stage, skin, time) for skin in AURAS for time in (0.2, 0.7)}) == 2 * len(AURAS)
    many = len(aura_quads(stage, "ember", 0))
    stage.settings.reduced_motion, stage.settings.effects_quality = True, Quality.LOW
    assert len({aura_quads(stage, skin, time) for skin in AURAS for time in (0.2, 0.7)}) == len(AURAS)
    assert len(aura_quads(stage, "ember", 0)) < many


def particles(stage, name):
    effects = Effects(stage.settings, stage.painter)
    play_death(effects, name, 300, 500, 270)
    play_loot(effects, name, 300, 500, 24)
    effects.draw(stage.painter)
    return [particle.spray.sprite for particle in effects.particles]


def test_each_effect_has_its_own_particles_and_follows_the_settings(driver):
    stage, names = driver.stage, [*DEATHS, *LOOT]
    assert names == ids(Slot.DEATH) + ids(Slot.LOOT)
    full = [particles(stage, name) for name in names]
    assert all(not set(one) & set(other) for one, other in combinations(full, 2))
    stage.settings.effects_quality = Quality.LOW
    assert all(0 < len(particles(stage, name)) < len(all_) for name, all_ in zip(names, full, strict=True))
    stage.settings.reduced_motion = True
    assert not any(particles(stage, name) for name in names)


def test_a_theme_changes_the_furniture_and_neither_danger_nor_gold(driver):
    assert list(METALS) == ids(Slot.THEME)
    buttons = [
        Button("", print, look=look, width=200, height=60).at(0, 100 * row) for row, look in enumerate(Look)
    ]
    screen = driver.show(Showing(driver.stage, lambda: [*buttons, Panel(width=200, height=90).at(0, 300)]))
    screen.draw_over = lambda painter: painter.fill(Rect(0, 400, 200, 60), theme.GOLD)
    seen = []
    for name in ("", *METALS, "unheard"):
        driver.stage.painter.wear(name)
        frame = driver.screenshot()
        seen.append([frame.getpixel((100, 100 * row + 36)) for row in range(5)])
    plain, primary, danger, panel, gold = (set(column) for column in zip(*seen, strict=True))
    assert len(plain) == len(panel) == 1 + len(METALS) and seen[0] == seen[-1]
    assert len(primary) == len(danger) == len(gold) == 1
    assert min(dist(color, *danger) for color in plain) > 40
    assert min(contrast(theme.PARCHMENT, color) for color in plain) >= 4.5


@pytest.mark.parametrize("name", METALS)
def test_text_reads_in_each_theme_and_its_brass_means_nothing(name):
    colors = livery(name).colors
    texts, surfaces = ([colors.get(one, one) for one in kind] for kind in (TEXT_COLORS, SURFACES))
    assert [pair for pair in product(texts, surfaces) if contrast(*pair) < 4.5] == []
    assert min(dist(colors[theme.BRASS], color) for color in MEANINGFUL) > 40


def test_a_title_follows_a_name_and_is_the_first_to_go_for_want_of_room():
    assert len({titled("Ann", title) for title in ("", *ids(Slot.TITLE))}) == 12
    assert short_name("Ann", True, NAME_STYLE, 200, "stalwart") == "Ann (bot) the Stalwart"
    assert short_name("Ann", True, NAME_STYLE, 90, "stalwart") == "Ann (bot)"


@pytest.mark.parametrize("name", ["unheard", "glacier", "../ember@"])
def test_an_unknown_id_or_one_of_another_slot_is_passed_over(driver, name):
    assert (dressed("lexicon/hero", name), title_of(name), stone_art(name)) == ("lexicon/hero", "", None)
    assert not particles(driver.stage, name) and not aura_quads(driver.stage, name, 0)
    assert portrait(cosmetics.Look(skin=name), 40).name == portrait(cosmetics.PLAIN, 40).name
