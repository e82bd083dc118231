"""The commands that look after a world as a whole: `check`, `backup`, `restore`, `move` and `audit`."""

from functools import partial
from pathlib import Path

import click

from halls_protocol.commandline import json_option, print_json, printable, progress_bar
from halls_protocol.tables import print_table
from halls_server import times
from halls_server.checking import check_world
from halls_server.commands.options import in_world, new_file, put_on_record, report, wall_ms
from halls_server.keeping.backups import restore_backup, write_backup
from halls_server.store import audit_log, runs
from halls_server.world import World
from halls_shared.contract import Refused

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@json_option
@in_world
def check(world: World, as_json: bool) -> None:
    """Check the database, balance the ledger, and simulate every stored run again."""
    _check(world, as_json)


def _check(world: World, as_json: bool, **more: object) -> None:
    with world.existing_database() as database, database.transaction(read_only=True) as tx:
        total = len(runs.all_ids(tx))
        with progress_bar("Simulating runs", total) as advance:
            found = check_world(tx, world.content(), advance)
    if as_json:
        print_json(
            {
                "ok": not found.faults,
                "accounts": found.accounts,
                "runs": found.runs,
                "faults": found.faults,
                **more,
            }
        )
    else:
        click.echo(
            "\n".join([*map(printable, found.faults), f"Accounts: {found.accounts}. Runs: {found.runs}."])
        )
    if found.faults:
        raise Refused(f"Faults found: {len(found.faults)}. The first is {found.faults[0]}")
    if not as_json:
        click.echo("All is in order.")


@click.command()
@click.argument("file", type=_FILE)
@json_option
@in_world
def backup(world: World, file: Path, as_json: bool) -> None:
    """Write the whole world to FILE: its database, identity, settings and own content."""
    write_backup(world, new_file(file), wall_ms())
    report(as_json, f"The backup is in {file}.", file=str(file), bytes=file.stat().st_size)
    # Last, and apart: a world whose disk is full can still be saved to another.
    try:
        with world.database() as database, database.transaction() as tx:
            put_on_record(tx, file.name)
    except Refused as refusal:
        click.echo(printable(f"It is not in the audit log. {refusal}"), err=True)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--replace", is_flag=True, help="Move the world that is there into a folder beside it.")
@json_option
@in_world
def restore(world: World, file: Path, replace: bool, as_json: bool) -> None:
    """Bring a backup back. No server may be running on the folder."""
    aside = restore_backup(world, file, wall_ms(), replace=replace)
    with world.database() as database, database.transaction() as tx:
        put_on_record(tx, file.name)
    kept = f" What was there is in {aside}." if aside else ""
    report(as_json, f"Restored into {world.home.root}.{kept}", replaced=aside and str(aside))


@click.command()
@click.option(
    "--to", "url", metavar="URL", required=True, help="postgresql://USER@HOST/NAME, a new database."
)
@json_option
@in_world
def move(world: World, url: str, as_json: bool) -> None:
    """Copy a stopped world from SQLite to PostgreSQL, and check it there. The old one stays as it is."""
    if world.is_shared:
        raise Refused("A world moves from SQLite: name the PostgreSQL database with --to.")
    moved = World(world.home, url)
    with world.existing_file() as source, moved.postgres() as target:
        from halls_server.keeping.moving import (
            move_world,  # It needs the driver, which is now known to be there.
        )

        rows = move_world(world, source, target, partial(progress_bar, "Copying tables"))
        with target.transaction() as tx:
            put_on_record(tx, target.name, source.name)
    if not as_json:
        click.echo(
            printable(f"{rows:,} rows are in {target.name}. From now on, give every command --database.")
        )
    _check(moved, as_json, rows=rows)


@click.command()
@click.option(
    "--last", type=click.IntRange(1, 10**9), default=50, show_default=True, help="How many entries."
)
@json_option
@in_world
def audit(world: World, last: int, as_json: bool) -> None:
    """Show what has been done with these commands, when and by whom."""
    with world.existing_database() as database, database.transaction(read_only=True) as tx:
        rows = [(times.iso(at_ms), *rest) for at_ms, *rest in audit_log.latest(tx, last)]
    keys = ("at", "actor", "action", "subject", "detail")
    if as_json:
        print_json({"entries": [dict(zip(keys, row, strict=True)) for row in rows]})
    else:
        print_table("Audit log" if rows else "Nothing has been done yet", [key.title() for key in keys], rows)
