"""The Delve's town in the window, on any account."""

from copy import deepcopy
from functools import cache

from halls_client.delve.hall import DELVE_HALL
from halls_shared.delve.account import stash
from halls_shared.delve.loadout import read_loadout
from tests.support.delve import CONTENT
from tests.support.delve_accounts import install, late_account, loot
from tests.support.playing import Playing
from tests.support.testbed import ADDRESS, PASSWORD


@cache
def _old_hand():
    progress = late_account()
    progress.prestige = 4
    progress.stash = loot(stash.limit(CONTENT, progress), progress.record - 12)
    return progress


def old_hand():
    """At prestige 4, with every perk and a full stash."""
    return deepcopy(_old_hand())


class Townsfolk(Playing):
    by_mouse = True

    @property
    def progress(self):
        return self.session.progress("delve")

    def loadout(self, run):
        return read_loadout(run.simulation.header.loadout, CONTENT)

    def become(self, progress):
        install(self.testbed, self.session, progress)
        self.stage.refresh()

    def visit(self, building=None):
        self.app.enter(DELVE_HALL)
        self.advance(0.3)
        return self.use(building) if building else self.top

    def use(self, *targets):
        """Each in turn, by the mouse or else by Tab and Enter, with time for the server to answer."""
        for target in targets:
            if self.by_mouse:
                self.click(self.find(target))
            else:
                self._tab_quickly_to(target)
                self.press("Enter")
            self.advance(0.3)
        return self.top

    def offered(self, kind):
        """The keys of the controls of a kind, such as `applicant`, that can be used."""
        self.top.settle()
        keyed = [w for w in self.top.widgets if isinstance(w.key, tuple) and w.key[0] == kind]
        return [widget.key for widget in keyed if widget.interactive and not widget.disabled]

    def stay(self, seconds):
        """That much time passes with the window open."""
        self.testbed.skip(seconds)
        self.reconnect()
        self.advance(1.3)

    def log_in(self, name):
        self.app.join(self.device.log_in(ADDRESS, name, PASSWORD, sign_up=True), ADDRESS, None)
        self.advance(2.5)

    def come_back(self, seconds):
        """Logs out of an account of `log_in`, and in again after that long."""
        name = self.session.welcome.name
        self.session.close()
        self.testbed.advance(0.5)
        self.testbed.skip(seconds)
        self.log_in(name)

    def _tab_quickly_to(self, target):
        """With no frames between the presses."""
        wanted = self.find(target).identity
        for _ in range(len(self.top.widgets) + 1):
            self.key_down("Tab")
            self.key_up("Tab")
            if self.top.focus.widget.identity == wanted:
                return
        raise AssertionError(f"Tab never reaches {target!r}.")
