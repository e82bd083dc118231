"""A rich account's export, and forgeries of it."""

import json
from contextlib import suppress

import msgspec

from halls_shared.contract import Refused
from halls_shared.delve.state import MAX_FLOOR
from halls_shared.library import bundled_pack
from halls_shared.registry import GAMES
from tests.support.freezing import VERSIONS, facts_of
from tests.support.fuzzing import edited, edits, fields_of, unless_refused
from tests.support.games import LIBRARY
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


def utmost(*values):
    """The forgery in which each field of progress has the first of these that is let in, all at once."""
    forgery = []
    for game in GAMES:
        rules = LIBRARY.progress_rules(game, bundled_pack(game).hash)
        document = EXPORT["progress"][game.name]
        for path, old in (group[0] for group in fields_of(document)):
            for value in (value for value in values if type(value) is type(old)):
                with suppress(Refused, LookupError, msgspec.DecodeError):
                    changed = edited(document, [(path, value)])
                    rules.vet(rules.load(msgspec.json.encode(changed)), int(_EXPORTED_S * 1000))
                    document = changed
                    break
        forgery.append((("progress", game.name), document))
    return forgery


EXTREMES = {"most": (10**18, MAX_FLOOR, 10**6, 10**4, 999, 100), "least": (0, 1, ""), "emptiest": (0, [], {})}
