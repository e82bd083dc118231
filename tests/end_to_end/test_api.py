"""The public interface against a real server."""

import threading
from pathlib import Path

import pytest

from halls_client import api
from tests.support.processes import PASSWORD


def held():
    return threading.active_count(), len(list(Path("/dev/fd").iterdir()))


def test_bots_in_one_program_play_resume_and_are_displaced_over_tls(processes, tmp_path):
    _, invite = processes.serve("--unpaced", "--tls")
    with api.connect(invite, "Lantern", PASSWORD) as first:
        run = first.start("Arena", "daily")
        for _ in range(60):
            run.play(run.suggest())
        with pytest.raises(api.Refused, match="No challenge here"):
            first.enter("ZZZ-ZZZ")
        with pytest.raises(api.Refused, match="solo, daily, weekly, ranked"):
            first.start("delve", "practice")
        before = held()
        with pytest.raises(ConnectionError, match="password"):
            api.connect(invite, "Lantern", "another password")
        assert held() == before
        with api.connect(invite, "Lantern", PASSWORD) as second:
            resumed = second.start("arena", "daily")
            assert resumed.view() == run.view()
            result = resumed.finish()
            assert (result.steps, result.rank, resumed.is_over) == (60, 1, True)
            assert api.read_replay(resumed.replay()).result.score == result.score
            assert second.start("lexicon").view().options[0].kind == "path"
        with pytest.raises(ConnectionError, match="logged in"):
            first.start("delve")
    assert (tmp_path / "data" / "client" / "profile.json").exists()
