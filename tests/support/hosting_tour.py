"""Opening the own world to friends, and what those friends see of it."""

from typing import ClassVar

from halls_client.screens.community.ways import show_chat
from halls_protocol.address import Address
from tests.support.playing import Playing
from tests.support.testbed import PASSWORD
from tests.support.walk import BOTS, Walk

MESSAGE = "The weekly race starts on Friday at eight. Bring a torch, and be kind to the newcomers."


def invited(testbed, invite, name, *, is_bot=False):
    session = testbed.device(name).log_in(Address.parse(invite), name, PASSWORD, sign_up=True, is_bot=is_bot)
    testbed.wait(session.ready())
    return session


class HostingTour(Walk):
    driver = Playing
    SHORTCUTS: ClassVar = {"hosting": ("hosting-form", "hosting-open")}

    def legs(self):
        return self._hosting, self._visiting

    def shortcut(self, leg):
        return self._hosting()

    def _hosting(self):
        window = self.window
        yield "hosting-hub"
        self.click("host")
        yield "hosting-form"
        for field, text in (("name", "W" * 19 + "H" if self.extreme else "Hilda"), ("password", PASSWORD)):
            window.click(field)
            window.type(text)
        if not self.brief:
            window.device.child.ports_in_use = {7460}
            self.click("start")
            window.wait_for("is in use")
            yield "hosting-port-in-use"
            window.device.child.ports_in_use = set()
        self.click("start")
        window.wait_for("Your world is open")
        for name in ("W" * 19 + "G" if self.extreme else "Gareth", *BOTS[: 0 if self.brief else 4]):
            guest = f"Old {name}" if name in BOTS else name
            invited(self.testbed, window.device.doorway.invite, guest, is_bot=name in BOTS)
        window.advance(2.5)
        window.wait_for("online")
        yield "hosting-open"
        self.click("stop")
        yield "hosting-warning"
        self.click("Stop")
        window.wait_for("Open your world")
        self.escape()

    def _visiting(self):
        window, config = self.window, self.testbed.world.config_file.read_text()
        name, message = ("W" * 40, "WWWW " * 100) if self.extreme else ("The Lantern Club", MESSAGE)
        self.testbed.configure(f'name = "{name}"\nmessage_of_the_day = "{message}"\n{config}')
        self.sign_up("Visitor")
        yield "named-server"
        window.advance(8)
        show_chat(window.app)
        window.advance(0.5)
        yield "message-of-the-day"
        self.escape()
        self.click("Servers")
        yield "named-server-listed"
        self.testbed.configure(config)
