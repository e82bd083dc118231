"""What `halls-server challenge` does to a running server, on a fake clock."""

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.records import Closure, RacePhase
from halls_shared.contract import Skill
from tests.support.contests import attempt, lobby
from tests.support.host import Host
from tests.support.sprint import SPRINT


@pytest.fixture
def host(testbed, monkeypatch):
    return Host(testbed, monkeypatch)


def names(testbed, session, code):
    return [row.name for row in testbed.wait(session.standings(code)).rows]


def test_closing_scores_unfinished_runs_where_they_stand_and_freezes_the_standings(testbed, host):
    code, ada, heard = testbed.create_challenge(SPRINT, attempts=2), testbed.player("Ada"), []
    ada.on_news.append(heard.append)
    testbed.wait(ada.standings(code))
    testbed.play(run := testbed.wait(ada.enter_challenge(code)), Skill.EXPERT, 30)
    testbed.advance(0.3)
    assert host.json("close", f" {code.lower()} ")["status"] == "closed"
    testbed.until(lambda: run.result, 6)
    assert (run.result.closure, run.result.outcome.headline) == (Closure.OUT_OF_TIME, "2 rocks")
    assert m.Revised(code) in heard
    with pytest.raises(Failure, match="has closed"):
        testbed.wait(ada.enter_challenge(code))
    for command in (("extend", code, "--by", "1h"), ("seal", code), ("close", code)):
        assert "standings are final" in host.error(*command)


def test_an_extension_reaches_an_attempt_that_is_under_way(testbed, host):
    code, ada = testbed.create_challenge(SPRINT, hours=0.005), testbed.player("Ada")
    run = testbed.wait(ada.enter_challenge(code))
    testbed.play(run, Skill.EXPERT, 15)
    host.json("extend", code, "--by", " 1H ")
    testbed.play(run, Skill.EXPERT, 25 * 30)
    assert run.is_open
    assert "closes no sooner" in host.error("extend", code, "--closes", "+30m")


def test_sealing_hides_replays_until_it_is_undone(testbed, host):
    code, bob = testbed.create_challenge(SPRINT), testbed.player("Bob")
    run_id = attempt(testbed, testbed.player("Ada"), code, 1).run_id
    attempt(testbed, bob, code, 1)
    assert host.json("seal", code)["is_sealed"]
    with pytest.raises(Failure, match="sealed"):
        testbed.wait(bob.replay(run_id))
    host.json("seal", code, "--undo")
    assert testbed.wait(bob.replay(run_id))


def test_a_disqualified_player_is_off_the_board_and_out_until_it_is_undone(testbed, host):
    code, ada, bob = testbed.create_challenge(SPRINT, attempts=3), *map(testbed.player, ("Ada", "Bob"))
    attempt(testbed, ada, code, 2)
    attempt(testbed, bob, code, 1)
    testbed.play(run := testbed.wait(ada.enter_challenge(code)), Skill.EXPERT, 45)
    assert host.json("disqualify", code, " ADA ")["entrants"] == 1
    testbed.wait(ada.abandon(run))
    assert (run.result.rank, names(testbed, bob, code)) == (None, ["Bob"])
    with pytest.raises(Failure, match="disqualified"):
        testbed.wait(ada.enter_challenge(code))
    host.json("disqualify", code, "Ada", "--undo")
    assert testbed.wait(ada.standings(code)).own.run_id == run.run_id
    assert "is not disqualified" in host.error("disqualify", code, "Bob", "--undo")
    assert "Nobody here is named 'Cy'" in host.error("disqualify", code, "Cy")


def test_the_list_has_what_is_scheduled_or_unlisted_and_on_request_what_has_closed(testbed, host):
    past = testbed.create_challenge(SPRINT, hours=1)
    testbed.skip(7200)
    made = host.json("create", "--game", "delve", "--opens", "+1d", "--unlisted", "--name", "[red]\\x1b")
    listed = {
        row["code"]: (row["status"], row["is_listed"]) for row in host.json("list", "--all")["challenges"]
    }
    assert listed == {past: ("closed", True), made["code"]: ("upcoming", False)}
    table = host.run("list").stdout
    assert ("[red]\\x1b" in table, past in table) == (True, False)


def test_mistakes_are_named(testbed, host):
    code = testbed.create_challenge(SPRINT)
    [room] = lobby(testbed, testbed.player("Ada"))
    assert "No challenge here has the code" in host.error("close", "nonsense")
    assert "live race cannot be extended" in host.error("extend", room.race.code, "--by", "1h")
    assert "before the year 9000" in host.error("extend", code, "--by", "999999w")
    assert "no modifier named 'wings'" in host.error("create", "--game", "delve", "--modifier", "wings")
    assert [host.run("extend", code, *options).exit_code for options in ((), ("--by", "soon"))] == [2, 2]


def test_an_extension_in_the_last_seconds_is_in_time(testbed, host):
    code, ada = testbed.create_challenge(SPRINT, hours=3 / 3600), testbed.player("Ada")
    testbed.play(run := testbed.wait(ada.enter_challenge(code)), Skill.EXPERT, 60)
    host.json("extend", code, "--by", "1h")
    testbed.play(run, Skill.EXPERT, 90)
    assert run.is_open


def test_a_request_for_anothers_run_does_not_hide_a_ruling_from_it(testbed, host):
    code, ada, bob = testbed.create_challenge(SPRINT, hours=0.01), *map(testbed.player, ("Ada", "Bob"))
    run, closes_ms = (
        testbed.wait(ada.enter_challenge(code)),
        testbed.wait(bob.standings(code)).challenge.closes_ms,
    )
    host.json("extend", code, "--by", "1h")
    # As the upkeep does, which would next look at the run itself unless it were busy.
    testbed.services.keeper.note_revised(run.run_id)
    with pytest.raises(Failure, match="You have no run"):
        testbed.wait(bob.ask(m.ResumeRun(run.run_id)))
    assert testbed.wait(ada.ask(m.ResumeRun(run.run_id))).deadline_ms > closes_ms


def test_those_in_a_lobby_hear_that_the_host_has_closed_it(testbed, host):
    [room] = lobby(testbed, testbed.player("Ada"))
    host.json("close", room.race.code)
    testbed.until(lambda: room.phase is RacePhase.CALLED_OFF, 6)


def test_a_blank_seed_is_one_that_nobody_knows(testbed, host):
    for blank in ("", " "):
        host.json("create", "--game", "delve", "--seed", blank)
    assert testbed.rows("SELECT count(DISTINCT seed) FROM challenges WHERE NOT is_seed_chosen") == [(2,)]
