"""Fixtures for Lexicon Duel's screens."""

import pytest

from tests.support.spelling import Spelling


@pytest.fixture
def spelling(testbed):
    return Spelling(testbed)
