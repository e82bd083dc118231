"""The Abyss's boards and the Speedrun's clock, as a server holds players to them."""

import pytest

from halls_protocol.errors import Failure
from halls_protocol.records import Closure
from halls_shared.contract import Command, Skill
from halls_shared.delve import inputs
from tests.support.delve_accounts import WEEKLY_BOSSES, install, late_account


def veteran(testbed, name):
    install(testbed, session := testbed.player(name), late_account())
    return session


def give_up_after(testbed, session, mode, steps):
    run = testbed.wait(session.start_run("delve", mode))
    while run.simulation.steps < steps and not run.simulation.is_over:
        testbed.play(run, Skill.EXPERT, 1)
    if not run.simulation.is_over:
        testbed.wait(session.abandon(run))
    testbed.until(lambda: run.result)
    return run


@pytest.mark.parametrize("mode", ["abyss", "daily-abyss", "weekly-boss"])
def test_the_abyss_is_closed_without_its_perk(testbed, mode):
    with pytest.raises(Failure, match="Abyss"):
        testbed.wait(testbed.player("Ada").start_run("delve", mode))


def test_the_daily_abyss_gives_all_one_seed_the_days_mutators_one_attempt_and_a_rank(testbed):
    ada, bob = veteran(testbed, "Ada"), veteran(testbed, "Bob")
    shallow, deep = (
        give_up_after(testbed, ada, "daily-abyss", 8),
        give_up_after(testbed, bob, "daily-abyss", 60),
    )
    one, other = shallow.simulation.header, deep.simulation.header
    assert (one.seed, one.modifiers) == (other.seed, other.modifiers)
    assert len(one.modifiers) == 2
    board = next(row for row in testbed.wait(ada.challenges()) if row.mode == "daily-abyss")
    assert [row.name for row in testbed.wait(ada.standings(board.code)).rows] == ["Bob", "Ada"]
    assert bob.progress("delve").tokens > late_account().tokens
    with pytest.raises(Failure, match="attempt"):
        testbed.wait(ada.start_run("delve", "daily-abyss"))
    assert testbed.faults() == []


def test_the_weekly_boss_pays_for_the_first_attempt_alone(testbed):
    ada = veteran(testbed, "Ada")
    first = give_up_after(testbed, ada, "weekly-boss", 40)
    tokens = ada.progress("delve").tokens
    assert first.simulation.header.place in WEEKLY_BOSSES
    assert tokens > late_account().tokens
    assert give_up_after(testbed, ada, "weekly-boss", 40).result.rank == 1
    assert (ada.progress("delve").tokens, testbed.faults()) == (tokens, [])


@pytest.mark.parametrize("tells_the_time", [True, False])
def test_a_speedrun_that_keeps_its_seconds_from_the_server_is_closed(testbed, tells_the_time):
    ada = veteran(testbed, "Ada")
    testbed.wait(ada.apply("delve", Command("trial", "speedrun", (1,))))
    run = testbed.wait(ada.start_run("delve", "descent"))
    assert run.is_timed
    for _ in range(14):
        testbed.advance(10)
        for _ in range(10 * tells_the_time):
            run.play(inputs.tick())
    assert run.is_open if tells_the_time else run.result.closure is Closure.OUT_OF_TIME
