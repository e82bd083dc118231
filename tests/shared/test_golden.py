"""Every game has a frozen replay for each version of its rules, and a seed catalog."""

import os
import subprocess
import sys

import pytest

from halls_protocol.replay import read_replay, verify_replay
from halls_shared.library import Library
from tests.support import golden
from tests.support.freezing import replay_path
from tests.support.games import ALL_GAMES

pytestmark = pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.name)


def test_the_frozen_replay_of_every_rules_version_still_verifies(game):
    for version in range(1, game.rules_version + 1):
        replay = read_replay(replay_path(game, version).read_bytes())
        assert verify_replay(replay, Library([game])).header.rules == version


def test_seeds_hold_and_play_what_the_golden_page_says_also_after_other_runs(game):
    assert golden.page(game) == golden.page(game) == golden.page_path(game).read_text("utf-8")


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_a_fresh_process_agrees_whatever_its_hash_seed(game, hash_seed):
    program = (
        f"from tests.support import golden; print(golden.page(golden.LIBRARY.game({game.name!r})), end='')"
    )
    environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONUTF8": "1"}
    output = subprocess.check_output(
        [sys.executable, "-c", program], cwd=golden.FOLDER.parents[1], env=environment, encoding="utf-8"
    )
    assert output == golden.page_path(game).read_text("utf-8")
