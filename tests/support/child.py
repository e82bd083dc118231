"""The testbed's server in the place of the child process, so that the real `Doorway` can start it anew."""

from dataclasses import replace

from twisted.internet.defer import Deferred

from halls_protocol.address import Address
from halls_protocol.home import Beacon
from halls_server.store import admission

FINGERPRINT = "p3k7" * 13


class MemoryChild:
    def __init__(self, testbed):
        self.home, self.options, self.beacon = testbed.world.home, (), None
        self.is_running, self.is_stopping = True, False
        self.ports_in_use = set()
        self._testbed, self._last_words = testbed, ""

    def ask_to_stop(self):
        def exit(_):
            self._testbed.kill_server()
            self.is_running = self.is_stopping = False

        if self.is_running:
            self.is_stopping = True
            Deferred.fromCoroutine(self._testbed.services.stop()).addCallback(exit)

    def start(self):
        given = dict(option.partition("=")[::2] for option in self.options)
        address = Address.parse(given.get("--advertise", "127.0.0.1:1"))
        if address.port in self.ports_in_use:
            self._last_words = (
                f"Port {address.port} is in use: stop what holds it, or choose another with --port."
            )
            return
        self._testbed.start_server(**{"sign_up": "invite-only", "name": given["--name"]} if given else {})
        with self._testbed.database.transaction() as tx:
            invite = replace(address, fingerprint=FINGERPRINT, key=admission.sign_up_key(tx)).invite
        self.is_running, self.beacon = True, Beacon(address, invite, FINGERPRINT, "", is_embedded=True)

    def last_words(self):
        return self._last_words
