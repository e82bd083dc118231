"""Fixtures for every test, and the virtual screen that window tests draw on."""

import gc
import os
import random
import secrets
from contextlib import closing

import pytest
from hypothesis import settings

from tests.support import screen, thrift
from tests.support.postgres import Postgres, programs
from tests.support.testbed import Testbed

YOUNG_OBJECTS = 200_000
"""More than most tests make, so that the collector seldom walks what is still in use."""

settings.register_profile("long", print_blob=True)  # See tests/support/fuzzing.py.


@pytest.fixture
def testbed(tmp_path):
    bed = Testbed(tmp_path)
    yield bed
    bed.kill_server()


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        _do_without("PostgreSQL's server (on Debian, the package postgresql)")
    with closing(Postgres()) as server:
        yield server


def _do_without(lacking):
    if os.environ.get("CI"):
        pytest.fail(f"this test needs {lacking}, and in CI it may not be skipped")
    pytest.skip(f"needs {lacking}")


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
    gc.disable()  # What is imported and collected stays to the end.
    os.environ.setdefault("LP_NUM_THREADS", "0")  # Each core has a process of tests already.
    config.add_cleanup(screen.start_virtual_screen())
    thrift.put_off_pictures()
    thrift.keep_all_lettering()


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no process is left alone with one at the end."""
    items.sort(key=lambda item: not (item.get_closest_marker("long") or "end_to_end" in item.path.parts))


def pytest_collection_finish():
    """Otherwise each full collection of garbage walks all that was imported."""
    gc.freeze()
    gc.enable()


def pytest_runtest_setup(item):
    gc.set_threshold(YOUNG_OBJECTS)  # For each test, since opening a window sets the game's own.
    if item.get_closest_marker("window") and (lacking := screen.what_is_lacking()):
        _do_without(lacking)
