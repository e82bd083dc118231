"""`halls-server`: serve a world, and look after it."""

import logging

import click

from halls_protocol.address import DEFAULT_PORT
from halls_protocol.commandline import (
    Program,
    json_option,
    print_json,
    printable,
    progress_bar,
)
from halls_protocol.home import Beacon
from halls_server.audit import audit
from halls_server.commands.challenge import challenge
from halls_server.commands.options import in_world
from halls_server.store import runs
from halls_server.world import World
from halls_shared import __version__
from halls_shared.contract import Refused

_PORT = click.IntRange(0, 65535)


@click.group(cls=Program)
@click.version_option(__version__, prog_name="halls-server")
def main() -> None:
    """Host a Halls of Ruin server."""


main.add_command(challenge)


@main.command()
@click.option("--listen", metavar="HOST", default="127.0.0.1", help="0.0.0.0 lets other machines in.")
@click.option("--port", type=_PORT, default=DEFAULT_PORT, show_default=True, help="0 takes a free one.")
@click.option("--web-port", type=_PORT, help="By default the one after --port.")
@click.option("--advertise", metavar="HOST[:PORT]", help="The address that the invite gives.")
@click.option("--tls", is_flag=True, help="Use TLS on loopback too.")
@click.option("--unpaced", is_flag=True, help="Lift the pace and rate limits, for bots and tests.")
@click.option("--embedded", is_flag=True, hidden=True)
@in_world
def run(
    world: World,
    listen: str,
    port: int,
    web_port: int | None,
    advertise: str | None,
    tls: bool,
    unpaced: bool,
    embedded: bool,
) -> None:
    """Serve until SIGINT or SIGTERM, and print the invite."""
    # Imported here, since the other commands start sooner without them.
    from twisted.internet import reactor
    from twisted.logger import STDLibLogObserver, globalLogBeginner

    from halls_server.serving import Options, serve

    def announce(beacon: Beacon) -> None:
        logging.getLogger(__name__).info("Serving %s. Players join with this invite:", world.home.root)
        click.echo(beacon.invite)

    logging.basicConfig(
        level="WARNING" if embedded else "INFO", format="%(asctime)s %(levelname)s %(message)s"
    )
    logging.getLogger("twisted").setLevel("WARNING")
    globalLogBeginner.beginLoggingTo([STDLibLogObserver()], redirectStandardIO=False)  # type: ignore[list-item]
    if web_port is None and not embedded:
        web_port = port and (port + 1) % 65536
    serve(reactor, world, Options(listen, port, web_port, advertise, tls, not unpaced, embedded), announce)


@main.command()
@json_option
@in_world
def invite(world: World, as_json: bool) -> None:
    """Print the invite of the server that runs here, or ran here last."""
    beacon = world.home.read_beacon()
    if beacon is None:
        raise Refused(f"No server has run in {world.home.root}: start one with `halls-server run`.")
    if as_json:
        print_json({"invite": beacon.invite})
    else:
        click.echo(beacon.invite)


@main.command()
@json_option
@in_world
def check(world: World, as_json: bool) -> None:
    """Check the database, balance the ledger, and simulate every stored run again."""
    with world.existing_database() as database, database.transaction(read_only=True) as tx:
        total = len(runs.all_ids(tx))
        with progress_bar("Simulating runs", total) as advance:
            found = audit(tx, world.content(), advance)
    if as_json:
        print_json(
            {"ok": not found.faults, "accounts": found.accounts, "runs": found.runs, "faults": found.faults}
        )
    else:
        click.echo(
            "\n".join([*map(printable, found.faults), f"Accounts: {found.accounts}. Runs: {found.runs}."])
        )
    if found.faults:
        raise Refused(f"Faults found: {len(found.faults)}. The first is {found.faults[0]}")
    if not as_json:
        click.echo("All is in order.")
