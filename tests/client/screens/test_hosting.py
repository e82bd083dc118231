"""Hosting the own world for friends, from the window."""

import pytest

from halls_client.net.conversation import Status
from halls_client.screens.hub import Hub
from halls_protocol.address import Address
from halls_protocol.errors import Failure
from halls_protocol.home import Beacon
from tests.support.child import FINGERPRINT
from tests.support.hosting_tour import invited
from tests.support.testbed import ADDRESS, PASSWORD

pytestmark = pytest.mark.window


def fill(playing, **fields):
    for field, text in fields.items():
        playing.click(field)
        playing.press("A", command=True)
        playing.press("Backspace")
        playing.type(text)


def start(playing, **fields):
    playing.click("Host for friends")
    fill(playing, **{"name": "Ada", "password": PASSWORD} | fields)
    playing.click("start")


def copied_invite(playing):
    playing.wait_for("Your world is open")
    playing.testbed.wait(playing.session.ready())
    playing.click("copy")
    return playing.clipboard


@pytest.fixture
def hosting(playing, testbed):
    """With Bob online."""
    start(playing)
    invited(testbed, copied_invite(playing), "Bob")
    playing.wait_for("1 online")
    return playing


def test_a_host_is_not_told_that_nobody_can_reach_their_world(hosting):
    for menu, words in (("Races", "Host a race"), ("Watch live", "Nobody else is playing just now")):
        hosting.app.go_to_hub()
        hosting.click(menu)
        hosting.wait_for(words)
        assert not hosting.sees("Nobody else can reach")


def test_the_same_world_opens_to_those_with_the_invite(playing, testbed):
    run = testbed.wait(playing.session.start_run("sprint", "jog"))
    start(playing, address=" Play.Example.org:9000 ")
    invite = copied_invite(playing)
    assert invite.startswith(f"halls://play.example.org:9000/{FINGERPRINT}?key=")
    assert playing.sees("TCP port 9000") and playing.sees("No friend is here yet.")
    assert not playing.sees("The server is stopping") and playing.audit() == []
    assert invited(testbed, invite, "Tallow", is_bot=True).server_name == "Ada's world"
    playing.wait_for("Tallow (bot)")
    with pytest.raises(Failure, match="invite-only"):
        testbed.player("Stranger")
    playing.click("Back")
    playing.wait_for("Hosting: 1 online")
    assert playing.sees("Ada Hosting") and playing.session.open_runs == [run]


@pytest.mark.parametrize(
    ("field", "text", "error"),
    [
        ("name", " ", "A name has 1 to 20"),
        ("password", "short", "A password has 8 to"),
        ("address", "my house", "Type an address such as"),
        ("port", "80", "A port is a number from 1024"),
        ("port", "many", "A port is a number from 1024"),
    ],
)
def test_a_mistake_is_named_before_anything_changes(playing, field, text, error):
    start(playing, **{field: text})
    playing.advance(0.3)
    assert playing.sees(error) and playing.find(field).focused
    assert (playing.session.persona.has_password, playing.session.reconnects) == (False, 0)


def test_a_port_in_use_leaves_the_world_as_it_was(playing, testbed):
    playing.device.child.ports_in_use = {7460}
    start(playing)
    playing.wait_for("Port 7460 is in use: stop what holds it, or choose another.")
    testbed.wait(playing.session.ready())
    assert playing.sees("Your own world") and playing.device.child.options == ()
    fill(playing, port="7500")
    playing.click("start")
    invite = copied_invite(playing)
    fill(playing, port="7460")
    playing.click("move")
    playing.wait_for("Port 7460 is in use")
    assert copied_invite(playing) == invite and playing.audit() == []


def test_the_next_launch_is_private_and_one_key_gives_the_same_invite(launch, testbed):
    start(playing := launch(), address="10.0.0.5", port="9000")
    invite = copied_invite(playing)
    playing.click("stop")
    playing.wait_for("Open your world")
    playing.stage.save_settings()
    playing = launch()
    assert playing.sees("Ada Your own world")
    playing.click("Servers")
    playing.click("Host for friends")
    playing.press("Enter")
    assert copied_invite(playing) == invite


def close_button(playing):
    playing.send("on_close")
    playing.send("on_close")


def quit_from_the_hub(playing):
    playing.click("Back")
    playing.click("quit")


def join_another(playing, address=ADDRESS.place):
    playing.click("Back")
    playing.click("Servers")
    playing.click("I have an account")
    fill(playing, address=address, name="Bob", password=PASSWORD)
    playing.click("submit")


@pytest.mark.parametrize(
    ("way", "verb"),
    [
        (close_button, "Quit"),
        (quit_from_the_hub, "Quit"),
        (lambda playing: playing.click("stop"), "Stop"),
        (join_another, "Leave"),
    ],
)
def test_whatever_would_end_a_friends_game_asks_first(hosting, way, verb):
    way(hosting)
    hosting.advance(0.5)
    assert hosting.sees("Bob is playing in your world.")
    assert hosting.app.steward.is_hosting and not hosting.has_quit
    assert sum(screen.modal for screen in hosting.stage.screens) == 1
    hosting.click(verb)
    hosting.advance_until(lambda: hosting.has_quit or not hosting.app.steward.is_hosting)
    assert hosting.has_quit == (verb == "Quit")


def test_with_nobody_online_the_close_button_just_closes(hosting, testbed):
    testbed.sessions[-1].close()
    hosting.wait_for("No friend is here yet.")
    hosting.send("on_close")
    assert hosting.has_quit


def test_an_owner_who_plays_from_another_device_is_warned_at_the_gate(hosting, testbed):
    laptop = testbed.player("Ada", device="laptop")
    hosting.wait_for("You are playing elsewhere")
    hosting.click("Quit")
    assert hosting.sees("Friends may be playing") and not hosting.has_quit
    assert laptop.status is Status.ONLINE


def test_the_own_invite_is_not_joined(hosting):
    join_another(hosting, hosting.clipboard)
    assert hosting.sees("That is your own invite") and hosting.app.is_own_world


def test_a_world_that_a_server_hosts_already_shows_its_invite_and_outlives_the_window(playing, testbed):
    invite = Address("play.example.org", 7460, FINGERPRINT).invite
    testbed.world.home.write_beacon(Beacon(ADDRESS, invite, FINGERPRINT, "", is_embedded=False))
    testbed.player("Bob")
    playing.click("Host for friends")
    assert copied_invite(playing) == invite
    playing.wait_for("Bob")
    assert not playing.sees("Stop hosting") and playing.audit() == []
    playing.send("on_close")
    assert playing.has_quit and playing.session.reconnects == 0


def test_a_friend_pastes_the_invite_and_is_told_if_its_key_is_cut_off(hosting, launch):
    invite, friend = hosting.clipboard, launch("friend", address=ADDRESS)
    for pasted, shown in ((invite.partition("?")[0], "This server is invite-only"), (f" {invite}\n", Hub)):
        friend.clipboard = pasted
        friend.click("Paste")
        fill(friend, name="Cy", password=PASSWORD)
        friend.click("submit")
        friend.wait_for(shown)
    assert friend.sees("Cy Ada's world")
