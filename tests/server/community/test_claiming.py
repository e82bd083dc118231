"""The solo player takes a name and a password."""

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_shared.contract import Skill
from tests.support.community import Player
from tests.support.testbed import ADDRESS, PASSWORD


@pytest.fixture
def solo(testbed):
    session = testbed.device("home").solo()
    testbed.wait(session.ready())
    return session


def names(testbed):
    return [name for (name,) in testbed.rows("SELECT name FROM accounts ORDER BY id")]


def test_the_account_keeps_its_run_and_answers_to_the_password_and_to_the_folder(testbed, solo):
    run = testbed.wait(solo.start_run("sprint", "jog"))
    testbed.play(run, Skill.EXPERT, 20)
    testbed.wait(solo.claim("  Ada   Byron ", PASSWORD))
    testbed.until(lambda: not run.unconfirmed)
    assert (solo.welcome.name, solo.persona.has_password) == ("Ada Byron", True)
    for log_in in (
        lambda: testbed.device("laptop").log_in(ADDRESS, "ada byron", PASSWORD),
        testbed.device("home").solo,
    ):
        testbed.wait((session := log_in()).ready())
        assert (session.welcome.account_id, session.welcome.name) == (solo.welcome.account_id, "Ada Byron")
        assert [one.simulation.digest() for one in session.open_runs] == [run.simulation.digest()]


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        ("BOB", PASSWORD, "is taken"),
        (" ", PASSWORD, "1 to 20"),
        ("A\x1bda", PASSWORD, "control"),
        ("Ada", "short", "8 to 256"),
    ],
)
def test_the_rules_are_those_of_signing_up_and_a_refusal_changes_nothing(
    testbed, solo, name, password, cause
):
    testbed.player("Bob")
    with pytest.raises(Failure, match=cause):
        testbed.wait(solo.claim(name, password))
    assert testbed.rows("SELECT name, password_hash FROM accounts WHERE is_owner") == [("Adventurer", None)]


def test_nobody_else_changes_their_name_and_the_owner_does_so_again_only_with_the_password(testbed, solo):
    Player(testbed, "Bob").is_refused(m.ClaimAccount("Rob", PASSWORD), "Only the owner")
    testbed.wait(solo.claim("Ada", PASSWORD))
    with pytest.raises(Failure, match="not your password"):
        testbed.wait(solo.claim("Eve", "another password"))
    testbed.wait(solo.claim("ADA", PASSWORD))
    assert names(testbed) == ["ADA", "Bob"]


def test_a_claim_that_is_sent_again_is_answered_and_not_applied_again(testbed, solo):
    testbed.wait(solo.claim("Ada", PASSWORD))
    raw = testbed.raw("Ada")
    testbed.until(lambda: raw.all(m.Welcome))
    for request in (m.ClaimAccount("Bea", PASSWORD, id=1), m.ClaimAccount("Cy", PASSWORD, id=2)) * 2:
        raw.send(request)
        testbed.advance(0.3)
        assert names(testbed) == ["Bea" if len(raw.all(m.Done)) == 1 else "Cy"]
    assert [done.id for done in raw.all(m.Done)] == [1, 2, 1, 2]
