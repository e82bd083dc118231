"""Launching where no window can open."""

import sys

import pytest

from halls_client.launch import open_window
from halls_protocol.home import Home
from halls_shared.contract import Refused


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_the_game_names_the_demo_and_makes_no_world(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(Refused, match=r"no screen.*halls demo"):
        open_window(Home(tmp_path / "data"), None)
    assert not (tmp_path / "data").exists()
