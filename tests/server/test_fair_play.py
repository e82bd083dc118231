"""Each way of cheating that the server is to stop, tried as a modified client would try it."""

import msgspec
import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.frames import encode_frame
from halls_protocol.inputs import pack_inputs
from halls_protocol.records import Closure, Verdict
from halls_shared.codes import seed_code
from halls_shared.contract import Skill
from halls_shared.library import Library
from tests.support.contests import attempt, begin, finish, leave_ghost, lobby, shorten
from tests.support.sprint import SPRINT
from tests.support.testbed import ADDRESS


@pytest.fixture
def ada(testbed):
    shorten(testbed)
    return testbed.player("Ada")


def frame(tag, **fields):
    body = msgspec.msgpack.encode([tag, fields])
    return len(body).to_bytes(4) + body


def test_sending_a_score_gains_nothing(testbed):
    code, cheat = testbed.create_challenge(SPRINT), testbed.raw("Cheat")
    cheat.send(m.EnterChallenge(code, id=1))
    testbed.advance(0.1)
    run_id, boast = cheat.last(m.RunState).run_id, {"score": 2**50, "result": {"score": 2**50}}
    for message in (
        frame("Inputs", run_id=run_id, first=0, repeats=[[3, [0]]], digest=b"a winner", **boast),
        frame("RunEnded", run_id=run_id, id=2, **boast),
        frame("AbandonRun", run_id=run_id, id=3, **boast),
    ):
        cheat.send(message)
        testbed.advance(0.1)
    [row] = testbed.wait(testbed.player("Ada").standings(code)).rows
    assert (row.headline, row.score, testbed.faults()) == ("0 rocks", 3, [])


def test_running_fast_gains_nothing(testbed):
    code, cheat = testbed.create_challenge(SPRINT), testbed.raw("Cheat")
    cheat.send(m.EnterChallenge(code, id=1))
    testbed.advance(0.1)
    state, started_s = cheat.last(m.RunState), testbed.clock.seconds()
    simulation = Library([SPRINT]).simulation(state.header)
    moves = [move for move, _ in zip(simulation.play_bot(Skill.EXPERT), range(600), strict=False)]
    cheat.send(*(m.Inputs(1, first, pack_inputs(moves[first : first + 30])) for first in range(0, 600, 30)))
    for _ in range(18):
        testbed.advance(1)
        assert cheat.last(m.Ack).steps / 30 <= testbed.clock.seconds() - started_s + 1.1
    testbed.advance(2)
    assert cheat.last(m.Ack).steps == 600


def test_restarting_a_ranked_attempt_gains_nothing(testbed, ada):
    leave_ghost(testbed, testbed.player("Bob"), well=False)
    first = testbed.wait(ada.start_match("sprint"))
    testbed.play(first, Skill.EXPERT, 30)
    ada.close()
    testbed.advance(0.1)
    testbed.restart_server()
    ada = testbed.player("Ada", device="another")
    again = testbed.wait(ada.start_match("sprint"))
    assert (again.run_id, again.simulation.steps) == (first.run_id, 30)
    with pytest.raises(Failure, match="asking for a match"):
        testbed.wait(ada.start_run("sprint", "ranked"))
    testbed.wait(ada.abandon(again))
    assert again.result.score > again.rival.score
    assert (again.result.match.verdict, again.result.match.rating_change < 0) == (Verdict.LOST, True)
    assert testbed.wait(ada.start_match("sprint")).simulation.header.seed != first.simulation.header.seed


def test_staying_away_from_a_ranked_attempt_loses_it(testbed, ada):
    leave_ghost(testbed, bob := testbed.player("Bob"))
    testbed.wait(ada.start_match("sprint"))
    ada.close()
    testbed.skip(2 * 3600)
    testbed.advance(6)
    assert [letter.verdict for letter in testbed.wait(bob.ask(m.GetInbox())).letters] == [Verdict.WON]
    assert testbed.wait(bob.ask(m.GetHistory("Ada"))).runs[0].closure is Closure.OUT_OF_TIME


def assert_withheld(testbed, session, run_id):
    remake = m.MakeChallenge("sprint", 10**6, from_run=run_id)
    for request in (m.GetReplay(run_id), m.Spectate(run_id), remake):
        with pytest.raises(Failure, match=r"once you have finished|not a finished run|Log in"):
            testbed.wait(session.ask(request))
    for request in (m.ResumeRun(run_id), m.GetTrack(run_id)):
        with pytest.raises(Failure, match=r"You have no run|Log in"):
            testbed.wait(session.ask(request))


