"""Idle income and the ledger, through the server."""

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_shared.amounts import MAX_AMOUNT
from halls_shared.contract import Command, Skill

HOUR_S = 3600
BUY = Command("buy", "boots")


def come_back_after(testbed, session, seconds):
    session.close()
    testbed.advance(0.1)
    testbed.skip(seconds)
    testbed.restart_server()
    return testbed.player("Ada")


def earned(session):
    return session.welcome.earned["sprint"].get("coins", 0)


@pytest.mark.parametrize(("away_hours", "paid_hours"), [(1, 1), (8, 8), (24 * 30, 8)])
def test_time_away_is_paid_once_and_up_to_the_cap(testbed, away_hours, paid_hours):
    ada = come_back_after(testbed, testbed.player("Ada"), away_hours * HOUR_S)
    assert earned(ada) == paid_hours * HOUR_S
    assert ada.welcome.away_ms // 1000 == away_hours * HOUR_S
    assert earned(come_back_after(testbed, ada, 0)) == 0
    assert testbed.faults() == []


def test_a_clock_that_jumps_on_and_back_across_restarts_pays_nothing_twice(testbed):
    ada, payments = testbed.player("Ada"), []
    for jump_hours in (8, -8, -8, 16, 1):
        ada = come_back_after(testbed, ada, jump_hours * HOUR_S)
        payments.append(earned(ada) // 10 * 10)
    assert payments == [8 * HOUR_S, 0, 0, 0, HOUR_S]
    assert testbed.faults() == []


def test_a_player_who_stays_connected_is_not_capped(testbed):
    ada = testbed.player("Ada")
    for _ in range(12):
        testbed.skip(HOUR_S)
        testbed.advance(1.5)
    assert ada.progress("sprint").coins // 100 == 12 * HOUR_S // 100


def test_the_client_ticks_what_the_server_will_pay(testbed):
    ada = testbed.player("Ada")
    with pytest.raises(Failure, match="too few coins"):
        testbed.wait(ada.apply("sprint", BUY))
    testbed.until(lambda: ada.progress("sprint").coins == 10)
    testbed.wait(ada.apply("sprint", BUY))
    assert (ada.progress("sprint").coins, ada.progress("sprint").boots) == (0, 1)


def test_a_balance_at_the_cap_passes_through_store_and_wire(testbed):
    ada = testbed.player("Ada")
    testbed.give(ada, "sprint", "coins", MAX_AMOUNT)
    ada = come_back_after(testbed, ada, HOUR_S)
    run = testbed.wait(ada.start_run("sprint", "jog"))
    testbed.play(run, Skill.EXPERT, 30)
    testbed.wait(ada.abandon(run))
    assert ada.progress("sprint").coins == MAX_AMOUNT
    assert testbed.faults() == []


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        ("UPDATE ledger SET change = change + 5 WHERE reason = 'run'", "coins differs from the ledger by -5"),
        ("UPDATE entries SET score = score + 1", "run 1: it is ranked with"),
        ("UPDATE runs SET record = ghost", "run 1: "),
    ],
)
def test_the_check_finds_an_edited_database(testbed, edit, fault):
    ada = testbed.player("Ada")
    run = testbed.wait(ada.start_run("sprint", "weekly"))
    testbed.play(run, Skill.EXPERT, 30)
    testbed.wait(ada.abandon(run))
    assert testbed.faults() == []
    testbed.rows(edit)
    [found] = testbed.faults()
    assert fault in found


def test_a_late_copy_of_a_refused_purchase_is_refused_though_it_could_now_be_paid(testbed):
    client = testbed.raw("Ada")
    for request_id in (1, 1, 2):
        client.send(m.Apply("sprint", BUY, id=request_id))
        testbed.advance(12)
    assert ([error.id for error in client.all(m.Error)], client.last(m.Done).id) == ([1, 1], 2)
    assert testbed.rows("SELECT change FROM ledger WHERE holding = 'boots'") == [(1,)]
