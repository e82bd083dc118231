#!/usr/bin/env python3
"""Measures PARTS, by default all of them, against their targets, and exits 1 on a miss.

Launches, frames and seeks need a screen: with none, run it under `xvfb-run -a -s "-screen 0 2560x1440x24"`.
"""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

import click

from environment import ROOT
from halls_protocol.tables import print_table

PARTS = (
    "launches",
    "frames",
    "dungeon-frames",
    "rules",
    "dungeons",
    "seeks",
    "settling",
    "standings",
    "words",
)


@click.command(help=__doc__)
@click.argument("parts", type=click.Choice(PARTS, case_sensitive=False), nargs=-1)
def main(parts: tuple[str, ...]) -> None:
    sys.path.insert(0, str(ROOT))  # The parts play through the tests' fixtures.
    figures = []
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            figures += import_module(f"benches.{part.replace('-', '_')}").figures(Path(folder))
    rows = [(one.name, one.target, one.measured, "yes" if one.holds else "MISS") for one in figures]
    print_table("Speed", ("", "Target", "Measured", "Holds"), rows)
    sys.exit(not all(figure.holds for figure in figures))


if __name__ == "__main__":
    main()
