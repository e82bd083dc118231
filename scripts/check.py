#!/usr/bin/env python3
"""usage: check.py [PYTEST ARGUMENTS]

Sets up `.venv` if needed, then runs lint, types, the import rules and all tests.
With arguments, runs pytest alone.
"""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library

from environment import PYTHON, ROOT, set_up

SCREEN_PACKAGES = ["xvfb", "xdotool", "libgl1", "libgl1-mesa-dri", "libfontconfig1", "libxrender1"]
CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "--numprocesses", "auto", "--maxprocesses", "4", "--dist", "worksteal"],
]


def has_virtual_screen() -> bool:
    return bool(shutil.which("Xvfb") and shutil.which("xdotool") and find_library("GL"))


def install_virtual_screen() -> None:
    """Only with apt, and only where that needs no password."""
    if shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        print("Installing Xvfb and Mesa for the window tests.", file=sys.stderr)
        as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        for step in (["update"], ["install", "--yes", *SCREEN_PACKAGES]):
            subprocess.run([*apt, *step], stdout=subprocess.DEVNULL, check=False)
    if not has_virtual_screen():
        print(f"The window tests cannot run. They need: {' '.join(SCREEN_PACKAGES)}", file=sys.stderr)


def passes(tool: str, *arguments: str) -> bool:
    print("$", tool, *arguments, file=sys.stderr, flush=True)
    return subprocess.call([str(PYTHON.with_name(tool)), *arguments], cwd=str(ROOT)) == 0


def main(arguments: "list[str]") -> None:
    if arguments in (["--help"], ["-h"]):
        print(__doc__)
        return
    set_up("dev")
    if not has_virtual_screen():
        install_virtual_screen()
    failed = [check[0] for check in ([["pytest", *arguments]] if arguments else CHECKS) if not passes(*check)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
