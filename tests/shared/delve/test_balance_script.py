"""`scripts/balance.py` fails when a host's figures miss a target, and names a figure that is not valid."""

import json
import subprocess
import sys
from pathlib import Path

from PIL import Image

from halls_shared.delve.game import DELVE

SCRIPT = Path(__file__).parents[3] / "scripts" / "balance.py"


def measure(folder, **enemies):
    balance = json.loads((DELVE.content_folder / "balance.json").read_text(encoding="utf-8"))
    balance["enemies"] |= enemies
    (folder / "balance.json").write_text(json.dumps(balance), encoding="utf-8")
    command = [sys.executable, SCRIPT, "delve", "--careers", "1", "--runs", "2", "--content", folder]
    command += ["--hours", "1", "--plot", folder / "careers.png"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)


def test_a_miss_is_shown_and_exits_with_one(tmp_path):
    result = measure(tmp_path, attack=100_000)
    assert (result.returncode, result.stderr) == (1, "")
    assert "MISS" in result.stdout
    assert "never" in result.stdout
    assert Image.open(tmp_path / "careers.png").getcolors(2) is None


def test_a_bad_figure_is_named(tmp_path):
    result = measure(tmp_path, health=0)
    assert result.returncode == 1
    assert "balance.enemies.health" in result.stderr
