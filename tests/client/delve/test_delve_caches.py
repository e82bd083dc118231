"""What is kept from frame to frame, or from build to build, never shows."""

from random import Random

import pytest

from halls_client.delve import actions
from halls_client.settings import Notation, Quality
from halls_client.ui import Painter
from halls_client.ui.geometry import Viewport
from tests.support.delve import STURDY, Delve
from tests.support.window import LEFT_BUTTON

pytestmark = pytest.mark.window

KEYS = ["Space"] * 6 + [*"QWEZXCVT123ASB", "Tab", "Tab", "Right", "Enter"]
VIEWPORTS = (Viewport.fitting(1280, 720), Viewport.fitting(960, 600))


class Forgetful(Painter):
    def recall(self, recording, draw, *shown):
        draw(self, *shown)


def picture(stage, viewport):
    stage.paint(viewport)
    return [(batch[:4], b"".join(batch.quads)) for batch in stage.painter.batches]


def picture_without_caches(stage, viewport):
    usual, stage.painter = stage.painter, Forgetful(stage.atlas, stage.settings)
    stage.painter.sheet, stage.painter.viewport = usual.sheet, viewport
    painted = picture(stage, viewport)
    stage.painter = usual
    return painted


def rebuilt_picture(stage, viewport):
    stage.refresh()
    stage.pointer.track()
    return picture(stage, viewport)


def searched_afresh(widget, x, y):
    hits = (searched_afresh(child, x, y) for child in reversed(widget.children))
    matters = widget.interactive or widget.solid or widget.tooltip is not None
    return next(filter(None, hits), widget if matters and widget.rect.contains(x, y) else None)


def change_a_setting(stage, random):
    stage.settings.notation = random.choice(list(Notation))
    stage.settings.effects_quality = random.choice(list(Quality))
    stage.settings.reduced_motion = random.random() < 0.3
    stage.keys.rebind(actions.SUPPLIES[0], random.choice(["Z", "Page Up"]))
    stage.refresh()


def meddle(delving, random):
    roll = random.random()
    if delving.top is not delving.screen and roll < 0.5:
        delving.key_down("Escape")
        delving.key_up("Escape")
    elif roll < 0.55:
        delving.key_down(key := random.choice(KEYS))
        delving.key_up(key)
    elif roll < 0.9:
        position = delving.hover((random.uniform(0, 1200), random.choice([35, 350, 590, 610, 640])))
        if roll < 0.75:
            event = "on_mouse_release" if delving.stage.pointer.down else "on_mouse_press"
            delving.send(event, *position, LEFT_BUTTON, 0)
    elif roll < 0.98:
        change_a_setting(delving.stage, random)
    else:
        delving.stage.painter.forget()


@pytest.mark.parametrize(("seed", "hero"), [(0, "knight"), (1, "mage"), (2, "cleric")])
def test_every_frame_is_as_it_would_be_with_nothing_kept(delving, seed, hero):
    delving.set_down(Delve(hero, floor=24, upgrades=STURDY).fight("necromancer", "banshee", "troll"))
    stage, screen, random, viewport = delving.stage, delving.screen, Random(seed), VIEWPORTS[0]
    for turn in range(100):
        meddle(delving, random)
        viewport = random.choice(VIEWPORTS) if turn % 25 == 24 else viewport
        for _ in range(4):
            stage.update(random.choice([0.016, 0.05, 0.3]))
            assert picture(stage, viewport) == picture_without_caches(stage, viewport)
            position = stage.pointer.position
            assert screen.root.widget_at(*position) is searched_afresh(screen.root, *position)
        if turn % 5 == 4:
            with_kept_parts = rebuilt_picture(stage, viewport)
            screen.kept.clear()
            assert rebuilt_picture(stage, viewport) == with_kept_parts
    assert delving.run.simulation.steps > 5
