#!/usr/bin/env python3
"""Proves the hundred dungeons solvable from every reachable state, and then so many other seeds.

Every second seed is played as the wild dungeon that it is. The others are built to the plans of the hundred
in turn, so that every size, theme and set of weapons is tried. Exits 1 if any fails.
"""

import sys
from pathlib import Path

import click

from halls_protocol.commandline import progress_bar
from halls_shared.codes import seed_code, seed_from_text
from halls_shared.contract import Refused
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.generator.dungeon import generate
from halls_shared.dungeons.generator.plans import NUMBERS, numbered_plan, plan_of, seed_of
from halls_shared.packs import build_pack
from solvability.floor import Unsolvable
from solvability.proof import prove


@click.command(help=__doc__)
@click.option("--seeds", type=click.IntRange(0), default=10_000, show_default=True)
@click.option(
    "--content",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of JSON files that replace their bundled namesakes.",
)
def main(seeds: int, folder: Path | None) -> None:
    try:
        content = build_pack([DUNGEONS.content_folder, *([folder] if folder else [])]).read(
            DUNGEONS.content_type
        )
    except (Refused, OSError) as refusal:
        raise click.ClickException(str(refusal)) from refusal
    cases = [(seed_of(number), numbered_plan(content, number)) for number in NUMBERS]
    for index in range(seeds):
        seed = seed_from_text(f"solvable {index}")
        cases.append((seed, cases[index // 2 % len(NUMBERS)][1] if index % 2 else plan_of(content, seed)))
    rooms = states = faults = 0
    with progress_bar("Proving", len(cases)) as advance:
        for seed, plan in cases:
            try:
                states += prove(content, generate(content, seed, plan))
                rooms += plan.rooms
            except (Unsolvable, Refused) as fault:
                faults += 1
                click.echo(f"Seed {seed_code(seed)} as {plan.name}: {fault}")
            advance()
    click.echo(
        f"{len(cases) - faults:,} of {len(cases):,} proved: {rooms:,} rooms, {states:,} states of the locks."
    )
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
