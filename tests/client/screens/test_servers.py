"""Joining servers, saved logins, and sessions that stop."""

import pytest
from msgspec.structs import replace

from halls_client.net.conversation import Status
from halls_client.screens.hub import Hub
from halls_client.screens.servers import ServersScreen
from halls_protocol.address import Address
from halls_protocol.errors import Code, Failure
from tests.support.testbed import ADDRESS, PASSWORD, MemoryRoute

pytestmark = pytest.mark.window


def fill_in(playing, name="Ada", password=PASSWORD, address=ADDRESS.place):
    for field, text in (("address", address), ("name", name), ("password", password)):
        playing.click(field)
        playing.press("A", command=True)
        playing.press("Backspace")
        playing.type(text)


def join(playing, name="Ada"):
    playing.click("Servers")
    fill_in(playing, name)
    playing.click("submit")
    playing.wait_for(Hub)


def distrust(route, certificate, claimed):
    raise Failure(Code.CERTIFICATE, "The certificate is not the one expected.")


def typed(playing):
    return [playing.find(field).text for field in ("address", "name", "password")]


def test_an_invite_is_pasted_and_joined_by_keyboard_alone(playing):
    own_world = playing.session
    playing.tab_to("Servers")
    playing.press("Enter")
    playing.paste(f" <{ADDRESS.invite}>\n")
    playing.tab_to("name")
    playing.type("Ada")
    playing.press("Enter")
    playing.type(PASSWORD)
    playing.press("Enter")
    playing.wait_for(Hub)
    assert playing.sees("Ada Online")
    assert [(login.address, login.name) for login in playing.device.profile.logins()] == [(ADDRESS, "Ada")]
    assert own_world.status is Status.STOPPED


def test_the_paste_button_replaces_the_address_and_moves_on(playing):
    playing.click("Servers")
    playing.type("stale")
    playing.clipboard = ADDRESS.invite
    playing.click("Paste")
    playing.type("Ada")
    assert typed(playing) == [ADDRESS.invite, "Ada", ""]


@pytest.mark.parametrize(
    ("entry", "field", "error"),
    [
        ({"address": ""}, "address", "Paste the host's invite"),
        ({"address": "http://halls"}, "address", "is not an invite or HOST:PORT"),
        ({"address": "halls://host:1/abc"}, "address", "cut short"),
        ({"name": " "}, "name", "A name has 1 to 20 characters."),
        ({"password": "short"}, "password", "A password has 8 to"),
    ],
)
def test_a_mistake_is_named_before_anything_is_sent(playing, entry, field, error):
    playing.click("Servers")
    fill_in(playing, **entry)
    playing.click("submit")
    assert playing.sees(error)
    assert playing.find(field).focused
    assert len(playing.testbed.sessions) == 1


@pytest.mark.parametrize(
    ("tab", "name", "error"),
    [
        ("I am new here", "Ada", "The name Ada is taken"),
        ("I have an account", "Ada", "Wrong password for Ada."),
        ("I have an account", "Bob", "No account here is named Bob"),
    ],
)
def test_the_servers_refusal_keeps_what_was_typed_and_the_present_session(playing, tab, name, error):
    playing.testbed.player("Ada")
    playing.click("Servers")
    playing.click(tab)
    fill_in(playing, name, "not the password")
    playing.press("Enter")
    playing.wait_for(error)
    assert typed(playing) == [ADDRESS.place, name, "not the password"]
    assert playing.session.status is Status.ONLINE
    assert playing.device.profile.logins() == []


def test_joining_an_address_needs_no_own_world_and_says_when_nobody_answers(launch, testbed):
    testbed.device("window").network.go_down()
    playing = launch(address=ADDRESS)
    assert testbed.sessions == []
    playing.type("Ada")
    playing.click("password")
    playing.type(PASSWORD)
    playing.press("Enter")
    playing.wait_for("no server answers there")
    playing.device.network.come_back()
    playing.press("Enter")
    playing.wait_for(Hub)


