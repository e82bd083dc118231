"""Signing up, logging in, names, and two logins at once."""

import io
import logging

import pytest

from halls_client.net.profile import SavedLogin
from halls_protocol import messages as m
from halls_protocol.errors import Code, Failure
from halls_protocol.replay import read_replay
from halls_server.logins import GUESSES_PER_NAME
from halls_server.store.accounts import MAX_TOKENS
from halls_shared.contract import Command
from tests.support.sprint import SPRINT
from tests.support.testbed import ADDRESS, PASSWORD


def log_in(testbed, name, password, sign_up=False):
    session = testbed.device("any").log_in(ADDRESS, name, password, sign_up=sign_up)
    testbed.wait(session.ready())
    return session


def saved(session):
    return SavedLogin(session.server, ADDRESS, session.welcome.name, session.welcome.token)


@pytest.mark.parametrize(
    ("name", "password", "sign_up", "complaint"),
    [
        ("Ada", "not the password", False, "Wrong password for Ada"),
        ("Ada", "not the password", True, "The name Ada is taken"),
        ("Bob", PASSWORD, False, "No account here is named Bob"),
        ("Bob", "short", True, "8 to 256 characters"),
        ("", PASSWORD, True, "1 to 20 characters"),
        ("\u200d\u3164", PASSWORD, True, "1 to 20 characters"),
        ("W" * 21, PASSWORD, True, "1 to 20 characters"),
        ("B\x1b[2Job", PASSWORD, True, "control"),
        ("Bo\nb", PASSWORD, True, "control"),
        ("Bob\u202e", PASSWORD, True, "control"),
    ],
)
def test_a_bad_login_says_why_and_leaves_the_account_in_peace(testbed, name, password, sign_up, complaint):
    ada = testbed.player("Ada")
    with pytest.raises(Failure, match=complaint):
        log_in(testbed, name, password, sign_up)
    assert ada.failure is None
    assert testbed.rows("SELECT name FROM accounts") == [("Ada",)]


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Zoë", " ZOE\u0308 "),
        ("Straße", "STRASSE"),
        ("Ada", "\uff21da"),
        ("Ada", "A\u200dda"),
        ("A B", "a  b"),
    ],
)
def test_names_that_look_alike_are_one_account(testbed, name, twin):
    testbed.player(name)
    assert log_in(testbed, twin, PASSWORD).welcome.name == name
    with pytest.raises(Failure, match="is taken"):
        log_in(testbed, twin, "another password", sign_up=True)


@pytest.mark.parametrize("name", ["Zoë", "勇者", "مُغامر", "'); DROP TABLE x;--", "[red]%s{0}"])
def test_any_name_survives_the_store_standings_replays_and_an_ascii_log(testbed, name, caplog):
    log = logging.StreamHandler(io.TextIOWrapper(io.BytesIO(), "ascii", "backslashreplace"))
    logging.getLogger().addHandler(log)
    with caplog.at_level(logging.INFO):
        session = testbed.player(name)
    logging.getLogger().removeHandler(log)
    code = testbed.create_challenge(SPRINT)
    run = testbed.wait(session.enter_challenge(code))
    testbed.wait(session.abandon(run))
    testbed.restart_server()
    assert testbed.wait(session.standings(code)).rows[0].name == name
    assert read_replay(testbed.wait(session.replay(run.run_id))).player == name
    assert repr(name).encode("ascii", "backslashreplace") in log.stream.buffer.getvalue()


def test_neither_passwords_nor_tokens_are_stored(testbed):
    token = testbed.player("Ada").welcome.token
    dump = testbed.everything()
    assert "$argon2id$" in dump
    assert PASSWORD not in dump
    assert token not in dump


def test_a_saved_login_works_after_a_restart_until_newer_ones_crowd_it_out(testbed):
    login = saved(testbed.player("Ada"))
    testbed.restart_server()
    testbed.wait(testbed.device("Ada").resume(login).ready())
    for _ in range(MAX_TOKENS):
        testbed.player("Ada")
    with pytest.raises(Failure, match="no longer valid"):
        testbed.wait(testbed.device("Ada").resume(login).ready())


def test_guessing_a_password_is_slowed_and_the_owner_gets_in_later(testbed):
    testbed.player("Ada")
    for _ in range(GUESSES_PER_NAME.burst):
        with pytest.raises(Failure, match="Wrong password"):
            log_in(testbed, "Ada", "a guess or two")
    with pytest.raises(Failure, match="Too many attempts"):
        log_in(testbed, "ADA", PASSWORD)
    testbed.skip(60)
    assert log_in(testbed, "Ada", PASSWORD).welcome.name == "Ada"


def test_64_players_behind_one_address_sign_up_at_once(testbed):
    clients = [testbed.raw() for _ in range(64)]
    for number, client in enumerate(clients):
        client.send(m.Login(f"Player {number}", PASSWORD, "lan", sign_up=True))
    testbed.advance(1)
    assert len({client.last(m.Welcome).account_id for client in clients}) == 64


def test_two_who_race_for_one_name_do_not_share_it(testbed):
    clients = [testbed.raw(), testbed.raw()]
    for client, password in zip(clients, ["first password", "second password"], strict=True):
        client.send(m.Login("Ada", password, "raw", sign_up=True))
    testbed.advance(1)
    assert [len(client.all(m.Welcome)) for client in clients] == [1, 0]
    assert clients[1].last(m.Error).code == Code.BAD_LOGIN


@pytest.mark.parametrize(("after_s", "sales"), [(0.025, (1, 0)), (0.035, (0, 1))])
def test_two_logins_at_once_spend_the_same_gold_once(testbed, after_s, sales):
    testbed.give(testbed.player("Ada"), "sprint", "coins", 10)
    first, second = testbed.raw("Ada"), testbed.raw()
    testbed.commit_s = 0.01
    buy = m.Apply("sprint", Command("buy", "boots"), id=1)
    second.send(m.Login("Ada", PASSWORD, "other"))
    testbed.clock.advance(after_s)
    first.send(buy)
    testbed.advance(0.1)
    second.send(buy)
    testbed.advance(0.1)
    assert (first.last(m.Error).code, first.is_closed) == (Code.DISPLACED, True)
    assert (len(first.all(m.Done)), len(second.all(m.Done))) == sales
    assert testbed.rows("SELECT change FROM ledger WHERE holding = 'boots'") == [(1,)]
    assert testbed.faults() == []


def test_the_solo_account_opens_by_the_folders_secret_alone(testbed):
    testbed.player("Adventurer")
    solo = testbed.device("own").solo()
    testbed.wait(solo.ready())
    assert solo.welcome.name == "Adventurer 2"
    with pytest.raises(Failure, match="is taken"):
        log_in(testbed, "Adventurer 2", PASSWORD, sign_up=True)
    stranger = testbed.raw()
    stranger.send(m.OwnerLogin("a wrong secret", "raw"))
    testbed.advance(0.1)
    assert stranger.last(m.Error).code == Code.BAD_LOGIN
