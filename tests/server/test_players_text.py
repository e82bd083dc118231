"""What players type stays text: in the database, in every reply, in the log and in the host's terminal."""

import logging

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.replay import read_replay
from tests.support.contests import attempt, finish, leave_ghost, lobby, shorten
from tests.support.host import Host

NAMES = ["<script>", "=1+1", "x'; DROP TABLE runs", "[/bold]%s{0}", "%"]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_comes_back_as_it_was_typed_wherever_it_goes(testbed, monkeypatch, caplog, name):
    caplog.set_level(logging.INFO)
    shorten(testbed)
    other, odd, host = testbed.player("Other"), testbed.player(name), Host(testbed, monkeypatch)
    made = testbed.wait(odd.ask(m.MakeChallenge("sprint", 10**6, name=name, seed=name))).challenge
    run = attempt(testbed, odd, made.code, 1)
    leave_ghost(testbed, other)
    leave_ghost(testbed, odd)
    finish(testbed, testbed.wait(odd.start_match("sprint")))
    found = [
        made.name,
        made.creator,
        testbed.wait(other.standings(made.code, around=name)).rows[0].name,
        read_replay(testbed.wait(odd.replay(run.run_id))).player,
        testbed.wait(other.ask(m.GetInbox())).letters[0].sender.name,
        testbed.wait(other.ask(m.GetPlayer(name))).player.name,
        testbed.wait(other.ask(m.GetLadder("sprint", limit=1, around=name))).rows[0].name,
        testbed.wait(other.start_run("sprint", "duel", opponent=name)).rival.name,
        lobby(testbed, odd)[0].race.racers[0].name,
        host.json("list")["challenges"][0]["name"],
    ]
    assert set(found) == {name}
    assert name.split()[0] in host.run("list").stdout
    assert f"has disqualified {name}." in host.run("disqualify", made.code, name).stdout
    assert (f"{name!r} logged in" in caplog.text, testbed.faults()) == (True, [])


def test_a_challenges_name_cannot_steer_a_terminal(testbed):
    with pytest.raises(Failure, match="control"):
        testbed.wait(testbed.player("Ada").ask(m.MakeChallenge("sprint", 10**6, name="a\x1b[2J")))
