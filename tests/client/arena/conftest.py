"""Fixtures for the Arena's screens."""

import pytest

from tests.support.dueling import Dueling, hasten


@pytest.fixture
def dueling(testbed):
    return Dueling(testbed)


@pytest.fixture
def hasty(testbed):
    """For what lies many waves into a run."""
    hasten(testbed)
    return Dueling(testbed)


@pytest.fixture
def content(dueling):
    return dueling.session.content("arena")
