"""`halls-server`: serve a world, and look after it."""

import logging
import re
import secrets
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import wraps
from typing import Any

import click
from twisted.logger import STDLibLogObserver, globalLogBeginner

from halls_protocol.address import DEFAULT_PORT
from halls_protocol.commandline import (
    GameChoice,
    Program,
    data_option,
    json_option,
    print_json,
    printable,
    progress_bar,
)
from halls_protocol.home import Beacon, Home
from halls_protocol.names import MAX_TITLE_LENGTH, tidy_name
from halls_server.audit import audit
from halls_server.serving import Options, serve
from halls_server.store import challenges, runs
from halls_server.world import World
from halls_shared import __version__
from halls_shared.codes import SEED_BITS, seed_from_text
from halls_shared.contract import AnyGame, Refused

_PORT = click.IntRange(0, 65535)
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


class Moment(click.ParamType[datetime]):
    """An ISO 8601 time, in UTC unless it says otherwise; `now`; or a span from now, such as `+36h`."""

    name = "time"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> datetime:
        text = value.strip().lower()
        try:
            if span := re.fullmatch(r"\+?(\d+)\s*([mhdw])", "0m" if text == "now" else text):
                return datetime.now(UTC) + timedelta(**{_UNITS[span[2]]: int(span[1])})
            moment = datetime.fromisoformat(text.upper())
            return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
        except (ValueError, OverflowError):
            self.fail(f"{value!r} is not a time such as 2030-01-31T18:00 or +36h.", param, ctx)


def in_world(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command `--data` and `--database`, as its first argument."""

    @data_option
    @click.option("--database", metavar="URL", help="sqlite:///PATH. By default halls.db in the data folder.")
    @wraps(command)
    def located(home: Home, database: str | None, **options: Any) -> None:
        command(World(home, database), **options)

    return located


@click.group(cls=Program)
@click.version_option(__version__, prog_name="halls-server")
def main() -> None:
    """Host a Halls of Ruin server."""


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
    from twisted.internet import reactor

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


@main.group()
def challenge() -> None:
    """Run shared-seed challenges."""


@challenge.command()
@click.option("--game", type=GameChoice(), required=True)
@click.option("--seed", help="A seed code or any text. By default one that nobody knows.")
@click.option("--name", help="What players see it as.")
@click.option(
    "--opens", type=Moment(), default="now", help="ISO 8601 (UTC by default), or a span such as +2h."
)
@click.option("--closes", type=Moment(), help="By default a week after it opens.")
@click.option("--attempts", type=click.IntRange(1, 1000), default=1, show_default=True)
@click.option("--sealed", is_flag=True, help="Keep others' replays hidden until the close.")
@json_option
@in_world
def create(
    world: World,
    game: AnyGame,
    seed: str | None,
    name: str | None,
    opens: datetime,
    closes: datetime | None,
    attempts: int,
    sealed: bool,
    as_json: bool,
) -> None:
    """Make a challenge, and print its code."""
    opens_ms = int(opens.timestamp() * 1000)
    closes_ms = opens_ms + 7 * 86_400_000 if closes is None else int(closes.timestamp() * 1000)
    if closes_ms <= max(opens_ms, datetime.now(UTC).timestamp() * 1000):
        raise Refused("A challenge must close after it opens, and in the future.")
    content = world.content()
    seed_number = secrets.randbits(SEED_BITS) if seed is None else seed_from_text(seed)
    header = content.standard_header(game, game.challenge_mode.name, seed_number)
    title = tidy_name(name or f"{game.title} challenge", MAX_TITLE_LENGTH)
    if not world.database_file.exists():
        click.echo(f"No server has run here yet: making a new world in {world.home.root}", err=True)
    with world.database() as database, database.transaction() as tx:
        content.store_current(tx)
        board = challenges.create(tx, challenges.Plan(title, header, opens_ms, closes_ms, attempts, sealed))
    if as_json:
        print_json({"code": board.code})
    else:
        click.echo(board.code)


@main.command()
@json_option
@in_world
def check(world: World, as_json: bool) -> None:
    """Check the database, balance the ledger, and simulate every stored run again."""
    if not (world.database_file.exists() and world.database_file.stat().st_size):
        raise Refused(f"There is no database at {world.database_file}, or it is empty.")
    with world.database() as database, database.transaction(read_only=True) as tx:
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
