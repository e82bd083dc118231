#!/usr/bin/env python3
"""Installs the project outside the checkout, from a git URL and from a built wheel, and runs `halls demo`.

The git URL is this checkout's, so it installs what is committed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import PYTHON, ROOT, VENV, set_up

PLAYERS = 3


def run(folder: Path, *command: str | Path) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def check(folder: Path, requirement: str) -> None:
    """Leaves the dependencies installed, which are most of the cost, and nothing else."""
    python = folder / "venv" / PYTHON.relative_to(VENV)
    pip = (python, "-m", "pip", "--quiet")
    run(folder, *pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", requirement)
    demo = json.loads(run(folder, python.with_name("halls"), "demo", "--players", str(PLAYERS), "--json"))
    if len(demo["standings"]) != PLAYERS or demo["desyncs"]:
        sys.exit(f"The demo went wrong when installed from {requirement}: {demo}")
    run(folder, python, "-c", "import halls_client.launch, halls_client.ui.atlas as art; art.Atlas()")
    run(folder, *pip, "uninstall", "--yes", "halls-of-ruin")
    print(f"halls demo runs when installed from {requirement}")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ.pop(
        "PYTHONDONTWRITEBYTECODE", None
    )  # Or each process of the demo compiles all that it imports.
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(scratch, sys.executable, "-m", "venv", "venv")
        check(scratch, f"git+{ROOT.as_uri()}")
        set_up("dev")
        run(ROOT, PYTHON, "-m", "build", "--wheel", "--no-isolation", "--outdir", scratch)
        check(scratch, str(next(scratch.glob("*.whl"))))


if __name__ == "__main__":
    main()
