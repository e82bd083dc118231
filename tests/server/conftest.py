"""Each test here that takes the testbed runs on both engines, unless it is marked `sqlite_only`."""

import pytest

from halls_server.nodes import relay
from tests.support.testbed import Testbed


def pytest_generate_tests(metafunc):
    if "database_url" in metafunc.fixturenames and not metafunc.definition.get_closest_marker("sqlite_only"):
        metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


@pytest.fixture
def database_url(request, monkeypatch):
    if getattr(request, "param", "sqlite") == "sqlite":
        return None
    monkeypatch.setattr(relay, "EXCHANGE_EVERY_S", 2)  # There is no other node, and much fake time passes.
    return request.getfixturevalue("postgres").new_world()


@pytest.fixture
def testbed(tmp_path, database_url):
    bed = Testbed(tmp_path, database_url=database_url)
    yield bed
    bed.kill_server()
