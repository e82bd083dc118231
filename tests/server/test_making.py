"""Challenges that players make."""

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.limits import MAX_OWN_CHALLENGES
from halls_shared.codes import seed_code, seed_from_text
from tests.support.contests import attempt, leave_ghost, shorten

HOUR_MS = 3_600_000


def make(testbed, session, **terms):
    request = m.MakeChallenge("sprint", terms.pop("length_ms", HOUR_MS), **terms)
    return testbed.wait(session.ask(request)).challenge


def test_it_has_the_makers_terms_and_outlives_a_restart(testbed):
    made = make(
        testbed, testbed.player("Ada", is_bot=True), name="  Tea  time ", attempts=2, modifiers=(" FRAIL ",)
    )
    testbed.restart_server()
    bob = testbed.player("Bob")
    [found] = [one for one in testbed.wait(bob.challenges()) if one.code == made.code]
    assert (found.name, found.creator, found.is_creator_bot, found.attempts) == ("Tea time", "Ada", True, 2)
    assert (found.closes_ms - found.opens_ms, [one.name for one in found.modifiers]) == (HOUR_MS, ["Frail"])
    assert attempt(testbed, bob, made.code, 1).result.outcome.value("lives") == 2


@pytest.mark.parametrize("seed", ["", "moss"])
def test_a_maker_is_marked_only_if_they_knew_the_seed(testbed, seed):
    ada, bob = testbed.player("Ada"), testbed.player("Bob")
    made = make(testbed, ada, seed=seed, attempts=2)
    for session, rocks in ((ada, 2), (ada, 3), (bob, 1)):
        attempt(testbed, session, made.code, rocks)
    rows = testbed.wait(bob.standings(made.code)).rows
    assert [(row.name, row.knew_seed) for row in rows] == [("Ada", bool(seed)), ("Bob", False)]
    assert made.is_seed_chosen == bool(seed)


def test_an_entrant_who_practised_the_seed_is_marked_too(testbed):
    code, bob = make(testbed, testbed.player("Ada"), seed="moss").code, testbed.player("Bob")
    testbed.wait(bob.abandon(testbed.wait(bob.start_run("sprint", "practice", seed="MOSS "))))
    assert attempt(testbed, bob, code, 1).simulation.header.seed == seed_from_text("moss")
    assert testbed.wait(bob.standings(code)).own.knew_seed


def test_one_made_from_a_run_lends_everyone_its_seed_and_loadout_and_pays_nobody(testbed):
    shorten(testbed)
    testbed.give(ada := testbed.player("Ada"), "sprint", "boots", 2)
    played = leave_ghost(testbed, ada).simulation.header
    code = make(testbed, ada, from_run=1).code
    run = attempt(testbed, testbed.player("Bob"), code, 2)
    assert (run.simulation.header.seed, run.simulation.header.loadout) == (played.seed, b"\2")
    assert run.result.paid == {}


def test_an_unlisted_one_is_found_only_by_its_maker_and_those_who_entered_by_code(testbed):
    ada, bob, cy = map(testbed.player, ("Ada", "Bob", "Cy"))
    code = make(testbed, ada, is_listed=False).code
    attempt(testbed, bob, code, 1)
    finds = [code in {one.code for one in testbed.wait(session.challenges())} for session in (ada, bob, cy)]
    assert finds == [True, True, False]
    assert [run.challenge for run in testbed.wait(cy.ask(m.GetHistory("Bob"))).runs] == [None]


def test_a_second_challenge_gives_no_free_look_at_a_secret_seed(testbed):
    ada = testbed.player("Ada")
    daily = testbed.wait(ada.start_run("sprint", "daily"))
    testbed.wait(ada.abandon(daily))
    for terms in ({"from_run": daily.run_id}, {"seed": seed_code(daily.simulation.header.seed)}):
        with pytest.raises(Failure, match="still being competed on"):
            make(testbed, ada, **terms)
    testbed.skip(86_400)
    assert make(testbed, ada, from_run=daily.run_id).is_seed_chosen


@pytest.mark.parametrize(
    ("terms", "complaint"),
    [
        ({"length_ms": 1000}, "from 5 minutes to 30 days"),
        ({"length_ms": 2**52}, "from 5 minutes to 30 days"),
        ({"name": "x" * 41}, "1 to 40 characters"),
        ({"modifiers": ("wings",)}, "no modifier named 'wings'. There are: frail"),
        ({"from_run": 99}, "no run numbered 99"),
        ({"from_run": 1}, "not a finished run"),
        ({"from_run": 1, "seed": "moss"}, "not from both"),
    ],
)
def test_bad_terms_are_named_and_make_nothing(testbed, terms, complaint):
    ada = testbed.player("Ada")
    testbed.wait(ada.start_run("sprint", "jog"))
    with pytest.raises(Failure, match=complaint):
        make(testbed, ada, **terms)
    assert testbed.rows("SELECT * FROM challenges") == []


def test_a_request_sent_twice_makes_one_and_a_player_has_only_so_many_open(testbed):
    client = testbed.raw("Ada")
    for request_id in (1, 1, *range(2, MAX_OWN_CHALLENGES + 2)):
        client.send(m.MakeChallenge("sprint", HOUR_MS, id=request_id))
        testbed.advance(0.1)
    codes = [reply.challenge.code for reply in client.all(m.Standings)]
    assert (codes[0] == codes[1], len(set(codes))) == (True, MAX_OWN_CHALLENGES)
    assert "wait until one closes" in client.last(m.Error).message