def test_the_leaders_inputs_cannot_be_fetched_early_nor_those_of_their_practice(testbed, ada):
    code, cheat = testbed.create_challenge(SPRINT, "moss", attempts=2), testbed.player("Cheat")
    leading = attempt(testbed, ada, code, 3).run_id
    finish(testbed, practice := testbed.wait(ada.start_run("sprint", "practice", seed="moss")))
    under_way = testbed.wait(ada.enter_challenge(code)).run_id
    run_ids = (leading, practice.run_id, under_way)
    for _ in range(2):
        own = testbed.wait(cheat.enter_challenge(code, ghost=leading))
        for run_id in run_ids:
            assert_withheld(testbed, cheat, run_id)
            assert_withheld(testbed, testbed.device("stranger").visit(ADDRESS), run_id)
        with pytest.raises(Failure, match="before you practise"):
            testbed.wait(cheat.start_run("sprint", "practice", seed="moss"))
        testbed.wait(cheat.abandon(own))
    assert all(testbed.wait(cheat.ask(m.Spectate(run_id))).player == "Ada" for run_id in run_ids)


def test_a_racer_cannot_watch_a_rival_until_their_own_run_is_over(testbed, ada):
    runs = begin(testbed, lobby(testbed, ada, cheat := testbed.player("Cheat")))
    finish(testbed, runs[0])
    assert_withheld(testbed, cheat, runs[0].run_id)
    assert testbed.wait(testbed.player("Onlooker").replay(runs[0].run_id))


def test_a_ranked_seed_is_in_no_message_before_its_match_and_the_ghosts_inputs_wait_until_after(testbed, ada):
    ghost, cheat = leave_ghost(testbed, ada), testbed.raw("Cheat")
    seed = ghost.simulation.header.seed.to_bytes(8)
    asks = (m.GetLadder("sprint"), m.ListRivals("sprint"), m.GetHistory("Ada"), m.GetPlayer("Ada"))
    for number, request in enumerate(
        (*asks, m.ListRunning(), m.StartRun("sprint", "duel", opponent="Ada")), 1
    ):
        cheat.send(msgspec.structs.replace(request, id=number))
        testbed.until(lambda number=number: len(cheat.all(m.Reply)) == number)
    assert (cheat.all(m.Error), seed in b"".join(map(encode_frame, cheat.received))) == ([], False)
    cheat = testbed.player("Other cheat")  # The first has seen the ghost's record in a duel, so is spared it.
    run = testbed.wait(cheat.start_match("sprint"))
    assert (run.rival.run_id, run.simulation.header.ghost) == (ghost.run_id, b"")
    assert_withheld(testbed, cheat, ghost.run_id)
    finish(testbed, run)
    assert testbed.wait(cheat.replay(ghost.run_id))


SCOUTING = {
    "replay": lambda session, run: session.replay(run.run_id),
    "spectate": lambda session, run: session.ask(m.Spectate(run.run_id)),
    "practice": lambda session, run: session.start_run(
        "sprint", "practice", seed=seed_code(run.simulation.header.seed)
    ),
    "challenge": lambda session, run: session.ask(m.MakeChallenge("sprint", 10**6, from_run=run.run_id)),
}


@pytest.mark.parametrize("scout", SCOUTING.values(), ids=SCOUTING)
def test_a_ghost_whose_seed_was_scouted_is_never_the_match(testbed, ada, scout):
    ghost, cheat = leave_ghost(testbed, ada), testbed.player("Cheat")
    testbed.wait(scout(cheat, ghost))
    assert testbed.wait(cheat.start_match("sprint")).rival.is_bot


def test_farming_a_chosen_seed_gains_nothing(testbed, ada):
    code = testbed.wait(ada.ask(m.MakeChallenge("sprint", 10**6, seed="moss", attempts=None))).challenge.code
    for start in (ada.enter_challenge(code), ada.start_run("sprint", "practice", seed="moss")):
        result = finish(testbed, testbed.wait(start))
        assert (result.outcome.headline, result.paid, result.awards) == ("8 rocks", {}, ())
    with pytest.raises(Failure, match="does not take a chosen seed"):
        testbed.wait(ada.start_run("sprint", "jog", seed="moss"))
    assert testbed.wait(testbed.player("Bob").start_match("sprint")).rival.is_bot
    paid = [finish(testbed, testbed.wait(ada.start_run("sprint", "weekly"))).paid for _ in range(2)]
    assert paid == [{"coins": 8}, {}]


def test_a_run_that_pays_cannot_be_rehearsed(testbed, ada):
    seed = seed_code(testbed.wait(ada.start_run("sprint", "jog")).simulation.header.seed)
    with pytest.raises(Failure, match="before you practise"):
        testbed.wait(ada.start_run("sprint", "practice", seed=seed))
    with pytest.raises(Failure, match="still being competed on"):
        testbed.wait(ada.ask(m.MakeChallenge("sprint", 10**6, seed=seed)))


def test_a_first_attempt_pays_nothing_on_a_seed_that_was_practised(testbed, ada):
    told = seed_code(testbed.wait(testbed.player("Bob").start_run("sprint", "weekly")).simulation.header.seed)
    finish(testbed, testbed.wait(ada.start_run("sprint", "practice", seed=told)))
    assert finish(testbed, testbed.wait(ada.start_run("sprint", "weekly"))).paid == {}
