#!/usr/bin/env python3
"""Plays a game with bots on a fake clock, and prints its pacing against the targets. Exits 1 on a miss."""

import sys
from collections.abc import Callable, Iterator
from inspect import signature
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table

from halls_shared.contract import Refused
from pacing.arena import arena_checks
from pacing.checks import Check
from pacing.delve import delve_checks
from pacing.dungeons import dungeons_checks
from pacing.lexicon import lexicon_checks

GAMES: dict[str, Callable[..., Iterator[Check]]] = {
    "delve": delve_checks,
    "arena": arena_checks,
    "dungeons": dungeons_checks,
    "lexicon": lexicon_checks,
}
VERDICTS = {True: "yes", False: "[red]MISS", None: ""}


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option(
    "--careers",
    type=click.IntRange(1),
    help="New accounts to play. [default: 16 in the Delve, 20 in the Arena]",
)
@click.option(
    "--runs",
    type=click.IntRange(1),
    help="Seeds for each comparison. [default: delve 120, arena 6, dungeons 20, lexicon 400]",
)
@click.option(
    "--content",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of JSON files that replace their bundled namesakes.",
)
@click.option(
    "--hours", type=click.IntRange(1), help="Where a career in the Delve is cut off. [default: 250]"
)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="The PNG file for the Delve's careers. [default: delve-pacing.png]",
)
def main(game: str, content: Path | None, **options: int | Path | None) -> None:
    given = {name: value for name, value in options.items() if value}
    if strays := given.keys() - signature(GAMES[game]).parameters.keys():
        raise click.UsageError(f"--{min(strays)} does not apply to {game}.")
    try:
        checks = list(GAMES[game]([content] if content else [], **given))
    except (Refused, OSError) as refusal:
        raise click.ClickException(str(refusal)) from refusal
    table = Table("Measure", "Target", "Measured", "Holds")
    for check in checks:
        table.add_row(check.name, check.target, check.measured, VERDICTS[check.holds])
    Console().print(table)
    sys.exit(any(check.holds is False for check in checks))


if __name__ == "__main__":
    main()
