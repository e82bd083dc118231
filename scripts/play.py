#!/usr/bin/env python3
"""Sets up `.venv` if needed, then runs `halls` with these arguments."""

import sys

from environment import become, set_up

if __name__ == "__main__":
    set_up()
    become("halls_client", sys.argv[1:])
