"""Tweens and effects follow the clock that they are given, and the player's settings."""

from types import SimpleNamespace

import pytest

from halls_client.settings import Quality, Settings
from halls_client.ui import CANVAS, EMBERS, SPARKS, Painter
from halls_client.ui.atlas import Atlas
from halls_client.ui.effects import MOST_PARTICLES, Effects
from halls_client.ui.tweens import Tweens, linear


def effects(**choices):
    settings = Settings(**choices)
    return Effects(settings, Painter(Atlas(), settings))


def test_a_tween_waits_then_moves_then_reports_once():
    tweens, figure, ended = Tweens(Settings()), SimpleNamespace(x=10), []
    tweens.to(figure, "x", 20, 1, ease=linear, delay=0.5, then=lambda: ended.append(figure.x))
    path = []
    for _ in range(4):
        tweens.update(0.5)
        path.append(figure.x)
    assert (path, ended, tweens.busy) == ([10, 15, 20, 20], [20], False)


def test_reduced_motion_skips_movement_but_keeps_its_timing():
    tweens, figure = Tweens(Settings(reduced_motion=True)), SimpleNamespace(x=0, opacity=0)
    tweens.to(figure, "x", 100, 1, motion=True)
    tweens.to(figure, "opacity", 1, 1, ease=linear)
    tweens.update(0.25)
    assert (figure.x, figure.opacity, tweens.busy) == (100, 0.25, True)


def test_calls_come_in_order_of_time_even_after_a_long_frame_or_a_skip():
    for hurry in (lambda tweens: tweens.update(5), Tweens.finish):
        tweens, calls = Tweens(Settings()), []
        tweens.after(2, lambda calls=calls: calls.append("late"))
        tweens.after(1, lambda calls=calls: calls.append("early"))
        hurry(tweens)
        assert calls == ["early", "late"]


@pytest.mark.parametrize(
    ("choices", "count"), [({}, 20), ({"effects_quality": Quality.LOW}, 5), ({"reduced_motion": True}, 0)]
)
def test_particles_follow_the_settings(choices, count):
    layer = effects(**choices)
    layer.burst(SPARKS, 0, 0, 20)
    assert len(layer.particles) == count


def test_effects_are_bounded_and_die_away():
    layer = effects()
    layer.burst(SPARKS, 0, 0, 10_000)
    layer.drift(EMBERS, CANVAS, 100, 0.1)
    layer.float_text("-5", 0, 0)
    assert len(layer.particles) == MOST_PARTICLES
    layer.update(5)
    assert not layer.particles
    assert not layer.floaters


def test_numbers_thrown_at_one_spot_do_not_cover_each_other():
    layer = effects()
    for text in ("-5", "-12", "Blocked"):
        layer.float_text(text, 300, 300, size=28)
    assert [floater.y for floater in layer.floaters] == [300, 328, 356]
