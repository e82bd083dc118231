#!/usr/bin/env python3
"""Sets up `.venv` if needed, then runs `halls-server` with these arguments, or `run` if there are none."""

import re
import sys

from environment import become, set_up

if __name__ == "__main__":
    set_up("postgres" if re.search(r"postgres(ql)?://", " ".join(sys.argv).lower()) else "")
    become("halls_server", sys.argv[1:] or ["run"])
