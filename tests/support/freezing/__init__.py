"""The frozen files: all that a release stores, as it stored it, for later releases to be tested on."""

import json
import shutil
from pathlib import Path

from halls_protocol.reactor import now_ms
from halls_shared.registry import GAMES
from tests.support.testbed import Testbed

FOLDER = Path(__file__).parents[2] / "frozen"
VERSION = 1
"""Rises with the first change of a stored format after a release."""
VERSIONS = [FOLDER / str(version) for version in range(1, VERSION + 1)]


def replay_path(game, rules_version=None):
    return FOLDER / "replays" / f"{game.name}-rules-{rules_version or game.rules_version}.replay"


def facts_of(frozen):
    return json.loads((frozen / "facts.json").read_bytes())


def thaw(frozen, folder, *, lay_out=None):
    """A testbed on a copy of the world, at a moment before it was frozen, so that no idle time is owed."""
    testbed = Testbed(folder, games=GAMES, paced=False)
    testbed.kill_server()
    root = testbed.world.home.root
    shutil.rmtree(root)
    (lay_out or (lambda root: shutil.copytree(frozen / "server", root)))(root)
    testbed.skip((facts_of(frozen)["now_ms"] - now_ms(testbed.clock)) / 1000 - 5)
    testbed.start_server()
    return testbed
