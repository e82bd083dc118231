#!/usr/bin/env python3
"""Plays the real server and clients through faults drawn from a seed, and exits 1 if a promise is broken."""

import gc
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

from environment import ROOT
from halls_protocol.tables import print_table


@click.command(help=__doc__)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True, help="The first seed.")
@click.option("--seeds", type=click.IntRange(1), default=1, show_default=True, help="How many to run.")
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True, help="Processes to use.")
@click.option("--trace", is_flag=True, help="Print every event, and each seed's digest.")
def main(seed: int, seeds: int, jobs: int, trace: bool) -> None:
    sys.path.insert(0, str(ROOT))  # The trials use the tests' small game.
    from havoc.faults import KINDS
    from havoc.trial import run_trial

    gc.freeze()
    struck, failed = Counter(dict.fromkeys(KINDS, 0)), []
    played: Counter[str] = Counter()
    with ProcessPoolExecutor(jobs) as pool:
        each = pool.map if jobs > 1 else map
        for report in each(partial(run_trial, trace=trace), range(seed, seed + seeds)):
            struck.update(report.struck)
            played.update(report.played)
            for event in report.events:
                click.echo(event)
            if trace:
                click.echo(f"Seed {report.seed} has the digest {report.digest}.")
            if report.breach is not None:
                failed.append(report.seed)
                click.echo(
                    f"Seed {report.seed} broke the rule '{report.breach.rule}': {report.breach.detail}\n"
                )
    print_table("Faults", ("", "Struck"), [(kind, f"{times:,}") for kind, times in struck.items()])
    print_table("Play", ("", "Count"), [(kind, f"{times:,}") for kind, times in sorted(played.items())])
    click.echo(f"{seeds - len(failed):,} of {seeds:,} seeds kept every rule.")
    if failed:
        sys.exit(f"To see one again, use --seed with --trace. These failed: {', '.join(map(str, failed))}.")


if __name__ == "__main__":
    main()
