"""`scripts/balance.py arena` fails when a host's figures miss a target, and names one that is not valid."""

import json
import subprocess
import sys
from pathlib import Path

from halls_shared.arena.game import ARENA

SCRIPT = Path(__file__).parents[3] / "scripts" / "balance.py"


def measure(folder, **sections):
    balance = json.loads((ARENA.content_folder / "balance.json").read_text(encoding="utf-8"))
    for name, changes in sections.items():
        balance[name] |= changes
    (folder / "balance.json").write_text(json.dumps(balance), encoding="utf-8")
    command = [sys.executable, SCRIPT, "arena", "--careers", "1", "--runs", "1", "--content", folder]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)


def test_every_check_can_miss(tmp_path):
    """The circle covers the floor, so the first enemy is the mage's death, even in a drill."""
    waves = {"countdown_ms": 100, "longest_spread_ms": 1000}
    result = measure(tmp_path, mage={"circle_radius": 2000, "health": 1}, waves=waves)
    assert (result.returncode, result.stderr) == (1, "")
    assert result.stdout.count("MISS") == 9


def test_a_bad_figure_is_named(tmp_path):
    result = measure(tmp_path, spells={"rune_damage": 0})
    assert result.returncode == 1
    assert "balance.spells.rune_damage" in result.stderr
