"""A sealed weekend tournament of the Delve, from the host's command to the frozen standings, on fake time."""

import pytest

from halls_protocol.errors import Failure
from halls_protocol.records import Closure
from halls_protocol.replay import read_replay, verify_replay
from halls_shared.contract import Skill
from halls_shared.library import Library
from halls_shared.registry import GAMES
from tests.support.host import Host
from tests.support.testbed import Testbed

HOUR_S = 3600
WEEKEND = ("--opens", "2027-01-16T00:00", "--closes", "2027-01-18T00:00")


@pytest.fixture
def testbed(tmp_path):
    bed = Testbed(tmp_path, games=GAMES)
    yield bed
    bed.kill_server()


def play(testbed, runs, steps):
    """Side by side, each player as far as `steps(number)` or the end, and then as long as the pace asks."""
    for number, run in runs.items():
        simulation, skill = run.simulation, list(Skill)[number % 3]
        while simulation.steps < steps(number) and not simulation.is_over:
            run.play(simulation.rules.bot(simulation.state, skill))
    testbed.until(lambda: not any(run.unconfirmed for run in runs.values()))


def test_thirty_play_a_sealed_weekend_through_a_restart(testbed, monkeypatch):
    host = Host(testbed, monkeypatch)
    code = host.json("create", "--game", "delve", "--name", "Weekend", "--sealed", *WEEKEND)["code"]
    players = [testbed.player(f"Player {number}") for number in range(30)]
    with pytest.raises(Failure, match="not opened yet"):
        testbed.wait(players[0].enter_challenge(code))

    testbed.skip(46 * HOUR_S)  # Saturday, 10:00
    runs = {number: testbed.wait(player.enter_challenge(code)) for number, player in enumerate(players)}
    play(testbed, runs, lambda number: 5 + number)
    testbed.restart_server(after_s=3)
    play(testbed, runs, lambda number: 300 if number < 3 else 40 + number)
    for number in range(3, 25):
        testbed.wait(players[number].abandon(runs[number]))
    assert testbed.wait(players[0].standings(code)).challenge.entrants == 25
    with pytest.raises(Failure, match="sealed"):
        testbed.wait(players[0].replay(runs[1].run_id))
    host.json("disqualify", code, "Player 7")
    for player in players[25:]:
        player.close()

    testbed.skip(39 * HOUR_S)  # Monday, 01:00
    testbed.advance(6)
    rows = testbed.wait(players[0].standings(code)).rows
    expected = {
        f"Player {number}": run.simulation.outcome.score for number, run in runs.items() if number != 7
    }
    assert {row.name: row.score for row in rows} == expected
    assert [row.score for row in rows] == sorted(expected.values(), reverse=True)
    assert [runs[number].result.closure for number in (0, 3)] == [Closure.PLAYED_OUT, Closure.ABANDONED]
    assert sum(run.desyncs for run in runs.values()) == 0
    winning = read_replay(testbed.wait(players[7].replay(rows[0].run_id)))
    assert verify_replay(winning, Library(GAMES)).outcome.score == rows[0].score

    with pytest.raises(Failure, match="has closed"):
        testbed.wait(testbed.player("Latecomer").enter_challenge(code))
    testbed.restart_server()
    assert (testbed.wait(players[1].standings(code)).rows, testbed.faults()) == (rows, [])
