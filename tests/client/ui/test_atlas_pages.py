"""Reading the atlas's pages ahead of their use."""

from concurrent.futures import Future

import pytest

from halls_client.delve.sight import RUN_ART
from halls_client.ui import atlas


class StalledReader:
    def __init__(self):
        self.queued = []

    def submit(self, read, path):
        self.queued.append(Future())
        return self.queued[-1]


@pytest.fixture
def reader(monkeypatch):
    monkeypatch.setattr(atlas, "_pages", {})
    monkeypatch.setattr(atlas, "_READER", reader := StalledReader())
    return reader


def test_a_drawing_that_is_needed_now_does_not_wait_behind_those_read_ahead(reader):
    drawings = atlas.Atlas()
    drawings.read_ahead("delve/town/", "icon/")
    assert drawings.picture("icon/gold", 1).size == tuple(map(round, drawings.size("icon/gold")))


def test_what_a_run_reads_ahead_is_all_kept(reader):
    atlas.Atlas().read_ahead(*RUN_ART)
    assert reader.queued and not any(page.cancelled() for page in reader.queued)
