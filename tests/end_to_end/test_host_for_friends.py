"""A solo world is opened to friends from its window. `Processes` keeps it to loopback."""

import socket

import pytest

from halls_protocol.address import Address
from halls_protocol.home import Home
from tests.support.desktop import GameWindow
from tests.support.processes import PASSWORD, error_of, free_port, query

pytestmark = pytest.mark.window


def fill(window, label, text):
    """The field under that label."""
    window.click(label, below=30)
    window.press("ctrl+a")
    window.type(text)


def join(window, tab, name):
    for control in ("Servers", tab, "Paste"):
        window.click(control)
    window.find("halls://127")
    fill(window, "Name", name)
    fill(window, "Password", PASSWORD)
    window.press("Return")


def test_a_friend_joins_by_the_copied_invite_and_the_owner_by_password(processes):
    host = GameWindow(processes, "host")
    for control in ("The Delve", "Descend", "Got it"):
        host.click(control)
    host.find("Choose your hero")
    host.press("Escape")
    host.click("Save and leave")
    host.click("Host for friends")
    runs = query(host.data, "SELECT id, account_id FROM runs")
    fill(host, "Your name", "Ada")
    fill(host, "Password", PASSWORD)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        fill(host, "Port", port := str(taken.getsockname()[1]))
        host.click("Start hosting")
        host.find(f"Port {port} is in use")
        host.find("Your own world")
    fill(host, "Port", str(free_port()))
    host.click("Start hosting")
    host.click("Copy")

    other = GameWindow(processes, "other", left=1280)
    join(other, "I am new here", "Bob")
    other.find("Ada's world")
    host.find("Bob")
    invite = Address.parse(Home(host.data).read_beacon().invite)
    assert invite.fingerprint in (other.data / "client" / "profile.json").read_text()

    def bot(address):
        return processes.halls("--data", "bot", "bot", address, "--name", "Tallow", "--challenge", "none")

    assert "invite-only" in error_of(bot(invite.invite.partition("?")[0]))
    assert "No challenge here" in error_of(bot(invite.invite))

    join(other, "I have an account", "ada")
    host.find("You are playing elsewhere")
    other.click("Continue")
    other.click("Got it")
    other.find("Choose your hero")
    assert query(host.data, "SELECT id, account_id FROM runs") == runs
    assert query(host.data, "SELECT name FROM accounts ORDER BY id") == [("Ada",), ("Bob",), ("Tallow",)]
