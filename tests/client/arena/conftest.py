"""Fixtures for the Arena's screens."""

import pytest

from tests.support.dueling import Dueling


@pytest.fixture
def dueling(testbed):
    return Dueling(testbed)


@pytest.fixture
def content(dueling):
    return dueling.session.content("arena")
