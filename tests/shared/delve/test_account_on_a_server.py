"""The account's side on a real server: the ledger balances, and everything survives a restart."""

from msgspec.structs import replace

from halls_shared.contract import Command, Skill
from halls_shared.delve import inputs
from halls_shared.delve.account.goods import item_id
from halls_shared.delve.rules.verbs import why_not
from tests.support.delve_accounts import RULES, install, late_account
from tests.support.delve_home import bustling, copy, stay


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


def test_a_late_accounts_town_and_stash_and_then_its_ascension_survive_restarts(testbed):
    def after_a_restart(session):
        expected = copy(session.progress("delve"))
        testbed.restart_server(after_s=5)
        session = testbed.player("Ada", device=f"device {expected.prestige}")
        stored = session.progress("delve")
        RULES.settle(expected, stored.settled_ms, 0)
        assert replace(stored, seen_ms=0) == replace(expected, seen_ms=0)
        return session, stored

    session, account = testbed.player("Ada"), late_account()
    account.town = stay(bustling(), 45).town
    install(testbed, session, account)
    for verb in ("barracks.unpack", "tavern.listen", "wear-best"):
        testbed.wait(session.apply("delve", Command(verb)))
    session, stored = after_a_restart(session)
    assert stored.stash == account.stash
    assert all(
        (stored.town.staff, stored.town.parties, stored.town.finds, stored.town.offers, stored.town.orders)
    )

    run = testbed.wait(session.start_run("delve", "descent"))
    while why_not(run.simulation.rules.bind(run.simulation.state), inputs.ascend()):
        testbed.play(run, Skill.CASUAL, 1)
    run.play(inputs.ascend())
    testbed.until(lambda: session.progress("delve").prestige > account.prestige)
    _, stored = after_a_restart(session)
    assert (stored.prestige, stored.points) == (account.prestige + 1, account.points + account.points_due)
    assert (stored.stash, stored.upgrades, stored.town.staff, stored.perks) == ([], {}, {}, account.perks)
    assert testbed.faults() == []
