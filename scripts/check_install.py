#!/usr/bin/env python3
"""Installs the project outside the checkout, from a built wheel and from a git URL, and runs `halls demo`.

The git URL is this checkout's, so it installs what is committed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import PYTHON, ROOT, VENV, set_up

PLAYERS = 3


def run(folder: Path, *command: str | Path) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def check(folder: Path, requirement: str) -> None:
    folder.mkdir()
    run(folder, sys.executable, "-m", "venv", "venv")
    python = folder / "venv" / PYTHON.relative_to(VENV)
    constraints = ("--constraint", ROOT / "constraints.txt")
    run(folder, python, "-m", "pip", "install", "--quiet", "--no-compile", *constraints, requirement)
    demo = json.loads(run(folder, python.with_name("halls"), "demo", "--players", str(PLAYERS), "--json"))
    if len(demo["standings"]) != PLAYERS or demo["desyncs"]:
        sys.exit(f"The demo went wrong when installed from {requirement}: {demo}")
    run(folder, python, "-c", "import halls_client.launch, halls_client.ui.atlas as art; art.Atlas()")
    print(f"halls demo runs when installed from {requirement}")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    set_up("dev")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(ROOT, PYTHON, "-m", "build", "--wheel", "--no-isolation", "--outdir", scratch)
        check(scratch / "wheel", str(next(scratch.glob("*.whl"))))
        check(scratch / "git", f"git+{ROOT.as_uri()}")


if __name__ == "__main__":
    main()
