"""A rich account's export, and forgeries of it."""

import json

from tests.support.freezing import VERSIONS, facts_of
from tests.support.fuzzing import edited, edits, unless_refused
from tests.support.host import take_in

EXPORT = json.loads((VERSIONS[-1] / "account.json").read_bytes())
_READ = ("progress", "awards", "listings", "look", "is_bot", "is_watchable")
FORGERIES = edits(EXPORT, lambda path: path[0] in _READ)
_EXPORTED_S = facts_of(VERSIONS[-1])["now_ms"] / 1000


def an_hour_after_the_export(testbed):
    testbed.skip(_EXPORTED_S + 3600 - testbed.clock.seconds())


def take_in_forgery(testbed, forgery, name="Ada"):
    """A session of the new account, or None if the import is refused. A refused login is a fault."""
    an_hour_after_the_export(testbed)
    if unless_refused(take_in, testbed, json.dumps(edited(EXPORT, forgery)).encode(), name):
        return testbed.player(name)
    return None
