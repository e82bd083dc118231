"""What a player reads of a host's doings and a server's troubles."""

import pytest
from twisted.internet.defer import Deferred

from halls_client.screens.hub import Hub
from halls_protocol import messages as m
from halls_protocol.community import Channel
from halls_protocol.limits import CHAT_BURST
from halls_protocol.names import MAX_LINE_LENGTH
from tests.support.host import Host
from tests.support.mingling import Mingling
from tests.support.sprint_hall import SPRINT_HALL
from tests.support.testbed import ADDRESS

pytestmark = pytest.mark.window


@pytest.fixture
def ada(testbed):
    return Mingling(testbed, halls=[SPRINT_HALL])


@pytest.fixture
def host(testbed, monkeypatch):
    return Host(testbed, monkeypatch, "account")


def reads(window, *texts):
    window.wait_for(texts[0])
    return all(map(window.sees, texts)) and window.audit() == []


def test_the_name_and_the_message_of_the_day_show_as_plain_text(testbed):
    testbed.configure('name = "<b>Moths</b>"\nmessage_of_the_day = "Race at {8} & [bold]win"')
    ada = Mingling(testbed, halls=[SPRINT_HALL])
    assert ada.sees("Ada <b>Moths</b>") and ada.texts().count("Race at {8} & [bold]win") == 2
    ada.advance(8)
    ada.do("message-of-the-day")
    assert reads(ada, "The great hall", "Race at {8} & [bold]win")
    ada.do("Back", "Servers")
    assert ada.sees(f"<b>Moths</b> ({ADDRESS.place})")


def test_a_ban_gives_its_reason_and_can_be_lifted(ada, host):
    host.json("ban", "Ada", "--reason", "Spam in the hall")
    assert reads(ada, "You are banned here", "Spam in the hall")
    host.json("unban", "Ada")
    ada.do("Try again")
    ada.wait_for(Hub)


def test_a_reset_password_leads_to_the_form(ada, host):
    password = host.json("reset-password", "Ada")["password"]
    assert reads(ada, "Log in again", "The host has reset your password")
    ada.do("Log in")
    ada.type(password)
    ada.press("Enter")
    ada.wait_for(Hub)


def test_a_full_server_can_be_tried_again(ada, testbed, launch):
    ada.app.close()
    testbed.configure("limits.connections = 1")
    bob = testbed.player("Bob")
    window = launch(address=ADDRESS)
    assert reads(window, "The server is busy", "The server is full: try again later.")
    bob.close()
    window.advance(0.5)
    window.click("Try again")
    window.wait_for(Hub)


def test_a_stopping_server_says_that_the_game_is_saved(ada, testbed):
    Deferred.fromCoroutine(testbed.services.stop())
    assert reads(ada, "The server is stopping. Your game is saved.", "Reconnecting…")


def test_a_full_disk_is_named(ada, testbed):
    testbed.fill_disk()
    for _ in range(CHAT_BURST):
        ada.app.errands.forget(ada.session.ask(m.Say(Channel.HALL, "🗡" * MAX_LINE_LENGTH)))
    assert reads(ada, "The server's disk is full")
