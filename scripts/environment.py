"""Sets up `.venv` for the scripts that work from a fresh clone.

It runs before anything is installed, and perhaps on a Python too old for the project, so it uses the
standard library and old syntax only.
"""

import hashlib
import os
import sqlite3
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
_SET_UP_LIMIT_S = 1800
_PACKAGES = ("shared", "protocol", "server", "client")


def set_up(extra: str = "") -> None:
    """Installs the project, unless this very list of dependencies is installed already."""
    if sys.version_info < OLDEST_PYTHON:
        found = sys.version.split()[0]
        sys.exit(f"Halls of Ruin needs Python 3.11 or later, and this is {found}: run it with a newer one.")
    try:
        _bring_up_to_date(extra)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot set up {VENV}: {error}")
    except KeyboardInterrupt:
        sys.exit("The set-up was interrupted: run this again to finish it.")


def _bring_up_to_date(extra: str) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"installed-{extra or 'game'}"
    digest = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    VENV.mkdir(exist_ok=True)
    # A server and a game may be started side by side, and only one may install.
    with closing(sqlite3.connect(str(VENV / "set-up.lock"), timeout=_SET_UP_LIMIT_S)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (PYTHON.exists() and stamp.exists() and stamp.read_text() == digest):
            _install(extra)
            for satisfied in (stamp, VENV / "installed-game"):
                satisfied.write_text(digest)


def _install(extra: str) -> None:
    if find_spec("venv") is None or find_spec("ensurepip") is None:
        sys.exit("Python's venv module is missing: install it (on Debian or Ubuntu, it is python3-venv).")
    print("Setting up .venv. This happens once, and takes a minute or so.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
        sys.exit("Python could not make .venv: see its message above.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    target = ["--constraint", "constraints.txt", "--editable", f".[{extra}]" if extra else "."]
    if extra:
        target.append("--no-compile")  # The checks import a small part of their tools, and compile that.
    if subprocess.run([*pip, *target], cwd=str(ROOT), stdout=sys.stderr, check=False).returncode:
        sys.exit("The dependencies could not be installed: see pip's message above, and run this again.")
    # pip leaves an editable project uncompiled, which would fall on the first launch.
    subprocess.run(
        [str(PYTHON), "-m", "compileall", "-q", *_PACKAGES], cwd=str(ROOT), stdout=sys.stderr, check=False
    )


def become(module: str, arguments: "Sequence[str]") -> None:
    """Runs a module of the project in place of this process, so that signals reach it."""
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
