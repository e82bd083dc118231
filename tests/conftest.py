"""Fixtures for every test, and the virtual screen that window tests draw on."""

import gc
import os
import random
import secrets

import pytest

from tests.support import screen
from tests.support.testbed import Testbed


@pytest.fixture
def testbed(tmp_path):
    bed = Testbed(tmp_path)
    yield bed
    bed.kill_server()


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test, and no process that one starts, touches a player's real data."""
    monkeypatch.setenv("HALLS_DATA", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def seeded_luck(monkeypatch):
    """A server in memory draws the same fresh seeds, and a client the same jitter, at every run of a test."""
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)
    random.seed(1)


def pytest_configure(config):
    config.add_cleanup(screen.start_virtual_screen())


def pytest_collection_finish():
    """Otherwise each full collection of garbage walks all that was imported."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("window") and (lacking := screen.what_is_lacking()):
        if os.environ.get("CI"):
            pytest.fail(f"window tests need {lacking}, and in CI they may not be skipped")
        pytest.skip(f"window tests need {lacking}")
