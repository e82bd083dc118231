"""Fixtures for the Delve's town."""

import pytest

from tests.support.townsfolk import Townsfolk, old_hand


@pytest.fixture
def folk(testbed):
    """On a new account."""
    folk = Townsfolk(testbed)
    folk.frame_seconds = 0.1
    yield folk
    assert testbed.faults() == []


@pytest.fixture(params=["mouse", "keyboard"])
def veteran(folk, request):
    """On an old account with room in its stash, by the mouse alone and by the keyboard alone."""
    progress = old_hand()
    del progress.stash[8:]
    folk.by_mouse = request.param == "mouse"
    folk.become(progress)
    return folk
