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
    *("launches", "frames", "dungeon-frames", "rules", "dungeons", "seeks", "settling", "standings", "words"),
    *("server", "capacity", "storms", "scale", "nodes"),
)
VERDICTS = {True: "yes", False: "MISS", None: ""}


@click.command(help=__doc__)
@click.argument("parts", type=click.Choice(PARTS, case_sensitive=False), nargs=-1)
def main(parts: tuple[str, ...]) -> None:
    sys.path.insert(0, str(ROOT))  # The parts play through the tests' fixtures.
    figures = []
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            for figure in import_module(f"benches.{part.replace('-', '_')}").figures(Path(folder)):
                click.echo(f"{figure.name}: {figure.measured}", err=True)
                figures.append(figure)
    rows = [(one.name, one.target, one.measured, VERDICTS[one.holds]) for one in figures]
    print_table("Speed", ("", "Target", "Measured", "Holds"), rows)
    sys.exit(any(figure.holds is False for figure in figures))


if __name__ == "__main__":
    main()
