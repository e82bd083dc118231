#!/usr/bin/env python3
"""Reaches every screen by real play, on a fake clock and a server in memory, and saves a picture of each.

It needs a screen: with none, run it under `xvfb-run -a -s "-screen 0 2560x1440x24"`.
"""

import re
import sys
import tempfile
from pathlib import Path

import click

from environment import ROOT
from halls_shared.registry import GAMES

sys.path.insert(0, str(ROOT))

from tests.support.testbed import Testbed
from tests.support.tour import WALKS, Tour


@click.command(help=__doc__)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True)
@click.option("--size", default="1280x720", show_default=True, help="Of the window.")
@click.option("--extreme", is_flag=True, help="With the longest names and the largest amounts.")
@click.option("--walk", "walks", type=click.Choice(list(WALKS)), multiple=True, help="Only this part.")
def main(out: Path, size: str, extreme: bool, walks: tuple[str, ...]) -> None:
    if not (pixels := re.fullmatch(r"(\d+)\s*x\s*(\d+)", size.strip().lower())):
        raise click.BadParameter("write it as WIDTHxHEIGHT", param_hint="--size")
    out.mkdir(parents=True, exist_ok=True)
    faults = 0
    with tempfile.TemporaryDirectory() as folder:
        tour = Tour(
            Testbed(Path(folder), games=GAMES),
            (int(pixels[1]), int(pixels[2])),
            extreme=extreme,
            walks=walks or WALKS,
        )
        for name in tour:
            tour.window.screenshot(out / f"{name}.png")
            found = tour.window.audit()
            faults += len(found)
            click.echo("\n  ".join([name, *found]))
        tour.testbed.kill_server()
    if faults:
        raise click.ClickException(f"Faults of layout: {faults}.")


if __name__ == "__main__":
    main()
