"""Chat in the window."""

import pytest

from halls_protocol import messages as m
from halls_protocol.community import Channel
from halls_protocol.limits import CHAT_BURST, CHAT_INTERVAL_S
from halls_protocol.names import MAX_LINE_LENGTH
from halls_server.store import accounts
from halls_shared.community.cosmetics import Look
from tests.support.community import Player, guild_of
from tests.support.mingling import Mingling
from tests.support.pad import Pad
from tests.support.sprint_hall import SPRINT_HALL

pytestmark = pytest.mark.window


@pytest.fixture
def ada(testbed):
    return Mingling(testbed, halls=[SPRINT_HALL])


@pytest.fixture
def bob(testbed):
    return Player(testbed, "Bob")


def said(player, channel=Channel.HALL):
    return [line.text for line in player(m.GetChat(channel)).lines]


def test_a_line_shows_on_the_hub_as_plain_text_and_is_unread_until_chat_is_opened(testbed, ada, bob):
    text = "<b>{0}</b> %s {color (255,0,0)}"
    with testbed.database.transaction() as tx:
        accounts.set_look(tx, bob.id, Look(title="champion"))
    bob(m.Say(Channel.HALL, text))
    ada.advance(0.3)
    assert ada.sees(f"Bob {text}") and ada.sees("Community 1")
    ada.do("latest-line")
    assert text in ada.texts() and ada.sees("Bob the Champion")
    ada.do("back")
    assert not ada.sees("Community 1")


def test_the_guilds_lines_go_to_the_guild_and_are_forgotten_on_leaving(ada, bob):
    ada.do("community", "tab-chat")
    assert ada.why_disabled("room-guild") == "You are in no guild."
    guild_of(bob, ada)
    ada.advance(0.3)
    ada.do("room-guild")
    ada.enter("line", "Only for us")
    assert (said(bob, Channel.GUILD), said(bob)) == (["Only for us"], [])
    assert ada.texts().count("Only for us") == 1
    bob(m.RemoveMember("Ada"))
    ada.advance(0.3)
    assert not ada.sees("Only for us") and ada.sees("No guild")


def test_muting_from_a_line_hides_what_they_said_and_will_say(ada, bob):
    bob(m.Say(Channel.HALL, "Before"))
    ada.advance(0.3)
    ada.do("latest-line", "Mute this player")
    bob(m.Say(Channel.HALL, "After"))
    ada.advance(0.3)
    assert ada.sees("Nothing has been said")


def test_a_line_that_is_too_long_stays_in_the_field_even_across_screens(ada, bob):
    ada.do("community", "tab-chat")
    ada.paste("a" * (MAX_LINE_LENGTH + 3))
    ada.press("Enter")
    assert ada.sees("3 too many") and ada.sees(f"1 to {MAX_LINE_LENGTH} characters")
    ada.do("tab-people", "tab-chat")
    ada.press("Backspace", "Backspace", "Backspace", "Enter")
    ada.advance(0.3)
    assert said(bob) == ["a" * MAX_LINE_LENGTH] and ada.find("line").text == ""


def test_a_line_that_came_too_fast_is_kept_to_be_sent_again(ada, bob):
    ada.do("community", "tab-chat")
    for number in range(CHAT_BURST + 1):
        ada.type(f"Line {number}")
        ada.press("Enter")
    ada.advance(CHAT_INTERVAL_S)
    assert ada.sees("You are writing too fast") and len(said(bob)) == CHAT_BURST
    ada.do("Send again")
    assert said(bob)[-1] == f"Line {CHAT_BURST}" and not ada.sees("Not sent")


def test_a_gamepad_can_say_a_set_phrase(ada, bob):
    pad = Pad(ada)
    for name in ("community", "tab-chat", "Good game."):
        pad.choose(name)
        ada.advance(0.4)
    assert said(bob) == []
    pad.press("A")
    ada.advance(0.3)
    assert said(bob) == ["Good game."]


def test_an_outage_loses_neither_what_was_typed_nor_what_was_said(ada, bob):
    ada.do("community", "tab-chat")
    ada.device.network.go_down()
    ada.enter("line", "Still there?")
    ada.wait_for("It will be sent when the server answers.")
    bob(m.Say(Channel.HALL, "Meanwhile"))
    ada.device.network.come_back()
    ada.wait_for("Meanwhile")
    bob(m.Say(Channel.HALL, "Afterwards"))
    ada.wait_for("Afterwards")
    assert said(bob) == ["Meanwhile", "Still there?", "Afterwards"]
    assert ada.texts().count("Still there?") == 1
