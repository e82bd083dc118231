"""Competition between real clients on a real server, over TCP on loopback."""

from pathlib import Path

from halls_protocol.replay import read_replay
from tests.support.processes import json_of

ROOT = Path(__file__).parents[2]


def test_three_clients_play_a_daily_race_spectate_and_meet_an_offline_ghost(processes):
    _, invite = processes.serve("--unpaced")
    seen = json_of(processes.start("tests.support.three_clients", invite, PYTHONPATH=str(ROOT)))
    for contest in (seen["daily"], seen["race"]):
        assert (contest["seeds"], contest["desyncs"], contest["standings"]) == (1, 0, contest["scores"])
        assert list(contest["standings"].values()) == sorted(contest["scores"].values(), reverse=True)
    (joined, played), (ended, scored) = seen["spectate"]
    assert joined == played != ended == scored
    match = seen["ghost_match"]
    assert (match["rival"], match["letter"]) == ("Bob", [1, "Ada", True])
    assert (match["verdicts"], sum(match["changes"])) in [
        (["won", "lost"], 0),
        (["lost", "won"], 0),
        (["drawn"] * 2, 0),
    ]
    assert read_replay(bytes.fromhex(match["replay"])).player == "Ada"
    assert json_of(processes.admin("check", "--json"))["ok"]
