"""Fixtures for the Delve's screens."""

import pytest

from tests.support.delving import Delving


@pytest.fixture
def delving(testbed):
    return Delving(testbed)
