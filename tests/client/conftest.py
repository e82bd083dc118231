"""Fixtures for the client's tests."""

import pytest

from tests.support.window import Driver


@pytest.fixture
def driver(tmp_path):
    """An empty stage in a 1280x720 window. Tests that use it carry `pytest.mark.window`."""
    return Driver(tmp_path / "settings.json")
