"""The shell is tested with the tests' own game in it."""

from functools import partial

import pytest

from tests.support.playing import Playing
from tests.support.sprint_hall import SPRINT_HALL


@pytest.fixture
def launch(testbed):
    """Opens the game on the window's device; again, it is a relaunch."""
    return partial(Playing, testbed, halls=[SPRINT_HALL])


@pytest.fixture
def playing(launch):
    return launch()