@pytest.mark.parametrize(
    "cancel", [lambda playing: playing.click("Cancel"), lambda playing: playing.press("Escape")]
)
def test_connecting_can_be_cancelled(playing, cancel):
    playing.click("Servers")
    fill_in(playing)
    playing.device.network.delay_s = 0.5
    playing.click("submit")
    assert playing.sees(f"Connecting to {ADDRESS.place}")
    cancel(playing)
    playing.advance(5)
    assert isinstance(playing.top, ServersScreen)
    assert playing.app.is_own_world
    assert playing.find("submit").text == "Sign up"


def test_one_click_goes_to_the_own_world_and_one_comes_back(playing):
    join(playing)
    playing.click("Servers")
    playing.click("On this computer")
    playing.wait_for("Adventurer Your own world")
    playing.click("Servers")
    playing.click("Ada")
    playing.wait_for("Ada Online")


def test_logging_in_to_the_account_in_use_is_no_takeover(playing):
    join(playing)
    playing.device.network.delay_s = 0.2
    playing.click("Servers")
    fill_in(playing)
    playing.click("submit")
    playing.advance_until(lambda: not isinstance(playing.top, ServersScreen))
    assert isinstance(playing.top, Hub)


def test_a_login_is_forgotten_only_after_asking(playing):
    join(playing)
    playing.click("Servers")
    playing.click("Forget this login")
    assert len(playing.device.profile.logins()) == 1
    playing.click("Forget")
    assert playing.device.profile.logins() == []
    assert playing.sees("Servers that you join are remembered here.")


def test_joining_an_address_goes_straight_in_with_one_saved_login_and_asks_with_two(launch):
    join(launch())
    playing = launch(address=ADDRESS)
    assert playing.sees("Ada Online")
    join(playing, "Bob")
    playing = launch(address=ADDRESS)
    assert isinstance(playing.top, ServersScreen)
    assert typed(playing) == [ADDRESS.invite, "", ""]


def test_an_invite_from_another_server_at_the_same_place_uses_no_saved_login(launch):
    join(launch())
    assert isinstance(launch(address=Address(ADDRESS.host, fingerprint="a" * 52)).top, ServersScreen)


def test_a_lapsed_login_leads_to_the_form_with_only_the_password_to_type(launch):
    playing = launch()
    join(playing)
    playing.device.profile.save_login(replace(playing.app.login, token="lapsed"))
    playing = launch(address=ADDRESS)
    assert playing.sees("no longer valid")
    playing.press("Enter")
    playing.type(PASSWORD)
    playing.press("Enter")
    playing.wait_for("Ada Online")


def test_a_changed_certificate_is_explained_in_the_form(playing, monkeypatch):
    monkeypatch.setattr(MemoryRoute, "identify", distrust)
    playing.click("Servers")
    fill_in(playing)
    playing.press("Enter")
    playing.wait_for("The certificate is not the one expected.")
    assert typed(playing) == [ADDRESS.place, "Ada", PASSWORD]


def test_a_displaced_window_says_why_and_returns_only_when_asked(playing, testbed):
    join(playing)
    playing.start_run("sprint", "jog")
    playing.press("S")
    playing.advance(0.5)
    elsewhere = testbed.player("Ada", device="laptop")
    playing.wait_for("You are playing elsewhere")
    playing.advance(30)
    assert elsewhere.status is Status.ONLINE
    playing.click("Play here")
    playing.wait_for(Hub)
    playing.click("Continue")
    assert playing.sees("Tick 1")
    assert elsewhere.failure.code == Code.DISPLACED


def test_an_own_world_that_does_not_start_can_be_tried_again(launch, testbed):
    testbed.kill_server()
    playing = launch()
    assert playing.sees("Your world did not open")
    playing.click("Servers")
    playing.click("Back")
    testbed.start_server()
    playing.click("Try again")
    playing.wait_for(Hub)


def test_a_damaged_profile_is_reported_in_the_list(playing):
    (playing.device.profile.folder / "profile.json").write_text("{")
    playing.click("Servers")
    assert playing.sees("is damaged")


def test_a_saved_login_whose_server_has_changed_asks_for_a_new_invite(launch, monkeypatch):
    join(launch())
    monkeypatch.setattr(MemoryRoute, "identify", distrust)
    playing = launch(address=ADDRESS)
    assert playing.sees("This is not the server you know")
    playing.click("New invite")
    assert typed(playing) == ["", "", ""]
