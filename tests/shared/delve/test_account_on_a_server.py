"""The account's side on a real server: the ledger balances, and everything survives a restart."""

from halls_shared.contract import Command, Skill
from halls_shared.delve.account.goods import item_id
from tests.support.delve_accounts import install, late_account


def test_the_ledger_explains_every_currency_and_item_through_commands_a_run_and_a_fresh_start(testbed):
    session, account = testbed.player("Ada"), late_account()
    install(testbed, session, account)
    for command in (
        Command("salvage", item_id(account.stash[0])),
        Command("wear-best"),
        Command("pack", "potion", (1,)),
        Command("claim-key"),
        Command("buy-keepsake", "eternal-flame"),
    ):
        testbed.wait(session.apply("delve", command))
    run = testbed.wait(session.start_run("delve", "descent"))
    testbed.play(run, Skill.CASUAL, 3)
    testbed.wait(session.abandon(run))
    left = session.progress("delve").stash
    assert 0 < len(left) < len(account.stash) - 1
    assert testbed.faults() == []

    testbed.restart_server()
    session = testbed.player("Ada", device="another")
    assert (session.progress("delve").stash, session.progress("delve").keepsakes) == (left, ["eternal-flame"])
    testbed.wait(session.apply("delve", Command("start-afresh", "erase")))
    assert (session.progress("delve").stash, testbed.faults()) == ([], [])
