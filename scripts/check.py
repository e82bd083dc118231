#!/usr/bin/env python3
"""usage: check.py [PYTEST ARGUMENTS]

Sets up `.venv` if needed, then runs all tests, and beside them lint, types and the import rules.
With arguments, runs pytest alone.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes.util import find_library
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from environment import PYTHON, ROOT, set_up

SCREEN_PACKAGES = ["xvfb", "xdotool", "libgl1", "libgl1-mesa-dri", "libfontconfig1", "libxrender1"]
STATIC_CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
]
ALL_TESTS = ["--numprocesses", "auto", "--maxprocesses", "4", "--dist", "worksteal"]


def has_virtual_screen() -> bool:
    return bool(shutil.which("Xvfb") and shutil.which("xdotool") and find_library("GL"))


def has_postgres() -> bool:
    return bool(shutil.which("initdb") or list(Path("/usr/lib/postgresql").glob("*/bin/initdb")))


def install_what_tests_need() -> None:
    """Only with apt, and only where that needs no password."""
    needs = {"window": (has_virtual_screen, SCREEN_PACKAGES), "PostgreSQL": (has_postgres, ["postgresql"])}
    lacking = [package for is_there, packages in needs.values() if not is_there() for package in packages]
    if lacking and shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        print(f"Installing for the tests: {' '.join(lacking)}", file=sys.stderr)
        as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        for step in (["update"], ["install", "--yes", *lacking]):
            subprocess.run([*apt, *step], stdout=subprocess.DEVNULL, check=False)
    for kind, (is_there, packages) in needs.items():
        if not is_there():
            print(f"The {kind} tests cannot run. They need: {' '.join(packages)}", file=sys.stderr)


def passes(command: "list[str]", output: "IO[bytes]") -> bool:
    output.write(f"$ {' '.join(command)}\n".encode())
    output.flush()
    program = [str(PYTHON.with_name(command[0])), *command[1:]]
    return subprocess.call(program, cwd=str(ROOT), stdout=output, stderr=subprocess.STDOUT) == 0


def failures(arguments: "list[str]") -> "list[str]":
    """What the static checks say is held back until the tests are over."""
    checks = [] if arguments else STATIC_CHECKS
    with TemporaryFile() as said, ThreadPoolExecutor(1) as beside:
        verdicts = beside.map(lambda check: passes(check, said), checks)
        failed = [] if passes(["pytest", *(arguments or ALL_TESTS)], sys.stdout.buffer) else ["pytest"]
        failed += [check[0] for check in checks if not next(verdicts)]
        said.seek(0)
        sys.stdout.buffer.write(said.read())
        sys.stdout.flush()
    return failed


def main(arguments: "list[str]") -> None:
    if arguments in (["--help"], ["-h"]):
        print(__doc__)
        return
    set_up("dev")
    install_what_tests_need()
    # The tests start many processes, and each would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    failed = failures(arguments)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
