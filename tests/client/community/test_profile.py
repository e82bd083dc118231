"""Profiles, and a player's say over their own account, through the window."""

import json
import re
from pathlib import Path

import pytest

from halls_client.net.conversation import Status
from halls_client.screens.community.profile.screen import ProfileScreen
from halls_client.screens.community.ways import show_profile
from halls_client.screens.hub import Hub
from halls_client.screens.servers import ServersScreen
from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_shared.community.cosmetics import Slot
from tests.support.community import Player, guild_of
from tests.support.seasons import earn_points, grant, place
from tests.support.testbed import ADDRESS, PASSWORD
from tests.support.townsfolk import Townsfolk

pytestmark = pytest.mark.window

MANUAL = (Path(__file__).parents[3] / "docs" / "community.md").read_text(encoding="utf-8")
NEW = "a longer secret"


@pytest.fixture
def window(testbed):
    window = Townsfolk(testbed)
    window.frame_seconds = 0.08
    return window


def open_account(window):
    window.use("profile", "My account")


def fill(window, **fields):
    for field, text in fields.items():
        window.click(field.replace("_", "-"))
        window.press("A", command=True)
        window.type(text)


def log_in(testbed, name, password):
    testbed.wait(testbed.device("elsewhere").log_in(ADDRESS, name, password).ready())


def test_another_players_profile_has_their_standing_and_no_account_settings(testbed, window):
    ada = Player(testbed, "Ada")
    guild_of(ada)
    earn_points(testbed, ada.session, "delve")
    ada(m.Wear(Slot.TITLE, "wayfarer"))
    ada.edit(lambda progress: setattr(progress.records, "deepest_floor", 34))
    place(testbed, "delve", ada.session)
    grant(testbed, ada.session, "delve", "laurel", "contender")
    assert isinstance(window.use("profile"), ProfileScreen)
    window.use("My account")
    fill(window, player=" aDA ")
    window.press("Enter")
    window.wait_for("the Wayfarer")
    wanted = {"Lantern Bearers", "20 points this season", "34", "Rating 1,280, rank 1"}
    assert wanted <= set(window.texts()) and not window.sees("My account")
    window.use("Honours", "friend-Ada")
    assert window.sees("Contender") and ada.notices == [("friend_asked", "Adventurer")]
    assert window.find("friend-Ada").tooltip == "Withdraw request"


def test_a_profile_of_nobody_says_so(window):
    show_profile(window.app, "Nemo")
    window.wait_for("Try again")
    assert window.sees("Nemo")


def test_a_first_password_is_set_and_then_needed_to_change_it(testbed, window):
    open_account(window)
    fill(window, new_password=PASSWORD, password_again=NEW)
    window.use("Set a password")
    assert window.sees("The two new passwords differ.")
    fill(window, password_again=PASSWORD)
    window.use("Set a password")
    window.advance(6)
    fill(window, old_password="a guess", new_password=NEW, password_again=NEW)
    window.use("Change password")
    assert window.sees("That is not your password.")
    fill(window, old_password=PASSWORD)
    window.use("Change password")
    with pytest.raises(Failure, match="Wrong password"):
        log_in(testbed, "Adventurer", PASSWORD)
    log_in(testbed, "Adventurer", NEW)


def test_export_saves_the_keys_that_the_manual_lists_and_says_where(window):
    folder = window.device.profile.folder / "exports"
    folder.write_text("in the way")
    open_account(window)
    window.use("export")
    assert window.sees("The account was not saved")
    folder.unlink()
    window.use("Close", "export", "Copy the path")
    [path] = folder.iterdir()
    assert window.sees(path.name) and window.read_clipboard() == str(path)
    table = MANUAL[MANUAL.index("**Export**") : MANUAL.index("**Deletion**")]
    keys = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (.*?) \|", table, re.MULTILINE)))
    document = json.loads(path.read_text())
    assert (sorted(document), document["name"]) == (sorted(keys), "Adventurer")


def test_deleting_takes_name_and_password_and_leaves_nothing_on_this_computer(testbed, window):
    window.log_in("Ada")
    profile, session = window.device.profile, window.session
    testbed.wait(session.start_run("sprint", "jog")).play((0,))
    journals = profile.journal_folder(session.server, session.welcome.account_id)
    assert list(journals.iterdir()) and profile.logins()
    open_account(window)
    window.use("delete")
    fill(window, name="Ade", password="a guess")
    assert "Type your name, Ada" in window.find("delete").disabled
    fill(window, name=" ada ")
    window.use("delete")
    assert window.sees("That is not your password.")
    fill(window, password=PASSWORD)
    window.click("delete")
    window.wait_for(ServersScreen)
    window.advance(1)
    assert (window.stage.screens, journals.exists(), profile.logins()) == ([window.top], False, [])
    with pytest.raises(Failure, match="No account here is named Ada"):
        log_in(testbed, "Ada", PASSWORD)


def test_deleting_waits_for_no_outage_and_the_own_world_then_starts_anew(testbed, window):
    window.write_progress("delve", materials=50)
    open_account(window)
    window.use("delete")
    fill(window, name="Adventurer")
    window.device.network.go_down()
    testbed.until(lambda: window.session.status is not Status.ONLINE)
    window.use("delete")
    assert window.sees("Wait until the server answers again.")
    window.device.network.come_back()
    testbed.wait(window.session.ready())
    assert window.progress.materials == 50
    window.click("delete")
    window.wait_for(ServersScreen)
    window.click("Your own world")
    window.wait_for(Hub)
    assert (window.session.welcome.name, window.progress.materials, testbed.faults()) == ("Adventurer", 0, [])
    assert window.start_run("delve", "descent").is_open


def test_a_deletion_whose_answer_is_lost_still_clears_the_login(testbed, window):
    window.log_in("Ada")
    open_account(window)
    window.use("delete")
    fill(window, name="Ada", password=PASSWORD)
    window.device.network.connections[-1][1].is_mute = True
    window.click("delete")
    testbed.until(lambda: window.session.failure)
    window.wait_for(ServersScreen)
    assert window.sees("answer was lost") and window.device.profile.logins() == []
